// Package client is a player's or a watcher's side of a live game. It connects, comes back after a lost connection,
// and shows what the player has done before the server has confirmed it.
//
// It has no goroutine and reads no clock of its own: call [Client.Update] often. The host supplies the socket.
package client

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/friends"
	"fiverow/internal/store/outbox"
	"fiverow/logic"
)

// Client is a connection to one game.
type Client struct {
	Presence live.Presence
	// Clocks are the server's, by [match.Player]. An act that has not arrived does not press them.
	Clocks [2]match.Reading
	// TurnedAway is why the server would not let us into the game at the last attempt, if it said so.
	TurnedAway live.Cause
	// WentBack is whether the server has ever lacked moves that it had confirmed.
	WentBack bool
	// Strangers are the players of a quick match, by colour.
	Strangers [2]*live.Stranger
	// MustBegin is whether the game is called off unless the seat to act soon makes its first move.
	MustBegin bool

	// Friend is who the opponent is, in a game by invitation.
	Friend []live.Person
	// Secrets tell the server who the player is. They go with each entry.
	Secrets []live.Secret
	// ForFriend is whether the free seat is kept for one player.
	ForFriend bool

	conn    connection
	ticket  store.Live
	entry   live.Request // the first request on each connection: a create, a look or a join
	entryID int
	inside  bool      // the entry has been answered on this connection
	since   time.Time // when it was last inside, or first tried
	resting bool      // it does not connect until it is woken

	base    match.Match  // as the server last told it, or until then as it was stored
	owner   *store.Store // nil for a client that cannot act
	pending []outbox.Act // this game's part of the outbox
	sent    outbox.Act   // the act whose answer is due on this connection
	sentID  int          // of its request, or 0
}

func newClient(dial Dialer, ticket store.Live, entry live.Request) *Client {
	entry.Name, _ = live.CleanName(entry.Name)
	return &Client{conn: connection{dial: dial, url: socketURL(ticket.Server)}, ticket: ticket, entry: entry}
}

// NewToken returns a secret with which to ask for a seat. The generator is ChaCha8, seeded by the system;
// crypto/rand would add much to the web download.
func NewToken() string {
	token := make([]byte, 32)
	for i := range token {
		token[i] = live.CodeAlphabet[rand.N(len(live.CodeAlphabet))]
	}
	return string(token)
}

// secretsFor returns a player's secrets for a server, and makes the first.
func secretsFor(owner *store.Store, server string) []live.Secret {
	book := friends.Of(owner)
	if len(book.Secrets()[server]) == 0 {
		book.AddSecret(server, live.Secret(NewToken()))
	}
	return book.Secrets()[server]
}

// Create starts a match on a site's server, with us as its player one. If it is for a friend, it is a challenge.
func Create(dial Dialer, owner *store.Store, site string, m match.Match, name string, to []live.Person) *Client {
	us := m.Colour(match.One)
	req := live.Request{Type: live.Create, Record: live.RecordOf(&m), Colour: us.String(), Name: name, Token: NewToken()}
	req.Clock = live.ControlOf(&m)
	req.To = to[:min(len(to), live.MaxSecrets)]
	c := newClient(dial, store.Live{Server: site}, req)
	c.Secrets = friends.Of(owner).Secrets()[site] // a first one is made only once the server has answered
	return c
}

// Look shows a game without joining it, and so without being seen there. The ticket needs just a server and a code.
func Look(dial Dialer, ticket store.Live) *Client {
	return newClient(dial, ticket, live.Request{Type: live.Look, Code: ticket.Code, Key: ticket.Key})
}

// Join enters a game as it was stored, and sends what the outbox holds for it. With no key and no token it watches.
// The name is for a seat that has yet to be taken.
func Join(dial Dialer, owner *store.Store, game *store.Game, name string) *Client {
	c := newClient(dial, game.Live, joining(game.Live, name))
	c.resume(owner, game)
	return c
}

