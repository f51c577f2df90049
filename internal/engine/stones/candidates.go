package stones

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Candidates appends the moves worth searching, with the order that the network gives them.
func (b *Board) Candidates(list []search.Candidate) (_ []search.Candidate, complete bool) {
	start := len(list)
	list, complete = b.unratedMoves(list)
	if len(list) > start+1 {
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
		for direction := range neighbours {
			if b.beside(from, direction) == vacant && targets.has(from.neighbour(direction)) {
				list = append(list, search.Candidate{Move: slide(from, direction)})
			}
		}
	}
	return list
}
