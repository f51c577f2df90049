package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Unsure returns the backup's first player and this device's, if they may be one person and only the user can tell.
func (s *Store) Unsure(b Backup) (theirs, ours Player, unsure bool) {
	return b.store.of(FirstPlayer).Player(), s.of(FirstPlayer).Player(), !maps.Equal(s.pair(b, true), s.pair(b, false))
}

// Restore adds to the store what a backup has and it lacks, and returns how many values that were. Nothing here is lost by it.
// With samePerson, the two players of whom [Store.Unsure] tells become one.
func (s *Store) Restore(b Backup, samePerson bool) (added int) {
	pairs := s.pair(b, samePerson)
	for _, p := range b.store.everyone() {
		from := b.store.of(p.ID)
		id, known := pairs[p.ID]
		if !known && p.ID == FirstPlayer && p.Name == "" && from.Worth() == 0 {
			continue // nobody has played there
		}
		if !known {
			id = PlayerID(from.Identity(p.ID))
		}
		added += s.of(id).merge(from, known)
	}
	s.settings = nil
	return added
}

// pair returns who each player of a backup is on this device. It leaves out those who are new here.
func (s *Store) pair(b Backup, samePerson bool) map[PlayerID]PlayerID {
	pairs, taken := map[PlayerID]PlayerID{}, map[PlayerID]bool{}
	theirs, ours := b.store.everyone(), s.everyone()
	known := s.identities()
	for identity, p := range b.store.identities() {
		if here, ok := known[identity]; ok {
			if before, paired := pairs[p.ID]; !paired || here.ID < before {
				pairs[p.ID] = here.ID
			}
			taken[here.ID] = true
		}
	}
	join := func(same func(their, our Player) bool) {
		for _, their := range theirs {
			for _, our := range ours {
				if _, paired := pairs[their.ID]; !paired && !taken[our.ID] && !their.Removed && !our.Removed && same(their, our) {
					pairs[their.ID], taken[our.ID] = our.ID, true
				}
			}
		}
	}
	join(func(their, our Player) bool { return our.Name != "" && strings.EqualFold(their.Name, our.Name) })
	join(func(their, our Player) bool {
		unused := our.ID == FirstPlayer && our.Name == "" && s.of(our.ID).Worth() == 0
		return unused || samePerson && their.ID == FirstPlayer && our.ID == FirstPlayer && (their.Name == "" || our.Name == "")
	})
	return pairs
}

// merge takes over one player's values. Most are written once and never change, so having the key is having the value.
func (s *Store) merge(from *Store, known bool) (added int) {
	added = s.mergeGames(from) + s.mergeSettings(from) + s.mergePlayer(from.Player(), known)
	values := from.values()
	if from.player != FirstPlayer {
		values[identityPrefix+string(from.player)] = seal("")
	}
	for _, key := range append(s.keys(), settingsKey, playerKey, identityPrefix+string(s.player)) {
		delete(values, key)
	}
	for key, value := range values {
		if _, isGame := parseEntry(key); !isGame {
			s.write(key, change{value: value})
			added++
		}
	}
	return added
}

// mergeSettings takes those that were never chosen here.
func (s *Store) mergeSettings(from *Store) (added int) {
	theirs, _ := from.form(settingsKey)
	ours, _ := s.form(settingsKey)
	maps.DeleteFunc(theirs.values, func(name, _ string) bool { return ours.has(name) })
	s.setFields(settingsKey, theirs)
	return min(1, len(theirs.values))
}

// mergePlayer keeps the name and picture that were chosen last. A backup never removes a player who is here.
func (s *Store) mergePlayer(theirs Player, known bool) (added int) {
	ours := s.Player()
	merged := ours
	if !known {
		merged, merged.ID, merged.added = theirs, ours.ID, s.nextAdded()
	}
	if cmp.Or(cmp.Compare(theirs.changed, ours.changed), cmp.Compare(theirs.Name+theirs.Picture, ours.Name+ours.Picture)) > 0 {
		merged.Name, merged.Picture = cmp.Or(theirs.Name, ours.Name), cmp.Or(theirs.Picture, ours.Picture)
		merged.Removed, merged.changed = merged.Removed && theirs.Removed, theirs.changed
	}
	merged.Name, merged.Picture = cmp.Or(merged.Name, theirs.Name), cmp.Or(merged.Picture, theirs.Picture)
	if merged == ours {
		return 0
	}
	s.setFields(playerKey, merged.fields(newForm()))
	return 1
}

// mergeGames keeps the further of two saves of one game, and both if each has something that the other lacks.
func (s *Store) mergeGames(from *Store) (added int) {
	here := map[string][]Entry{}
	for _, e := range s.entries(gamePrefix, deletedPrefix, scorePrefix) {
		here[e.origin()] = append(here[e.origin()], e)
	}
	for _, e := range from.entries(gamePrefix, deletedPrefix, scorePrefix) {
		replaces, wanted := s.compare(from, e, here[e.origin()])
		if value, err := from.backend.Read(e.key); wanted && err == nil {
			s.write(e.key, change{value, replaces})
			added++
		}
	}
	return added
}

// origin is the same for the saves that descend from one first save.
func (e Entry) origin() string {
	if e.opponent == liveOpponent {
		return e.id
	}
	return e.id + e.line
}

// compare reports whether a save in a backup adds anything to those here of the same origin, and which of them it makes obsolete.
func (s *Store) compare(from *Store, e Entry, here []Entry) (replaces []string, wanted bool) {
	if slices.ContainsFunc(here, func(h Entry) bool { return h.key == e.key || e.prefix == scorePrefix && h.State == e.State }) {
		return nil, false
	}
	if len(here) == 0 || e.prefix == scorePrefix {
		return nil, true
	}
	theirs := from.Load(e)
	if theirs == nil {
		return nil, false
	}
	for _, h := range here {
		if h.prefix == scorePrefix {
			if h.State == e.State {
				replaces = append(replaces, h.key) // the game itself counts again
			}
			continue
		}
		switch ours := s.Load(h); {
		case ours == nil:
		case theirs.covers(ours) && (e.stamp > h.stamp || !ours.covers(theirs)):
			replaces = append(replaces, h.key)
		case ours.covers(theirs):
			return nil, false
		}
	}
	return replaces, true
}

// covers reports whether g has all the moves and notes of another save of the game.
func (g *Game) covers(other *Game) bool {
	ours, theirs := slices.Concat(g.Position.Moves(), g.Redo), other.Position.Moves()
	return len(theirs) <= len(ours) && slices.Equal(ours[:len(theirs)], theirs) &&
		(!other.HasNotes() || other.Notes.Tag(studyTag) == g.Notes.Tag(studyTag))
}
