package gotoku

import (
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// This file holds what cmd/solve needs to write a book. None of it looks at a game's history.

const (
	// leafWork is the size of a proof above which a leaf is unlikely to be proved again within its nodes.
	leafWork work = 15_000
	// plannedMoves is how many of the guide's favourite moves [Book.Plan] compares.
	plannedMoves = 8
)

func neverStop(int64) bool { return false }

// win proves that the attacker wins within some plies. Its result has 0 plies if that is not so, or it was stopped.
func (p *Prover) win(s *state, plies int) (r result) {
	for r.plies == 0 && r.work < hopeless && !p.stopped {
		r = p.solve(s, 2*r.work, plies)
	}
	return r
}

// Grow proves that Black, who is to move, wins within some plies. It then makes entries for the position and for all
// in its proof that are too large for leaves, without their plies. If it finds no proof, or is stopped, it makes none.
func (b *Book) Grow(p *Prover, pos *logic.Position, plies int, stop func(nodes int64) bool) (nodes int64, won bool) {
	s := stateOf(pos)
	p.attacker = logic.Black
	p.nodes = 0
	p.stopped = false
	p.stop = stop
	r := p.win(&s, plies)
	if r.plies > 0 {
		p.stopped = false
		p.stop = neverStop
		b.write(p, s, r)
	}
	return p.nodes, r.plies > 0
}

func (b *Book) write(p *Prover, s state, r result) {
	b.set(&s, r.move, 0)
	s.play(r.move)
	for reply := range s.safe().all {
		next := s
		next.play(reply)
		if m, _ := b.get(&next); m != search.NoMove {
			continue
		}
		if below := p.win(&next, int(r.plies)-2); below.plies > 0 && below.work > leafWork {
			b.write(p, next, below)
		}
	}
}

// Plan gives each of the positions, with Black to move, an entry that is not proved yet. It chooses the moves that seem
// to leave the least work in all, where a position that several of them lead to counts once.
func (b *Book) Plan(p *Prover, positions []*logic.Position) {
	p.attacker = logic.Black
	p.stopped = false
	p.stop = neverStop
	type option struct {
		move  search.Move
		after []key
	}
	works, users := map[key]work{}, map[key]int{}
	options := make([][]option, len(positions))
	for i, pos := range positions {
		s := stateOf(pos)
		var c weighedMoves
		for p.guess(&c, &s, logic.Black, s.safe()); c.n > 0 && len(options[i]) < plannedMoves; {
			best, _ := c.easiest()
			options[i] = append(options[i], option{c.at(best), p.appraise(s, c.at(best), works)})
			c.remove(best)
		}
	}
	// Each choice bears on the others, so they are all made a few times over.
	chosen := make([]option, len(positions))
	for range 4 {
		for i := range chosen {
			for _, k := range chosen[i].after {
				users[k]--
			}
			least := hopeless
			for _, o := range options[i] {
				var sum work
				for _, k := range o.after {
					if users[k] == 0 {
						sum += works[k]
					}
				}
				if sum < least {
					chosen[i] = o
					least = sum
				}
			}
			for _, k := range chosen[i].after {
				users[k]++
			}
		}
	}
	for i, pos := range positions {
		b.Set(pos, decode(chosen[i].move), 0)
	}
}

// appraise returns the different positions that the replies to a move lead to, and notes the work that each seems to need.
func (p *Prover) appraise(s state, m search.Move, works map[key]work) (after []key) {
	s.play(m)
	for reply := range s.safe().all {
		next := s
		next.play(reply)
		if k, _ := next.canonical(); !slices.Contains(after, k) {
			after = append(after, k)
			works[k] = p.solve(&next, 0, quietLimit).work
		}
	}
	return after
}
