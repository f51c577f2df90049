package analysis_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// reviewLoss opens the review of a lost game, in which the player was White and a2 lost.
func reviewLoss(t *testing.T) *scenetest.Rig {
	r, brain := scenetest.QuietRig(t, scenetest.Phone)
	r.Seat(scenetest.LostGame, logic.White, scenetest.Level(3))
	r.Tap("review", "where")
	assert.Contains(t, r.Text(), "Looking at the moves")
	asked := brain.Latest(think.Review)
	better := scenetest.ParseMoves(r, "c3 g7 h8")
	note := coach.Note{Ply: 5, Colour: logic.White, Verdict: coach.Blunder, LosesIn: 2, Best: better[0], Line: better}
	asked.Answers <- think.Answer{Note: note}
	r.Wait(5 * screen.Second)
	assert.Contains(t, r.Text(), "Looking at the moves", "a pause is not the end")
	close(asked.Answers)
	r.Wait(1)
	return r
}

func TestTheBetterLineIsSteppedThroughAndTriedFromTheBoardShown(t *testing.T) {
	r := reviewLoss(t)
	assert.Contains(t, r.Text(), "6. White: a2. This loses. Better: c3 |")
	assert.False(t, r.Has("engine") || r.Has("tab-moves"), "the depth is one tap further")
	r.Wait(10 * screen.Second)
	assert.Equal(t, "e5 e6 d4 a1 f6", r.Line())

	r.Tap("next", "next")
	assert.Contains(t, r.Text(), "Not the real game. 2. Black: g7 (2 of 3)")
	assert.Equal(t, 5, r.Panel().Board.Marks.Trial.Ply())
	r.Tap("back-to-game")
	assert.Equal(t, "e5 e6 d4 a1 f6 a2", r.Line())
	assert.Nil(t, r.Panel().Board.Marks.Trial)

	r.Tap("better", "next", "next", "try-again")
	assert.Equal(t, "play", r.Screen.Name)
	assert.Equal(t, "e5 e6 d4 a1 f6 c3 g7", r.Line())
	assert.Equal(t, animal.Fox, r.Current.Game.Opponent().Animal)
}

func TestAMoveOnALineKeepsWhatLedToIt(t *testing.T) {
	r := reviewLoss(t)
	r.Tap("next", "next", "analyse", "b8", "tab-graph")
	assert.Equal(t, "e5 e6 d4 a1 f6 c3 g7 b8", r.Line())
	r.Tap("back-to-game")
	assert.Equal(t, "e5 e6 d4 a1 f6", r.Line())
}

// In aimlessEnd Black lets an open three stand at move 7, and does not even block the four.
const aimlessEnd = "game: gomoku\nsize: 9\n\ne5 e4 d6 d4 g6 f4 a1 g4 a9 h4"

// openThreeNote is the coach's note on that seventh move.
func openThreeNote(r *scenetest.Rig) think.Answer {
	better := scenetest.ParseMoves(r, "g4 c3")
	return think.Answer{Note: coach.Note{
		Ply: 6, Verdict: coach.Blunder, LosesIn: 2, Best: better[0], Line: better, Punishment: scenetest.ParseMoves(r, "a1 g4 c4 h4"),
	}}
}

func TestTryingAgainAfterShowWhyStartsBeforeTheLosingMove(t *testing.T) {
	for _, steps := range [][]string{nil, {"next"}, {"last"}} {
		r, brain := scenetest.QuietRig(t, scenetest.Phone)
		r.Seat(aimlessEnd, logic.Black, scenetest.Level(2))
		r.Tap("review")
		brain.Latest(think.Review).Answers <- openThreeNote(r)
		close(brain.Latest(think.Review).Answers)
		r.Tap("where", "why")
		assert.Equal(t, "e5 e4 d6 d4 g6 f4 a1 g4", r.Line())
		r.Tap(steps...)
		assert.Equal(t, "Try again", r.Label("try-again"))
		r.Tap("try-again")
		assert.Equal(t, "play", r.Screen.Name)
		assert.Equal(t, "e5 e4 d6 d4 g6 f4", r.Line(), steps)
	}
}

func TestTryingAgainWaitsForTheDecidingMove(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Phone)
	r.Seat(aimlessEnd, logic.Black, scenetest.Level(2))
	r.Tap("review", "try-again")
	require.Contains(t, r.Text(), "Looking at the moves")
	brain.Latest(think.Review).Answers <- openThreeNote(r)
	close(brain.Latest(think.Review).Answers)
	r.Wait(1)
	assert.Equal(t, "play", r.Screen.Name)
	assert.Equal(t, "e5 e4 d6 d4 g6 f4", r.Line())
}

func TestAMoveInPlainReviewIsJustTriedOut(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Drop(aimlessEnd)
	stored := r.Saved()
	r.Tap("first", "e5", "b2", "b3", "previous", "b4")
	assert.Equal(t, "e5 b2 b4", r.Line())
	assert.Contains(t, r.Text(), "Not the real game")
	r.Tap("back-to-game")
	assert.Equal(t, "e5", r.Line())
	r.Tap("b2", "back")
	assert.Equal(t, stored, r.Saved())

	r.Drop(aimlessEnd)
	r.Tap("first", "b2", "b3", "analyse", "keep-line")
	assert.Contains(t, r.Saved(), "(1. b2 2. b3)")
}
