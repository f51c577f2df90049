// Package friends remembers whom a player has played by invitation, and the secrets by which servers know the player again.
//
// Each fact has a key of its own and is never changed. The friends and their scores are derived, so backups merge.
package friends

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
)

const (
	metPrefix     = "met-"      // and STAMP-ID, with a game's ID
	removedPrefix = "unfriend-" // and the series of a game whose opponent was removed
)

// Friend is someone whom the player has played by invitation.
type Friend struct {
	Name, Server string
	// People is what the server calls them, the latest first. With none, as after a game of an earlier release, they need a new invitation.
	People []live.Person
	Score  rating.Score
	Last   time.Time // when the latest game began, or they last changed their name
	ID     string    // of the earliest series

	meetings []meeting // the latest first
}

// meeting says who the opponent was in one game.
type meeting struct {
	server, code, name string
	people             []live.Person

	game, key string
	stamp     int64
}

func (m *meeting) fields(f form.Form) {
	form.Text(f, "server", &m.server)
	form.Text(f, "code", &m.code)
	form.Text(f, "name", &m.name)
	form.Words(f, "people", &m.people)
}

// series is the same for a game and its rematches.
func (m meeting) series() string { return names.Digest(m.server + " " + m.code) }

// sameFriend goes by the seat and by the server's word, and never by the name.
func (m meeting) sameFriend(other meeting) bool {
	known := slices.ContainsFunc(m.people, func(p live.Person) bool { return slices.Contains(other.people, p) })
	return m.server == other.server && (known || m.code == other.code)
}

// Book holds one player's friends.
type Book struct {
	store *store.Store
	shelf *shelf.Shelf
}

// Of returns the current player's book.
func Of(s *store.Store) Book { return Book{s.Own(), s.Raw().Shelf} }

// meetings returns those of a game, or with "" all, the latest first.
func (b Book) meetings(game string) (all []meeting) {
	for _, key := range b.shelf.Keys() {
		name, ok := strings.CutPrefix(key, metPrefix)
		stamp, id, _ := strings.Cut(name, "-")
		if !ok || game != "" && id != game {
			continue
		}
		m := meeting{game: id, key: key}
		m.stamp, _ = strconv.ParseInt(stamp, names.StampBase, 56) // with none it is the earliest
		f, _ := b.shelf.Form(key)
		m.fields(f)
		if m.code != "" {
			all = append(all, m)
		}
	}
	slices.SortFunc(all, func(a, b meeting) int { return strings.Compare(b.key, a.key) })
	return all
}

// Note remembers the opponent in a stored game, if it is one by invitation.
func (b Book) Note(game *store.Game, people []live.Person) {
	if !game.Live.WithFriend() {
		return
	}
	m := meeting{server: game.Live.Server, code: game.Live.Code, name: game.Opponent().Name, people: people, stamp: game.Entry().Stamp}
	if earlier := b.meetings(game.ID); len(earlier) > 0 {
		isNew := func(p live.Person) bool { return !slices.Contains(earlier[0].people, p) }
		if m.name == earlier[0].name && !slices.ContainsFunc(people, isNew) {
			return
		}
		m.stamp = max(m.stamp, earlier[0].stamp+1)
	}
	f := form.New()
	m.fields(f)
	b.shelf.Write(metPrefix+strconv.FormatInt(m.stamp, names.StampBase)+"-"+game.ID, f.String())
}

// All returns the friends, the last played first, and the people whom the player has removed and not met again.
// It first notes the games that an earlier release has stored.
func (b Book) All() (all []Friend, removed []live.Person) {
	keys := strings.Join(b.shelf.Keys(), "\n") + "\n"
	for _, game := range b.store.WithFriends(func(id string) bool { return !strings.Contains(keys, "-"+id+"\n") }) {
		b.Note(game, nil)
	}
	for _, m := range b.meetings("") {
		if strings.Contains(keys, removedPrefix+m.series()) {
			removed = append(removed, m.people...)
		} else {
			all = withMeeting(all, m)
		}
	}
	outcomes := b.store.LiveOutcomes()
	for i := range all {
		all[i].sumUp(outcomes)
		removed = slices.DeleteFunc(removed, func(p live.Person) bool { return slices.Contains(all[i].People, p) })
	}
	slices.Sort(removed)
	return all, slices.Compact(removed)
}

// withMeeting adds an earlier meeting to its friend. It may show that two are one, who has played on two devices.
func withMeeting(all []Friend, m meeting) []Friend {
	fits := func(f Friend) bool { return slices.ContainsFunc(f.meetings, m.sameFriend) }
	first := slices.IndexFunc(all, fits)
	if first < 0 {
		return append(all, Friend{meetings: []meeting{m}})
	}
	for i := len(all) - 1; i > first; i-- {
		if fits(all[i]) {
			all[first].meetings = append(all[first].meetings, all[i].meetings...)
			all = slices.Delete(all, i, i+1)
		}
	}
	all[first].meetings = append(all[first].meetings, m)
	return all
}

// sumUp counts each game once, and takes it out of the outcomes.
func (f *Friend) sumUp(outcomes map[string]rating.Outcome) {
	f.Server, f.Last, f.ID = f.meetings[0].server, time.UnixMilli(f.meetings[0].stamp), f.first().series()
	for _, m := range f.meetings {
		if f.Name == "" {
			f.Name = m.name
		}
		for _, p := range m.people {
			if !slices.Contains(f.People, p) {
				f.People = append(f.People, p)
			}
		}
		if outcome, ok := outcomes[m.game]; ok {
			f.Score = f.Score.With(outcome)
			delete(outcomes, m.game)
		}
	}
}

// MetBefore reports whether the player met this friend before another.
func (f *Friend) MetBefore(other Friend) bool { return f.first().key < other.first().key }

func (f *Friend) first() meeting {
	return slices.MinFunc(f.meetings, func(a, b meeting) int { return strings.Compare(a.key, b.key) })
}

// LastCode returns the code of the latest game with the friend.
func (f *Friend) LastCode() string { return f.meetings[0].code }

// Remove forgets a friend and the score, until the two meet by a new invitation. Their games stay.
func (b Book) Remove(f Friend) {
	for _, m := range f.meetings {
		b.shelf.Write(removedPrefix+m.series(), "")
	}
}

// Fingerprint changes when a fact of the book does, or a live game, in any window.
func (b Book) Fingerprint() (facts, games uint64) {
	for _, key := range b.shelf.Keys() {
		switch kind, _, _ := strings.Cut(key, "-"); {
		case kind+"-" == metPrefix, kind+"-" == removedPrefix, kind+"-" == secretPrefix:
			facts ^= names.Hash(key)
		case store.IsLiveKey(key):
			games ^= names.Hash(key)
		}
	}
	return facts, games
}
