package client

import (
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/outbox"
	"fiverow/logic"
)

// All that a player does goes one way: into the stored outbox, from there to the server, one act at a time,
// and out of the outbox when the server has confirmed or refused it.

// resume takes up a stored game, and what the outbox holds for it.
func (c *Client) resume(owner *store.Store, game *store.Game) {
	c.owner = owner
	c.readOutbox()
	if game.Position == nil {
		return
	}
	if game.Live.Seated() && !game.Live.Paired() {
		c.Secrets = secretsFor(owner, game.Live.Server)
	}
	c.base, c.Clocks = game.Match, game.Readings()
	confirmed := game.Position.Ply() - game.Live.Unconfirmed
	c.base.Position = game.Position.History()[confirmed]
	if len(c.pending) > 0 {
		c.Clocks[match.One] = c.pending[0].Clock
		return
	}
	// A game from a backup, or of format 2, comes with its unconfirmed moves but no outbox.
	for i, move := range game.Position.Moves()[confirmed:] {
		if move.LastWord() {
			move = logic.Move{Kind: logic.Resign}
		}
		request := (&live.State{Epoch: game.Live.Epoch, Ply: confirmed + i}).Move(move)
		if game.Live.Open {
			request = live.Request{Type: live.Cancel}
		}
		c.post(request)
	}
}

// readOutbox reports whether this game's part of the outbox has changed.
func (c *Client) readOutbox() bool {
	if c.owner == nil {
		return false
	}
	before := c.pending
	c.pending = slices.DeleteFunc(outbox.Of(c.owner).Acts(), func(a outbox.Act) bool { return !a.Seat.SameGame(c.ticket) })
	return !slices.EqualFunc(before, c.pending, func(a, b outbox.Act) bool { return a.Request.Act == b.Request.Act })
}

func (c *Client) post(request live.Request) {
	outbox.Of(c.owner).Post(outbox.Act{Request: request, Seat: c.ticket, Clock: c.Clocks[match.One]})
	c.readOutbox()
}

// Game returns the game as the player should see it: the server's, and on top of that what is still on its way there.
// Its own clock stands; see [Client.Clocks]. It has no position until a client that creates or looks has been answered.
func (c *Client) Game() (match.Match, store.Live) {
	m, ticket := c.base, c.ticket
	if m.Position == nil {
		return m, ticket
	}
	m.Stop(m.Clock.Since)
	for _, a := range c.pending {
		if trial := m; c.predict(&trial, a.Request) == nil {
			m = trial
		}
	}
	ticket.Unconfirmed = m.Position.Ply() - c.base.Position.Ply()
	ticket.Unsent = slices.ContainsFunc(c.pending, func(a outbox.Act) bool {
		return a.Request.Type != live.Rename && a.Request.Type != live.Join
	})
	return m, ticket
}

// predict does to a match what the server is expected to. What takes both players' yes, or any time, is left to the server.
func (c *Client) predict(m *match.Match, req live.Request) error {
	var never time.Time
	us := m.Colour(match.One)
	move, _ := logic.ParseMove(req.Move) // we wrote it
	switch {
	case !m.IsHere(us), req.Epoch != nil && *req.Epoch != c.ticket.Epoch:
		return match.NotYourTurn
	case req.Type == live.Join:
	case req.Type == live.Rename:
		m.Seats[us].Name = req.Name
	case req.Type == live.Cancel && !c.ticket.Open:
		return match.NotYourTurn
	case req.Type == live.Cancel, req.Type == live.Move && move.Kind == logic.Resign:
		return m.Resign(us, never)
	case req.Type == live.Answer && (!m.Offer.Waiting() || m.Offer.Of != req.Of):
		return match.NoOffer
	case req.Type == live.Answer:
		m.Offer = match.Offer{}
	case req.Ply == nil || *req.Ply != m.Position.Ply():
		return match.NotYourTurn
	case req.Type == live.Move:
		return m.Play(us, move, never)
	case req.Type == live.Choose:
		return m.Choose(us, req.Choice, never)
	case !m.CanOffer(us, req.Of):
		return match.CannotOffer
	default:
		m.Offer = match.Offer{Of: req.Of, By: us}
	}
	return nil
}

// Do sends an act of our seat in the game as the player sees it.
// Like Cancel and Rename, it returns an error if the game does not allow it.
func (c *Client) Do(act match.Act, now time.Time) error {
	m, _ := c.Game()
	seen := &live.State{Epoch: c.ticket.Epoch, Ply: m.Position.Ply()}
	var request live.Request
	switch act := act.(type) {
	case match.Moving:
		request = seen.Move(act.Move)
	case match.Choosing:
		request = seen.Choose(act.Choice)
	case match.Offering:
		request = seen.Offer(act.Of)
	case match.Answering:
		request = seen.Answer(m.Offer.Of, act.Yes)
	}
	return c.queue(request, now)
}

// Cancel withdraws the invitation, unless the friend is quicker.
func (c *Client) Cancel(now time.Time) error { return c.queue(live.Request{Type: live.Cancel}, now) }

// Rename changes the name on our seat.
func (c *Client) Rename(name string, now time.Time) error {
	return c.queue(live.Request{Type: live.Rename, Name: name}, now)
}

func (c *Client) queue(request live.Request, now time.Time) error {
	c.readOutbox()
	m, _ := c.Game()
	if err := c.predict(&m, request); err != nil {
		return err
	}
	c.post(request)
	c.sendPending(now)
	return nil
}

// sendPending sends one act at a time, so that none is judged in a position that the player never saw.
func (c *Client) sendPending(now time.Time) {
	if !c.inside || c.conn.socket == nil || c.sentID != 0 || len(c.pending) == 0 {
		return
	}
	c.sent = c.pending[0]
	request := c.sent.Request
	switch {
	case request.Type == live.Join:
		request = c.entry
		request.Secrets = c.Secrets
	case c.entry.Type == live.Look:
		request.Code, request.Key = c.ticket.Code, c.ticket.Key
	}
	c.sentID = c.conn.send(request, now)
}

// settle takes an act out of the outbox, and reports false if another window has seen to it.
func (c *Client) settle(a outbox.Act) bool {
	ours := outbox.Of(c.owner).Remove(a)
	c.sentID = 0
	c.readOutbox()
	return ours
}

func (c *Client) refuse(a outbox.Act, cause live.Cause, news *News) bool {
	ours := c.settle(a)
	if ours {
		news.Refused = append(news.Refused, Refusal{a.Request, cause})
	}
	news.Game = true
	return ours
}

// refuseSent reports the act that was sent. After a move or a choice it also reports those that were built on it.
func (c *Client) refuseSent(cause live.Cause, news *News) {
	kind := c.sent.Request.Type
	if !c.refuse(c.sent, cause, news) || kind != live.Move && kind != live.Choose {
		return
	}
	for _, a := range c.pending {
		if a.Request.Ply != nil && *a.Request.Epoch == *c.sent.Request.Epoch {
			c.refuse(a, cause, news)
		}
	}
}

// giveUp reports all that is in the outbox, when there is no seat to send it from.
func (c *Client) giveUp(cause live.Cause, news *News) {
	for _, a := range c.pending {
		c.refuse(a, cause, news)
	}
}

// React says something, which then comes back as news. It reports false with no connection: a late reaction would mislead.
func (c *Client) React(what live.Reaction, now time.Time) bool {
	if c.inside {
		c.conn.send(live.Request{Type: live.React, Reaction: what}, now)
	}
	return c.inside
}
