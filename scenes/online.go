package scenes

import (
	"bytes"
	"cmp"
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

	visits
	kept map[string]bool // the keys that the host was given to keep in this run
}

// site returns the address of the server for new games and typed codes.
func (o *online) site() (string, bool) {
	abilities := o.host.Abilities()
	if abilities.OnSite {
		return client.ParseSite(abilities.LinkBase)
	}
	return client.ParseSite(cmp.Or(o.prefs.Server, abilities.LinkBase))
}

// absorb stores what a client knows of a player's game. It returns the game, or the next one if a rematch has begun.
// With unseen the game is not on the screen, so its end is news.
func (o *online) absorb(owner *store.Store, game *store.Game, c *client.Client, unseen bool) *store.Game {
	m, ticket := c.Game()
	wasOn := game.IsLive() && !game.Over() && !game.Live.Gone
	ticket.Ended, ticket.Refused = game.Live.Ended, game.Live.Refused
	switch {
	case m.Position == nil: // the server has only said that it is gone
		m = game.Match
	case ticket.Round == game.Live.Round:
		m.Position = continued(game.Position, m.Position)
	case game.IsLive():
		game.Offer, game.Live.Unconfirmed, game.Live.Unsent, game.Live.Gone = match.Offer{}, 0, false, !game.Over()
		game.Live.Ended, game.Live.Refused = false, ""
		owner.Save(game)
		if unseen && game.Watched() {
			return game // nobody has asked to watch the next round
		}
		game = &store.Game{Squares: game.Squares}
	}
	game.Match, game.Live = m, ticket
	ended := game.Over() || ticket.Gone
	game.Live.Ended = ended && (ticket.Ended || unseen && wasOn && !game.Watched())
	if withdrawn(game) && !ticket.Unsent {
		owner.Forget(game)
		return game
	}
	owner.Save(game)
	if keeper, ok := o.host.(platform.SeatKeeper); ok && ticket.Key != "" && !ticket.Gone && !o.kept[ticket.Key] {
		o.kept[ticket.Key] = true
		keeper.KeepSeat(ticket.Code, ticket.Key)
	}
	return game
}

// withdrawn reports whether the host has given up a game that nobody had joined.
func withdrawn(game *store.Game) bool { return game.Live.Open && game.Over() }

// fragment keeps an invitation in a page's address until it is accepted, as nothing of it is stored before that.
func (r *router) fragment() string {
	if l, ok := r.nav.top().(*lobby); ok {
		if _, code, ok := l.invitation(); ok && !l.foreign {
			return live.Link("", code)
		}
	}
	return ""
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
	l.typed = string(data)
	if r.nav.top().name() == lobbyName {
		r.nav.replace(l)
	} else {
		r.nav.push(l)
	}
	l.connect()
	return true
}
