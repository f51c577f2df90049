package gotoku

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

func within(limit int64) func(int64) bool { return func(nodes int64) bool { return nodes >= limit } }

// Plain search must confirm every short proof and the move that it picks, and find no shorter or missed one.
func TestProofsAgreeWithPlainSearch(t *testing.T) {
	tools.Slow(t, "it takes long")
	const reach = 5 // plies that plain search can afford
	prover := NewProver(1 << 20)
	var wins, losses, nearDraw, seen int
	wander(t, 120, func(pos *logic.Position) {
		b := New(pos)
		if pos.Ply() < 14 || pos.Over() || b.WinningMove() != search.NoMove {
			return
		}
		seen++
		if seen%8 != 0 && !b.now().mayDraw(reach) {
			return
		}
		me := pos.Turn()
		moves := pos.Moves()
		proof := prover.Prove(pos, pos.Legal(), within(20_000))
		if !proof.Score.Proved() || proof.Score.Plies() > reach {
			require.False(t, winsWithin(b, me, reach), "missed win after %v", moves)
			require.False(t, winsWithin(b, me.Other(), reach-1), "missed loss after %v", moves)
			return
		}
		winner := me
		plies := proof.Score.Plies()
		if proof.Score.Lost() {
			winner = me.Other()
			losses++
		} else {
			wins++
		}
		if b.now().mayDraw(reach) {
			nearDraw++
		}
		require.True(t, winsWithin(b, winner, plies), "false proof after %v", moves)
		b.Make(b.Encode(proof.Line[0]))
		require.True(t, winsWithin(b, winner, plies-1), "wrong move after %v", moves)
		require.False(t, plies > 2 && winsWithin(b, winner, plies-3), "wrong length after %v", moves)
	})
	require.Greater(t, min(wins, losses), 10)
	require.Positive(t, nearDraw)
}

// A proof too long for plain search must still win in time when it is played out, against the longest defence or any other.
func TestLongProofsPlayOut(t *testing.T) {
	tools.Slow(t, "it takes long")
	prover := NewProver(4 << 20)
	long := 0
	wander(t, 30, func(pos *logic.Position) {
		if pos.Ply() != 15 || pos.Over() {
			return
		}
		proof := prover.Prove(pos, pos.Legal(), within(20_000))
		if !proof.Score.Won() || proof.Score.Plies() < 7 {
			return
		}
		long++
		after := play(t, pos, proof.Line[0])
		for _, defence := range after.Legal() {
			p := play(t, after, defence)
			for !p.Over() {
				if b := New(p); b.WinningMove() != search.NoMove {
					p = play(t, p, b.Decode(b.WinningMove()))
					break
				}
				next := prover.Prove(p, p.Legal(), within(1_000_000))
				require.True(t, next.Score.Proved(), "after %v", p.Moves())
				p = play(t, p, next.Line[0])
			}
			require.True(t, wonBy(p.Outcome(), pos.Turn()), "after %v", p.Moves())
			require.LessOrEqual(t, p.Ply()-pos.Ply(), proof.Score.Plies(), "after %v", p.Moves())
		}
	})
	require.Greater(t, long, 2)
}

func TestNoAllocationPerNode(t *testing.T) {
	tools.Slow(t, "it takes long")
	pos, err := logic.New(logic.Gotoku.Rules())
	require.NoError(t, err)
	b := New(pos)
	s := search.New(1 << 20)
	prover := NewProver(1 << 20)
	moves := pos.Legal()
	require.Less(t, testing.AllocsPerRun(1, func() {
		s.Search(t.Context(), b, search.Options{Limits: search.Limits{Nodes: 20_000}})
		prover.Prove(pos, moves, within(20_000))
	}), 40.0)
}
