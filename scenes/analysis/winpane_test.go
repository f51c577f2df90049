package analysis_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/forced"
	"fiverow/internal/engine/think"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// hiddenFour is a game in which White, to move, wins in 4 by a three.
const hiddenFour = "game: renju\n\nd5 e4 f3 f5 e5 g6 f4 h5 h7 i4 j3 g4 h3"

// openWins opens the pane at the end of a game.
func openWins(r *scenetest.Rig, record string) {
	r.Drop(record + " resign")
	if r.Has("analyse") {
		r.Tap("analyse")
	}
	r.Tap("last", "previous")
	openTab(r, "win")
	r.Wait(1)
}

// answerWins passes on the real prover's first report, and with all the others too.
func answerWins(r *scenetest.Rig, brain *scenetest.Manual, all bool) {
	q := brain.Latest(think.ForcedWins)
	answered := false
	think.Run(q.Request, func() bool { return answered && !all }, func(a think.Answer) {
		answered = true
		q.Answers <- a
		r.Wait(1)
	})
	if all {
		close(q.Answers)
	}
	r.Wait(1)
}

func TestAForcedWinIsShownWithEveryDefence(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	openWins(r, "game: renju\n\nh8 a1 i8 a3 g10 a5 g11 o15")
	start := r.Board()
	answerWins(r, brain, true)
	assert.Contains(t, r.Heard(), "Black wins in")
	assert.Contains(t, r.Text(), "fours alone do not win")
	assert.False(t, r.Has("cancel-seeking") || r.Has("seek-again"))
	assert.True(t, r.Panel().Board.Marks.Candidates[0].Best)

	r.Tap("win-2")
	assert.Equal(t, start.Ply()+2, r.Board().Ply())
	assert.Equal(t, start, r.Panel().Board.Marks.Trial, "the board numbers the line")
	r.Tap("win-1", "win-1")
	assert.Equal(t, start, r.Board())

	other := otherDefence(r)
	r.Tap("win-2-" + other.String())
	assert.False(t, r.Has("win-3"), "the old line's end is gone")
	answerWins(r, brain, true)
	assert.Equal(t, other, r.Board().Moves()[start.Ply()+1])
	r.Tap("last")
	assert.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: logic.Black}, r.Board().Outcome())
}

// otherDefence returns a defence against the first move of the win that is not the line's.
func otherDefence(r *scenetest.Rig) logic.Move {
	for _, m := range r.Board().Legal() {
		if r.Has("win-2-" + m.String()) {
			return m
		}
	}
	panic("there is no other defence")
}

func TestTheMovesThatStillDefendAreMarked(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Phone)
	openWins(r, "h8 a1 i8 o1 j8")
	answerWins(r, brain, false)
	assert.Contains(t, r.Text(), "Black threatens to win in 2")
	var marked []string
	for _, sign := range r.Panel().Board.Marks.Candidates {
		marked = append(marked, sign.Move.String())
	}
	require.Equal(t, []string{"g8", "k8"}, marked)
	r.Tap("hold-k8")
	assert.Equal(t, "h8 a1 i8 o1 j8 k8", scenetest.MovesText(r.Board()))
}

func TestMovesThatWereBarelyTriedAreNotMarkedAsDefences(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	openWins(r, hiddenFour)
	var many []logic.Move
	for _, column := range "mno" {
		for row := range 15 {
			many = append(many, scenetest.ParseMoves(r, fmt.Sprintf("%c%d", column, row+1))...)
		}
	}
	threat := forced.Win{Winner: logic.Black, Moves: 3, Steps: []forced.Step{{Move: many[0]}}}
	for _, c := range []struct {
		holding []logic.Move
		done    float64
		marked  bool
	}{{many, 0.1, false}, {many[:5], 0.2, true}, {many, 1, true}} {
		brain.Latest(think.ForcedWins).Answers <- think.Answer{Forced: forced.Report{Threat: threat, Holding: c.holding, Done: c.done}}
		r.Wait(1)
		assert.Contains(t, r.Text(), "Black threatens")
		assert.Equal(t, c.marked, strings.Contains(r.Text(), "Every other move loses"), c.done)
		assert.Equal(t, c.marked, strings.Contains(r.Label("m1"), "no win was found against this move"), c.done)
	}
}

func TestTheSearchForAWinShowsProgressAndCanBeCancelled(t *testing.T) {
	r, brain := scenetest.QuietRig(t, scenetest.Desktop)
	openWins(r, hiddenFour)
	first := brain.Latest(think.ForcedWins)
	first.Answers <- think.Answer{Forced: forced.Report{Done: 0.25}}
	r.Wait(1)
	assert.Contains(t, r.Text(), "25")
	assert.NotContains(t, r.Text(), "No forced win")

	r.Tap("cancel-seeking")
	r.Wait(2)
	require.Error(t, brain.Latest(think.ForcedWins).Cancelled())
	assert.Contains(t, r.Text(), "does not prove")
	r.Tap("seek-again")
	require.NoError(t, brain.Latest(think.ForcedWins).Cancelled())

	r.SetSuspended(true)
	require.Error(t, brain.Latest(think.ForcedWins).Cancelled())
	r.SetSuspended(false)
	r.Tap("previous")
	r.Wait(1)
	assert.Equal(t, r.Board(), brain.Latest(think.ForcedWins).Position)
	r.Tap("tab-graph")
	r.Wait(1)
	require.Error(t, brain.Latest(think.ForcedWins).Cancelled())
}

// tourWins visits the pane of forced wins, with made-up reports.
func tourWins(r *scenetest.Rig, brain *scenetest.Manual, visit func(string)) {
	r.Nav.Home()
	openWins(r, hiddenFour)
	send := func(report forced.Report) {
		brain.Latest(think.ForcedWins).Answers <- think.Answer{Forced: report}
		r.Wait(1)
	}
	send(forced.Report{Done: 0.3})
	visit("wins-searching")
	r.Tap("cancel-seeking")
	visit("wins-none")
	r.Tap("seek-again")
	win := forced.Win{Winner: logic.White, Moves: 4, Means: forced.NeedsThreats}
	for i, text := range []string{"c2", "d3 b1 h2 g3 e2", "g5", "g3 g7", "i5", "j5", "k5"} {
		moves := scenetest.ParseMoves(r, text)
		step := forced.Step{Move: moves[0]}
		for _, m := range moves[:i%2*len(moves)] {
			step.Defences = append(step.Defences, forced.Defence{Move: m, Moves: 3})
		}
		win.Steps = append(win.Steps, step)
	}
	threat := win
	threat.Winner = logic.Black
	send(forced.Report{Threat: threat, Holding: scenetest.ParseMoves(r, "c2 d3 g5 g3 i5"), Done: 0.6})
	visit("wins-threat")
	send(forced.Report{Win: win, Done: 1})
	r.Tap("win-2")
	visit("wins")
}
