package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/logic"
)

// In aimlessEnd Black lets an open three stand at move 7, and does not even block the four.
const aimlessEnd = "game: gomoku\nsize: 9\n\ne5 e4 d6 d4 g6 f4 a1 g4 a9 h4"

// openThreeNote is the coach's note on that seventh move.
func openThreeNote(r *rig) think.Answer {
	better := parseMoves(r, "g4 c3")
	return think.Answer{Note: coach.Note{
		Ply: 6, Verdict: coach.Blunder, LosesIn: 2, Best: better[0], Line: better, Punishment: parseMoves(r, "a1 g4 c4 h4"),
	}}
}

func TestTryingAgainAfterShowWhyStartsBeforeTheLosingMove(t *testing.T) {
	for _, steps := range [][]string{nil, {"next"}, {"last"}} {
		r, brain := quietRig(t, phone)
		r.seat(aimlessEnd, logic.Black, level(2))
		r.tap("review")
		brain.latest(think.Review).answers <- openThreeNote(r)
		close(brain.latest(think.Review).answers)
		r.tap("where", "why")
		assert.Equal(t, "e5 e4 d6 d4 g6 f4 a1 g4", r.line())
		r.tap(steps...)
		assert.Equal(t, "Try again", r.label("try-again"))
		r.tap("try-again")
		assert.Equal(t, "play", r.screen.Name)
		assert.Equal(t, "e5 e4 d6 d4 g6 f4", r.line(), steps)
	}
}

func TestTryingAgainWaitsForTheDecidingMove(t *testing.T) {
	r, brain := quietRig(t, phone)
	r.seat(aimlessEnd, logic.Black, level(2))
	r.tap("review", "try-again")
	require.Contains(t, r.text(), "Looking at the moves")
	brain.latest(think.Review).answers <- openThreeNote(r)
	close(brain.latest(think.Review).answers)
	r.wait(1)
	assert.Equal(t, "play", r.screen.Name)
	assert.Equal(t, "e5 e4 d6 d4 g6 f4", r.line())
}

func TestAMoveInPlainReviewIsJustTriedOut(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.drop(aimlessEnd)
	stored := r.saved()
	r.tap("first", "e5", "b2", "b3", "previous", "b4")
	assert.Equal(t, "e5 b2 b4", r.line())
	assert.Contains(t, r.text(), "Not the real game")
	r.tap("back-to-game")
	assert.Equal(t, "e5", r.line())
	r.tap("b2", "back")
	assert.Equal(t, stored, r.saved())

	r.drop(aimlessEnd)
	r.tap("first", "b2", "b3", "analyse", "keep-line")
	assert.Contains(t, r.saved(), "(1. b2 2. b3)")
}
