package server

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"fiverow/internal/live"
	"fiverow/internal/live/event"
	"fiverow/internal/match"
	"fiverow/logic"
)

// bond is what a game has because a room made it.
type bond struct {
	Room   string `json:"code"`
	Number int    `json:"number"` // among the room's games
	Quick  bool   `json:"quick,omitempty"`

	Moved [2]bool       `json:"moved"`           // by match.Player
	Grace time.Duration `json:"grace,omitempty"` // for a first move, in an arena
	Due   time.Time     `json:"due,omitzero"`    // the end of it, on the shared clock

	Ruling    live.Ruling  `json:"ruling,omitempty"`
	CalledOff bool         `json:"called_off,omitempty"`
	Absent    match.Player `json:"absent,omitempty"` // who did not show
}

func (b *bond) begun() bool { return b.Moved == [2]bool{true, true} }

// noteMove gives the next player the same time for a first move, if there is one to come.
// Between strangers, a game that one of them ends before then is no game.
func (g *game) noteMove(p match.Player, undone bool, now time.Time) {
	b := g.bond
	if g.Over() {
		if b.Quick && !b.begun() {
			b.Ruling, b.CalledOff = live.ByLeaving, true
		}
		return
	}
	b.Moved[p] = b.Moved[p] || !undone
	if g.Position.Ply() == 0 { // all is taken back, and no clock runs
		b.Moved = [2]bool{}
	}
	b.Due = time.Time{}
	if b.Grace > 0 && !b.begun() {
		b.Due = now.Add(b.Grace)
	}
}

// barredOffers would change a result that a room has counted, or help one board more than the others.
var barredOffers = []match.Proposal{match.Rematch, match.SlideOn, match.Help}

// rule ends a game that goes on.
func (g *game) rule(result live.Result, why live.Ruling, now time.Time) {
	if g.Tick(now) || g.Over() {
		return
	}
	g.bond.Ruling, g.bond.CalledOff = why, result == live.CalledOff
	switch result {
	case live.BlackWon:
		_ = g.Resign(logic.White, now) // it is not over
	case live.WhiteWon:
		_ = g.Resign(logic.Black, now)
	default:
		g.Agree(logic.Black, match.Draw, now)
	}
}

// describe adds to a state what comes from the room.
func (b *bond) describe(s *live.State, now time.Time) {
	s.Quick, s.Ruling = b.Quick, b.Ruling
	if b.Quick {
		s.Black.Stranger, s.White.Stranger = new(event.Stranger(s.Black.Name)), new(event.Stranger(s.White.Name))
	} else {
		s.InRoom = b.Room
	}
	if b.CalledOff {
		s.Result, s.Reason = new(string(live.CalledOff)), new("called off")
	} else if s.Result == nil && !b.Due.IsZero() {
		s.FirstMove = live.MillisOf(max(1, b.Due.Sub(now)))
	}
}

func (g *game) board() event.Board {
	b := event.Board{Swapped: g.Colour(match.One) == logic.White, Begun: g.bond.begun()}
	for c, seat := range g.Seats {
		b.Names[c] = seat.Name
	}
	switch outcome := g.Position.Outcome(); {
	case g.bond.Ruling == live.ByNoShow:
		b.NoShow[g.Colour(g.bond.Absent)] = true
		fallthrough
	case g.bond.CalledOff:
		b.Result = live.CalledOff
	case outcome.Won():
		b.Result = live.Result(outcome.Winner.String())
	case g.Over():
		b.Result = live.Drawn
	}
	return b
}

// gamesAtOnce is how many of a round's games are read or written at a time. It is enough for the writes to go in batches.
const gamesAtOnce = 250

// makeGames stores the games that an event has just paired, and gives it their codes.
// Nobody learns of them unless the event is stored too. Their codes follow from it, so a second try finds those of the first.
func (h *hall) makeGames(ctx context.Context, e *event.Event) error {
	s := h.server
	paired := e.Games[len(e.Games)-(e.Paired-h.event.Paired):]
	if len(paired) == 0 {
		return nil
	}
	if err := s.checkSpace(ctx); err != nil {
		return err
	}
	now, err := s.pulse.now(ctx)
	if err != nil {
		return err
	}
	var jobs errgroup.Group
	jobs.SetLimit(gamesAtOnce)
	for i := range paired {
		g, err := newGame(live.Request{Record: e.Record, Clock: e.Clock}, len(e.Record))
		if err != nil {
			return errors.Join(err, jobs.Wait())
		}
		g.bond = &bond{Room: h.code, Number: h.event.Paired + i, Quick: e.Quick}
		if e.System == live.Arena {
			g.bond.Grace, g.bond.Due = s.cfg.Limits.FirstMove, now.Add(s.cfg.Limits.FirstMove)
		}
		for p, id := range [...]live.PlayerID{match.One: paired[i].Black, match.Two: paired[i].White} {
			g.keys[p] = string(e.Player(id).Holder)
			g.Seats[g.Colour(match.Player(p))].Name = e.Player(id).Name
		}
		g.begin(headcount{})
		jobs.Go(func() (err error) {
			paired[i].Code, err = s.makeGame(ctx, g, fmt.Sprint(e.Seed, g.bond.Number, g.keys), now)
			return err
		})
	}
	return jobs.Wait()
}

