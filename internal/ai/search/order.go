package search

import "math/bits"

const (
	killerBonus = 200
	maxHistory  = 8192
	historyUnit = 32 // history for one point of Order
)

// moveCount is how many moves are searched at a depth before the quiet ones are given up.
func moveCount(depth int) int { return 3 + depth*(depth+6*onePly)/(3*onePly*onePly) }

// reduction is how much less deeply a move is searched at first, for coming after some others.
func reduction(c Candidate, depth, tried int, pv bool) int {
	if depth < 2*onePly || tried == 0 {
		return 0
	}
	r := bits.Len(uint(depth/onePly)) * bits.Len(uint(tried)) * 3 / 4
	if pv {
		r -= onePly / 2
	}
	if c.Forcing {
		r -= onePly / 2
	}
	return min(r, depth-2*onePly)
}

// pickBest brings the first candidate in order to the front. Most lists are left long before sorting would pay.
func pickBest(list []Candidate) Candidate {
	best, order := 0, list[0].Order
	for i := range list {
		if o := list[i].Order; o > order {
			best, order = i, o
		}
	}
	list[0], list[best] = list[best], list[0]
	return list[0]
}

// appendOthers appends those of the moves that the list lacks.
func appendOthers(list []Candidate, moves []Move) []Candidate {
	var listed [MoveLimit / 64]uint64
	for _, c := range list {
		listed[c.Move/64] |= 1 << (c.Move % 64)
	}
	for _, m := range moves {
		if listed[m/64]>>(m%64)&1 == 0 {
			list = append(list, Candidate{Move: m})
		}
	}
	return list
}

// addExperience moves up the candidates that did well elsewhere in the tree.
func (w *worker) addExperience(list []Candidate, ply int) {
	history, killer := &w.history[w.board.Turn()], w.stack[ply].killer
	for i := range list {
		c := &list[i]
		order := int(c.Order) + int(history[c.Move%MoveLimit])/historyUnit
		if c.Move == killer {
			order += killerBonus
		}
		c.Order = int16(min(max(order, -1<<15), 1<<15-1))
	}
}

// learn notes that the last of the tried moves refuted the position, and that the others did not.
func (w *worker) learn(tried []Candidate, depth, ply int) {
	history, bonus := &w.history[w.board.Turn()], min(depth*depth*2+32, maxHistory/4)
	for i, c := range tried {
		h, change := &history[c.Move], -bonus
		if i == len(tried)-1 {
			change = bonus
		}
		*h += int16(change - int(*h)*bonus/maxHistory)
	}
	w.stack[ply].killer = tried[len(tried)-1].Move
}

// ageHistory lets the last search's experience count for half.
func (w *worker) ageHistory() {
	for c := range w.history {
		for m := range w.history[c] {
			w.history[c][m] /= 2
		}
	}
}
