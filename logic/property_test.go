package logic_test

import (
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

var games = sync.OnceValue(func() []*logic.Position {
	all := make([]*logic.Position, gametest.Cases(250))
	for seed := range all {
		all[seed] = gametest.Game(uint64(seed))
	}
	return all
})

func eachGame(t *testing.T, check func(t *testing.T, last *logic.Position)) {
	t.Helper()
	for seed, last := range games() {
		t.Run("seed "+strconv.Itoa(seed), func(t *testing.T) { check(t, last) })
	}
}

// The properties below mean little unless the games reach the corners of the rules.
func TestSeededGamesAreVaried(t *testing.T) {
	tools.Slow(t, "it needs all the seeded games")
	seen := map[string]bool{}
	for _, last := range games() {
		seen[last.Outcome().Reason.String()] = true
		for _, p := range last.History()[1:] {
			m, _ := p.Last()
			from, lifted := p.Origin()
			seen["capture"] = seen["capture"] || m.Kind == logic.Place && len(p.Taken()) > 0
			seen["sliding capture"] = seen["sliding capture"] || m.Kind == logic.Slide && len(p.Taken()) > 0
			seen["uncover"] = seen["uncover"] || lifted && p.At(from) != logic.Empty
		}
	}
	for _, corner := range []string{"", "five", "resign", "agreed", "stones", "limit", "capture", "sliding capture", "uncover"} {
		assert.True(t, seen[corner], corner)
	}
}

func TestPiecesAreConserved(t *testing.T) {
	eachGame(t, func(t *testing.T, last *logic.Position) {
		rules := last.Rules()
		placed := [2]int{len(rules.Setup[logic.Black]), len(rules.Setup[logic.White])}
		for _, p := range last.History() {
			var onBoard [logic.WhiteDot + 1]int
			for at := range p.Points() {
				onBoard[p.At(at)]++
				onBoard[p.Under(at)]++
			}
			if m, moved := p.Last(); moved && m.Kind == logic.Place {
				placed[p.Prev().Turn()]++
			}
			for _, c := range []logic.Colour{logic.Black, logic.White} {
				want := map[logic.Game]int{
					logic.Freestyle: placed[c], logic.Standard: placed[c], logic.Renju: placed[c],
					logic.Gomoku: rules.Stones, logic.Gobang: rules.Stones, logic.Gotoku: 5,
				}[rules.Game]
				require.Equal(t, want, onBoard[c.Stone()]+p.Supply(c)+2*p.Pairs(c.Other()))
				at, down := p.DotAt(c)
				require.Equal(t, down, onBoard[c.Dot()] == 1 && p.At(at) == c.Dot())
				require.LessOrEqual(t, onBoard[c.Dot()], 1)
			}
			require.Equal(t, map[logic.Game]int{logic.Gotoku: 10}[rules.Game], onBoard[logic.Brown]+p.Browns())
		}
	})
}

// state is all that can be seen of a position, copied out of it.
type state struct {
	board         [logic.MaxSize][logic.MaxSize][2]logic.Piece
	turn          logic.Colour
	outcome       logic.Outcome
	supply, pairs [2]int
	browns, quiet int
}

func stateOf(p *logic.Position, mapped func(logic.Point) logic.Point) state {
	s := state{
		turn: p.Turn(), outcome: p.Outcome(), browns: p.Browns(), quiet: p.Quiet(),
		supply: [2]int{p.Supply(logic.Black), p.Supply(logic.White)}, pairs: [2]int{p.Pairs(logic.Black), p.Pairs(logic.White)},
	}
	for at := range p.Points() {
		to := mapped(at)
		s.board[to.Row][to.Col] = [2]logic.Piece{p.At(at), p.Under(at)}
	}
	return s
}

func same(at logic.Point) logic.Point { return at }

func TestUndoRestoresThePosition(t *testing.T) {
	eachGame(t, func(t *testing.T, last *logic.Position) {
		p, err := logic.New(last.Rules())
		require.NoError(t, err)
		var before []state
		for _, m := range last.Moves() {
			before = append(before, stateOf(p, same))
			p, err = p.Play(m)
			require.NoError(t, err)
		}
		for _, want := range slices.Backward(before) {
			p = p.Prev()
			require.Equal(t, want, stateOf(p, same))
		}
		assert.Nil(t, p.Prev())
	})
}

func mapMoves(moves []logic.Move, s logic.Symmetry, size int) []logic.Move {
	for i, m := range moves {
		moves[i] = s.Move(m, size)
	}
	return moves
}

func TestTurningAndMirroringChangeNoResult(t *testing.T) {
	eachGame(t, func(t *testing.T, last *logic.Position) {
		for s := logic.Identity + 1; s < logic.Symmetries; s++ {
			rules := last.Rules()
			mapped := func(at logic.Point) logic.Point { return s.Point(at, rules.Size) }
			for _, points := range [][]logic.Point{rules.Setup[0], rules.Setup[1], rules.SetupBrowns, rules.SetupDots[0], rules.SetupDots[1]} {
				for i, at := range points {
					points[i] = mapped(at)
				}
			}
			turned, err := logic.Replay(rules, mapMoves(last.Moves(), s, rules.Size))
			require.NoError(t, err)
			require.Equal(t, stateOf(last, mapped), stateOf(turned, same))
			require.Equal(t, slices.Sorted(slices.Values(texts(mapMoves(last.Legal(), s, rules.Size)))),
				slices.Sorted(slices.Values(texts(turned.Legal()))))
		}
	})
}

func TestARecordReplaysToTheSamePosition(t *testing.T) {
	eachGame(t, func(t *testing.T, last *logic.Position) {
		again := play(t, string(record.Record{Position: last}.Five()))
		require.Equal(t, stateOf(last, same), stateOf(again, same))
		require.Equal(t, last.Moves(), again.Moves())
	})
}

// A move is judged only along the lines that it touches, while Fives scans the whole board.
func TestTheOutcomeAgreesWithTheBoard(t *testing.T) {
	eachGame(t, func(t *testing.T, last *logic.Position) {
		for _, p := range last.History() {
			if outcome := p.Outcome(); outcome.Reason == logic.ByFive {
				require.NotEmpty(t, p.Fives(outcome.Winner))
			} else {
				require.Empty(t, append(p.Fives(logic.Black), p.Fives(logic.White)...))
			}
		}
		require.Equal(t, last.Over(), len(last.Legal()) == 0)
	})
}
