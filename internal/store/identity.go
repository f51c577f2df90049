package store

import (
	"slices"
	"strings"
)

// Identity names a player on every device, which a [PlayerID] cannot: each device has a first player.
// A player has several once a backup has made two players one.
type Identity string

const identityPrefix = "identity-"

// Identity returns one of a player's identities, and stores one if there is none yet.
func (s *Store) Identity(id PlayerID) Identity {
	if all := s.of(id).ownIdentities(); len(all) > 0 {
		return slices.Min(all)
	}
	name := randomName(idLength)
	s.of(id).write(identityPrefix+name, change{value: seal("")})
	return Identity(name)
}

func (s *Store) ownIdentities() (all []Identity) {
	if s.player != FirstPlayer {
		all = append(all, Identity(s.player))
	}
	for _, key := range s.keys() {
		if name, ok := strings.CutPrefix(key, identityPrefix); ok && isID(name) {
			all = append(all, Identity(name))
		}
	}
	return all
}

// Find returns the player who has an identity, removed or not.
func (s *Store) Find(identity Identity) (Player, bool) {
	if identity == "" {
		return Player{}, false
	}
	p, ok := s.identities()[identity]
	return p, ok
}

func (s *Store) identities() map[Identity]Player {
	all := map[Identity]Player{}
	for _, p := range s.everyone() {
		for _, identity := range s.of(p.ID).ownIdentities() {
			all[identity] = p
		}
	}
	return all
}
