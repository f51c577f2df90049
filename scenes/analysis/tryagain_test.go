package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestReviewFindsTheLossAndLeavesTheGameAlone(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5")
	stored := r.Store.Games()
	r.Tap("review", "where")
	assert.Contains(t, r.Text(), "8. White: a1. This loses. Better: g5")
	assert.Equal(t, scenetest.Point("g5"), r.Panel().Board.Marks.Move.To)
	r.Wait(4 * screen.Second)
	assert.Equal(t, 7, r.Board().Ply(), "nothing plays by itself")

	r.Tap("try-again")
	r.Moves("g5")
	assert.Len(t, r.Store.Games(), 2)
	assert.Contains(t, r.Store.Games(), stored[0])
}

func TestTryingAgainFromTheEndGoesBackToTheDecidingMove(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Seat("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5", logic.White, scenetest.Level(3))
	r.Tap("review", "where", "previous")
	assert.Nil(t, r.Panel().Board.Marks.Move, "the better move belongs to the move that was left")
	r.Tap("last", "try-again")
	r.Wait(2 * screen.Second)
	assert.Equal(t, 7, r.Board().Ply())
	assert.Equal(t, "play", r.Screen.Name)
}

func TestTheReviewShowsWhyAMoveLoses(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Seat("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5", logic.White, scenetest.Level(2))
	r.Tap("review", "previous", "why")
	assert.Equal(t, 7, r.Panel().Board.Marks.Trial.Ply())
	assert.True(t, r.Board().Over())
	r.Tap("previous")
	assert.Equal(t, 8, r.Board().Ply())
}
