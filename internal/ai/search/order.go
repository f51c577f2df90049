package search

const maxHistory = 8192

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

// shortlist brings the candidates within a limit of unlikeliness to the front, and returns how many they are.
// It raises the order of those that did well elsewhere in the tree.
func (w *worker) shortlist(list []Candidate, limit, ply int) (n int) {
	history, killer := &w.history[w.board.Turn()], w.stack[ply].killer
	for i, c := range list {
		bonus := int(history[c.Move%MoveLimit]) * historyWeight / 512
		if c.Move == killer {
			bonus += killerBonus
		}
		if int(c.Unlikeliness)-bonus <= limit || c.Unlikeliness == 0 {
			c.Order = int16(min(max(int(c.Order)+bonus, -1<<15), 1<<15-1))
			list[i], list[n] = list[n], c
			n++
		}
	}
	return n
}

// learn notes that the last of the tried moves refuted the position, and that the others did not.
func (w *worker) learn(tried []Candidate, depth, ply int) {
	history, bonus := &w.history[w.board.Turn()], min(depth*depth/8+32, maxHistory/4)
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
