package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// merge adds to one player all that another store holds for the same person, and returns how many things were new.
// It is a union. Where two values tell of the same thing, an order that is the same on every device decides.
func (s *Store) merge(from *Store) (added int) {
	added += s.mergeProfile(from.profile())
	added += s.mergeSettings(from, func(name string) bool { return !isDeviceSetting(name) })
	added += s.mergeResults(from)

	values := from.values()
	for _, identity := range from.ownIdentities() {
		values[identityPrefix+string(identity)] = seal("")
	}
	theirs := from.saves()
	for _, save := range theirs {
		delete(values, save.key)
	}
	added += s.mergeGames(theirs)

	// Any other value is written once and never changed, so to have its key is to have it.
	for _, key := range append(s.keys(), settingsKey, playerKey, identityPrefix+string(s.player)) {
		delete(values, key)
	}
	for key, value := range values {
		if _, isResult := parseResult(key); !isResult {
			s.write(key, change{value: value})
			added++
		}
	}
	return added
}

// mergeProfile takes the name and the picture that were chosen last. A player stays removed only if that is so on both sides.
func (s *Store) mergeProfile(theirs Player) (added int) {
	ours := s.profile()
	merged := ours
	merged.Removed = ours.Removed && theirs.Removed
	if isLaterChoice(theirs.Name, theirs.named, ours.Name, ours.named) {
		merged.Name, merged.named = theirs.Name, theirs.named
	}
	if isLaterChoice(theirs.Picture, theirs.pictured, ours.Picture, ours.pictured) {
		merged.Picture, merged.pictured = theirs.Picture, theirs.pictured
	}
	if merged == ours {
		return 0
	}
	s.setProfile(merged)
	return 1
}

// isLaterChoice reports whether a value that was chosen at some time beats another. Any value beats none.
func isLaterChoice(value string, at int64, other string, otherAt int64) bool {
	return value != "" && (other == "" || cmp.Or(cmp.Compare(at, otherAt), cmp.Compare(value, other)) > 0)
}

// mergeSettings takes those of the wanted settings that were never chosen here.
func (s *Store) mergeSettings(from *Store, wanted func(name string) bool) (added int) {
	theirs, _ := from.form(settingsKey)
	ours, _ := s.form(settingsKey)
	maps.DeleteFunc(theirs.values, func(name, _ string) bool { return ours.has(name) || !wanted(name) })
	s.setFields(settingsKey, theirs)
	return len(theirs.values)
}

func (s *Store) mergeResults(from *Store) (added int) {
	ours, known, touched := s.reports(), map[string]bool{}, map[string]bool{}
	for _, r := range ours {
		known[r.key()] = true
	}
	for _, r := range from.reports() {
		if !known[r.key()] {
			s.write(r.key(), change{value: seal("")})
			touched[r.ID] = true
			added++
		}
	}
	// A report of format 2 finds its ending by the reports before it. So all of a game's are given theirs together.
	for _, r := range ours {
		if touched[r.ID] && r.storedAs != r.key() {
			s.write(r.key(), change{seal(""), s.withdraw(r.storedAs)})
		}
	}
	return added
}

// storedSave is one save of a game, read but not yet replayed.
type storedSave struct {
	Entry
	body string // without the list of the saves that it replaced, which means nothing in another store
	here bool
}

// saves returns the games and the deleted games that can be read.
func (s *Store) saves() (all []storedSave) {
	for _, e := range s.entries(gamePrefix, deletedPrefix) {
		if body, err := s.read(e.key); err == nil {
			f, five := readForm(body)
			delete(f.values, replacesField)
			all = append(all, storedSave{Entry: e, body: f.String() + five})
		}
	}
	return all
}

func (s *Store) mergeGames(theirs []storedSave) (added int) {
	games := map[string][]storedSave{}
	for _, save := range s.saves() {
		save.here = true
		games[save.origin()] = append(games[save.origin()], save)
	}
	for _, save := range theirs {
		games[save.origin()] = append(games[save.origin()], save)
	}
	for _, saves := range games {
		saves = newestFirst(saves)
		for i, covered := range keepers(saves) {
			var replaces []string
			for _, old := range covered {
				if old.here {
					replaces = append(replaces, s.withdraw(old.key)...)
				}
			}
			if !saves[i].here {
				s.take(saves[i], replaces)
				added++
				continue
			}
			for _, key := range replaces {
				s.discard(key)
			}
		}
	}
	return added
}

// newestFirst sorts the saves of a game alike on every device. Of two that are the same it leaves the earlier in the list.
func newestFirst(saves []storedSave) []storedSave {
	compare := func(a, b storedSave) int {
		return cmp.Or(cmp.Compare(b.stamp, a.stamp), strings.Compare(a.body, b.body), strings.Compare(a.prefix, b.prefix))
	}
	slices.SortStableFunc(saves, compare)
	return slices.CompactFunc(saves, func(a, b storedSave) bool { return compare(a, b) == 0 && a.here != b.here })
}

// keepers returns the places of the saves that no other covers, each with those that it makes needless.
// Of two that cover each other it keeps the first. One that cannot be replayed is kept, and covers none.
func keepers(saves []storedSave) map[int][]storedSave {
	if len(saves) == 1 {
		return map[int][]storedSave{0: nil} // as for most games, which so need no replay
	}
	kept, contents := map[int][]storedSave{}, map[int]content{}
	for i, save := range saves {
		kept[i] = nil
		if g, err := decode(save.Entry, save.body); err == nil {
			contents[i] = contentOf(save.Entry, g)
		}
	}
	for i, loser := range contents {
		for j, winner := range contents {
			_, stillKept := kept[j]
			if stillKept && winner.covers(loser) && (j < i || !loser.covers(winner)) {
				kept[j] = slices.Concat(kept[j], kept[i], saves[i:i+1])
				delete(kept, i)
				break
			}
		}
	}
	return kept
}

// take stores a save from elsewhere. It gets a new key, since a save here may list its old one as replaced.
func (s *Store) take(save storedSave, replaces []string) {
	if save.opponent == liveOpponent {
		save.line = randomName(lineLength) // or it would pass for another window's copy of a save that is kept beside it
	}
	f, five := readForm(save.body)
	f.values[replacesField] = strings.Join(replaces, " ")
	s.latest = max(s.latest, save.stamp)
	s.write(save.newKey(), change{seal(f.String() + five), replaces})
}
