package stones

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// quickFours is how many fours the look for a run may try in each position of a proof.
const quickFours = 32

// runner is the state of a look for a run of fours.
type runner struct {
	thorough  bool // it tries every four and remembers what it finds, and is not just a quick look
	foursLeft int

	// A run that was found still wins after one more defending stone outside its zone, unless it is fragile:
	// a capture, a slide or a forbidden point can be brought about from anywhere.
	zone    set
	fragile bool
}

// quickRun looks briefly for a run of fours. It returns the first of them and the moves to five, or never.
func (p *Prover) quickRun(left int) (search.Move, int) {
	p.runner = runner{foursLeft: quickFours, fragile: p.board.variant.Captures}
	return p.run(left, noPoint)
}

// anyRun is like quickRun, but overlooks no run unless the prover pauses.
func (p *Prover) anyRun(left int) (search.Move, int) {
	if m, moves := p.quickRun(left); moves != never {
		return m, moves
	}
	p.thorough = true
	return p.run(left, noPoint)
}

func (p *Prover) runIsCutShort() bool {
	if p.thorough {
		return p.paused()
	}
	return p.foursLeft <= 0
}

// run goes on with a run whose last four was on the given point.
func (p *Prover) run(left int, last point) (search.Move, int) {
	b := p.board
	if b.outcome.Reason != logic.Unfinished || !p.attacking() {
		return search.NoMove, never
	}
	if m := b.WinningMove(); m != search.NoMove && left > 0 && !p.barred(m) {
		p.fragile = p.fragile || b.sliding()
		return m, 1
	}
	if left < 2 {
		return search.NoMove, never
	}
	m, moves := p.finishingFour()
	switch {
	case moves != never:
	case p.thorough:
		m, moves = p.rememberedFours(left, last)
	default:
		m, moves = p.tryFours(left, last)
	}
	if moves != never {
		// A stone that would make a four here, at any point of the run, could gain the time to break it.
		defender := p.Attacker.Other()
		p.zone.unite(&b.fours[defender])
		p.zone.unite(&b.marked[defender])
	}
	return m, moves
}

// finishingFour returns a double four that needs no trial, or never.
func (p *Prover) finishingFour() (search.Move, int) {
	b := p.board
	if b.variant.Captures || b.threats[b.turn.Other()][fiveMade] > 0 || b.alternating() < 3 {
		return search.NoMove, never
	}
	at := b.firstDoubleFour(b.turn)
	if at == noPoint || p.barred(placement(at)) {
		return search.NoMove, never
	}
	spoilers := b.spoilers(at, b.turn)
	p.zone.unite(&spoilers)
	return placement(at), 2
}

// rememberedFours is tryFours with the tables of dead ends and of wins.
func (p *Prover) rememberedFours(left int, last point) (search.Move, int) {
	key := ^p.taskKey(left)
	if p.dead.has(key) {
		return search.NoMove, never
	}
	m, moves := p.tryFours(left, last)
	if moves != never {
		p.wins.put(p.key(), m, moves)
	} else if !p.paused() {
		p.dead.add(key)
	}
	return m, moves
}

// tryFours tries first the fours in line with the last one, since only they are new. A quick look tries hardly any others.
func (p *Prover) tryFours(left int, last point) (search.Move, int) {
	b := p.board
	points := b.fourPoints()
	if points == (set{}) {
		return search.NoMove, never
	}
	if b.Threatened() {
		answers := b.answersToFour()
		points.intersect(&answers)
		return p.tryFoursOn(&points, left)
	}
	var fresh, others set
	for at := range points.all {
		switch {
		case last == noPoint || inLine[last].has(at):
			if p.thorough || b.leadsOn(at) {
				fresh.add(at)
			}
		case p.thorough || b.hasFouls(b.turn.Other()) && b.aimsAtFoul(at):
			others.add(at)
		}
	}
	if m, moves := p.tryFoursOn(&fresh, left); moves != never {
		return m, moves
	}
	return p.tryFoursOn(&others, left)
}

func (p *Prover) tryFoursOn(points *set, left int) (search.Move, int) {
	b := p.board
	start := len(p.moves)
	defer p.dropMoves(start)
	p.moves = b.movesTo(p.moves, points)
	for _, c := range p.moves[start:] {
		if p.runIsCutShort() {
			break
		}
		if p.barred(c.Move) {
			continue
		}
		p.foursLeft--
		p.spend(1)
		_, to := ends(c.Move)
		fragile := b.sliding() || b.hasFouls(b.turn) && b.classesAt(to, b.turn).mayFoul()
		b.Make(c.Move)
		moves := p.afterFour(oneLess(left), to)
		b.Unmake()
		if moves != never {
			p.zone.add(to)
			p.fragile = p.fragile || fragile
			return c.Move, moves + 1
		}
	}
	return search.NoMove, never
}

// afterFour returns the moves that a run still takes against the best answer to its last four, or never.
func (p *Prover) afterFour(left int, last point) int {
	b := p.board
	switch {
	case b.outcome.Reason != logic.Unfinished:
		return never
	case p.attacking(): // the defender's turn is skipped, or White begins to slide
		if b.WinningMove() == search.NoMove {
			return never
		}
		p.fragile = true
		return 1
	case b.WinningMove() != search.NoMove || !b.Threatened():
		return never
	}
	start := len(p.moves)
	defer p.dropMoves(start)
	p.moves = b.blocks(p.moves)
	longest := 1
	for _, c := range p.moves[start:] {
		b.Make(c.Move)
		_, moves := p.run(left, last)
		b.Unmake()
		if moves == never {
			return never
		}
		longest = max(longest, moves)
	}
	for at := range b.fours[p.Attacker].all {
		if b.classesAt(at, p.Attacker).threat() == fiveMade {
			p.zone.add(at)
			p.fragile = p.fragile || b.forbids(at, b.turn)
		}
	}
	return longest
}

func (p *Prover) dropMoves(from int) { p.moves = p.moves[:from] }

// fourPoints returns all points on which the side to move might threaten five:
// by a four, by a capture that opens a gap, or by sliding up to one.
func (b *Board) fourPoints() set {
	points := b.fours[b.turn]
	if b.variant.Captures {
		points.unite(&b.marked[b.turn])
	}
	if b.left <= 2 && b.rules.Slide {
		for gap := range b.fours[b.turn].all {
			if b.classesAt(gap, b.turn).threat() == fiveMade {
				for direction := range b.ways(gap).all {
					points.add(gap.neighbour(direction))
				}
			}
		}
	}
	return points
}

// leadsOn reports whether a four on p is likely to be of use to a run: it also builds, captures, or aims at a foul.
func (b *Board) leadsOn(p point) bool {
	cl := b.allClasses(p).of(b.turn)
	return cl.twice(closedTwo) || cl.threat() == doubleFour || cl.marked() || b.sliding() || b.hasFouls(b.turn.Other()) && b.aimsAtFoul(p)
}

// movesTo appends the moves that end on some empty points.
func (b *Board) movesTo(list []search.Candidate, points *set) []search.Candidate {
	if b.sliding() {
		return b.slidesTo(list, points)
	}
	for p := range points.all {
		list = append(list, search.Candidate{Move: placement(p)})
	}
	return list
}

// blocks appends the moves that might stop the opponent's five, or draw before it.
func (b *Board) blocks(list []search.Candidate) []search.Candidate {
	points := b.empty
	if !b.sliding() || b.twiceKey == 0 && b.quiet+1 < b.variant.Limit {
		points = b.answersToFour()
	}
	return b.movesTo(list, &points)
}
