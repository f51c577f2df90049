package store

import (
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record"
)

// idTag carries a game's ID in its links.
const idTag = "ref"

// Link returns the link to send to a friend. It holds the ID, by which the reply finds this game again,
// and of the tags only the players' names, so that it fits a QR code. Save the game first.
func (g *Game) Link(base string) string {
	r := record.Record{Position: g.Position}.WithTag(idTag, g.ID)
	for _, player := range [...]string{"black", "white"} {
		r = r.WithTag(player, g.Tag(player))
	}
	return r.Link(base)
}

// Arrival says what [Store.Import] did.
type Arrival uint8

// The arrivals.
const (
	Added   Arrival = iota // as a new game
	Updated                // a stored game, which the link continues
	Known                  // nothing: the stored game is the same
	Stale                  // nothing: the stored game has gone on since this link
)

// Import saves what [record.Read] returned, and returns the game to show. No stored move is ever lost by it.
// A game from a link is played by link, on the side that is to answer.
func (s *Store) Import(r record.Record, source record.Source) (*Game, Arrival) {
	r.Tags = foreign(r.Tags)
	id := r.Tag(idTag)
	named := source.Link && len(id) == idLength && strings.Trim(id, nameLetters) == ""
	if named {
		r = r.WithTag(idTag, "")
	} else {
		// Opening one file twice then finds the first copy.
		id = nameFrom(hash(string(r.Five())), idLength)
	}

	var continued *Game
	for _, e := range s.Games() {
		// A link that the command line made has no ID, and may answer any game played by link.
		if e.id != id && (named || !source.Link || e.opponent != linkOpponent || e.state != open) {
			continue
		}
		g := s.Load(e)
		if g == nil {
			continue
		}
		ahead, behind := leadsTo(g.Position, r.Position), leadsTo(r.Position, g.Position)
		switch {
		case ahead && behind:
			return g, Known
		case behind && source.Link && e.id == id:
			return g, Stale
		case ahead && source.Link && (e.id == id || g.Position.Ply() > 0):
			if continued == nil || g.Position.Ply() > continued.Position.Ply() {
				continued = g
			}
		}
	}
	if continued != nil {
		continued.receive(r.Position)
		s.save(continued)
		return continued, Updated
	}
	g := &Game{Record: r, ID: id, Unscored: r.Position.Over()}
	if source.Link {
		g.receive(r.Position)
	}
	s.save(g)
	return g, Added
}

// foreign drops the tags of a stored file, and those that would make the game too large to write after every move.
func foreign(tags []record.Tag) []record.Tag {
	room := 64 << 10
	var kept []record.Tag
	for _, t := range tags {
		if size := len(t.Name) + len(t.Value); size <= room && !strings.HasPrefix(strings.ToLower(t.Name), tagPrefix) {
			kept, room = append(kept, t), room-size
		}
	}
	return kept
}

// receive moves a game on to the position in a friend's link.
func (g *Game) receive(p *logic.Position) {
	if !g.ByLink {
		g.ByLink, g.Level, g.Side = true, 0, p.Turn()
		if last, _ := p.Last(); !last.OnBoard() {
			g.Side = g.Side.Other() // the friend had the last word
		}
	}
	g.Position, g.Redo = p, nil
}

// leadsTo reports whether later is the same game as p, with or without further moves.
func leadsTo(p, later *logic.Position) bool {
	a, b := p.Rules(), later.Rules()
	sameRules := a.Game == b.Game && a.Size == b.Size && a.Stones == b.Stones && a.First == b.First &&
		slices.Equal(a.Setup[logic.Black], b.Setup[logic.Black]) && slices.Equal(a.Setup[logic.White], b.Setup[logic.White])
	// Sliding may be agreed on the way, but is never taken back.
	return sameRules && (b.Slide || !a.Slide) && p.Ply() <= later.Ply() && slices.Equal(p.Moves(), later.Moves()[:p.Ply()])
}
