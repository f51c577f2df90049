package stones

import (
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// fadeFrom is the number of stones left below which an advantage is ever less likely to become a five.
const fadeFrom = 16

// Head returns which of the network's heads judges the position.
func (b *Board) Head() int { return network.HeadFor(&b.variant, b.turn, b.rules.Slide, b.left) }

// think returns the head for this position, and what it makes of it.
func (b *Board) think() (*network.Head, *network.Thought) {
	v := b.view()
	who := thinker{&b.net.Heads[b.Head()], b.turn}
	if v.thinker != who {
		v.thinker = who
		sum := &v.sum
		if b.sliding() {
			b.sumWithRaces = v.sum
			sum = &b.sumWithRaces
			b.net.Update(sum, b.links, b.races())
		}
		who.head.Think(&v.thought, sum, b.turn)
	}
	return who.head, &v.thought
}

// Evaluate guesses how the side to move stands.
func (b *Board) Evaluate() search.Score {
	head, thought := b.think()
	score := head.Judge(thought) * int(search.OddsUnit) / network.Unit
	if leader := b.turn; !b.rules.Slide {
		if score < 0 {
			leader = leader.Other()
		}
		score = score * min(b.left, 2*int(b.supply[leader&1])+1, fadeFrom) / fadeFrom
	}
	if b.passed {
		score = max(score, 0) // a second pass would draw
	}
	return min(max(search.Score(score), -search.MaxEval), search.MaxEval)
}

// rate gives the listed moves the order that the network finds for them.
func (b *Board) rate(list []search.Candidate) {
	head, thought := b.think()
	rated := b.spot(list)
	b.merits = slices.Grow(b.merits[:0], len(rated))[:len(rated)]
	b.net.Rate(b.merits, head, thought, b.links, b.turn, rated)
	for i, origin := range b.origins {
		b.merits[i] -= b.merits[origin]
	}
	b.moveOffsets = b.offsetsOf(b.moveOffsets[:0], list)
	for i := range b.moveOffsets {
		o := &b.moveOffsets[i]
		merit := b.merits[i] + (int32(head.Offsets[0][o[0]])+int32(head.Offsets[1][o[1]]))*network.EmbeddingUnit
		list[i].Order = int16(min(max(merit>>orderShift, -search.MaxOrder), search.MaxOrder))
	}
}

const orderShift = 8 // from a network.MeritUnit to a search.OrderUnit

// spot returns the network's input for rating the listed moves, in the position of the last view: each move's target.
// For slides the points that they leave follow, and b.origins gives each slide's index among those.
func (b *Board) spot(list []search.Candidate) []network.Spot {
	spots := slices.Grow(b.spots[:0], len(list))[:len(list)]
	b.origins = b.origins[:0]
	if b.sliding() {
		spots = b.spotSlides(spots, list)
	} else {
		for i, c := range list {
			spots[i].Patterns = b.patterns[c.Move-1]
			spots[i].Places = placesOf[c.Move-1]
		}
	}
	b.spots = spots
	return spots
}

// spotSlides sees each slide's target without the stone that comes to it, and each such stone's point as if it were empty.
func (b *Board) spotSlides(spots []network.Spot, list []search.Candidate) []network.Spot {
	last := noPoint
	for i, c := range list {
		from, to := ends(c.Move)
		if from != last {
			spots = append(spots, network.Spot{Patterns: b.patternsAt(from), Places: placesOf[from]})
			last = from
		}
		axis, backwards := int(c.Move%4), int(c.Move%8/4)
		left := b.window(to, axis).flip(centre-1+2*backwards, b.turn)
		patterns := b.patterns[to]&^(0xffff<<(16*axis)) | network.Patterns(patternOf[left.inner()])<<(16*axis)
		spots[i] = network.Spot{Patterns: patterns, Places: placesOf[to]}
		b.origins = append(b.origins, uint16(len(spots)-1))
	}
	return spots
}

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
