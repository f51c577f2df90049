package stones

import (
	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// Candidates appends the answers to a threat if there is one, and otherwise the moves near the stones.
func (b *Board) Candidates(list []search.Candidate) (_ []search.Candidate, complete bool) {
	if b.sliding() {
		return b.slides(list)
	}
	var points set
	switch {
	case b.Threatened():
		points, complete = b.answersToFour(), true
	case b.threats[b.turn.Other()][doubleFour] > 0 && b.left >= 4 && b.rules.Game != logic.Gobang:
		// Where captures can break a four, too many moves might be an answer.
		points, complete = b.answersToThree(), true
	default:
		points = b.near
		if points.intersect(&b.empty); points == (set{}) {
			points.add(pointOf(logic.Point{Col: b.rules.Size / 2, Row: b.rules.Size / 2}))
		}
	}
	for p := range points.all {
		own := b.classesAt(p, b.turn)
		list = append(list, search.Candidate{
			Move:    placement(p),
			Order:   int16(b.urgency(b.cells[p])),
			Forcing: complete || own.atLeast(OpenThree) != 0 || own.captures(),
		})
	}
	return list, complete
}

// slides appends every slide, or under a threat of five those that block or capture.
func (b *Board) slides(list []search.Candidate) (_ []search.Candidate, complete bool) {
	start := len(list)
	if b.Threatened() && b.quiet+1 < b.rules.Limit() {
		answers := b.answersToFour()
		if list = b.slidesTo(list, &answers); len(list) > start {
			return list, b.twiceKey == 0 // any slide might repeat a position, and draw
		}
	}
	return b.slidesTo(list, &b.empty), true
}

func (b *Board) slidesTo(list []search.Candidate, targets *set) []search.Candidate {
	for from := range b.stones[b.turn].all {
		givenUp := b.urgency(b.freshCell(from))
		for direction := range neighbours {
			if b.beside(from, direction) != vacant || !targets.has(from.neighbour(direction)) {
				continue
			}
			to := from.neighbour(direction)
			axis := direction % 4
			arrival := b.withWindow(b.cells[to], axis, b.window(to, axis).flip(centre-1+direction/4*2, b.turn))
			own := arrival.classes.of(b.turn)
			list = append(list, search.Candidate{
				Move:    slide(from, direction),
				Order:   int16(b.urgency(arrival) - givenUp),
				Forcing: own.atLeast(Four) != 0 || own.captures(),
			})
		}
	}
	return list
}
