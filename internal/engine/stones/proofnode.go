package stones

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// work is a guess at what a proof will still take.
type work int32

const hopeless work = 1 << 30

func capped(w int64) work { return work(min(w, int64(hopeless))) }

// The search stays with an attack until it seems to need switchPercent of the work of the next best.
const switchPercent = 125

// result is what the search of a position came to. With no work left it is a proof.
type result struct {
	work  work
	move  search.Move // the attack that wins, or the defence that lasts longest
	moves int         // that the attacker needs
}

func (r result) won() bool { return r.work == 0 }

// nodeMoves is how many moves a node has open at a time.
const nodeMoves = 16

// node is a position whose proof is under way.
type node struct {
	key   uint64
	spent int32 // nodes so far
	worth int32 // of keeping it in the table
	// rest is the work of the moves that are not listed yet: of the easiest for the attacker, and of all for the defender.
	rest    work
	listed  uint16 // how many attacks have been listed
	longest uint16 // the moves that the attacker needs after the defences so far, of which hardest needs the most
	hardest search.Move
	n       uint16
	move    [nodeMoves]search.Move
	work    [nodeMoves]work
}

func (n *node) add(m search.Move, w work) {
	n.move[n.n], n.work[n.n] = m, w
	n.n++
}

func (n *node) remove(i int) {
	n.n--
	n.move[i], n.work[i] = n.move[n.n], n.work[n.n]
}

// easiest returns the index of the move with the least work, or -1 if that is among the rest, and the work of it and the runner-up.
func (n *node) easiest() (best int, least, second work) {
	best, least, second = -1, n.rest, hopeless
	for i, w := range n.work[:n.n] {
		if w <= least {
			best, least, second = i, w, least
		} else if w < second {
			second = w
		}
	}
	return best, least, second
}

// heaviest returns the index of the move with the most work, and the work of all together.
func (n *node) heaviest() (worst int, total work) {
	total = n.rest
	for i, w := range n.work[:n.n] {
		total = capped(int64(total) + int64(w))
		if w > n.work[worst] {
			worst = i
		}
	}
	return worst, total
}

// refuted notes that the attacker needs so many moves after a defence.
func (n *node) refuted(m search.Move, moves int) {
	if moves > int(n.longest) || moves == int(n.longest) && n.hardest == search.NoMove {
		n.longest, n.hardest = uint16(moves), m
	}
}

// known returns what can be said of the position without a search.
func (p *Prover) known(left int) (_ result, ok bool) {
	b := p.board
	if b.outcome.Reason != logic.Unfinished {
		if b.outcome.Won() && b.outcome.Winner == p.Attacker {
			return result{}, true
		}
		return result{work: hopeless}, true
	}
	five := b.WinningMove()
	switch {
	case left < 1, !p.attacking() && (five != search.NoMove || b.passed):
		return result{work: hopeless}, true
	case five != search.NoMove && !p.barred(five):
		return result{move: five, moves: 1}, true
	case five != search.NoMove, p.attacking() && left < 2:
		return result{work: hopeless}, true
	}
	w, ok := p.wins.get(p.key())
	return result{move: w.move, moves: int(w.moves)}, ok && int(w.moves) <= left && !p.barred(w.move)
}

// solve tries to prove that the attacker wins in the moves left, until that seems to take more work than the limit.
func (p *Prover) solve(limit work, left int) result {
	p.spend(1)
	if r, ok := p.known(left); ok {
		return r
	}
	task := p.taskKey(left)
	if p.dead.has(task) {
		return result{work: hopeless}
	}
	n := node{key: task ^ mix(uint64(p.wastePercent))} // each temper has its own guesses
	fresh := !p.open.take(n.key, &n)
	began := p.ticks
	var r result
	if p.attacking() {
		r = p.attack(&n, fresh, limit, left)
	} else {
		r = p.defend(&n, fresh, limit, left)
	}
	switch {
	case r.won():
		p.wins.put(p.key(), r.move, r.moves)
	case r.work >= hopeless:
		p.dead.add(task)
	case n.n > 1 || !p.board.Threatened(): // a forced move is quicker to find again than to keep
		n.spent = int32(capped(int64(n.spent) + 1 + (p.ticks-began)/nodeTicks))
		p.open.put(&n)
	}
	return r
}

func (p *Prover) solveAfter(m search.Move, limit work, left int) result {
	p.board.Make(m)
	defer p.board.Unmake()
	return p.solve(limit, left)
}

// attack looks for one move that wins. It always works on the one whose proof seems the cheapest to finish.
func (p *Prover) attack(n *node, fresh bool, limit work, left int) result {
	began := p.ticks
	if fresh {
		if m, moves := p.quickRun(left); moves != never {
			return result{move: m, moves: moves}
		}
		p.listAttacks(n)
	}
	for {
		i, least, second := n.easiest()
		extra := (int64(n.spent) + (p.ticks-began)/nodeTicks) * p.wastePercent / 100
		if p.board.Threatened() {
			extra = 0 // there is no other move to turn to
		}
		if total := capped(int64(least) + extra); total > limit || p.paused() {
			return result{work: total}
		}
		if i < 0 {
			p.listAttacks(n)
			continue
		}
		share := min(int64(limit)-extra, int64(second)*switchPercent/100)
		r := p.solveAfter(n.move[i], work(share), oneLess(left))
		if r.won() {
			if last := p.board.last[p.Attacker.Other()]; last != noPoint && !p.board.Threatened() {
				p.replies[last] = n.move[i]
			}
			return result{move: n.move[i], moves: r.moves + 1}
		}
		n.work[i] = r.work
		if r.work >= hopeless {
			n.remove(i)
		}
	}
}

// defend refutes every move. It begins with the hardest, so that a bad attack is given up early.
func (p *Prover) defend(n *node, fresh bool, limit work, left int) result {
	if fresh && !p.listDefences(n, left) {
		return result{work: hopeless}
	}
	for n.n > 0 || n.rest > 0 {
		i, total := n.heaviest()
		if total > limit || p.paused() {
			return result{work: total}
		}
		if n.n == 0 {
			p.listOtherDefences(n, left)
			continue
		}
		r := p.solveAfter(n.move[i], limit-total+n.work[i], left)
		n.work[i] = r.work
		if r.won() {
			n.refuted(n.move[i], r.moves)
			n.remove(i)
		}
	}
	return result{move: n.hardest, moves: int(n.longest)}
}
