package coach

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

var (
	hintGames = flag.Int("games", 1, "the games of each kind in which both sides follow the hints")
	hintPlies = flag.Int("plies", 26, "the moves after which such a game is left")
	hintBoard = flag.Int("size", 9, "the board for those games that have a choice of one")
	hintNodes = flag.Int("nodes", 300, "the nodes for each hint in those games")
)

// Both sides follow the hints. Each reason is checked by code that shares nothing with the code that gave it.
func TestHintsInSelfPlayCarryTrueReasons(t *testing.T) {
	tools.Slow(t, "it takes long")
	all, bare := 0, 0
	for name, rules := range map[string]logic.Rules{
		"Gomoku": logic.Gomoku.Rules(), "Gobang": logic.Gobang.Rules(), "Gotoku": logic.Gotoku.Rules(),
		"freestyle": freestyle, "standard": standard, "Renju": logic.Renju.Rules(),
		"sliding": supplied(logic.Gomoku, 10, true), "sliding Gobang": supplied(logic.Gobang, 10, true),
	} {
		t.Run(name, func(t *testing.T) {
			if rules.Size == 15 {
				rules.Size = *hintBoard
			}
			counts := map[Reason]int{}
			hints := 0
			for seed := range uint64(*hintGames) {
				searcher := &engine.Engine{Memory: 4 << 20}
				pos := opening(rules, seed)
				var promised []logic.Colour
				for !pos.Over() && pos.Ply() < *hintPlies {
					hint := must(Advise(searcher, pos, engine.Options{Nodes: *hintNodes}))
					assert.True(t, isTrue(pos, hint), "%v: %+v", pos.Moves(), hint)
					if low, high := hint.Area(pos); hint.Move.OnBoard() {
						to := hint.Move.To
						require.True(t, rules.Contains(low) && rules.Contains(high))
						require.True(t, low.Col <= to.Col && to.Col <= high.Col && low.Row <= to.Row && to.Row <= high.Row)
					}
					if hint.WinsIn > 0 {
						promised = append(promised, pos.Turn())
					}
					counts[hint.Reason]++
					hints++
					pos = mustPlay(pos, hint.Move)
				}
				for _, c := range promised {
					assert.True(t, !pos.Over() || pos.Outcome().Won() && pos.Outcome().Winner == c, "a promised win: %v", pos.Moves())
				}
			}
			share := 100 * float64(hints-counts[NoReason]) / float64(hints)
			t.Logf("%d hints, %.1f%% with a reason: %v", hints, share, counts)
			all, bare = all+hints, bare+counts[NoReason]
			assert.False(t, hints >= 100 && share < 85)
		})
	}
	assert.LessOrEqual(t, 100*bare, 15*all)
}

// opening returns a game after up to three seeded stones near the middle.
func opening(rules logic.Rules, seed uint64) *logic.Position {
	random := rand.New(rand.NewPCG(seed, 13))
	pos := must(logic.New(rules))
	for pos.Ply() < 3 {
		at := logic.Point{Col: rules.Size/2 - 2 + random.IntN(5), Row: rules.Size/2 - 2 + random.IntN(5)}
		if next, err := pos.Play(logic.Move{To: at}); err == nil {
			pos = next
		}
	}
	return pos
}

// line writes out the points from five before a point to five after it: x counts for c, # is in the way, and . is free.
func line(pos *logic.Position, c logic.Colour, at logic.Point, dx, dy int) string {
	var text string
	for n := -5; n <= 5; n++ {
		switch p := (logic.Point{Col: at.Col + n*dx, Row: at.Row + n*dy}); {
		case pos.At(p).CountsFor(c):
			text += "x"
		case pos.At(p) == logic.Empty && pos.Rules().Contains(p):
			text += "."
		default:
			text += "#"
		}
	}
	return text
}

// most returns the most x in five free points of a line that hold its middle.
func most(line string) (pieces int) {
	for start := 1; start <= 5; start++ {
		if five := line[start : start+5]; !strings.Contains(five, "#") {
			pieces = max(pieces, strings.Count(five, "x"))
		}
	}
	return pieces
}

// afterAny reports whether c, if it were to move, has a move after which a condition holds.
func afterAny(pos *logic.Position, c logic.Colour, holds func(*logic.Position) bool) bool {
	return slices.ContainsFunc(prove.New(pos, nil).Moves(c), func(m logic.Move) bool { return holds(pos.Suppose(c, m)) })
}

var openThree = regexp.MustCompile(`\.(xxx\.|\.xxx|xx\.x|x\.xx)\.`)

