package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

func TestADotShowsWhatItCoversUnlessHidden(t *testing.T) {
	r := scenetest.New(t, scenetest.Small)
	r.Bring("game: gotoku\n\na1 c4 *c4 f6")
	r.Wait(screen.Second)
	assert.True(t, scenetest.IsBlack(r.Pixel("c4", -0.2)) && scenetest.IsWhite(r.Pixel("c4", -0.36)), "a black dot inside a white rim")
	r.Moves("*e1")
	r.Wait(screen.Second)
	assert.True(t, scenetest.IsWhite(r.Pixel("c4", 0)), "the white piece shows again")

	r.Tap("undo", "more", "settings", "hide-under-dot", "back")
	r.Wait(screen.Second)
	assert.True(t, scenetest.IsBlack(r.Pixel("c4", -0.3)))
	cell, _ := r.Control("c4")
	assert.Equal(t, "c4, black dot", cell.Label)
}

func TestHoverShowsAGhost(t *testing.T) {
	r := scenetest.New(t, scenetest.Small)
	r.Bring("size: 9\n\n")
	r.Wait(screen.Second)
	wood := r.Pixel("c4", -0.2)
	r.Do(r.Pointer(input.Move, "c4"))
	assert.NotZero(t, r.Undrawn()&screen.Picture)
	assert.Less(t, int(r.Pixel("c4", -0.2).R), int(wood.R)*3/4)
	r.Do(input.Pointer{Phase: input.Cancel})
	assert.Equal(t, wood, r.Pixel("c4", -0.2))
}

func TestASlideAndItsUndoGlideUnlessMotionIsReduced(t *testing.T) {
	for _, still := range []bool{false, true} {
		r := scenetest.New(t, scenetest.Small)
		r.Prefs.ReducedMotion = still
		r.Bring("game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + scenetest.SlidingMoves)
		r.Wait(screen.Second)
		r.Moves("b7-b8")
		assert.Equal(t, still, !scenetest.IsWhite(r.Pixel("b7", -0.25)), "the stone has left at once")
		r.Wait(screen.Second)
		assert.True(t, scenetest.IsWhite(r.Pixel("b8", -0.25)))
		r.Tap("undo")
		assert.Equal(t, still, !scenetest.IsWhite(r.Pixel("b8", -0.25)))
		r.Wait(screen.Second)
		assert.True(t, scenetest.IsWhite(r.Pixel("b7", -0.25)))
	}
}

func TestAnUntouchedScreenIsNotDrawn(t *testing.T) {
	r := scenetest.New(t, scenetest.Small)
	for _, id := range []string{"card-gomoku", "opponent-friend", "start", "h8", "more", "rules"} {
		r.Tap(id)
		r.Wait(screen.Second)
		if id == "rules" {
			r.Wait(10 * screen.Second) // the board that is in view plays once
		}
		r.Frame()
		r.Wait(10 * screen.Second)
		assert.Zero(t, r.Undrawn()&^screen.Face, id)
	}
	r.LayoutF(500, 320)
	r.Wait(1)
	assert.NotZero(t, r.Undrawn()&screen.Picture, "after a resize")
}

func TestGuideLinesEndBeforeTheCoordinates(t *testing.T) {
	r := scenetest.New(t, scenetest.Small)
	r.Touch = true
	r.Bring("size: 19\n\n")
	r.Wait(screen.Second)
	inMargin, onGrid := r.Pixel("a10", -0.3), r.Pixel("b10", 0.5)
	r.Tap("j10")
	assert.NotEqual(t, onGrid, r.Pixel("b10", 0.5))
	assert.Equal(t, inMargin, r.Pixel("a10", -0.3))
}

func TestFaceToFaceTurnsTheFarPlayersPrompt(t *testing.T) {
	prompt := func(facing bool, moves string) []byte {
		r := scenetest.New(t, scenetest.Smallest)
		r.Prefs.FaceToFace = facing
		r.Bring(moves)
		r.Wait(screen.Second)
		c := r.Screen.Controls[slices.IndexFunc(r.Screen.Controls, func(c access.Control) bool { return strings.HasSuffix(c.Label, "to move") })]
		img := r.Frame()
		return img.Pix[img.PixOffset(0, int(c.Y)):img.PixOffset(0, int(c.Y+c.H))]
	}
	assert.True(t, slices.Equal(prompt(false, "h8 i9"), prompt(true, "h8 i9")))
	assert.False(t, slices.Equal(prompt(false, "h8"), prompt(true, "h8")))
}
