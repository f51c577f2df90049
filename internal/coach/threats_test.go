package coach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

var (
	freestyle = logic.Rules{Game: logic.Freestyle, Size: 15}
	standard  = logic.Rules{Game: logic.Standard, Size: 15}
)

func supplied(game logic.Game, stones int, slide bool) logic.Rules {
	return logic.Rules{Game: game, Size: 9, Stones: stones, Slide: slide}
}

// Games in which a careless coach would say what is not so.
const (
	slideToFour = "e5 d6 g5 f5 g7 f6 g6 g4 g8 g9 e6 f4 f7 d5 e7 f3 f2 e4 d4 h5 f4-e3 g6-h7 d6-d7"
	gappedRow   = "*d4 *c3 d2 c4 d3 *d3 e2 b5 b2 e3 c2 *d2 b1 b3 e5 e4 f2 d5"
	blockWins   = "e5 d5 e4 d4 e6 e3 e7 e8 d6 d2 f6 d3 d1 c6 g6 h6 f4 c5 f5 c7 f3"
	tooLate     = "e5 d5 e6 d4 e4 d3 e3 e7 d6 e2 f4 d2 d1 c7 h2 g3 f6 c6 h6 c4 d5-c5"
)

func TestThreats(t *testing.T) {
	for _, c := range []struct {
		name       string
		rules      logic.Rules
		game, want string
	}{
		{"four", smallGomoku, "c5 b5 d5 a1 e5 i1 f5", "four black g5 [[c5 d5 e5 f5]]"},
		{"split three", smallGomoku, "c5 a1 d5 i1 f5", "three black e5 [[c5 d5 f5]]"},
		{"closed three", smallGomoku, "c5 b5 d5 i1 e5", ""},
		{"fork", smallGomoku, "e5 e4 d5 e6 f7 c7 f6 g7", "fork black f5 [[f6 f7] [d5 e5]]"},
		{"fork of a four and a three", smallGomoku, "c5 b5 d5 a1 e5 i1 f7 a9 f8", "fork black f5 [[c5 d5 e5] [f7 f8]]"},
		{"fork of two fours", smallGomoku, "c5 b5 d5 a1 e5 i1 f6 a9 f7 f9 f8", "fork black f5 [[f6 f7 f8] [c5 d5 e5]]"},
		{"no fork with a closed row", smallGomoku, "d5 c5 e5 a1 f6 i1 f7", ""},
		{"no stones for a fork", supplied(logic.Gomoku, 6, false), "e5 e4 d5 e6 f7 c7 f6 g7", ""},
		{
			"four and three", freestyle, "c5 b5 d5 a1 e5 o1 f5 a15 k9 o15 k10 h1 k12",
			"four black g5 [[c5 d5 e5 f5]]; three black k11 [[k9 k10 k12]]",
		},
		{"both colours", smallGomoku, "c5 b5 d5 c2 e5 d2 f5 f2", "four black g5 [[c5 d5 e5 f5]]; three white e2 [[c2 d2 f2]]"},
		{"six is no five", standard, "c5 b5 d5 a1 e5 o1 f5 a15 h5", ""},
		{"no stone to finish a four", supplied(logic.Gomoku, 5, false), "c5 b5 d5 a1 e5 i1 f5 a9 i9", ""},
		{"one stone too few for a three", supplied(logic.Gomoku, 5, false), "c5 a1 d5 i1 f5 a9 i9", ""},
		{"stones enough for a three", supplied(logic.Gomoku, 6, false), "c5 a1 d5 i1 f5 a9 i9", "three black e5 [[c5 d5 f5]]"},
		{"no stone can slide in", supplied(logic.Gomoku, 5, true), "c5 b5 d5 a1 e5 i1 f5 a9 i9 e1", ""},
		{"a stone can slide in", supplied(logic.Gomoku, 5, true), "c5 b5 d5 a1 e5 i1 f5 a9 h6 e1", "four black h6-g5 [[c5 d5 e5 f5]]"},
		{"a capture would break the four", smallGobang, "c5 a1 d5 i1 f5 c7 c6", "pair white c4 [[c5 c6]]"},
		{"a dot can cover an open four", gotoku, "b3 a1 c3 f6 d3", ""},
		{"a dot can cover a gap", gotoku, "c3 d4 b2 c4 e5 a6 f6 f1", "four black *d4 [[b2 c3 e5 f6]]"},
		{"a slide up to a four that stands", supplied(logic.Gomoku, 10, true), slideToFour,
			"two black g5-h6 [[e7 f7 g7 h7]]; two black h7-i7 [[e7 f7 g7]]; two black g8-h8 [[e7 f7 g7 h7]]"},
		{"a gapped row in a corner", gotoku, gappedRow,
			"uncover black *d2 [[b2 c2 e2 f2]]; three black c3 [[b2 d4 e5]]; two black a1 [[b2 d4 e5]]; two black f6 [[b2 d4 e5]]; " +
				"fork white e6 [[b3 c4 d5] [e3 e4 e5]]"},
		{"a four whose block makes five", smallGomoku, blockWins, // g1 gets no mark
			"four black f2 [[f3 f4 f5 f6]]; four black f7 [[f3 f4 f5 f6]]; three white f2 [[c5 d4 e3]]; three white c4 [[c5 c6 c7]]; " +
				"three white c8 [[c5 c6 c7]]"},
		{"a four and a three, whose block makes a four", smallGomoku, "c5 b5 d5 g2 e5 g3 f7 g4 f8 i9 g1 i7", ""},
		{"the same, with a harmless block", smallGomoku, "c5 b5 d5 g2 e5 g3 f7 a1 f8 i9 g1 i7", "fork black f5 [[c5 d5 e5] [f7 f8]]"},
		{"a dot hides a five", gotoku, "a1 b3 f1 c3 a6 e3 f6 d3 *d3 f3", "uncover white *d3 [[b3 c3 e3 f3]]"},
	} {
		var got []string
		for _, th := range Threats(Replay(c.rules, c.game), nil) {
			got = append(got, fmt.Sprint([]string{"four", "uncover", "three", "two", "fork", "pair"}[th.Kind], " ", th.Colour, th.Move, th.Rows))
		}
		assert.Equal(t, c.want, strings.Join(got, "; "), c.name)
	}
}

