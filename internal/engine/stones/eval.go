package stones

import (
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
)

// fadeFrom is the number of stones left below which an advantage is ever less likely to become a five.
const fadeFrom = 16

// Head returns which of the network's heads judges the position.
func (b *Board) Head() int { return network.HeadFor(&b.variant, b.turn, b.rules.Slide, b.left) }

// think returns the head for this position, and what it makes of it.
func (b *Board) think() (*network.Head, *network.Thought) {
	v := b.view()
	head := b.Head()
	who := thinker{&b.net.Heads[head], b.turn}
	if v.thinker != who {
		v.thinker = who
		sum := &v.sum
		if head >= network.SlidingHeads {
			b.sumWithOutlook = v.sum
			sum = &b.sumWithOutlook
			b.net.Update(sum, b.links, b.outlook())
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
