package stones

import (
	"math/bits"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// Once stones slide, a row is worth as much as the race to its gap: whether a stone that the row can spare gets there
// before an opposing one. No line shows that. So each point where a colour would make a four or five, or capture, counts for
// the network as one more point, with a pattern for the two sides' nearest stones, and one for their second nearest.
type race struct {
	rank       int // 0 for the nearest stones
	threat     threat
	own, other int // the slides that they need
}

// A race may also be for a capture. Each threat has a kind of race for either rank.
const (
	pairTaken = fiveMade + 1
	raceKinds = 2 * int(pairTaken)
)

// The distances that a race tells apart.
const farOwn, farOther = 5, 4

// pattern numbers black's races. White's are one higher.
func (r race) pattern() uint16 {
	kind := 2*int(r.threat-simpleFour) + r.rank
	return uint16(firstRace + 2*((kind*farOwn+min(r.own, farOwn)-1)*farOther+min(r.other, farOther)-1))
}

// allRaces yields a race for each of black's patterns.
func allRaces(yield func(race) bool) {
	for kind := range raceKinds {
		for n := range farOwn * farOther {
			if !yield(race{kind % 2, simpleFour + threat(kind/2), 1 + n/farOther, 1 + n%farOther}) {
				return
			}
		}
	}
}

// distanceMap has a byte for each point, in which a distance is that bit. Of several, the lowest is thus the nearest.
type distanceMap [numPoints / 8]uint64

// at returns the least of a point's distances. With none it is farOffset, which also stands for all greater ones.
func (m *distanceMap) at(p point) int {
	return bits.TrailingZeros64(m[uint16(p)/8]>>(uint16(p)%8*8) | 1<<farOffset)
}

// distances holds those from each point.
var distances [numPoints]distanceMap

func buildDistances() {
	for p := range point(numPoints) {
		for q := range point(numPoints) {
			distances[p][q/8] |= 1 << min(p.distance(q), farOffset) << (q % 8 * 8)
		}
	}
}

// tally counts stones by their distance from a point, in a byte for each distance.
type tally uint64

func tallyOf(p point, stones []point) (t tally) {
	for _, q := range stones {
		t += 1 << (8 * distances[p].at(q) & 63)
	}
	return t
}

// nearestTwo returns the two least distances, up to farOffset.
func (t tally) nearestTwo() [2]int {
	t += 2 << (8 * farOffset)
	first := bits.TrailingZeros64(uint64(t)) / 8
	return [2]int{first, bits.TrailingZeros64(uint64(t-1<<(8*first))) / 8}
}

// races appends a point for each race.
func (b *Board) races(points []network.Change) []network.Change {
	for c := range b.runners {
		b.runners[c] = b.runners[c][:0]
		for p := range b.stones[c].all {
			b.runners[c] = append(b.runners[c], p)
		}
	}
	for c := range logic.Colour(2) {
		for gap := range b.fours[c].all {
			points = append(points, b.raceTo(gap, c, b.classesAt(gap, c).threat()))
		}
		for gap := range b.marked[c].all {
			points = append(points, b.raceTo(gap, c, pairTaken))
		}
	}
	return points
}

func (b *Board) raceTo(gap point, c logic.Colour, t threat) network.Change {
	own := (tallyOf(gap, b.runners[c]) - b.needed(gap, c)).nearestTwo()
	other := tallyOf(gap, b.runners[c.Other()]).nearestTwo()
	var patterns network.Patterns
	for rank := range own {
		patterns |= network.Patterns(race{rank, t, own[rank], other[rank]}.pattern()) << (16 * rank)
	}
	if c == logic.White {
		patterns = patterns.Swapped()
	}
	return network.Change{After: patterns}
}

// needed counts those of c's stones that could not come to a gap without weakening a four or five that they would make there.
func (b *Board) needed(gap point, c logic.Colour) (t tally) {
	for axis := range steps {
		line := b.classesAt(gap, c).line(axis)
		if line < closedFour {
			continue
		}
		w := b.window(gap, axis)
		for rest := w.stones() & (w >> (c & 1)) & innerPoints; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(uint64(rest)) / 2
			if b.classify(w.flip(i, c)).of(c).line(0) < line {
				t += 1 << (8 * max(i-centre, centre-i))
			}
		}
	}
	return t
}

// approaches appends each slide's offsets: how it moves against the mover's most urgent gaps, and against the opponent's.
func (b *Board) approaches(all [][2]uint8, slides []search.Candidate) [][2]uint8 {
	var toGaps [2]distanceMap
	var base [2]int
	for side, c := range [2]logic.Colour{b.turn, b.turn.Other()} {
		five := b.threats[c][fiveMade] > 0
		if five {
			base[side] = network.NumOffsets / 2
		}
		for gap := range b.fours[c].all {
			if five && b.classesAt(gap, c).threat() != fiveMade {
				continue
			}
			for i, word := range distances[gap][:(b.rules.Size*stride+7)/8] {
				toGaps[side][i] |= word
			}
		}
	}
	for _, s := range slides {
		from, to := ends(s.Move)
		offset := func(side int) uint8 { return uint8(base[side] + 1 + 4*toGaps[side].at(to) - toGaps[side].at(from)) }
		all = append(all, [2]uint8{offset(0), offset(1)})
	}
	return all
}
