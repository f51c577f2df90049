package study_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"fiverow/internal/coach/study"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
)

// stackAt returns the pieces on a point, from the bottom up.
func stackAt(d study.Draft, at logic.Point) (stack []logic.Piece) {
	for p, piece := range d.Pieces() {
		if p == at {
			stack = append(stack, piece)
		}
	}
	return stack
}

func TestTapsPutReplaceCoverAndTakeAway(t *testing.T) {
	d, at := study.Draft{Rules: logic.Gotoku.Rules()}, point(t, "c3")
	for i, tap := range []struct {
		piece logic.Piece
		want  []logic.Piece
	}{
		{logic.BlackStone, []logic.Piece{logic.BlackStone}},
		{logic.BlackStone, nil},
		{logic.Brown, []logic.Piece{logic.Brown}},
		{logic.BlackDot, []logic.Piece{logic.Brown, logic.BlackDot}},
		{logic.WhiteStone, []logic.Piece{logic.WhiteStone, logic.BlackDot}},
		{logic.WhiteDot, []logic.Piece{logic.WhiteStone, logic.WhiteDot}},
		{logic.Empty, []logic.Piece{logic.WhiteStone}},
		{logic.Empty, nil},
	} {
		d = d.Toggle(at, tap.piece)
		assert.Equal(t, tap.want, stackAt(d, at), "tap %d", i+1)
	}
}

func TestADotLeavesItsOldPoint(t *testing.T) {
	d := study.Draft{Rules: logic.Gotoku.Rules()}.Toggle(point(t, "a1"), logic.BlackDot).Toggle(point(t, "b2"), logic.BlackDot)
	assert.Equal(t, []logic.Point{point(t, "b2")}, d.SetupDots[logic.Black])
}

func TestFittingKeepsJustWhatTheGameAllows(t *testing.T) {
	d := study.Draft{Rules: logic.Gobang.Rules()}.Toggle(point(t, "a1"), logic.BlackStone).Toggle(point(t, "o15"), logic.BlackStone)
	d.Slide = true
	d.SetupPairs[logic.White] = 1
	assert.True(t, d.Fitted().Equal(d.Rules))

	d.Game = logic.Gotoku
	d = d.Fitted()
	assert.True(t, d.Cleared().Equal(logic.Gotoku.Rules()))
	assert.Equal(t, []logic.Point{point(t, "a1")}, d.Setup[logic.Black])
	assert.Zero(t, d.SetupPairs)

	d = d.Toggle(point(t, "a1"), logic.WhiteDot).Toggle(point(t, "b1"), logic.Brown)
	d.Game = logic.Renju
	assert.Equal(t, []logic.Piece{logic.BlackStone}, stackAt(d.Fitted(), point(t, "a1")))
	assert.Empty(t, d.Fitted().SetupBrowns)
}

func TestTheLikelyTurnCountsTakenStonesToo(t *testing.T) {
	d := study.Draft{Rules: logic.Gobang.Rules()}.Toggle(point(t, "a1"), logic.BlackStone)
	turn, known := d.LikelyTurn()
	assert.True(t, known)
	assert.Equal(t, logic.White, turn)
	d.SetupPairs[logic.Black] = 1
	turn, _ = d.LikelyTurn()
	assert.Equal(t, logic.Black, turn)

	_, known = study.Draft{Rules: logic.Gotoku.Rules()}.LikelyTurn()
	assert.False(t, known, "a dot's move adds no piece")
}

func TestAnyPositionIsEnteredInAnyOrder(t *testing.T) {
	type tap struct {
		at    logic.Point
		piece logic.Piece
	}
	gametest.Check(t, func(t *rapid.T) {
		history := gametest.Game(rapid.Uint64Range(0, 300).Draw(t, "game")).History()
		p := history[min(len(history)-1, rapid.IntRange(0, 30).Draw(t, "plies"))]
		want := study.Draft{Rules: p.AsSetup()}
		var taps []tap
		for at, piece := range want.Pieces() {
			taps = append(taps, tap{at, piece})
		}
		d := want.Cleared()
		d.First = want.First
		d.SetupPairs = want.SetupPairs
		for _, tap := range rapid.Permutation(taps).Draw(t, "taps") {
			before := fmt.Sprint(d.Setup, d.SetupBrowns, d.SetupDots)
			next := d.Toggle(tap.at, tap.piece)
			require.Equal(t, before, fmt.Sprint(d.Setup, d.SetupBrowns, d.SetupDots), "the editor's undo keeps the earlier draft")
			d = next
		}
		require.True(t, want.Equal(d.Rules))
		require.Equal(t, p.Browns(), d.Browns())
		if !p.Variant().Unlimited() {
			require.Equal(t, p.Supply(logic.Black), d.Supply(logic.Black))
			require.Equal(t, p.Supply(logic.White), d.Supply(logic.White))
		}
	})
}
