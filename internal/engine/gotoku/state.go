package gotoku

import (
	"math/bits"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// A move's code is 1 plus its hole, and dotMove more for the dot.
const (
	dotMove  = 64
	maxMoves = 2 * holeCount
)

func placeAt(h hole) search.Move { return search.Move(h) + 1 }
func dotTo(h hole) search.Move   { return search.Move(h) + 1 + dotMove }
func target(m search.Move) hole  { return hole((m - 1) % dotMove) }

// state is a position without its history. Its arrays are by colour.
//
// The plain and brown pieces never move, so it counts them as if no dot covered any. A dot only closes
// its windows to the opponent, and may add one to its owner's count.
type state struct {
	pieces [2]holes // the plain pieces of a colour, and the browns
	count  [2]tally // of pieces
	plain  [2]tally
	dot    [2]hole
	supply [2]int8
	browns int8
	turn   logic.Colour
}

func stateOf(pos *logic.Position) state {
	s := state{dot: [2]hole{inHand, inHand}}
	for at := range pos.Points() {
		piece := pos.At(at)
		if piece.IsDot() {
			s.dot[piece-logic.BlackDot] = holeAt(at)
			piece = pos.Under(at)
		}
		switch piece {
		case logic.Brown:
			s.putBrown(holeAt(at))
		case logic.BlackStone, logic.WhiteStone:
			s.putPlain(holeAt(at), logic.Colour(piece-logic.BlackStone))
		default:
		}
	}
	s.supply = [2]int8{int8(pos.Supply(logic.Black)), int8(pos.Supply(logic.White))}
	s.browns = int8(pos.Browns())
	s.turn = pos.Turn()
	return s
}

func holeAt(p logic.Point) hole { return hole(p.Row*side + p.Col) }

func (s *state) putPlain(h hole, c logic.Colour) {
	s.pieces[c&1] |= h.bit()
	s.count[c&1].add(h.windows())
	s.plain[c&1].add(h.windows())
}

func (s *state) putBrown(h hole) {
	for c := range s.pieces {
		s.pieces[c] |= h.bit()
		s.count[c].add(h.windows())
	}
}

func (s *state) play(m search.Move) {
	switch me := s.turn & 1; {
	case m > dotMove:
		s.dot[me] = target(m)
	case s.supply[me] > 0:
		s.supply[me]--
		s.putPlain(target(m), me)
	default:
		s.browns--
		s.putBrown(target(m))
	}
	s.turn ^= 1
}

func (s *state) canPlace(c logic.Colour) bool { return s.supply[c&1] > 0 || s.browns > 0 }

// moveSet is some moves of the side to move: where a piece is placed, and where the dot goes.
type moveSet struct{ place, dot holes }

func (set moveSet) count() int {
	return bits.OnesCount64(uint64(set.place)) + bits.OnesCount64(uint64(set.dot))
}

func (set moveSet) has(m search.Move) bool {
	if m > dotMove {
		return set.dot&target(m).bit() != 0
	}
	return set.place&target(m).bit() != 0
}

func (set moveSet) among(other moveSet) moveSet {
	return moveSet{set.place & other.place, set.dot & other.dot}
}

func (set moveSet) all(yield func(search.Move) bool) {
	for ; set.place != 0; set.place &= set.place - 1 {
		if !yield(placeAt(set.place.first())) {
			return
		}
	}
	for ; set.dot != 0; set.dot &= set.dot - 1 {
		if !yield(dotTo(set.dot.first())) {
			return
		}
	}
}

func (s *state) legal() moveSet {
	set := moveSet{dot: allHoles &^ (s.dot[0].bit() | s.dot[1].bit())}
	if s.canPlace(s.turn) {
		set.place = set.dot &^ (s.pieces[0] | s.pieces[1])
	}
	return set
}

// dotted returns the windows in which c's dot adds to c's count.
func (s *state) dotted(c logic.Colour) windows {
	if dot := s.dot[c&1]; s.pieces[c&1]&dot.bit() == 0 {
		return dot.windows()
	}
	return 0
}

func (s *state) hasFive(c logic.Colour) bool {
	count := &s.count[c&1]
	return count.fours&(count.ones|s.dotted(c))&^s.dot[^c&1].windows() != 0
}

// fours returns the windows that c completes in one move, unless the other dot stands in them:
// four pieces and any hole for the dot, or three pieces, the dot and an empty hole.
func (s *state) fours(c logic.Colour) windows {
	c &= 1
	withDot := s.count[c].three() & s.dotted(c)
	if withDot == 0 || !s.canPlace(c) {
		return s.count[c].fours
	}
	if s.pieces[c^1]&s.dot[c].bit() == 0 {
		withDot &= s.plain[c^1].none()
	} else {
		withDot &= s.plain[c^1].one()
	}
	return s.count[c].fours | withDot
}

// threats returns the windows that c could complete now.
func (s *state) threats(c logic.Colour) windows { return s.fours(c) &^ s.dot[^c&1].windows() }

// safe returns the moves after which the opponent has no five and no move that makes one.
// The side to move must have no win itself.
func (s *state) safe() moveSet {
	me, foe := s.turn&1, ^s.turn&1
	set := s.legal()
	fours := s.fours(foe)
	open := ^s.dot[me].windows()
	set.dot &= fours.shared()
	var doubtful holes
	switch {
	case s.count[foe].fours&open != 0: // the dot finishes this one whatever is placed
		set.place = 0
	case s.supply[me] > 0:
		set.place &= (fours & open).shared()
	case s.browns == 1 || fours&open != 0: // the last brown can be the piece that a threat needs
		doubtful = set.place
	default:
		set.place &^= (s.count[foe].three() & open).covered()
		doubtful = set.place & (s.count[foe].two() & s.dotted(foe) & open).covered()
	}
	for ; doubtful != 0; doubtful &= doubtful - 1 {
		next := *s
		next.play(placeAt(doubtful.first()))
		if next.threats(foe) != 0 {
			set.place &^= doubtful.first().bit()
		}
	}
	return set
}

// hash need not look at the supplies, which follow from the pieces.
func (s *state) hash() uint64 {
	return mix(mix(uint64(s.pieces[0])|uint64(s.dot[0])<<40|uint64(s.dot[1])<<48|uint64(s.turn)<<56) + uint64(s.pieces[1]))
}

// mix spreads every bit of x over the result.
func mix(x uint64) uint64 {
	x = (x ^ x>>31) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xd6e8feb86659fd93
	return x ^ x>>32
}
