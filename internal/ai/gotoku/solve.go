package gotoku

import (
	"math/bits"
	"slices"

	"fiverow/internal/ai/search"
)

// solve asks whether the attacker wins within some plies after a safe move.
func (p *Prover) solve(before *state, m search.Move, effort, plies int) record {
	s := &p.path[plies]
	*s = *before
	s.play(m)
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
		r = p.attack(s, s.legal(), effort, plies)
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
	move    search.Move
	doubt   int16 // in points of evaluation
	breadth int16 // of an attack: the quarterBits of the defences that it leaves
}

const (
	breadthDoubt = 10
	killerTrust  = 100
)

// likeliest brings the least doubtful try to the front.
func likeliest(tries []try) try {
	best := 0
	for i, t := range tries {
		if t.doubt < tries[best].doubt {
			best = i
		}
	}
	tries[0], tries[best] = tries[best], tries[0]
	return tries[0]
}

// quarterBits returns four times the binary logarithm of n, which is at most maxMoves.
func quarterBits(n int) int { return bits.Len(uint(n*n*n*n)) - 1 }

// attack looks for one move that wins.
func (p *Prover) attack(s *state, allowed moveSet, effort, plies int) record {
	failure := record{plies: uint8(plies), effort: exhaustive}
	if plies < 3 {
		return failure
	}
	var room [maxMoves]try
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
		if plies >= 5 {
			breadth := quarterBits(max(n, 1))
			tries = append(tries, try{m, int16(next.evaluate() + breadthDoubt*breadth), int16(breadth)})
		}
	}
	for i := range tries {
		t := likeliest(tries[i:])
		lateness := 1 + 2*quarterBits(i+1)
		cost := lateness + int(t.breadth)
		if cost > effort {
			if failure.effort = int16(effort); lateness > effort {
				break
			}
			continue
		}
		r := p.solve(s, t.move, effort-cost, plies-1)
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
		r := p.solve(s, m, effort, plies-1)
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
			doubt := next.evaluate()
			if m == p.killers[plies] {
				doubt -= killerTrust
			}
			tries = append(tries, try{move: m, doubt: int16(doubt)})
		}
	}
	for i := range tries {
		if holds(likeliest(tries[i:]).move) {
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
