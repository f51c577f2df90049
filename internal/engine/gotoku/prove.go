package gotoku

import (
	"math"
	"slices"

	"fiverow/internal/engine/gotoku/guide"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Proof is what a [Prover] found. Its Score is 0, and its Line empty, if the position is not settled.
type Proof struct {
	Score search.Score
	Line  []logic.Move // from the quickest win or the longest defence that was found
	Nodes int64
}

// Prover proves wins and losses. It tries every defence, and the attacks whose proofs its guide thinks the cheapest.
//
// A proof says in how many plies the attacker wins, and each move of it lowers that number. So it visits no position
// twice, and the limit on moves without progress cannot cut it short if the number is within what that limit leaves.
type Prover struct {
	guesser
	wins  wins
	open  nodes
	drawn []key // the positions that have stood twice. The tables hold only while these stay the same.

	// The proof in progress.
	attacker logic.Colour
	nodes    int64
	stop     func(nodes int64) bool
	stopped  bool
	path     [quietLimit + 1]node // by the plies left, as are the next two
	states   [quietLimit + 1]state
	hints    [quietLimit + 1]search.Move
}

const (
	pollEvery = 32
	// The search looks for each side's win in turn, for at most turnNodes at a time.
	// The side that seems likelier to win gets likelierShare times as many nodes as the other.
	turnNodes     = 512
	likelierShare = 4
)

// NewProver returns a prover whose tables take at most the given bytes.
func NewProver(tableBytes int) *Prover {
	p := &Prover{guesser: guesser{nets: guide.Trained()}}
	p.wins, p.open = newTables(tableBytes)
	return p
}

// Clear forgets all earlier proofs.
func (p *Prover) Clear() {
	clear(p.wins)
	clear(p.open.tags)
	clear(p.hints[:])
	for i := range p.path {
		p.path[i].key = key{}
	}
}

// attempt is the search for one side's win from the root.
type attempt struct {
	node
	result
	root     *state
	attacker logic.Colour
	limit    int // of plies
}

// attempt begins the search for one side's win.
func (p *Prover) attempt(root *state, allowed moveSet, attacker logic.Colour, plies int) attempt {
	a := attempt{root: root, attacker: attacker, limit: plies}
	p.attacker = attacker
	if r := p.known(root, plies); r.plies > 0 && allowed.has(r.move) {
		a.result = r
		return a
	}
	p.expand(&a.node, root, allowed, plies)
	p.pursue(&a)
	return a
}

// pursue goes on with an attempt until it has a proof, or the work that is left seems to have doubled.
func (p *Prover) pursue(a *attempt) {
	p.attacker = a.attacker
	a.result = p.search(&a.node, a.root, 2*a.work, a.limit)
}

func (a *attempt) open() bool { return a.plies == 0 && a.work < hopeless }

// Prove tries to settle an unfinished position in which the side to move may choose only among the given moves.
// It asks stop about once a millisecond or more often. Where a five can be made at once, it has nothing to add.
func (p *Prover) Prove(pos *logic.Position, moves []logic.Move, stop func(nodes int64) bool) Proof {
	b := New(pos)
	if len(moves) == 0 || b.WinningMove() != search.NoMove {
		return Proof{}
	}
	halted := false
	turnEnds := int64(turnNodes)
	p.begin(b, func(nodes int64) bool {
		halted = halted || stop(nodes)
		return halted || nodes >= turnEnds
	})
	root := b.now().state
	allowed := setOf(moves)
	limit := quietLimit - b.now().quiet
	attempts := [2]attempt{p.attempt(&root, allowed, root.turn, limit), p.attempt(&root, allowed, root.turn.Other(), limit)}
	var spent [2]int64
	for {
		for i := range attempts {
			if attempts[i].plies > 0 {
				return p.shorten(b, allowed, &attempts[i], stop)
			}
		}
		// The side whose win seems the easier gets most of the nodes. The other gets some, since the guide can be wrong.
		i := 0
		if attempts[1].work < attempts[0].work {
			i = 1
		}
		if attempts[1-i].open() && spent[i] > likelierShare*spent[1-i] {
			i = 1 - i
		}
		if !attempts[i].open() || halted {
			return Proof{Nodes: p.nodes}
		}
		before := p.nodes
		turnEnds = before + turnNodes
		p.stopped = false
		p.pursue(&attempts[i])
		spent[i] += p.nodes - before
	}
}

// begin starts a proof. It empties the tables if other positions would draw by repetition than in the last proof.
func (p *Prover) begin(b *Board, stop func(int64) bool) {
	p.nodes = 0
	p.stop = stop
	p.stopped = false
	var drawn []key
	for i := 1; i < len(b.frames); i++ {
		if b.frames[i].twice != b.frames[i-1].twice {
			drawn = append(drawn, b.frames[i].state.key())
		}
	}
	if !slices.Equal(drawn, p.drawn) {
		p.drawn = drawn
		p.Clear()
	}
}

func setOf(moves []logic.Move) (set moveSet) {
	for _, m := range moves {
		if m.Kind == logic.Dot {
			set.dot |= holeAt(m.To).bit()
		} else {
			set.place |= holeAt(m.To).bit()
		}
	}
	return set
}

// shorten looks for a quicker proof, until there is none or that has cost a few times what the first did.
func (p *Prover) shorten(b *Board, allowed moveSet, found *attempt, stop func(int64) bool) Proof {
	const leastNodes = 20_000
	p.attacker = found.attacker
	best := found.result
	budget := 2*p.nodes + leastNodes
	line := p.line(b, best.move, int(best.plies))
	p.stop = func(nodes int64) bool { return nodes >= budget || stop(nodes) }
	p.stopped = p.stop(p.nodes)
	for best.plies > 3 && !p.stopped {
		a := p.attempt(found.root, allowed, found.attacker, int(best.plies)-2)
		for a.open() && !p.stopped {
			p.pursue(&a)
		}
		if a.plies == 0 {
			if i, _ := a.hardest(); a.attacker != a.root.turn && a.n > 0 {
				line = p.line(b, a.at(i), int(best.plies)) // this defence outlasts the others
			}
			break
		}
		best = a.result
		line = p.line(b, a.move, int(a.plies))
	}
	score := search.Win - search.Score(best.plies)
	if found.attacker != found.root.turn {
		score = -score
	}
	return Proof{score, line, p.nodes}
}

// line plays out a proof from its first move, for as far as the table still holds it.
func (p *Prover) line(b *Board, m search.Move, plies int) []logic.Move {
	line := []logic.Move{b.Decode(m)}
	b.Make(m)
	defer b.Unmake()
	if b.Outcome().Reason != logic.Unfinished {
		return line
	}
	s := &b.now().state
	if five := s.winningMove(); five != search.NoMove {
		return append(line, decode(five))
	}
	next := p.known(s, plies-1)
	if next.plies == 0 && s.turn != p.attacker && plies <= 5 { // a quick win leaves nothing in the table
		next.plies = uint8(plies - 1)
		if s.safe().count() > 0 {
			next.move = s.leastHarmful(s.safe())
		} else {
			next.move = s.leastHarmful(s.legal())
		}
	}
	if next.plies == 0 {
		return line
	}
	return append(line, p.line(b, next.move, int(next.plies))...)
}

// leastHarmful picks among moves that all lose: one that does not hand over a five, and leaves the fewest threats.
func (s *state) leastHarmful(moves moveSet) (best search.Move) {
	least := math.MaxInt
	for m := range moves.all {
		next := *s
		next.play(m)
		harm := next.threats(next.turn).count()
		if next.hasFive(next.turn) {
			harm += holeCount
		}
		if harm < least {
			best, least = m, harm
		}
	}
	return best
}
