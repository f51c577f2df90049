package panel_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

const tenStones = "game: gomoku\nsize: 9\nstones: 10\n"

var allButTheLast = strings.TrimSuffix(scenetest.SlidingMoves, " i3")

func requireHerald(r *scenetest.Rig) {
	r.Helper()
	r.Wait(screen.Second / 2)
	require.True(r, r.Panel().Board.Heralding())
	assert.Equal(r, audio.Sliding, r.Sounds[len(r.Sounds)-1])
	assert.Contains(r, r.Spoken, "Now the stones slide. White slides first")
}

func TestTheLastStoneBeginsTheSlidingWithAnEventThatBlocksNothing(t *testing.T) {
	r := touching(t, scenetest.Phone, tenStones+"slide: yes\n\n"+allButTheLast)
	r.Moves("i3")
	requireHerald(r)
	r.Tap("b7")
	assert.False(t, r.Panel().Board.Heralding())
	r.Tap("b8")
	assert.Equal(t, 21, r.Board().Ply())

	r.Tap("undo")
	r.Wait(screen.Second / 2)
	assert.False(t, r.Panel().Board.Heralding(), "an undo is no new beginning")
}

func TestSlidingOnIsTheSameEvent(t *testing.T) {
	r := touching(t, scenetest.Phone, tenStones+"\n"+allButTheLast)
	r.Moves("i3")
	r.Wait(screen.Second)
	r.Tap("slide-on")
	requireHerald(r)
}

func TestArrowheadsOutlastTheEventWithAndWithoutMotion(t *testing.T) {
	for _, still := range []bool{false, true} {
		r := touching(t, scenetest.Phone, tenStones+"slide: yes\n\n"+allButTheLast)
		r.Prefs.ReducedMotion = still
		before := r.Pixel("b7", 0.64)
		r.Moves("i3")
		requireHerald(r)
		r.Wait(board.HeraldTicks)
		assert.NotEqual(t, before, r.Pixel("b7", 0.64))
		r.Wait(screen.Second)
		assert.Zero(t, r.Undrawn(), "and then nothing is drawn")
	}
}

func TestTheComputerWaitsWithItsFirstSlideUntilTheEventIsOver(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Seat("game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\na1 a9 c1 c9 e1 e9 g1 g9 i1", logic.Black, scenetest.Level(1))
	for r.Board().Ply() < 10 {
		r.Wait(1)
	}
	r.Wait(board.HeraldTicks)
	require.Equal(t, 10, r.Board().Ply())
	r.Wait(screen.Second)
	assert.Equal(t, 11, r.Board().Ply())
}
