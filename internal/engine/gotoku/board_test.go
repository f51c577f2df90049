package gotoku

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
)

// wander plays seeded games that mostly avoid a five, and often move a dot back, so that they reach every kind of end.
func wander(t *testing.T, games int, visit func(*logic.Position)) {
	t.Helper()
	for seed := range uint64(games) {
		random := rand.New(rand.NewPCG(seed, 1))
		pos, err := logic.New(logic.Gotoku.Rules())
		require.NoError(t, err)
		for visit(pos); !pos.Over(); visit(pos) {
			moves := pos.Legal()
			random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
			if i := slices.IndexFunc(moves, func(m logic.Move) bool { return m.Kind == logic.Place }); i >= 0 && random.IntN(3) > 0 {
				moves[0] = moves[i]
			}
			if pos.Ply() > 14 && seed%3 == 0 && random.IntN(4) > 0 {
				if from, ok := pos.Prev().Origin(); ok {
					moves[0] = logic.Move{Kind: logic.Dot, To: from}
				}
			}
			for i, m := range moves {
				if next, err := pos.Play(m); err == nil && (!next.Outcome().Won() || seed%4 == 1 || i == len(moves)-1) {
					pos = next
					break
				}
			}
		}
	}
}

func play(t *testing.T, pos *logic.Position, m logic.Move) *logic.Position {
	next, err := pos.Play(m)
	if err != nil {
		require.NoError(t, err, "after %v", pos.Moves())
	}
	return next
}

func wonBy(o logic.Outcome, c logic.Colour) bool { return o.Won() && o.Winner == c }

func TestBoardFollowsTheRules(t *testing.T) {
	ends := map[logic.Reason]int{}
	var played *Board
	wander(t, 150, func(pos *logic.Position) {
		b := New(pos)
		if last, ok := pos.Last(); ok {
			played.Make(b.Encode(last))
		} else {
			played = New(pos)
		}
		require.Equal(t, b.now(), played.now(), "after %v", pos.Moves())
		ends[pos.Outcome().Reason]++
		if pos.Over() {
			return
		}
		var moves []logic.Move
		var wins []search.Move
		for _, m := range b.Legal(nil) {
			moves = append(moves, b.Decode(m))
			want := play(t, pos, b.Decode(m)).Outcome()
			b.Make(m)
			if b.Outcome() != want {
				require.Equal(t, want, b.Outcome(), "%v after %v", b.Decode(m), pos.Moves())
			}
			b.Unmake()
			if wonBy(want, pos.Turn()) {
				wins = append(wins, m)
			}
		}
		require.Len(t, moves, len(pos.Legal()))
		require.Equal(t, played.Hash(), b.Hash())
		if wins == nil {
			require.Equal(t, search.NoMove, b.WinningMove())
		} else {
			require.Contains(t, wins, b.WinningMove())
		}
	})
	for _, reason := range []logic.Reason{logic.ByFive, logic.ByRepetition, logic.ByLimit} {
		require.Positive(t, ends[reason], reason)
	}
}

// winsWithin is the plain search: whether c, against every defence, wins within some plies.
func winsWithin(b *Board, c logic.Colour, plies int) bool {
	if b.Outcome().Reason != logic.Unfinished || plies <= 0 {
		return wonBy(b.Outcome(), c)
	}
	mine := b.Turn() == c
	if b.WinningMove() != search.NoMove {
		return mine
	}
	if mine && plies == 1 {
		return false
	}
	var room [maxMoves]search.Move
	for _, m := range b.Legal(room[:0]) {
		b.Make(m)
		wins := winsWithin(b, c, plies-1)
		b.Unmake()
		if wins == mine {
			return mine
		}
	}
	return !mine
}

func TestShortcutsAgreeWithPlainSearch(t *testing.T) {
	forced := 0
	wander(t, int(gametest.Cases(400)), func(pos *logic.Position) {
		b := New(pos)
		if pos.Over() || b.WinningMove() != search.NoMove {
			return
		}
		list, _ := b.Candidates(nil)
		require.NotEmpty(t, list)
		safe := b.now().safe()
		for _, m := range b.Legal(nil) {
			b.Make(m)
			loses := winsWithin(b, pos.Turn().Other(), 1)
			b.Unmake()
			listed := slices.ContainsFunc(list, func(c search.Candidate) bool { return c.Move == m })
			if !loses && !listed || !b.now().mayDraw(2) && loses == safe.has(m) {
				require.Failf(t, "a move is misjudged", "%v after %v", b.Decode(m), pos.Moves())
			}
		}
		m, plies := b.ForcedWin()
		if m == search.NoMove {
			require.True(t, b.now().mayDraw(3) || !winsWithin(b, pos.Turn(), 3), "after %v", pos.Moves())
			return
		}
		forced++
		b.Make(m)
		require.True(t, winsWithin(b, pos.Turn(), plies-1), "after %v", pos.Moves())
	})
	require.Greater(t, forced, int(gametest.Cases(50)))
}
