package search_test

import (
	"context"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

const (
	even      = "c3 d4 m13 l12"
	openThree = "h8 a1 i8 a15 j8 o1" // black to move
)

func board(t *testing.T, text string) *stones.Board {
	t.Helper()
	r, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return stones.New(r.Position)
}

func moves(t *testing.T, text string) (list []logic.Move) {
	t.Helper()
	for word := range strings.FieldsSeq(text) {
		m, err := logic.ParseMove(word)
		require.NoError(t, err)
		list = append(list, m)
	}
	return list
}

func run(t *testing.T, text string, o search.Options) search.Result {
	t.Helper()
	if o.Limits == (search.Limits{}) {
		o.Nodes = 20_000
	}
	b := board(t, text)
	hash := b.Hash()
	r := search.New(1<<20).Search(t.Context(), b, o)
	require.Equal(t, hash, b.Hash())
	return r
}

func TestTakesTheShortestWin(t *testing.T) {
	r := run(t, openThree, search.Options{})
	require.Equal(t, search.Win-3, r.Score)
	require.Equal(t, 2, r.Score.Moves())
	require.Len(t, r.Line, 3)
	require.Contains(t, moves(t, "g8 k8"), r.Move)
}

func TestAProvedWinOutlastsBriefSearches(t *testing.T) {
	b, s := board(t, "h8 a1 i9 a15 k8 o1"), search.New(4<<20)
	r := s.Search(t.Context(), b, search.Options{Limits: search.Limits{Nodes: 100_000}})
	require.True(t, r.Score.Won())
	require.GreaterOrEqual(t, r.Score.Moves(), 5)
	for r.Score.Moves() > 1 {
		b.Make(b.Encode(r.Line[0]))
		b.Make(b.Encode(r.Line[1]))
		before := r.Score
		r = s.Search(t.Context(), b, search.Options{Limits: search.Limits{Depth: 1}})
		require.Greater(t, r.Score, before)
	}
}

func TestResistsLongest(t *testing.T) {
	// Black has two open threes, and white has one row with which to make a four first.
	r := run(t, "h8 a1 i8 a2 j8 a3 h12 o15 i12 o1 j12", search.Options{})
	require.Equal(t, 6-search.Win, r.Score)
	require.Equal(t, 3, r.Score.Moves())
	require.Contains(t, moves(t, "a4 a5"), r.Move)
}

func TestASupplyCanEndAnAttack(t *testing.T) {
	const game = "\n\nh8 a1 i8 a15 o15 o1 j8 o3"
	require.Zero(t, run(t, "game: gomoku\nstones: 5"+game, search.Options{}).Score)
	require.True(t, run(t, "game: gomoku\nstones: 6"+game, search.Options{}).Score.Won())
}

func TestWhiteMovesTwiceWhenSlidingBegins(t *testing.T) {
	// White's last stone makes a four with one gap, and the first slide fills it.
	r := run(t, "game: gomoku\nstones: 5\nslide: yes\n\na1 h8 a15 i8 o1 j8 o15 k9 g8", search.Options{})
	require.True(t, r.Score.Won())
	require.Equal(t, 2, r.Score.Moves())
	require.Contains(t, [][]logic.Move{moves(t, "l8 k9-k8"), moves(t, "k8 k9-l8")}, r.Line)
}

func TestRootMovesCanBeRestricted(t *testing.T) {
	r := run(t, openThree+" k8 g8", search.Options{})
	require.Equal(t, moves(t, "l8"), r.Line)
	require.Less(t, run(t, openThree+" k8 g8", search.Options{Exclude: r.Line}).Score, r.Score)

	r = run(t, "h8 a1 i8 a15 j8", search.Options{Only: moves(t, "o1")})
	require.Equal(t, "o1", r.Move.String())
	require.Equal(t, 4-search.Win, r.Score)

	require.True(t, run(t, "h8 a1 i8 a15 j8", search.Options{Exclude: moves(t, "g8 k8")}).Score.Lost())
	require.Empty(t, run(t, even, search.Options{Only: moves(t, "a1"), Exclude: moves(t, "a1")}).Line)
}

func TestLimits(t *testing.T) {
	var depths []int
	r := run(t, even, search.Options{Limits: search.Limits{Depth: 4}, Progress: func(r search.Result) { depths = append(depths, r.Depth) }})
	require.Equal(t, []int{1, 2, 3, 4}, depths)
	require.Equal(t, 4, r.Depth)

	r = run(t, even, search.Options{})
	require.InDelta(t, 20_000, r.Nodes, 200)
	require.Equal(t, r, run(t, even, search.Options{}))

	require.NotEmpty(t, run(t, even, search.Options{Limits: search.Limits{Time: 1}}).Line)
	require.Less(t, run(t, "h8 g8 i8 a1 j8 a15 k8", search.Options{Hurry: true}).Nodes, int64(5000))
}

func TestPaceSpendsMostOnAnOpenChoice(t *testing.T) {
	spent := func(text string) int64 {
		return run(t, text, search.Options{Limits: search.Limits{Nodes: 200_000}, Pace: 0.1}).Nodes
	}
	open, decided := spent(even), spent("h8 a1 i9 a15 j8 o1")
	require.InDelta(t, 40_000, open, 35_000)
	require.Less(t, decided, open/2)
}

func TestNoTuningMakesAProofWrong(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range gametest.Cases(200) {
		tuning := search.Tuned
		for _, value := range tuning.Values {
			*value = [...]int{0, *value, 3 * *value, 10_000}[rng.IntN(4)]
		}
		o := search.Options{Limits: search.Limits{Nodes: 2000}, Tuning: &tuning}
		require.False(t, run(t, even, o).Score.Proved(), tuning)
		require.False(t, run(t, "h8 a1 i8 a2 j8", o).Score.Won(), tuning)
		require.True(t, run(t, openThree, o).Score.Won(), tuning)
	}
}

func TestPollCanCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := search.New(0).Search(ctx, board(t, even), search.Options{Poll: cancel, Limits: search.Limits{Threads: 2}})
	require.Error(t, ctx.Err())
	require.NotEmpty(t, r.Line)
}

func TestThreadsAgreeOnProofs(t *testing.T) {
	limits := search.Limits{Nodes: 20_000, Threads: 4}
	require.False(t, run(t, even, search.Options{Limits: limits}).Score.Proved())
	require.Equal(t, search.Win-3, run(t, openThree, search.Options{Limits: limits}).Score)
}

func TestAFinishedGameHasNoMove(t *testing.T) {
	require.Equal(t, search.Result{Score: -search.Win}, run(t, openThree+" k8 g8 l8", search.Options{}))
}
