package online

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// This file is what the lobby shows: the field for a code, an attempt to connect, or the game that was found.

const (
	CodeID input.ID = "code"
	// formWidth is the width of a page that is a few fields and buttons.
	formWidth = 420
)

func (l *Lobby) Describe(area paint.Rect) {
	title := i18n.JoinAGame
	if l.wanted != nil {
		title = i18n.PlayOnline
	} else if !l.typing || l.found != nil {
		title = i18n.Invitation
	}
	_, area = l.Nav.CutPage(area, title)
	if l.found != nil {
		l.describeFound(area)
		return
	}
	l.UI.CutColumn(&l.pane, area.Centred(formWidth, area.H), func(col *paint.Rect) {
		switch {
		case l.stranger != "":
			l.describeStranger(col, area.H)
		case l.typing:
			l.describeCode(col)
		default:
			l.describeAttempt(col, area.H)
		}
	})
}

// describeStranger names the server of an invitation before it is contacted.
func (l *Lobby) describeStranger(col *paint.Rect, room float64) {
	l.describeGlobe(col, room)
	l.UI.CutParagraph(col, l.Say(i18n.OnServer), widgets.Body.Sized(18).Centred(), widgets.Gap)
	l.UI.CutParagraph(col, client.HostOf(l.stranger), widgets.Title.Centred(), widgets.Gap)
	l.UI.CutParagraph(col, l.Say(i18n.AboutContact), widgets.Body.Centred().In(widgets.Muted), widgets.Wide)
	l.UI.Button(screen.Primary(l.Button("contact", sprites.IconGlobe, i18n.SeeInvitation, func() {
		l.agreed = l.stranger
		l.connect()
	}))).At(col.CutTop(52, 0))
	l.UI.StartAt("contact")
}

func (l *Lobby) describeCode(col *paint.Rect) {
	l.UI.CutParagraph(col, l.Say(i18n.AskForCode), widgets.Body, widgets.Gap)
	l.UI.Field(widgets.Field{
		ID: CodeID, Label: l.Say(i18n.GameCode), Hint: l.Say(i18n.CodeHint), Value: &l.typed, Limit: 500, Literal: true, Submit: l.connect,
		Changed: func() {
			l.Leave()
			l.trouble = ""
			if _, _, whole := l.invitation(); whole {
				l.connect()
			}
		},
	}).At(col.CutTop(56, widgets.Gap))
	if l.trouble != "" {
		l.UI.CutParagraph(col, l.trouble, widgets.Body.In(widgets.Warning), widgets.Gap)
	}
	if l.badServer {
		l.CutServerField(col, l.Prefs, l.connect)
	}
	find := screen.Primary(l.Button("find", sprites.IconSearch, i18n.FindGame, l.connect))
	if l.Client != nil || l.kept != nil {
		find.Label, find.Disabled = l.Say(i18n.Connecting), true
	}
	l.UI.Button(find).At(col.CutTop(52, widgets.Gap))
}

func (l *Lobby) describeGlobe(col *paint.Rect, room float64) {
	if room > 380 {
		ink := widgets.Accent
		if l.trouble != "" {
			ink = widgets.Muted
		}
		col.CutTop((room-380)/4, 0)
		l.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, sprites.IconGlobe, r.Centre(), 64, ink) }).At(col.CutTop(72, widgets.Wide))
	}
}

func (l *Lobby) describeAttempt(col *paint.Rect, room float64) {
	l.describeGlobe(col, room)
	if l.trouble == "" {
		l.UI.CutParagraph(col, l.Say(i18n.Connecting), widgets.Body.Sized(18).Centred(), 0)
		return
	}
	l.UI.CutParagraph(col, l.trouble, widgets.Body.Sized(18).Centred(), widgets.Wide)
	if l.badServer {
		l.CutServerField(col, l.Prefs, l.connect)
	}
	again := l.Button("again", sprites.IconAgain, i18n.TryAgain, l.connect)
	if l.wanted == nil {
		code := l.Button("enter-code", sprites.IconSearch, i18n.JoinWithCode, func() {
			l.typing, l.typed, l.trouble = true, "", ""
			l.UI.Reset()
			l.UI.ReturnFocus(CodeID)
		})
		l.UI.Button(screen.Primary(again)).At(col.CutTop(48, widgets.Gap))
		l.UI.Button(code).At(col.CutTop(48, widgets.Gap))
		return
	}
	byLink := l.Button("by-link", sprites.IconSend, i18n.PlayByLink, l.playByLink)
	if l.badServer && l.Prefs.Server != "" {
		again = screen.Primary(again)
	} else {
		byLink = screen.Primary(byLink)
	}
	l.UI.Button(again).At(col.CutTop(48, widgets.Gap))
	l.UI.Button(byLink).At(col.CutTop(48, widgets.Gap))
	l.UI.CutParagraph(col, l.Say(i18n.AboutByLink), widgets.Small.Centred(), 0)
}

func (l *Lobby) headline() string {
	game := l.found
	switch {
	case !game.Live.Open:
		return l.Say(i18n.Against, l.PlayerName(&game.Match, logic.Black), l.PlayerName(&game.Match, logic.White))
	case game.Opponent().Name == "":
		return l.Say(i18n.YouAreInvited)
	}
	return l.Say(i18n.InvitesYou, game.Opponent().Name)
}

func (l *Lobby) describeFound(area paint.Rect) {
	const wordsHeight = 236
	game := l.found
	picture, rest := besideOrAbove(area, wordsHeight)
	// A game that has not begun is shown as on its card, since an empty board says little.
	draw := panel.Thumbnail(game, l.Prefs)
	if card := topics.Of(game.Position.Rules()); game.Position.Ply() == 0 && card.Picture != "" {
		draw = card.Illustration(l.Prefs.Squares)
	}
	l.UI.Picture(draw).At(picture)
	l.UI.Text(l.headline(), widgets.Title.Centred()).At(rest.CutTop(52, 0))
	about := l.MatchWords(&game.Match)
	if game.Live.Open && !game.Opening.Swap2 {
		about += "\n" + l.Say(i18n.YouPlay, words.ColourText(game.Colour(match.One)))
	}
	l.UI.Text(about, widgets.Body.Centred().In(widgets.Muted)).At(rest.CutTop(60, widgets.Gap))
	join := l.Button("join", sprites.IconPlay, i18n.Join, l.join)
	if row := rest.CutTop(48, 12); game.Live.Open {
		l.UI.Field(l.NameField(l.Prefs, l.join)).At(row)
	} else {
		l.UI.Text(l.Say(i18n.SeatsTaken), widgets.Body.Centred()).At(row)
		join = l.Button("watch", sprites.IconEye, i18n.Watch, l.join)
	}
	l.UI.Button(screen.Primary(join)).At(rest.CutTop(56, 0))
	l.UI.StartAt(join.ID)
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
