package share

import (
	"cmp"
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// longestStudyLink is the most characters that a study's link may have. Chat programs cut or refuse a longer message.
const longestStudyLink = 4000

// linkBase returns the address with which links begin, or "" if the game knows none.
func (s *Sharing) linkBase() string {
	server, _ := client.ParseSite(s.Prefs.Server)
	return cmp.Or(s.Host.Abilities().LinkBase, server)
}

// Send shares a game's link. Through change it notes in the match that the friend has it. A game between two people here
// goes on by link from then, so that takes the player's word: closing the dialog leaves it as it was.
func (s *Sharing) Send(game *store.Game, change func(func(*match.Match))) {
	if game.Study || game.Over() && game.Annotated() && !game.Has(match.ByLink) {
		s.SendStudy(game)
		return
	}
	s.Store.Save(game)
	name := func() string {
		clean, _ := live.CleanName(s.Prefs.Name) // the field holds no more than fits
		return clean
	}
	markSent := func() {
		change(func(m *match.Match) {
			m.Sign(name())
			m.MarkSent()
		})
	}
	d := &sendDialog{Sharing: s, asksName: game.ForAFriend(), done: s.Button("done", sprites.IconCheck, i18n.Done, markSent)}
	d.write = func() string {
		signed := *game
		signed.Sign(name())
		return signed.Link(s.linkBase())
	}
	if game.ForAFriend() && !game.Over() {
		d.outcome = s.Say(i18n.AboutReply)
		d.done.Label = s.Say(i18n.Sent)
	}
	d.open()
	if game.Has(match.ByLink) {
		markSent()
	}
}

// SendStored is send for a game that no session has open. It calls changed once the game has changed.
func (s *Sharing) SendStored(game *store.Game, changed func()) {
	s.Send(game, func(change func(*match.Match)) {
		change(&game.Match)
		s.Store.Save(game)
		changed()
	})
}

// SendStudy shares a game with its variations, comments and marks: as a link, or as a file where a link cannot hold them.
func (s *Sharing) SendStudy(game *store.Game) {
	link := game.StudyLink(s.linkBase())
	if len(link) > longestStudyLink {
		s.Nav.Explain(i18n.SendToFriend, s.Say(i18n.StudyAsFile))
		s.Host.Export(s.FileName(game, ".five"), game.Record().Five())
		return
	}
	d := &sendDialog{Sharing: s, outcome: s.Say(i18n.AboutStudyLink), done: s.Button("done", sprites.IconCheck, i18n.Done, func() {})}
	d.write = func() string { return link }
	d.open()
}

// sendDialog hands a link to the system at once, and shows it as a QR code.
type sendDialog struct {
	*Sharing
	write    func() string // makes the link
	asksName bool          // the link carries the player's name
	outcome  string        // what comes of sending it
	done     widgets.Button

	link   string
	shared string   // the link that the system has got
	code   *qr.Code // nil if a camera could not open the link
}

func (d *sendDialog) open() {
	d.rewrite()
	d.share()
	d.Nav.OpenCutDialog(d.Say(i18n.SendToFriend), d.describe)
}

func (d *sendDialog) rewrite() {
	d.link = d.write()
	if d.linkBase() != "" {
		d.code, _ = qr.Encode(d.link, qr.L) // it fails just for a link that is too long
	}
}

func (d *sendDialog) share() {
	d.shared = d.link
	d.Host.Share(d.link)
}

func (d *sendDialog) describe(col *paint.Rect) {
	about, again := i18n.AboutLink, d.Button("copy", sprites.IconClipboard, i18n.CopyLink, d.share)
	switch bare := d.linkBase() == ""; {
	case bare && d.Host.Abilities().Paste:
		about, again.Label = i18n.AboutBareLink, d.Say(i18n.CopyText)
	case bare:
		about, again.Label, again.Icon = i18n.AboutBareLink, d.Say(i18n.SaveFile), sprites.IconSave
	case d.code == nil:
		about = i18n.TooLongForQR
	}
	var below, nameHeight float64
	if d.asksName {
		nameHeight = widgets.FieldHeight(1) + widgets.Gap
	}
	if d.code != nil {
		below = describeCodeAbove(d.Kit, col, d.link, d.code, nameHeight)
	}
	if d.asksName {
		d.describeName(col.CutTop(widgets.FieldHeight(1), widgets.Gap))
	}
	d.UI.CutParagraph(col, strings.TrimSpace(d.Say(about)+" "+d.outcome), widgets.Body.Sized(min(15, col.W/12.5)).Centred(), widgets.Gap)
	height := 48.0
	if col.W < 200 {
		height = 2*widgets.Finger + widgets.Gap
	}
	done := d.Nav.Closing(d.done)
	if d.link == d.shared {
		done = screen.Primary(done)
	} else {
		again = screen.Primary(again) // what was copied lacks the name that has been typed since
	}
	d.Offer(again, done).At(col.CutTop(height, 0))
	col.Y = max(col.Y, below)
}

// describeName adds the sender's name. It is the player's own until another is typed, so nobody has to touch it.
func (d *sendDialog) describeName(area paint.Rect) {
	field := d.NameField(d.Prefs, func() {
		d.UI.SetFocus("")
		if d.link != d.shared {
			d.share()
		}
	})
	field.Changed = func() {
		d.Prefs.Save()
		d.rewrite()
	}
	field.Hint = field.Label
	if area.W >= 240 {
		label := widgets.Strong.Sized(15).In(widgets.Muted)
		d.UI.Text(field.Label, label).At(area.CutLeft(label.Width(field.Label)+widgets.Tight, widgets.Gap))
		field.Hint = ""
	}
	d.UI.Field(field).At(area)
}
