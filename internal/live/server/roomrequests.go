package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/event"
	"fiverow/logic"
	"fiverow/logic/record"
)

// handleRoom answers a request about a room or a quick match, unless it returns an error.
func (c *client) handleRoom(ctx context.Context, req live.Request) error {
	switch req.Type {
	case live.OpenRoom:
		return c.openRoom(ctx, req)
	case live.LookRoom:
		return c.withCode(ctx, req, c.lookRoom)
	case live.EnterRoom:
		return c.withCode(ctx, req, c.enterRoom)
	case live.LeaveRoom, live.WatchRound, live.ListGames,
		live.StartRound, live.AdmitPlayer, live.RemovePlayer, live.RenamePlayer, live.SetResult, live.EndRoom:
		return c.actInRoom(ctx, req)
	case live.Seek:
		return c.seek(ctx, req)
	case live.LeaveQueue:
		return c.leaveQueue(ctx, req)
	}
	return refuse(live.BadMessage, "the message has no type that this server knows")
}

// newEvent returns the room that an open_room request asks for, with no host.
func newEvent(req live.Request, maxMoves int) (*event.Event, error) {
	e, err := event.New(req.System, req.Rounds)
	if err != nil {
		return nil, err
	}
	if req.Clock != nil && *req.Clock != (live.TimeControl{}) {
		e.Clock = new(*req.Clock)
		e.Clock.OpponentBase = 0
	}
	g, err := newGame(live.Request{Record: req.Record, Clock: e.Clock}, maxMoves)
	if err != nil {
		return nil, err
	}
	e.Version, e.Record, e.Seed = formatVersion, live.RecordOf(&g.Match), rand.Text()
	return e, nil
}

func (c *client) openRoom(ctx context.Context, req live.Request) error {
	s := c.server
	e, err := newEvent(req, s.cfg.Limits.Moves)
	if err != nil {
		return err
	}
	token := cmp.Or(req.Token, rand.Text())
	for attempt := 0; ; attempt++ {
		code := codeFor(token, attempt)
		host := live.Request{ID: req.ID, Key: keyFor(token, code)}
		e.Host = holderOf(host.Key)
		stored, err := s.store.get(ctx, code)
		if err != nil {
			return err
		}
		if stored.revision > 0 {
			if old, err := decodeEvent(stored.value); err == nil && old.Host == e.Host { // this request is a repeat
				return c.enterRoom(ctx, code, host)
			}
			continue
		}
		if err := s.checkSpace(ctx); err != nil {
			return err
		}
		if !s.addresses.take(c.address, newRooms) {
			return refuse(live.TooManyRooms, "too many new rooms from this address; try again later")
		}
		if _, err := s.store.put(ctx, code, marshal(e), 0); errors.Is(err, errConflict) {
			attempt-- // see whose room it is
			continue
		} else if err != nil {
			return err
		}
		s.cfg.Log.Info("new room", "system", e.System)
		return c.enterRoom(ctx, code, host)
	}
}

func (c *client) lookRoom(ctx context.Context, code string, req live.Request) error {
	h := c.server.enterHall(code)
	defer c.server.releaseHall(h)
	g := &guest{client: c, hall: h, key: req.Key, holder: holderOf(req.Key)}
	err := h.update(ctx, func(e *event.Event, _ time.Time) error {
		if req.Key != "" && !e.Knows(g.holder) {
			return errWrongKey
		}
		return nil
	})
	if err == nil {
		g.answer(live.IsRoomPreview, req.ID)
	}
	return err
}

// enterRoom makes the client a guest of a room, in place of any room that it was in.
func (c *client) enterRoom(ctx context.Context, code string, req live.Request) error {
	before := c.guest
	defer func() {
		if c.guest != before {
			before.leave()
		}
	}()
	h := c.server.enterHall(code)
	defer c.server.releaseHall(h)
	g := &guest{client: c, hall: h}
	key := cmp.Or(req.Key, keyFor(cmp.Or(req.Token, rand.Text()), code))
	err := h.update(ctx, func(e *event.Event, now time.Time) error {
		g.key = key
		if req.Key == "" && before != nil && before.hall == h && before.isMeant(e, req) {
			g.key = before.key
		}
		g.holder = holderOf(g.key)
		switch {
		case req.Key != "" && !e.Knows(g.holder):
			return errWrongKey
		case req.Key != "" && !req.Play:
			return nil
		}
		return e.Enter(g.holder, req.Name, c.server.cfg.Limits.RoomPlayers, now)
	})
	if err != nil {
		return err
	}
	if before != nil && before.hall == h && before.key == g.key {
		g = before
	} else {
		h.guests = append(h.guests, g)
	}
	c.guest, g.typed = g, cmp.Or(req.Name, g.typed)
	g.setPresent(true)
	g.answer(live.IsRoom, req.ID)
	return nil
}

// isMeant reports whether an enter_room with no key is this guest's own: the host's, who wants to play, or a second tap.
func (g *guest) isMeant(e *event.Event, req live.Request) bool {
	p := e.PlayerOf(g.holder)
	if p == nil {
		return g.holder == e.Host
	}
	return strings.EqualFold(req.Name, cmp.Or(g.typed, p.Name)) || req.Name == ""
}

