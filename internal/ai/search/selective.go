package search

import "math/bits"

// onePly is a move's usual cost in depth, which counts in fractions of a ply.
const onePly = 16

// What the search spends on each move, and what it leaves out. The values were tuned by self-play.
const (
	// In depth. An answer to a threat of winning costs nothing.
	pressedCost  = 4  // what an answer to a lesser threat costs
	pressedDepth = 8  // how far past the horizon such a threat is followed
	noHintCost   = 10 // what a deep search loses where no earlier one found a move

	// In score: an evaluation that is this far above or below the window stands for the search.
	aboveBase   = 48
	abovePerPly = 72
	aboveSquare = 5
	belowBase   = 150
	belowPerPly = 62
	belowSquare = 15

	// In doubt: the most that a move can have and be searched.
	doubtBase     = 660
	doubtPerPly   = 90
	doubtOnLine   = 128 // more on the principal line,
	doubtAtRoot   = 100 // more again at the root,
	doubtWhenLost = 900 // and more while every move so far loses

	// In depth: how much less deeply the later moves are searched at first.
	reduceDoubt     = 11 // for each OrderUnit of doubt,
	reduceDeepDoubt = 7  // and quarters more of that as the depth doubles
	reduceLate      = 5  // quarters, as the depth and the moves tried each double
	reduceBlind     = 12 // the same, where the board gives no doubt
	reduceFree      = 18
	reduceOnLine    = 6
	reduceFloor     = 32 // no reduction leaves a node less than this

	// In order.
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

// doubtLimit is the most doubt that a move worth searching has. It is lower the worse the node stands.
func (n *node) doubtLimit() int {
	limit := doubtBase + doubtPerPly*n.depth/onePly + n.lead
	if n.onLine {
		limit += doubtOnLine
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
	r := deep * late * reduceBlind / 4
	switch {
	case c.Doubt > 0:
		r = deep*late*reduceLate/4 + int(c.Doubt)*(4*reduceDoubt+deep*reduceDeepDoubt)/(4*OrderUnit) - reduceFree - n.lead/28
	case c.Forcing:
		r -= onePly / 2
	}
	if n.onLine {
		r -= reduceOnLine
	}
	return min(r, n.depth-reduceFloor)
}
