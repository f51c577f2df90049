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
	key      string
	stamp    int64 // milliseconds since 1970, but above every stamp seen before even if the clock went back
	id       string
	opponent string
	state    state
}

// state is how a game stands for its [Game.Side].
type state string

const (
	open     state = "open"
	won      state = "won"
	lost     state = "lost"
	drawn    state = "drawn"
	unscored state = "over"
)

const (
	gamePrefix = "game-"
	// A deleted game that counts for the score leaves its key behind, under this prefix.
	scorePrefix = "score-"
	keySuffix   = ".five"
	stampBase   = 36
	idLength    = 8
)

// newKey's salt keeps apart two windows that save one game in the same millisecond.
func newKey(stamp int64, g *Game) string {
	parts := []string{strconv.FormatInt(stamp, stampBase), g.ID, randomName(4), g.opponent(), string(g.state())}
	return gamePrefix + strings.Join(parts, "-") + keySuffix
}

func parseEntry(key, prefix string) (Entry, bool) {
	rest, hasPrefix := strings.CutPrefix(key, prefix)
	rest, hasSuffix := strings.CutSuffix(rest, keySuffix)
	if !hasPrefix || !hasSuffix {
		return Entry{}, false
	}
	parts := strings.Split(rest, "-")
	stamp, err := strconv.ParseInt(parts[0], stampBase, 56)
	if err != nil || len(parts) != 5 {
		return Entry{}, false
	}
	return Entry{key: key, stamp: stamp, id: parts[1], opponent: parts[3], state: state(parts[4])}, true
}

// Games lists the games of every window, the last changed first. It lists the backend's keys,
// so call it when a screen opens and not for every frame.
func (s *Store) Games() []Entry { return s.games(s.keys()) }

func (s *Store) games(keys []string) []Entry {
	entries := make([]Entry, 0, len(keys))
	saves := make(map[string]int, len(keys))
	for _, key := range keys {
		if e, ok := parseEntry(key, gamePrefix); ok {
			entries = append(entries, e)
			saves[e.id]++
			s.latest = max(s.latest, e.stamp)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		if a.stamp != b.stamp {
			return cmp.Compare(b.stamp, a.stamp)
		}
		return strings.Compare(a.key, b.key)
	})
	// Two saves of one game are a fork, or else a window was killed between writing one and removing the other.
	replaced := map[string]bool{}
	for _, e := range entries {
		if saves[e.id] > 1 {
			body, _ := s.read(e.key)
			f, _ := readForm(body)
			replaced[f.values[replacesField]] = true
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		if replaced[e.key] {
			s.discard(e.key)
		}
		return replaced[e.key]
	})
}

// Score is a running score, from the view of [Game.Side].
type Score struct{ Won, Lost, Drawn int }

// Score returns the score against g's opponent: a level, the other person at this device, or friends by link.
// It counts the games as they were last saved, and deleted ones too. It costs as much as [Store.Games].
func (s *Store) Score(g *Game) Score {
	keys := s.keys()
	entries := s.games(keys)
	for _, key := range keys {
		if e, ok := parseEntry(key, scorePrefix); ok {
			entries = append(entries, e)
		}
	}
	counts, opponent := map[state]int{}, g.opponent()
	for _, e := range entries {
		if e.opponent == opponent {
			counts[e.state]++
		}
	}
	return Score{counts[won], counts[lost], counts[drawn]}
}
