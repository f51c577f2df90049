package search

import "math/bits"

// onePly is a move's usual cost in depth, which counts in fractions of a ply.
const onePly = 16

// Tuning says what the search spends on each move, and what it leaves out. No value can make a proof wrong.
// A move's unlikeliness is minus the logarithm of the chance that it is best, in OrderUnits.
type Tuning struct {
	// Depth that a move uses up, where it is not onePly. An answer to a threat of winning uses none.
	ThreeCost  int // an answer to an open three
	ThreeDepth int // how far past the search's depth an open three is still answered
	NoHintCost int // taken from a deep search that has no move from an earlier one to try first

	// Margins of score. A position whose evaluation is this far above or below the window is not searched.
	AboveBase, AbovePerPly, AboveSquare int
	BelowBase, BelowPerPly, BelowSquare int

	// A move whose unlikeliness is above the sum of these is not searched.
	PruneBase, PrunePerPly int
	PruneLead              int // sixteenths of the node's lead,
	PruneOnLine            int // more on the principal line,
	PruneAtRoot            int // more again at the root,
	PruneWhenLost          int // and more while every move so far loses
	// Nor is one that comes after this many, in sixteenths.
	LateBase, LatePerPly, LateSquare int

	// The later moves are searched less deeply at first, by the sum of these.
	ReduceUnlikely     int // quarters, for each OrderUnit of unlikeliness,
	ReduceDeepUnlikely int // and quarters more of that as the depth doubles
	ReduceLate         int // quarters, as the depth and the moves tried each double
	ReduceBehind       int // for each OddsUnit that the node is behind
	ReduceFree         int // taken off that sum,
	ReduceOnLine       int // and this too on the principal line
	ReduceFloor        int // no reduction leaves a node less than this
	ReduceHistory      int
	ReduceCut          int

	// What a move gains in Order for having refuted other positions.
	KillerBonus   int
	CounterBonus  int
	HistoryWeight int // for 512 of history

	SingularDepth, SingularMargin, SingularGain int
	TableCut                                    int
	RootReduce                                  int
	Deeper                                      int

	Aspiration int // how far from the last depth's score the next is first looked for
}

// Tuned holds the values in use, which come from self-play.
var Tuned = Tuning{
	ThreeCost: 4, ThreeDepth: 8, NoHintCost: 10,
	AboveBase: 48, AbovePerPly: 72, AboveSquare: 20, BelowBase: 150, BelowPerPly: 62, BelowSquare: 60,
	PruneBase: 660, PrunePerPly: 90, PruneLead: 16, PruneOnLine: 128, PruneAtRoot: 100, PruneWhenLost: 900,
	LateBase: 48, LatePerPly: 32, LateSquare: 5,
	ReduceUnlikely: 44, ReduceDeepUnlikely: 7, ReduceLate: 5, ReduceBehind: 7, ReduceFree: 18, ReduceOnLine: 6, ReduceFloor: 32,
	KillerBonus: 90, HistoryWeight: 24, Aspiration: 40,
	SingularDepth: 96, SingularMargin: 100, SingularGain: 9, TableCut: 400, CounterBonus: 60, ReduceHistory: 9, ReduceCut: 5, RootReduce: 4, Deeper: 4,
}

// grown is a value that has a part for each ply of depth, and one in quarters for its square.
func grown(depth, base, perPly, square int) int {
	depth = max(depth, 0)
	return base + depth*(4*perPly*onePly+square*depth)/(4*onePly*onePly)
}

func (t *Tuning) marginAbove(depth int) Score {
	return Score(grown(depth, t.AboveBase, t.AbovePerPly, t.AboveSquare))
}

func (t *Tuning) marginBelow(depth int) Score {
	return Score(grown(depth, t.BelowBase, t.BelowPerPly, t.BelowSquare))
}

// pruneLimit is the most unlikeliness that a move worth searching has. It is lower the worse the node stands.
func (t *Tuning) pruneLimit(n *node) int {
	limit := t.PruneBase + (t.PrunePerPly*n.depth+t.PruneLead*n.lead)/onePly
	if n.onLine {
		limit += t.PruneOnLine
	}
	return limit
}

// tooLate reports whether enough moves were searched to give up the rest.
func (t *Tuning) tooLate(n *node) bool {
	return !n.threatened && n.tried >= grown(n.depth, t.LateBase, t.LatePerPly, 4*t.LateSquare)/16
}

// reduction is how much less deeply the next move is searched at first.
func (t *Tuning) reduction(n *node, unlikeliness int) int {
	deep, late := bits.Len(uint(max(n.depth, 0)/onePly)), bits.Len(uint(n.tried))
	r := deep*late*t.ReduceLate/4 + unlikeliness*(t.ReduceUnlikely+deep*t.ReduceDeepUnlikely)/(4*OrderUnit) -
		n.lead*t.ReduceBehind/int(OddsUnit) - t.ReduceFree
	if n.onLine {
		r -= t.ReduceOnLine
	}
	if n.cut {
		r += t.ReduceCut
	}
	if n.ply == 0 {
		r -= r * t.RootReduce / 16
	}
	return min(r, n.depth-t.ReduceFloor)
}
