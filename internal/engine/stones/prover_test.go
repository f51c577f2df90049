package stones

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// referee plays proofs out on logic. The prover only names the winner's moves, and its board has no say in what they come to.
type referee struct {
	t      *testing.T
	prover *Prover
	winner logic.Colour
	random *rand.Rand
}

// playOut fails unless the winner wins within the moves left. At each of the loser's turns it tries every legal move,
// and plays on after the one that lasts longest, and after one of the others as long as it has detours left.
func (r referee) playOut(p *logic.Position, b *Board, left, detours int) {
	if p.Over() {
		require.True(r.t, p.Outcome().Won() && p.Outcome().Winner == r.winner, "%v %v", p.Rules(), p.Moves())
		return
	}
	next := func(m logic.Move, left, detours int) {
		after, err := p.Play(m)
		require.NoError(r.t, err)
		b.Make(Encode(m))
		r.playOut(after, b, left, detours)
		b.Unmake()
	}
	if p.Turn() == r.winner {
		next(Decode(r.mustWin(p, b, left).Move), left-1, detours)
		return
	}
	moves := p.Legal()
	longest, most := moves[0], -1
	for _, m := range moves {
		b.Make(Encode(m))
		if v := r.mustWin(p, b, left); v.Moves > most {
			longest, most = m, v.Moves
		}
		b.Unmake()
	}
	next(longest, left, detours)
	if detours > 0 {
		next(moves[r.random.IntN(len(moves))], left, detours-1)
	}
}

func (r referee) mustWin(p *logic.Position, b *Board, left int) Verdict {
	v := r.prover.Prove(b, Question{Attacker: r.winner, Within: left, Nodes: 200_000})
	if !v.Won || v.Moves > left {
		require.Fail(r.t, "a proof does not hold", "%v %v, with %d left and last %v", p.Rules(), p.Moves(), left, b.last)
	}
	return v
}

func TestProvedWinsHoldAgainstEveryDefence(t *testing.T) {
	r := referee{t: t, prover: NewProver(4 << 20), random: rand.New(rand.NewPCG(5, 6))}
	long := map[logic.Game]int{}
	sliding, seen := 0, 0
	playRandomly(t, int(*proverGames), func(p *logic.Position, b *Board) {
		seen++
		r.winner = logic.Colour(seen / 3 % 2) // the side to move, or the other
		if b.rules.Size > 13 {
			return
		}
		v := r.prover.Prove(b, Question{Attacker: r.winner, Nodes: 150})
		if !v.Won {
			return
		}
		if v.Moves <= 2 {
			require.True(t, winsWithin(b, r.winner, 2*v.Moves+1), "%v %v", p.Rules(), p.Moves())
		}
		if v.Moves >= 3 || b.sliding() && v.Moves == 2 {
			r.playOut(p, b, v.Moves, 1)
			long[b.rules.Game]++
			if b.sliding() {
				sliding++
			}
		}
	})
	require.Positive(t, sliding)
	require.Len(t, long, 5, "in every game of stones")
}

var proverGames = flag.Uint64("prover-games", 3, "how many games of each kind the prover is tested on")

// playWeakly calls visit on the positions of some games between short searches, until it reports true. They have real attacks.
func playWeakly(tb testing.TB, games uint64, visit func(p *logic.Position, b *Board) (done bool)) {
	tb.Helper()
	s := search.New(1 << 16)
	for _, tags := range []string{
		"game: freestyle", "game: standard", "game: renju", "game: renju\nfirst: white", "game: gobang", "game: gomoku\nstones: 14",
		"game: gomoku\nstones: 10\nslide: yes", "game: gobang\nstones: 12\nslide: yes",
	} {
		for seed := range games {
			random := rand.New(rand.NewPCG(seed, uint64(len(tags))))
			p := position(tb, tags+"\nsize: 13\n\n")
			s.Clear()
			for b := New(p); !p.Over() && p.Ply() < 70; {
				m := logic.Move{Kind: logic.Place, To: logic.Point{Col: 4 + random.IntN(5), Row: 4 + random.IntN(5)}}
				if p.Ply() >= 6 {
					if visit(p, b) {
						break
					}
					m = s.Search(tb.Context(), b, search.Options{Limits: search.Limits{Nodes: 1}}).Move
				}
				if next, err := p.Play(m); err == nil {
					p = next
					b.Make(Encode(m))
				}
			}
		}
	}
}

