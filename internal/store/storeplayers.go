package store

import (
	"iter"
	"slices"
	"strings"
	"time"

	"fiverow/internal/store/internal/names"
)

func (s *Store) roster() roster { return roster{s.shelf.Device} }

// Of returns the store as one player sees it. That view stays the player's when another is chosen.
func (s *Store) Of(id PlayerID) *Store { return &Store{shelf: s.roster().shelf(id)} }

// Own is [Store.Of] for the current player.
func (s *Store) Own() *Store { return &Store{shelf: s.shelf} }

// SamePlayer reports whether two views are of one player.
func (s *Store) SamePlayer(other *Store) bool { return s.shelf.Owner == other.shelf.Owner }

// Everywhere yields the store as each player of the device sees it: first the current player's, then the others'
// in their order, and the removed players' last. It serves to look for a game, whoever is chosen.
func (s *Store) Everywhere() iter.Seq2[Player, *Store] {
	rank := func(p Player) int {
		switch {
		case p.ID == ownerOf(s.shelf):
			return 0
		case p.Removed:
			return 2
		}
		return 1
	}
	players := s.Everyone()
	slices.SortStableFunc(players, func(a, b Player) int { return rank(a) - rank(b) })
	return func(yield func(Player, *Store) bool) {
		for _, p := range players {
			if !yield(p, s.Of(p.ID)) {
				return
			}
		}
	}
}

// Player returns the current player.
func (s *Store) Player() Player {
	for _, p := range s.Everyone() {
		if p.ID == ownerOf(s.shelf) {
			return p
		}
	}
	return readPlayer(s.shelf) // another window has erased the player
}

// Everyone returns all players, removed or not, in the order in which they were added. No two look the same.
func (s *Store) Everyone() []Player { return s.roster().everyone() }

// Players returns those who are not removed, in the order in which they were added. There is always one.
func (s *Store) Players() []Player { return s.roster().present() }

// Removed returns those who are removed, and have a name or anything else to bring back.
func (s *Store) Removed() []Player {
	return slices.DeleteFunc(s.Everyone(), func(p Player) bool { return !p.Removed || p.Name == "" && s.Of(p.ID).Worth() == 0 })
}

// AddPlayer stores a new player, who does not become the current one.
func (s *Store) AddPlayer(name, picture string) Player {
	p := Player{ID: PlayerID(names.NewID()), Name: name, Picture: picture, Added: s.roster().nextAdded()}
	s.SetPlayer(p)
	return s.Of(p.ID).Player()
}

// SetPlayer stores a player's name and picture, and whether the player is removed.
func (s *Store) SetPlayer(p Player) {
	own := s.roster().shelf(p.ID)
	stored := readPlayer(own)
	now := time.Now().UnixMilli()
	p.Name = cleanName(p.Name)
	p.Named, p.Pictured = stored.Named, stored.Pictured
	if p.Name != stored.Name {
		p.Named = max(now, stored.Named+1)
	}
	if p.Picture != stored.Picture {
		p.Pictured = max(now, stored.Pictured+1)
	}
	writePlayer(own, p)
	s.ReloadSettings() // the name in live games may follow
}

// Choose makes a player the current one, in this window and in those that open later. Close the open game first.
func (s *Store) Choose(id PlayerID) {
	s.shelf = s.roster().shelf(id)
	s.ReloadSettings()
	s.roster().setChosen(id)
}

// Erase removes all that a player has, for good. The first player's place stays, removed, with just the device's settings.
func (s *Store) Erase(id PlayerID) {
	own := s.roster().shelf(id)
	for key := range (Raw{own}).Portable() {
		if id != FirstPlayer || key != settingsKey {
			own.Discard(key)
		}
	}
	for _, key := range own.Keys() {
		if isAct(key) || key == PushKey {
			own.Discard(key)
		}
	}
	if id == FirstPlayer {
		clearOwnSettings(own)
		s.SetPlayer(Player{Removed: true})
	}
}

// Worth returns how many games, results and the like the current player has: all values but the settings and the name.
func (s *Store) Worth() (count int) {
	for _, key := range s.shelf.Keys() {
		isOneOfMany := strings.Contains(key, "-") // unlike "settings.txt"
		if isOneOfMany && IsPortable(key) && !strings.HasPrefix(key, identityPrefix) {
			count++
		}
	}
	return count
}

// Identity returns one of a player's identities, and stores one if there is none yet.
func (s *Store) Identity(id PlayerID) Identity { return identityOf(s.roster().shelf(id)) }

// Find returns the player who has an identity, removed or not.
func (s *Store) Find(identity Identity) (Player, bool) { return s.roster().find(identity) }
