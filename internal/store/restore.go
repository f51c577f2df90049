package store

import (
	"slices"
	"strings"
)

// Incoming is a player in a backup, and what restoring it means for that player.
type Incoming struct {
	Player
	Games int
	Here  []Player // who this is on this device; several if another device has joined them, and none if the player is new here
	Maybe *Player  // a player here who may be the same person, which only the user can tell
}

// Preview returns the players in a backup, the removed ones last. It changes nothing.
func (s *Store) Preview(b Backup) (all []Incoming) {
	people := s.peopleWith(b)
	guesses := s.guess(people)
	for _, p := range slices.Concat(b.store.Players(), b.store.Removed()) {
		if one := people.withTheirs(p.ID); one != nil {
			all = append(all, Incoming{Player: p, Games: len(b.store.of(p.ID).Games()), Here: one.ours, Maybe: guesses[p.ID]})
		}
	}
	return all
}

// Restore merges a backup into the store, and returns how many things were new. The backup's players who are
// listed as the same become one with their [Incoming.Maybe]. Nobody else is joined who was not joined before.
func (s *Store) Restore(b Backup, same ...PlayerID) (added int) {
	people := s.peopleWith(b)
	for id, guess := range s.guess(people) {
		if slices.Contains(same, id) {
			people = people.join(people.withOurs(guess.ID), people.withTheirs(id))
		}
	}
	for _, one := range people {
		if len(one.theirs) == 0 {
			continue
		}
		if len(one.ours) == 0 {
			one.ours = []Player{s.makeRoom(people, one, b)}
		}
		added += s.mergePerson(one, b)
	}
	ourFirst, theirFirst := s.of(FirstPlayer), b.store.of(FirstPlayer)
	unused := ourFirst.isVacant() && theirFirst.isVacant()
	added += ourFirst.mergeSettings(theirFirst, func(name string) bool { return unused || isDeviceSetting(name) })
	s.settings = nil
	return added
}

// mergePerson gathers all that a person has under the first of their players here.
func (s *Store) mergePerson(one *person, b Backup) (added int) {
	slices.SortFunc(one.ours, byArrival)
	to := s.of(one.ours[0].ID)
	for _, p := range one.theirs {
		added += to.merge(b.store.of(p.ID))
	}
	for _, p := range one.ours[1:] {
		added += 1 + to.merge(s.of(p.ID))
		to.takeOutbox(s.of(p.ID))
		if !s.AllSaved() {
			continue // the next restore joins them, and until then nothing is lost
		}
		s.Erase(p.ID)
		if s.player == p.ID {
			s.Choose(to.player)
		}
	}
	return added
}

// takeOutbox copies the acts that wait for a server, which a merge leaves out since they must not go to another device.
func (s *Store) takeOutbox(from *Store) {
	for _, act := range from.Outbox() {
		if body, err := from.read(act.key); err == nil {
			s.write(act.key, change{value: seal(body)})
		}
	}
}

// makeRoom returns the player that someone who is new here becomes: the first, if that place is vacant and stands beside no other.
func (s *Store) makeRoom(all people, one *person, b Backup) Player {
	listed := slices.ContainsFunc(one.theirs, func(p Player) bool { return !p.Removed })
	first := s.of(FirstPlayer)
	unclaimed := first.isVacant() && (first.profile().Removed || len(s.Players()) == 1)
	if listed && unclaimed && len(all.withOurs(FirstPlayer).theirs) == 0 {
		for _, identity := range first.ownIdentities() {
			first.discard(identityPrefix + string(identity)) // the newcomer is not whoever had the place before
		}
		return first.profile()
	}
	p := Player{ID: PlayerID(b.store.Identity(one.theirs[0].ID)), Removed: true, added: s.nextAdded()}
	s.of(p.ID).setProfile(p)
	return p
}

// person is the players, here and in a backup, who are known to be one human because they share an [Identity].
type person struct {
	ours, theirs []Player
	identities   []Identity
}

type people []*person

// peopleWith returns everyone who is here or in a backup. The backup's new players keep their order.
func (s *Store) peopleWith(b Backup) (all people) {
	for _, p := range s.everyone() {
		all = all.add(&person{ours: []Player{p}, identities: s.of(p.ID).ownIdentities()})
	}
	for _, p := range b.store.everyone() {
		if from := b.store.of(p.ID); !from.isVacant() {
			all = all.add(&person{theirs: []Player{p}, identities: from.ownIdentities()})
		}
	}
	return all
}

func (all people) add(one *person) people {
	known := slices.Clone(all)
	all = append(all, one)
	for _, other := range known {
		if slices.ContainsFunc(other.identities, func(id Identity) bool { return slices.Contains(one.identities, id) }) {
			all = all.join(one, other)
		}
	}
	return all
}

func (all people) join(one, other *person) people {
	one.ours = slices.Concat(other.ours, one.ours)
	one.theirs = slices.Concat(other.theirs, one.theirs)
	one.identities = slices.Concat(other.identities, one.identities)
	return slices.DeleteFunc(all, func(p *person) bool { return p == other })
}

func (all people) withOurs(id PlayerID) *person {
	return all.find(id, func(one *person) []Player { return one.ours })
}

func (all people) withTheirs(id PlayerID) *person {
	return all.find(id, func(one *person) []Player { return one.theirs })
}

func (all people) find(id PlayerID, side func(*person) []Player) *person {
	for _, one := range all {
		if slices.ContainsFunc(side(one), func(p Player) bool { return p.ID == id }) {
			return one
		}
	}
	return nil
}

// guess returns who the backup's players may be, among those here who are not in the backup: a player
// of the same name, or else the first player of each device if one of the two has no name.
func (s *Store) guess(all people) map[PlayerID]*Player {
	var theirs, free []Player
	for _, one := range all {
		if len(one.theirs) > 0 {
			theirs = append(theirs, one.theirs[0])
		} else if !s.of(one.ours[0].ID).isVacant() {
			free = append(free, one.ours[0])
		}
	}
	sameName := func(their, our Player) bool { return our.Name != "" && strings.EqualFold(their.Name, our.Name) }
	bothFirst := func(their, our Player) bool {
		return their.ID == FirstPlayer && our.ID == FirstPlayer && !their.Removed && !our.Removed && (their.Name == "" || our.Name == "")
	}
	guesses := map[PlayerID]*Player{}
	for _, alike := range []func(their, our Player) bool{sameName, bothFirst} {
		for _, their := range theirs {
			i := slices.IndexFunc(free, func(our Player) bool { return alike(their, our) })
			if i >= 0 && guesses[their.ID] == nil {
				guesses[their.ID] = new(free[i])
				free = slices.Delete(free, i, i+1)
			}
		}
	}
	return guesses
}
