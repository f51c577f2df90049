package scenes

import (
	"cmp"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	lobbyName          = "online"
	codeID    input.ID = "code"
	// formWidth is the width of a page that is a few fields and buttons.
	formWidth = 420
)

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
	m := match.New(l.wanted.Position, match.Seats(logic.Black, match.Seat{Holder: match.ByLink}))
	if m.Seats[logic.Black].Name, _ = live.CleanName(l.prefs.Name); l.wanted.Opening.Swap2 {
		m.UseSwap2()
	}
	l.open.game(&store.Game{Match: m, Squares: l.prefs.Squares})
}

func (l *lobby) describe(area paint.Rect) {
	title := i18n.JoinAGame
	if l.wanted != nil {
		title = i18n.PlayOnline
	} else if !l.typing || l.found != nil {
		title = i18n.Invitation
	}
	_, area = l.nav.page(area, title)
	if l.found != nil {
		l.describeFound(area)
		return
	}
	l.ui.Column(&l.pane, area.Centred(formWidth, area.H), func(col *paint.Rect) {
		if l.typing {
			l.describeCode(col)
		} else {
			l.describeAttempt(col, area.H)
		}
	})
}

func (l *lobby) describeCode(col *paint.Rect) {
	l.ui.Paragraph(col, l.say(i18n.AskForCode), widgets.Body, widgets.Gap)
	l.ui.Field(col.CutTop(56, widgets.Gap), widgets.Field{
		ID: codeID, Label: l.say(i18n.GameCode), Hint: l.say(i18n.CodeHint), Value: &l.typed, Limit: 500, Literal: true, Submit: l.connect,
		Changed: func() {
			l.leave()
			l.trouble = ""
			if _, _, whole := l.invitation(); whole {
				l.connect()
			}
		},
	})
	if l.trouble != "" {
		l.ui.Paragraph(col, l.trouble, widgets.Body.In(widgets.Warning), widgets.Gap)
	}
	if l.badServer {
		l.describeServerField(col, l.prefs, l.connect)
	}
	find := primary(l.button("find", sprites.IconSearch, i18n.FindGame, l.connect))
	if l.client != nil {
		find.Label, find.Disabled = l.say(i18n.Connecting), true
	}
	l.ui.Button(col.CutTop(52, widgets.Gap), find)
}

func (l *lobby) describeAttempt(col *paint.Rect, room float64) {
	if room > 380 {
		ink := widgets.Accent
		if l.trouble != "" {
			ink = widgets.Muted
		}
		col.CutTop((room-380)/4, 0)
		l.ui.Picture(col.CutTop(72, widgets.Wide), func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, sprites.IconGlobe, r.Centre(), 64, ink) })
	}
	if l.trouble == "" {
		l.ui.Paragraph(col, l.say(i18n.Connecting), widgets.Body.Sized(18).Centred(), 0)
		return
	}
	l.ui.Paragraph(col, l.trouble, widgets.Body.Sized(18).Centred(), widgets.Wide)
	if l.badServer {
		l.describeServerField(col, l.prefs, l.connect)
	}
	again := l.button("again", sprites.IconAgain, i18n.TryAgain, l.connect)
	if l.wanted == nil {
		code := l.button("enter-code", sprites.IconSearch, i18n.JoinWithCode, func() {
			l.typing, l.typed, l.trouble = true, "", ""
			l.ui.Reset()
			l.ui.ReturnFocus(codeID)
		})
		l.ui.Button(col.CutTop(48, widgets.Gap), primary(again))
		l.ui.Button(col.CutTop(48, widgets.Gap), code)
		return
	}
	byLink := l.button("by-link", sprites.IconSend, i18n.PlayByLink, l.playByLink)
	if l.badServer && l.prefs.Server != "" {
		again = primary(again)
	} else {
		byLink = primary(byLink)
	}
	l.ui.Button(col.CutTop(48, widgets.Gap), again)
	l.ui.Button(col.CutTop(48, widgets.Gap), byLink)
	l.ui.Paragraph(col, l.say(i18n.AboutByLink), widgets.Small.Centred(), 0)
}

