package stones

import (
	"context"
	"encoding/json"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

// winsWithin is the plain truth, by trying every move: whether c can force five within some plies.
func winsWithin(b *Board, c logic.Colour, plies int) bool {
	if b.outcome.Reason != logic.Unfinished {
		return b.outcome.Won() && b.outcome.Winner == c
	}
	if plies == 0 {
		return false
	}
	attacking := b.turn == c
	if b.WinningMove() != search.NoMove {
		return attacking
	}
	if plies == 1 || plies == 2 && attacking && b.alternating() > 1 {
		return false
	}
	moves := b.Legal(nil)
	slices.SortFunc(moves, func(x, y search.Move) int { return promise(b, y) - promise(b, x) })
	for _, m := range moves {
		b.Make(m)
		wins := winsWithin(b, c, plies-1)
		b.Unmake()
		if wins == attacking {
			return wins
		}
	}
	return !attacking
}

// promise only orders winsWithin's moves, to keep it quick.
func promise(b *Board, m search.Move) int {
	if m == passMove {
		return -1
	}
	_, to := ends(m)
	cl := b.allClasses(to)
	return 4*bits.OnesCount32(uint32(cl.atLeast(closedFour))) +
		2*bits.OnesCount32(uint32(cl.atLeast(openThree))) +
		bits.OnesCount32(uint32(cl.atLeast(openTwo)))
}

func TestShortcutsAreSound(t *testing.T) {
	forced, omitted := 0, 0
	playRandomly(t, int(gametest.Cases(12)), func(p *logic.Position, b *Board) {
		if b.WinningMove() != search.NoMove || b.rules.Size > 13 {
			return
		}
		mover := b.turn
		if m, plies := b.ForcedWin(); m != search.NoMove && plies <= 7 {
			forced++
			b.Make(m)
			require.True(t, winsWithin(b, mover, plies-1), "%v %v", p.Rules(), p.Moves())
			b.Unmake()
		}
		list, complete := b.Candidates(nil)
		require.NotEmpty(t, list)
		legal := b.Legal(nil)
		for _, c := range list {
			i := slices.Index(legal, c.Move)
			require.GreaterOrEqual(t, i, 0, "an illegal or repeated candidate")
			if m := b.Decode(c.Move); m.OnBoard() && mover == logic.Black {
				require.Equal(t, logic.NoFoul, p.Foul(m.To), "a forbidden candidate")
			}
			legal = slices.Delete(legal, i, i+1)
		}
		for _, m := range legal {
			if complete {
				omitted++
				b.Make(m)
				if !winsWithin(b, mover.Other(), 3) {
					require.Fail(t, "an omitted move does not lose", "%v %v then %v", p.Rules(), p.Moves(), b.Decode(m))
				}
				b.Unmake()
			}
		}
	})
	require.Greater(t, forced, int(gametest.Cases(100)))
	require.Greater(t, omitted, int(gametest.Cases(1000)))
}

func TestNoAnswerToAFourSeemsUnlikely(t *testing.T) {
	choices := 0
	playRandomly(t, int(gametest.Cases(12)), func(p *logic.Position, b *Board) {
		if !b.Threatened() || b.passed {
			return
		}
		list, _ := b.Candidates(nil)
		for _, c := range list[1:] {
			choices++
			require.Equal(t, list[0].Order, c.Order, "%v %v", p.Rules(), p.Moves())
		}
	})
	require.Greater(t, choices, int(gametest.Cases(100)))
}

func TestProofsAreTrue(t *testing.T) {
	tools.Slow(t, "it takes long")
	s := search.New(1 << 20)
	proofs := 0
	playRandomly(t, 6, func(p *logic.Position, b *Board) {
		if b.WinningMove() != search.NoMove || b.rules.Size > 13 {
			return
		}
		r := s.Search(t.Context(), b, search.Options{Limits: search.Limits{Nodes: 700}})
		_, err := logic.Replay(p.Rules(), append(p.Moves(), r.Line...))
		require.NoError(t, err)
		if !r.Score.Proved() || r.Score.Plies() > 6 {
			return
		}
		proofs++
		if r.Score.Lost() {
			require.True(t, winsWithin(b, b.turn.Other(), r.Score.Plies()), "%v %v", p.Rules(), p.Moves())
			return
		}
		b.Make(b.Encode(r.Move))
		require.True(t, winsWithin(b, p.Turn(), r.Score.Plies()-1), "%v %v", p.Rules(), p.Moves())
		b.Unmake()
	})
	require.Greater(t, proofs, 100)
}

// Longer proofs cannot be checked by trying every line, but the winner must make good on them against any defence.
func TestLongProofsHoldInPlay(t *testing.T) {
	tools.Slow(t, "it takes long")
	rng := rand.New(rand.NewPCG(3, 4))
	proofs := 0
	think := func(s *search.Searcher, b *Board, nodes int64) search.Result {
		return s.Search(t.Context(), b, search.Options{Limits: search.Limits{Nodes: nodes}})
	}
	attacker, defender := search.New(4<<20), search.New(1<<20)
	for _, c := range benchmarks {
		for range 4 {
			b := New(position(t, c.record))
			r := search.Result{}
			for !r.Score.Won() && b.outcome.Reason == logic.Unfinished && len(b.past) < 40 {
				r = think(attacker, b, 1500)
				if !r.Score.Won() {
					b.Make(b.Encode(think(defender, b, 1+rng.Int64N(200)).Move))
				}
			}
			if !r.Score.Won() {
				continue
			}
			proofs++
			winner := b.turn
			movesLeft := r.Score.Moves()
			for b.outcome.Reason == logic.Unfinished {
				if b.turn != winner {
					b.Make(b.Encode(think(defender, b, 3000).Move))
					continue
				}
				b.Make(b.Encode(think(attacker, b, 3000).Move))
				movesLeft--
			}
			require.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: winner}, b.outcome, c.name)
			require.GreaterOrEqual(t, movesLeft, 0, c.name)
		}
	}
	require.GreaterOrEqual(t, proofs, 10)
}

