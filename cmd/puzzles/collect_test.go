package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/testkit/tools"
)

func TestFillKeepsWhatIsThereAndMeetsTheQuotas(t *testing.T) {
	tools.Slow(t, "it takes long")
	file := filepath.Join(t.TempDir(), "puzzles.txt")
	filled := func(q quota) []coach.Puzzle {
		require.NoError(t, fill(file, map[coach.Theme]quota{coach.GomokuTheme: q}, 2, 200))
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		return coach.MustParsePuzzles(string(text))
	}
	first := filled(quota{wins: [...]int{1, 1, 0, 0}})
	require.Len(t, first, 2)
	require.Less(t, first[0].Rating, first[1].Rating)
	for i, p := range first {
		pos := p.Position()
		require.True(t, provetest.Wins(pos, pos.Turn(), i+1), p)
		require.False(t, provetest.Wins(pos, pos.Turn(), i), p)
	}

	all := filled(quota{wins: [...]int{1, 1, 0, 0}, defences: [...]int{0, 1, 0, 0}})
	require.Equal(t, first, all[:2])
	pos := all[2].Position()
	for m, next := range children(pos) {
		if provetest.Wins(next, pos.Turn().Other(), 2) {
			require.NotContains(t, all[2].Holds, m)
		}
	}
	require.NotEmpty(t, all[2].Holds)
	require.ErrorContains(t, fill(file, quotas, 2, 0), "do not meet the quotas")
}
