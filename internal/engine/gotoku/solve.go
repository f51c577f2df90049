package gotoku

import (
	"slices"

	"fiverow/internal/engine/search"
)

const (
	// The search stays with an attack until it seems to need switchRatio times the work of the next best.
	switchRatio work = 1.4
	// wastedWorkShare is how much of the work already spent on a position is added to the guess at what is left.
	// The longer a proof has failed to come, the harder it is likely to be.
	wastedWorkShare work = 0.25
	// idleDotPenalty multiplies the guessed work of an attack with the dot, once for each of the attacker's
	// earlier turns since a piece was last placed. It keeps the search from moving the dots round and round.
	idleDotPenalty work = 2
	// A position whose proof seems to take largeWork is surveyed before the work on it begins.
	largeWork work = 200
	// A survey looks at the attacks that seem at most surveyRatio times as hard as the easiest.
	surveyRatio work = 4
	// With more plain pieces in hand than mirrorSupply, the search is likely to meet a position's mirror images too.
	mirrorSupply = 2
)

// winKey is the position's key among the wins, and the symmetry that its move is stored under.
func (p *Prover) winKey(s *state) (k key, by symmetry) {
	k = s.key()
	if s.supply[0]+s.supply[1] > mirrorSupply && p.drawn == nil {
		k, by = s.canonical()
	}
	k[0] |= uint64(p.attacker) << keyBits
	return k, by
}

// known returns a win within the plies that is quick to see or is in the table. If there is none, the result has 0 plies.
func (p *Prover) known(s *state, plies int) result {
	if s.turn == p.attacker && p.drawn == nil {
		if m, n := s.quickWin(p.hints[plies]); n > 0 && n <= plies {
			if n > 3 {
				p.hints[plies] = m
			}
			return result{quickWork, m, uint8(n)}
		}
	}
	return p.stored(s, plies)
}

func (p *Prover) stored(s *state, plies int) result {
	k, by := p.winKey(s)
	if r := p.wins.get(k); r.plies > 0 && int(r.plies) <= plies {
		r.move = by.undo(r.move)
		return r
	}
	return result{}
}

// solve tries to prove that the attacker wins within some plies, until that seems to take more work than the limit.
// The side to move must have no five to make.
func (p *Prover) solve(s *state, limit work, plies int) result {
	if r := p.known(s, plies); r.plies > 0 {
		return r
	}
	n := &p.path[plies]
	k := s.key()
	k[0] |= (uint64(p.attacker) | uint64(plies)<<1) << keyBits
	if !p.open.take(k, n) {
		n.key = k
		p.expand(n, s, s.legal(), plies)
	}
	r := p.search(n, s, limit, plies)
	if r.plies == 0 {
		p.open.put(n)
		return r
	}
	k, by := p.winKey(s)
	p.wins.put(k, result{r.work, by.apply(r.move), r.plies})
	return r
}

// after returns the position after a move. It lasts until the next move with as many plies left.
func (p *Prover) after(s *state, m search.Move, plies int) *state {
	next := &p.states[plies]
	*next = *s
	next.play(m)
	return next
}

// expand lists the moves of a position. A move that is not safe loses at once, and needs no search.
// If it lists no moves and sets no result, the attacker does not win here.
func (p *Prover) expand(n *node, s *state, allowed moveSet, plies int) {
	p.nodes++
	if p.nodes%pollEvery == 0 && p.stop(p.nodes) {
		p.stopped = true
	}
	n.spent = guideWork
	n.done = result{work: guideWork}
	n.n = 0
	moves := s.safe().among(allowed)
	drawing := p.drawing(s) & allowed.dot
	switch {
	case s.turn == p.attacker && plies >= 3:
		moves.dot &^= drawing
		p.guess(&n.weighedMoves, s, p.attacker, moves)
		p.penaliseIdleDot(n, s, plies)
		p.survey(n, s, plies)
	case s.turn == p.attacker || plies < 2 || drawing != 0:
	case moves == moveSet{}:
		n.done.move = s.leastHarmful(allowed)
		n.done.plies = 2
	case plies >= 4:
		p.guess(&n.weighedMoves, s, p.attacker, moves)
		p.closeRefuted(n, s, plies)
	}
}

