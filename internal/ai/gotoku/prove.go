package gotoku

import (
	"math"
	"slices"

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
	killers  [quietLimit + 1]search.Move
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
	pollEvery  = 256
)

var P = [16]int{8, 8, 6, 30, 4, 0, 0, 0}

// NewProver returns a prover whose table takes at most the given bytes.
func NewProver(tableBytes int) *Prover {
	return &Prover{table: make([]record, max(1, tableBytes/recordBytes))}
}

// Clear forgets all earlier proofs.
func (p *Prover) Clear() { clear(p.table) }

// Prove tries to settle an unfinished position in which the side to move may choose only among the given moves.
// It asks stop about once a millisecond or more often.
func (p *Prover) Prove(pos *logic.Position, moves []logic.Move, stop func(nodes int64) bool) Proof {
	b := New(pos)
	if b.WinningMove() != search.NoMove {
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
		efforts[c] = min(int(r.effort)+P[4], exhaustive)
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
		return p.attack(&p.root, p.allowed, search.NoMove, effort, plies)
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
			effort = min(int(r.effort)+P[4], exhaustive)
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

// solve asks whether the attacker wins within some plies. The side to move has no win at once.
func (p *Prover) solve(s *state, effort, plies int) record {
	known := p.probe(s)
	if known.won > 0 && int(known.won) <= plies {
		return known
	}
	if int(known.effort) >= effort && int(known.plies) >= plies {
		known.won = 0
		return known
	}
	if p.nodes++; p.nodes%pollEvery == 0 && p.stop(p.nodes) {
		p.stopped = true
	}
	var r record
	if s.turn == p.attacker {
		r = p.attack(s, s.legal(), known.move, effort, plies)
	} else {
		r = p.defend(s, s.legal(), known.move, effort, plies)
	}
	if r.won > 0 || !p.stopped {
		kept := r
		if r.won == 0 && known.won > 0 {
			kept.won, kept.move = known.won, known.move
		}
		slot, key := p.slot(s)
		*slot, slot.key = kept, key
	}
	return r
}

// try is a move and what speaks against it.
type try struct {
	move search.Move
	cost int16
}

func cheapest(tries []try) try {
	best := 0
	for i, t := range tries {
		if t.cost < tries[best].cost {
			best = i
		}
	}
	tries[0], tries[best] = tries[best], tries[0]
	return tries[0]
}

var lg = func() (t [128]int) {
	for i := 1; i < 128; i++ {
		t[i] = int(math.Log2(float64(i)) * 16)
	}
	return
}()

// attack looks for one move that wins.
func (p *Prover) attack(s *state, allowed moveSet, _ search.Move, effort, plies int) record {
	failure := record{plies: uint8(plies), effort: exhaustive}
	if plies < 3 {
		return failure
	}
	var room [maxMoves]try
	var replies [2 * dotMove]uint8
	tries := room[:0]
	for m := range s.safe().among(allowed).all {
		next := *s
		if next.play(m); p.drawn != nil && slices.Contains(p.drawn, next.hash()) {
			continue
		}
		n := next.safe().count()
		if n == 0 && !p.canDraw(&next, next.legal()) {
			return record{move: m, won: 3}
		}
		replies[m] = uint8(n)
		if plies >= 5 {
			tries = append(tries, try{m, int16(next.evaluate() + P[3]*lg[n]/16)})
		}
	}
	for i := range tries {
		t := cheapest(tries[i:])
		cost := 1 + (P[1]*lg[i+1])/16 + P[5]*int(t.cost-tries[0].cost)/256
		if cost > effort {
			failure.effort = int16(effort)
			break
		}
		if cost += P[0] * lg[replies[t.move]] / 16; cost > effort {
			failure.effort = int16(effort)
			continue
		}
		next := *s
		next.play(t.move)
		r := p.solve(&next, effort-cost, plies-1)
		if r.won > 0 {
			return record{move: t.move, won: r.won + 1}
		}
		if r.effort != exhaustive {
			failure.effort = int16(effort)
		}
		if p.stopped {
			break
		}
	}
	return failure
}

// defend looks for one move that holds.
func (p *Prover) defend(s *state, allowed moveSet, hint search.Move, effort, plies int) record {
	if plies < 2 || p.canDraw(s, allowed) {
		return record{plies: uint8(plies), effort: exhaustive}
	}
	safe := s.safe().among(allowed)
	if safe.count() == 0 {
		return record{move: s.lastStand(allowed), won: 2}
	}
	var result record
	holds := func(m search.Move) bool {
		next := *s
		next.play(m)
		r := p.solve(&next, effort, plies-1)
		if r.won == 0 {
			result = record{move: m, plies: uint8(plies), effort: r.effort}
		} else if r.won >= result.won {
			result = record{move: m, won: r.won + 1}
		}
		return r.won == 0
	}
	if safe.has(hint) && holds(hint) {
		return result
	}
	var room [maxMoves]try
	tries := room[:0]
	for m := range safe.all {
		if m != hint {
			next := *s
			next.play(m)
			cost := next.evaluate()
			if m == p.killers[plies] {
				cost -= P[6]
			}
			tries = append(tries, try{m, int16(cost)})
		}
	}
	for i := range tries {
		if holds(cheapest(tries[i:]).move) {
			p.killers[plies] = result.move
			break
		}
	}
	return result
}

// canDraw reports whether one of the moves repeats a position for the third time.
func (p *Prover) canDraw(s *state, moves moveSet) bool {
	if p.drawn == nil {
		return false
	}
	for m := range moves.all {
		next := *s
		if next.play(m); slices.Contains(p.drawn, next.hash()) {
			return true
		}
	}
	return false
}

func (set moveSet) among(other moveSet) moveSet {
	return moveSet{set.place & other.place, set.dot & other.dot}
}
