package learn_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/scenes/scenetest"
)

// missedThree is a game that Black loses after leaving an open three alone.
const missedThree = "game: gomoku\nsize: 9\n\ne5 d2 d5 e2 f5 f2 i9 c2"

func openPuzzle(r *scenetest.Rig) learn.PuzzleView { return learn.ViewOf(r.Nav.Top()) }

// rightMove returns a move that the open puzzle accepts.
func rightMove(r *scenetest.Rig) logic.Move {
	p := openPuzzle(r)
	if p.Puzzle.Defence() {
		return p.Puzzle.Holds[0]
	}
	hint, ok := coach.Solution(r.Board(), p.MovesLeft, nil)
	require.True(r, ok)
	return hint.Move
}

func solve(r *scenetest.Rig) {
	for !openPuzzle(r).Solved {
		r.Moves(rightMove(r).String())
		r.Wait(3 * screen.Second)
	}
}

func missAWin(r *scenetest.Rig) {
	r.Seat(missedThree, logic.Black, scenetest.Level(1))
	r.Current.Resign(logic.Black)
	r.Wait(2)
	r.Nav.Home()
	r.Wait(1)
}

func TestAPuzzleIsRetriedSolvedAndRemembered(t *testing.T) {
	for _, theme := range coach.Themes {
		r := scenetest.New(t, scenetest.Phone)
		r.Tap("learn", "puzzles", "topic-"+theme.String(), "win-in-2", "puzzle-10")
		id := learn.PuzzlesOf(theme, 2)[9].ID
		start := r.Board()
		for _, m := range start.Legal() {
			r.Moves(m.String())
			r.Wait(1)
			failed := openPuzzle(r).Failed
			r.Wait(6 * screen.Second)
			r.Tap("again")
			require.Equal(t, start.Moves(), r.Board().Moves())
			if failed {
				break
			}
		}
		solve(r)
		assert.Contains(t, r.Text(), "After another try")
		assert.NotContains(t, r.Text(), "Puzzle rating")
		assert.Equal(t, map[string]bool{id: true}, progress.Of(store.Open(r.Backend)).Done(progress.Puzzles))
		r.Tap("next")
		assert.Equal(t, learn.PuzzlesOf(theme, 2)[10].ID, openPuzzle(r).Puzzle.ID)
	}
}

func TestADefenceShowsAWrongMoveLosing(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	list := learn.PuzzlesOf(coach.GomokuTheme, learn.Defences)
	learn.OpenPuzzle(r.Kit, list[slices.IndexFunc(list, func(p coach.Puzzle) bool { return p.Moves == 2 })])
	r.Wait(1)
	assert.Contains(t, r.Text(), "'s win in 2")
	start := r.Board()
	r.Moves(start.Legal()[0].String())
	r.Wait(3*panel.ScriptTicks + 5)
	assert.True(t, r.Board().Outcome().Won())
	assert.Contains(t, r.Text(), "That loses")
	r.Wait(2 * screen.Second)
	require.Same(t, start, r.Board())
	r.Tap("hint")
	r.Moves(r.Panel().Board.Marks.Move.String())
	r.Wait(screen.Second)
	assert.Contains(t, r.Text(), "With a hint")
}

func TestReloadingUndoesNoHint(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("learn", "daily", "hint")
	r.Launch(scenetest.Phone)
	r.Tap("learn", "daily")
	solve(r)
	assert.Contains(t, r.Text(), "With a hint")
	assert.Less(t, practice.Read(r.Store).Rating(), 500)
}

func TestAWeekOfDailyPuzzles(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("learn")
	var offered []coach.Puzzle
	for range 7 {
		assert.NotContains(t, r.Text(), "Solved")
		r.Tap("daily")
		offered = append(offered, openPuzzle(r).Puzzle)
		solve(r)
		assert.Contains(t, r.Text(), "Without hints")
		r.Tap("back")
		assert.Contains(t, r.Text(), "Solved")
		r.Clock = r.Clock.Add(24 * time.Hour)
		r.Launch(scenetest.Phone)
		r.Tap("learn")
	}
	assert.Contains(t, r.Text(), "Streak: 7 days")
	assert.Equal(t, 1, offered[0].Moves)
	assert.Greater(t, offered[6].Rating, offered[0].Rating+300)
	r.Clock = r.Clock.Add(48 * time.Hour)
	r.Launch(scenetest.Phone)
	assert.NotContains(t, r.Text(), "Streak")
}

func TestThePuzzleRatingShowsOnceSettledAndAChildSeesStars(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("learn", "puzzles")
	assert.NotContains(t, r.Text(), "Puzzle rating")
	for i := 0; !practice.Read(r.Store).Estimate().Settled(); i++ {
		require.Less(t, i, 40)
		practice.Note(r.Store, r.Clock, coach.Puzzle{ID: fmt.Sprint(i), Rating: 500}, []progress.Deed{progress.Solved, progress.Erred}[i%2])
	}
	r.Tap("puzzle-1")
	solve(r)
	assert.Regexp(t, `Puzzle rating \d+ \(\+\d+\)`, r.Text())
	r.Tap("back")
	assert.Contains(t, r.Text(), "Puzzle rating")

	r.Tap("back", "back")
	r.BecomeChild()
	r.Tap("learn", "puzzles")
	assert.NotRegexp(t, "ating|Difficulty", r.Text())
	r.Tap("puzzle-2")
	assert.Equal(t, "en: Make five!", r.Reading)
	assert.NotContains(t, r.Text(), "Difficulty")
	solve(r)
	assert.Contains(t, r.Text(), "| 3 stars |")
	assert.NotContains(t, r.Text(), "ating")
}

func TestAMissedWinComesBack(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	missAWin(r)
	missAWin(r)
	require.Len(t, progress.Of(r.Store).MissedWins(), 1)
	r.Tap("learn", "puzzles", "missed-wins")
	assert.Contains(t, r.Text(), "From your own game")
	assert.Equal(t, 6, r.Board().Ply())
	solve(r)
	assert.Contains(t, r.Text(), "Back in 3 days")
	r.Tap("back")
	assert.False(t, r.Has("missed-wins"))

	r.Clock = r.Clock.Add(72 * time.Hour)
	r.Launch(scenetest.Phone)
	r.Tap("learn", "puzzles", "next-puzzle", "next", "next")
	solve(r)
	assert.Contains(t, r.Text(), "Back in 7 days")
}

func TestOnlyOwnGamesAreSearchedAndNoneIsLostByClosing(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring(missedThree + " resign")
	r.Nav.Home()
	r.Wait(1)
	r.Tap("learn", "puzzles")
	r.Wait(2)
	assert.Empty(t, progress.Of(r.Store).MissedWins())

	r.Brain = &scenetest.Manual{}
	missAWin(r)
	r.Brain = scenetest.Prompt{}
	r.Launch(scenetest.Phone)
	r.Tap("learn", "puzzles")
	r.Wait(screen.Second)
	assert.True(t, r.Has("missed-wins"))
}

func TestEveryThemeHasItsOwnName(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("learn", "puzzles")
	var names []string
	for _, theme := range coach.Themes {
		name := r.Label("topic-" + theme.String())
		assert.NotEmpty(t, name, theme)
		assert.NotContains(t, names, name, theme)
		names = append(names, name)
	}
}
