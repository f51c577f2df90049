package learn_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach/practice"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

// passMidnight lets time go by until the player's date changes.
func passMidnight(r *scenetest.Rig) {
	for today := progress.DayOf(r.Clock); progress.DayOf(r.Clock) == today; {
		r.Clock = r.Clock.Add(time.Minute)
	}
	r.Wait(1)
}

func TestLearnOffersANewPuzzleAtMidnight(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("learn", "daily")
	solve(r)
	r.Tap("back")
	r.Wait(screen.Second)
	require.Contains(t, r.Label("daily"), "Solved")
	passMidnight(r)
	assert.NotContains(t, r.Label("daily"), "Solved")
}

func TestAHintIsNotForgottenAtMidnight(t *testing.T) {
	for _, reload := range []bool{false, true} {
		r := scenetest.New(t, scenetest.Phone)
		r.Tap("learn", "puzzles", "puzzle-1", "hint")
		r.Wait(1)
		passMidnight(r)
		if reload {
			r.Launch(scenetest.Phone)
			r.Tap("learn", "puzzles", "puzzle-1")
		}
		solve(r)
		assert.Contains(t, r.Text(), "With a hint")
		assert.Equal(t, practice.Helped, practice.Read(r.Store).Standing(openPuzzle(r).Puzzle.ID))
		passMidnight(r)
		assert.Contains(t, r.Text(), "With a hint")
	}
}

func TestYesterdaysPuzzleIsNotCalledTodays(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("learn", "daily")
	require.Contains(t, r.Text(), "Puzzle of the day")
	passMidnight(r)
	assert.NotContains(t, r.Text(), "Puzzle of the day")
}
