package board

import (
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The games that the tests begin with.
const (
	emptyGame = "game: freestyle\nsize: 9\n"
	// In slidingGame all stones are placed, and White is to slide.
	slidingGame = "game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\na1 a9 c1 c9 e1 e9 g1 g9 i1 e5"
	// In dotGame Black is to move, with the dot on c3.
	dotGame = "game: gotoku\n\n*c3 d4"
	// In captureGame Black can take b1 and c1 by playing d1.
	captureGame = "game: gobang\nsize: 9\n\na1 b1 e5 c1"
	// In foulGame e5 would give Black two threes.
	foulGame = "game: renju\nsize: 9\n\nc5 a1 d5 a3 e3 a9 e4 i9"
)

// area is where the board lies. There is room round it for presses that miss.
var (
	area    = paint.Rect{X: 20, Y: 20, W: 180, H: 180}
	outside = paint.Vec{X: 5, Y: 5}
)

// table is a board on the screen, with a pointer to play on it.
type table struct {
	*View
	t     *testing.T
	touch bool // the pointer is a finger
	care  Care
}

func newTable(t *testing.T, game string) *table {
	t.Helper()
	return tableAt(t, position(t, game))
}

func tableAt(t *testing.T, p *logic.Position) *table {
	var b Board
	b.Show(p)
	b.Tick(true)
	return &table{View: b.In(area, 1, Look{}), t: t}
}

func position(t *testing.T, game string) *logic.Position {
	t.Helper()
	r, _, err := record.Read([]byte(game))
	require.NoError(t, err)
	return r.Position
}

func point(name string) logic.Point {
	p, err := logic.ParsePoint(name)
	if err != nil {
		panic(err)
	}
	return p
}

// after returns the position that some moves lead to.
func after(t *testing.T, p *logic.Position, moves string) *logic.Position {
	t.Helper()
	for word := range strings.FieldsSeq(moves) {
		m, err := logic.ParseMove(word)
		require.NoError(t, err)
		p, err = p.Play(m)
		require.NoError(t, err)
	}
	return p
}

// at returns the place of a point on the screen.
func (b *table) at(name string) paint.Vec { return b.Cell(point(name)).Centre() }

// send gives the board one step of a press, and returns the move that comes of it, or "".
func (b *table) send(phase input.Phase, from, at paint.Vec) string {
	m, ok := b.Track(widgets.Gesture{Phase: phase, From: from, At: at, Touch: b.touch, Held: true, Dragged: from != at}, b.care)
	if !ok {
		return ""
	}
	return m.String()
}

// drag presses at one place and lets go at another, and returns the move that comes of it, or "".
func (b *table) drag(from, to paint.Vec) string {
	b.t.Helper()
	require.Empty(b.t, b.send(input.Down, from, from))
	require.Empty(b.t, b.send(input.Move, from, to))
	return b.send(input.Up, from, to)
}

func (b *table) tap(name string) string {
	b.t.Helper()
	return b.drag(b.at(name), b.at(name))
}

// settle runs the animation to its end, and returns how many ticks that took.
func (b *table) settle() int {
	ticks := 0
	for b.Tick(false) {
		ticks++
		require.Less(b.t, ticks, 1000, "the animation never ends")
	}
	return ticks
}

// canvas is shared by the tests, so that each sprite is made once.
var canvas = &paint.Canvas{Scale: 1}

func (b *table) picture() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 220, 220))
	canvas.Frame(paint.Image{RGBA: picture}, func() {
		b.Draw(canvas)
		b.DrawHand(canvas, nil)
	})
	return picture
}

// changed returns the points in whose middle the board now looks different from an earlier picture.
func (b *table) changed(before *image.RGBA) []string {
	now := b.picture()
	var names []string
	for p := range b.Position().Points() {
		middle := b.Cell(p).Centre().Square(b.Cell(p).W * 0.7)
		if differ(before, now, middle) {
			names = append(names, p.String())
		}
	}
	return names
}

func differ(a, b *image.RGBA, within paint.Rect) bool {
	for y := int(within.Y) + 1; y < int(within.Bottom()); y++ {
		for x := int(within.X) + 1; x < int(within.Right()); x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				return true
			}
		}
	}
	return false
}
