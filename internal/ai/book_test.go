package ai

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

func TestOnlyTheTopLevelKnowsGotokusWin(t *testing.T) {
	start, firsts := position(t, "game: gotoku\n"), map[logic.Move]bool{}
	for seed := range uint64(20) {
		e := new(Engine)
		first := mustMove(t, e, start, Options{Seed: seed, Time: time.Nanosecond})
		require.True(t, first.Score.Won())
		firsts[first.Move] = true
		pos := play(t, play(t, start, first.Move), logic.Move{To: logic.Point{Col: 2, Row: 3}})
		require.Greater(t, mustMove(t, e, pos, Options{Seed: seed, Nodes: 1}).Score, first.Score)
	}
	require.Len(t, firsts, 4)
	for level := Lowest; level < Top; level++ {
		e := new(Engine)
		require.False(t, mustMove(t, e, start, Options{Level: level}).Score.Proved())
		require.Nil(t, e.reader)
	}
}
