package gotoku

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/gotoku/guide"
	"fiverow/internal/engine/search"
	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// winsByTheRules reports whether c wins within some plies on the plain rules. The fast board only suggests c's moves.
func winsByTheRules(t *testing.T, pos *logic.Position, c logic.Colour, plies int, suggest func(*state, int) search.Move) bool {
	if pos.Over() || plies <= 0 {
		return wonBy(pos.Outcome(), c)
	}
	if pos.Turn() == c {
		s := stateOf(pos)
		m := s.winningMove()
		if m == search.NoMove {
			m = suggest(&s, plies)
		}
		return m != search.NoMove && winsByTheRules(t, play(t, pos, decode(m)), c, plies-1, suggest)
	}
	for _, m := range pos.Legal() {
		if !winsByTheRules(t, play(t, pos, m), c, plies-1, suggest) {
			return false
		}
	}
	return true
}

func TestQuickWinsHoldOnThePlainRules(t *testing.T) {
	found := map[int]int{}
	random := rand.New(rand.NewPCG(1, 1))
	quick := func(s *state, _ int) search.Move {
		m, _ := s.quickWin(dotTo(hole(random.IntN(holeCount))) - search.Move(dotMove*random.IntN(2)))
		return m
	}
	wander(t, int(gametest.Cases(400)), func(pos *logic.Position) {
		b := New(pos)
		if pos.Over() || b.WinningMove() != search.NoMove || b.now().mayDraw(5) {
			return
		}
		if _, plies := b.now().quickWin(search.NoMove); plies > 0 {
			found[plies]++
			require.True(t, winsByTheRules(t, pos, pos.Turn(), plies, quick), "after %v", pos.Moves())
		}
	})
	require.Greater(t, min(found[3], found[5]), int(gametest.Cases(50)))
}

// The whole of a long proof is played out, with every reply. It goes through the tables, and so through their symmetry.
func TestWholeProofsHoldOnThePlainRules(t *testing.T) {
	tools.Slow(t, "it takes long")
	p := NewProver(4 << 20)
	long := 0
	wander(t, 150, func(pos *logic.Position) {
		b := New(pos)
		if pos.Ply() < 7 || pos.Ply() > 16 || pos.Over() || b.WinningMove() != search.NoMove || pos.Quiet() > 2 || long == 60 {
			return
		}
		p.begin(b, within(100))
		p.attacker = pos.Turn()
		r := p.win(&b.now().state, 21)
		if r.plies < 7 || r.work > 100 {
			return
		}
		long++
		require.True(t, winsByTheRules(t, pos, pos.Turn(), int(r.plies), func(s *state, plies int) search.Move {
			return p.known(s, plies).move
		}), "after %v", pos.Moves())
	})
	require.Equal(t, 60, long)
}

func TestImagesAreTheMirroredGames(t *testing.T) {
	g := guesser{nets: guide.Trained()}
	wander(t, 10, func(pos *logic.Position) {
		s := stateOf(pos)
		want, _ := s.canonical()
		var own, mirrorSupply weighedMoves
		g.guess(&own, &s, logic.Black, s.legal())
		for y := range symmetries {
			var moves []logic.Move
			for _, m := range pos.Moves() {
				moves = append(moves, decode(y.apply(encode(m))))
				require.Equal(t, encode(m), y.undo(y.apply(encode(m))))
			}
			game, err := logic.Replay(pos.Rules(), moves)
			require.NoError(t, err)
			require.Equal(t, pos.Outcome(), game.Outcome())
			image := stateOf(game)
			require.Equal(t, image, s.image(y))
			got, by := image.canonical()
			least := image.image(by)
			require.Equal(t, want, got)
			require.Equal(t, want, least.key())
			g.guess(&mirrorSupply, &image, logic.Black, image.legal())
			require.Equal(t, slices.Sorted(slices.Values(own.work[:own.n])), slices.Sorted(slices.Values(mirrorSupply.work[:mirrorSupply.n])))
		}
	})
}