func TestLongWinsHoldAgainstEveryDefence(t *testing.T) {
	tools.Slow(t, "it takes long")
	r := referee{t: t, prover: NewProver(4 << 20), random: rand.New(rand.NewPCG(7, 8))}
	long := 0
	playWeakly(t, *proverGames, func(p *logic.Position, b *Board) bool {
		r.winner = b.turn
		q := Question{Attacker: b.turn, Nodes: 1500}
		v := r.prover.Prove(b, q)
		if !v.Won {
			return false
		}
		end, err := logic.Replay(p.Rules(), append(p.Moves(), r.prover.Line(b, q, v)...))
		require.NoError(t, err)
		require.True(t, end.Outcome().Won() && end.Outcome().Winner == r.winner, "the line goes on to the end")
		r.playOut(p, b, v.Moves, 1)
		if v.Moves >= 5 {
			long++
		}
		return true
	})
	require.GreaterOrEqual(t, long, 3*int(*proverGames))
}

// BenchmarkBlindSpots compares the prover with the plain search, in each game up to the first position that both prove won.
// It counts the wins that one finds and the other does not with ten times the nodes, and logs the positions.
func BenchmarkBlindSpots(b *testing.B) {
	const few, many = 2000, 20_000
	prover, searcher := NewProver(4<<20), search.New(4<<20)
	var both, proverOnly, searchOnly float64
	for b.Loop() {
		playWeakly(b, *proverGames, func(p *logic.Position, board *Board) bool {
			plain := func(nodes int64) search.Score {
				return searcher.Search(b.Context(), board, search.Options{Limits: search.Limits{Nodes: nodes}}).Score
			}
			prove := func(nodes int64) Verdict { return prover.Prove(board, Question{Attacker: board.turn, Nodes: nodes}) }
			switch score, v := plain(few), prove(few); {
			case v.Won && !score.Won() && !plain(many).Won():
				proverOnly++
				b.Logf("the search misses a win in %d: %v %v", v.Moves, p.Rules(), p.Moves())
			case score.Won() && !v.Won && !prove(many).Won:
				searchOnly++
				b.Logf("the prover misses a win in %d: %v %v", score.Moves(), p.Rules(), p.Moves())
			case v.Won || score.Won():
				both++
				return true
			}
			return false
		})
	}
	b.ReportMetric(both, "both")
	b.ReportMetric(proverOnly, "prover-only")
	b.ReportMetric(searchOnly, "search-only")
}

// runWins is the plain truth about runs of fours: it tries every legal move of both sides.
func runWins(b *Board, attacker logic.Colour, left int) bool {
	if b.outcome.Reason != logic.Unfinished {
		return b.outcome.Won() && b.outcome.Winner == attacker
	}
	attacking := b.turn == attacker
	if b.WinningMove() != search.NoMove {
		return attacking
	}
	if attacking && left < 2 || !attacking && !b.Threatened() {
		return false
	}
	if attacking {
		left--
	}
	for _, m := range b.Legal(nil) {
		b.Make(m)
		wins := runWins(b, attacker, left)
		if attacking && b.turn == attacker && b.WinningMove() == search.NoMove {
			wins = false // with two moves in a row, the first was no four
		}
		b.Unmake()
		if wins == attacking {
			return wins
		}
	}
	return !attacking
}

func TestNoRunOfFoursIsOverlooked(t *testing.T) {
	const within = 4
	prover := NewProver(1 << 20)
	runs := 0
	playRandomly(t, int(gametest.Cases(*proverGames)), func(p *logic.Position, b *Board) {
		if b.rules.Size > 13 || b.WinningMove() != search.NoMove {
			return
		}
		v := prover.Prove(b, Question{Attacker: b.turn, FoursOnly: true, Within: within, Nodes: 1 << 30})
		require.NotEqual(t, v.Won, v.Exhausted)
		if v.Won != runWins(b, b.turn, within) {
			require.Fail(t, "the prover differs from trying every move", "%v %v: %v", p.Rules(), p.Moves(), v)
		}
		if v.Won {
			runs++
		}
	})
	require.Greater(t, runs, int(gametest.Cases(100)))
}

func TestTheProverKeepsToItsQuestion(t *testing.T) {
	b := New(position(t, "h8 a1 i8 a3 j8 a5"))
	prover := NewProver(1) // the smallest tables
	q := Question{Attacker: logic.Black, Nodes: 1000}
	first := prover.Prove(b, q)
	require.Equal(t, 2, first.Moves)

	q.Barred = []search.Move{first.Move}
	second := prover.Prove(b, q)
	require.True(t, second.Won)
	require.NotEqual(t, first.Move, second.Move)

	q.Within = 1
	require.True(t, prover.Prove(b, q).Exhausted)

	afterPass := New(position(t, "h8 a1 i8 a3 j8 a5 k8 a7 pass"))
	require.False(t, prover.Prove(afterPass, Question{Attacker: logic.Black, Nodes: 1000}).Won, "a second pass draws")
}
