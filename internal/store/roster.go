package store

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/shelf"
	"fiverow/internal/store/looks"
)

// roster is the players of a device.
type roster struct{ device *shelf.Device }

// chosenKey holds who plays when the game next starts.
const chosenKey = "chosen.txt"

func (r roster) shelf(id PlayerID) *shelf.Shelf { return r.device.Of(shelf.Owner(id)) }

// stored returns all players as they are stored, in the order in which they were added.
// It goes by who has a shelf, so a player whose name was damaged keeps the rest.
func (r roster) stored() (players []Player) {
	for _, owner := range r.device.Owners() {
		players = append(players, readPlayer(r.device.Of(owner)))
	}
	slices.SortFunc(players, ByArrival)
	return players
}

// everyone is [Store.Everyone].
func (r roster) everyone() []Player {
	players := r.stored()
	r.tellNamesakesApart(players)
	return players
}

// present is [Store.Players].
func (r roster) present() []Player {
	all := r.everyone()
	if present := slices.DeleteFunc(slices.Clone(all), func(p Player) bool { return p.Removed }); len(present) > 0 {
		return present
	}
	return all[:1] // two windows have each removed the other's player
}

// find is [Store.Find].
func (r roster) find(identity Identity) (Player, bool) {
	if identity == "" {
		return Player{}, false
	}
	for _, p := range slices.Backward(r.everyone()) {
		if slices.Contains(identitiesOf(r.shelf(p.ID)), identity) {
			return p, true
		}
	}
	return Player{}, false
}

// nextAdded returns a time that puts a new player after all others, even if the clock went back.
func (r roster) nextAdded() int64 {
	all := r.stored()
	return max(time.Now().UnixMilli(), all[len(all)-1].Added+1)
}

func (r roster) setChosen(id PlayerID) {
	f := form.New()
	form.Text(f, "player", &id)
	r.shelf(FirstPlayer).SetFields(chosenKey, f)
}

// lastChosen returns the player who was chosen last or, if that one has been removed, the first who is present.
func (r roster) lastChosen() PlayerID {
	var id PlayerID
	f, _ := r.shelf(FirstPlayer).Form(chosenKey)
	form.Text(f, "player", &id)
	players := r.present()
	if slices.ContainsFunc(players, func(p Player) bool { return p.ID == id }) {
		return id
	}
	return players[0].ID
}

// tellNamesakesApart gives a player another picture where one of the same name had it first. That is never stored, so it holds
// however the two came together: by a restore, in two windows, or while one of them was removed.
func (r roster) tellNamesakesApart(players []Player) {
	namesakes := map[string][]*Player{}
	for i, p := range players {
		if erased := p.Removed && p.Name == "" && p.Picture == ""; !erased {
			name := strings.ToLower(p.Name)
			namesakes[name] = append(namesakes[name], &players[i])
		}
	}
	for _, group := range namesakes {
		slices.SortStableFunc(group, r.byFirstClaim)
		free := slices.Clone(looks.Emblems[:])
		var late []*Player
		taken := map[looks.Emblem]bool{}
		for _, p := range group {
			e := looks.Emblem(p.Picture).Known()
			if taken[e] {
				late = append(late, p)
			}
			taken[e] = true
			free = slices.DeleteFunc(free, func(other looks.Emblem) bool { return other == e })
		}
		for i := range min(len(late), len(free)) {
			late[i].Picture = string(free[i])
		}
	}
}

// byFirstClaim orders namesakes by how long they have had their name and picture, alike on every device.
func (r roster) byFirstClaim(a, b *Player) int {
	if order := cmp.Compare(max(a.Named, a.Pictured), max(b.Named, b.Pictured)); order != 0 {
		return order
	}
	identities := func(p *Player) []Identity { return slices.Sorted(slices.Values(identitiesOf(r.shelf(p.ID)))) }
	return slices.Compare(identities(a), identities(b))
}
