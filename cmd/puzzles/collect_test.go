package main

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/ai/prove/provetest"
	"fiverow/internal/coach"
)

func TestCollect(t *testing.T) {
	for _, theme := range coach.Themes {
		found, err := collect(theme, []int{1, 1}, 2)
		require.NoError(t, err)
		require.ElementsMatch(t, []int{1, 2}, []int{found[0].Moves, found[1].Moves})
		for _, p := range found {
			pos := p.Position()
			require.True(t, provetest.Wins(pos, pos.Turn(), p.Moves), p)
			require.False(t, provetest.Wins(pos, pos.Turn(), p.Moves-1), p)
		}
	}
}

func TestUnknownTheme(t *testing.T) {
	require.ErrorContains(t, run("", "chess", 1), "chess")
}
