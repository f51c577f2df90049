package search

import "math/bits"

// onePly is a move's usual cost in depth, which counts in fractions of a ply.
const onePly = 16

// What the search spends on each move, and what it leaves out. The values were tuned by self-play.
const (
	// Depth that a move uses up, where it is not onePly. An answer to a threat of winning uses none.
	threeCost  = 4  // an answer to an open three
	threeDepth = 8  // how far past the search's depth an open three is still answered
	noHintCost = 10 // taken from a deep search that has no move from an earlier one to try first

	// Margins of score. A position whose evaluation is this far above or below the window is not searched.
	aboveBase   = 48
	abovePerPly = 72
	aboveSquare = 5
	belowBase   = 150
	belowPerPly = 62
	belowSquare = 15

	// A move whose Unlikeliness is above the sum of these is not searched.
	pruneBase     = 660
	prunePerPly   = 90
	pruneOnLine   = 128 // more on the principal line,
	pruneAtRoot   = 100 // more again at the root,
	pruneWhenLost = 900 // and more while every move so far loses

	// The later moves are searched less deeply at first, by the sum of these.
	reduceUnlikely     = 11 // for each OrderUnit of unlikeliness,
	reduceDeepUnlikely = 7  // and quarters more of that as the depth doubles
	reduceLate         = 5  // quarters, as the depth and the moves tried each double
	reduceUnrated      = 12 // the same, where the board gives no unlikeliness
	reduceFree         = 18 // taken off that sum,
	reduceOnLine       = 6  // and this too on the principal line
	reduceFloor        = 32 // no reduction leaves a node less than this

	// What a move gains in Order for having refuted other positions.
	killerBonus   = 90
	historyWeight = 24 // for 512 of history

	aspiration = 40 // how far from the last depth's score the next is first looked for
)

func marginAbove(depth int) Score {
	return Score(aboveBase + depth*(abovePerPly*onePly+aboveSquare*depth)/(onePly*onePly))
}

func marginBelow(depth int) Score {
	return Score(belowBase + depth*(belowPerPly*onePly+belowSquare*depth)/(onePly*onePly))
}

// pruneLimit is the most unlikeliness that a move worth searching has. It is lower the worse the node stands.
func (n *node) pruneLimit() int {
	limit := pruneBase + prunePerPly*n.depth/onePly + n.lead
	if n.onLine {
		limit += pruneOnLine
	}
	return limit
}

// tooLate reports whether enough moves were searched to give up this one and the rest.
func (n *node) tooLate(c Candidate) bool {
	return !n.threatened && !c.Forcing && n.tried >= 3+n.depth*(n.depth+6*onePly)/(3*onePly*onePly)
}

// reduction is how much less deeply the next move is searched at first.
func (n *node) reduction(c Candidate) int {
	deep, late := bits.Len(uint(max(n.depth, 0)/onePly)), bits.Len(uint(n.tried))
	r := deep * late * reduceUnrated / 4
	switch {
	case c.Unlikeliness > 0:
		r = deep*late*reduceLate/4 + int(c.Unlikeliness)*(4*reduceUnlikely+deep*reduceDeepUnlikely)/(4*OrderUnit) - reduceFree - n.lead/28
	case c.Forcing:
		r -= onePly / 2
	}
	if n.onLine {
		r -= reduceOnLine
	}
	return min(r, n.depth-reduceFloor)
}
