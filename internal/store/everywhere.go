package store

import (
	"iter"
	"slices"
)

// Everywhere yields the store as each player of the device sees it: first the current player's, then the others'
// in their order, and the removed players' last. It serves to look for a game, whoever is chosen.
func (s *Store) Everywhere() iter.Seq2[Player, *Store] {
	rank := func(p Player) int {
		switch {
		case p.ID == s.player:
			return 0
		case p.Removed:
			return 2
		}
		return 1
	}
	players := s.everyone()
	slices.SortStableFunc(players, func(a, b Player) int { return rank(a) - rank(b) })
	return func(yield func(Player, *Store) bool) {
		for _, p := range players {
			if !yield(p, s.of(p.ID)) {
				return
			}
		}
	}
}
