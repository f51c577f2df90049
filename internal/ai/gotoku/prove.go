package gotoku

import (
	"math"

	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// Proof is what a [Prover] found. Its Score is 0, and its Line empty, if the position is not settled.
type Proof struct {
	Score search.Score
	Line  []logic.Move // from the quickest win or the longest defence that was found
	Nodes int64
}

// Prover proves wins and losses. It tries every defence, but only the attacks that it can afford:
// each costs effort, more if it looks bad or leaves many defences, and the effort grows from round to round.
type Prover struct {
	table []record

	// The proof in progress.
	root     state
	allowed  moveSet
	drawn    []uint64 // the positions that have stood twice
	attacker logic.Colour
	salt     uint64
	nodes    int64
	stop     func(nodes int64) bool
	stopped  bool
	killers  [quietLimit + 1]search.Move // by the plies left, as is the path
	path     [quietLimit + 1]state
}

// record is what is known of a position, for one attacker.
type record struct {
	key  uint64
	move search.Move // the attack that wins, or the defence that held or lasts longest
	won  uint8       // the attacker wins in this many plies, if it is not 0
	// No win was found within these limits.
	plies  uint8
	effort int16
}

const (
	recordBytes = 16
	// exhaustive is the effort of a failure that no more effort could mend.
	exhaustive = math.MaxInt16
	effortStep = 6 // from one round to the next
	pollEvery  = 256
)

// NewProver returns a prover whose table takes at most the given bytes.
func NewProver(tableBytes int) *Prover {
	return &Prover{table: make([]record, max(1, tableBytes/recordBytes))}
}

// Clear forgets all earlier proofs.
func (p *Prover) Clear() { clear(p.table) }

// Prove tries to settle an unfinished position in which the side to move may choose only among the given moves.
// It asks stop about once a millisecond or more often. Where a five can be made at once, it has nothing to add.
func (p *Prover) Prove(pos *logic.Position, moves []logic.Move, stop func(nodes int64) bool) Proof {
	b := New(pos)
	if len(moves) == 0 || b.WinningMove() != search.NoMove {
		return Proof{}
	}
	p.begin(b, moves, stop)
	limit := quietLimit - b.now().quiet
	var efforts [2]int
	var spent [2]int64
	for !p.stopped && (efforts[0] < exhaustive || efforts[1] < exhaustive) {
		c := logic.Black
		if efforts[c] == exhaustive || efforts[c.Other()] < exhaustive && spent[c.Other()] < spent[c] {
			c = c.Other()
		}
		before := p.nodes
		r := p.round(c, efforts[c], limit)
		if r.won > 0 {
			return p.shorten(b, r)
		}
		efforts[c] = min(int(r.effort)+effortStep, exhaustive)
		spent[c] += p.nodes - before
	}
	return Proof{Nodes: p.nodes}
}

func (p *Prover) begin(b *Board, moves []logic.Move, stop func(int64) bool) {
	p.root, p.nodes, p.stop, p.stopped = b.now().state, 0, stop, false
	p.allowed, p.drawn, p.killers = moveSet{}, nil, [len(p.killers)]search.Move{}
	for _, m := range moves {
		if m.Kind == logic.Dot {
			p.allowed.dot |= holeAt(m.To).bit()
		} else {
			p.allowed.place |= holeAt(m.To).bit()
		}
	}
	// The quickest win visits no position twice, so only those that have stood twice already can draw.
	for i := 1; i < len(b.frames); i++ {
		if b.frames[i].twice != b.frames[i-1].twice {
			p.drawn = append(p.drawn, b.frames[i].key)
		}
	}
	p.salt = b.now().twice
}

// round searches the root once for an attacker.
func (p *Prover) round(attacker logic.Colour, effort, plies int) record {
	p.attacker = attacker
	if attacker == p.root.turn {
		return p.attack(&p.root, p.allowed, effort, plies)
	}
	return p.defend(&p.root, p.allowed, search.NoMove, effort, plies)
}

// shorten looks for a quicker proof, until there is none or that has cost a few times what the first did.
func (p *Prover) shorten(b *Board, best record) Proof {
	const leastNodes = 20_000
	line, budget := p.line(b, best.move), 2*p.nodes+leastNodes
	stop := p.stop
	p.stop = func(nodes int64) bool { return nodes >= budget || stop(nodes) }
	for effort := 0; best.won > 2 && effort < exhaustive && !p.stopped; {
		r := p.round(p.attacker, effort, int(best.won)-2)
		switch {
		case r.won > 0:
			best, line = r, p.line(b, r.move)
		case !p.stopped:
			effort = min(int(r.effort)+effortStep, exhaustive)
			if p.attacker != p.root.turn && r.move != best.move && r.move != search.NoMove {
				best.move, line = r.move, p.line(b, r.move) // this defence outlasts the others
			}
		}
	}
	score := search.Win - search.Score(best.won)
	if p.attacker != p.root.turn {
		score = -score
	}
	return Proof{score, line, p.nodes}
}

// line plays out a proof from its first move, for as far as the table still holds it.
func (p *Prover) line(b *Board, m search.Move) []logic.Move {
	line := []logic.Move{b.Decode(m)}
	b.Make(m)
	defer b.Unmake()
	if b.Outcome().Reason != logic.Unfinished {
		return line
	}
	next := b.WinningMove()
	if known := p.probe(&b.now().state); next == search.NoMove && known.won > 0 {
		next = known.move
	}
	if next == search.NoMove && b.now().safe().count() == 0 {
		next = b.now().lastStand(b.now().legal())
	}
	if next == search.NoMove {
		return line
	}
	return append(line, p.line(b, next)...)
}

// lastStand picks among moves that all lose: one that does not hand over a five, and leaves the fewest threats.
func (s *state) lastStand(moves moveSet) (best search.Move) {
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

func (p *Prover) slot(s *state) (slot *record, key uint64) {
	key = s.hash() + p.salt + uint64(p.attacker)
	return &p.table[key>>32*uint64(len(p.table))>>32], key
}

func (p *Prover) probe(s *state) record {
	slot, key := p.slot(s)
	if slot.key == key {
		return *slot
	}
	return record{key: key}
}
