package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
)

// requestTime is how long a request waits for the store. It is enough for a cluster to choose a new leader.
const requestTime = 15 * time.Second

// handle answers one request, unless it returns an error.
func (c *client) handle(req live.Request) error {
	ctx, cancel := context.WithTimeout(c.server.ctx, requestTime)
	defer cancel()
	switch req.Type {
	case live.Hello:
		c.send(live.Message{Type: live.Hello, ID: req.ID, Version: live.Version, Site: c.site, QuickMatch: c.server.cfg.Limits.QuickMatch})
		c.greeted.Store(true)
	case live.Ping:
		c.send(live.Message{Type: live.IsPong, ID: req.ID})
	case live.Create:
		return c.create(ctx, req)
	case live.Follow, live.Push:
		return c.follow(ctx, req)
	case live.Look, live.Decline:
		return c.withCode(ctx, req, c.look)
	case live.Join:
		return c.withCode(ctx, req, c.join)
	case live.Move, live.Choose, live.Offer, live.Answer, live.Cancel, live.Rename:
		if c.member == nil && req.Key != "" {
			return c.withCode(ctx, req, c.look)
		}
		return c.act(ctx, req)
	case live.React:
		return c.react(req)
	default:
		return c.handleRoom(ctx, req)
	}
	return nil
}

func (c *client) create(ctx context.Context, req live.Request) error {
	s := c.server
	g, err := newGame(req, s.cfg.Limits.Moves)
	if err != nil {
		return err
	}
	token := cmp.Or(req.Token, rand.Text())
	for attempt := 0; ; attempt++ {
		code := codeFor(token, attempt)
		seat := live.Request{ID: req.ID, Key: keyFor(token, code)}
		// If the key fits, this request is a repeat. If it does not, the code is another game's.
		if err := c.join(ctx, code, seat); errors.Is(err, errWrongKey) || errors.Is(err, errIsRoom) {
			continue
		} else if !errors.Is(err, errNoGame) {
			return err
		}
		if err := c.mayStore(ctx); err != nil {
			return err
		}
		g.keys, g.ties = [2]string{}, ties{}
		g.introduce(match.One, req.Secrets)
		if err := s.keepFor(ctx, g, code, req); err != nil {
			return err
		}
		g.sit(match.One, seat.Key, req.Name, headcount{}, time.Time{})
		if _, err := s.store.put(ctx, code, g.encode(), 0); errors.Is(err, errConflict) {
			attempt-- // see whose game it is
			continue
		} else if err != nil {
			return err
		}
		s.followUp(ctx, code, standing{}, g)
		s.metrics.games.Inc()
		s.cfg.Log.Info("new game", "game", g.Position.Rules().Game.String(), "timed", g.Timed())
		return c.join(ctx, code, seat)
	}
}

// mayStore counts a new game or box against the limits.
func (c *client) mayStore(ctx context.Context) error {
	s := c.server
	if err := s.checkSpace(ctx); err != nil {
		return err
	}
	if !s.addresses.take(c.address, newGames) {
		return refuse(live.TooManyGames, "too many new games from this address; try again later")
	}
	return nil
}

// withCode runs a request that names a game or a room, and counts it against the address if the code or the key is wrong.
// An address that has used up its guesses learns nothing of any code, but its players still return to their seats.
func (c *client) withCode(ctx context.Context, req live.Request, do func(context.Context, string, live.Request) error) error {
	tooMany := refuse(live.TooManyGuesses, "too many wrong codes from this address; try again later")
	if req.Key == "" && !c.server.addresses.has(c.address, wrongCodes) {
		return tooMany
	}
	err := errNoGame
	if req.Type == live.LookRoom || req.Type == live.EnterRoom {
		err = errNoRoom
	}
	if code, ok := live.ParseCode(req.Code); ok {
		err = do(ctx, code, req)
	}
	wrong := errors.Is(err, errNoGame) || errors.Is(err, errNoRoom) || errors.Is(err, errWrongKey)
	wrong = wrong || errors.Is(err, errIsRoom) && req.Key != "" // without a key, it is how a device learns what a code is
	if wrong && !c.server.addresses.take(c.address, wrongCodes) {
		return tooMany
	}
	return err
}

