package stones

import (
	"slices"

	"fiverow/internal/engine/search"
)

// A guess at the work of a proof is a binary logarithm, in 256ths. All is in whole numbers, so every device proves alike.
const (
	evenGuess = 3584 // in a position that the network finds even
	bestScore = 1400 // beyond this the attacker's score makes no difference
	// A move that can only be a hidden threat adds to the guess, and the attack that last refuted the same defence takes from it.
	closedThreeDoubt, twoDoubt, replyBonus = 128, 300, 256

	leastDefence work = 8
)

// temper is how far the prover trusts the network.
type temper struct {
	// The guess falls by scorePercent of the attacker's score, and by defencePercent of how far a defence's order is behind the best.
	scorePercent, defencePercent int
	// It rises by attackPercent of how far an attack's order is behind the best, but never by as much as mostDoubt.
	attackPercent, mostDoubt int
	// wastePercent of the nodes that were spent in vain on a position are added to its work.
	wastePercent int64
}

var (
	// patient stays with the attacks that the network likes, and so finishes long proofs.
	patient = temper{scorePercent: 150, defencePercent: 100, attackPercent: 100, mostDoubt: 2048, wastePercent: 50}
	// restless soon turns to others, and so finds the wins that the network does not believe in.
	restless = temper{scorePercent: 110, defencePercent: 70, attackPercent: 150, mostDoubt: 1100, wastePercent: 1000}
)

// workOf is about 2 to the power of a number of 256ths.
func workOf(log int) work {
	log = min(max(log, 0), 26*256)
	return work(int64(256+log%256) << (log / 256) >> 8)
}

// guess returns the logarithm of the work that the position's proof is likely to take.
func (p *Prover) guess() int {
	p.spend(networkTicks)
	score := int(p.board.Evaluate())
	if !p.attacking() {
		score = -score
	}
	return evenGuess - min(score, bestScore)*p.scorePercent/100
}

// likeliestFirst sorts moves by their order. Plain numbers sort several times as fast as the moves would.
func likeliestFirst(list []search.Candidate) {
	var room [search.MaxMoves]int32
	keys := room[:len(list)]
	for i, c := range list {
		keys[i] = -int32(c.Order)<<16 | int32(c.Move)
	}
	slices.Sort(keys)
	for i, key := range keys {
		list[i] = search.Candidate{Move: search.Move(key), Order: int16(-(key >> 16))}
	}
}

// listAttacks adds the likeliest of the attacks that the node has not had yet.
func (p *Prover) listAttacks(n *node) {
	b := p.board
	start := len(p.moves)
	defer p.dropMoves(start)
	n.rest = hopeless
	if b.Threatened() {
		p.moves = b.blocks(p.moves)
		for _, c := range p.moves[start:] {
			if n.n < nodeMoves && !p.barred(c.Move) {
				n.add(c.Move, 1)
			}
		}
		return
	}
	p.moves, _ = b.unratedMoves(p.moves)
	var mildness [search.MaxMoves]int16
	list := p.moves[start:start]
	for _, c := range p.moves[start:] {
		if mild := b.mildness(c.Move); mild != never && !p.barred(c.Move) {
			mildness[len(list)] = int16(mild)
			list = append(list, c)
		}
	}
	if len(list) <= int(n.listed) {
		return
	}
	guess := p.guess()
	b.rate(list)
	best := -search.MaxOrder
	for _, c := range list {
		best = max(best, int(c.Order))
	}
	reply := search.NoMove
	if last := b.last[p.Attacker.Other()]; last != noPoint {
		reply = p.replies[last]
	}
	for i, c := range list {
		doubt := (best - int(c.Order)) * p.attackPercent / 100
		doubt = doubt*p.mostDoubt/(doubt+p.mostDoubt) + int(mildness[i])
		if c.Move == reply {
			doubt = -replyBonus
		}
		list[i].Order = int16(-doubt)
	}
	likeliestFirst(list)
	if n.n == nodeMoves {
		i, _ := n.heaviest()
		n.remove(i)
	}
	for _, c := range list[n.listed:] {
		w := workOf(guess - int(c.Order))
		if n.n == nodeMoves {
			n.rest = w
			break
		}
		n.add(c.Move, w)
		n.listed++
	}
}

// mildness returns how unlikely a move is to be a threat, as a logarithm of work, or never.
func (b *Board) mildness(m search.Move) int {
	_, to := ends(m)
	cl := b.allClasses(to).of(b.turn)
	switch {
	case cl.atLeast(openThree) != 0, b.sliding():
		return 0
	case b.fours[b.turn] == (set{}) && !b.variant.Captures && cl.atLeast(closedThree) == 0:
		return never
	case cl.atLeast(closedThree) != 0, cl.marked():
		return closedThreeDoubt
	case cl.atLeast(closedTwo) != 0, b.fours[b.turn.Other()].has(to):
		return twoDoubt
	}
	return never
}

// listDefences lists the moves that may stop the attacker's threat. It reports false if there is no threat, or the defender is quicker.
func (p *Prover) listDefences(n *node, left int) bool {
	b := p.board
	start := len(p.moves)
	defer p.dropMoves(start)
	complete := true
	switch {
	case b.Threatened():
		n.longest = 1
		p.moves = b.blocks(p.moves)
	case left >= 2 && !b.variant.Captures && b.FacesOpenThree():
		n.longest = 2
		points := b.answersToThree()
		p.moves = b.movesTo(p.moves, &points)
	default:
		b.Pass()
		_, moves := p.quickRun(left)
		b.Unmake()
		if moves == never {
			return false
		}
		n.longest = uint16(moves)
		complete = !p.fragile
		points := p.zone
		points.intersect(&b.empty)
		b.dropForbidden(&points)
		p.moves = b.movesTo(p.moves, &points)
	}
	list := p.moves[start:]
	if !complete || len(list) > nodeMoves {
		n.rest = leastDefence
	}
	if b.Threatened() || len(list) == 0 {
		for _, c := range list[:min(len(list), nodeMoves)] {
			n.add(c.Move, 1)
		}
		return true
	}
	if m, _ := b.ForcedWin(); m != search.NoMove {
		return false
	}
	guess := p.guess()
	b.rate(list)
	likeliestFirst(list)
	for _, c := range list[:min(len(list), nodeMoves)] {
		n.add(c.Move, leastDefence+workOf(guess-int(list[0].Order-c.Order)*p.defencePercent/100))
	}
	return true
}

// listOtherDefences tries every legal move, and lists those that are not refuted yet and allow no quick run of fours.
func (p *Prover) listOtherDefences(n *node, left int) {
	b := p.board
	var room [search.MaxMoves]search.Move
	for _, m := range b.Legal(room[:0]) {
		if n.n == nodeMoves {
			return
		}
		p.spend(1)
		b.Make(m)
		r, known := p.known(left)
		if !known {
			_, r.moves = p.quickRun(left)
		}
		b.Unmake()
		if known && r.won() || !known && r.moves != never {
			n.refuted(m, r.moves)
		} else {
			n.add(m, leastDefence)
		}
	}
	n.rest = 0
}
