package store

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
	"fiverow/internal/store/kv"
)

// Raw is one player's values as they are stored. It is for the packages below this one,
// which keep values of their own on the shelf or copy values from store to store.
type Raw struct{ *shelf.Shelf }

// ActPrefix begins the keys of package outbox. They never leave the device, so that no act is sent from two.
const ActPrefix = "act-"

// PushKey holds whether the player wants pushes on this device, and so stays there too.
const PushKey = "push.txt"

// IsLiveKey reports whether a key is that of a live game.
func IsLiveKey(key string) bool { return strings.Contains(key, "-"+string(friendLive)+"-") }

func isAct(key string) bool { return strings.HasPrefix(key, ActPrefix) }

const (
	maxKeyLength = 240
	// A stamp from after the year 4000 is no date, and would leave no room for the stamps that follow it.
	maxStamp = 1 << 46
)

// IsPortable reports whether a key of one player may go to another device. Such a key is a plain file name on every system.
func IsPortable(key string) bool {
	owner, _ := shelf.SplitKey(key)
	entry, _ := parseEntry(key)
	staysOnDevice := key == windowKey || key == chosenKey || key == PushKey || isAct(key) || shelf.IsSetAside(key)
	return isPlainFileName(key) && owner == shelf.First && entry.Stamp <= maxStamp && !staysOnDevice
}

// windowsDevices are the file names that Windows takes for a device, in any folder and with any number or extension.
var windowsDevices = []string{"con", "prn", "aux", "nul", "com", "lpt"}

func isPlainFileName(key string) bool {
	parts := strings.Split(key, ".")
	return len(key) <= maxKeyLength && strings.Trim(key, names.Letters+"-.") == "" && !slices.Contains(parts, "") &&
		!slices.Contains(windowsDevices, strings.TrimRight(parts[0], "0123456789"))
}

// Portable returns the sealed values that may go to another device. It goes by their seal and not by their kind,
// so it takes in kinds that it does not know, and leaves alone whatever else lies in the folder.
func (r Raw) Portable() map[string][]byte {
	values := map[string][]byte{}
	for _, key := range r.Keys() {
		if !IsPortable(key) {
			continue
		}
		value, err := r.ReadSealed(key)
		if _, isGame := parseEntry(key); isGame && err != nil {
			r.Device.Tell(kv.Unreadable)
		}
		if _, err := form.Unseal(value); !errors.Is(err, kv.Damaged) {
			values[key] = value
		}
	}
	return values
}

// Player returns the player as stored, where a namesake may have the same picture.
func (r Raw) Player() Player { return readPlayer(r.Shelf) }

// SetPlayer stores a player with the times that it has.
func (r Raw) SetPlayer(p Player) { writePlayer(r.Shelf, p) }

// NextAdded returns the [Player.Added] for a new player of the device.
func (r Raw) NextAdded() int64 { return roster{r.Device}.nextAdded() }

// Identities returns all that the player has, which is none for a first player who has not needed one yet.
func (r Raw) Identities() []Identity { return identitiesOf(r.Shelf) }

// AddIdentity gives the player one more identity.
func (r Raw) AddIdentity(i Identity) { r.Write(i.key(), "") }

// RemoveIdentity takes an identity from the player.
func (r Raw) RemoveIdentity(i Identity) { r.Discard(i.key()) }

// CopySettings takes the wanted ones among another player's settings that were never chosen here, and returns how many those were.
func (r Raw) CopySettings(from Raw, wanted ...Scope) int {
	theirs, _ := from.Form(settingsKey)
	ours, _ := r.Form(settingsKey)
	maps.DeleteFunc(theirs.Values, func(name, _ string) bool { return ours.Has(name) || !slices.Contains(wanted, scopeOf(name)) })
	r.SetFields(settingsKey, theirs)
	return len(theirs.Values)
}

// CopyReports takes those reports of another player's results that are new here, and returns how many they were.
func (r Raw) CopyReports(from Raw) (added int) {
	ours := ledger{r.Shelf}
	before := ours.stored()
	known := map[string]bool{}
	for _, report := range before {
		known[reportKey(report.Result)] = true
	}
	touched := map[string]bool{} // by the ID of the game
	for _, result := range (ledger{from.Shelf}).reports() {
		if !known[reportKey(result)] {
			ours.add(result)
			touched[result.ID] = true
			added++
		}
	}
	storeUpgradedReports(r.Shelf, slices.DeleteFunc(before, func(report report) bool { return !touched[report.ID] }))
	return added
}

// Others returns the values of [Raw.Portable] that no other method here reads, given the player's [Raw.Saves].
// Each of them is written once and never changed.
func (r Raw) Others(saves []Save) map[string][]byte {
	values := r.Portable()
	delete(values, settingsKey)
	delete(values, playerKey)
	for _, identity := range r.Identities() {
		delete(values, identity.key())
	}
	for _, report := range (ledger{r.Shelf}).stored() {
		delete(values, report.storedAs)
	}
	for _, save := range saves {
		delete(values, save.key)
	}
	return values
}

// RecordText returns a saved game as in a .five file, without replaying it. It is empty if the save is gone.
func (r Raw) RecordText(e Entry) string {
	body, _ := r.Read(e.key)
	_, five := form.Read(body)
	return five
}

// Save is one save of a game, read but not yet replayed.
type Save struct {
	Entry
	Body string // without the list of the saves that it replaced, which means nothing in another store
}

// Replay returns the game.
func (s Save) Replay() (*Game, error) { return decodeGame(s.Entry, s.Body) }

// Saves returns the games and the deleted games that can be read.
func (r Raw) Saves() (all []Save) {
	for _, e := range (library{r.Shelf}).list(inGames, inDeleted) {
		if body, err := r.Read(e.key); err == nil {
			f, five := form.Read(body)
			delete(f.Values, replacesField)
			all = append(all, Save{Entry: e, Body: f.String() + five})
		}
	}
	return all
}

// AddSave stores a save from elsewhere, in place of some that are here.
// It gets a new key, since a save here may list its old one as replaced.
func (r Raw) AddSave(save Save, inPlaceOf []Save) {
	var replaces []string
	for _, old := range inPlaceOf {
		replaces = append(replaces, r.Withdraw(old.key)...)
	}
	if save.opponent == friendLive {
		save.Line = names.Random(lineLength) // or it would pass for another window's copy of a save that is kept beside it
	}
	f, five := form.Read(save.Body)
	f.Values[replacesField] = strings.Join(replaces, " ")
	library{r.Shelf}.noteStamp(save.Stamp)
	r.Write(save.newKey(), f.String()+five, replaces...)
}

// RemoveSave removes a save for good.
func (r Raw) RemoveSave(save Save) { r.Discard(save.key) }
