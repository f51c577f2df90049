// Package online is the way into a live game: the lobby that creates or finds one, and the invitation that waits for the friend.
package online

import (
	"bytes"
	"cmp"
	"strings"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/platform"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/store/friends"
	"fiverow/internal/store/outbox"
	"fiverow/internal/store/passes"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
)

const lobbyName = "online"

// longestWait is how long a server may take to answer, before a new game goes by link.
const longestWait = 4 * time.Second

// Routes is where the lobby leads.
type Routes interface {
	OpenGame(*store.Game)
	Resume(*store.Game)
	SwitchTo(store.Player)
	OpenRoom(site, code string)
}

// lobby is the way into a live game. It creates one, or finds one by its code and shows it. Only a tap on Join takes a seat.
type lobby struct {
	screen.NoHooks
	*screen.Kit
	device *session.Device
	open   Routes

	wanted *match.Match   // the game to create, if that is what the player came for
	friend friends.Friend // for whom it is, if it is a challenge
	typed  string         // else a code or an invitation
	typing bool           // the field for it shows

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

// OpenInviting creates a game on the server, and shows its invitation.
func OpenInviting(k *screen.Kit, d *session.Device, open Routes, m match.Match) {
	l := &lobby{Kit: k, device: d, open: open, wanted: &m}
	k.Nav.Push(l)
	l.connect()
}

// OpenCodeEntry opens the screen on which a code is typed.
func OpenCodeEntry(k *screen.Kit, d *session.Device, open Routes) {
	k.Nav.Push(&lobby{Kit: k, device: d, open: open, typing: true})
	k.UI.ReturnFocus(codeID)
}

// IsInvitation reports whether something that was pasted or opened is an invitation, or a part of one.
func IsInvitation(data []byte) bool {
	const longestMessage = 2000 // past that, it is a game file that mentions an invitation
	if len(data) > longestMessage {
		return false
	}
	_, _, whole := live.ParseLink(string(data))
	return whole || bytes.Contains(data, []byte(live.Link("", "")))
}

// OpenInvitation shows the game that an invitation leads to.
func OpenInvitation(k *screen.Kit, d *session.Device, open Routes, text string) {
	l := &lobby{Kit: k, device: d, open: open, typed: text}
	if k.Nav.Top().Name() == lobbyName {
		k.Nav.Replace(l)
	} else {
		k.Nav.Push(l)
	}
	l.connect()
}

func (*lobby) Name() string { return lobbyName }

// Fragment keeps an invitation in a page's address until it is accepted, as nothing of it is stored before that.
func (l *lobby) Fragment() string {
	if _, code, ok := l.invitation(); ok && !l.foreign && l.handedKey() == "" {
		return live.Link("", code)
	}
	return ""
}

// handedKey returns the key in a link from the player's other device, or "".
func (l *lobby) handedKey() string { return live.LinkPart(l.typed, live.KeyMark) }

func (l *lobby) Leave() {
	if l.client != nil {
		l.client.Close()
	}
	l.client, l.kept = nil, nil
}

func (l *lobby) fail(why i18n.Text) {
	l.Leave()
	l.trouble, l.found = l.Say(why), nil
	l.Invalidate(screen.Everything)
	l.Announce(l.trouble)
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
	l.Leave()
	l.trouble, l.found, l.stranger = "", nil, ""
	onSite := l.Host.Abilities().OnSite
	site, known := l.device.Site()
	own := site
	named, code, readable := l.invitation()
	l.foreign, l.badServer = onSite && named != "" && named != site, !onSite && named == ""
	if !onSite && named != "" {
		site, known = named, true
	}
	if len(l.friend.People) > 0 {
		site, known, l.badServer = l.friend.Server, true, false
	}
	switch {
	case l.wanted == nil && !readable:
		l.badServer = false
		l.fail(i18n.NotACode)
	case !known && l.wanted != nil:
		l.goByLink()
	case !known && onSite:
		l.fail(i18n.NoServer)
	case !known && strings.TrimSpace(l.Prefs.Server) != "":
		l.fail(i18n.NotAnAddress)
	case !known:
		l.fail(i18n.NoServerSet)
	case l.wanted != nil:
		l.client = client.Create(l.Host.Dial, l.Store, site, *l.wanted, l.Prefs.Name, l.friend.People)
	default:
		l.seek(store.Live{Server: site, Code: code}, site == own || site == l.agreed)
	}
}

// seek finds the game of a ticket that has no key yet. So a second tap on a link, or one's own link, takes no second seat.
func (l *lobby) seek(ticket store.Live, mayContact bool) {
	l.sought = ticket
	keeper, keepsSeats := l.Host.(platform.SeatKeeper)
	_, seated := l.seatHolder()
	game := l.Store.FindLive(ticket.Server, ticket.Code)
	_, inRoom := passes.Of(l.Store).Find(ticket.Server, ticket.Code)
	switch {
	case inRoom:
		l.open.OpenRoom(ticket.Server, ticket.Code)
	case game != nil && (game.Live.Challenged() || game.Live.Seated() && !game.Live.Gone && !session.Withdrawn(game)):
		l.open.Resume(game)
	case game != nil && game.Live.Key != "": // withdrawn, or not known to the server when last asked
		l.look(game.Live.Key)
	case !mayContact && !seated && game == nil:
		l.stranger = ticket.Server
	case l.handedKey() != "":
		l.look(l.handedKey())
	case keepsSeats && !seated:
		l.kept = keeper.FindSeat(ticket.Code)
	default:
		l.look("")
	}
}

// seatHolder returns a player of this device who has a seat in the game that is sought.
func (l *lobby) seatHolder() (store.Player, bool) {
	for player, own := range l.Store.Everywhere() {
		if game := own.FindLive(l.sought.Server, l.sought.Code); game != nil && game.Live.Seated() && !game.Live.Gone {
			return player, true
		}
	}
	return store.Player{}, false
}

func (l *lobby) look(key string) {
	l.Leave()
	ticket := l.sought
	ticket.Key = key
	l.client = client.Look(l.Host.Dial, ticket)
	if key == "" {
		l.client.Secrets = friends.Of(l.Store).Secrets()[ticket.Server] // the game may be a challenge to the player
	}
}

// regain opens the seat that a kept or handed key has turned out to fit.
func (l *lobby) regain() {
	game := cmp.Or(l.Store.FindLive(l.sought.Server, l.sought.Code), &store.Game{Squares: l.Prefs.Squares})
	game = l.device.Keep(game, l.client)
	if l.Prefs.Name == "" {
		l.Prefs.Name = game.Seats[game.Colour(match.One)].Name
		l.Prefs.Save()
	}
	l.open.Resume(game)
}

// returnTo opens a game with no free seat that this device is in already, whoever is chosen, and reports whether there is one.
func (l *lobby) returnTo() bool {
	if player, seated := l.seatHolder(); seated && player.ID != l.Store.Player().ID {
		l.open.SwitchTo(player)
	}
	game := l.Store.FindLive(l.sought.Server, l.sought.Code)
	if game == nil || game.Live.Gone {
		return false
	}
	l.open.Resume(game)
	return true
}

func (l *lobby) Update() {
	select {
	case key := <-l.kept:
		l.look(key)
	default:
	}
	c := l.client
	if c == nil {
		return
	}
	news := c.Update(l.Now())
	m, ticket := c.Game()
	switch {
	case c.TurnedAway == live.RoomCode:
		l.open.OpenRoom(l.sought.Server, l.sought.Code)
	case c.TurnedAway == live.NotFriends:
		l.inviteInstead()
	case c.TurnedAway == live.WrongKey && l.handedKey() == "":
		l.look("")
	case c.TurnedAway == live.NoGame && l.foreign:
		l.fail(i18n.OtherSite)
	case c.TurnedAway != "":
		l.badServer = l.badServer && c.TurnedAway == live.NoGame
		l.fail(cmp.Or(words.CauseSentences[c.TurnedAway], i18n.NotNow))
	case l.wanted != nil && len(l.friend.People) == 0 && !news.Game && (c.Failed() || c.Away(l.Now()) > longestWait):
		l.goByLink()
	case c.Failed() && l.found == nil:
		why := i18n.NoServer
		if l.foreign {
			why = i18n.OtherSite
		} else if !l.Host.Abilities().OnSite {
			why = i18n.NoServerAt
		}
		l.fail(why)
	case !news.Game:
	case l.wanted != nil:
		game := &store.Game{Match: *l.wanted, Squares: l.Prefs.Squares}
		game.Seats[game.Colour(match.Two)].Name = l.friend.Name
		l.open.OpenGame(l.device.Keep(game, c))
	case ticket.Open && m.Over():
		l.badServer = false
		l.fail(i18n.WasWithdrawn)
	case ticket.Key != "":
		l.regain()
	case !ticket.Open && l.returnTo():
	case c.ForFriend && len(c.Friend) > 0:
		l.open.Resume(l.device.KeepChallenge(m, ticket))
	case c.ForFriend:
		l.badServer = false
		l.fail(i18n.SeatIsKept)
	default:
		l.show(&store.Game{Match: m, Live: ticket, Squares: l.Prefs.Squares})
	}
}

// show takes a game as a watcher sees it, and turns it round for the guest if a seat is free.
func (l *lobby) show(game *store.Game) {
	if game.Live.Open {
		game.SitAsGuest()
	}
	first := l.found == nil
	l.found = game
	l.Invalidate(screen.Everything)
	if first {
		l.UI.Reset()
		l.UI.ReturnFocus("")
		l.Announce(l.headline())
	}
}

func (l *lobby) join() {
	game := l.found
	if stored := l.Store.FindLive(game.Live.Server, game.Live.Code); stored != nil && stored.Live.Seated() && !stored.Live.Gone {
		l.open.Resume(stored) // another window was quicker
		return
	}
	if game.Live.Open {
		takeSeat(l.Kit, game)
	}
	l.Store.Save(game) // with the token, a reload finds the seat even if the key has not come yet
	l.open.OpenGame(game)
}

// takeSeat asks for the free seat of a game, which must then be saved.
func takeSeat(k *screen.Kit, game *store.Game) {
	game.Live.Open, game.Live.Challenge, game.Live.Token = false, "", client.NewToken()
	game.Seats[game.Colour(match.One)].Name, _ = live.CleanName(k.Prefs.Name)
	outbox.Of(k.Store).Post(outbox.Act{Request: live.Request{Type: live.Join}, Seat: game.Live})
}

func (l *lobby) playByLink() { l.open.OpenGame(byLink(l.Prefs, *l.wanted)) }

// goByLink is playByLink for a player who has not asked for it, and so is told why.
func (l *lobby) goByLink() {
	why := l.Say(i18n.GoesByLink)
	if l.wanted.Timed() {
		why += " " + l.Say(i18n.NoClockByLink)
	}
	l.playByLink()
	l.Nav.Notify(why)
}

// byLink returns a game that was meant to be live as one by link, which has no clock.
func byLink(p *screen.Prefs, wanted match.Match) *store.Game {
	us := wanted.Turn() // the first link needs a move
	m := match.New(wanted.Position, match.Seats(us, match.Seat{Holder: match.ByLink}))
	m.Seats[us].Name, _ = live.CleanName(p.Name)
	m.UseOpening(wanted.Opening.Rule)
	if stones := wanted.Handicap(); stones != 0 {
		m.SetHandicap(stones)
	}
	return &store.Game{Match: m, Squares: p.Squares}
}
