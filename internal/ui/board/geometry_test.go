package board

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// anyView draws a board of any game and size, in any window and look.
func anyView(t *rapid.T) (v *View, scale float64) {
	rules := rapid.SampledFrom(logic.Games()).Draw(t, "game").Rules()
	sizes := rules.Game.Variant().Size
	rules.Size = rapid.IntRange(sizes.Min, sizes.Max).Draw(t, "size")
	p, err := logic.New(rules)
	require.NoError(t, err)
	length := rapid.Float64Range(150, 2000)
	r := paint.Rect{X: length.Draw(t, "x"), Y: length.Draw(t, "y"), W: length.Draw(t, "width"), H: length.Draw(t, "height")}
	scale = rapid.Float64Range(1, 4).Draw(t, "scale")
	var b Board
	b.Show(p)
	return b.In(r, scale, Look{Squares: rapid.Bool().Draw(t, "squares"), Coordinates: rapid.Bool().Draw(t, "coordinates")}), scale
}

func TestATurnedBoardFindsThePointThatItShows(t *testing.T) {
	const size = 15
	area := paint.Rect{W: 500, H: 500}
	upright := newGeometry(area, 1, size, false, Look{})
	for s := range logic.Symmetries {
		g := newGeometry(area, 1, size, false, Look{Symmetry: s})
		for i := range size * size {
			p := logic.Point{Col: i % size, Row: i / size}
			assert.Equal(t, upright.centre(s.Point(p, size)), g.centre(p))
			found, _ := g.point(g.centre(p))
			assert.Equal(t, p, found)
		}
	}
}

func TestAPressAnywhereInACellHitsItsPoint(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		v, _ := anyView(t)
		share := rapid.Float64Range(0.01, 0.99)
		across, down := share.Draw(t, "across"), share.Draw(t, "down")
		for p := range v.Position().Points() {
			cell := v.Cell(p)
			hit, ok := v.geo.point(paint.Vec{X: cell.X + across*cell.W, Y: cell.Y + down*cell.H})
			if !ok || hit != p {
				t.Fatalf("a press on %v hits %v (%v)", p, hit, ok)
			}
		}
	})
}

func TestTheGridLiesOnWholePixels(t *testing.T) {
	gametest.Check(t, func(t *rapid.T) {
		v, scale := anyView(t)
		edge := v.geo.corner.X - v.geo.line/2
		if v.Look.Squares || v.holes() {
			edge -= v.geo.cell / 2
		}
		for _, length := range []float64{edge, v.geo.cell, v.geo.line, v.geo.piece} {
			require.InDelta(t, math.Round(length*scale), length*scale, 1e-6)
		}
	})
}

func TestTheMarginBelongsToTheEdgePointsAndA1IsAtTheLowerLeft(t *testing.T) {
	b := newTable(t, emptyGame)
	for name, at := range map[string]paint.Vec{"a1": {X: 21, Y: 199}, "a9": {X: 21, Y: 21}, "i1": {X: 199, Y: 199}, "e5": area.Centre()} {
		hit, ok := b.geo.point(at)
		assert.True(t, ok)
		assert.Equal(t, point(name), hit)
	}
	_, ok := b.geo.point(paint.Vec{X: 19, Y: 100})
	assert.False(t, ok)
}

func TestACroppedBoardHasItsMiddlePoints(t *testing.T) {
	v := newTable(t, "game: freestyle\nsize: 15").In(area, 1, Look{Crop: 5})
	hit, _ := v.geo.point(paint.Vec{X: 21, Y: 199})
	assert.Equal(t, point("f6"), hit)
}
