package engine

import (
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

func TestOnlyTheTopLevelKnowsGotokusWin(t *testing.T) {
	start := position(t, "game: gotoku\n")
	firsts := map[logic.Move]bool{}
	for seed := range uint64(20) {
		e := new(Engine)
		first := mustMove(t, e, start, Options{Seed: seed, Time: time.Nanosecond})
		require.True(t, first.Score.Won())
		firsts[first.Move] = true
		pos := play(t, play(t, start, first.Move), logic.Move{To: logic.Point{Col: 2, Row: 3}})
		require.Greater(t, mustMove(t, e, pos, Options{Seed: seed, Nodes: 1}).Score, first.Score)
	}
	require.Len(t, firsts, 4)
	for _, level := range levels[:len(levels)-1] {
		e := new(Engine)
		require.False(t, mustMove(t, e, start, Options{Strength: atLevel(level)}).Score.Proved())
		require.Nil(t, e.reader)
	}
}

func TestAnalysisShowsWhatTheBookProves(t *testing.T) {
	lines := func(moves string, n int) (proved map[string]int) {
		results, err := new(Engine).Lines(position(t, "game: gotoku\n\n"+moves), n, Options{Nodes: 1000 * n})
		require.NoError(t, err)
		require.Len(t, results, n)
		proved = map[string]int{}
		for _, r := range results {
			if r.Score.Won() {
				proved[r.Move.String()] = r.Score.Moves()
			} else if r.Score.Proved() {
				proved[r.Move.String()] = -r.Score.Moves()
			}
		}
		return proved
	}
	require.Equal(t, map[string]int{"b2": 18, "b5": 18, "e2": 18, "e5": 18}, lines("", 5), "nothing is known of the fifth")
	for _, first := range []string{"b2", "e5"} {
		require.Equal(t, []int{-17, -17, -17}, slices.Collect(maps.Values(lines(first, 3))), first)
	}
	require.NotEmpty(t, lines("e2 c3", 1))
	for _, offTheBook := range []string{"c3", "c3 b2", "b2 c3 f6"} {
		require.Empty(t, lines(offTheBook, 2), offTheBook)
	}
}
