package stones

import (
	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// Once stones slide, a row is worth as much as the race to its gap: whether a stone that the row can spare gets there
// before an opposing one. No line shows that. So each point where a colour would make a four or five counts for
// the network as one more point, with a pattern for the two sides' nearest stones, and one for their second nearest.
type race struct {
	rank       int // 0 for the nearest stones
	threat     threat
	own, other int // the slides that they need
}

// The distances that a race tells apart.
const farOwn, farOther = 5, 4

// pattern numbers black's races, after the lines. White's are one higher.
func (r race) pattern() uint16 {
	kind := r.rank*int(fiveMade) + int(r.threat-simpleFour)
	return uint16(network.NumLines + 2*((kind*farOwn+min(r.own, farOwn)-1)*farOther+min(r.other, farOther)-1))
}

// allRaces yields a race for each of black's patterns.
func allRaces(yield func(race) bool) {
	for kind := range 2 * int(fiveMade) {
		for n := range farOwn * farOther {
			if !yield(race{kind / int(fiveMade), simpleFour + threat(kind%int(fiveMade)), 1 + n/farOther, 1 + n%farOther}) {
				return
			}
		}
	}
}

// races returns the points that stand for the races, as changes from nothing. The list lasts until the next call.
func (b *Board) races() []network.Change {
	b.raceChanges = b.raceChanges[:0]
	for c := range logic.Colour(2) {
		for gap := range b.fours[c].all {
			spare := b.spareFor(gap, c)
			own, other := nearestTwo(gap, &spare), nearestTwo(gap, &b.stones[c.Other()])
			var patterns network.Patterns
			for rank := range own {
				patterns |= network.Patterns(race{rank, b.classesAt(gap, c).threat(), own[rank], other[rank]}.pattern()) << (16 * rank)
			}
			if c == logic.White {
				patterns = patterns.Swapped()
			}
			b.raceChanges = append(b.raceChanges, network.Change{After: patterns})
		}
	}
	return b.raceChanges
}

// spareFor returns those of c's stones that could come to a gap without weakening a four or five that they would make there.
func (b *Board) spareFor(gap point, c logic.Colour) set {
	spare := b.stones[c]
	for axis, step := range steps {
		line := b.classesAt(gap, c).line(axis)
		if line < closedFour {
			continue
		}
		w := b.window(gap, axis)
		for i := centre - 4; i <= centre+4; i++ {
			if w.at(i) == stoneBits(c) && b.classify(w.flip(i, c)).of(c).line(0) < line {
				spare.remove(gap + point(i-centre)*step)
			}
		}
	}
	return spare
}

// nearestTwo returns the distances from p of the two nearest of some points, up to farOffset.
func nearestTwo(p point, points *set) [2]int {
	first, second := uint8(network.NumOffsets-1), uint8(network.NumOffsets-1)
	for q := range points.all {
		o := offsets[1+p][q]
		first, second = min(first, o), min(second, max(first, o))
	}
	return [2]int{int(first) / (farOffset + 1), int(second) / (farOffset + 1)}
}

// approaches appends each slide's offsets: how it moves against the mover's most urgent gaps, and against the opponent's.
func (b *Board) approaches(all [][2]uint8, slides []search.Candidate) [][2]uint8 {
	start := len(all)
	all = append(all, make([][2]uint8, len(slides))...)
	for side, c := range [2]logic.Colour{b.turn, b.turn.Other()} {
		var room [16]point
		gaps := room[:0]
		five := b.threats[c][fiveMade] > 0
		for p := range b.fours[c].all {
			if !five || b.classesAt(p, c).threat() == fiveMade {
				gaps = append(gaps, p)
			}
		}
		for i, s := range slides {
			from, to := ends(s.Move)
			before, after := uint8(network.NumOffsets-1), uint8(network.NumOffsets-1)
			for _, gap := range gaps {
				before, after = min(before, offsets[1+gap][from]), min(after, offsets[1+gap][to])
			}
			before, after = before/(farOffset+1), after/(farOffset+1)
			all[start+i][side] = 3*after + 1 + after - before
			if five {
				all[start+i][side] += network.NumOffsets / 2
			}
		}
	}
	return all
}
