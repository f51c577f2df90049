package engine

import (
	"time"

	"fiverow/logic"
)

const (
	// moveOverhead is what a move costs on the clock however short its search, in a slow browser:
	// the messages to the worker and back, setting up the board, and a frame or two.
	moveOverhead = 60 * time.Millisecond
	// safetyMargin is kept in hand for a pause of the device or the collector.
	safetyMargin = time.Second
	// plannedMoves is how many moves share the spare time. Most games are decided within so many.
	plannedMoves = 25
	// plannedCaptures is how often a capture is expected to start the count of slides afresh.
	plannedCaptures = 6
	// hardMove is how many times as long as usual a hard move may take.
	hardMove = 4
	// longestThought keeps a person from waiting long, whatever the clock allows.
	longestThought  = 8 * time.Second
	shortestThought = time.Millisecond
)

// Clock is the time that the side to move has left, and what it gains by each move. The zero Clock is none.
type Clock struct{ Left, Increment time.Duration }

// Budget returns how long to think about a usual move, and 0 if there is no clock.
func (c Clock) Budget(pos *logic.Position) time.Duration {
	usual, _ := c.times(pos)
	return usual
}

// times returns how long to think about a usual move, and about a hard one.
func (c Clock) times(pos *logic.Position) (usual, most time.Duration) {
	if c.Left == 0 {
		return 0, 0
	}
	moves := max(movesLeft(pos), 1)
	spare := c.Left - safetyMargin - time.Duration(moves)*max(moveOverhead-c.Increment, 0)
	ceiling := c.ceiling()
	usual = spare/time.Duration(min(moves+1, plannedMoves)) + max(c.Increment-moveOverhead, 0)*3/4
	usual = max(min(max(usual, c.leastShare(pos)), ceiling), shortestThought)
	forHardMoves := spare - c.Left/4 // the least shares that are still to come need the rest
	return usual, max(min(hardMove*usual, forHardMoves/2, ceiling), usual)
}

// ceiling is the most that any move may take.
func (c Clock) ceiling() time.Duration { return min(c.Left/3, longestThought) }

// leastShare is what a move gets even if the longest possible game needs the whole clock, since few games last that long.
// It is a fortieth of the clock at first, and falls so fast that all the shares of an endless game leave over half of it.
func (c Clock) leastShare(pos *logic.Position) time.Duration {
	ply := pos.Ply()
	return (c.Left - safetyMargin) / time.Duration(40+ply*ply*ply/1280)
}

// forBook returns the options for a move from the book. Under a clock it may take all that any move may:
// its proof is needed once in a game, and without it the win that was announced is gone.
func (o Options) forBook() Options {
	if o.Clock.Left != 0 {
		o.Time = max(o.Clock.ceiling(), shortestThought)
	}
	return o
}

// Paced returns the options with which the top level takes about the usual time a move, and on a hard one up to most.
func (o Options) Paced(usual, most time.Duration) Options {
	o.Time = most
	o.Pace = 0
	if usual < most {
		o.Pace = float64(usual) / float64(most)
	}
	return o
}

// movesLeft returns how many more moves the side to move must be ready for.
func movesLeft(pos *logic.Position) int {
	v := pos.Variant()
	rules := pos.Rules()
	moves := pos.Supply(pos.Turn()) + pos.Browns()
	switch {
	case v.Unlimited():
		return (len(pos.Legal()) + 1) / 2
	case v.Dots: // each piece that is placed starts the count of dot moves afresh
		return moves + v.Limit/2*(1+moves+pos.Supply(pos.Turn().Other()))
	case rules.Slide && v.Captures:
		return moves + v.Limit/2*(1+plannedCaptures)
	case v.Slides: // the players may agree to slide when the stones have run out
		return moves + (v.Limit-pos.Quiet()+1)/2
	}
	return moves
}
