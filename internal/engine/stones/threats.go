package stones

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// fourBudget is how many fours one look for a forced win may try.
const fourBudget = 24

// Threatened reports whether the opponent could make five with its next move.
func (b *Board) Threatened() bool {
	opponent := b.turn.Other()
	if b.threats[opponent][fiveMade] == 0 {
		return false
	}
	return b.alternating() >= 2 || b.sliding() && b.winningSlide(opponent) != search.NoMove
}

// FacesOpenThree reports whether the opponent could make a double four with its next stone.
func (b *Board) FacesOpenThree() bool {
	opponent := b.turn.Other()
	return b.threats[opponent][doubleFour] > 0 && b.alternating() >= 4 &&
		(!b.hasFouls(opponent) || b.firstDoubleFour(opponent) != noPoint)
}

// isDoubleFour reports whether c's stone on p would threaten five on two points. In Renju that is so for Black only
// where no foul is in question, as a white stone far away can turn such an open four into a forbidden one.
func (b *Board) isDoubleFour(p point, c logic.Colour) bool {
	cl := b.classesAt(p, c)
	return cl.threat() == doubleFour && (!b.hasFouls(c) || !cl.mayFoul())
}

// firstDoubleFour returns a point where c has a double four, or noPoint.
func (b *Board) firstDoubleFour(c logic.Colour) point {
	if b.threats[c][doubleFour] > 0 {
		for p := range b.fours[c].all {
			if b.isDoubleFour(p, c) {
				return p
			}
		}
	}
	return noPoint
}

// ForcedWin looks for a win by an unbroken run of fours.
func (b *Board) ForcedWin() (search.Move, int) {
	budget := fourBudget
	p, plies := b.winByFours(noPoint, &budget)
	return placement(p), plies
}

// winByFours returns the first four of a win and its plies, or noPoint. The side to move has no five,
// and last is its previous four in this run.
func (b *Board) winByFours(last point, budget *int) (point, int) {
	attacker := b.turn
	if b.alternating() < 3 || b.threats[attacker][simpleFour]|b.threats[attacker][doubleFour] == 0 {
		return noPoint, 0
	}
	if p := b.find(attacker.Other(), fiveMade); p != noPoint {
		if b.fours[attacker].has(p) {
			return b.tryFour(p, budget)
		}
		return noPoint, 0
	}
	if p := b.firstDoubleFour(attacker); p != noPoint {
		if !b.variant.Captures {
			return p, 3
		}
		if p, plies := b.tryFour(p, budget); p != noPoint {
			return p, plies
		}
	}
	// A four leads on only if its stone also builds on another axis, and only a four
	// in line with the last is new. That overlooks a few wins, and saves most of the work.
	fours := b.fours[attacker]
	builds := closedTwo
	if last != noPoint {
		fours.intersect(&inLine[last])
		builds = closedThree
	}
	for p := range fours.all {
		if b.allClasses(p).of(attacker).twice(builds) {
			if p, plies := b.tryFour(p, budget); p != noPoint {
				return p, plies
			}
		}
	}
	if b.hasFouls(attacker.Other()) {
		for p := range b.fours[attacker].all {
			if b.aimsAtFoul(p) {
				if p, plies := b.tryFour(p, budget); p != noPoint {
					return p, plies
				}
			}
		}
	}
	return noPoint, 0
}

// tryFour returns p and the plies to five if the four on p wins against every answer, or else noPoint.
func (b *Board) tryFour(p point, budget *int) (point, int) {
	*budget--
	if *budget < 0 || b.forbids(p, b.turn) {
		return noPoint, 0
	}
	attacker := b.turn
	defender := b.turn.Other()
	b.Make(placement(p))
	longest := 1
	wins := b.threats[defender][fiveMade] == 0
	answers := b.answersToFour()
	for answer := range answers.all {
		if !wins {
			break
		}
		b.Make(placement(answer))
		if b.threats[attacker][fiveMade] == 0 {
			next, plies := b.winByFours(p, budget)
			longest = max(longest, plies)
			wins = next != noPoint
		}
		b.Unmake()
	}
	b.Unmake()
	if !wins {
		return noPoint, 0
	}
	return p, longest + 2
}

// answersToFour returns the only points on which a stone might stop the opponent's five: its gaps, and any capture.
// A forbidden gap is no answer.
func (b *Board) answersToFour() (answers set) {
	opponent := b.turn.Other()
	if b.variant.Captures {
		answers = b.marked[b.turn]
	}
	for p := range b.fours[opponent].all {
		if b.classesAt(p, opponent).atLeast(fiveInRow) != 0 && !b.forbids(p, b.turn) {
			answers.add(p)
		}
	}
	return answers
}