// drawing returns the holes where the dot would repeat a position for the third time.
func (p *Prover) drawing(s *state) (set holes) {
	if p.drawn == nil {
		return 0
	}
	for m := range (moveSet{dot: s.legal().dot}).all {
		next := *s
		next.play(m)
		if slices.Contains(p.drawn, next.key()) {
			set |= target(m).bit()
		}
	}
	return set
}

// penaliseIdleDot makes dot moves look harder the longer no piece has been placed, which the guide cannot see.
func (p *Prover) penaliseIdleDot(n *node, s *state, plies int) {
	for back := plies + 2; back < len(p.path) && p.path[back].key.samePieces(s); back += 2 {
		for i := n.n - 1; i >= 0 && n.at(i) > dotMove; i-- {
			n.work[i] *= idleDotPenalty
		}
	}
}

// survey looks one move ahead after each likely attack, before much work is put into one of them.
func (p *Prover) survey(n *node, s *state, plies int) {
	best, _ := n.easiest()
	least := n.work[best]
	if n.n == 0 || least < largeWork {
		return
	}
	for i := range n.n {
		if n.work[i] <= surveyRatio*least {
			r := p.solve(p.after(s, n.at(i), plies), 0, plies-1)
			n.work[i] = r.work
			if r.plies > 0 {
				n.work[i] = quickWork
			}
		}
	}
}

// closeRefuted closes the defences that were refuted after another order of moves, so that they do not count as work.
func (p *Prover) closeRefuted(n *node, s *state, plies int) {
	for i := n.n - 1; i >= 0; i-- {
		if n.work[i] < largeWork/4 {
			continue
		}
		next := *s
		next.play(n.at(i))
		if r := p.stored(&next, plies-1); r.plies > 0 {
			n.refuted(i, r)
		}
	}
}

func (p *Prover) search(n *node, s *state, limit work, plies int) result {
	if s.turn == p.attacker {
		return p.attack(n, s, limit, plies)
	}
	return p.defend(n, s, limit, plies)
}

// attack looks for one move that wins. It always works on the one whose proof seems the cheapest to finish.
func (p *Prover) attack(n *node, s *state, limit work, plies int) result {
	for n.n > 0 {
		i, second := n.easiest()
		extra := work(wastedWorkShare * n.spent) // the conversion keeps it from being fused with a sum, which rounds differently
		if n.work[i] >= hopeless {
			break
		}
		if n.work[i]+extra > limit || p.stopped {
			return result{work: n.work[i] + extra}
		}
		before := p.nodes
		r := p.solve(p.after(s, n.at(i), plies), max(n.work[i], min(limit-extra, switchRatio*second)), plies-1)
		if r.plies > 0 {
			return result{r.work + guideWork, n.at(i), r.plies + 1}
		}
		n.spent += work(guideWork * work(p.nodes-before))
		n.work[i] = r.work
	}
	return result{work: hopeless}
}

// defend refutes every move. It begins with the hardest, so that a bad attack is given up early.
func (p *Prover) defend(n *node, s *state, limit work, plies int) result {
	for n.n > 0 {
		i, total := n.hardest()
		if total > limit || total >= hopeless || p.stopped {
			return result{work: total}
		}
		share := shareOf(n.at(i))
		r := p.solve(p.after(s, n.at(i), plies), (limit-total+n.work[i])/share, plies-1)
		if r.plies > 0 {
			n.refuted(i, r)
			continue
		}
		n.work[i] = r.work
		if r.work < hopeless {
			n.work[i] *= share
		}
		// The sum can round down to the limit, and the caller must see that it was passed.
		_, total = n.hardest()
		if !p.stopped {
			total = max(total, limit*1.01)
		}
		return result{work: total}
	}
	if n.done.plies == 0 {
		return result{work: hopeless}
	}
	return n.done
}

// shareOf is how much of the work after a defence counts towards the whole proof.
func shareOf(defence search.Move) work {
	if defence > dotMove {
		return dotShare
	}
	return 1
}

// refuted takes a defence off the open moves, and adds its proof to the node's.
func (n *node) refuted(i int, r result) {
	n.done.work += work(shareOf(n.at(i)) * r.work)
	if r.plies >= n.done.plies {
		n.done.move = n.at(i)
		n.done.plies = r.plies + 1
	}
	n.remove(i)
}
