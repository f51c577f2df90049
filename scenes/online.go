package scenes

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/store"
)

// online is the way to the servers. It contacts one only for a game that the player has started, joined or opened there.
type online struct {
	host interface {
		Abilities() platform.Abilities
		Dial(url string, inbox *client.Inbox) client.Socket
	}
	store *store.Store
	prefs *prefs
	now   func() time.Time

	// While the menu or My games shows, the player's games are looked at one by one, to see where it is their turn.
	nextLook time.Time
	toLook   []*store.Game
	looking  *client.Client // at the first of them
}

const (
	lookEvery = 15 * time.Second
	lookLimit = 30 // games, the last changed first
)

// site returns the address of the server for new games and typed codes.
func (o *online) site() (string, bool) {
	abilities := o.host.Abilities()
	if abilities.OnSite {
		return client.ParseSite(abilities.LinkBase)
	}
	return client.ParseSite(cmp.Or(o.prefs.Server, abilities.LinkBase))
}

// absorb stores what a client knows of a game. It returns the game, or the next one if a rematch has begun.
func (o *online) absorb(game *store.Game, c *client.Client) *store.Game {
	m, ticket := c.Game()
	switch {
	case m.Position == nil: // the server has only said that it is gone
		m = game.Match
	case ticket.Round == game.Live.Round:
		m.Position = continued(game.Position, m.Position)
	case game.IsLive():
		game.Offer, game.Live.Unconfirmed, game.Live.Gone = match.Offer{}, 0, !game.Over()
		o.store.Save(game)
		game = &store.Game{Squares: game.Squares}
	}
	game.Match, game.Live = m, ticket
	if withdrawn(game) && (ticket.Unconfirmed == 0 || ticket.Gone) {
		o.store.Forget(game)
	} else {
		o.store.Save(game)
	}
	return game
}

// withdrawn reports whether the host has given up a game that nobody had joined.
func withdrawn(game *store.Game) bool { return game.Live.Open && game.Over() }

// lookAround goes on with the round of the player's games, and finishes what a closed game still had to send.
func (o *online) lookAround() {
	now := o.now()
	if len(o.toLook) == 0 {
		if now.Before(o.nextLook) && o.nextLook.Sub(now) <= lookEvery {
			return
		}
		o.toLook, o.nextLook = o.store.Ongoing(), now.Add(lookEvery)
		if o.toLook = o.toLook[:min(len(o.toLook), lookLimit)]; len(o.toLook) == 0 {
			return
		}
	}
	game := o.toLook[0]
	switch {
	case o.looking != nil:
	case game.Live.Unconfirmed > 0 || game.Live.Key == "":
		o.looking = client.Join(o.host.Dial, game, o.prefs.Name)
	default:
		o.looking = client.Look(o.host.Dial, game.Live)
	}
	c := o.looking
	if c.Update(now); !c.Settled() && !c.Failed() {
		return
	}
	c.Close()
	o.looking, o.toLook = nil, o.toLook[1:]
	if _, ticket := c.Game(); c.Failed() && !ticket.Gone {
		o.toLook = slices.DeleteFunc(o.toLook, func(other *store.Game) bool { return other.Live.Server == game.Live.Server })
	} else if o.store.Holds(game) {
		o.absorb(game, c)
	}
}

// stopLooking also has the next round begin as soon as there is a screen for it.
func (o *online) stopLooking() {
	if o.looking != nil {
		o.looking.Close()
	}
	o.looking, o.toLook, o.nextLook = nil, nil, time.Time{}
}

func (r *router) updateOnline() {
	if name := r.nav.top().name(); name == menuName || name == libraryName {
		r.online.lookAround()
	} else {
		r.online.stopLooking()
	}
}

func (r *router) newLobby() *lobby {
	return &lobby{kit: r.kit, nav: r.nav, prefs: r.prefs, online: r.online, open: r}
}

// invite creates a game on the server, and shows its invitation.
func (r *router) invite(m match.Match) {
	l := r.newLobby()
	l.wanted = &m
	r.nav.push(l)
	l.connect()
}

// askForCode opens the screen on which a code is typed.
func (r *router) askForCode() {
	l := r.newLobby()
	l.typing = true
	r.nav.push(l)
	r.ui.ReturnFocus(codeID)
}

// openInvitation shows the invitation in something that was pasted or opened, and reports whether it is one.
func (r *router) openInvitation(data []byte) bool {
	const longestMessage = 2000 // past that, it is a game file that mentions an invitation
	if len(data) > longestMessage {
		return false
	}
	if _, _, ok := live.ParseLink(string(data)); !ok && !bytes.Contains(data, []byte(live.Link("", ""))) {
		return false
	}
	l := r.newLobby()
	if l.typed = string(data); r.nav.top().name() == lobbyName {
		r.nav.replace(l)
	} else {
		r.nav.push(l)
	}
	l.connect()
	return true
}
