package store

import (
	"cmp"
	"slices"
	"strings"

	"fiverow/internal/store/looks"
)

// tellApart gives a player another picture where one of the same name had it first. That is never stored, so it holds
// however the two came together: by a restore, in two windows, or while one of them was removed.
func (s *Store) tellApart(players []Player) {
	namesakes := map[string][]*Player{}
	for i, p := range players {
		if erased := p.Removed && p.Name == "" && p.Picture == ""; !erased {
			name := strings.ToLower(p.Name)
			namesakes[name] = append(namesakes[name], &players[i])
		}
	}
	for _, group := range namesakes {
		slices.SortStableFunc(group, s.byFirstClaim)
		free := slices.Clone(looks.Emblems[:])
		var late []*Player
		for _, p := range group {
			if i := slices.Index(free, looks.Emblem(p.Picture).Known()); i >= 0 {
				free = slices.Delete(free, i, i+1)
			} else {
				late = append(late, p)
			}
		}
		for i := range min(len(late), len(free)) {
			late[i].Picture = string(free[i])
		}
	}
}

// byFirstClaim orders namesakes by how long they have had their name and picture, alike on every device.
func (s *Store) byFirstClaim(a, b *Player) int {
	if order := cmp.Compare(max(a.named, a.pictured), max(b.named, b.pictured)); order != 0 {
		return order
	}
	identities := func(p *Player) []Identity { return slices.Sorted(slices.Values(s.of(p.ID).ownIdentities())) }
	return slices.Compare(identities(a), identities(b))
}
