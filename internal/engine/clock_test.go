package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

// longGame plays on for as long as it can: it avoids every end, and puts progress off until the limit is near.
func longGame(t *testing.T, start string, plies int) *logic.Position {
	pos := position(t, start)
	for !pos.Over() && pos.Ply() < plies {
		moves := pos.Legal()
		next := play(t, pos, moves[0])
		wantsProgress := pos.Quiet() >= pos.Variant().Limit-6
		for i := range moves {
			if try := play(t, pos, moves[(i+7*pos.Ply())%len(moves)]); !try.Over() {
				next = try
				if (try.Quiet() == 0) == wantsProgress || !pos.Sliding() && !pos.Variant().Dots {
					break
				}
			}
		}
		pos = next
	}
	return pos
}

func TestAMinuteLastsTheLongestGames(t *testing.T) {
	for start, plies := range map[string]int{
		"game: freestyle\nsize: 20\n":          300,
		"game: gomoku\nslide: yes\n":           180,
		"game: gobang\nsize: 11\nslide: yes\n": 400,
		"game: gotoku\n":                       300,
	} {
		end := longGame(t, start, 900)
		require.GreaterOrEqual(t, end.Ply(), plies, start)
		left := [2]time.Duration{time.Minute, time.Minute}
		for _, pos := range end.History()[:end.Ply()] {
			clock := &left[pos.Turn()]
			_, most := Clock{Left: *clock}.times(pos)
			*clock -= most + 50*time.Millisecond
			require.Positive(t, *clock, "%s at move %d", start, pos.Ply())
		}
	}
}

func TestBudget(t *testing.T) {
	pos := position(t, "h8 i9")
	assert.Zero(t, Clock{}.Budget(pos))
	assert.Greater(t, Clock{Left: 3 * time.Minute}.Budget(pos), 2*DefaultTime)
	assert.Equal(t, longestThought, Clock{Left: time.Hour}.Budget(pos))
	assert.Equal(t, time.Second, Clock{Left: 3 * time.Second, Increment: time.Minute}.Budget(pos))
	assert.Equal(t, shortestThought, Clock{Left: -time.Second}.Budget(pos))
}

func TestEveryLevelHurriesWhenTimeIsShort(t *testing.T) {
	pos := position(t, "h8 i9 j10 h10 j8 i8")
	for _, level := range levels {
		result := mustMove(t, &Engine{Memory: 1 << 20}, pos, Options{Strength: atLevel(level), Time: time.Hour, Clock: Clock{Left: time.Second}})
		assert.Less(t, result.Nodes, int64(100_000), level)
	}
}