// look shows a game without joining it. The holder of a key can act in it that way too.
func (c *client) look(ctx context.Context, code string, req live.Request) error {
	t := c.server.enter(code)
	defer c.server.release(t)
	viewer := member{key: req.Key}
	s, err := t.update(ctx, func(g *game, now time.Time) error {
		player, owns := g.owner(req.Key)
		viewer.player = player
		if owns {
			g.introduce(player, req.Secrets)
		}
		switch {
		case !owns && req.Key != "":
			return errWrongKey
		case req.Type == live.Decline:
			return g.decline(req.Secrets, now)
		case req.Type == live.Look:
			return nil
		}
		return g.act(player, req, c.server.presence.of(code), now)
	})
	if err != nil {
		return err
	}
	c.server.count(req, s)
	t.announce(s, nil, 0)
	preview := stateFor(&viewer, s.withFriend(s.state(code, s.now), &viewer), t.presence(), req.ID)
	preview.Type = live.IsPreview
	if s.challenges(req.Secrets) {
		preview.Friend = s.People[match.One]
	}
	c.send(preview)
	return nil
}

// join makes the client a member of a game, in place of any game that it was in.
func (c *client) join(ctx context.Context, code string, req live.Request) error {
	before := c.member
	err := c.joinTable(ctx, code, req)
	if err == nil && before != nil {
		c.server.leave(before)
	}
	return err
}

func (c *client) joinTable(ctx context.Context, code string, req live.Request) error {
	t := c.server.enter(code)
	defer c.server.release(t)
	again := c.member != nil && c.member.table == t
	if again && !req.Watch {
		req.Key = cmp.Or(req.Key, c.member.key) // a second tap must not take the friend's seat
	}
	m := &member{client: c, table: t}
	key := cmp.Or(req.Key, keyFor(cmp.Or(req.Token, rand.Text()), code))
	s, err := t.update(ctx, func(g *game, now time.Time) error {
		switch player, owns := g.owner(key); {
		case owns:
			m.key, m.player = key, player
		case req.Key != "":
			return errWrongKey
		case g.freeFor(req.Secrets) && !req.Watch:
			m.key = key
			m.player = match.Two
		default:
			m.key = ""
			return nil
		}
		g.introduce(m.player, req.Secrets)
		g.sit(m.player, key, req.Name, c.server.presence.of(code), now)
		return nil
	})
	if err != nil {
		return err
	}
	watching := again && c.member.key == ""
	if limit := c.server.cfg.Limits.Watchers; m.key == "" && !watching && t.presence().Watchers >= limit {
		return refuse(live.TooManyWatchers, "this game already has its %d watchers", limit)
	}
	t.add(m)
	if again {
		t.remove(c.member)
	}
	c.member = m
	t.announce(s, m, req.ID)
	return nil
}

// seat returns the client's place as a player.
func (c *client) seat() (*member, error) {
	switch {
	case c.member == nil:
		return nil, refuse(live.NoSeat, "create or join a game first")
	case c.member.key == "":
		return nil, refuse(live.NoSeat, "you are watching this game")
	}
	return c.member, nil
}

func (c *client) act(ctx context.Context, req live.Request) error {
	m, err := c.seat()
	if err != nil {
		return err
	}
	t := c.server.enter(m.table.code)
	defer c.server.release(t)
	s, err := t.update(ctx, func(g *game, now time.Time) error {
		if _, owns := g.owner(m.key); !owns { // ours has expired, and a new game has its code
			return errNoGame
		}
		return g.act(m.player, req, c.server.presence.of(t.code), now)
	})
	if err != nil {
		return err
	}
	c.server.count(req, s)
	t.announce(s, m, req.ID)
	return nil
}

const reactionSubject = "fiverow.reaction"

// reaction passes between servers, and is not stored.
type reaction struct {
	Code     string        `json:"code"`
	By       live.Colour   `json:"by"`
	Reaction live.Reaction `json:"reaction"`
}

func (re reaction) message(id int) live.Message {
	return live.Message{Type: live.IsReaction, ID: id, Reaction: re.Reaction, By: &re.By}
}

func (c *client) react(req live.Request) error {
	m, err := c.seat()
	switch {
	case err != nil:
		return err
	case !slices.Contains(live.Reactions, req.Reaction):
		return refuse(live.BadMessage, "the reaction must be one of %v", live.Reactions)
	case !c.reactions.Allow():
		return refuse(live.TooFast, "too many reactions; wait a moment")
	}
	t := c.server.enter(m.table.code)
	defer c.server.release(t)
	re := reaction{t.code, colourOf(m.player, t.host), req.Reaction}
	c.send(re.message(req.ID))
	t.tell(re.message(0), m)
	_ = c.server.store.conn.Publish(reactionSubject, marshal(re)) // one that is lost does no harm
	return nil
}
