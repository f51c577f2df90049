package stones

import (
	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// The network knows only placing. Sliding is judged by the plain values in this file.

// values holds what an empty point is worth to a colour, by its classes.
var values [1 << 16]int16

func (cl classes) value() int { return int(values[uint16(cl|cl>>12)]) }

// buildValues makes lines that cross worth more than their sum.
func buildValues() {
	weights := [8]int{Two: 2, OpenTwo: 6, Three: 7, OpenThree: 14, Four: 15, OpenFour: 24, Five: 30}
	for i := range values {
		sum, squares, captures := 0, 0, 0
		for half := i; half != 0; half >>= 4 {
			w := weights[half&7]
			sum, squares, captures = sum+w, squares+w*w, captures+half&markBit/markBit
		}
		values[i] = int16(sum + (sum*sum-squares/2)/8 + 150*captures)
	}
}

// slidingScore guesses how the side to move stands.
func (b *Board) slidingScore() int {
	total := 0
	for _, c := range b.cells[:b.rules.Size*stride] {
		total += c.classes.of(b.turn).value() - c.classes.of(b.turn.Other()).value()
	}
	return total/2 + b.gapRace(b.turn) - b.gapRace(b.turn.Other())
}

// gapRace values c's rows that lack one stone, by how soon a stone from outside the row could slide in.
func (b *Board) gapRace(c logic.Colour) (score int) {
	if b.threats[c][fiveMade] == 0 {
		return 0
	}
	for gap := range b.fours[c].all {
		if b.classesAt(gap, c).threat() != fiveMade {
			continue
		}
		nearest := stride
		for p := range b.stones[c].all {
			if !inLine[gap].has(p) {
				nearest = min(nearest, gap.distance(p))
			}
		}
		score += 400 / (nearest + 1)
	}
	return score
}

// urgency is how much the side to move wants a point, for itself or to deny it.
func (b *Board) urgency(cl classes) int {
	return 4*cl.of(b.turn).value() + 3*cl.of(b.turn.Other()).value()
}

// slides appends every slide, or under a threat of five those that block or capture.
func (b *Board) slides(list []search.Candidate) (_ []search.Candidate, complete bool) {
	start := len(list)
	if b.Threatened() && b.quiet+1 < b.variant.Limit {
		answers := b.answersToFour()
		if list = b.slidesTo(list, &answers); len(list) > start {
			return list, b.twiceKey == 0 // any slide might repeat a position, and draw
		}
	}
	return b.slidesTo(list, &b.empty), true
}

func (b *Board) slidesTo(list []search.Candidate, targets *set) []search.Candidate {
	for from := range b.stones[b.turn].all {
		givenUp := b.urgency(b.freshCell(from).classes)
		for direction := range neighbours {
			if b.beside(from, direction) != vacant || !targets.has(from.neighbour(direction)) {
				continue
			}
			to := from.neighbour(direction)
			axis := direction % 4
			arrival := b.classesIf(to, axis, b.window(to, axis).flip(centre-1+direction/4*2, b.turn))
			own := arrival.of(b.turn)
			list = append(list, search.Candidate{
				Move:    slide(from, direction),
				Order:   int16(b.urgency(arrival) - givenUp),
				Forcing: own.atLeast(Four) != 0 || own.marked(),
			})
		}
	}
	return list
}
