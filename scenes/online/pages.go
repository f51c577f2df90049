package online

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/meeting"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// This file is what the lobby shows: the field for a code, an attempt to connect, or the game that was found.

const codeID input.ID = "code"

var message = widgets.Body.Sized(18).Centred()

func (l *lobby) Describe(area paint.Rect) {
	title := i18n.JoinAGame
	if len(l.friend.People) > 0 {
		title = i18n.ChallengeTitle
	} else if l.wanted != nil {
		title = i18n.PlayOnline
	} else if !l.typing || l.found != nil {
		title = i18n.Invitation
	}
	var body layout.Box
	switch {
	case l.found != nil:
		body = l.foundPage()
	case l.stranger != "":
		body = l.form(l.strangerPage())
	case l.typing:
		body = l.form(l.codePage())
	default:
		body = l.form(l.attemptPage())
	}
	l.Nav.Page(screen.GridWidth, title, layout.Box{}, body).Place(area)
}

// form is a page that has no game to show yet. A field comes before the picture, so that a phone's keyboard does not cover it.
func (l *lobby) form(content layout.Box) layout.Box {
	picture := l.UI.Picture(topics.Cards[store.GomokuCard].Illustration(l.Prefs.Squares))
	scenery := layout.If(l.Class() == layout.Upright, meeting.Scenery(l.Kit, picture).Height(170))
	switch {
	case l.Class() == layout.Wide:
		return meeting.Illustrated(l.Kit, picture, content)
	case l.typing:
		content = layout.Column(widgets.Wide, content, scenery)
	default:
		content = layout.Column(widgets.Wide, scenery, content)
	}
	return l.UI.Scrolling(&l.pane, content).Widths(0, screen.FormWidth)
}

// strangerPage names the server of an invitation before it is contacted.
func (l *lobby) strangerPage() layout.Box {
	contact := l.Button("contact", sprites.IconGlobe, i18n.SeeInvitation, func() {
		l.agreed = l.stranger
		l.connect()
	})
	l.UI.StartAt(contact.ID)
	return screen.Stack(
		l.UI.Paragraph(l.Say(i18n.OnServer), message),
		l.UI.Paragraph(client.HostOf(l.stranger), widgets.Title.Centred()),
		l.UI.Paragraph(l.Say(i18n.AboutContact), widgets.Body.Centred().In(widgets.Muted)).Pad(0, widgets.Tight),
		l.UI.Button(screen.Primary(contact)).Height(52),
	)
}

func (l *lobby) codePage() layout.Box {
	field := widgets.Field{
		ID: codeID, Label: l.Say(i18n.GameCode), Hint: l.Say(i18n.CodeHint), Value: &l.typed, Limit: 500, Literal: true,
		Submit: l.connect, Changed: l.readTyped,
	}
	find := screen.Primary(l.Button("find", sprites.IconSearch, i18n.FindGame, l.connect))
	if l.client != nil || l.kept != nil {
		find.Label, find.Disabled = l.Say(i18n.Connecting), true
	}
	return screen.Stack(
		l.UI.Paragraph(l.Say(i18n.AskForCode), widgets.Body),
		l.UI.Field(field).Height(56),
		l.UI.Paragraph(l.trouble, widgets.Body.In(widgets.Warning)),
		layout.If(l.badServer, l.ServerField(l.connect)),
		l.UI.Button(find).Height(52),
	)
}

// readTyped looks for the game as soon as a whole code has been typed.
func (l *lobby) readTyped() {
	l.Leave()
	l.trouble = ""
	if _, _, whole := l.invitation(); whole {
		l.connect()
	}
}

func (l *lobby) attemptPage() layout.Box {
	if l.trouble == "" {
		return l.UI.Paragraph(l.Say(i18n.Connecting), message)
	}
	again := l.Button("again", sprites.IconAgain, i18n.TryAgain, l.connect)
	other, about := l.Button("enter-code", sprites.IconSearch, i18n.JoinWithCode, l.askForCode), ""
	if l.wanted != nil {
		other, about = l.Button("by-link", sprites.IconSend, i18n.PlayByLink, l.playByLink), l.Say(i18n.AboutByLink)
	}
	if l.wanted == nil {
		again = screen.Primary(again)
	} else {
		other = screen.Primary(other)
	}
	return screen.Stack(
		l.UI.Paragraph(l.trouble, message).Pad(0, widgets.Tight),
		layout.If(l.badServer, l.ServerField(l.connect)),
		l.UI.Button(again),
		l.UI.Button(other),
		l.UI.Paragraph(about, widgets.Small.Centred()),
	)
}

func (l *lobby) askForCode() {
	l.typing, l.typed, l.trouble = true, "", ""
	l.UI.Reset()
	l.UI.ReturnFocus(codeID)
}

func (l *lobby) headline() string {
	game := l.found
	switch {
	case !game.Live.Open:
		return l.Say(i18n.Against, l.PlayerName(&game.Match, logic.Black), l.PlayerName(&game.Match, logic.White))
	case game.Opponent().Name == "":
		return l.Say(i18n.YouAreInvited)
	}
	return l.Say(i18n.InvitesYou, game.Opponent().Name)
}

func (l *lobby) foundPage() layout.Box {
	game := l.found
	join, seat := l.Button("join", sprites.IconPlay, i18n.Join, l.join), l.UI.Field(l.NameField(l.Prefs, l.join))
	if !game.Live.Open {
		join, seat = l.Button("watch", sprites.IconEye, i18n.Watch, l.join), l.UI.Text(l.Say(i18n.SeatsTaken), widgets.Body.Centred())
	}
	l.UI.StartAt(join.ID)
	return meeting.Illustrated(l.Kit, gamePicture(l.Kit, game), screen.Stack(
		l.UI.Text(l.headline(), widgets.Title.Centred()).Height(54),
		aboutGame(l.Kit, game),
		seat.Height(48),
		l.UI.Button(screen.Primary(join)).Height(56),
	))
}
