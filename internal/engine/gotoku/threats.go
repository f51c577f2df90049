package gotoku

import "fiverow/internal/engine/search"

// The shortest wins are most of any proof, so they are looked for first, without the guide or the tables.
// These searches may miss a win, but never claim a false one. They know nothing of draws.
// A five that the opponent is handed is among its threats too, so a move that leaves it no threat is safe.

// threatening returns the moves that may threaten a five where the other dot does not stand in the way.
func (s *state) threatening() moveSet {
	me, foe := s.turn&1, ^s.turn&1
	open := ^s.dot[foe].windows()
	usable := s.plain[foe].none() | s.plain[foe].one()
	three := s.count[me].three() & open & usable
	moves := s.legal().among(moveSet{
		place: (three | s.count[me].two()&s.dotted(me)&open&usable).covered(),
		dot:   three.covered() &^ s.pieces[me],
	})
	if pinned := s.count[foe].fours; pinned != 0 {
		moves.dot &= pinned.shared()
	}
	return moves
}

// doubleThreat returns one of the moves that is safe and leaves no safe reply, or NoMove.
func (s *state) doubleThreat(moves moveSet) search.Move {
	me, foe := s.turn&1, ^s.turn&1
	four := s.count[me].fours
	three := s.count[me].three()
	two := s.count[me].two()
	// Most moves are ruled out by a hole from which the other dot guards all that could be a threat.
	free := allHoles &^ s.dot[foe].bit()
	dotted := s.dotted(me)
	for set := moves.place; set != 0; set &= set - 1 {
		h := set.first()
		near := four | three&(h.windows()|dotted) | two&h.windows()&dotted
		if near.shared()&free&^s.dot[me].bit() == 0 && s.leavesNoReply(placeAt(h)) {
			return placeAt(h)
		}
	}
	for set := moves.dot; set != 0; set &= set - 1 {
		h := set.first()
		if near := four | three&h.windows(); near.shared()&free&^h.bit() == 0 && s.leavesNoReply(dotTo(h)) {
			return dotTo(h)
		}
	}
	return search.NoMove
}

func (s *state) leavesNoReply(m search.Move) bool {
	next := *s
	next.play(m)
	return next.threats(next.turn) == 0 && next.safe() == moveSet{}
}

// quickWin returns a move that wins in at most three moves, each of them a threat, and the plies that it takes.
// It returns 0 plies if it finds none. The side to move must have no five to make. A good hint saves time.
func (s *state) quickWin(hint search.Move) (search.Move, int) {
	moves := s.threatening()
	if moves == (moveSet{}) {
		return search.NoMove, 0
	}
	if m := s.doubleThreat(moves); m != search.NoMove {
		return m, 3
	}
	if hint != search.NoMove && moves.has(hint) && s.forcesDoubleThreat(hint) {
		return hint, 5
	}
	for m := range moves.all {
		if m != hint && s.forcesDoubleThreat(m) {
			return m, 5
		}
	}
	return search.NoMove, 0
}

// forcesDoubleThreat reports whether a move is a safe threat, and every answer to it allows a double threat.
func (s *state) forcesDoubleThreat(m search.Move) bool {
	after := *s
	after.play(m)
	if after.threats(s.turn) == 0 || after.threats(after.turn) != 0 {
		return false
	}
	for answer := range after.safe().all {
		next := after
		next.play(answer)
		if next.doubleThreat(next.threatening()) == search.NoMove {
			return false
		}
	}
	return true
}