// Visit is Join for a game that is not on the screen. It is not seen there, unless it has yet to take its seat.
// The game needs no more than its ticket.
func Visit(dial Dialer, owner *store.Store, game *store.Game, name string) *Client {
	if game.Live.Token != "" {
		return Join(dial, owner, game, name)
	}
	c := Look(dial, game.Live)
	c.resume(owner, game)
	return c
}

func joining(t store.Live, name string) live.Request {
	if t.Key != "" {
		name = "" // a name is changed by an act, so that a window which comes back cannot undo that
	}
	return live.Request{Type: live.Join, Code: t.Code, Key: t.Key, Token: t.Token, Watch: !t.Seated(), Name: name}
}

// News is what an update has brought.
type News struct {
	Game      bool // the game may have changed
	Status    bool // the connection has, or who is there
	Refused   []Refusal
	Reactions []Reaction
}

// Refusal is something that the player did, and why it did not count.
type Refusal struct {
	Request live.Request
	Cause   live.Cause
}

// Setback is the type of a refusal that stands for confirmed moves, by either player, which the server has since lost.
// That happens when it is restored from an older backup.
const Setback live.Type = "setback"

// Reaction is something that a player has said.
type Reaction struct {
	By   logic.Colour
	What live.Reaction
}

// Update takes in what the server has sent, and sends what is due.
func (c *Client) Update(now time.Time) (news News) {
	if c.resting {
		return news
	}
	if c.inside || c.since.IsZero() {
		c.since = now
	}
	c.conn.tick(now)
	dialled := c.conn.open(now)
	if dialled || c.conn.quiet(now) {
		news.Game = c.readOutbox() // another window may have added to it, and closed
	}
	if dialled {
		c.conn.send(live.Request{Type: live.Hello}, now)
		c.entry.Secrets = c.Secrets
		c.entryID = c.conn.send(c.entry, now)
	}
	// The end of a game is news by itself, so that it is stored before a rematch takes its place.
	for !news.Game || !c.over() {
		m, arrived, ok := c.conn.receive(now)
		if !ok {
			break
		}
		c.handle(m, arrived, &news)
	}
	switch {
	case c.conn.socket == nil:
		news.Status = news.Status || c.inside
		c.inside, c.sentID = false, 0
	case c.conn.quiet(now) && c.entry.Type == live.Look:
		c.entryID = c.conn.send(c.entry, now) // nobody tells an onlooker of changes
	case c.conn.quiet(now):
		c.conn.send(live.Request{Type: live.Ping}, now)
	}
	c.sendPending(now)
	return news
}

func (c *Client) over() bool { return c.base.Position != nil && c.base.Over() }

func (c *Client) handle(m live.Message, arrived time.Time, news *News) {
	if m.Presence != nil {
		c.Presence, news.Status = *m.Presence, true
	}
	switch {
	case m.Type == live.Hello:
		c.ticket.Site, _ = ParseSite(m.Site)
		if c.ticket.Site == c.ticket.Server {
			c.ticket.Site = ""
		}
	case m.Type == live.IsReaction && m.By != nil:
		news.Reactions = append(news.Reactions, Reaction{logic.Colour(*m.By), m.Reaction})
	case m.Type == live.IsError:
		c.refused(m, arrived, news)
	case m.State != nil:
		c.learn(m, arrived, news)
	}
}

