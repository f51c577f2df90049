package coach

import (
	"slices"

	"fiverow/internal/engine/prove"
	"fiverow/logic"
)

// attack is a move that no single reply stops: an [OpenThree], a [WinInTwo] or a [Fork].
type attack struct {
	Threat
	winsIn int // 2 or 3 moves, this one included, unless the defender makes five first
}

func (a attacker) attacks() []attack {
	var all []attack
	standing := a.fours()
	for _, m := range a.boardMoves() {
		if found, ok := a.attackBy(m, standing); ok {
			all = append(all, found)
		}
	}
	return all
}

// attackBy returns the attack that m is, given the fours that stand already.
func (a attacker) attackBy(m logic.Move, standing []Threat) (attack, bool) {
	next := a.after(m)
	lines := busyLines(next.pos, a.colour, m.To)
	// A lone piece threatens nothing, unless it captures, can slide on, or is a dot that uncovers one.
	if lines == 0 && m.Kind == logic.Place && next.pos.Taken() == nil && !a.pos.Rules().Slide {
		return attack{}, false
	}
	fours := next.fours()
	if rows := next.unstoppableRows(fours, standing); rows != nil {
		kind := WinInTwo
		if own := through(rows, m.To); len(own) >= 2 {
			kind, rows = Fork, own
		} else if a.growsOpenThree(m, fours) {
			kind, rows = OpenThree, own
		}
		return attack{Threat{kind, a.colour, m, without(rows, m.To)}, 2}, true
	}
	if lines < 2 {
		return attack{}, false
	}
	// A slower fork is made of fours, and of rows that one more move makes unstoppable.
	rows := rowsOf(fours)
	for _, second := range next.boardMoves() {
		if !inReach(m.To, second.To) {
			continue
		}
		last := next.after(second)
		if grown := last.unstoppableRows(last.fours(), fours); len(grown) == 1 {
			rows = append(rows, without(grown, second.To)...)
		}
	}
	rows = joined(through(rows, m.To))
	return attack{Threat{Fork, a.colour, m, without(rows, m.To)}, 3}, len(rows) >= 2 && a.prover.Unstoppable(a.colour, 2, next.moves...)
}

// unstoppableRows returns the rows of the fours that the last move added to those standing, if no reply stops a five.
func (a attacker) unstoppableRows(fours, standing []Threat) []Row {
	added := slices.DeleteFunc(slices.Clone(fours), func(t Threat) bool { return anyAt(standing, t.Move.To) })
	// Beside a standing four any new one wins, so there it takes two to be worth a mark of its own.
	if len(added) == 0 || len(standing) > 0 && onePoint(added) || !a.prover.Unstoppable(a.colour, 1, a.moves...) {
		return nil
	}
	return joined(rowsOf(added))
}

// growsOpenThree reports whether m, after which the given fours stand, turns an open three into an open four as the
// lessons show them: it fills a free point, to make four in a row between two free ends that would each make five.
func (a attacker) growsOpenThree(m logic.Move, fours []Threat) bool {
	after := a.after(m).pos
	freeEnd := func(at logic.Point) bool { return a.pos.At(at) == logic.Empty && anyAt(fours, at) }
	for _, axis := range axes {
		for place := 1; place <= 4; place++ {
			start := step(m.To, axis, -place)
			open := a.pos.At(m.To) == logic.Empty && freeEnd(start) && freeEnd(step(start, axis, 5))
			for n := 1; n <= 4 && open; n++ {
				open = after.At(step(start, axis, n)).CountsFor(a.colour)
			}
			if open {
				return true
			}
		}
	}
	return false
}

// refuted reports whether an attack backfires: it lets the defender make five, or a block wins or gains the time to
// stop the rest. A five that the defender could make elsewhere already does not count, as that has a mark of its own.
func (a attacker) refuted(found attack) bool {
	next := a.after(found.Move).pos
	defender := a.colour.Other()
	if next.Over() || next.Turn() != defender {
		return false
	}
	blocks := func(reply logic.Move) bool {
		touched := append(next.Suppose(defender, reply).Taken(), reply.To)
		return slices.ContainsFunc(found.Rows, func(r Row) bool { return slices.ContainsFunc(touched, r.reaches) })
	}
	if fives := prove.New(next, a.stop).Fives(defender); fives != nil {
		standing := a.opponent().fours()
		return slices.ContainsFunc(fives, func(five logic.Move) bool { return !anyAt(standing, five.To) || blocks(five) })
	}
	return found.winsIn > 2 && slices.ContainsFunc(next.Legal(), func(reply logic.Move) bool {
		if !blocks(reply) {
			return false
		}
		// The block may be a four, which costs the attacker one more move.
		_, wins := prove.New(mustPlay(next, reply), a.stop).Needs(a.colour, found.winsIn)
		return !wins
	})
}
