package progress_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
)

func TestAttemptsKeepTheirOrderAndComeOnceADay(t *testing.T) {
	p := progress.Of(store.Open(kv.Memory{}))
	noon := time.Date(2026, 12, 25, 12, 0, 0, 0, time.Local)
	p.AddAttempt(noon, "a", 700, progress.Hinted)
	p.AddAttempt(noon.Add(-time.Hour), "a", 700, progress.Solved) // the clock has gone back
	p.AddAttempt(noon, "a", 700, progress.Hinted)
	attempts := p.Attempts()
	require.Len(t, attempts, 2)
	assert.Equal(t, []progress.Deed{progress.Hinted, progress.Solved}, []progress.Deed{attempts[0].Deed, attempts[1].Deed})
}

func TestAFinishedGameIsSearchedOnceForEachSave(t *testing.T) {
	s := store.Open(kv.Memory{})
	p := progress.Of(s)
	storetest.Saved(t, s, "h8")
	won := storetest.Saved(t, s, storetest.BlackWins)
	require.Len(t, p.Unsearched(), 1)
	p.MarkSearched(p.Unsearched()[0])
	assert.Empty(t, p.Unsearched())
	storetest.AddComment(s, won, "Good")
	assert.Len(t, p.Unsearched(), 1)
}
