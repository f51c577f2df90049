package search

import "math"

const maxHistory = 8192

// pickBest brings the first candidate in order to the front. Most lists are left long before sorting would pay.
func pickBest(list []Candidate) Candidate {
	best := 0
	order := list[0].Order
	for i := range list {
		if o := list[i].Order; o > order {
			best, order = i, o
		}
	}
	list[0], list[best] = list[best], list[0]
	return list[0]
}

// appendOthers appends those of the moves that the list lacks, each with the given order.
func appendOthers(list []Candidate, moves []Move, order int16) []Candidate {
	var listed [MoveLimit / 64]uint64
	for _, c := range list {
		listed[c.Move/64] |= 1 << (c.Move % 64)
	}
	for _, m := range moves {
		if listed[m/64]>>(m%64)&1 == 0 {
			list = append(list, Candidate{Move: m, Order: order})
		}
	}
	return list
}

// The odds of a move against the best fall by a factor of e in oddsSteps steps.
const (
	oddsSteps = 16
	oddsStep  = OrderUnit / oddsSteps
)

// odds reaches as far as two orders can lie apart, since a bound on its index would be a branch that no processor can predict.
var odds = func() (odds [1 << 16 / oddsStep]uint16) {
	x := uint16(math.MaxUint16)
	for i := range odds {
		odds[i] = x
		if i+1 < 8*oddsSteps {
			x -= x / oddsSteps
		}
	}
	return odds
}()

// certaintyOf returns the order that a move would have if it were sure to be best: the logarithm of all the moves' odds together.
// A move's unlikeliness is how far it trails that.
func certaintyOf(list []Candidate) int {
	best := math.MinInt16
	total := 0
	for _, c := range list {
		best = max(best, int(c.Order))
	}
	for _, c := range list {
		total += int(odds[uint16(best-int(c.Order))/oddsStep])
	}
	for ; total > int(odds[0]); total -= total / oddsSteps {
		best += oddsStep
	}
	return best
}

// bonus is what a move gains in order for having done well elsewhere in the tree.
func (w *worker) bonus(n *node, m Move) int {
	bonus := int(w.history[n.mover&1][m%MoveLimit]) * w.HistoryWeight / 512
	if m == w.stack[n.ply].killer {
		bonus += w.KillerBonus
	}
	return bonus
}

// shortlist brings the candidates that reach an order with their bonus to the front, and returns how many they are.
// It adds the bonus to theirs.
func (w *worker) shortlist(n *node, list []Candidate, least int) (count int) {
	for i, c := range list {
		if int(c.Order) < least-OrderUnit { // a bonus seldom makes up so much
			continue
		}
		if order := int(c.Order) + w.bonus(n, c.Move); order >= least {
			c.bonus = int16(order - int(c.Order))
			c.Order = int16(order)
			list[i], list[count] = list[count], c
			count++
		}
	}
	return count
}

// learn notes that the last of the tried moves refuted the position, and that the others did not.
func (w *worker) learn(n *node, tried []Candidate) {
	history := &w.history[n.mover]
	bonus := min(n.depth*n.depth/8+32, maxHistory/4)
	for i, c := range tried {
		h := &history[c.Move]
		change := -bonus
		if i == len(tried)-1 {
			change = bonus
		}
		*h += int16(change - int(*h)*bonus/maxHistory)
	}
	w.stack[n.ply].killer = tried[len(tried)-1].Move
}

// ageHistory lets the last search's experience count for half.
func (w *worker) ageHistory() {
	for c := range w.history {
		for m := range w.history[c] {
			w.history[c][m] /= 2
		}
	}
}
