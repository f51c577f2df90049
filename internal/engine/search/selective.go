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
	AheadCost  int // and for each OddsUnit, up to three, that a position off the principal line is above the window

	// Margins of score, which grow with the depth. A position whose evaluation is this far above or below the window is not searched.
	AboveBase, AbovePerPly, AboveSquare int
	BelowBase, BelowPerPly, BelowSquare int

	// A move whose unlikeliness is above the sum of these is not searched.
	PruneBase, PrunePerPly int
	PruneLead              int // sixteenths of the node's lead,
	PruneOnLine            int // more on the principal line,
	PruneAtRoot            int // more again at the root,
	PruneWhenLost          int // and more while every move so far loses
	// Nor is one that comes after this many, in sixteenths, which grows too.
	LateBase, LatePerPly, LateSquare int

	// The later moves are searched less deeply at first, by the sum of these.
	ReduceUnlikely     int // quarters, for each OrderUnit of unlikeliness,
	ReduceDeepUnlikely int // and quarters more of that as the depth doubles
	ReduceLate         int // quarters, as the depth and the moves tried each double
	ReduceBehind       int // for each OddsUnit that the node is behind
	ReduceFree         int // taken off that sum,
	ReduceOnLine       int // and this too on the principal line
	ReduceFloor        int // no reduction leaves a node less than this

	// What a move gains in Order for having refuted other positions.
	KillerBonus   int
	HistoryWeight int // for 512 of history

	CorrectionRate int // of 512: the share of an evaluation's error that is learned, for each ply of depth
	Modesty        int // of 16: the share of its lead over the window that a refutation gives up, as its search was cut short

	Aspiration int // how far from the last depth's score the next is first looked for
}

// Tuned holds the values in use, which come from self-play.
var Tuned = Tuning{
	ThreeCost: 3, ThreeDepth: 16, NoHintCost: 9, AheadCost: 12,
	AboveBase: 45, AbovePerPly: 103, AboveSquare: 23, BelowBase: 180, BelowPerPly: 66, BelowSquare: 67,
	PruneBase: 590, PrunePerPly: 115, PruneLead: 14, PruneOnLine: 110, PruneAtRoot: 124, PruneWhenLost: 719,
	LateBase: 39, LatePerPly: 27, LateSquare: 3,
	ReduceUnlikely: 28, ReduceDeepUnlikely: 5, ReduceLate: 5, ReduceBehind: 6, ReduceFree: 21, ReduceOnLine: 5, ReduceFloor: 25,
	KillerBonus: 105, HistoryWeight: 26, CorrectionRate: 9, Modesty: 5, Aspiration: 39,
}

// grown returns base + perPly×d + square×d²/4, where d is the depth in whole plies.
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

// aheadCost is the depth that a node can do without, as its evaluation is above the window. It keeps two plies.
func (t *Tuning) aheadCost(n *node, guess Score) int {
	cost := int(min(guess-n.beta, 3*OddsUnit)) * t.AheadCost / int(OddsUnit)
	return max(min(cost, n.depth-2*onePly), 0)
}

// modest returns the score that a node reports of a refutation.
func (t *Tuning) modest(n *node) Score {
	if n.depth <= 0 || n.beta <= -MaxEval || n.score >= MaxEval {
		return n.score
	}
	return n.score - (n.score-n.beta)*Score(min(t.Modesty, 16))/16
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
	return min(r, n.depth-t.ReduceFloor)
}
