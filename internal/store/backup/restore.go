package backup

import (
	"slices"

	"fiverow/internal/store"
	"fiverow/internal/store/outbox"
)

// Incoming is a player in a backup, and what restoring it means for that player.
type Incoming struct {
	store.Player
	Games int
	Here  []store.Player // who this is on this device: several if another device has joined them, none if the player is new here
	Maybe *store.Player  // a player here who may be the same person, which only the user can tell
}

// Preview returns the players in a backup, the removed ones last. It changes nothing.
func Preview(s *store.Store, f File) (all []Incoming) {
	people := findPeople(s, f.store)
	guesses := people.guess(s)
	for _, p := range slices.Concat(f.store.Players(), f.store.Removed()) {
		if one := people.withTheirs(p.ID); one != nil {
			all = append(all, Incoming{Player: p, Games: len(f.store.Of(p.ID).Games()), Here: one.ours, Maybe: guesses[p.ID]})
		}
	}
	return all
}

// Restore merges a backup into the store, and returns how many things were new. The backup's players who are
// listed as the same become one with their [Incoming.Maybe]. Nobody else is joined who was not joined before.
func Restore(s *store.Store, f File, same ...store.PlayerID) (added int) {
	people := findPeople(s, f.store)
	for id, guess := range people.guess(s) {
		if slices.Contains(same, id) {
			people = people.join(people.withOurs(guess.ID), people.withTheirs(id))
		}
	}
	for _, one := range people {
		if len(one.theirs) == 0 {
			continue
		}
		if len(one.ours) == 0 {
			one.ours = []store.Player{placeNewcomer(s, f, people, one)}
		}
		added += restorePerson(s, f, one)
	}

	ourFirst, theirFirst := s.Of(store.FirstPlayer), f.store.Of(store.FirstPlayer)
	wanted := []store.Scope{store.OfDevice}
	if isVacant(ourFirst) && isVacant(theirFirst) {
		wanted = append(wanted, store.OfPlayer) // such a first player is no person, and so has not been merged
	}
	added += ourFirst.Raw().CopySettings(theirFirst.Raw(), wanted...)
	s.ReloadSettings()
	return added
}

// restorePerson gathers all that a person has, here and in the backup, under the first of their players here.
func restorePerson(s *store.Store, f File, one *person) (added int) {
	slices.SortFunc(one.ours, store.ByArrival)
	kept := one.ours[0].ID
	to := s.Of(kept)
	for _, p := range one.theirs {
		added += merge(to.Raw(), f.store.Of(p.ID).Raw())
	}
	for _, p := range one.ours[1:] {
		double := s.Of(p.ID)
		added += 1 + merge(to.Raw(), double.Raw())
		outbox.Of(to).CopyFrom(outbox.Of(double))
		if !s.AllSaved() {
			continue // the next restore joins them, and until then nothing is lost
		}
		s.Erase(p.ID)
		if s.SamePlayer(double) {
			s.Choose(kept)
		}
	}
	return added
}

// placeNewcomer returns the player that someone who is new here becomes.
// That is the first player, if that place is vacant and is not shown beside other players.
func placeNewcomer(s *store.Store, f File, all people, one *person) store.Player {
	listed := slices.ContainsFunc(one.theirs, func(p store.Player) bool { return !p.Removed })
	first := s.Of(store.FirstPlayer).Raw()
	unclaimed := isVacant(s.Of(store.FirstPlayer)) && (first.Player().Removed || len(s.Players()) == 1)
	if listed && unclaimed && len(all.withOurs(store.FirstPlayer).theirs) == 0 {
		for _, identity := range first.Identities() {
			first.RemoveIdentity(identity) // the newcomer is not whoever had the place before
		}
		return first.Player()
	}
	// The merge lists the player, unless they are removed in the backup too.
	p := store.Player{ID: store.PlayerID(f.store.Identity(one.theirs[0].ID)), Removed: true, Added: first.NextAdded()}
	s.Of(p.ID).Raw().SetPlayer(p)
	return p
}
