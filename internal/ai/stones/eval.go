package stones

import (
	"math"
	"slices"

	"fiverow/internal/ai/search"
	"fiverow/internal/ai/stones/network"
	"fiverow/logic"
)

// fadeFrom is the number of stones left below which an advantage is ever less likely to become a five.
const fadeFrom = 16

// sum brings the network's sums up to date only now, as many moves are taken back unevaluated.
func (b *Board) sum() *network.Sum {
	for n := len(b.sums); n <= len(b.past); n++ {
		end := len(b.changes)
		if n < len(b.past) {
			end = b.past[n].numChanges
		}
		b.sums = append(b.sums, b.sums[n-1])
		b.net.Update(&b.sums[n], b.changes[b.past[n-1].numChanges:end])
	}
	return &b.sums[len(b.past)]
}

// Evaluate guesses how the side to move stands.
func (b *Board) Evaluate() search.Score {
	var score int
	if b.sliding() {
		score = b.slidingScore()
	} else {
		score = b.heads[b.turn&1].Judge(b.sum(), b.turn) * int(search.OddsUnit) / network.Unit
		if leader := b.turn; !b.rules.Slide {
			if score < 0 {
				leader = leader.Other()
			}
			score = score * min(b.left, 2*int(b.supply[leader&1])+1, fadeFrom) / fadeFrom
		}
	}
	if b.passed {
		score = max(score, 0) // a second pass would draw
	}
	return min(max(search.Score(score), -search.MaxEval), search.MaxEval)
}

// candidatePoints returns the answers to a threat if there is one, and otherwise the points near the stones.
// None of them is forbidden, so there is none at all if every point is.
func (b *Board) candidatePoints() (points set, complete bool) {
	switch {
	case b.Threatened():
		points, complete = b.answersToFour(), true
	case !b.variant.Captures && b.FacesOpenThree(): // where captures can break a four, too many moves might answer a three
		points, complete = b.answersToThree(), true
	default:
		points = b.near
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
	best, aim := noPoint, b.last[b.turn.Other()]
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

// Candidates appends the moves worth searching, in the order of merit that the network gives them.
func (b *Board) Candidates(list []search.Candidate) (_ []search.Candidate, complete bool) {
	if b.sliding() {
		return b.slides(list)
	}
	points, complete := b.candidatePoints()
	n, start := 0, len(list)
	list = slices.Grow(list, points.count())[:start+points.count()]
	added := list[start:]
	for p := range points.all {
		added[n], b.points[n] = search.Candidate{Move: placement(p)}, b.cells[p].patterns
		n++
	}
	if n > 1 {
		b.rate(added)
	}
	if b.passed || n == 0 {
		list = append(list, search.Candidate{Move: passMove, Order: math.MinInt16 / 2})
	}
	return list, complete
}

// rate fills in the order and the unlikeliness of some placements, whose patterns are in b.points.
func (b *Board) rate(list []search.Candidate) {
	head := b.heads[b.turn&1]
	merits, bonuses := b.merits[:len(list)], &head.Offsets
	b.net.Rate(merits, head, b.sum(), b.turn, b.points[:len(list)])
	own, other := b.lastOffsets()
	best := int16(math.MinInt16)
	for i, merit := range merits {
		p := list[i].Move - 1
		merit += (int32(bonuses[0][own[p]]) + int32(bonuses[1][other[p]])) * network.EmbeddingUnit
		order := int16(merit / (network.MeritUnit / search.OrderUnit))
		list[i].Order, best = order, max(best, order)
	}
	// A move's unlikeliness is how far it trails the logarithm of all the moves' odds together.
	total := 0
	for _, c := range list {
		total += int(odds[min(uint16(best-c.Order)/oddsStep, uint16(len(odds)-1))])
	}
	best++
	for ; total > int(odds[0]); total -= total / oddsSteps {
		best += oddsStep
	}
	for i := range list {
		list[i].Unlikeliness = best - list[i].Order
	}
}

// The odds of a move against the best fall by a factor of e in oddsSteps steps.
const (
	oddsSteps = 16
	oddsStep  = search.OrderUnit / oddsSteps
)

var odds [8 * oddsSteps]uint16

func buildOdds() {
	for i, x := 0, uint16(math.MaxUint16); i < len(odds); i, x = i+1, x-x/oddsSteps {
		odds[i] = x
	}
}
