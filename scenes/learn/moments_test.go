package learn_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// In openThreeLost Black lets an open three stand at move 7.
const openThreeLost = "game: gomoku\nsize: 9\n\ne5 e4 d6 d4 g6 f4 a1 g4 c4 h4"

// twoMoments returns that game's moment, and a made-up one that follows it.
func twoMoments(tb testing.TB) think.Answer {
	tb.Helper()
	line := func(moves ...string) (all []logic.Move) {
		for _, text := range moves {
			all = append(all, logic.Move{To: scenetest.Point(text)})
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

func TestAMomentShowsThePunishmentAndTakesAnyMoveAsGood(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	brain := &scenetest.Manual{}
	r.Seat(openThreeLost, logic.Black, scenetest.Level(2))
	stored := r.Store.Games()
	r.Brain = brain
	r.Tap("review", "practise")
	require.Equal(t, [2]bool{logic.Black: true}, brain.Last().Sides)
	r.Tap("a9")
	brain.Last().Answers <- twoMoments(t)
	r.Wait(1)
	assert.Contains(t, r.Text(), "You played a1, and that lets White win")

	r.Tap("why")
	r.Wait(5 * screen.Second)
	assert.Equal(t, 7, r.Board().Ply(), "nothing plays by itself")
	assert.Equal(t, 6, r.Panel().Board.Marks.Trial.Ply(), "the stones are numbered from the mistake")
	r.Tap("step", "i9", "previous", "step", "step")
	assert.True(t, r.Board().Over() && !r.Has("step") && r.Panel().Board.Marks.Trial.Ply() == 6)

	r.Wait(screen.Second)
	r.Do(input.Activate{ID: "b4"}) // a move on the board tries again
	brain.Last().Answers <- <-scenetest.Prompt{}.Ask(t.Context(), brain.Last().Request)
	r.Wait(1)
	assert.Contains(t, r.Text(), "After that, White can win")
	r.Tap("again")
	r.Moves("c4")
	brain.Last().Answers <- <-scenetest.Prompt{}.Ask(t.Context(), brain.Last().Request)
	r.Wait(1)
	assert.Contains(t, r.Text(), "Yes! Now I find no win for White")

	r.Tap("next", "hint", "hint")
	assert.Equal(t, scenetest.Point("h4"), r.Panel().Board.Marks.Move.To)
	r.Tap("next")
	assert.Equal(t, "review", r.Screen.Name)
	assert.Equal(t, stored, r.Store.Games())
}

func TestTheWinnerIsToldThatNothingWasFound(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Seat("game: gomoku\nsize: 9\nstones: 5\n\nc5 b5 d5 a9 e5 i9 f5 a1 g5", logic.Black, scenetest.Level(2))
	r.Tap("review", "practise")
	r.Wait(1)
	assert.Contains(t, r.Text(), "I found no move of yours")
}
