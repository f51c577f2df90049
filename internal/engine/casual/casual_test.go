package casual

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

func position(t *testing.T, game logic.Game, text string) *logic.Position {
	t.Helper()
	pos, err := logic.New(game.Rules())
	require.NoError(t, err)
	for word := range strings.FieldsSeq(text) {
		m, err := logic.ParseMove(word)
		require.NoError(t, err)
		pos, err = pos.Play(m)
		require.NoError(t, err)
	}
	return pos
}

func TestTheViewKeepsUpWithTheBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []logic.Rules{
		{Game: logic.Standard, Size: 9}, {Game: logic.Gobang, Size: 9, Stones: 30, Slide: true}, logic.Gotoku.Rules(),
	} {
		for range 10 {
			pos, err := logic.New(rules)
			require.NoError(t, err)
			for v := newView(pos); !pos.Over(); {
				moves := pos.Legal()
				pos, err = pos.Play(moves[random.IntN(len(moves))])
				require.NoError(t, err)
				v.show(pos, pos)
				require.Equal(t, newView(pos).rows, v.rows)
				for c := range logic.White + 1 {
					require.Equal(t, pos.Fives(c) != nil, v.rows[c][free][5] > 0)
				}
			}
		}
	}
}

func TestAttentivePlayerSeesTheObvious(t *testing.T) {
	for _, c := range []struct {
		game        logic.Game
		moves, want string
	}{
		{logic.Gomoku, "h8 g8 i8 a1 j8 a3 k8", "l8"},
		{logic.Gomoku, "h8 g8 i8 a1 j8 a3 k8 a5", "l8"},
		{logic.Gomoku, "h8 a1 i9 a9 j10", "g7 k11"},
		{logic.Gobang, "h8 i8 a1 j8", "k8"},
		{logic.Gotoku, "a1 e1 b1 f6 c1 a6 d1 c5", "*e1"},
	} {
		move := Player{}.Choose(position(t, c.game, c.moves), 1).Move
		assert.Contains(t, strings.Fields(c.want), move.String(), c.moves)
	}
}

func TestDiagonalsAreOverlookedMoreOften(t *testing.T) {
	misses := func(moves, block string) (n int) {
		pos := position(t, logic.Gomoku, moves)
		for seed := range uint64(200) {
			move := Player{Noise: 50, MissThree: 50, MissFour: 25}.Choose(pos, seed).Move
			if move.String() != block {
				n++
			}
			require.InDelta(t, 8, move.To.Col, 6, "the move strays from the stones")
		}
		return n
	}
	assert.InDelta(t, 50, misses("h8 g8 i8 g5 j8 h4 k8", "l8"), 20)
	assert.InDelta(t, 100, misses("h8 g7 i9 g5 j10 h4 k11", "l12"), 20)
}
