package logic_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
)

func TestSupposingTheRealMoveGivesTheRealBoard(t *testing.T) {
	for seed := range gametest.Cases(60) {
		for _, want := range gametest.Game(seed).History()[1:] {
			m, _ := want.Last()
			got := want.Prev().Suppose(want.Prev().Turn(), m)
			require.Equal(t, want.Rows(), got.Rows())
			if m.OnBoard() {
				require.Equal(t, []any{want.Turn(), want.Taken(), 0}, []any{got.Turn(), got.Taken(), got.Ply()})
			}
		}
	}
}

func TestSupposingAMoveOutOfTurn(t *testing.T) {
	start, err := logic.New(logic.Gobang.Rules())
	require.NoError(t, err)
	at := func(col int) logic.Move { return logic.Move{To: logic.Point{Col: col}} }
	p := start.Suppose(logic.White, at(1)).Suppose(logic.White, at(2)).Suppose(logic.Black, at(0)).Suppose(logic.Black, at(3))
	require.Equal(t, []logic.Point{{Col: 2}, {Col: 1}}, p.Taken())
	require.Equal(t, []int{36, 37}, []int{p.Supply(logic.Black), p.Supply(logic.White)})
	require.Same(t, p, p.Suppose(logic.Black, at(15)))
	require.Equal(t, logic.Empty, start.At(at(1).To))
}
