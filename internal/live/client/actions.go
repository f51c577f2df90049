package client

import (
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

// action is something that the player has done, and the server has not answered yet.
type action struct {
	live.Request
	at time.Time
}

// Game returns the game as the player should see it: the server's, and on top of that what is still on its way there.
// The match has no position until a client that creates or looks has been answered.
func (c *Client) Game() (match.Match, store.Live) {
	m, ticket := c.base, c.ticket
	if m.Position == nil {
		return m, ticket
	}
	for _, a := range c.pending {
		if a.at.Before(c.arrived) {
			a.at = c.arrived
		}
		trial := m
		if a.Epoch != nil && *a.Epoch == ticket.Epoch && a.apply(&trial) == nil {
			m = trial
		}
	}
	ticket.Unconfirmed = m.Position.Ply() - c.confirmed
	return m, ticket
}

// apply does to a match what the server is expected to. What takes both players' yes is left to the server.
func (a action) apply(m *match.Match) error {
	us := m.Colour(match.One)
	move, _ := logic.ParseMove(a.Move) // we wrote it
	switch {
	case !m.IsHere(us):
		return match.NotYourTurn
	case a.Type == live.Move && move.Kind == logic.Resign:
		return m.Resign(us, a.at)
	case a.Type == live.Answer && m.Offer.Of != a.Of:
		return match.NoOffer
	case a.Type == live.Answer:
		m.Offer = match.Offer{}
	case *a.Ply != m.Position.Ply():
		return match.NotYourTurn
	case a.Type == live.Move:
		return m.Play(us, move, a.at)
	case a.Type == live.Choose:
		return m.Choose(us, a.Choice, a.at)
	case !m.CanOffer(us, a.Of):
		return match.CannotOffer
	default:
		m.Offer = match.Offer{Of: a.Of, By: us}
	}
	return nil
}

// do queues a request about the game as the player sees it, unless the match does not allow it.
func (c *Client) do(now time.Time, request func(*live.State) live.Request) error {
	m, _ := c.Game()
	a := action{request(&live.State{Epoch: c.ticket.Epoch, Ply: m.Position.Ply()}), now}
	if err := a.apply(&m); err != nil {
		return err
	}
	c.pending = append(c.pending, a)
	c.sendPending(now)
	return nil
}

// sendPending sends one request at a time, so that none is judged in a position that the player never saw.
func (c *Client) sendPending(now time.Time) {
	if c.inside && c.conn.socket != nil && c.pendingID == 0 && len(c.pending) > 0 {
		c.pendingID = c.conn.send(c.pending[0].Request, now)
	}
}

// Play is [match.Match.Play] for our seat, whichever colour is named. So are the four methods below it.
func (c *Client) Play(_ logic.Colour, move logic.Move, now time.Time) error {
	return c.do(now, func(s *live.State) live.Request { return s.Move(move) })
}

// Resign gives up the game.
func (c *Client) Resign(by logic.Colour, now time.Time) error {
	return c.Play(by, logic.Move{Kind: logic.Resign}, now)
}

// Choose makes a choice in Swap2.
func (c *Client) Choose(_ logic.Colour, choice match.Choice, now time.Time) error {
	return c.do(now, func(s *live.State) live.Request { return s.Choose(choice) })
}

// Propose makes an offer.
func (c *Client) Propose(_ logic.Colour, of match.Proposal, now time.Time) error {
	return c.do(now, func(s *live.State) live.Request { return s.Offer(of) })
}

// Answer accepts or declines the offer that the player sees, or withdraws their own.
func (c *Client) Answer(_ logic.Colour, yes bool, now time.Time) error {
	m, _ := c.Game()
	if !m.Offer.Waiting() {
		return match.NoOffer
	}
	return c.do(now, func(s *live.State) live.Request { return s.Answer(m.Offer.Of, yes) })
}

// React says something, which then comes back as news. It reports false with no connection: a late reaction would mislead.
func (c *Client) React(what live.Reaction, now time.Time) bool {
	if c.inside {
		c.conn.send(live.Request{Type: live.React, Reaction: what}, now)
	}
	return c.inside
}

// Rename changes the name on our seat.
func (c *Client) Rename(name string, now time.Time) {
	if name, _ = live.CleanName(name); name == c.entry.Name {
		return
	}
	if c.entry.Name = name; c.conn.socket != nil && c.ticket.Key != "" {
		c.conn.send(c.entry, now)
	}
}
