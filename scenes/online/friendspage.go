package online

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/meeting"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/setup"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// FriendsName is the name of the page "Play a friend".
const FriendsName = "friends"

// friendsPage is "Play a friend": an invitation to any game, and every other way to someone who is not at this device.
type friendsPage struct {
	screen.NoHooks
	*setup.Chooser
	device *session.Device
	open   Routes
	list   friendList
	pane   widgets.Pane

	server *client.Line // nil if there is no address to ask
	state  serverState

	rooms    Rooms
	ownRooms []widgets.Row
}

// serverState is what is known of the server for new games.
type serverState uint8

const (
	asking serverState = iota
	answers
	absent
)

// OpenFriends opens the page "Play a friend".
func OpenFriends(k *screen.Kit, d *session.Device, open Routes, rooms Rooms) {
	chooser := &setup.Chooser{
		Kit: k, All: &k.Prefs.Cards,
		Sides:  func() (one, two string) { return k.Say(i18n.You), k.Say(i18n.Friend) },
		Far:    func() bool { return true },
		Colour: func() logic.Colour { return k.Prefs.Colour },
	}
	k.Nav.Push(&friendsPage{Chooser: chooser, device: d, open: open, rooms: rooms})
}

func (*friendsPage) Name() string { return FriendsName }

// Enter asks whether a server answers.
func (p *friendsPage) Enter() {
	p.Reload()
	p.Leave()
	p.ownRooms = p.rooms.OwnRooms()
	p.server, p.state = nil, absent
	if site, known := p.device.Site(); known {
		p.server, p.state = client.NewLine(p.Host.Dial, site, live.Request{Type: live.Ping}), asking
	}
}

func (p *friendsPage) Leave() {
	if p.server != nil {
		p.server.Close()
	}
}

func (p *friendsPage) Update() {
	if p.server == nil {
		return
	}
	p.server.Update(p.Now())
	was := p.state
	switch {
	case p.server.Hello != nil || p.server.TurnedAway != "":
		p.state = answers
		p.Leave()
	case p.server.Failed():
		p.state = absent
		p.Leave()
	case p.server.Away(p.Now()) > longestWait:
		p.state = absent // until a late answer comes
	}
	if p.state != was {
		p.Invalidate(screen.Everything)
		p.Announce(p.Say(p.how()))
	}
}

// how says how an invitation would be played.
func (p *friendsPage) how() i18n.Text {
	return [...]i18n.Text{asking: i18n.Connecting, answers: i18n.GoesLive, absent: i18n.GoesByLink}[p.state]
}

func (p *friendsPage) Describe(area paint.Rect) {
	scenery := meeting.Scenery(p.Kit, p.UI.Picture(topics.Cards[p.Card].Illustration(p.Prefs.Squares)))
	columns := layout.Row(widgets.Wide, p.invitation().Top(), screen.Stack(p.roomRows(false), p.ways()).Top())
	var body layout.Box
	switch layout.ClassOf(area) {
	case layout.Upright:
		body = screen.Stack(p.roomRows(false), p.invitation(), p.ways()).Widths(0, screen.ListWidth)
	case layout.Low:
		body = columns
	case layout.Wide:
		body = layout.Column(widgets.Wide, scenery.Height(220), columns)
	}
	p.Nav.Page(screen.GridWidth, i18n.PlayAFriend, layout.Box{}, p.UI.Scrolling(&p.pane, body)).Place(area)
	p.UI.StartAt("invite")
}

// invitation chooses a game, and invites to it.
func (p *friendsPage) invitation() layout.Box {
	invite := p.Button("invite", sprites.IconSend, i18n.InviteAFriend, func() {
		p.withMatch(func(m match.Match) { OpenInviting(p.Kit, p.device, p.open, m) })
	})
	if p.state == absent {
		invite = p.Button("invite", sprites.IconSend, i18n.PlayByLink, p.playByLink)
	}
	return screen.Stack(
		p.Games(), p.Main(), p.OptionsRow(),
		p.UI.Button(screen.Primary(invite)).Height(52),
		p.UI.Text(p.Say(p.how()), widgets.Small.Centred()).Height(36),
	)
}

// ways lists the other ways to a game, a row for each.
func (p *friendsPage) ways() layout.Box {
	return screen.Stack(
		p.friendRows(),
		p.way(p.Button("enter-code", sprites.IconSearch, i18n.JoinWithCode, p.askForCode), i18n.AboutCode),
		p.roomWays(),
		layout.If(p.state != absent, p.way(p.Button("by-link", sprites.IconSend, i18n.PlayByLink, p.playByLink), i18n.MoveByMessage)),
		p.roomRows(true),
		pushSwitch(p.Kit, p.device),
		layout.If(p.state != answers && !p.Host.Abilities().OnSite, p.serverField()),
	)
}

func (p *friendsPage) way(b widgets.Button, about i18n.Text) layout.Box {
	return p.UI.Row(widgets.Row{Button: b, Detail: p.Say(about), Mark: sprites.IconRight})
}

// serverField lets an app's player name a server. Enter asks it.
func (p *friendsPage) serverField() layout.Box {
	return screen.Stack(p.Section(p.Say(i18n.Server)), p.ServerField(p.Enter), p.Note(p.Say(i18n.AboutServer)))
}

func (p *friendsPage) askForCode() { OpenCodeEntry(p.Kit, p.device, p.open) }

func (p *friendsPage) playByLink() {
	p.withMatch(func(m match.Match) { p.open.OpenGame(byLink(p.Prefs, m)) })
}

// withMatch hands the chosen game to a function.
func (p *friendsPage) withMatch(use func(match.Match)) {
	m, err := p.Options().Match(p.Prefs.Colour, match.Seat{Holder: match.Live})
	if err != nil {
		p.Nav.Explain(i18n.NewGame, err.Error())
		return
	}
	use(m)
}
