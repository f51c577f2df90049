package scenes

import (
	"bytes"
	"cmp"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/ui/widgets"
)

const lobbyName = "online"

// onlineRoutes is where the lobby leads.
type onlineRoutes interface {
	game(*store.Game)
	resume(*store.Game)
	switchTo(store.Player)
}

// lobby is the way into a live game. It creates one, or finds one by its code and shows it. Only a tap on Join takes a seat.
type lobby struct {
	noHooks
	*kit
	device *device
	open   onlineRoutes

	wanted *match.Match // the game to create, if that is what the player came for
	typed  string       // else a code or an invitation
	typing bool         // the field for it shows

	stranger  string // the server that the invitation names, until the player has agreed to contact it
	agreed    string // the last such server to which they have
	sought    store.Live
	kept      <-chan string // the answer, if the host is being asked for a seat that it has kept
	client    *client.Client
	foreign   bool // the invitation names a site that this page cannot reach
	found     *store.Game
	trouble   string
	badServer bool // the trouble is with the server setting
	pane      widgets.Pane
}

// openInviting creates a game on the server, and shows its invitation.
func openInviting(k *kit, d *device, open onlineRoutes, m match.Match) {
	l := &lobby{kit: k, device: d, open: open, wanted: &m}
	k.nav.push(l)
	l.connect()
}

// openCodeEntry opens the screen on which a code is typed.
func openCodeEntry(k *kit, d *device, open onlineRoutes) {
	k.nav.push(&lobby{kit: k, device: d, open: open, typing: true})
	k.ui.ReturnFocus(codeID)
}

// isInvitation reports whether something that was pasted or opened is an invitation, or a part of one.
func isInvitation(data []byte) bool {
	const longestMessage = 2000 // past that, it is a game file that mentions an invitation
	if len(data) > longestMessage {
		return false
	}
	_, _, whole := live.ParseLink(string(data))
	return whole || bytes.Contains(data, []byte(live.Link("", "")))
}

// openInvitation shows the game that an invitation leads to.
func openInvitation(k *kit, d *device, open onlineRoutes, text string) {
	l := &lobby{kit: k, device: d, open: open, typed: text}
	if k.nav.top().name() == lobbyName {
		k.nav.replace(l)
	} else {
		k.nav.push(l)
	}
	l.connect()
}

func (*lobby) name() string { return lobbyName }

// fragment keeps an invitation in a page's address until it is accepted, as nothing of it is stored before that.
func (l *lobby) fragment() string {
	if _, code, ok := l.invitation(); ok && !l.foreign {
		return live.Link("", code)
	}
	return ""
}

func (l *lobby) leave() {
	if l.client != nil {
		l.client.Close()
	}
	l.client, l.kept = nil, nil
}

func (l *lobby) fail(why i18n.Text) {
	l.leave()
	l.trouble, l.found = l.say(why), nil
	l.invalidate(allParts)
	l.announce(l.trouble)
}

// invitation reads what was typed or opened. The site is empty for a bare code.
func (l *lobby) invitation() (site, code string, ok bool) {
	code, ok = live.ParseCode(l.typed)
	if ok {
		return "", code, true
	}
	site, code, ok = live.ParseLink(l.typed)
	site, _ = client.ParseSite(site)
	return site, code, ok
}

// connect makes a new attempt.
func (l *lobby) connect() {
	l.leave()
	l.trouble, l.found, l.stranger = "", nil, ""
	onSite := l.host.Abilities().OnSite
	site, known := l.device.site()
	own := site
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
		l.client = client.Create(l.host.Dial, site, *l.wanted, l.prefs.Name)
	default:
		l.seek(store.Live{Server: site, Code: code}, site == own || site == l.agreed)
	}
}

// seek finds the game of a ticket that has no key yet. So a second tap on a link, or one's own link, takes no second seat.
func (l *lobby) seek(ticket store.Live, mayContact bool) {
	l.sought = ticket
	keeper, keepsSeats := l.host.(platform.SeatKeeper)
	_, seated := l.seatHolder()
	game := l.store.FindLive(ticket.Server, ticket.Code)
	switch {
	case game != nil && game.Live.Seated() && !game.Live.Gone && !withdrawn(game):
		l.open.resume(game)
	case game != nil: // watched, or not known to the server when last asked
		l.look(game.Live.Key)
	case !mayContact && !seated:
		l.stranger = ticket.Server
	case keepsSeats && !seated:
		l.kept = keeper.FindSeat(ticket.Code)
	default:
		l.look("")
	}
}

