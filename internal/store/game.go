package store

import (
	"errors"
	"io/fs"
	"math"
	"strconv"
	"strings"
	"time"

	"fiverow/logic"
	"fiverow/logic/record"
)

// Game is a game and how it is being played. Start one as a literal with no ID, and keep
// using that pointer: it remembers which save it came from.
type Game struct {
	record.Record              // its Position is the current one
	Redo          []logic.Move // the undone moves, the next to replay first

	Level    int          // the computer's, from 1; 0 for two people
	Side     logic.Colour // the human's against the computer, ours by link, and else player one's
	Squares  bool         // drawn in squares, not on crossings
	ByLink   bool
	Unscored bool // its result does not count, as for a game that came in finished

	ID      string    // given by the first save, and shared by forks and by the friend's copy
	Changed time.Time // set by each save

	key   string // of the save that it came from
	saved string // what that save holds, but for the time
}

const (
	maxLevel      = 6
	linkOpponent  = "link"
	replacesField = "replaces"
)

func (g *Game) opponent() string {
	switch {
	case g.ByLink:
		return linkOpponent
	case g.Level > 0:
		return "level" + strconv.Itoa(g.Level)
	}
	return "people"
}

func (g *Game) state() state {
	switch outcome := g.Position.Outcome(); {
	case !g.Position.Over():
		return open
	case g.Unscored:
		return unscored
	case !outcome.Won():
		return drawn
	case outcome.Winner == g.Side:
		return won
	}
	return lost
}

func (g *Game) fields(f form) form {
	number(f, "level", &g.Level, 0, maxLevel)
	word(f, "side", &g.Side, "black", "white")
	f.flag("squares", &g.Squares)
	f.flag("by-link", &g.ByLink)
	f.flag("unscored", &g.Unscored)
	return f
}

func (g *Game) encode() string {
	f := g.fields(newForm())
	redo := make([]string, len(g.Redo))
	for i, m := range g.Redo {
		redo[i] = m.String()
	}
	f.values["redo"] = strings.Join(redo, " ")
	return f.String() + string(g.Five())
}

func decode(e Entry, body string) (*Game, error) {
	f, five := readForm(body)
	r, _, err := record.Read([]byte(five))
	if err != nil {
		return nil, err
	}
	g := &Game{Record: r, ID: e.id, key: e.key}
	g.fields(f)
	changed := e.stamp
	number(f, "changed", &changed, 0, math.MaxInt64)
	g.Changed = time.UnixMilli(changed)
	for text := range strings.FieldsSeq(f.values["redo"]) {
		m, err := logic.ParseMove(text)
		if err != nil {
			return nil, err
		}
		g.Redo = append(g.Redo, m)
	}
	g.saved = g.encode()
	return g, nil
}

// Save stores g in place of the save that it came from. If another window has meanwhile played on
// from there, both games are kept. A game that is unchanged, or new and still empty, is not written.
func (s *Store) Save(g *Game) {
	if g.ID == "" {
		g.ID, g.key, g.saved = randomName(idLength), "", ""
	}
	if g.key == "" && g.Position.Ply() == 0 && len(g.Redo) == 0 && !g.ByLink {
		return
	}
	s.save(g)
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
	s.latest = max(s.latest+1, g.Changed.UnixMilli())
	replaces := s.withdraw(g.key)
	g.key, g.saved = newKey(s.latest, g), body
	s.put(g, replaces)
}

func (s *Store) put(g *Game, replaces string) {
	f := newForm()
	f.values["changed"], f.values[replacesField] = strconv.FormatInt(g.Changed.UnixMilli(), 10), replaces
	s.write(g.key, change{seal(f.String() + g.saved), replaces})
}

// Load reads and replays a game. It returns nil if another window has since saved or deleted it,
// or if it cannot be used; the next [Store.Games] is then without this entry.
func (s *Store) Load(e Entry) *Game {
	body, err := s.read(e.key)
	if err == nil {
		var g *Game
		if g, err = decode(e, body); err == nil {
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

// Continue returns the unfinished game that was changed last, or nil. It opens no other game.
func (s *Store) Continue() *Game {
	for _, e := range s.Games() {
		if e.state != open {
			continue
		}
		if g := s.Load(e); g != nil {
			return g
		}
	}
	return nil
}

// Delete removes a game. Its result stays in the score.
func (s *Store) Delete(g *Game) {
	e, ok := parseEntry(g.key, gamePrefix)
	if !ok {
		return
	}
	_, err := s.read(g.key)
	s.discard(g.key)
	if err == nil && e.state != open && e.state != unscored {
		s.write(scoreKey(g.key), change{value: seal("")})
	}
	s.retry() // there may be room now
}

// Undelete puts a deleted game back in its place.
func (s *Store) Undelete(g *Game) {
	if g.key != "" {
		s.discard(scoreKey(g.key))
		s.put(g, "")
	}
}

func scoreKey(key string) string { return scorePrefix + strings.TrimPrefix(key, gamePrefix) }