func (c *client) actInRoom(ctx context.Context, req live.Request) error {
	g := c.guest
	if g == nil {
		return refuse(live.NotInRoom, "open or enter a room first")
	}
	h := c.server.enterHall(g.hall.code)
	defer c.server.releaseHall(h)
	act := func(e *event.Event, now time.Time) error {
		switch req.Type {
		case live.WatchRound, live.ListGames:
			return nil
		case live.LeaveRoom:
			e.Leave(g.holder)
			return nil
		}
		return e.Command(g.holder, req, now)
	}
	err := h.update(ctx, act)
	if err != nil && explain(err).cause == live.RoundOpen { // the last game may have ended on another server a moment ago
		_ = h.round.eachTable(h.event.Current(), func(t *table) error { return t.reload(ctx) })
		err = h.update(ctx, act)
	}
	switch {
	case err != nil:
		return err
	case req.Type == live.WatchRound:
		return g.watch(ctx, req)
	case req.Type == live.ListGames:
		g.answer(live.IsGames, req.ID)
		return nil
	case req.Type != live.StartRound || h.event.Pairing():
		_ = h.update(ctx, nil) // so that the answer has what follows on the boards; if this fails, tend does it
	}
	g.answer(live.IsRoom, req.ID)
	h.tell()
	return nil
}

func (g *guest) watch(ctx context.Context, req live.Request) error {
	h := g.hall
	if limit := h.server.cfg.Limits.Watchers; h.round.watch(g.client, false) >= limit && req.Watch && g.holder != h.event.Host {
		return refuse(live.TooManyWatchers, "this room already has its %d watchers", limit)
	}
	g.answer(live.IsRoom, req.ID)
	if !req.Watch {
		return nil
	}
	h.round.watch(g.client, true)
	_ = h.round.eachTable(h.event.Current(), func(t *table) error { // the request has had its one answer
		s, err := t.snapshot(ctx)
		if err == nil {
			g.client.post(boardLetter(new(s.state(t.code, s.now))))
		}
		return err
	})
	return nil
}

// quickKey is where the store has the arena for a game.
func quickKey(game string, slide bool) string {
	if slide {
		game += "-slide"
	}
	return "quick." + strings.ToLower(game)
}

// quickRecords has the game of each arena, by its key.
var quickRecords = func() map[string]string {
	records := map[string]string{}
	for _, game := range logic.Games() {
		for _, slide := range [...]bool{false, game.Variant().Slides} {
			rules := game.Rules()
			rules.Slide = slide
			start, _ := logic.New(rules) // they are the usual ones
			records[quickKey(game.String(), slide)] = string(record.Record{Position: start}.Five())
		}
	}
	return records
}()

// seek puts the client in line for a stranger, in place of any line that it was in.
func (c *client) seek(ctx context.Context, req live.Request) error {
	s := c.server
	code := quickKey(req.Game, req.Slide)
	switch {
	case !s.cfg.Limits.QuickMatch:
		return refuse(live.NoQuickMatch, "quick match is switched off on this server")
	case quickRecords[code] == "":
		return refuse(live.BadMessage, `"game" must be one of %v, and only some of them slide`, logic.Games())
	}
	if err := c.mayStore(ctx); err != nil {
		return err
	}
	key := keyFor(cmp.Or(req.Token, rand.Text()), code)
	if before := c.seeker; before != nil && before.hall.code == code && (req.Token == "" || before.key == key) {
		key = before.key
		defer before.leave() // afterwards, so that the player keeps their place in line
	} else if err := c.stopSeeking(ctx); err != nil {
		return err
	}
	c.seeker = nil
	h := s.enterHall(code)
	defer s.releaseHall(h)
	g := &guest{client: c, hall: h, key: key, holder: holderOf(key)}
	if err := h.update(ctx, func(e *event.Event, now time.Time) error { return e.Seek(g.holder, req, h.present, now) }); err != nil {
		return err
	}
	h.guests = append(h.guests, g)
	c.seeker = g
	g.setPresent(true)
	c.send(live.Message{Type: live.IsQueue, ID: req.ID, Queue: new(g.updateQueue())})
	return nil
}

func (c *client) leaveQueue(ctx context.Context, req live.Request) error {
	err := c.stopSeeking(ctx)
	if err == nil {
		c.send(live.Message{Type: live.IsQueue, ID: req.ID, Queue: &live.Queue{}})
	}
	return err
}

// stopSeeking takes the player out of line in the store, also for their other tabs. No server can pair them after that.
func (c *client) stopSeeking(ctx context.Context) error {
	g := c.seeker
	if g == nil {
		return nil
	}
	h := c.server.enterHall(g.hall.code)
	g.setPresent(false)
	err := h.update(ctx, func(e *event.Event, _ time.Time) error {
		e.Leave(g.holder)
		return nil
	})
	c.server.releaseHall(h)
	if err == nil {
		c.seeker = nil
		g.leave()
	}
	return err
}
