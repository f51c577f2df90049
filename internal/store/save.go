package store

import (
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"time"
)

// The fields that differ between two saves of the same game.
const (
	changedField  = "changed"
	replacesField = "replaces" // the earlier saves that this one makes obsolete
)

// Save stores g in place of the save that it came from. If another window has meanwhile played on
// from there, both games are kept. A game that is unchanged, or new and still empty, is not written.
func (s *Store) Save(g *Game) {
	if g.IsLive() {
		s.saveLive(g)
		return
	}
	if g.ID == "" {
		g.ID, g.key, g.saved, g.savedResult = randomName(idLength), "", "", ""
		g.history = history{}
	}
	if g.key != "" || !g.isBlank() {
		s.save(g)
	}
}

func (s *Store) save(g *Game) {
	body := g.encode()
	if body == g.saved {
		return
	}
	if s.latest == 0 {
		s.Games()
	}
	g.Changed = time.UnixMilli(time.Now().UnixMilli())
	before := storedSave{body: g.saved}
	before.Entry, _ = parseEntry(g.key)
	stamp := max(s.latest+1, before.stamp+1, g.Changed.UnixMilli())
	s.latest, g.saved = stamp, body
	s.saveResult(g, stamp) // first, so that no finished game is stored without it
	g.noteSave(stamp)
	s.put(g, newKey(gamePrefix, stamp, g))
	s.shareSave(g, before)
}

// put writes a game under a new key, in place of its old one and of any that could not be removed before.
func (s *Store) put(g *Game, key string) {
	replaces := s.withdraw(g.key)
	for old := range s.leftovers {
		if e, ok := parseEntry(old); ok && e.id == g.ID {
			replaces = append(replaces, old)
		}
	}
	f := newForm()
	f.values[changedField], f.values[replacesField] = strconv.FormatInt(g.Changed.UnixMilli(), 10), strings.Join(replaces, " ")
	g.history.fields(f)
	g.key = key
	s.write(key, change{seal(f.String() + g.saved), replaces})
}

// Load reads and replays a game. It returns nil if another window has since saved or deleted it,
// or if it cannot be used; the next [Store.Games] is then without this entry.
func (s *Store) Load(e Entry) *Game {
	body, err := s.read(e.key)
	if err == nil {
		var g *Game
		g, err = decode(e, body)
		if err == nil {
			return g
		}
		err = s.setAside(e.key)
	}
	if errors.Is(err, Unreadable) {
		s.meet(Unreadable)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		s.hidden[e.key] = true
	}
	return nil
}

// Refresh brings g up to what another window has made of it, and reports whether that changed it.
func (s *Store) Refresh(g *Game) bool {
	was, saved := parseEntry(g.key)
	if _, err := s.read(g.key); !saved || !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	for _, e := range s.Games() {
		if e.id != was.id || e.line != was.line {
			continue
		}
		if newer := s.Load(e); newer != nil {
			*g = *newer
			return true
		}
	}
	return false
}

// Continue returns the unfinished game that was changed last, or nil. It opens no other game.
func (s *Store) Continue() *Game {
	for _, e := range s.Games() {
		if e.State != Unfinished {
			continue
		}
		if g := s.Load(e); g != nil {
			return g
		}
	}
	return nil
}

// Delete moves a game, as it now stands in any window, to [Store.Deleted]. Its result stays in the score.
func (s *Store) Delete(g *Game) {
	s.Refresh(g)
	s.move(g, deletedPrefix)
}

// Undelete puts a deleted game back in its place.
func (s *Store) Undelete(g *Game) { s.move(g, gamePrefix) }

func (s *Store) move(g *Game, prefix string) {
	e, ok := parseEntry(g.key)
	if _, err := s.read(g.key); ok && err == nil && e.prefix != prefix {
		s.put(g, newKey(prefix, e.stamp, g))
	}
}

// EmptyDeleted removes the deleted games for good, which frees their room. Their results stay in the score.
func (s *Store) EmptyDeleted() {
	for _, e := range s.Deleted() {
		s.discard(e.key)
		if e.State.counts() || e.State == Unscored && e.opponent == peopleOpponent { // or the rival's copy would bring it back
			s.write(scorePrefix+strings.TrimPrefix(e.key, deletedPrefix), change{value: seal("")})
		}
	}
	s.Retry()
}
