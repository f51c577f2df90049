package backup

import (
	"slices"
	"strings"

	"fiverow/internal/store"
)

// person is the players, here and in a backup, who are known to be one human because they share an [store.Identity].
type person struct {
	ours, theirs []store.Player
	identities   []store.Identity
}

type people []*person

// findPeople returns everyone who is here or in a backup. The backup's new players keep their order.
func findPeople(here, backup *store.Store) (all people) {
	for _, p := range here.Everyone() {
		all = all.add(&person{ours: []store.Player{p}, identities: here.Of(p.ID).Raw().Identities()})
	}
	for _, p := range backup.Everyone() {
		if from := backup.Of(p.ID); !isVacant(from) {
			all = all.add(&person{theirs: []store.Player{p}, identities: from.Raw().Identities()})
		}
	}
	return all
}

// add returns the people with one more, who is joined with all that share an identity.
func (all people) add(one *person) people {
	known := slices.Clone(all)
	all = append(all, one)
	for _, other := range known {
		if slices.ContainsFunc(other.identities, func(id store.Identity) bool { return slices.Contains(one.identities, id) }) {
			all = all.join(one, other)
		}
	}
	return all
}

// join returns the people with the other made a part of the one.
func (all people) join(one, other *person) people {
	one.ours = slices.Concat(other.ours, one.ours)
	one.theirs = slices.Concat(other.theirs, one.theirs)
	one.identities = slices.Concat(other.identities, one.identities)
	return slices.DeleteFunc(all, func(p *person) bool { return p == other })
}

func (all people) withOurs(id store.PlayerID) *person {
	return all.find(id, func(one *person) []store.Player { return one.ours })
}

func (all people) withTheirs(id store.PlayerID) *person {
	return all.find(id, func(one *person) []store.Player { return one.theirs })
}

func (all people) find(id store.PlayerID, side func(*person) []store.Player) *person {
	for _, one := range all {
		if slices.ContainsFunc(side(one), func(p store.Player) bool { return p.ID == id }) {
			return one
		}
	}
	return nil
}

// guess returns who the backup's players may be, among those here who are not in the backup: a player
// of the same name, or else the first player of each device if one of the two has no name.
func (all people) guess(here *store.Store) map[store.PlayerID]*store.Player {
	var theirs, free []store.Player
	for _, one := range all {
		if len(one.theirs) > 0 {
			theirs = append(theirs, one.theirs[0])
		} else if !isVacant(here.Of(one.ours[0].ID)) {
			free = append(free, one.ours[0])
		}
	}
	sameName := func(their, our store.Player) bool { return our.Name != "" && strings.EqualFold(their.Name, our.Name) }
	bothFirst := func(their, our store.Player) bool {
		isFirst := func(p store.Player) bool { return p.ID == store.FirstPlayer && !p.Removed }
		return isFirst(their) && isFirst(our) && (their.Name == "" || our.Name == "")
	}
	guesses := map[store.PlayerID]*store.Player{}
	for _, alike := range []func(their, our store.Player) bool{sameName, bothFirst} {
		for _, their := range theirs {
			i := slices.IndexFunc(free, func(our store.Player) bool { return alike(their, our) })
			if i >= 0 && guesses[their.ID] == nil {
				guesses[their.ID] = new(free[i])
				free = slices.Delete(free, i, i+1)
			}
		}
	}
	return guesses
}

// isVacant reports whether a view is of the first player's place, and nobody has taken it.
func isVacant(s *store.Store) bool {
	p := s.Raw().Player()
	return p.ID == store.FirstPlayer && p.Name == "" && p.Picture == "" && s.Worth() == 0
}
