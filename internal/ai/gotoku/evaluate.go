package gotoku

import "fiverow/logic"

// weights are the worth of a colour's windows. A window with two of the opponent's plain pieces is worth nothing.
type weights struct {
	free, coverable [3]int // by its pieces, from one: with nothing in the way, and with a piece for the dot to cover
	threat          int
}

var (
	toMove  = weights{free: [3]int{4, 16, 70}, coverable: [3]int{2, 10, 50}}
	waiting = weights{free: [3]int{4, 14, 50}, coverable: [3]int{2, 9, 40}, threat: 150}
)

const (
	pinning    = 150 // a window of four, which the other dot can never leave
	guarded    = -25 // a window of three that the other dot stands in
	apart      = 25  // windows of three that one dot cannot guard together
	plainPiece = 20  // in hand: it puts off the browns, which help the opponent too
)

// evaluate guesses how the side to move stands.
func (s *state) evaluate() int { return s.worth(s.turn, &toMove) - s.worth(s.turn^1, &waiting) }

func (s *state) worth(c logic.Colour, w *weights) int {
	c &= 1
	free, coverable := s.plain[c^1].none(), s.plain[c^1].one()
	one, two, three := s.count[c].one(), s.count[c].two(), s.count[c].three()&(free|coverable)
	sum := w.free[0]*(one&free).count() + w.coverable[0]*(one&coverable).count() +
		w.free[1]*(two&free).count() + w.coverable[1]*(two&coverable).count() +
		w.free[2]*(three&free).count() + w.coverable[2]*(three&coverable).count() +
		guarded*(three&s.dot[c^1].windows()).count() + plainPiece*int(s.supply[c])
	if w.threat != 0 && s.threats(c) != 0 {
		sum += w.threat
	}
	if s.count[c].fours != 0 {
		sum += pinning
	}
	if three.shared() == 0 {
		sum += apart
	}
	return sum
}
