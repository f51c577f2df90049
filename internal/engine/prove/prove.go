// Package prove decides exactly whether a side wins within a few moves of its own.
//
// Unlike the engine's search it leaves out no move, so its "no" is as sure as its "yes".
// The price is depth: each further move costs about as many times more as there are legal moves.
package prove

import (
	"slices"

	"fiverow/internal/engine"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

const (
	pollEvery = 256     // positions between calls of stop
	maxKnown  = 1 << 16 // positions remembered
)

// Prover answers questions about one position.
type Prover struct {
	root  *logic.Position
	board engine.Board

	stop    func() bool
	stopped bool
	nodes   int

	question
	// mayHandOver is set if the defender may be left with nothing but moves that hand over a five.
	mayHandOver bool
	known       map[uint64]bounds
	lists       []*moveList
	depth       int
}

// question is what the proofs in known are about.
type question struct {
	attacker logic.Colour
	// ignoreRace leaves out the defender's own fives, and so asks only whether the attack can be stopped.
	ignoreRace bool
}

// bounds says that the attacker needs more moves than above, and at most atMost if that is not 0.
type bounds struct{ above, atMost int8 }

// New returns a prover for a position. Stop, which may be nil, is called often.
// Once it has reported true, the prover's answers come at once and mean nothing.
func New(pos *logic.Position, stop func() bool) *Prover {
	return &Prover{root: pos, board: engine.NewBoard(pos), stop: stop, known: map[uint64]bounds{}}
}

// Needs returns the fewest moves of its own in which c wins against any defence, whoever is to move.
// It reports false if that is more than limit.
func (p *Prover) Needs(c logic.Colour, limit int) (moves int, ok bool) {
	p.ask(question{attacker: c}, limit)
	moves = p.needs(limit)
	return moves, moves <= limit
}

// Win returns the first move of the side to move's shortest win, and the moves that it takes: 0 if more than limit.
func (p *Prover) Win(limit int) (first logic.Move, moves int) {
	if p.root.Over() {
		return logic.Move{}, 0
	}
	p.ask(question{attacker: p.root.Turn()}, limit)
	for n := 1; n <= limit; n++ {
		if m := p.attack(n); m != search.NoMove {
			return p.board.Decode(m), n
		}
	}
	return logic.Move{}, 0
}

// Defence returns the move, in an unfinished game, after which the opponent needs longest to win.
// Of moves that all hold for more than limit, or equally long, it takes the one that looks best.
func (p *Prover) Defence(limit int) logic.Move {
	b := p.board
	p.ask(question{attacker: b.Turn().Other()}, limit)
	best := b.WinningMove()
	longest := -1
	if best == search.NoMove {
		p.anyMove(true, func(m search.Move) bool {
			if n := p.needs(limit); n > longest {
				best, longest = m, n
			}
			return longest > limit
		})
	}
	return b.Decode(best)
}

func (p *Prover) ask(q question, limit int) {
	if q != p.question {
		p.question = q
		clear(p.known)
	}
	// In Gotoku that takes a defender with no piece left to place, and a dot that must not be lifted.
	left := p.root.Supply(q.attacker.Other()) + p.root.Browns()
	p.mayHandOver = p.root.Variant().Dots && left <= 2*limit+p.depth
}

// needs returns the attacker's fewest moves to win, or limit+1.
func (p *Prover) needs(limit int) int {
	n := 0
	for n <= limit && !p.wins(n) {
		n++
	}
	return n
}

// wins reports whether the attacker wins within n moves of its own.
func (p *Prover) wins(n int) bool {
	b := p.board
	switch outcome := b.Outcome(); {
	case outcome.Won():
		return outcome.Winner == p.attacker || p.ignoreRace
	case outcome.Reason != logic.Unfinished || p.stopped:
		return false
	case b.Turn() != p.attacker:
		return (n > 0 || p.mayHandOver) && !p.escapes(n)
	case n <= 1:
		return n == 1 && p.attack(1) != search.NoMove
	}
	hash := b.Hash()
	known := p.known[hash]
	// The short wins are cheap to look for, and most defences allow one.
	for known.atMost == 0 && int(known.above) < n {
		if next := known.above + 1; p.attack(int(next)) != search.NoMove {
			known.atMost = next
		} else {
			known.above = next
		}
	}
	if len(p.known) < maxKnown {
		p.known[hash] = known
	}
	return known.atMost != 0 && int(known.atMost) <= n
}

// attack returns a move with which the attacker wins within n, or NoMove.
func (p *Prover) attack(n int) search.Move {
	if m := p.board.WinningMove(); m != search.NoMove || n == 1 && !p.mayHandOver {
		return m
	}
	return p.anyMove(n > 1, func(search.Move) bool {
		// Without the race, handing over a five would count as a win.
		outcome := p.board.Outcome()
		return (!outcome.Won() || outcome.Winner == p.attacker) && p.wins(n-1)
	})
}

// escapes reports whether the defender has a move after which the attacker does not win within n.
func (p *Prover) escapes(n int) bool {
	racing := p.board.WinningMove() != search.NoMove
	if racing && !p.ignoreRace {
		return true
	}
	// Where no five is threatened nearly any move holds for one more, and ordering would cost more than it saves.
	ordered := !racing && (n > 1 || p.board.Threatened())
	return p.anyMove(ordered, func(search.Move) bool { return !p.wins(n) }) != search.NoMove
}

type moveList struct {
	candidates [search.MaxMoves]search.Candidate
	legal      [search.MaxMoves]search.Move
}

// anyMove makes one move after another, and returns the first after which good reports true, or NoMove.
// If ordered, the board's candidates come first, and stand for all moves where it knows that the others lose as soon.
func (p *Prover) anyMove(ordered bool, good func(search.Move) bool) search.Move {
	b := p.board
	for len(p.lists) <= p.depth {
		p.lists = append(p.lists, new(moveList))
	}
	list := p.lists[p.depth]
	try := func(m search.Move) bool {
		p.make(m)
		defer p.unmake()
		return good(m)
	}
	var tried [search.MoveLimit / 64]uint64
	if ordered {
		candidates, complete := b.Candidates(list.candidates[:0])
		slices.SortFunc(candidates, func(x, y search.Candidate) int { return int(y.Order) - int(x.Order) })
		for _, c := range candidates {
			if try(c.Move) {
				return c.Move
			}
			tried[c.Move/64] |= 1 << (c.Move % 64)
		}
		if complete && (!p.ignoreRace || b.Turn() != p.attacker) {
			return search.NoMove
		}
	}
	for _, m := range b.Legal(list.legal[:0]) {
		if tried[m/64]&(1<<(m%64)) == 0 && try(m) {
			return m
		}
	}
	return search.NoMove
}

func (p *Prover) make(m search.Move) {
	p.board.Make(m)
	p.depth++
	p.nodes++
	if p.nodes%pollEvery == 0 && p.stop != nil && !p.stopped {
		p.stopped = p.stop()
	}
}

func (p *Prover) unmake() {
	p.board.Unmake()
	p.depth--
}
