package share

import (
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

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
	d.Nav.OpenDialog(d.Say(i18n.SendToFriend), d.content)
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

func (d *sendDialog) content() layout.Box {
	const roomForTwoButtons = 200 // side by side
	about := i18n.AboutLink
	again := d.Button("copy", sprites.IconClipboard, i18n.CopyLink, d.share)
	switch bare := d.linkBase() == ""; {
	case bare && d.Host.Abilities().Paste:
		about = i18n.AboutBareLink
		again.Label = d.Say(i18n.CopyText)
	case bare:
		about = i18n.AboutBareLink
		again = d.Button("copy", sprites.IconSave, i18n.SaveFile, d.share)
	case d.code == nil:
		about = i18n.TooLongForQR
	}
	done := d.Nav.Closing(d.done)
	if d.link == d.shared {
		done = screen.Primary(done)
	} else {
		again = screen.Primary(again) // what was copied lacks the name that has been typed since
	}
	rest := layout.Fitting(func(width float64) layout.Box {
		buttons := d.Offer(again, done).Height(widgets.ButtonHeight)
		if width < roomForTwoButtons {
			buttons = buttons.Height(2*widgets.Finger + widgets.Gap)
		}
		text := d.UI.Paragraph(strings.TrimSpace(d.Say(about)+" "+d.outcome), widgets.Body.Sized(min(15, width/12.5)).Centred())
		return screen.Stack(layout.If(d.asksName, d.nameRow(width)), text, buttons)
	})
	nameHeight := 0.0
	if d.asksName {
		nameHeight = widgets.FieldHeight(1) + widgets.Gap
	}
	return withQRCode(d.Kit, d.link, d.code, rest, nameHeight)
}

// nameRow is the field for the sender's name. It holds the player's own until another is typed, so nobody has to touch it.
func (d *sendDialog) nameRow(width float64) layout.Box {
	const roomForLabel = 240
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
	var label layout.Box
	if width >= roomForLabel {
		label = d.UI.Label(field.Label, widgets.Strong.Sized(15).In(widgets.Muted))
		field.Hint = ""
	}
	return layout.Row(12, label, d.UI.Field(field)).Height(widgets.FieldHeight(1))
}
