package store

import (
	"slices"
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/internal/rating"
)

// Beaten returns the animals that the current player has beaten in a rated game, each by the strength at which it played.
// A win that Undo took back still counts. It opens no game and derives no rating, so it is quick with thousands of them.
func (s *Store) Beaten() (beaten []animal.Animal) {
	add := func(a animal.Animal) {
		if a != 0 && !slices.Contains(beaten, a) {
			beaten = append(beaten, a)
		}
	}
	keys := s.shelf.Keys()
	reported := map[string]bool{}
	for _, key := range keys {
		if !strings.HasPrefix(key, reportPrefix) {
			continue
		}
		if parts := strings.Split(key, "-"); len(parts) > reportRating {
			reported[parts[reportGameID]] = true
			_, isAnimal := animal.ByID(parts[reportOpponent])
			if isAnimal && parts[reportOutcome] == string(rating.Won) {
				strength, _ := animal.ParseRating(parts[reportRating]) // 0 if the game was not rated
				add(animal.AtMost(strength))
			}
		}
	}
	// Format 1 had no reports.
	for _, key := range keys {
		if !strings.HasSuffix(key, string(Won)+gameKeySuffix) {
			continue
		}
		if e, ok := parseEntry(key); ok && !reported[e.ID] {
			add(e.opponent.seat().Animal)
		}
	}
	return beaten
}

// The places of some words in a report's key.
const (
	reportGameID   = 2
	reportOutcome  = 4
	reportOpponent = 5
	reportRating   = 6
)
