package scenes

import (
	"cmp"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
)

const lobbyName = "online"

// lobby is the way into a live game. It creates one, or finds one by its code and shows it. Only a tap on Join takes a seat.
type lobby struct {
	noHooks
	*kit
	nav    *navigator
	prefs  *prefs
	online *online
	open   interface {
		game(*store.Game)
		resume(*store.Game)
	}

	wanted *match.Match // the game to create, if that is what the player came for
	typed  string       // else a code or an invitation
	typing bool         // the field for it shows

	client    *client.Client
	foreign   bool // the invitation names a site that this page cannot reach
	found     *store.Game
	trouble   string
	badServer bool // the trouble is with the server setting
	pane      widgets.Pane
}

func (*lobby) name() string { return lobbyName }

func (l *lobby) leave() {
	if l.client != nil {
		l.client.Close()
	}
	l.client = nil
}

func (l *lobby) fail(why i18n.Text) {
	l.leave()
	l.trouble, l.found, l.stale = l.say(why), nil, true
	l.announce(l.trouble)
}

// invitation reads what was typed or opened. The site is empty for a bare code.
func (l *lobby) invitation() (site, code string, ok bool) {
	if code, ok = live.ParseCode(l.typed); ok {
		return "", code, true
	}
	site, code, ok = live.ParseLink(l.typed)
	site, _ = client.ParseSite(site)
	return site, code, ok
}

// connect makes a new attempt.
func (l *lobby) connect() {
	l.leave()
	l.trouble, l.found = "", nil
	o, onSite := l.online, l.online.host.Abilities().OnSite
	site, known := o.site()
	named, code, readable := l.invitation()
	l.foreign, l.badServer = onSite && named != "" && named != site, !onSite && named == ""
	if !onSite && named != "" {
		site, known = named, true
	}
	switch {
	case l.wanted == nil && !readable:
		l.badServer = false
		l.fail(i18n.NotACode)
	case !known && onSite:
		l.fail(i18n.NoServer)
	case !known && strings.TrimSpace(l.prefs.Server) != "":
		l.fail(i18n.NotAnAddress)
	case !known:
		l.fail(i18n.NoServerSet)
	case l.wanted != nil:
		l.client = client.Create(o.host.Dial, site, *l.wanted, l.prefs.Name)
	case !l.returnTo(site, code):
		l.client = client.Look(o.host.Dial, store.Live{Server: site, Code: code})
	}
}

// returnTo opens a game that this device is in already, and reports whether there is one.
// So a second tap on a link, or one's own link, takes no second seat.
func (l *lobby) returnTo(site, code string) bool {
	game := l.online.store.FindLive(site, code)
	if game == nil || game.Live.Gone || withdrawn(game) {
		return false
	}
	l.open.resume(game)
	return true
}

func (l *lobby) update() {
	c := l.client
	if c == nil {
		return
	}
	news := c.Update(l.online.now())
	m, ticket := c.Game()
	switch {
	case c.TurnedAway == live.NoGame && l.foreign:
		l.fail(i18n.OtherSite)
	case c.TurnedAway != "":
		l.badServer = l.badServer && c.TurnedAway == live.NoGame
		l.fail(cmp.Or(causeSentences[c.TurnedAway], i18n.NotNow))
	case c.Failed() && l.found == nil:
		why := i18n.NoServer
		if l.foreign {
			why = i18n.OtherSite
		} else if !l.online.host.Abilities().OnSite {
			why = i18n.NoServerAt
		}
		l.fail(why)
	case !news.Game:
	case l.wanted != nil:
		l.open.game(l.online.absorb(&store.Game{Squares: l.prefs.Squares}, c))
	case ticket.Open && m.Over():
		l.badServer = false
		l.fail(i18n.WasWithdrawn)
	default:
		l.show(&store.Game{Match: m, Live: ticket, Squares: l.prefs.Squares})
	}
}

// show takes a game as a watcher sees it, and turns it round for the guest if a seat is free.
func (l *lobby) show(game *store.Game) {
	if game.Live.Open {
		game.SitAsGuest()
	}
	first := l.found == nil
	if l.found, l.stale = game, true; first {
		l.ui.Reset()
		l.ui.ReturnFocus("")
		l.announce(l.headline())
	}
}

func (l *lobby) join() {
	game := l.found
	if l.returnTo(game.Live.Server, game.Live.Code) { // another window was quicker
		return
	}
	if game.Live.Open {
		game.Live.Open, game.Live.Token = false, client.NewToken()
	}
	if _, known := l.online.site(); !known {
		l.prefs.Server = game.Live.Server
		l.prefs.save()
	}
	l.online.store.Save(game) // with the token, a reload finds the seat even if the key has not come yet
	l.open.game(game)
}

func (l *lobby) playByLink() {
	us := l.wanted.Position.Turn() // the first link needs a move
	m := match.New(l.wanted.Position, match.Seats(us, match.Seat{Holder: match.ByLink}))
	if m.Seats[us].Name, _ = live.CleanName(l.prefs.Name); l.wanted.Opening.Swap2 {
		m.UseSwap2()
	}
	if stones := l.wanted.Handicap(); stones != 0 {
		m.SetHandicap(stones)
	}
	l.open.game(&store.Game{Match: m, Squares: l.prefs.Squares})
}
