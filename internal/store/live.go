package store

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"sync"

	"fiverow/internal/match"
	"fiverow/logic"
)

// Live ties a game to one round on a server. The zero Live is for a game that is not played online.
type Live struct {
	Server string // the address of its site
	Site   string // the address for invitations, where the server has named another
	Code   string
	// Key opens our seat, and Token asks for one until the key has come. Someone who watches has neither.
	// They are in the store alone, and never in a record or a link.
	Key, Token   string
	Round, Epoch int
	Open         bool // the friend has not joined yet
	Gone         bool // the server has it no longer
	Unconfirmed  int  // how many of the last moves the server has yet to confirm
}

const liveOpponent = "live"

// IsLive reports whether the game is played on a server.
func (g *Game) IsLive() bool { return g.Live.Code != "" }

// Watched reports whether the game is one between two others.
func (g *Game) Watched() bool { return g.IsLive() && !g.Has(match.Here) }

func (l *Live) fields(f form) {
	f.text("live-server", &l.Server)
	f.text("live-site", &l.Site)
	f.text("live-code", &l.Code)
	f.text("live-key", &l.Key)
	f.text("live-token", &l.Token)
	number(f, "live-round", &l.Round, 1, math.MaxInt32)
	number(f, "live-epoch", &l.Epoch, 0, math.MaxInt32)
	f.flag("live-open", &l.Open)
	f.flag("live-gone", &l.Gone)
	number(f, "live-unconfirmed", &l.Unconfirmed, 0, math.MaxInt32)
}

func (g *Game) liveFields(f form) {
	g.Live.fields(f)
	f.flag("help", &g.Help)
	if !f.reading {
		return
	}
	g.Live.Unconfirmed = min(g.Live.Unconfirmed, g.Position.Ply())
	for _, c := range logic.Colours {
		if g.Seats[c].Player == match.Two || g.Live.Key+g.Live.Token == "" {
			g.Seats[c].Holder = match.Live
		}
	}
}

// saveLive stores a round once, however many windows show it: they all hear the same from the server, so there is no fork to keep.
func (s *Store) saveLive(g *Game) {
	g.ID = nameFrom(hash(g.Live.Server+" "+g.Live.Code+" "+strconv.Itoa(g.Live.Round)), idLength)
	if s.Holds(g) {
		s.save(g)
		return
	}
	_, was := readForm(g.saved)
	g.key, g.saved = "", ""
	for _, e := range s.Games() {
		if e.id != g.ID {
			continue
		}
		if stored := s.Load(e); stored != nil {
			if cmp.Or(cmp.Compare(stored.Live.Epoch, g.Live.Epoch), cmp.Compare(stored.confirmed(), g.confirmed())) > 0 {
				return // this window has slept, and will soon hear more
			}
			if edited := g.HasNotes() && g.Position.Ply() == stored.Position.Ply() && was != string(g.Record().Five()); !edited {
				g.Notes = stored.Notes
			}
			g.key, g.saved, g.Changed = stored.key, stored.saved, stored.Changed
		}
	}
	s.save(g)
}

func (g *Game) confirmed() int { return g.Position.Ply() - g.Live.Unconfirmed }

// eachLive reads the fields of each live game, the last changed first, without replaying it.
func (s *Store) eachLive(visit func(Entry, Live, form), prefixes ...string) {
	for _, e := range s.entries(prefixes...) {
		if e.opponent != liveOpponent {
			continue
		}
		if body, err := s.read(e.key); err == nil {
			var l Live
			f, _ := readForm(body)
			l.fields(f)
			visit(e, l, f)
		}
	}
}

// FindLive returns the latest round of the game with a code on a site, or nil. It finds a deleted game too, whose seat is still ours.
func (s *Store) FindLive(site, code string) *Game {
	var found Entry
	round := 0
	s.eachLive(func(e Entry, l Live, _ form) {
		if l.Code == code && (l.Server == site || l.Site == site) && l.Round > round {
			found, round = e, l.Round
		}
	}, gamePrefix, deletedPrefix)
	if round == 0 {
		return nil
	}
	return s.Load(found)
}

// Ongoing returns the games in which we have a seat on a server and something may still happen, the last changed first.
// A finished game is among them until another has been played, since the friend may still ask for a rematch.
func (s *Store) Ongoing() (games []*Game) {
	all := sync.OnceValue(s.Games)
	s.eachLive(func(e Entry, l Live, f form) {
		settled := e.State != Unfinished && l.Unconfirmed == 0 && !f.has("offer")
		if l.Gone || l.Key+l.Token == "" || settled && slices.Index(all(), e) != 0 {
			return
		}
		if g := s.Load(e); g != nil {
			games = append(games, g)
		}
	}, gamePrefix)
	return games
}

// Forget removes a game and leaves nothing of it, as for an invitation that is withdrawn.
func (s *Store) Forget(g *Game) {
	for _, e := range s.Games() {
		if e.id == g.ID {
			s.discard(e.key)
		}
	}
}

// Holds reports whether the save that a game came from is still there: no window has played on from it, or deleted it.
func (s *Store) Holds(g *Game) bool {
	_, err := s.read(g.key)
	return g.key != "" && err == nil
}
