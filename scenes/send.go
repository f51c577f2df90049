package scenes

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
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// longestStudyLink is the most characters that a study's link may have. Chat programs cut or refuse a longer message.
const longestStudyLink = 4000

// linkBase returns the address with which links begin, or "" if the game knows none.
func (s *sharing) linkBase() string {
	server, _ := client.ParseSite(s.prefs.Server)
	return cmp.Or(s.host.Abilities().LinkBase, server)
}

// send shares a game's link. Through change it notes in the match that the friend has it. A game between two people here
// goes on by link from then, so that takes the player's word: closing the dialog leaves it as it was.
func (s *sharing) send(game *store.Game, change func(func(*match.Match))) {
	if game.Study || game.Over() && game.Annotated() && !game.Has(match.ByLink) {
		s.sendStudy(game)
		return
	}
	s.store.Save(game)
	name := func() string {
		clean, _ := live.CleanName(s.prefs.Name) // the field holds no more than fits
		return clean
	}
	markSent := func() {
		change(func(m *match.Match) {
			m.Sign(name())
			m.MarkSent()
		})
	}
	d := &sendDialog{sharing: s, asksName: game.ForAFriend(), done: s.button("done", sprites.IconCheck, i18n.Done, markSent)}
	d.write = func() string {
		signed := *game
		signed.Sign(name())
		return signed.Link(s.linkBase())
	}
	if game.ForAFriend() && !game.Over() {
		d.outcome = s.say(i18n.AboutReply)
		d.done.Label = s.say(i18n.Sent)
	}
	d.open()
	if game.Has(match.ByLink) {
		markSent()
	}
}

// sendStored is send for a game that no session has open. It calls changed once the game has changed.
func (s *sharing) sendStored(game *store.Game, changed func()) {
	s.send(game, func(change func(*match.Match)) {
		change(&game.Match)
		s.store.Save(game)
		changed()
	})
}

// sendStudy shares a game with its variations, comments and marks: as a link, or as a file where a link cannot hold them.
func (s *sharing) sendStudy(game *store.Game) {
	link := game.StudyLink(s.linkBase())
	if len(link) > longestStudyLink {
		s.nav.explain(i18n.SendToFriend, s.say(i18n.StudyAsFile))
		s.host.Export(s.fileName(game, ".five"), game.Record().Five())
		return
	}
	d := &sendDialog{sharing: s, outcome: s.say(i18n.AboutStudyLink), done: s.button("done", sprites.IconCheck, i18n.Done, func() {})}
	d.write = func() string { return link }
	d.open()
}

// sendDialog hands a link to the system at once, and shows it as a QR code.
type sendDialog struct {
	*sharing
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
	d.nav.openDialog(d.say(i18n.SendToFriend), d.describe)
}

func (d *sendDialog) rewrite() {
	d.link = d.write()
	if d.linkBase() != "" {
		d.code, _ = qr.Encode(d.link, qr.L) // it fails just for a link that is too long
	}
}

func (d *sendDialog) share() {
	d.shared = d.link
	d.host.Share(d.link)
}

func (d *sendDialog) describe(col *paint.Rect) {
	about, again := i18n.AboutLink, d.button("copy", sprites.IconClipboard, i18n.CopyLink, d.share)
	switch bare := d.linkBase() == ""; {
	case bare && d.host.Abilities().Paste:
		about, again.Label = i18n.AboutBareLink, d.say(i18n.CopyText)
	case bare:
		about, again.Label, again.Icon = i18n.AboutBareLink, d.say(i18n.SaveFile), sprites.IconSave
	case d.code == nil:
		about = i18n.TooLongForQR
	}
	var below, nameHeight float64
	if d.asksName {
		nameHeight = widgets.FieldHeight(1) + widgets.Gap
	}
	if d.code != nil {
		below = d.describeCodeAbove(col, d.link, d.code, nameHeight)
	}
	if d.asksName {
		d.describeName(col.CutTop(widgets.FieldHeight(1), widgets.Gap))
	}
	d.ui.Paragraph(col, strings.TrimSpace(d.say(about)+" "+d.outcome), widgets.Body.Sized(min(15, col.W/12.5)).Centred(), widgets.Gap)
	height := 48.0
	if col.W < 200 {
		height = 2*widgets.Finger + widgets.Gap
	}
	done := d.nav.closing(d.done)
	if d.link == d.shared {
		done = primary(done)
	} else {
		again = primary(again) // what was copied lacks the name that has been typed since
	}
	d.offer(col.CutTop(height, 0), again, done)
	col.Y = max(col.Y, below)
}

// describeName adds the sender's name. It is the player's own until another is typed, so nobody has to touch it.
func (d *sendDialog) describeName(area paint.Rect) {
	field := d.nameField(d.prefs, func() {
		d.ui.SetFocus("")
		if d.link != d.shared {
			d.share()
		}
	})
	field.Changed = func() {
		d.prefs.save()
		d.rewrite()
	}
	field.Hint = field.Label
	if area.W >= 240 {
		label := widgets.Strong.Sized(15).In(widgets.Muted)
		d.ui.Text(area.CutLeft(label.Width(field.Label)+widgets.Tight, widgets.Gap), field.Label, label)
		field.Hint = ""
	}
	d.ui.Field(area, field)
}
