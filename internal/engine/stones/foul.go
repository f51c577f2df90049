package stones

import "fiverow/logic"

// This file holds Renju's forbidden points. A line alone can be a foul, which the classifier marks. Two fours can be
// read from the classes too. Only two threes need the rest of the board, as a three counts only if it may grow.

// forbids reports whether c would lose by a stone on an empty point.
func (b *Board) forbids(p point, c logic.Colour) bool {
	return b.hasFouls(c) && b.foul(p, b.classesAt(p, c))
}

func (b *Board) hasFouls(c logic.Colour) bool { return b.variant.Fouls && c == logic.Black }

// mayFoul reports whether black's classes could be a foul. If not, no white stone can make them one.
func (cl classes) mayFoul() bool {
	return cl.marked() || cl.twice(closedFour) || severalBits(cl.atLeast(openThree)&^cl.atLeast(closedFour))
}

// foul reports whether an empty point with these classes is forbidden to Black.
func (b *Board) foul(p point, cl classes) bool {
	switch {
	case !cl.mayFoul() || cl.atLeast(fiveInRow) != 0:
		return false
	case cl.marked() || cl.twice(closedFour):
		return true
	}
	b.flipBits(stone{p, logic.Black})
	threes := 0
	for axis := range steps {
		if cl.line(axis) == openThree && b.growsToOpenFour(p, axis) {
			threes++
		}
	}
	b.flipBits(stone{p, logic.Black})
	return threes >= 2
}

// growsToOpenFour reports whether Black may turn the three through p into an open four.
// The trial stones are in the lines but not in the cells, so it works the classes out afresh.
func (b *Board) growsToOpenFour(p point, axis int) bool {
	w := b.window(p, axis)
	for i := centre - 3; i <= centre+3; i++ {
		if w.at(i) != vacant || b.classify(w.flip(i, logic.Black)).line(0) != openFour {
			continue
		}
		fourth := p + point(i-centre)*steps[axis]
		if cl := b.allClasses(fourth).of(logic.Black); cl.atLeast(fiveInRow) == 0 && !b.foul(fourth, cl) {
			return true
		}
	}
	return false
}

// dropForbidden takes from a set the points that are forbidden to the side to move.
func (b *Board) dropForbidden(points *set) {
	if !b.hasFouls(b.turn) {
		return
	}
	for p := range b.marked[logic.Black].all {
		if points.has(p) && b.foul(p, b.classesAt(p, logic.Black)) {
			points.flip(p)
		}
	}
}

// aimsAtFoul reports whether White's four on p would have to be blocked on a point that may be forbidden.
func (b *Board) aimsAtFoul(p point) bool {
	for axis, step := range steps {
		if b.classesAt(p, logic.White).line(axis) != closedFour {
			continue
		}
		w := b.window(p, axis)
		for i := centre - 4; i <= centre+4; i++ {
			if i != centre && w.at(i) == vacant && b.marked[logic.Black].has(p+point(i-centre)*step) &&
				b.classify(w.flip(i, logic.White)).of(logic.White).line(0) == fiveInRow {
				return true
			}
		}
	}
	return false
}
