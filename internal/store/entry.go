package store

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// Entry stands for one save of a game, which [Store.Load] reads. It is comparable, and differs
// after each save, so it serves as the key of a cache.
//
// It is read from the key alone, "game-STAMP-ID-SALT-OPPONENT-STATE.five",
// so listing, choosing the game to continue and scoring open no game.
type Entry struct {
	State State

	key      string
	prefix   string
	stamp    int64 // milliseconds since 1970, but above every stamp seen before even if the clock went back
	id       string
	line     string // the salt's first half, which each save hands to the next; games that came in apart differ in it
	opponent string
}

// State is how a game stands for player one.
type State string

// The states.
const (
	Unfinished State = "open"
	Won        State = "won"
	Lost       State = "lost"
	Drawn      State = "drawn"
	Unscored   State = "over"
	Studied    State = "study"
)

const (
	gamePrefix    = "game-"
	deletedPrefix = "deleted-"
	// A game that counts for the score and is removed for good leaves its key behind, under this prefix.
	scorePrefix = "score-"
	keySuffix   = ".five"
	// peopleOpponent is the opponent in the key of a game between two at this device.
	peopleOpponent = "people"
	stampBase      = 36
	idLength       = 8
	lineLength     = 4
)

// newKey returns the key for a game's next save.
func newKey(prefix string, stamp int64, g *Game) string {
	before, _ := parseEntry(g.key)
	firstLine := randomName(lineLength)
	if g.IsLive() {
		firstLine = g.ID[:lineLength] // alike in all windows that show it
	}
	return Entry{prefix: prefix, stamp: stamp, id: g.ID, line: cmp.Or(before.line, firstLine), opponent: g.opponent(), State: g.state()}.newKey()
}

// newKey's salt keeps apart two windows that save one game in the same millisecond.
func (e Entry) newKey() string {
	parts := []string{strconv.FormatInt(e.stamp, stampBase), e.id, e.line + randomName(4), e.opponent, string(e.State)}
	return e.prefix + strings.Join(parts, "-") + keySuffix
}

// origin is the same for the saves that descend from one first save, and for all saves of one round of a live game.
func (e Entry) origin() string {
	if e.opponent == liveOpponent {
		return e.id
	}
	return e.id + e.line
}

func parseEntry(key string) (Entry, bool) {
	rest, hasSuffix := strings.CutSuffix(key, keySuffix)
	parts := strings.Split(rest, "-")
	if !hasSuffix || len(parts) != 6 || len(parts[3]) < lineLength {
		return Entry{}, false
	}
	stamp, err := strconv.ParseInt(parts[1], stampBase, 56)
	return Entry{
		key: key, prefix: key[:len(parts[0])+1], stamp: stamp, id: parts[2], line: parts[3][:lineLength],
		opponent: currentOpponent(parts[4]), State: State(parts[5]),
	}, err == nil
}

// Games lists the games of every window, the last changed first. It lists the backend's keys,
// so call it when a screen opens and not for every frame.
func (s *Store) Games() []Entry { return s.entries(gamePrefix) }

// Deleted lists the games that can be brought back, as Games does.
func (s *Store) Deleted() []Entry { return s.entries(deletedPrefix) }

func (s *Store) entries(prefixes ...string) []Entry {
	keys := s.keys()
	entries, saves := make([]Entry, 0, len(keys)), make(map[string]int, len(keys))
	for _, key := range keys {
		if e, ok := parseEntry(key); ok {
			entries = append(entries, e)
			saves[e.id]++
			s.latest = max(s.latest, e.stamp)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Or(cmp.Compare(b.stamp, a.stamp), strings.Compare(a.key, b.key)) })
	obsolete := s.obsolete(slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return saves[e.id] == 1 || e.prefix == scorePrefix }))
	return slices.DeleteFunc(entries, func(e Entry) bool {
		if obsolete[e.key] {
			s.discard(e.key)
		}
		return obsolete[e.key] || !slices.Contains(prefixes, e.prefix)
	})
}

// obsolete looks through the saves that share an ID, the newest first. They are forks, which all stay, unless a window
// could not remove the save that it replaced, two windows made the same move, or both stored a live game.
func (s *Store) obsolete(entries []Entry) map[string]bool {
	keys, seen := map[string]bool{}, map[string]bool{}
	for _, e := range entries {
		body, err := s.read(e.key)
		f, five := readForm(body)
		for key := range strings.FieldsSeq(f.values[replacesField]) {
			keys[key] = true
		}
		delete(f.values, replacesField)
		delete(f.values, changedField)
		delete(f.values, movedField)
		c := e.id + e.line + f.String() + five
		if e.opponent == liveOpponent {
			c = e.id + e.line
		}
		if err == nil && e.prefix == gamePrefix && !keys[e.key] {
			keys[e.key], seen[c] = seen[c], true
		}
	}
	return keys
}