func eachPosition(t *testing.T, games uint64, check func(*testing.T, *logic.Position)) {
	t.Helper()
	for _, rules := range provetest.Rules {
		t.Run(fmt.Sprint(rules.Game, rules.Slide), func(t *testing.T) {
			t.Parallel()
			for seed := range games {
				for _, pos := range provetest.Game(rules, 100+seed) {
					check(t, pos)
				}
			}
		})
	}
	for _, game := range logic.Games() {
		t.Run("set-up "+game.String(), func(t *testing.T) {
			t.Parallel()
			for seed := range games * setUps(game) {
				for _, pos := range setUpGame(game, seed).History()[1:] {
					if !pos.Over() {
						check(t, pos)
					}
				}
			}
		})
	}
}

func has(threats []Threat, c logic.Colour, m logic.Move, kinds ...ThreatKind) bool {
	return slices.ContainsFunc(threats, func(t Threat) bool { return t.Colour == c && t.Move == m && slices.Contains(kinds, t.Kind) })
}

func wonBy(pos *logic.Position, c logic.Colour) bool {
	return pos.Outcome() == logic.Outcome{Reason: logic.ByFive, Winner: c}
}

// showsOpenFour reports whether the last move stands in a row of four of c's with an empty point at each end.
func showsOpenFour(pos *logic.Position, c logic.Colour) bool {
	m, _ := pos.Last()
	return slices.ContainsFunc(axes[:], func(axis logic.Point) bool {
		var line string
		for n := -4; n <= 4; n++ {
			switch at := step(m.To, axis, n); {
			case pos.At(at).CountsFor(c):
				line += "x"
			case pos.At(at) == logic.Empty && pos.Rules().Contains(at):
				line += "."
			default:
				line += "#"
			}
		}
		return strings.Contains(line, ".xxxx.")
	})
}

