package stones

import (
	"fiverow/internal/ai/search"
	"fiverow/logic"
)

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
			sum, squares, captures = sum+w, squares+w*w, captures+half&captureBit/captureBit
		}
		values[i] = int16(sum + (sum*sum-squares/2)/8 + 150*captures)
	}
}

// total is each colour's value over all the empty points.
type total [2]int

func (b *Board) sum(t total, changes []change) total {
	for _, ch := range changes {
		for c := range logic.Colour(2) {
			t[c] += ch.after.classes.of(c).value() - ch.before.classes.of(c).value()
		}
	}
	return t
}

// total brings the sums up to date only now, as most moves are taken back unevaluated.
func (b *Board) total() total {
	for n := len(b.totals); n <= len(b.past); n++ {
		end := len(b.changes)
		if n < len(b.past) {
			end = b.past[n].numChanges
		}
		b.totals = append(b.totals, b.sum(b.totals[n-1], b.changes[b.past[n-1].numChanges:end]))
	}
	return b.totals[len(b.past)]
}

// fadeFrom is the number of stones left below which an advantage is ever less likely to become a five.
const fadeFrom = 16

// Evaluate guesses how the side to move stands.
func (b *Board) Evaluate() search.Score {
	t := b.total()
	own, other := t[b.turn], t[b.turn.Other()]
	score := (own*5-other*4)/6 + 20
	switch {
	case b.sliding():
		score = (own-other)/2 + b.gapRace(b.turn) - b.gapRace(b.turn.Other())
	case !b.rules.Slide && b.left < fadeFrom:
		score = score * b.left / fadeFrom
	}
	return min(max(search.Score(score), -search.MaxEval), search.MaxEval)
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
func (b *Board) urgency(c cell) int {
	return 4*c.classes.of(b.turn).value() + 3*c.classes.of(b.turn.Other()).value()
}
