package store

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
)

// PlayerID names a player on this device.
type PlayerID string

// FirstPlayer is there without being set up, and keeps the device's own settings.
const FirstPlayer = PlayerID(shelf.First)

// MaxNameLength is how many characters a player's name can have.
const MaxNameLength = 20

// Player is one of the people who share a device.
type Player struct {
	ID      PlayerID
	Name    string // may be empty
	Picture string // the name of a [looks.Emblem]; may be empty
	Removed bool   // not offered, but nothing is lost

	// When the player was added, and last got a name and a picture, in milliseconds since 1970. The store sets them.
	Added, Named, Pictured int64
}

// ByArrival orders players as they were added.
func ByArrival(a, b Player) int {
	return cmp.Or(cmp.Compare(a.Added, b.Added), cmp.Compare(a.ID, b.ID))
}

const playerKey = "player.txt"

func (p *Player) fields(f form.Form) {
	form.Text(f, "name", &p.Name)
	form.Text(f, "picture", &p.Picture)
	form.Flag(f, "removed", &p.Removed)
	form.Number(f, "added", &p.Added, 0, math.MaxInt64)
	form.Number(f, "named", &p.Named, 0, maxStamp)
	form.Number(f, "pictured", &p.Pictured, 0, maxStamp)
}

func ownerOf(own *shelf.Shelf) PlayerID { return PlayerID(own.Owner) }

// readPlayer returns a shelf's owner as stored, where a namesake may have the same picture.
func readPlayer(own *shelf.Shelf) Player {
	p := Player{ID: ownerOf(own)}
	f, _ := own.Form(playerKey)
	p.fields(upgradePlayer(f))
	p.Name = cleanName(p.Name)
	return p
}

func writePlayer(own *shelf.Shelf, p Player) {
	f := form.New()
	p.fields(f)
	own.SetFields(playerKey, f)
}

// cleanName returns a name on one line, with single spaces, and cut to the longest that is allowed.
func cleanName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	letters := []rune(strings.Join(words, " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength)]))
}

// Identity names a player on every device, which a [PlayerID] cannot: each device has a first player.
// A player has several once a backup has made two players one.
type Identity string

// Each identity but a player's own ID is stored as a key, "identity-ID".
const identityPrefix = "identity-"

func (i Identity) key() string { return identityPrefix + string(i) }

func identitiesOf(own *shelf.Shelf) (all []Identity) {
	if ownerOf(own) != FirstPlayer {
		all = append(all, Identity(own.Owner))
	}
	for _, key := range own.Keys() {
		if id, ok := strings.CutPrefix(key, identityPrefix); ok && names.IsID(id) {
			all = append(all, Identity(id))
		}
	}
	return all
}

// identityOf is [Store.Identity].
func identityOf(own *shelf.Shelf) Identity {
	if all := identitiesOf(own); len(all) > 0 {
		return slices.Min(all)
	}
	identity := Identity(names.NewID())
	own.Write(identity.key(), "")
	return identity
}
