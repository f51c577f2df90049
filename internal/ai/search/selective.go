package search

import "math/bits"

// onePly is a move's usual cost in depth, which counts in fractions of a ply.
const onePly = 16

// What the search spends on each move, and what it leaves out. The values were tuned by self-play.
const (
	pressedCost  = 8 // the depth that an answer to a lesser threat costs; one to a threat of winning is free
	noHintCost   = 0
	fourCost     = 0
	pressedDepth = 0

	// An evaluation that is this far above the window stands for the search, and likewise below.
	aboveBase   = 40
	abovePerPly = 50
	aboveSquare = 5
	belowBase   = 150
	belowPerPly = 100
	belowSquare = 15

	// The most doubtful move that is searched.
	doubtBase     = 700
	doubtPerPly   = 130
	doubtOnLine   = 128  // more on the principal line
	doubtWhenLost = 3000 // more while every move so far loses
	doubtLead     = 0
	countBase     = 3
	countScale    = 16

	// How much less deeply the later moves are searched at first.
	reducePerDoubt   = 10 // for each OrderUnit
	reduceLate       = 16
	reduceFree       = 16
	reduceOnLine     = 8
	reduceLead       = 0
	reduceFloor      = 32
	reduceDepthDoubt = 0

	killerBonus   = 100
	historyWeight = 16
	aspiration    = 40 // how far from the last depth's score the next is first looked for
)

func marginAbove(depth int) Score {
	return Score(aboveBase + depth*(abovePerPly*onePly+aboveSquare*depth)/(onePly*onePly))
}

func marginBelow(depth int) Score {
	return Score(belowBase + depth*(belowPerPly*onePly+belowSquare*depth)/(onePly*onePly))
}

// doubtLimit is the most doubt that a move worth searching has.
func (n *node) doubtLimit() int {
	limit := doubtBase + doubtPerPly*n.depth/onePly + n.lead*doubtLead/16
	if n.onLine {
		limit += doubtOnLine
	}
	return limit
}

// moveCount is how many moves are searched before the quiet ones are given up.
func (n *node) moveCount() int {
	return countBase + countScale*n.depth*(n.depth+6*onePly)/(48*onePly*onePly)
}

// reduction is how much less deeply the next move is searched at first.
func (n *node) reduction(c Candidate) int {
	late, doubt := bits.Len(uint(n.tried)), int(c.Doubt)
	if doubt == 0 && !c.Forcing {
		doubt = late * OrderUnit
	}
	deep := bits.Len(uint(max(n.depth, 0) / onePly))
	r := deep*late*reduceLate/16 + doubt*(4*reducePerDoubt+deep*reduceDepthDoubt)/(4*OrderUnit) - reduceFree - n.lead*reduceLead/256
	if n.onLine {
		r -= reduceOnLine
	}
	return min(r, n.depth-reduceFloor)
}
