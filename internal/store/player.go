package store

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"
)

// PlayerID names a player on this device.
type PlayerID string

// FirstPlayer is there without being set up, and owns what was stored before there were players.
const FirstPlayer PlayerID = ""

// MaxNameLength is how many characters a player's name can have.
const MaxNameLength = 20

// Player is one of the people who share a device.
type Player struct {
	ID      PlayerID
	Name    string // may be empty
	Picture string // the name of a picture; may be empty
	Removed bool   // not offered, but nothing is lost

	added, named, pictured int64 // when each happened, in milliseconds since 1970
}

const (
	playerKey    = "player.txt"
	chosenKey    = "chosen.txt" // who plays when the game next starts
	playerPrefix = "p-"
)

func (p *Player) fields(f form) form {
	f.text("name", &p.Name)
	f.text("picture", &p.Picture)
	f.flag("removed", &p.Removed)
	number(f, "added", &p.added, 0, math.MaxInt64)
	if f.reading { // format 2 had one time for both
		number(f, changedField, &p.named, 0, maxStamp)
		p.pictured = p.named
	}
	number(f, "named", &p.named, 0, maxStamp)
	number(f, "pictured", &p.pictured, 0, maxStamp)
	p.Name = cleanName(p.Name)
	return f
}

func cleanName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength)]))
}

// Player returns the current player.
func (s *Store) Player() Player {
	for _, p := range s.everyone() {
		if p.ID == s.player {
			return p
		}
	}
	return s.profile() // another window has deleted the player
}

// profile returns the player as stored, where a namesake may have the same picture.
func (s *Store) profile() Player {
	p := Player{ID: s.player}
	f, _ := s.form(playerKey)
	p.fields(f)
	return p
}

func (s *Store) setProfile(p Player) { s.setFields(playerKey, p.fields(newForm())) }

// isVacant reports whether this is the first player's place, and nobody has taken it.
func (s *Store) isVacant() bool {
	p := s.profile()
	return p.ID == FirstPlayer && p.Name == "" && p.Picture == "" && s.Worth() == 0
}

// Players returns those who are not removed, in the order in which they were added. There is always one.
func (s *Store) Players() []Player {
	all := s.everyone()
	if present := slices.DeleteFunc(slices.Clone(all), func(p Player) bool { return p.Removed }); len(present) > 0 {
		return present
	}
	return all[:1] // two windows have each removed the other's
}

// Removed returns those who are removed, and have a name or anything else to bring back.
func (s *Store) Removed() []Player {
	return slices.DeleteFunc(s.everyone(), func(p Player) bool { return !p.Removed || p.Name == "" && s.of(p.ID).Worth() == 0 })
}

// Erase removes all that a player has, for good. The first player's place stays, removed, with just the device's settings.
func (s *Store) Erase(id PlayerID) {
	own := s.of(id)
	settings, _ := own.form(settingsKey)
	for key := range own.values() {
		if id != FirstPlayer || key != settingsKey {
			own.discard(key)
		}
	}
	for _, act := range own.Outbox() {
		own.RemoveAct(act)
	}
	if id != FirstPlayer {
		return
	}
	cleared := newForm()
	for name := range settings.values {
		if !isDeviceSetting(name) {
			cleared.values[name] = ""
		}
	}
	own.setFields(settingsKey, cleared)
	s.SetPlayer(Player{Removed: true})
}

// Worth returns how many games, results and the like the player has: all values but the settings and the name.
func (s *Store) Worth() int {
	return len(slices.DeleteFunc(s.keys(), func(key string) bool {
		return !strings.Contains(key, "-") || !travels(key) || strings.HasPrefix(key, identityPrefix)
	}))
}

// everyone returns all players, removed or not, in the order in which they were added. No two look the same.
func (s *Store) everyone() []Player {
	players := s.profiles()
	s.tellApart(players)
	return players
}

// profiles goes by the keys, so a player whose name was damaged keeps the rest.
func (s *Store) profiles() []Player {
	ids := map[PlayerID]bool{FirstPlayer: true}
	keys, _ := s.whole.Keys() // a backend that cannot be listed has just the first player
	for _, key := range keys {
		if id, key := splitKey(key); !strings.HasPrefix(key, damagedPrefix) {
			ids[id] = true
		}
	}
	for id, space := range s.spaces {
		if len(space.unsaved) > 0 {
			ids[id] = true
		}
	}
	var players []Player
	for id := range ids {
		players = append(players, s.of(id).profile())
	}
	slices.SortFunc(players, byArrival)
	return players
}

func byArrival(a, b Player) int {
	return cmp.Or(cmp.Compare(a.added, b.added), cmp.Compare(a.ID, b.ID))
}

// AddPlayer stores a new player, who does not become the current one.
func (s *Store) AddPlayer(name, picture string) Player {
	p := Player{ID: PlayerID(randomName(idLength)), Name: name, Picture: picture, added: s.nextAdded()}
	s.SetPlayer(p)
	return s.of(p.ID).Player()
}

func (s *Store) nextAdded() int64 {
	all := s.profiles()
	return max(time.Now().UnixMilli(), all[len(all)-1].added+1)
}

// SetPlayer stores a player's name and picture, and whether the player is removed.
func (s *Store) SetPlayer(p Player) {
	own := s.of(p.ID)
	stored, now := own.profile(), time.Now().UnixMilli()
	p.Name, p.named, p.pictured = cleanName(p.Name), stored.named, stored.pictured
	if p.Name != stored.Name {
		p.named = max(now, stored.named+1)
	}
	if p.Picture != stored.Picture {
		p.pictured = max(now, stored.pictured+1)
	}
	own.setProfile(p)
	s.settings = nil // the name in live games may follow
}

// Choose makes a player the current one, in this window and in those that open later. Close the open game first.
func (s *Store) Choose(id PlayerID) {
	s.space, s.settings = s.of(id).space, nil
	s.of(FirstPlayer).setFields(chosenKey, form{values: map[string]string{"player": string(id)}})
}

func (s *Store) lastChosen() PlayerID {
	f, _ := s.of(FirstPlayer).form(chosenKey)
	players := s.Players()
	return players[max(0, slices.IndexFunc(players, func(p Player) bool { return string(p.ID) == f.values["player"] }))].ID
}

// playerBackend is the part of a backend that belongs to one player: the keys that begin with "p-ID.", or
// for the first player all the others.
type playerBackend struct {
	whole Backend
	id    PlayerID
}

func (b playerBackend) full(key string) string {
	if b.id == FirstPlayer {
		return key
	}
	return playerPrefix + string(b.id) + "." + key
}

// splitKey returns whose a key of the whole backend is, and the key without that.
func splitKey(full string) (PlayerID, string) {
	if rest, ok := strings.CutPrefix(full, playerPrefix); ok {
		if id, key, ok := strings.Cut(rest, "."); ok && isID(id) {
			return PlayerID(id), key
		}
	}
	return FirstPlayer, full
}

func isID(text string) bool { return len(text) == idLength && strings.Trim(text, nameLetters) == "" }

func (b playerBackend) Keys() ([]string, error) {
	all, err := b.whole.Keys()
	own := all[:0]
	for _, full := range all {
		if id, key := splitKey(full); id == b.id {
			own = append(own, key)
		}
	}
	return own, err
}

func (b playerBackend) Read(key string) ([]byte, error) { return b.whole.Read(b.full(key)) }
func (b playerBackend) Write(key string, value []byte) error {
	return b.whole.Write(b.full(key), value)
}
func (b playerBackend) Remove(key string) error { return b.whole.Remove(b.full(key)) }
