package coach

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// requireFightingLoss has a punishment go on to the loss, with a loser who blocks every five that can be blocked.
func requireFightingLoss(t *testing.T, pos *logic.Position, n Note) {
	t.Helper()
	require.Equal(t, n.Move, n.Punishment[0])
	pos = mustPlay(pos, n.Move)
	for _, m := range n.Punishment[1:] {
		fours := attackerIn(pos, n.Colour.Other(), nil).fours()
		blocks := func(m logic.Move) bool {
			next := mustPlay(pos, m)
			return !next.Over() && len(attackerIn(next, n.Colour.Other(), nil).fours()) < len(fours)
		}
		if pos.Turn() == n.Colour && fours != nil && slices.ContainsFunc(pos.Legal(), blocks) {
			require.True(t, blocks(m), "%v in %v after %v", m, n.Punishment, pos.Moves())
		}
		pos = mustPlay(pos, m)
	}
	require.True(t, pos.Outcome().Won() && pos.Outcome().Winner != n.Colour, "%v after %v", n.Punishment, pos.Moves())
}

func TestThePunishmentDoesNotFollowAnAimlessReply(t *testing.T) {
	end := Replay(smallGomoku, "e5 e4 d6 d4 g6 f4 a1 g4 a9 h4")
	note := review(t, end, 3000)[6]
	require.Equal(t, Blunder, note.Verdict)
	requireFightingLoss(t, end.History()[6], note)
}

func TestEveryPunishmentMeetsTheBestDefence(t *testing.T) {
	tools.Slow(t, "it takes long")
	punished := 0
	for _, game := range logic.Games() {
		for seed := range uint64(3) {
			end := casualGame(game.Rules(), seed)
			for ply, note := range review(t, end, 1000) {
				if note.Verdict != Good && note.LosesIn > 0 && !end.History()[ply+1].Over() {
					punished++
					requireFightingLoss(t, end.History()[ply], note)
				}
			}
		}
	}
	require.Greater(t, punished, 10)
}