func (s *Server) makeGame(ctx context.Context, g *game, token string, now time.Time) (string, error) {
	for attempt := 0; ; attempt++ {
		code := codeFor(token, attempt)
		_, err := s.store.put(ctx, code, g.encode(), 0)
		if err == nil {
			s.metrics.games.Inc()
		}
		if !errors.Is(err, errConflict) {
			return code, err
		}
		stored, err := s.store.get(ctx, code)
		if err != nil {
			return "", err
		}
		if stored.revision == 0 { // another server is still writing it
			attempt--
		} else if old, err := decodeGame(stored.value); err == nil && old.keys == g.keys && old.bond != nil &&
			old.bond.Number == g.bond.Number && !old.tick(now) {
			return code, nil
		}
	}
}

// followed is the round's games, as a hall knows them. The hall sits at each one's table, which keeps it up to date.
type followed struct {
	hall *hall

	mu       sync.Mutex // is taken after any other but a client's
	boards   map[string]event.Board
	watchers []*client
}

// lostBoard stands for a game that is no longer in the store.
var lostBoard = event.Board{Result: live.CalledOff}

// follow sits down at the tables of an event's current games, carries out its orders there, and returns the boards.
func (f *followed) follow(ctx context.Context, e *event.Event) (map[string]event.Board, error) {
	games := e.Current()
	boards := f.keepOnly(games)
	var jobs errgroup.Group
	jobs.SetLimit(gamesAtOnce)
	for _, g := range games {
		b, known := boards[g.Code]
		if _, due := e.Order(g, b); !known || due && b != lostBoard {
			jobs.Go(func() error { return f.obey(ctx, e, g) })
		}
	}
	err := jobs.Wait()
	f.mu.Lock()
	defer f.mu.Unlock()
	return maps.Clone(f.boards), err
}

func (f *followed) obey(ctx context.Context, e *event.Event, paired event.Game) error {
	t := f.hall.server.enter(paired.Code)
	defer f.hall.server.release(t)
	t.follower = f
	s, err := t.update(ctx, func(g *game, now time.Time) error {
		if g.bond == nil || g.bond.Room != f.hall.code { // ours has expired, and a new game has its code
			return errNoGame
		}
		order, _ := e.Order(paired, g.board())
		for c, name := range order.Names {
			g.Seats[c].Name = name
		}
		if order.Result != "" {
			g.rule(order.Result, order.Ruling, now)
		}
		return nil
	})
	if err == nil {
		t.announce(s, nil, 0)
		return nil
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if _, known := f.boards[t.code]; !known {
		t.follower = nil
	}
	if !errors.Is(err, errNoGame) && !errors.Is(err, errIsRoom) {
		return err
	}
	f.boards[t.code] = lostBoard
	return nil
}

// keepOnly gets up from the tables of all other games, and returns the boards that are left.
func (f *followed) keepOnly(games []event.Game) map[string]event.Board {
	f.mu.Lock()
	others := maps.Clone(f.boards)
	f.mu.Unlock()
	kept := map[string]event.Board{}
	for _, g := range games {
		if b, known := others[g.Code]; known {
			kept[g.Code] = b
			delete(others, g.Code)
		}
	}
	for code := range others {
		t := f.hall.server.enter(code)
		if t.follower == f {
			t.follower = nil
		}
		f.mu.Lock()
		delete(f.boards, code)
		f.mu.Unlock()
		f.hall.server.release(t)
	}
	return kept
}

// see is called by a table with each state of its game.
func (f *followed) see(s snapshot, state *live.State) {
	if s.bond == nil {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	b := s.board()
	before, known := f.boards[state.Code]
	f.boards[state.Code] = b
	if known && (b.Result != before.Result || b.Swapped != before.Swapped) {
		f.hall.wake(gatherTime)
	}
	if len(f.watchers) > 0 && (s.changed || !known) {
		news := boardLetter(state)
		for _, c := range f.watchers {
			c.post(news)
		}
	}
}

func boardLetter(state *live.State) letter {
	return letter{topic: state.Code, head: marshal(live.Message{Type: live.IsBoard, State: state})}
}

// watch lets a client have the boards from now on, or no more, and returns how many others do.
func (f *followed) watch(c *client, on bool) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.watchers = slices.DeleteFunc(f.watchers, func(other *client) bool { return other == c })
	others := len(f.watchers)
	if on {
		f.watchers = append(f.watchers, c)
	}
	return others
}

// eachTable does a job at the tables that the hall sits at.
func (f *followed) eachTable(games []event.Game, job func(*table) error) error {
	var jobs errgroup.Group
	jobs.SetLimit(gamesAtOnce)
	for _, g := range games {
		jobs.Go(func() error {
			t := f.hall.server.enter(g.Code)
			defer f.hall.server.release(t)
			if t.follower != f {
				return nil
			}
			return job(t)
		})
	}
	return jobs.Wait()
}
