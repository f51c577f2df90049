package session

import (
	"cmp"
	"time"

	"fiverow/internal/engine/think"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/store/friends"
)

// Host is what sessions need from the system.
type Host interface {
	Abilities() platform.Abilities
	Thinker() think.Thinker
	Dial(url string, inbox *client.Inbox) client.Socket
}

// Device is what all sessions of a window share. It also keeps the live games going that have no session.
// It contacts a server only for a game that the player has started, joined or opened there.
type Device struct {
	host     Host
	store    *store.Store
	settings *store.Settings // the current player's, as the screens change them
	now      func() time.Time

	// NameStranger returns the made-up name of a player in a quick match, in the player's language. It may be nil.
	NameStranger func(live.Stranger) string

	// Language is the code of the language in which pushes are to be shown.
	Language string

	visits
	post   post
	pushes pushes
	kept   map[string]bool // the keys that the host was given to keep in this run
}

// NewDevice returns a device with no game open.
func NewDevice(host Host, games *store.Store, settings *store.Settings, now func() time.Time) *Device {
	return &Device{host: host, store: games, settings: settings, now: now, kept: map[string]bool{}}
}

// Site returns the address of the server for new games and typed codes.
func (d *Device) Site() (string, bool) {
	abilities := d.host.Abilities()
	if abilities.OnSite {
		return client.ParseSite(abilities.LinkBase)
	}
	return client.ParseSite(cmp.Or(d.settings.Server, abilities.LinkBase))
}

// Keep stores what a client knows of a game that the current player is about to see. It returns the game in its latest round.
func (d *Device) Keep(game *store.Game, c *client.Client) *store.Game {
	return d.absorb(d.store, game, c, false)
}

// absorb stores what a client knows of a player's game. It returns the game, or the next one if a rematch has begun.
// With unseen the game is not on the screen, so its end is news.
func (d *Device) absorb(owner *store.Store, game *store.Game, c *client.Client, unseen bool) *store.Game {
	m, ticket := c.Game()
	wasOn := game.IsLive() && !game.Over() && !game.Live.Gone
	ticket.Ended, ticket.Refused = game.Live.Ended, game.Live.Refused
	switch {
	case m.Position == nil: // the server has only said that it is gone
		m = game.Match
	case ticket.Round == game.Live.Round:
		m.Position = continued(game.Position, m.Position)
	case ticket.Round < game.Live.Round && !c.WentBack:
		return game // the answer is late, and another window has stored the rematch
	case game.IsLive():
		game.Offer, game.Live.Unconfirmed, game.Live.Unsent = match.Offer{}, 0, false
		game.Live.Gone = !game.Over() || ticket.Round < game.Live.Round
		game.Live.Ended, game.Live.Refused = false, ""
		owner.Save(game)
		if unseen && game.Watched() {
			return game // nobody has asked to watch the next round
		}
		game = &store.Game{Squares: game.Squares}
		if c.WentBack {
			game = cmp.Or(owner.FindRound(ticket), game) // to replace it, though it is ahead
		}
	}
	for colour, stranger := range c.Strangers {
		if stranger != nil && d.NameStranger != nil {
			m.Seats[colour].Name = d.NameStranger(*stranger)
		}
	}
	if ticket.Challenge != "" { // the friend is not yet in the server's game
		m.Seats[m.Colour(match.Two)].Name = game.Opponent().Name
	}
	before := game.Match
	game.Match, game.Live = m, ticket
	game.Picked = repick(game, &before)
	d.ReadStoreSoon()
	ended := game.Over() || ticket.Gone
	game.Live.Ended = ended && (ticket.Ended || unseen && wasOn && !game.Watched())
	if ticket.Challenge == live.Declined && game.Live.Ended {
		game.Unscored = true // it stays until the player has heard of the no
	} else if (Withdrawn(game) || neverBegan(game)) && !ticket.Unsent {
		owner.Forget(game)
		return game
	}
	owner.Save(game)
	friends.Of(owner).Note(game, c.Friend)
	if keeper, ok := d.host.(platform.SeatKeeper); ok && ticket.Key != "" && !ticket.Gone && !d.kept[ticket.Key] {
		d.kept[ticket.Key] = true
		keeper.KeepSeat(ticket.Code, ticket.Key)
	}
	return game
}