func position(t testing.TB, text string) *logic.Position {
	t.Helper()
	game, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return game.Position
}

func TestTactics(t *testing.T) {
	file, err := os.ReadFile("../../../logic/testdata/tactics.jsonl")
	require.NoError(t, err)
	solved := 0
	for line := range strings.Lines(string(file)) {
		var tactic struct {
			Moves  int
			Record string
		}
		require.NoError(t, json.Unmarshal([]byte(line), &tactic))
		p := position(t, tactic.Record)
		if p.Rules().Game == logic.Gotoku {
			continue
		}
		b := New(p)
		r := search.New(1<<20).Search(t.Context(), b, search.Options{Limits: search.Limits{Nodes: 20_000}})
		require.True(t, r.Score.Won(), tactic.Record)
		require.LessOrEqual(t, r.Score.Moves(), tactic.Moves, tactic.Record)
		b.Make(b.Encode(r.Move))
		require.True(t, winsWithin(b, p.Turn(), 2*tactic.Moves-2), tactic.Record)
		solved++
	}
	require.Equal(t, 10, solved)
}

var benchmarks = []struct{ name, record string }{
	{"freestyle", "h8 i9 j10 h10 j8 i8"},
	{"standard", "game: standard\n\nh8 i9 j10 h10 j8 i8"},
	{"renju", "game: renju\n\nh8 i9 j10 h10 j8 i8"},
	{"gomoku", "game: gomoku\n\nh8 i9 j10 h10 j8 i8"},
	{"gobang", "game: gobang\n\nh8 i9 j10 h10 j8 i8"},
	{"sliding", "game: gomoku\nstones: 10\nslide: yes\n\nh8 i9 j8 i8 i7 g9 h9 h10 k9 h6 i11 j10 g7 f6 l10 m11 k11 f8 e7 k7"},
}

// BenchmarkSearch gives the time to depth 10 from an empty table, and the nodes a second.
func BenchmarkSearch(b *testing.B) {
	for _, c := range benchmarks {
		b.Run(c.name, func(b *testing.B) {
			board := New(position(b, c.record))
			s := search.New(16 << 20)
			nodes := int64(0)
			for b.Loop() {
				b.StopTimer()
				s.Clear()
				b.StartTimer()
				nodes += s.Search(context.Background(), board, search.Options{Limits: search.Limits{Depth: 10}}).Nodes
			}
			b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
		})
	}
}

func TestNoAllocationPerNode(t *testing.T) {
	tools.Slow(t, "it takes long")
	for _, c := range benchmarks {
		b, s := New(position(t, c.record)), search.New(1<<20)
		allocations := testing.AllocsPerRun(1, func() {
			s.Search(t.Context(), b, search.Options{Limits: search.Limits{Nodes: 20_000}})
		})
		require.Less(t, allocations, 30.0, c.name)
	}
}
