package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

// In openThreeLost Black lets an open three stand at move 7.
const openThreeLost = "game: gomoku\nsize: 9\n\ne5 e4 d6 d4 g6 f4 a1 g4 c4 h4"

// twoMoments returns that game's moment, and a made-up one that follows it.
func twoMoments(tb testing.TB) think.Answer {
	tb.Helper()
	line := func(moves ...string) (all []logic.Move) {
		for _, text := range moves {
			all = append(all, logic.Move{To: point(text)})
		}
		return all
	}
	return think.Answer{Moments: []coach.Moment{{
		Ply: 6, Played: coach.Attempt{Fate: coach.Losing, Line: line("a1", "g4", "c4", "h4")},
		Better: coach.Attempt{Line: line("g4", "c3")}, Hint: coach.Hint{Move: line("g4")[0], Reason: coach.StopsOpenThree},
	}, {
		Ply: 8, Played: coach.Attempt{Line: line("c4", "h4")},
		Better: coach.Attempt{Fate: coach.Winning, WinsIn: 12, Line: line("h4")}, Hint: coach.Hint{Move: line("h4")[0]},
	}}}
}

func tourMoments(r *rig, brain *manual, visit func(string)) {
	r.bring(openThreeLost)
	r.tap("practise")
	visit("moments-looking")
	brain.last().answers <- twoMoments(r)
	visit("moments-asking")
	r.tap("why", "step", "step")
	visit("moments-punished")
	r.tap("again")
	r.moves("g4")
	visit("moments-solved")
	r.tap("next")
	visit("moments-missed")
	r.tap("back", "practise")
	close(brain.last().answers)
	visit("moments-none")
	r.tap("next")
}

func TestAMomentShowsThePunishmentAndTakesAnyMoveAsGood(t *testing.T) {
	r, brain := newRig(t, phone), &manual{}
	r.seat(openThreeLost, logic.Black, level(2))
	stored := r.Store.Games()
	r.thinker = brain
	r.tap("practise")
	require.Equal(t, [2]bool{logic.Black: true}, brain.last().Sides)
	r.tap("a9")
	brain.last().answers <- twoMoments(t)
	r.wait(1)
	assert.Contains(t, r.text(), "You played a1, and that lets White win")

	r.tap("why")
	r.wait(5 * screen.Second)
	assert.Equal(t, 7, r.board().Ply(), "nothing plays by itself")
	assert.Equal(t, 6, r.panel().Board.Marks.Trial.Ply(), "the stones are numbered from the mistake")
	r.tap("step", "i9", "previous", "step", "step")
	assert.True(t, r.board().Over() && !r.has("step") && r.panel().Board.Marks.Trial.Ply() == 6)

	r.wait(screen.Second)
	r.do(input.Activate{ID: "b4"}) // a move on the board tries again
	brain.last().answers <- <-prompt{}.Ask(t.Context(), brain.last().Request)
	r.wait(1)
	assert.Contains(t, r.text(), "After that, White can win")
	r.tap("again")
	r.moves("c4")
	brain.last().answers <- <-prompt{}.Ask(t.Context(), brain.last().Request)
	r.wait(1)
	assert.Contains(t, r.text(), "Yes! Now I find no win for White")

	r.tap("next", "hint", "hint")
	assert.Equal(t, point("h4"), r.panel().Board.Marks.Move.To)
	r.tap("next")
	assert.Equal(t, "result", r.screen.Name)
	assert.Equal(t, stored, r.Store.Games())
}

func TestTheWinnerIsToldThatNothingWasFound(t *testing.T) {
	r := newRig(t, phone)
	r.seat("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5", logic.Black, level(2))
	r.tap("practise")
	r.wait(1)
	assert.Contains(t, r.text(), "I found no move of yours")
}

func TestTheReviewShowsWhyAMoveLoses(t *testing.T) {
	r := newRig(t, phone)
	r.seat("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5", logic.White, level(2))
	r.tap("review", "previous", "why")
	assert.Equal(t, 7, r.panel().Board.Marks.Trial.Ply())
	assert.True(t, r.board().Over())
	r.tap("previous")
	assert.Equal(t, 8, r.board().Ply())
}