func TestMoversThreatsAgreeWithBruteForce(t *testing.T) {
	tools.Slow(t, "it takes long")
	eachPosition(t, 2, func(t *testing.T, pos *logic.Position) {
		c := pos.Turn()
		threats := attackerIn(pos, c, nil).threats()
		canWin := provetest.Wins(pos, c, 1)
		handsOver := false
		for _, m := range pos.Legal() {
			next := mustPlay(pos, m)
			agree := func(want, got bool, what string) {
				if want != got {
					require.Failf(t, what, "%v: brute force says %v", next.Moves(), want)
				}
			}
			agree(wonBy(next, c), has(threats, c, m, Four), "four")
			agree(next.Taken() != nil, has(threats, c, m, Pair), "pair")
			// A mark is never false, and a win in two always has one.
			marked := has(threats, c, m, OpenThree, WinInTwo)
			answered := provetest.Wins(next, c.Other(), 1)
			if marked {
				agree(provetest.Unstoppable(next, c, 1), true, "marked as a win in two")
				agree(showsOpenFour(next, c) || !has(threats, c, m, OpenThree), true, "marked as an open three")
			} else if !canWin && !next.Over() && next.Turn() != c && attackerIn(next, c, nil).fours() != nil && provetest.Wins(next, c, 1) {
				agree(true, has(threats, c, m, Fork), "a win in two")
			}
			if answered && next.Turn() != c && (marked || has(threats, c, m, Fork)) {
				agree(attackerIn(pos, c.Other(), nil).fours() != nil, true, "the attack hands over a five")
			}
			handsOver = handsOver || m.Kind == logic.Dot && next.Fives(c.Other()) != nil
		}
		require.Equal(t, handsOver, attackerIn(pos, c.Other(), nil).uncover() != nil, "%v", pos.Moves())
		forks := 0
		for _, th := range threats {
			require.NotEmpty(t, th.Rows, "%v: %v", pos.Moves(), th)
			if th.Kind != Fork || canWin {
				continue
			}
			require.GreaterOrEqual(t, len(th.Rows), 2)
			forks++
			if forks == 1 && pos.Ply()%4 == 0 { // brute force is slow here
				require.True(t, provetest.Unstoppable(mustPlay(pos, th.Move), c, 2), "%v: %v", pos.Moves(), th)
			}
		}
	})
}

// Not every game has a pass, so a stone in a far corner stands in for one.
func TestWaitersThreatsAreThoseOfItsNextTurn(t *testing.T) {
	tools.Slow(t, "it takes long")
	for _, rules := range provetest.Rules {
		if rules.Game.Variant().Dots {
			continue
		}
		for seed := range uint64(2) {
			for _, small := range provetest.Game(rules, seed) {
				large := rules
				large.Size = 14
				pos, err := logic.Replay(large, small.Moves())
				if err != nil || pos.Sliding() || pos.Ply() > 21 {
					break
				}
				waiter := pos.Turn().Other()
				next := mustPlay(pos, parseMoves("n14")...)
				require.Equal(t, attackerIn(next, waiter, nil).threats(), attackerIn(pos, waiter, nil).threats(), "%v", pos.Moves())
			}
		}
	}
}

