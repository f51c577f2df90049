package store

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"fiverow/internal/live"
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
	Gone         bool // the server did not know it when last asked
	Declined     int  // how many of our offers the opponent has declined

	// The game is stored as the player sees it, with what waits in the outbox.
	Unsent      bool // a move, choice, offer or answer waits there
	Unconfirmed int  // how many of the last moves do

	// What has happened while the game was not on the screen, until it is opened.
	Ended   bool
	Refused live.Type // the kind of an act that did not count
}

// Seated reports whether we hold a seat, or have asked for one.
func (l Live) Seated() bool { return l.Key+l.Token != "" }

// SameGame reports whether two are of one game on one server, in whatever rounds.
func (l Live) SameGame(other Live) bool { return l.Server == other.Server && l.Code == other.Code }

// HasNews reports whether something has happened that the player has yet to see.
func (l Live) HasNews() bool { return l.Ended || l.Refused != "" }

const liveOpponent = "live"

// IsLive reports whether the game is played on a server.
func (g *Game) IsLive() bool { return g.Live.Code != "" }

// Watched reports whether the game is one between two others.
func (g *Game) Watched() bool { return g.IsLive() && !g.Has(match.Here) }

func (l *Live) seatFields(f form) {
	f.text("live-server", &l.Server)
	f.text("live-code", &l.Code)
	f.text("live-key", &l.Key)
	f.text("live-token", &l.Token)
}

func (l *Live) fields(f form) {
	l.seatFields(f)
	f.text("live-site", &l.Site)
	number(f, "live-round", &l.Round, 1, math.MaxInt32)
	number(f, "live-epoch", &l.Epoch, 0, math.MaxInt32)
	f.flag("live-open", &l.Open)
	f.flag("live-gone", &l.Gone)
	number(f, "live-unconfirmed", &l.Unconfirmed, 0, math.MaxInt32)
	l.Unsent = l.Unconfirmed > 0 || l.Unsent
	f.flag("live-unsent", &l.Unsent)
	number(f, "live-declined", &l.Declined, 0, math.MaxInt32)
	f.flag("live-ended", &l.Ended)
	f.text("live-refused", (*string)(&l.Refused))
}

func (g *Game) liveFields(f form) {
	g.Live.fields(f)
	f.flag("help", &g.Help)
	if !f.reading {
		return
	}
	g.Live.Unconfirmed = min(g.Live.Unconfirmed, g.Position.Ply())
	for _, c := range logic.Colours {
		if g.Seats[c].Player == match.Two || !g.Live.Seated() {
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
			if stored.Live.Key != "" && g.Live.Key == "" {
				return // nothing takes the place of a seat's key
			}
			if stored.Live.Key != "" && stored.Live.Key != g.Live.Key && !stored.Live.Gone {
				continue // the other seat, which a restore has brought
			}
			ahead := cmp.Or(cmp.Compare(stored.Live.Epoch, g.Live.Epoch), cmp.Compare(stored.confirmed(), g.confirmed())) > 0
			if ahead && !stored.Live.Gone {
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
// A round with a seat comes before any that was just watched.
func (s *Store) FindLive(site, code string) *Game {
	var found Entry
	var best Live
	s.eachLive(func(e Entry, l Live, _ form) {
		better := l.Seated() && !best.Seated() || l.Seated() == best.Seated() && l.Round > best.Round
		if l.Code == code && (l.Server == site || l.Site == site) && better {
			found, best = e, l
		}
	}, gamePrefix, deletedPrefix)
	if best.Code == "" {
		return nil
	}
	return s.Load(found)
}

// Ongoing returns the live games in which something may still happen or that have news, the last changed first.
// A finished game is among them until another has been played, since the friend may still ask for a rematch.
func (s *Store) Ongoing() []*Game {
	all := sync.OnceValue(s.Games)
	return s.liveGames(func(e Entry, l Live, f form) bool {
		mayGoOn := l.Seated() && !l.Gone && (l.Unsent || f.has("offer") || slices.Index(all(), e) == 0)
		return e.State == Unfinished || l.HasNews() || mayGoOn
	})
}

// Missing returns the games with a seat of ours that their server did not know when last asked, and that have changed since a time.
func (s *Store) Missing(since time.Time) []*Game {
	return s.liveGames(func(e Entry, l Live, _ form) bool {
		return l.Gone && l.Seated() && e.State == Unscored && e.stamp > since.UnixMilli()
	})
}

func (s *Store) liveGames(wanted func(Entry, Live, form) bool) (games []*Game) {
	s.eachLive(func(e Entry, l Live, f form) {
		if !wanted(e, l, f) {
			return
		}
		if g := s.Load(e); g != nil {
			games = append(games, g)
		}
	}, gamePrefix)
	return games
}

// Deleted reports whether the game came from among the deleted ones.
func (g *Game) Deleted() bool { return strings.HasPrefix(g.key, deletedPrefix) }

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
