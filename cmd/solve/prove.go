package main

import (
	"context"
	"slices"

	"fiverow/internal/engine/gotoku"
	"fiverow/logic"
)

const (
	// firstNodes is what an opening may take in the first round. Each round allows four times more.
	firstNodes = 4_000_000
	// firstPlies is how long its win may be in the first round. Each round allows a move more.
	firstPlies = 25
	mostPlies  = 35
)

// following returns the different positions that White can bring about after the book's move in any of the given ones.
func following(book *gotoku.Book, positions []*logic.Position) (next []*logic.Position) {
	seen := map[place]bool{}
	for _, pos := range positions {
		m, _, _ := book.Lookup(pos)
		after, err := pos.Play(m)
		if err != nil {
			continue
		}
		for _, reply := range after.Legal() {
			if p, err := after.Play(reply); err == nil && !seen[placeOf(p)] {
				seen[placeOf(p)] = true
				next = append(next, p)
			}
		}
	}
	return next
}

func missing(book *gotoku.Book, positions []*logic.Position) []*logic.Position {
	return slices.DeleteFunc(slices.Clone(positions), func(pos *logic.Position) bool {
		_, _, ok := book.Lookup(pos)
		return ok
	})
}

// openings returns the positions after four moves, and first gives the book Black's two moves on the way there.
func (s *solver) openings() []*logic.Position {
	positions := []*logic.Position{emptyBoard()}
	for range 2 {
		s.book.Plan(s.prover, missing(s.book, positions))
		positions = following(s.book, positions)
	}
	return positions
}

// prove gives each opening an entry, which it gets only when it is proved. The hard ones are put off to later rounds.
func (s *solver) prove(ctx context.Context, openings []*logic.Position) error {
	open := missing(s.book, openings)
	proved := len(openings) - len(open)
	nodes := int64(firstNodes)
	plies := firstPlies
	for len(open) > 0 {
		for _, pos := range open {
			spent, won := s.book.Grow(s.prover, pos, plies, func(n int64) bool { return n >= nodes || ctx.Err() != nil })
			s.nodes += spent
			if won {
				proved++
			} else if ctx.Err() != nil {
				return ctx.Err()
			} else if spent < nodes && plies == mostPlies {
				return fault(pos, "there is no win within %d plies", plies)
			} else {
				s.printf("put off after %d nodes: %s", spent, line(pos))
			}
			if err := s.tick("proving: %d of %d openings", proved, len(openings)); err != nil {
				return err
			}
		}
		open = missing(s.book, open)
		nodes *= 4
		plies = min(plies+2, mostPlies)
	}
	s.printf("all %d openings are proved", len(openings))
	return nil
}
