package scenes

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/store"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/learn"
)

// missedThree is a game that Black loses after leaving an open three alone.
const missedThree = "game: gomoku\nsize: 9\n\ne5 a1 d5 i1 f5 a9 i9 c5"

func (r *rig) openPuzzle() *learn.Puzzle { return r.Nav.Top().(*learn.Puzzle) }

// rightMove returns a move that the open puzzle accepts.
func (r *rig) rightMove() logic.Move {
	p := r.openPuzzle()
	if p.Puzzle.Defence() {
		return p.Puzzle.Holds[0]
	}
	hint, ok := coach.Solution(r.board(), p.Left, nil)
	require.True(r, ok)
	return hint.Move
}

func (r *rig) solve() {
	for r.openPuzzle().State != learn.Solved {
		r.moves(r.rightMove().String())
		r.wait(3 * screen.Second)
	}
}

func (r *rig) missAWin() {
	r.seat(missedThree, logic.Black, level(1))
	r.session.Resign(logic.Black)
	r.wait(2)
	r.Nav.Home()
	r.wait(1)
}

// tourPuzzles begins and ends in Learn.
func tourPuzzles(r *rig, visit func(string)) {
	brain := r.thinker
	defer func() { r.thinker = brain }()
	r.thinker = prompt{}
	pos, err := logic.Replay(coach.GomokuTheme.Rules(), parseMoves(r, "e5 a1 d5 i1 f5 a9"))
	require.NoError(r, err)
	r.Store.AddMissedWin("mine", pos, 2)
	r.tap("daily")
	visit("puzzle-daily")
	r.solve()
	visit("puzzle-solved")
	r.tap("back", "puzzles")
	visit("puzzles")
	r.tap("missed-wins")
	visit("puzzle-missed")
	r.tap("back", "topic-gomoku15", "defend", "puzzle-1")
	visit("puzzle-defence")
	r.tap("back", "topic-gotoku", "win-in-2", "puzzle-10")
	visit("puzzle")
	r.Nav.Home()
	visit("puzzle-menu")
	r.tap("learn")
}

func TestAPuzzleIsRetriedSolvedAndRemembered(t *testing.T) {
	for _, theme := range coach.Themes {
		r := newRig(t, phone)
		r.tap("learn", "puzzles", "topic-"+theme.String(), "win-in-2", "puzzle-10")
		id, start := learn.PuzzlesOf(theme, 2)[9].ID, r.board()
		for _, m := range start.Legal() {
			r.moves(m.String())
			r.wait(1)
			failed := r.openPuzzle().State == learn.Failed
			r.wait(6 * screen.Second)
			r.tap("again")
			require.Equal(t, start.Moves(), r.board().Moves())
			if failed {
				break
			}
		}
		r.solve()
		assert.Contains(t, r.text(), "After another try")
		assert.Contains(t, r.text(), "Puzzle rating 4")
		assert.Equal(t, map[string]bool{id: true}, store.Open(r.backend).Done(store.Puzzles))
		r.tap("next")
		assert.Equal(t, learn.PuzzlesOf(theme, 2)[10].ID, r.openPuzzle().Puzzle.ID)
	}
}

func TestADefenceShowsAWrongMoveLosing(t *testing.T) {
	r := newRig(t, desktop)
	list := learn.PuzzlesOf(coach.GomokuTheme, learn.Defences)
	learn.PuzzleRoutes{Kit: r.Kit}.PuzzleSeries(func([]string) coach.Puzzle {
		return list[slices.IndexFunc(list, func(p coach.Puzzle) bool { return p.Moves == 2 })]
	})
	r.wait(1)
	assert.Contains(t, r.text(), "'s win in 2")
	start := r.board()
	r.moves(start.Legal()[0].String())
	r.wait(3*panel.ScriptTicks + 5)
	assert.True(t, r.board().Outcome().Won())
	assert.Contains(t, r.text(), "That loses")
	r.wait(2 * screen.Second)
	require.Same(t, start, r.board())
	r.tap("hint")
	r.moves(r.panel().Board.Marks.Move.String())
	r.wait(screen.Second)
	assert.Contains(t, r.text(), "With a hint")
}

func TestReloadingUndoesNoHint(t *testing.T) {
	r := newRig(t, phone)
	r.tap("skip-lesson", "daily", "hint")
	r.launch(phone)
	r.tap("daily")
	r.solve()
	assert.Contains(t, r.text(), "With a hint")
	assert.Less(t, practice.Read(r.Store).Rating(), 500)
}

func TestAWeekOfDailyPuzzles(t *testing.T) {
	r := newRig(t, phone)
	r.tap("skip-lesson")
	var offered []coach.Puzzle
	for range 7 {
		assert.NotContains(t, r.text(), "Solved")
		r.tap("daily")
		offered = append(offered, r.openPuzzle().Puzzle)
		r.solve()
		assert.Contains(t, r.text(), "Without hints")
		assert.Contains(t, r.text(), "(+")
		r.tap("back")
		assert.Contains(t, r.text(), "Solved")
		r.clock = r.clock.Add(24 * time.Hour)
		r.launch(phone)
	}
	assert.Contains(t, r.text(), "Streak: 7 days")
	assert.Equal(t, 1, offered[0].Moves)
	assert.Greater(t, offered[6].Rating, offered[0].Rating+300)
	r.clock = r.clock.Add(48 * time.Hour)
	r.launch(phone)
	assert.NotContains(t, r.text(), "Streak")
}

func TestAMissedWinComesBack(t *testing.T) {
	r := newRig(t, phone)
	r.missAWin()
	r.missAWin()
	require.Len(t, r.Store.MissedWins(), 1)
	r.tap("learn", "puzzles", "missed-wins")
	assert.Contains(t, r.text(), "From your own game")
	assert.Equal(t, 6, r.board().Ply())
	r.solve()
	assert.Contains(t, r.text(), "Back in 3 days")
	r.tap("back")
	assert.False(t, r.has("missed-wins"))

	r.clock = r.clock.Add(72 * time.Hour)
	r.launch(phone)
	r.tap("learn", "puzzles", "next-puzzle", "next", "next")
	r.solve()
	assert.Contains(t, r.text(), "Back in 7 days")
}

func TestOnlyOwnGamesAreSearchedAndNoneIsLostByClosing(t *testing.T) {
	r := newRig(t, phone)
	r.bring(missedThree + " resign")
	r.Nav.Home()
	learn.PuzzleRoutes{Kit: r.Kit}.Puzzles()
	r.wait(2)
	assert.Empty(t, r.Store.MissedWins())

	r.thinker = &manual{}
	r.missAWin()
	r.thinker = prompt{}
	r.launch(phone)
	r.tap("learn", "puzzles")
	r.wait(screen.Second)
	assert.True(t, r.has("missed-wins"))
}