func (c *Client) learn(m live.Message, arrived time.Time, news *News) {
	game, err := m.Match(arrived)
	if err != nil { // a newer server may know games that this version does not
		c.turnAway(live.BadRecord, arrived, news)
		return
	}
	if c.knowsMoreThan(m.Epoch, game.Position) {
		c.WentBack = true
		news.Refused = append(news.Refused, Refusal{Request: live.Request{Type: Setback}})
	}
	c.base, c.Clocks, news.Game = game, game.Readings(), true
	t := &c.ticket
	t.Code, t.Key, t.Token = m.Code, cmp.Or(m.Key, t.Key), ""
	t.Round, t.Epoch, t.Open, t.Gone = m.Round, m.Epoch, m.Open, false
	t.Declined = m.Seat(game.Colour(match.Two)).Declined
	c.Friend, t.Challenge = m.Friend, m.Challenge
	if m.You == nil {
		t.Challenge = "" // or it would pass for one to us
	}
	c.ForFriend = m.Challenge != ""
	t.Room, t.Ruling, t.CalledOff = m.InRoom, m.Ruling, m.CalledOff()
	c.Strangers = [2]*live.Stranger{logic.Black: m.Black.Stranger, logic.White: m.White.Stranger}
	if opponent := c.Strangers[game.Colour(match.Two)]; opponent != nil {
		t.Stranger = opponent.Picture.Known()
	}
	c.MustBegin = m.FirstMove > 0
	if m.ID == c.entryID {
		c.inside, c.TurnedAway, c.conn.failures, news.Status = true, "", 0, true
	}
	if c.entry.Type != live.Look {
		c.entry = joining(*t, "")
	}
	switch {
	case m.You == nil:
		c.giveUp(live.NoSeat, news)
	case m.ID != 0 && m.ID == c.sentID:
		c.settle(c.sent)
	}
}

// knowsMoreThan reports whether a state lacks something that the server has told before. Within an epoch, moves are only added.
func (c *Client) knowsMoreThan(epoch int, position *logic.Position) bool {
	if c.base.Position == nil || epoch != c.ticket.Epoch {
		return epoch < c.ticket.Epoch
	}
	known, told := c.base.Position.Moves(), position.Moves()
	return len(known) > len(told) || !slices.Equal(known, told[:len(known)])
}

func (c *Client) refused(m live.Message, now time.Time, news *News) {
	switch {
	case m.ID == 0 || m.ID == c.entryID || m.Cause == live.NoGame:
		c.turnAway(m.Cause, now, news)
	case m.ID != c.sentID:
		news.Refused = append(news.Refused, Refusal{live.Request{Type: live.React}, m.Cause})
	case m.Cause == live.Unavailable || m.Cause == live.TooFast:
		c.conn.fail(now) // the next connection sends it again
	default:
		c.refuseSent(m.Cause, news)
	}
}

func (c *Client) turnAway(cause live.Cause, now time.Time, news *News) {
	c.conn.fail(now)
	c.TurnedAway, news.Status = cause, true
	if cause == live.NoGame || cause == live.WrongKey {
		c.ticket.Gone, c.base.Offer, news.Game = true, match.Offer{}, true
		for p, clock := range c.Clocks {
			c.Clocks[p] = match.Reading{Left: clock.Left}
		}
		c.giveUp(cause, news)
		c.Close()
	}
}

// Wake is for when the game is in sight again, also after Close. A socket that has slept is not trusted, and no attempt is waited for.
func (c *Client) Wake(now time.Time) {
	c.since, c.resting = now, false
	if c.conn.socket == nil || now.Sub(c.conn.heard) > pingEvery {
		c.conn.close()
		c.inside, c.sentID = false, 0
	} else if c.inside {
		c.conn.send(live.Request{Type: live.Ping}, now)
	}
}

// Close leaves the game. What is unsent stays in the outbox.
func (c *Client) Close() {
	c.conn.close()
	c.resting, c.inside, c.since = true, false, time.Time{}
}

// Resting reports whether the client has been closed, and not woken since.
func (c *Client) Resting() bool { return c.resting }

// Connected reports whether the server has let us into the game, on a socket that seems to be alive.
func (c *Client) Connected() bool { return c.inside }

// Away returns for how long the client has been without a connection, or with one that is slow to answer.
func (c *Client) Away(now time.Time) time.Duration {
	const usualAnswer = time.Second
	switch {
	case c.inside && !c.conn.deadline.IsZero():
		return max(0, patience-c.conn.deadline.Sub(now)-usualAnswer)
	case c.inside || c.since.IsZero():
		return 0
	}
	return now.Sub(c.since)
}

// Failed reports whether the last attempt to connect came to nothing.
func (c *Client) Failed() bool { return c.conn.failures > 0 }

// Settled reports whether the server has answered all that was asked of it.
func (c *Client) Settled() bool { return c.inside && len(c.pending) == 0 }
