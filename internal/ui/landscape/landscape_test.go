package landscape

import (
	"flag"
	"image"
	"image/png"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/theme"
)

var (
	sheet      = flag.String("sheet", "", "write the whole map, with the backdrops beside it, to this PNG `file`")
	sheetWidth = flag.Float64("width", 360, "the width of the window on the sheet")
	sheetLight = flag.Bool("light", false, "draw the sheet in the light theme")
)

var eightEach = slices.Repeat([]int{8}, len(lands))

func TestNoPropIsCutOff(t *testing.T) {
	all := []prop{{bridge, timber, 0}, {stairs, granite, 0}, {waterfall, water, 0}, {volcano, granite, 0}, {drawing: signboard},
		{stone("stone", crown), red, 0}}
	for _, l := range lands {
		all = slices.Concat(all, []prop{l.home()}, l.sights, l.trees, l.plants, l.litter)
	}
	for _, thing := range all {
		img := thing.sprite().Make(paint.StampUnits / 2)
		edge, inside := uint8(0), uint8(0)
		for i := range len(img.Pix) / 4 {
			at := img.Rect.Min.Add(image.Pt(i%img.Rect.Dx(), i/img.Rect.Dx()))
			if at.In(img.Rect.Inset(1)) {
				inside = max(inside, img.Pix[4*i+3])
			} else {
				edge = max(edge, img.Pix[4*i+3])
			}
		}
		assert.Less(t, edge, uint8(16), thing.name)
		assert.Greater(t, inside, uint8(200), thing.name)
	}
}

var screens = []paint.Vec{{X: 320, Y: 480}, {X: 360, Y: 640}, {X: 480, Y: 320}, {X: 500, Y: 500}, {X: 1088, Y: 680}, {X: 2400, Y: 680}}

func TestStopsAndAnimalsStandApartAndInsideEveryWindow(t *testing.T) {
	for _, window := range screens {
		for count := 5; count <= 10; count++ {
			m := New(window, slices.Repeat([]int{count}, len(lands)))
			whole := paint.Rect{W: window.X, H: m.Height()}
			for i := range m.stops {
				at := m.Stop(float64(i))
				require.True(t, whole.Inset(0.6*StoneSide*m.Zoom, 150).Contains(at), "stop %d in %v", i, window)
				require.False(t, m.Host(i/count).Inset(20, 0).Contains(at), "stop %d in %v", i, window)
				for other := range i {
					require.Greater(t, at.Minus(m.Stop(float64(other))).Len(), 1.15*StoneSide*m.Zoom, "stops %d, %d in %v", i, other, window)
				}
			}
		}
	}
}

func TestTheMapLeavesNoPixelBare(t *testing.T) {
	const scale = 0.37 // a unit is no whole number of pixels
	for _, window := range []paint.Vec{{X: 333, Y: 480}, {X: 1500, Y: 680}} {
		m := New(window, eightEach)
		img := image.NewRGBA(image.Rect(0, 0, int(window.X*scale), int(m.Height()*scale)))
		c := &paint.Canvas{Scale: scale}
		c.Frame(paint.Image{RGBA: img}, func() { m.Draw(c, paint.Vec{}, paint.Rect{W: window.X, H: m.Height()}, 20.5) })
		assert.True(t, img.Opaque(), window)
		assert.False(t, c.Unfinished())
	}
}

// BenchmarkPiece makes the pieces of the map at three pixels a unit, as the sharpest phones need them.
func BenchmarkPiece(b *testing.B) {
	const pixels = 3 * paint.StampUnits
	m := New(paint.Vec{X: 360, Y: 640}, eightEach)
	for name, s := range map[string]paint.Sprite{
		"tree": lands[0].trees[0].sprite(), "cliff": m.regions[1].borderPiece(0), "river": m.regions[0].borderPiece(0),
		"home": landOf(animal.Boar).home().sprite(), "volcano": prop{volcano, granite, 0}.sprite(), "hill": prop{drawing: hill}.sprite(),
		"animal": {Make: func(int) *image.RGBA { return portrait.Figure(animal.Dragon, portrait.Expression{}, 3*figureSide) }},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s.Make(pixels)
			}
		})
	}
}

func TestSheet(t *testing.T) {
	if *sheet == "" {
		t.Skip("needs -sheet")
	}
	m := New(paint.Vec{X: *sheetWidth, Y: 680}, eightEach)
	img := image.NewRGBA(image.Rect(0, 0, int(*sheetWidth)+340, int(m.Height())))
	c := &paint.Canvas{Scale: 1, Theme: theme.Theme{Light: *sheetLight}}
	c.Frame(paint.Image{RGBA: img}, func() {
		view := paint.Rect{W: *sheetWidth, H: m.Height()}
		c.Clipped(view, func() { m.Draw(c, paint.Vec{}, view, 10) })
		for i, a := range animal.All {
			c.Sprite(animals.FigureSprite(a, portrait.Expression{}), m.Host(i).Centre(), m.Host(i).W, paint.Plain)
			Backdrop(c, paint.Rect{X: view.W + 2, Y: 304 * float64(i), W: 336, H: 300}, 16, a)
		}
	})
	file, err := os.Create(*sheet)
	require.NoError(t, err)
	require.NoError(t, png.Encode(file, img))
	require.NoError(t, file.Close())
}
