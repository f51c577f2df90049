package share

import (
	"cmp"
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// longestStudyLink is the most characters that a study's link may have. Chat programs cut or refuse a longer message.
const longestStudyLink = 4000

// Subject is a game that is to be shared.
type Subject struct {
	Game *store.Game
	// Edit changes the game's match, to note that a friend has it. [Sharing.Stored] makes one for a game that no session has open.
	Edit func(change func(*match.Match))
	// Analysed is the board that the analysis shows. If it is set, the picture is of that board, and the link carries the notes.
	Analysed *logic.Position
}

// withNotes reports whether the link is a study's. The friend in an open game by link gets the moves, and not the player's analysis.
func (s Subject) withNotes() bool {
	switch game := s.Game; {
	case game.Study || !game.Annotated():
		return game.Study
	case s.Analysed != nil:
		return game.Over() || !game.Has(match.ByLink)
	default:
		return game.Over() && !game.Has(match.ByLink)
	}
}

// dialog is the Share dialog: the link as its main action and as a QR code, and below that the files.
type dialog struct {
	*Sharing
	Subject
	toFriend bool   // the link is a move in a game with a friend, and carries the player's name
	outcome  string // what comes of opening the link
	files    []widgets.Button

	link   string   // "" if the game is too large for one
	shared string   // the link that the system has got
	code   *qr.Code // nil if a camera could not open the link
}

// Open shows the Share dialog.
func (s *Sharing) Open(subject Subject) { s.open(subject) }

// Send is Open for a player who has said what they want: the system gets the link at once.
func (s *Sharing) Send(subject Subject) { s.open(subject).share() }

func (s *Sharing) open(subject Subject) *dialog {
	d := &dialog{Sharing: s, Subject: subject}
	switch game := d.Game; {
	case session.UnderWay(game) && !game.Live.Open:
		d.outcome = s.Say(i18n.AboutWatching) + "\n" + s.Say(i18n.CodeIs, game.Live.Code)
	case session.UnderWay(game):
		d.outcome = s.Say(i18n.CodeIs, game.Live.Code)
	case d.withNotes():
		d.outcome = s.Say(i18n.AboutStudyLink)
	default:
		s.Store.Save(game)
		d.toFriend = game.ForAFriend()
		if d.toFriend && !game.Over() {
			d.outcome = s.Say(i18n.AboutReply)
		}
	}
	d.files = d.fileButtons()
	d.write()
	s.Nav.OpenDialog(s.Say(i18n.Share), d.content)
	return d
}

// linkBase returns the address with which links begin, or "" if the game knows none.
func (d *dialog) linkBase() string {
	if session.UnderWay(d.Game) {
		return session.InvitationSite(d.Game)
	}
	server, _ := client.ParseSite(d.Prefs.Server)
	return cmp.Or(d.Host.Abilities().LinkBase, server)
}

func (d *dialog) name() string {
	clean, _ := live.CleanName(d.Prefs.Name) // the field holds no more than fits
	return clean
}

// write makes the link and its QR code.
func (d *dialog) write() {
	switch {
	case session.UnderWay(d.Game):
		d.link = session.InvitationLink(d.Game)
	case d.withNotes():
		d.link = d.Game.StudyLink(d.linkBase())
		if len(d.link) > longestStudyLink {
			d.link = ""
		}
	default:
		signed := *d.Game
		signed.Sign(d.name())
		d.link = signed.Link(d.linkBase())
	}
	if d.link != "" && d.linkBase() != "" {
		d.code, _ = qr.Encode(d.link, qr.L) // it fails just for a link that is too long
	}
}

// share hands the link to the system. Noting that as sent would turn a game between two people here into a game by link,
// so for such a game it waits until the player says so: closing the dialog changes nothing.
func (d *dialog) share() {
	d.shared = d.link
	d.Host.Share(d.link)
	if d.toFriend && d.Game.Has(match.ByLink) {
		d.markSent()
	}
}

func (d *dialog) markSent() {
	d.Edit(func(m *match.Match) {
		m.Sign(d.name())
		m.MarkSent()
	})
}

// offer returns the button that hands the game over, and the words that explain it.
func (d *dialog) offer() (widgets.Button, string) {
	b, about := d.Button("copy", sprites.IconSend, i18n.SendTheLink, d.share), i18n.AboutLink
	switch bare := d.linkBase() == ""; {
	case d.link == "":
		return d.Nav.Closing(d.Button("copy", sprites.IconSave, i18n.SaveFile, d.saveRecord)), d.Say(i18n.StudyAsFile)
	case bare && d.Host.Abilities().Paste:
		b, about = d.Button("copy", sprites.IconClipboard, i18n.CopyText, d.share), i18n.AboutBareLink
	case bare:
		b, about = d.Button("copy", sprites.IconSave, i18n.SaveFile, d.share), i18n.AboutBareLink
	case d.code == nil:
		about = i18n.TooLongForQR
	}
	return b, strings.TrimSpace(d.Say(about) + " " + d.outcome)
}

func (d *dialog) content() layout.Box {
	const roomForTwoButtons = 200 // side by side
	const filesHeight = 56
	give, about := d.offer()
	buttons := []widgets.Button{give}
	if d.toFriend {
		buttons = append(buttons, d.Nav.Closing(d.Button("done", sprites.IconCheck, i18n.Sent, d.markSent)))
	}
	main := &buttons[0]
	if d.link == d.shared { // or what was handed over lacks the name that has been typed since
		main = &buttons[len(buttons)-1]
	}
	*main = screen.Primary(*main)
	rest := layout.Fitting(func(width float64) layout.Box {
		offer := d.Offer(buttons...).Height(widgets.ButtonHeight)
		if width < roomForTwoButtons {
			offer = offer.Height(float64(len(buttons))*(widgets.Finger+widgets.Gap) - widgets.Gap)
		}
		text := d.UI.Paragraph(about, widgets.Body.Sized(min(15, width/12.5)).Centred())
		return screen.Stack(layout.If(d.toFriend, d.nameRow(width)), text, offer)
	})
	heading := layout.If(d.Class() != layout.Low, d.Section(d.Say(i18n.SaveAs)))
	files := layout.Column(widgets.Tight, heading, d.UI.Toolbar(len(d.files), d.files...).Height(filesHeight))
	extra := files.Measure(0).Least + widgets.Wide
	if d.toFriend {
		extra += widgets.FieldHeight(1) + widgets.Gap
	}
	return layout.Column(12, WithQRCode(d.Kit, d.link, d.code, rest, extra), files)
}

// nameRow is the field for the sender's name. It holds the player's own until another is typed, so nobody has to touch it.
func (d *dialog) nameRow(width float64) layout.Box {
	const roomForLabel = 240
	field := d.NameField(d.Prefs, func() {
		d.UI.SetFocus("")
		if d.link != d.shared {
			d.share()
		}
	})
	field.Changed = func() {
		d.Prefs.Save()
		d.write()
	}
	field.Hint = field.Label
	var label layout.Box
	if width >= roomForLabel {
		label = d.UI.Label(field.Label, widgets.Strong.Sized(15).In(widgets.Muted))
		field.Hint = ""
	}
	return layout.Row(12, label, d.UI.Field(field)).Height(widgets.FieldHeight(1))
}
