package store

import "slices"

// A game between two players of the device is stored for both. Each is player one in their own copy, and can delete it alone.

// rivalOf returns the store of the other player in a game, or nil if that is nobody on this device.
func (s *Store) rivalOf(g *Game) *Store {
	if g.Study || !g.BothHere() {
		return nil
	}
	rival, ok := s.Find(g.Rival)
	if !ok || rival.ID == s.player {
		return nil
	}
	return s.of(rival.ID)
}

// RivalResults returns the other player of this device who plays in a game, with that player's results. They are nil if there is none.
func (s *Store) RivalResults(g *Game) (Player, Results) {
	other := s.rivalOf(g)
	if other == nil {
		return Player{}, nil
	}
	return other.Player(), other.Results()
}

// shareSave hands a save that was just made to the rival, in place of their copy of the save before it.
// A new move puts the game in their list. Any other change leaves it deleted if they have deleted it.
func (s *Store) shareSave(g *Game, before storedSave) {
	other := s.rivalOf(g)
	if other == nil {
		return
	}
	saved, _ := parseEntry(g.key)
	old, found := other.copyOf(before)
	switch {
	case g.history.moved == saved.stamp:
		other.putCopy(g, s.Identity(s.player), gamePrefix, old.key)
	case found:
		other.putCopy(g, s.Identity(s.player), old.prefix, old.key)
	}
}

// copyOf finds this player's copy of the rival's save.
func (s *Store) copyOf(save storedSave) (Entry, bool) {
	_, wanted := readForm(save.body)
	for _, e := range s.entries(gamePrefix, deletedPrefix) {
		if e.origin() != save.origin() || e.stamp != save.stamp {
			continue
		}
		body, _ := s.read(e.key)
		if _, five := readForm(body); five == wanted {
			return e, true
		}
	}
	return Entry{}, false
}

// putCopy stores the rival's game as this player sees it.
func (s *Store) putCopy(g *Game, rival Identity, prefix, oldKey string) {
	own := *g
	own.SitAsGuest()
	own.Rival = rival
	own.saved = own.encode()
	saved, _ := parseEntry(g.key)
	key := newKey(prefix, saved.stamp, &own)
	own.key = oldKey
	s.latest = max(s.latest, saved.stamp)
	s.put(&own, key)
}

// copyOldGames fetches the finished games that format 2 kept just for the rival who started them.
func (s *Store) copyOldGames() {
	missing := map[Identity][]string{}
	here := map[string]bool{}
	for _, e := range s.entries(gamePrefix, deletedPrefix, scorePrefix) {
		here[e.id] = true
	}
	for _, r := range standing(s.reports()) {
		if r.Rival != "" && r.isOld() && !here[r.ID] {
			missing[r.Rival] = append(missing[r.Rival], r.ID)
		}
	}
	for identity, ids := range missing {
		rival, ok := s.Find(identity)
		if !ok {
			continue
		}
		other := s.of(rival.ID)
		for _, e := range other.entries(gamePrefix, deletedPrefix) {
			if !slices.Contains(ids, e.id) {
				continue
			}
			if g := other.Load(e); g != nil {
				s.putCopy(g, identity, gamePrefix, "")
			}
		}
	}
}

func (st State) forRival() State {
	switch st {
	case Won:
		return Lost
	case Lost:
		return Won
	}
	return st
}
