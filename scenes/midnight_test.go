package scenes

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach/practice"
	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
)

// passMidnight lets time go by until the player's date changes.
func (r *rig) passMidnight() {
	for today := store.DayOf(r.clock); store.DayOf(r.clock) == today; {
		r.clock = r.clock.Add(time.Minute)
	}
	r.wait(1)
}

func TestTheMenuOffersANewPuzzleAtMidnight(t *testing.T) {
	r := newRig(t, phone)
	r.tap("skip-lesson", "daily")
	r.solve()
	r.tap("back")
	r.wait(screen.Second)
	require.Contains(t, r.label("daily"), "Solved")
	r.passMidnight()
	assert.NotContains(t, r.label("daily"), "Solved")
}

func TestAHintIsNotForgottenAtMidnight(t *testing.T) {
	for _, reload := range []bool{false, true} {
		r := newRig(t, phone)
		r.tap("learn", "puzzles", "puzzle-1", "hint")
		r.wait(1)
		r.passMidnight()
		if reload {
			r.launch(phone)
			r.tap("learn", "puzzles", "puzzle-1")
		}
		r.solve()
		assert.Contains(t, r.text(), "With a hint")
		assert.Equal(t, practice.Helped, practice.Read(r.Store).Standing(r.openPuzzle().Puzzle.ID))
		r.passMidnight()
		assert.Contains(t, r.text(), "With a hint")
	}
}

func TestYesterdaysPuzzleIsNotCalledTodays(t *testing.T) {
	r := newRig(t, phone)
	r.tap("skip-lesson", "daily")
	require.Contains(t, r.text(), "Puzzle of the day")
	r.passMidnight()
	assert.NotContains(t, r.text(), "Puzzle of the day")
}
