package backup

import (
	"cmp"
	"slices"
	"strings"

	"fiverow/internal/store"
)

// merge adds to one player all that another store holds for the same person, and returns how many things were new.
// It is a union. Where two values tell of the same thing, an order that is the same on every device decides.
func merge(to, from store.Raw) (added int) {
	added += mergePlayer(to, from.Player())
	added += to.CopySettings(from, store.OfPlayer)
	added += to.CopyReports(from)
	added += mergeIdentities(to, from.Identities())

	saves := from.Saves()
	added += mergeGames(to, saves)

	// Any other value is never changed, so to have its key is to have it.
	others := from.Others(saves)
	for _, key := range to.Keys() {
		delete(others, key)
	}
	for key, value := range others {
		to.WriteSealed(key, value)
	}
	return added + len(others)
}

// mergePlayer takes the name and the picture that were chosen last. A player stays removed only if that is so on both sides.
func mergePlayer(to store.Raw, theirs store.Player) (added int) {
	ours := to.Player()
	merged := ours
	merged.Removed = ours.Removed && theirs.Removed
	if wasChosenLater(theirs.Name, theirs.Named, ours.Name, ours.Named) {
		merged.Name, merged.Named = theirs.Name, theirs.Named
	}
	if wasChosenLater(theirs.Picture, theirs.Pictured, ours.Picture, ours.Pictured) {
		merged.Picture, merged.Pictured = theirs.Picture, theirs.Pictured
	}
	if merged == ours {
		return 0
	}
	to.SetPlayer(merged)
	return 1
}

// wasChosenLater reports whether a value that was chosen at some time beats another. Any value beats none.
func wasChosenLater(value string, at int64, other string, otherAt int64) bool {
	return value != "" && (other == "" || cmp.Or(cmp.Compare(at, otherAt), cmp.Compare(value, other)) > 0)
}

func mergeIdentities(to store.Raw, theirs []store.Identity) (added int) {
	for _, identity := range theirs {
		if !slices.Contains(to.Identities(), identity) {
			to.AddIdentity(identity)
			added++
		}
	}
	return added
}

// candidate is a save of a game that a merge may keep.
type candidate struct {
	store.Save
	here bool // it is in the store that is merged into
}

// mergeGames keeps, of all saves of a game on both sides, those that no other covers.
func mergeGames(to store.Raw, theirs []store.Save) (added int) {
	games := map[string][]candidate{} // by origin
	for _, save := range to.Saves() {
		games[save.Origin()] = append(games[save.Origin()], candidate{save, true})
	}
	for _, save := range theirs {
		games[save.Origin()] = append(games[save.Origin()], candidate{save, false})
	}
	for _, saves := range games {
		saves = newestFirst(saves)
		for i, covered := range uncovered(saves) {
			var needless []store.Save
			for _, old := range covered {
				if old.here {
					needless = append(needless, old.Save)
				}
			}
			if !saves[i].here {
				to.AddSave(saves[i].Save, needless)
				added++
				continue
			}
			for _, old := range needless {
				to.RemoveSave(old)
			}
		}
	}
	return added
}

// newestFirst sorts the saves of a game alike on every device. Of a save that both sides have, it keeps the one here.
func newestFirst(saves []candidate) []candidate {
	deletedFirst := func(c candidate) int {
		if c.Deleted() {
			return 0
		}
		return 1
	}
	compare := func(a, b candidate) int {
		return cmp.Or(cmp.Compare(b.Stamp, a.Stamp), strings.Compare(a.Body, b.Body), cmp.Compare(deletedFirst(a), deletedFirst(b)))
	}
	slices.SortStableFunc(saves, compare)
	return slices.CompactFunc(saves, func(a, b candidate) bool { return compare(a, b) == 0 && a.here != b.here })
}

// uncovered returns the indexes of the saves that no other covers, each with the saves that it makes needless.
// Of two that cover each other it keeps the first. One that cannot be replayed is kept, and covers none.
func uncovered(saves []candidate) map[int][]candidate {
	if len(saves) == 1 {
		return map[int][]candidate{0: nil} // as for most games, which so need no replay
	}
	kept := map[int][]candidate{}
	contents := map[int]content{}
	for i, save := range saves {
		kept[i] = nil
		if g, err := save.Replay(); err == nil {
			contents[i] = contentOf(g)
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