// isTrue reads the board anew, and reports whether a hint's reason holds.
func isTrue(pos *logic.Position, h Hint) bool {
	me := pos.Turn()
	you := pos.Turn().Other()
	to := h.Move.To
	next := mustPlay(pos, h.Move)
	var built, blocked, rows, threes, roomy int
	for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		mine := line(next, me, to, d[0], d[1])
		before := line(pos, me, to, d[0], d[1])
		if most(mine) >= 2 && (strings.Count(mine, "x") > strings.Count(before, "x") || most(mine) > most(before)) {
			built++
		}
		if most(line(pos, you, to, d[0], d[1])) >= 2 && most(line(next, you, to, d[0], d[1])) == 0 {
			blocked++
		}
		if strings.Count(mine, "x") >= 3 {
			rows++
		}
		if most(mine) > 0 {
			roomy++
		}
		if openThree.MatchString(mine) {
			threes++
		}
	}
	five := func(p *logic.Position, c logic.Colour) bool {
		return afterAny(p, c, func(q *logic.Position) bool { return q.Fives(c) != nil })
	}
	takes := func(p *logic.Position, c logic.Colour) bool {
		return afterAny(p, c, func(q *logic.Position) bool { return q.Taken() != nil })
	}
	// Brute force takes too long beyond one move on a full-sized board, so there the prover stands in.
	wins := func(c logic.Colour, n int) bool {
		_, ok := prove.New(next, nil).Needs(c, n)
		return ok
	}
	threatened := func(p *logic.Position, n int) bool {
		prover := prove.New(p, nil)
		return slices.ContainsFunc(prover.Moves(you), func(m logic.Move) bool {
			return (len(through(h.Rows, m.To)) > 0 || p.Sliding() || p.Variant().Captures || p.Variant().Dots) && prover.Unstoppable(you, n, m)
		})
	}
	if h.WinsIn > 0 && h.WinsIn <= 3 && !wins(me, h.WinsIn-1) {
		return false
	}
	switch h.Reason {
	case NoReason:
		return true
	case Wins, ForcesFoul:
		return h.WinsIn > 0
	case StopsFive:
		return five(pos, you) && !five(next, you)
	case TooLate:
		return !slices.ContainsFunc(pos.Legal(), func(m logic.Move) bool {
			after := mustPlay(pos, m)
			return !after.Over() && !five(after, you)
		})
	case Draws:
		return next.Outcome().Reason == logic.ByAgreement
	case MakesFork:
		return rows >= 2 && h.WinsIn > 0
	case MakesOpenFour:
		return showsOpenFour(next, me) && h.WinsIn == 2
	case StopsOpenThree, StopsWinInTwo:
		return threatened(pos, 1) && !wins(you, 2)
	case StopsFork:
		return threatened(pos, 2) && !wins(you, 2)
	case TakesPair:
		return next.Pairs(me) > pos.Pairs(me)
	case MakesFour:
		return five(next, me)
	case MakesOpenThree:
		return threes > 0
	case SavesPair:
		return takes(pos, you) && !takes(next, you)
	case AimsAtPair:
		return takes(next, me)
	case BlocksAndBuilds:
		return blocked >= 1 && built >= 1
	case BuildsTwoRows:
		return built >= 2
	case BlocksTwoRows:
		return blocked >= 2
	case BuildsRow:
		return built >= 1
	case BlocksRow:
		return blocked >= 1
	case SlidesNearer:
		return slidNearer(next, me, h)
	case KeepsPieces:
		return next.Supply(me) > 0 && next.Supply(me) == pos.Supply(me)
	case StartsRows:
		return roomy >= 2
	case TakesMiddle:
		size := pos.Rules().Size
		return max(to.Col, to.Row) < size-size/3 && min(to.Col, to.Row) >= size/3
	default:
		panic(fmt.Sprint("unchecked reason ", h.Reason))
	}
}

// slidNearer reports whether the hint's row is three or more of c's, and the slide came nearer to a free point that lengthens it.
func slidNearer(next *logic.Position, c logic.Colour, h Hint) bool {
	row := h.Rows[0]
	sign := func(n int) int { return min(1, max(-1, n)) }
	dx, dy := sign(row[1].Col-row[0].Col), sign(row[1].Row-row[0].Row)
	for n := -2; n <= 4; n++ {
		gap := logic.Point{Col: row[0].Col + n*dx, Row: row[0].Row + n*dy}
		steps := func(p logic.Point) int { return max(p.Col-gap.Col, gap.Col-p.Col, p.Row-gap.Row, gap.Row-p.Row) }
		if next.At(gap) == logic.Empty && most(line(next, c, gap, dx, dy)) >= 3 && steps(h.Move.To) < steps(h.Move.From) {
			return true
		}
	}
	return false
}

func TestQuietReasons(t *testing.T) {
	for _, c := range []struct {
		rules      logic.Rules
		game, move string
		reason     Reason
	}{
		{smallGomoku, "", "e5", TakesMiddle},
		{smallGomoku, "", "a1", NoReason},
		{smallGomoku, "e5 a1", "f5", BuildsRow},
		{smallGomoku, "e5 a1 g4 a9", "f5", BuildsTwoRows},
		{smallGomoku, "a1 e5 i2 f5", "g5", BlocksRow},
		{smallGomoku, "g4 e5 i1 f5", "g5", BlocksAndBuilds},
		{smallGomoku, "e5 a1 f5 a9", "g5", MakesOpenThree},
		{smallGomoku, "e5 d5 f5 a9 g5 a1", "h5", MakesFour},
		{smallGomoku, "b5 e5 a1 a9", "c5", NoReason},                            // no room for five
		{supplied(logic.Gomoku, 5, false), "a1 i9 a9 i1 b5 g9", "c5", NoReason}, // too few stones
		{smallGobang, "e5 d5 f5 e7", "g5", SavesPair},
		{smallGobang, "a1 e5 a9 f5", "g5", AimsAtPair},
		{supplied(logic.Gomoku, 5, true), "c5 a1 d5 c1 e5 e1 h8 g1 a9 i2 a1-a2", "h8-g7", SlidesNearer},
		{gotoku, "c3 d4", "*f1", KeepsPieces},
		{gotoku, "", "b2", StartsRows},
	} {
		pos := Replay(c.rules, c.game)
		hint := explainQuiet(pos, Hint{Move: parseMoves(c.move)[0]}, nil)
		assert.Equal(t, c.reason, hint.Reason, c.game)
		assert.True(t, isTrue(pos, hint), c.game)
	}
}
