package engine

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// hiddenFour is a win in 4 whose first move the network finds unlikely.
const hiddenFour = "game: renju\n\nd5 e4 f3 f5 e5 g6 f4 h5 h7 i4 j3 g4 h3"

type problem struct {
	name string
	pos  *logic.Position
}

// problems returns the public Renju problems.
func problems(tb testing.TB) (all []problem) {
	tb.Helper()
	for line := range strings.Lines(string(gametest.Shared(tb, "rules/problems.jsonl"))) {
		var p struct{ Record, Source string }
		require.NoError(tb, json.Unmarshal([]byte(line), &p))
		all = append(all, problem{strings.Join(strings.Fields(p.Source)[2:], "_"), position(tb, p.Record)})
	}
	return all
}

// mustFinish plays a win out against the top level. Each of the winner's moves must announce a sooner win than the last.
func mustFinish(t *testing.T, pos *logic.Position, winner func() *Engine, nodes int) {
	t.Helper()
	side, left := pos.Turn(), math.MaxInt
	defender := &Engine{Memory: 1 << 20}
	for !pos.Over() {
		if pos.Turn() != side {
			pos = play(t, pos, mustMove(t, defender, pos, Options{Nodes: 300}).Move)
			continue
		}
		r := mustMove(t, winner(), pos, Options{Nodes: nodes})
		require.True(t, r.Score.Won(), "after %v", pos.Moves())
		require.Less(t, r.Score.Moves(), left, "after %v", pos.Moves())
		left = r.Score.Moves()
		pos = play(t, pos, r.Move)
	}
	require.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: side}, pos.Outcome())
}

// blindNodes is what one thread searches in less than 30 ms.
const blindNodes = 4000

func TestAHiddenWinInFourIsFoundAtOnce(t *testing.T) {
	pos := position(t, hiddenFour)
	r := mustMove(t, new(Engine), pos, Options{Nodes: blindNodes})
	require.Equal(t, "c2", r.Move.String())
	require.Equal(t, 4, r.Score.Moves())
	mustFinish(t, pos, func() *Engine { return &Engine{Memory: 1 << 20} }, blindNodes)
}

// The comparison with the plain search found these: it proves none of them in 20,000 nodes.
func TestMoreHiddenWinsAreFoundAtOnceAndPlayedOut(t *testing.T) {
	for _, text := range []string{
		"game: renju\nsize: 13\n\ni9 e6 g6 h7 i5 h9 h6",
		"game: renju\nsize: 13\nfirst: white\n\ng9 g7 i8 i7 g5 f8 h7 g6 e9 f9 f6 h5",
		"game: freestyle\nsize: 13\n\ne5 h6 i6 i7 g7 e6 g5 f5 f6 d4 h4 i3 g8 g6",
		"game: gobang\nsize: 13\nstones: 12\nslide: yes\n\nh8 g7 g5 i9 i7 f9 h6 j8 g9 j6 h10 k7 h9 h7 f7 h7 g8 i10 e6 d5 i11 l6 m5",
		"game: gobang\nsize: 13\nstones: 12\nslide: yes\n\ne6 i7 h9 g6 e5 e9 e4 e7 g4 f4 d7 c8 e2 e3 h5 f3 g5 g3 h2",
	} {
		e := &Engine{Memory: 1 << 20}
		mustFinish(t, position(t, text), func() *Engine { return e }, 2*blindNodes)
	}
}

func TestThePublicBlindSpotsAreFoundAtOnceAndPlayedOut(t *testing.T) {
	found := 0
	for _, p := range problems(t) {
		if p.name == "test_vcf_long" || p.name == "test_vct_dual_forbiddens" {
			found++
			mustFinish(t, p.pos, func() *Engine { return &Engine{Memory: 1 << 20} }, blindNodes)
		}
	}
	require.Equal(t, 2, found)
}

func TestTheTopLevelFinishesALongProofWithFewNodes(t *testing.T) {
	tools.Slow(t, "it takes long")
	won := 0
	for _, p := range problems(t) {
		if p.name == "bench_vct_black" || p.name == "bench_vct_white" {
			continue // these take the benchmark's time
		}
		e := &Engine{Memory: 12 << 20}
		require.True(t, mustMove(t, e, p.pos, Options{Nodes: 300_000}).Score.Won(), p.name)
		mustFinish(t, p.pos, func() *Engine { return e }, 1000)
		won++
	}
	require.Equal(t, 14, won)
}

func TestAMoveThatAllowsAHiddenWinIsKnownToLose(t *testing.T) {
	lost := position(t, hiddenFour)
	last, _ := lost.Last()
	for _, threads := range []int{1, 2} {
		r, err := new(Engine).Analyse(lost.Prev(), Options{Nodes: 20_000, Threads: threads, Only: []logic.Move{last}})
		require.NoError(t, err)
		require.True(t, r.Score.Lost())
		require.Equal(t, 4, r.Score.Moves())
		require.Equal(t, "c2", r.Line[1].String())
	}
	require.True(t, new(Engine).Refute(lost.Prev(), last, 500, nil).Score.Lost())
}

// BenchmarkProblems has the top level move once in each problem, on one thread with an empty table and 30 s.
// The time is that to a proved win.
func BenchmarkProblems(b *testing.B) {
	for _, p := range append(problems(b), problem{"hidden_four", position(b, hiddenFour)}) {
		b.Run(p.name, func(b *testing.B) {
			NewBoard(p.pos) // builds the game's tables
			var r Result
			for b.Loop() {
				won := false // after a proof of its own, the search would go on for a quicker one
				o := Options{Time: 30 * time.Second, Progress: func(r Result) { won = r.Score.Won() }, Stop: func() bool { return won }}
				r = mustMove(b, new(Engine), p.pos, o)
			}
			require.True(b, r.Score.Won())
			b.ReportMetric(float64(r.Nodes), "nodes")
			b.ReportMetric(float64(r.Score.Moves()), "moves")
		})
	}
}
