package collection

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sync"

	"fiverow/logic"
)

// A game is kept as steps of two bytes, which are both its moves and its index.
//
// A position is a set of facts: a piece on a point, that White is to move, and so on. Its key is the exclusive or of
// a random number for each. A move's step stands for what a move usually does: the turn passes, and a placed stone
// appears. A step for each other fact that it makes or unmakes follows it. So one exclusive or a step gives the key
// of every position in any of our games, and most moves take one step.
type step uint16

const points = logic.MaxSize * logic.MaxSize

// The first step of each kind. They are stored, so they never change.
const (
	placeSteps step = 0                     // by colour and point
	dotSteps        = placeSteps + 2*points // by point
	slideSteps      = dotSteps + points     // by direction and target
	wordSteps       = slideSteps + 9*points // a pass or a last word, by its kind

	pieceFacts  = wordSteps + 16        // by piece and point; what a dot covers stays
	pairFacts   = pieceFacts + 5*points // by colour and the number of pairs taken
	whiteToMove = pairFacts + 2*64
	nothingDue  = whiteToMove + 1 // the side to move has no piece left to place

	stepKinds = 1 << 13
)

// keys returns the number by which each step changes a position's key.
var keys = sync.OnceValue(func() *[stepKinds]uint64 {
	var all [stepKinds]uint64
	random := rand.NewPCG(1, 2)
	for s := pieceFacts; s < stepKinds; s++ {
		all[s] = random.Uint64()
	}
	for s := range pieceFacts {
		all[s] = all[whiteToMove]
		if s < dotSteps {
			all[s] ^= all[pieceFacts+s]
		}
	}
	return &all
})

func (s step) isMove() bool { return s < pieceFacts }

func stepAt(steps string, at int) step { return (step(steps[at]) | step(steps[at+1])<<8) % stepKinds }

// onPoint returns the step for a point, in the nth run of points from the first step.
func onPoint(first step, nth int, at logic.Point) step {
	return first + step(nth*points+at.Row*logic.MaxSize+at.Col)
}

func moveStep(m logic.Move, mover logic.Colour) step {
	switch m.Kind {
	case logic.Place:
		return onPoint(placeSteps, int(mover), m.To)
	case logic.Dot:
		return onPoint(dotSteps, 0, m.To)
	case logic.Slide:
		return onPoint(slideSteps, 3*(m.From.Row-m.To.Row+1)+m.From.Col-m.To.Col+1, m.To)
	}
	return wordSteps + step(m.Kind)
}

func (s step) move() logic.Move {
	to := logic.Point{Col: int(s % logic.MaxSize), Row: int(s % points / logic.MaxSize)}
	switch {
	case s < dotSteps:
		return logic.Move{To: to}
	case s < slideSteps:
		return logic.Move{Kind: logic.Dot, To: to}
	case s < wordSteps:
		direction := int(s-slideSteps) / points
		return logic.Move{Kind: logic.Slide, From: logic.Point{Col: to.Col + direction%3 - 1, Row: to.Row + direction/3 - 1}, To: to}
	}
	return logic.Move{Kind: logic.MoveKind(s - wordSteps)}
}

// facts is a set of steps that are no moves.
type facts []step

// flip adds a fact, or takes it out if it is there.
func (f *facts) flip(fact step) {
	if i := slices.Index(*f, fact); i >= 0 {
		*f = slices.Delete(*f, i, i+1)
	} else {
		*f = append(*f, fact)
	}
}

// flipPoint flips the facts of a position's point, as if its pieces stood on another.
func (f *facts) flipPoint(p *logic.Position, at, image logic.Point) {
	for _, piece := range [...]logic.Piece{p.At(at), p.Under(at)} {
		if piece != logic.Empty {
			f.flip(onPoint(pieceFacts, int(piece-logic.BlackStone), image))
		}
	}
}

// flipOffBoard flips the facts of a position that its board does not show.
func (f *facts) flipOffBoard(p *logic.Position) {
	if p.Turn() == logic.White {
		f.flip(whiteToMove)
	}
	if p.Due() == logic.Empty {
		f.flip(nothingDue)
	}
	for _, c := range logic.Colours {
		if pairs := p.Pairs(c); pairs > 0 {
			f.flip(pairFacts + step(2*pairs) + step(c))
		}
	}
}

// factsOf returns the facts of a position's image.
func factsOf(p *logic.Position, s logic.Symmetry) facts {
	var f facts
	size := p.Rules().Size
	for at := range p.Points() {
		if p.At(at) != logic.Empty {
			f.flipPoint(p, at, s.Point(at, size))
		}
	}
	f.flipOffBoard(p)
	return f
}

func (f facts) key() (key uint64) {
	for _, fact := range f {
		key ^= keys()[fact]
	}
	return key
}

func (f facts) appendTo(steps []byte) []byte {
	for _, fact := range f {
		steps = binary.LittleEndian.AppendUint16(steps, uint16(fact))
	}
	return steps
}

// appendSteps adds the steps of a game's moves, from the positions that it went through.
func appendSteps(steps []byte, history []*logic.Position) []byte {
	var changed facts
	for i, after := range history[1:] {
		before := history[i]
		m, _ := after.Last()
		move := moveStep(m, before.Turn())
		changed = append(changed[:0], whiteToMove)
		if m.Kind == logic.Place {
			changed.flip(pieceFacts + move)
		}
		var room [2]logic.Point
		touched := room[:0]
		if m.OnBoard() {
			touched = append(append(touched, m.To), after.Taken()...)
		}
		if from, lifted := after.Origin(); lifted {
			touched = append(touched, from)
		}
		for _, p := range history[i : i+2] {
			changed.flipOffBoard(p)
			for _, at := range touched {
				changed.flipPoint(p, at, at)
			}
		}
		steps = changed.appendTo(binary.LittleEndian.AppendUint16(steps, uint16(move)))
	}
	return steps
}
