package scenes

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
)

var small = paint.Vec{X: 480, Y: 320}

// pixel returns the colour at a share of a cell's width to the right of its middle.
func (r *rig) pixel(id string, right float64) color.RGBA {
	c, _ := r.control(id)
	return r.frame().RGBAAt(int(c.X+c.W*(0.5+right)), int(c.Y+c.H/2))
}

func isWhite(c color.RGBA) bool { return c.B > 150 }
func isBlack(c color.RGBA) bool { return c.R < 90 }

func TestADotShowsWhatItCoversUnlessHidden(t *testing.T) {
	r := newRig(t, small)
	r.bring("game: gotoku\n\na1 c4 *c4 f6")
	r.wait(screen.Second)
	assert.True(t, isBlack(r.pixel("c4", -0.2)) && isWhite(r.pixel("c4", -0.36)), "a black dot inside a white rim")
	r.moves("*e1")
	r.wait(screen.Second)
	assert.True(t, isWhite(r.pixel("c4", 0)), "the white piece shows again")

	r.tap("undo", "more", "settings", "hide-under-dot", "back")
	r.wait(screen.Second)
	assert.True(t, isBlack(r.pixel("c4", -0.3)))
	cell, _ := r.control("c4")
	assert.Equal(t, "c4, black dot", cell.Label)
}

func TestHoverShowsAGhost(t *testing.T) {
	r := newRig(t, small)
	r.bring("size: 9\n\n")
	r.wait(screen.Second)
	wood := r.pixel("c4", -0.2)
	r.do(r.pointer(input.Move, "c4"))
	assert.NotZero(t, r.Undrawn()&screen.Picture)
	assert.Less(t, int(r.pixel("c4", -0.2).R), int(wood.R)*3/4)
	r.do(input.Pointer{Phase: input.Cancel})
	assert.Equal(t, wood, r.pixel("c4", -0.2))
}

func TestASlideAndItsUndoGlideUnlessMotionIsReduced(t *testing.T) {
	for _, still := range []bool{false, true} {
		r := newRig(t, small)
		r.Prefs.ReducedMotion = still
		r.bring("game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + slidingMoves)
		r.wait(screen.Second)
		r.moves("b7-b8")
		assert.Equal(t, still, !isWhite(r.pixel("b7", -0.25)), "the stone has left at once")
		r.wait(screen.Second)
		assert.True(t, isWhite(r.pixel("b8", -0.25)))
		r.tap("undo")
		assert.Equal(t, still, !isWhite(r.pixel("b8", -0.25)))
		r.wait(screen.Second)
		assert.True(t, isWhite(r.pixel("b7", -0.25)))
	}
}

func TestAnUntouchedScreenIsNotDrawn(t *testing.T) {
	r := newRig(t, small)
	for _, id := range []string{"opponent-friend", "card-gomoku", "h8", "more", "rules"} {
		r.tap(id)
		r.wait(screen.Second)
		r.frame()
		r.wait(10 * screen.Second)
		assert.Zero(t, r.Undrawn()&^screen.Face, id)
	}
	r.LayoutF(500, 320)
	r.wait(1)
	assert.NotZero(t, r.Undrawn()&screen.Picture, "after a resize")
}

func TestGuideLinesEndBeforeTheCoordinates(t *testing.T) {
	r := newRig(t, small)
	r.touch = true
	r.bring("size: 19\n\n")
	r.wait(screen.Second)
	inMargin, onGrid := r.pixel("a10", -0.3), r.pixel("b10", 0.5)
	r.tap("j10")
	assert.NotEqual(t, onGrid, r.pixel("b10", 0.5))
	assert.Equal(t, inMargin, r.pixel("a10", -0.3))
}

func TestFaceToFaceTurnsTheFarPlayersPrompt(t *testing.T) {
	prompt := func(facing bool, moves string) []byte {
		r := newRig(t, smallest)
		r.Prefs.FaceToFace = facing
		r.bring(moves)
		r.wait(screen.Second)
		c := r.screen.Controls[slices.IndexFunc(r.screen.Controls, func(c access.Control) bool { return strings.HasSuffix(c.Label, "to move") })]
		img := r.frame()
		return img.Pix[img.PixOffset(0, int(c.Y)):img.PixOffset(0, int(c.Y+c.H))]
	}
	assert.True(t, slices.Equal(prompt(false, "h8 i9"), prompt(true, "h8 i9")))
	assert.False(t, slices.Equal(prompt(false, "h8"), prompt(true, "h8")))
}