// seatHolder returns a player of this device who has a seat in the game that is sought.
func (l *lobby) seatHolder() (store.Player, bool) {
	for player, own := range l.store.Everywhere() {
		if game := own.FindLive(l.sought.Server, l.sought.Code); game != nil && game.Live.Seated() && !game.Live.Gone {
			return player, true
		}
	}
	return store.Player{}, false
}

func (l *lobby) look(key string) {
	l.leave()
	ticket := l.sought
	ticket.Key = key
	l.client = client.Look(l.host.Dial, ticket)
}

// regain opens the seat that a kept key has turned out to fit.
func (l *lobby) regain() {
	game := cmp.Or(l.store.FindLive(l.sought.Server, l.sought.Code), &store.Game{Squares: l.prefs.Squares})
	game = l.device.keep(game, l.client)
	if l.prefs.Name == "" {
		l.prefs.Name = game.Seats[game.Colour(match.One)].Name
		l.prefs.save()
	}
	l.open.resume(game)
}

// returnTo opens a game with no free seat that this device is in already, whoever is chosen, and reports whether there is one.
func (l *lobby) returnTo() bool {
	if player, seated := l.seatHolder(); seated && player.ID != l.store.Player().ID {
		l.open.switchTo(player)
	}
	game := l.store.FindLive(l.sought.Server, l.sought.Code)
	if game == nil || game.Live.Gone {
		return false
	}
	l.open.resume(game)
	return true
}

func (l *lobby) update() {
	select {
	case key := <-l.kept:
		l.look(key)
	default:
	}
	c := l.client
	if c == nil {
		return
	}
	news := c.Update(l.now())
	m, ticket := c.Game()
	switch {
	case c.TurnedAway == live.WrongKey:
		l.look("")
	case c.TurnedAway == live.NoGame && l.foreign:
		l.fail(i18n.OtherSite)
	case c.TurnedAway != "":
		l.badServer = l.badServer && c.TurnedAway == live.NoGame
		l.fail(cmp.Or(causeSentences[c.TurnedAway], i18n.NotNow))
	case c.Failed() && l.found == nil:
		why := i18n.NoServer
		if l.foreign {
			why = i18n.OtherSite
		} else if !l.host.Abilities().OnSite {
			why = i18n.NoServerAt
		}
		l.fail(why)
	case !news.Game:
	case l.wanted != nil:
		l.open.game(l.device.keep(&store.Game{Squares: l.prefs.Squares}, c))
	case ticket.Open && m.Over():
		l.badServer = false
		l.fail(i18n.WasWithdrawn)
	case ticket.Key != "":
		l.regain()
	case !ticket.Open && l.returnTo():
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
	l.found = game
	l.invalidate(allParts)
	if first {
		l.ui.Reset()
		l.ui.ReturnFocus("")
		l.announce(l.headline())
	}
}

func (l *lobby) join() {
	game := l.found
	if stored := l.store.FindLive(game.Live.Server, game.Live.Code); stored != nil && stored.Live.Seated() && !stored.Live.Gone {
		l.open.resume(stored) // another window was quicker
		return
	}
	if game.Live.Open {
		game.Live.Open, game.Live.Token = false, client.NewToken()
		game.Seats[game.Colour(match.One)].Name, _ = live.CleanName(l.prefs.Name)
		l.store.Post(store.Act{Request: live.Request{Type: live.Join}, Seat: game.Live})
	}
	l.store.Save(game) // with the token, a reload finds the seat even if the key has not come yet
	l.open.game(game)
}

func (l *lobby) playByLink() {
	us := l.wanted.Position.Turn() // the first link needs a move
	m := match.New(l.wanted.Position, match.Seats(us, match.Seat{Holder: match.ByLink}))
	m.Seats[us].Name, _ = live.CleanName(l.prefs.Name)
	if l.wanted.Opening.Swap2 {
		m.UseSwap2()
	}
	if stones := l.wanted.Handicap(); stones != 0 {
		m.SetHandicap(stones)
	}
	l.open.game(&store.Game{Match: m, Squares: l.prefs.Squares})
}
