package stones

import (
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Prover proves wins by threats. A move is a threat if a run of fours would follow a pass.
// It tries every defence that could matter, and the attacks whose proofs the network thinks the cheapest.
//
// Its tables last from one question to the next, so a question that is asked again goes on where it was left.
type Prover struct {
	wins wins
	open openNodes
	dead deadEnds

	// The question in progress.
	Question
	temper
	board   *Board
	root    int // the length of the board's past there
	ticks   int64
	pauseAt int64
	stopped bool
	moves   []search.Candidate // a stack of the lists that are being tried
	runner
	replies [numPoints]search.Move // what last won after a defence on each point
}

// Question asks whether a colour wins by force, whoever is to move.
type Question struct {
	Attacker logic.Colour
	// Within, if it is not 0, is the most moves that the attacker may take.
	Within int
	// Barred holds first moves that the attacker may not make.
	Barred []search.Move
	// FoursOnly asks for an unbroken run of fours, from a position in which the attacker is to move.
	FoursOnly bool
	// Brief asks only for a run of fours or a short win, which takes few nodes in a quiet position.
	Brief bool
	// Nodes is about the most that the answer may take. A node takes about as long as one of the search's.
	Nodes int64
	// Stop, if it is set, is called several times a millisecond, and ends the work by reporting true.
	Stop func() bool
}

// Verdict is the answer to a [Question].
type Verdict struct {
	// Won reports that the attacker is certain to win, in at most Moves of its own. If it is to move, it begins with Move.
	// Otherwise Move is the defence that lasts longest, or NoMove if none makes a difference.
	Won   bool
	Moves int
	Move  search.Move
	// Exhausted reports that more nodes would find no win. Only for a run of fours does that prove that there is none.
	Exhausted bool
	Nodes     int64
}

const (
	// The prover counts its work in ticks: one for a four or a visit, and more for asking the network.
	networkTicks = 8
	nodeTicks    = 6
	pollTicks    = 256

	// anyLength is the number of moves left where there is no limit, and never that of a win which does not exist.
	anyLength = 1 << 10
	never     = 1 << 12
)

// NewProver returns a prover whose tables take at most the given bytes.
func NewProver(tableBytes int) *Prover {
	return &Prover{wins: newWins(tableBytes / 4), dead: newDeadEnds(tableBytes / 8), open: newOpenNodes(tableBytes / 8 * 5)}
}

// Clear forgets all earlier questions.
func (p *Prover) Clear() {
	clear(p.wins)
	clear(p.open)
	clear(p.dead)
	clear(p.replies[:])
}

// Prove works on a question, and leaves the board as it was.
func (p *Prover) Prove(b *Board, q Question) Verdict {
	p.begin(b, q)
	left := anyLength
	if q.Within > 0 {
		left = q.Within
	}
	r, known := p.known(left)
	if !known || q.FoursOnly && r.moves > 1 {
		r = p.search(left)
	}
	return Verdict{Won: r.won(), Moves: r.moves, Move: r.move, Exhausted: r.work >= hopeless, Nodes: 1 + p.ticks/nodeTicks}
}

func (p *Prover) begin(b *Board, q Question) {
	p.Question = q
	p.temper = patient
	p.board = b
	p.root = len(b.past)
	p.ticks = 0
	p.pauseAt = q.Nodes * nodeTicks
	p.stopped = false
}

// search looks for a run of fours of any length, then for a short win, and then for any in each temper.
// Each step leaves to the next the nodes that it does not need.
func (p *Prover) search(left int) result {
	const leastForRuns, leastForShort = 400 * nodeTicks, 1500 * nodeTicks
	end := p.pauseAt
	allow := func(share, least int64) { p.pauseAt = min(end, p.ticks+max((end-p.ticks)/share, least)) }
	noRun := true
	if p.attacking() {
		if !p.FoursOnly {
			allow(12, min(leastForRuns, end/2))
		}
		if m, moves := p.anyRun(left); moves != never {
			return result{move: m, moves: moves}
		}
		noRun = !p.paused()
	}
	r := result{work: hopeless}
	if !p.FoursOnly {
		allow(10, min(leastForShort, end*3/4))
		r = p.shortWin(left)
		for i, t := range [2]temper{patient, restless} {
			if !r.won() && !p.Brief {
				allow(int64(2-i), 0)
				p.temper = t
				r = p.solve(hopeless-1, left)
			}
		}
	}
	if !noRun {
		r.work = min(r.work, hopeless-1)
	}
	return r
}

// shortWin looks for a win in four moves, then in six and in eight. The limit keeps long attacks that look good from hiding it.
func (p *Prover) shortWin(left int) result {
	const shortest, surelyShort, longestShort = 4, 6, 8
	r := result{work: hopeless}
	for short := shortest; short < min(left, longestShort+1) && r.work >= hopeless; short += 2 {
		// The network overlooks attacks on forbidden points most of all. Elsewhere a longer look costs a brief search more than it gains.
		if p.Brief && (short > surelyShort || short > shortest && !p.board.variant.Fouls) {
			break
		}
		if short > surelyShort {
			p.pauseAt = p.ticks + (p.pauseAt-p.ticks)/3
		}
		r = p.solve(hopeless-1, short)
	}
	return r
}

// Shorten looks for a quicker win than the one that was found, until there is none or the question's nodes are used up.
func (p *Prover) Shorten(b *Board, q Question, found Verdict) Verdict {
	found.Nodes = 0
	for found.Moves > 1 && q.Nodes > 0 {
		q.Within = found.Moves - 1
		v := p.Prove(b, q)
		q.Nodes -= v.Nodes
		v.Nodes += found.Nodes
		if !v.Won {
			found.Nodes = v.Nodes
			break
		}
		found = v
	}
	return found
}

func (p *Prover) attacking() bool { return p.board.turn == p.Attacker }

func (p *Prover) atRoot() bool { return len(p.board.past) == p.root }

func (p *Prover) barred(m search.Move) bool { return p.atRoot() && slices.Contains(p.Barred, m) }

func (p *Prover) paused() bool { return p.stopped || p.ticks >= p.pauseAt }

func (p *Prover) spend(ticks int64) {
	before := p.ticks
	p.ticks += ticks
	if p.ticks/pollTicks != before/pollTicks && p.Stop != nil && p.Stop() {
		p.stopped = true
	}
}

// key names the position among the wins. When stones slide, a win holds only after the same earlier positions, as they may recur.
func (p *Prover) key() uint64 {
	b := p.board
	key := b.Hash() + uint64(p.Attacker)
	if b.sliding() {
		for _, earlier := range b.seen[max(0, len(b.seen)-1-b.quiet):] {
			key += mix(earlier)
		}
	}
	return key
}

// taskKey names a search of the position. Unlike a win, that depends on the moves left and on those that are barred.
func (p *Prover) taskKey(left int) uint64 {
	key := p.key() + mix(uint64(left))
	if p.atRoot() {
		for _, m := range p.Barred {
			key += mix(never + uint64(m))
		}
	}
	return key
}

// oneLess returns the moves that are left after one more.
func oneLess(left int) int {
	if left == anyLength {
		return left
	}
	return left - 1
}

// Line plays out the win that answered a question, against the defence that lasts longest.
// It stops short if the tables have lost more of the proof than the question's nodes for each move can make up for.
func (p *Prover) Line(b *Board, q Question, v Verdict) (line []logic.Move) {
	start := len(b.past)
	q.Barred = nil
	r := result{move: v.Move, moves: v.Moves}
	for r.won() && b.outcome.Reason == logic.Unfinished {
		m, left := r.move, r.moves
		if b.turn == q.Attacker {
			left--
		} else if m == search.NoMove {
			list, _ := b.Candidates(nil)
			likeliestFirst(list)
			m = list[0].Move
		}
		line = append(line, Decode(m))
		b.Make(m)
		p.begin(b, q)
		if q.FoursOnly && p.attacking() {
			r = p.search(left)
		} else {
			r = p.solve(hopeless-1, left)
		}
	}
	for len(b.past) > start {
		b.Unmake()
	}
	return line
}