func (l *lobby) headline() string {
	game := l.found
	switch {
	case !game.Live.Open:
		return l.say(i18n.Against, l.playerName(&game.Match, logic.Black), l.playerName(&game.Match, logic.White))
	case game.Opponent().Name == "":
		return l.say(i18n.YouAreInvited)
	}
	return l.say(i18n.InvitesYou, game.Opponent().Name)
}

func (l *lobby) describeFound(area paint.Rect) {
	const wordsHeight = 236
	game := l.found
	picture, rest := besideOrAbove(area, wordsHeight)
	// A game that has not begun is shown as on its card, since an empty board says little.
	draw := thumbnail(game, l.prefs)
	if card := topicOf(game.Position.Rules()); game.Position.Ply() == 0 && card.picture != "" {
		draw = card.illustration(l.prefs.Squares)
	}
	l.ui.Picture(picture, draw)
	l.ui.Text(rest.CutTop(52, 0), l.headline(), widgets.Title.Centred())
	about := l.matchWords(&game.Match)
	if game.Live.Open && !game.Opening.Swap2 {
		about += "\n" + l.say(i18n.YouPlay, colourText(game.Colour(match.One)))
	}
	l.ui.Text(rest.CutTop(60, widgets.Gap), about, widgets.Body.Centred().In(widgets.Muted))
	join := l.button("join", sprites.IconPlay, i18n.Join, l.join)
	if row := rest.CutTop(48, 12); game.Live.Open {
		l.ui.Field(row, l.nameField(l.prefs, l.join))
	} else {
		l.ui.Text(row, l.say(i18n.SeatsTaken), widgets.Body.Centred())
		join = l.button("watch", sprites.IconEye, i18n.Watch, l.join)
	}
	l.ui.Button(rest.CutTop(56, 0), primary(join))
	l.ui.StartAt(join.ID)
}

// besideOrAbove splits a page into a square picture and a column of a height: side by side in a wide page.
func besideOrAbove(area paint.Rect, height float64) (picture, column paint.Rect) {
	const largest = 260
	if area.W > area.H*1.2 || area.W >= 600 && area.H < 760 {
		side := min(largest, area.H-widgets.Gap, area.W*0.44)
		area = area.CutTop(min(area.H, 560), 0)
		picture = area.CutLeft(side, 1.5*widgets.Wide).Centred(side, side)
		return picture, area.Centred(area.W, height)
	}
	area = area.Centred(formWidth, area.H)
	side := min(largest, area.W, area.H-height-2*widgets.Gap)
	spare := area.H - side - height - 2*widgets.Gap
	area.CutTop(spare/4, 0)
	picture = area.CutTop(side, widgets.Gap+min(widgets.Gap, spare/4)).Centred(side, side)
	return picture, area.CutTop(height, 0)
}

func (k *kit) nameField(p *prefs, submit func()) widgets.Field {
	if submit == nil {
		submit = func() { k.ui.SetFocus("") }
	}
	return widgets.Field{ID: "name", Label: k.say(i18n.YourName), Hint: k.say(i18n.NameHint), Value: &p.Name, Limit: live.MaxName, Changed: p.save, Submit: submit}
}

func (k *kit) describeServerField(col *paint.Rect, p *prefs, submit func()) {
	k.ui.Field(col.CutTop(48, widgets.Gap), widgets.Field{
		ID: "server", Label: k.say(i18n.Server), Hint: k.say(i18n.ServerHint), Value: &p.Server, Limit: 200, Literal: true, Changed: p.save, Submit: submit,
	})
}

// describeOnline adds the settings for live games.
func (s *settings) describeOnline(col *paint.Rect) {
	s.section(col, s.say(i18n.PlayOnline))
	s.ui.Field(col.CutTop(48, widgets.Gap), s.nameField(s.prefs, nil))
	if s.onSite {
		return
	}
	s.describeServerField(col, s.prefs, func() { s.ui.SetFocus("") })
	about := i18n.AboutServer
	if _, ok := client.ParseSite(s.prefs.Server); !ok && s.prefs.Server != "" && !s.ui.Typing() {
		about = i18n.NotAnAddress
	}
	s.note(col, s.say(about))
}