func TestHintReasons(t *testing.T) {
	for _, c := range []struct {
		rules  logic.Rules
		game   string
		reason Reason
		winsIn int
	}{
		{smallGomoku, "c5 b5 d5 a1 e5 i1 f5 a9", Wins, 1},
		{smallGomoku, "c5 b5 d5 a1 e5 i1 f5", StopsFive, 0},
		{smallGomoku, "e5 e4 d5 e6 f5 g3", MakesOpenFour, 2},
		{smallGomoku, "e5 e4 d6 d4 g6 f4", StopsOpenThree, 0},
		{smallGomoku, "e5 e4 d5 e6 f7 c7 f6 g7", MakesFork, 3},
		{smallGomoku, "c5 a1 d5 i1 e5 a9 f5", TooLate, 0}, // nothing stops an open four
		{supplied(logic.Gomoku, 10, true), tooLate, TooLate, 0},
		{supplied(logic.Gomoku, 10, true), slideToFour, Wins, 2},
		// White is lost, and could put the end off with fours on the top row.
		{logic.Gomoku.Rules(), "a15 b15 g8 c15 h8 d15 i8 o1 k3 o15 l3 a1 m5 a8 m4", StopsOpenThree, 0},
	} {
		hint, err := Advise(&engine.Engine{Memory: 1 << 20}, Replay(c.rules, c.game), engine.Options{Nodes: 5000})
		require.NoError(t, err)
		require.Equal(t, []any{c.reason, c.winsIn, true}, []any{hint.Reason, hint.WinsIn, hint.Rows != nil}, c.game)
	}
	require.Equal(t, StopsFork, explain(Replay(smallGomoku, "e4 e5 c7 d5 e6 f6 g7 f7"), parseMoves("f5")[0], 0, nil).Reason)
	require.Equal(t, TakesPair, explain(Replay(smallGobang, "d5 e5 d4 f5"), parseMoves("g5")[0], 0, nil).Reason)

	_, err := Advise(new(engine.Engine), Replay(smallGomoku, "e5 resign"), engine.Options{})
	require.ErrorIs(t, err, engine.ErrOver)
}

func TestPlainDefence(t *testing.T) {
	hint, ok := plainDefence(Replay(smallGomoku, "e5 e4 d6 d4 g6 f4"), nil)
	require.True(t, ok)
	require.Contains(t, parseMoves("c4 g4"), hint.Move)
	hint, _ = plainDefence(Replay(smallGomoku, "c5 a1 d5 i1 e5 a9 f5"), nil)
	require.Equal(t, TooLate, hint.Reason)
	require.Contains(t, parseMoves("b5 g5"), hint.Move)
	_, ok = plainDefence(Replay(smallGomoku, "e5"), nil)
	require.False(t, ok)
}

func TestEveryReasonGivenIsTrue(t *testing.T) {
	tools.Slow(t, "it takes long")
	eachPosition(t, 2, func(t *testing.T, next *logic.Position) {
		pos := next.Prev()
		mover := pos.Turn()
		searcher := engine.Engine{Memory: 1 << 16}
		last, _ := next.Last()
		for _, m := range []logic.Move{last, must(searcher.Analyse(pos, engine.Options{Nodes: 100})).Move} {
			hint := explain(pos, m, 0, nil)
			next := mustPlay(pos, m)
			holds := false
			fiveNext := next.Turn() != mover && provetest.Wins(next, mover.Other(), 1)
			require.True(t, !fiveNext || hint.Reason == NoReason || hint.Reason == TooLate, "%v: %+v", pos.Moves(), hint)
			switch hint.Reason {
			case NoReason:
				continue
			case ForcesFoul:
				holds = provetest.Wins(next, mover, 1) && next.Forbidden() != nil
			case Wins:
				holds = hint.WinsIn > 2 || provetest.Wins(next, mover, hint.WinsIn-1)
			case Draws:
				require.Equal(t, logic.ByAgreement, next.Outcome().Reason)
				continue
			case TooLate:
				holds = provetest.Wins(pos, mover.Other(), 1)
			case StopsFive:
				holds = !provetest.Wins(next, mover.Other(), 1)
			case StopsOpenThree, StopsWinInTwo, StopsFork:
				holds = next.Turn() == mover || !provetest.Wins(next, mover.Other(), 2)
			case MakesOpenFour:
				holds = showsOpenFour(next, mover) && provetest.Wins(next, mover, 1)
			case MakesFork:
				holds = len(through(hint.Rows, m.To)) >= 2 && (pos.Ply()%4 > 0 || provetest.Wins(next, mover, 2))
			case TakesPair:
				holds = len(next.Taken()) == 2*len(hint.Rows)
			}
			require.True(t, holds && hint.Rows != nil, "%v: %+v", pos.Moves(), hint)
		}
	})
}

func BenchmarkThreats(b *testing.B) {
	games := provetest.Game(logic.Rules{Game: logic.Gobang, Size: 19, Stones: 40}, 1)
	pos := games[len(games)-1]
	for b.Loop() {
		Threats(pos, nil)
	}
}
