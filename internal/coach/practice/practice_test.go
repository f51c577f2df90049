package practice

import (
	"maps"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
)

var noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

func onDay(n int) time.Time { return noon.AddDate(0, 0, n) }

func TestOnlyTheFirstDeedIsRated(t *testing.T) {
	after := func(deeds ...progress.Deed) (int, Standing) {
		s := store.Open(kv.Memory{})
		Note(s, noon, coach.Puzzle{ID: "first", Rating: 1500}, progress.Solved)
		for i, deed := range deeds { // while the clock runs backwards
			Note(s, noon.Add(-time.Duration(i)*time.Minute), coach.Puzzle{ID: "a", Rating: 1000}, deed)
		}
		return Read(s).Rating(), Read(s).Standing("a")
	}
	start, unsolved := after(progress.Offered)
	solved, unaided := after(progress.Solved, progress.Erred, progress.Solved)
	hinted, helped := after(progress.Hinted, progress.Solved)
	failed, _ := after(progress.Erred)
	mended, _ := after(progress.Erred, progress.Hinted, progress.Solved)
	assert.IsIncreasing(t, []int{failed, hinted, start, solved})
	assert.Equal(t, failed, mended)
	assert.Equal(t, []Standing{Unsolved, Unaided, Helped}, []Standing{unsolved, unaided, helped})
}

func TestStreak(t *testing.T) {
	for _, c := range []struct {
		days []int
		want int
	}{
		{nil, 0}, {[]int{0, 0}, 1}, {[]int{-2, -1}, 2}, {[]int{-3, -2}, 2}, {[]int{-4, -3}, 0}, {[]int{-4, -2, 0}, 3},
		{[]int{-4, -3, 0}, 1}, {[]int{0, 1}, 2}, {[]int{400, -1, 0}, 2},
	} {
		s := store.Open(kv.Memory{})
		for _, day := range c.days {
			Note(s, onDay(day), coach.Puzzle{ID: "a"}, progress.Solved)
		}
		assert.Equal(t, c.want, Read(s).Streak(progress.DayOf(noon)), c.days)
	}
}

func TestWaitsGrowUntilAFailure(t *testing.T) {
	s := store.Open(kv.Memory{})
	wait := func(day int, deed progress.Deed) progress.Day {
		Note(s, onDay(day), coach.Puzzle{ID: "a"}, deed)
		today := progress.DayOf(onDay(day))
		return Read(s).Due("a", today) - today
	}
	wait(900, progress.Solved) // by a wrong clock
	assert.Equal(t, []progress.Day{3, 2, 7, 15, 1, 1, 3}, []progress.Day{
		wait(0, progress.Solved), wait(1, progress.Solved), wait(3, progress.Solved), wait(12, progress.Solved),
		wait(30, progress.Erred), wait(30, progress.Solved), wait(31, progress.Solved),
	})
}

func TestTheDailyFitsABeginnerAndStaysAllDay(t *testing.T) {
	for day := range 20 {
		p := Daily(store.Open(kv.Memory{}), onDay(day))
		require.Equal(t, coach.GomokuTheme, p.Theme)
		require.Equal(t, 1, p.Moves)
	}
	s := store.Open(kv.Memory{})
	east := time.FixedZone("", 13*60*60)
	morning := time.Date(2027, 3, 1, 0, 1, 0, 0, east)
	first := Daily(s, morning)
	Note(s, morning, coach.Puzzle{ID: "hard", Rating: 1500}, progress.Solved)
	assert.Equal(t, first, Daily(s, morning.Add(23*time.Hour)))
	assert.Greater(t, Daily(s, morning.Add(24*time.Hour)).Rating, first.Rating+200)
	assert.Equal(t, first, Daily(s, morning))
}

func TestANewcomersPuzzlesHaveFewStones(t *testing.T) {
	for day := range 5 {
		s := store.Open(kv.Memory{})
		for range 5 {
			p := Next(s, onDay(day), nil)
			assert.LessOrEqual(t, p.Position().Ply(), 12, p)
			Note(s, onDay(day), p, progress.Solved)
		}
	}
}

func TestServingFindsThePlayersStrength(t *testing.T) {
	for _, strength := range []int{600, 1200} {
		s := store.Open(kv.Memory{})
		seen := map[string]bool{}
		for i := range 30 {
			now := noon.Add(time.Duration(i) * time.Minute)
			p := Next(s, now, nil)
			deed := progress.Solved
			if p.Rating > strength {
				deed = progress.Erred
			}
			Note(s, now, p, deed)
			seen[p.ID] = true
		}
		assert.Len(t, seen, 30)
		assert.InDelta(t, strength, Read(s).Rating(), 150)
	}
}

func TestMergedDevicesAgree(t *testing.T) {
	phone, desk := kv.Memory{}, kv.Memory{"attempt-x": "", "attempt-1-2-a-99999999-solved": "", "missed-bad.five": "junk"}
	for i, backend := range []kv.Memory{phone, desk} {
		s := store.Open(backend)
		Note(s, noon, coach.Puzzles()[100+i], progress.Solved)
		Note(s, noon, Daily(s, noon), []progress.Deed{progress.Solved, progress.Erred}[i])
	}
	maps.Copy(phone, desk)
	maps.Copy(desk, phone)
	a, b := store.Open(phone), store.Open(desk)
	assert.Equal(t, Read(a).Rating(), Read(b).Rating())
	assert.Equal(t, Daily(a, noon), Daily(b, noon))
	assert.True(t, Read(b).DailySolved(progress.DayOf(noon)))
	_, ok := NextMissed(a, noon, nil)
	assert.False(t, ok)
}
