package coach

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/logic"
)

var brief = engine.Options{Nodes: 1000}

func TestMomentsAreFewAndEachIsTrue(t *testing.T) {
	found := 0
	for _, rules := range provetest.Rules {
		game := provetest.Game(rules, 3)
		end := game[min(len(game)-1, 12)]
		searcher := &engine.Engine{Memory: 1 << 20}
		moments := Moments(searcher, end, [2]bool{logic.White: true}, engine.Options{Nodes: 100}, brief)
		require.LessOrEqual(t, len(moments), 3)
		for i, m := range moments {
			found++
			pos := end.History()[m.Ply]
			played, better := mustPlay(pos, m.Played.Line[0]), mustPlay(pos, m.Better.Line[0])
			assert.True(t, pos.Turn() == logic.White && (i == 0 || moments[i-1].Ply < m.Ply))
			assert.Equal(t, end.Moves()[m.Ply], m.Played.Line[0])
			assert.True(t, m.Solves(m.Better) && !m.Solves(m.Played) && m.Hint.Move == m.Better.Line[0])
			assert.True(t, isTrue(pos, m.Hint), "%v: %+v", pos.Moves(), m.Hint)
			assert.False(t, provetest.Wins(better, logic.Black, 1) || provetest.Wins(played, logic.White, 1), "%v", played.Moves())
			if m.Better.Fate == Winning {
				assert.True(t, wonBy(mustPlay(pos, m.Better.Line...), logic.White), "%v: %v", pos.Moves(), m.Better)
			}
			if m.Played.Fate == Losing {
				assert.True(t, wonBy(mustPlay(pos, m.Played.Line...), logic.Black), "%v: %v", pos.Moves(), m.Played)
			}
		}
	}
	assert.GreaterOrEqual(t, found, 5)
}

func TestEveryMoveAsGoodSolvesAMoment(t *testing.T) {
	for _, c := range []struct {
		game        string
		right, fail string
	}{
		{"e5 e4 d6 d4 g6 f4 a1 g4 c4 h4", "c4 g4", "a1 b4 h4"},
		{"e5 e4 d5 d4 c5 c4 b4 b5 f5 f4 g4 g5", "g5", "g4 a1"},
	} {
		end := Replay(smallGomoku, c.game)
		searcher := &engine.Engine{Memory: 1 << 20}
		moments := Moments(searcher, end, [2]bool{true, false}, brief, brief)
		require.NotEmpty(t, moments, c.game)
		last := moments[len(moments)-1]
		for moves, want := range map[string]bool{c.right: true, c.fail: false} {
			for _, m := range parseMoves(moves) {
				assert.Equal(t, want, last.Solves(Weigh(searcher, mustPlay(end.History()[last.Ply], m), brief)), "%s: %v", c.game, m)
			}
		}
	}
}
