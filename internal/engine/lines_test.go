package engine

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/prove/provetest"
	"fiverow/logic"
)

// requireLines checks that lines are about different moves, best first, and that their short proofs are true.
func requireLines(t *testing.T, pos *logic.Position, lines []Result) {
	t.Helper()
	for i, r := range lines {
		require.Equal(t, i, slices.IndexFunc(lines, func(o Result) bool { return o.Move == r.Move }))
		require.LessOrEqual(t, r.Score, lines[max(i-1, 0)].Score)
		require.Positive(t, r.Depth)
		next, err := pos.Play(r.Move)
		require.NoError(t, err)
		require.NotEqual(t, logic.ByFoul, next.Outcome().Reason)
		if r.Score.Won() && r.Score.Moves() <= 2 {
			require.True(t, provetest.Wins(next, pos.Turn(), r.Score.Moves()-1), "%v: %v", pos.Rules(), r)
		}
		if r.Score.Lost() && r.Score.Moves() <= 1 {
			require.True(t, provetest.Wins(next, pos.Turn().Other(), 1), "%v: %v", pos.Rules(), r)
		}
	}
}

func TestLinesInEveryGame(t *testing.T) {
	e := &Engine{Memory: 1 << 20}
	for _, game := range logic.Games() {
		for seed := range uint64(8) {
			pos := provetest.Crowded(game, seed)
			lines, err := e.Lines(pos, 4, Options{Nodes: 1 + 2000*int(seed%2)})
			require.NoError(t, err)
			require.Len(t, lines, 4)
			requireLines(t, pos, lines)

			updates := 0
			require.NoError(t, e.Deepen(pos, 3, Options{Stop: func() bool { return updates == 8 }}, func(now []Result) {
				updates++
				require.Len(t, now, min(updates, 3))
				requireLines(t, pos, now)
			}))
			require.GreaterOrEqual(t, updates, 3)
		}
	}
}

func TestDeepenEndsWhenItHasSeenAll(t *testing.T) {
	var lines []Result
	pos := position(t, "game: gomoku\nsize: 9\nstones: 5\n\na1 c1 e1 g1 a9 c9 e9 g9")
	require.NoError(t, new(Engine).Deepen(pos, 2, Options{}, func(now []Result) { lines = now }))
	require.Equal(t, 0.5, lines[0].Score.Chance())
}

func TestLinesHaveAMoveWhenStopped(t *testing.T) {
	lines, err := new(Engine).Lines(position(t, "h8 i9"), 3, Options{Stop: func() bool { return true }})
	require.NoError(t, err)
	require.Len(t, lines, 1)
}

func TestBalanceFindsTheMostEvenMoves(t *testing.T) {
	pos := position(t, "game: renju\n\nh8 h9 i9 g7")
	var shown []Result
	require.NoError(t, new(Engine).Balance(pos, 2, Options{Nodes: 200_000}, func(lines []Result) { shown = lines }))
	require.Len(t, shown, 2)
	best, err := new(Engine).Analyse(pos, Options{Nodes: 30_000})
	require.NoError(t, err)
	require.Greater(t, best.Score, Score(100))
	after, err := new(Engine).Analyse(play(t, pos, shown[0].Move), Options{Nodes: 30_000})
	require.NoError(t, err)
	require.InDelta(t, 0, int(after.Score), float64(best.Score)/2, shown[0].Move)
}

func TestAnalysisKeepsOffExcludedMoves(t *testing.T) {
	for _, text := range []string{"h8 h9 i8 g8 j8 a1 k8", "game: gotoku\n\nb2 c3", "game: renju\n\nh8"} {
		pos := position(t, text)
		legal := pos.Legal()
		allowed := legal[len(legal)-2:]
		e := new(Engine)
		for _, search := range []func(*logic.Position, int, Options, func([]Result)) error{e.Deepen, e.Balance} {
			answers := 0
			o := Options{Exclude: legal[:len(legal)-2], Stop: func() bool { return answers >= 3 }}
			require.NoError(t, search(pos, 3, o, func(lines []Result) {
				answers++
				for _, l := range lines {
					require.True(t, l.Move.Kind == logic.Pass || slices.Contains(allowed, l.Move), "%v in %s", l.Move, text)
				}
			}))
			require.Positive(t, answers, text)
		}
	}
}