// answersToThree returns the points on which a stone stops all of the opponent's double fours, or makes a four.
// If there are none, it returns one point that loses as slowly as any, unless that is forbidden.
func (b *Board) answersToThree() set {
	opponent := b.turn.Other()
	answers := b.empty
	for p := range b.fours[opponent].all {
		if b.isDoubleFour(p, opponent) {
			spoilers := b.spoilers(p, opponent)
			answers.intersect(&spoilers)
		}
	}
	answers.unite(&b.fours[b.turn])
	if answers == (set{}) {
		answers.add(b.firstDoubleFour(opponent))
	}
	b.dropForbidden(&answers)
	return answers
}

// spoilers returns the points on which an opposing stone spoils c's double four on p.
func (b *Board) spoilers(p point, c logic.Colour) (points set) {
	points.add(p)
	for axis, step := range steps {
		if b.classesAt(p, c).line(axis) < closedFour {
			continue
		}
		w := b.window(p, axis)
		for i := centre - 4; i <= centre+4; i++ {
			if i != centre && w.at(i) == vacant && b.classesIf(p, axis, w.flip(i, c.Other())).of(c).threat() < doubleFour {
				points.add(p + point(i-centre)*step)
			}
		}
	}
	return points
}

// Candidates appends the moves worth searching, with the order that the network gives them.
// Answers to a four are all alike. The network learns from no such position, and might rate the block so low that it is pruned.
func (b *Board) Candidates(list []search.Candidate) (_ []search.Candidate, complete bool) {
	start := len(list)
	list, complete = b.unratedMoves(list)
	if len(list) > start+1 && !b.Threatened() {
		b.rate(list[start:])
	}
	if b.passed || len(list) == start { // a second pass draws, which is always worth a look
		order := int16(-search.MaxOrder)
		for _, c := range list[start:] {
			order = max(order, c.Order-search.OrderUnit)
		}
		list = append(list, search.Candidate{Move: passMove, Order: order})
	}
	return list, complete
}

// unratedMoves appends the placements or the slides that are worth searching.
func (b *Board) unratedMoves(list []search.Candidate) (_ []search.Candidate, complete bool) {
	if b.sliding() {
		return b.slides(list)
	}
	points, complete := b.candidatePoints()
	for p := range points.all {
		list = append(list, search.Candidate{Move: placement(p)})
	}
	return list, complete
}

// candidatePoints returns the answers to a threat if there is one, and otherwise the points near the stones.
// None of them is forbidden, so there is none at all if every point is.
func (b *Board) candidatePoints() (points set, complete bool) {
	switch {
	case b.Threatened():
		points = b.answersToFour()
		complete = true
	case !b.variant.Captures && b.FacesOpenThree(): // where captures can break a four, too many moves might answer a three
		points = b.answersToThree()
		complete = true
	default:
		points = b.view().near
		points.intersect(&b.empty)
		b.dropForbidden(&points)
	}
	if points == (set{}) {
		if p := b.anyAllowedPoint(); p != noPoint {
			points.add(p)
		}
	}
	return points, complete
}

// anyAllowedPoint returns the point that is nearest to the opponent's last stone, or else to the middle of the board,
// of those that the side to move may play. It returns noPoint if there is none.
func (b *Board) anyAllowedPoint() point {
	best := noPoint
	aim := b.last[b.turn.Other()]
	if aim == noPoint {
		aim = pointOf(logic.Point{Col: b.rules.Size / 2, Row: b.rules.Size / 2})
	}
	for p := range b.empty.all {
		if (best == noPoint || p.distance(aim) < best.distance(aim)) && !b.forbids(p, b.turn) {
			best = p
		}
	}
	return best
}

// slides appends every slide, or under a threat of five those that block or capture.
func (b *Board) slides(list []search.Candidate) (_ []search.Candidate, complete bool) {
	start := len(list)
	if b.Threatened() && b.quiet+1 < b.variant.Limit {
		answers := b.answersToFour()
		list = b.slidesTo(list, &answers)
		if len(list) > start {
			return list, b.twiceKey == 0 // any slide might repeat a position, and draw
		}
	}
	return b.slidesTo(list, &b.empty), true
}

func (b *Board) slidesTo(list []search.Candidate, targets *set) []search.Candidate {
	for from := range b.stones[b.turn].all {
		for direction := range b.ways(from).all {
			if targets.has(from.neighbour(direction)) {
				list = append(list, search.Candidate{Move: slide(from, direction)})
			}
		}
	}
	return list
}
