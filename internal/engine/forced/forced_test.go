package forced

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/prove"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/engine/stones"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func never() bool { return false }

func lastReport(pos *logic.Position, nodes int64) (last Report) {
	Study(stones.NewProver(1<<20), pos, Limits{Nodes: nodes, Stop: never}, func(r Report) { last = r })
	return last
}

func position(t *testing.T, text string) *logic.Position {
	t.Helper()
	game, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return game.Position
}

func TestAWinSaysWhetherFoursAloneDoIt(t *testing.T) {
	byFours := lastReport(position(t, "h8 g8 i8 a3 j8 a5 k9 k12 k10 a9 k11 o1"), 10_000).Win
	assert.Equal(t, FoursAlone, byFours.Means)
	byThrees := lastReport(position(t, "game: renju\n\nd5 e4 f3 f5 e5 g6 f4 h5 h7 i4 j3 g4 h3"), 10_000).Win
	assert.Equal(t, NeedsThreats, byThrees.Means)
	assert.Equal(t, 4, byThrees.Moves)
}

func TestWhereEveryMoveLosesTheLineIsTheOpponents(t *testing.T) {
	r := lastReport(position(t, "h8 a1 i8 a3 g10 a9 g9 o15 g8"), 10_000)
	assert.Equal(t, logic.Black, r.Win.Winner)
	assert.Equal(t, 2, r.Win.Moves)
	assert.Empty(t, r.Holding)
}

func TestAStoppedStudyReportsNothing(t *testing.T) {
	limits := Limits{Nodes: 1 << 40, Stop: func() bool { return true }}
	Study(stones.NewProver(1<<16), position(t, "h8 a1 i8 o1 j8"), limits, func(Report) { t.Fail() })
}

// The coach's prover leaves out no move, so it can tell whether the short wins that a report speaks of are true.
func TestReportsAreTrueInEveryGame(t *testing.T) {
	wins, threats := 0, 0
	for _, game := range logic.Games() {
		for seed := range gametest.Cases(20) {
			pos := provetest.Crowded(game, seed)
			if pos.Variant().Dots || pos.Over() {
				continue
			}
			r := lastReport(pos, 1)
			if r.Win.Found() {
				wins++
				checkWin(t, pos, r.Win)
			}
			for _, m := range r.Holding {
				threats++
				assert.False(t, losesWithin(t, pos, m, 2), "%v is marked in %v %v", m, pos.Rules(), pos.Moves())
			}
		}
	}
	require.Positive(t, wins)
	require.Positive(t, threats)
}

func losesWithin(t *testing.T, pos *logic.Position, m logic.Move, moves int) bool {
	t.Helper()
	next, err := pos.Play(m)
	require.NoError(t, err)
	if next.Over() {
		return next.Outcome().Won() && next.Outcome().Winner != pos.Turn()
	}
	_, loses := prove.New(next, nil).Needs(pos.Turn().Other(), moves)
	return loses
}

// checkWin plays the line out, and sees that near its end every move of the loser's loses in time, listed or not.
func checkWin(t *testing.T, pos *logic.Position, win Win) {
	t.Helper()
	left := win.Moves
	for _, step := range win.Steps {
		if pos.Turn() == win.Winner {
			left--
		} else {
			require.True(t, slices.ContainsFunc(step.Defences, func(d Defence) bool { return d.Move == step.Move }))
			for _, m := range pos.Legal() {
				if left <= 2 {
					require.True(t, losesWithin(t, pos, m, left), "%v in %v %v", m, pos.Rules(), pos.Moves())
				}
			}
		}
		var err error
		pos, err = pos.Play(step.Move)
		require.NoError(t, err)
	}
	require.True(t, pos.Outcome().Won() && pos.Outcome().Winner == win.Winner, "%v %v", pos.Rules(), pos.Moves())
	require.GreaterOrEqual(t, left, 0)
}
