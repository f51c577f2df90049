package share

import (
	"image"
	"image/draw"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Sharing hands games out as links, files and pictures.
type Sharing struct {
	*screen.Kit
}

// New returns the way to hand games out from a screen.
func New(k *screen.Kit) *Sharing { return &Sharing{k} }

func (s *Sharing) FileName(game *store.Game, extension string) string {
	return "fiverow-" + game.Position.Rules().Game.String() + zone.In(s.Now()).Format("-2006-01-02") + extension
}

func (s *Sharing) Buttons(game *store.Game, send func()) []widgets.Button {
	buttons := []widgets.Button{
		s.Button("send", sprites.IconSend, i18n.SendToFriend, send),
		s.Button("export-file", sprites.IconSave, i18n.SaveFile, func() { s.Host.Export(s.FileName(game, ".five"), game.Record().Five()) }),
		s.Button("export-picture", sprites.IconPicture, i18n.SavePicture, func() { s.ExportPicture(s.FileName(game, ".png"), game) }),
		s.Button("export-other", sprites.IconFolder, i18n.OtherFormats, func() { s.OfferFormats(game) }),
	}
	if session.UnderWay(game) {
		return buttons[1:] // its invitation is the link to send
	}
	return buttons
}

// DescribeQRCode adds a QR code to a dialog: on top, or in a low window beside the rest. It returns where the code ends.
func DescribeQRCode(k *screen.Kit, col *paint.Rect, link string, code *qr.Code) (bottom float64) {
	return describeCodeAbove(k, col, link, code, 0)
}

// describeCodeAbove is describeCode for a dialog that needs extra height for more than a text and its buttons.
func describeCodeAbove(k *screen.Kit, col *paint.Rect, link string, code *qr.Code, extra float64) (bottom float64) {
	side := min(col.W, 280, k.Window.Y/k.Zoom-230-extra)
	var frame paint.Rect
	if side < 180 {
		side = 190
		frame = col.CutLeft(side, widgets.Wide)
		frame.H = side
	} else {
		frame = col.CutTop(side, widgets.Wide)
	}
	picture := paint.Sprite{Name: link, Make: func(size int) *image.RGBA { return QRImage(code, size) }}
	k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Sprite(picture, r.Centre(), side, paint.Plain) }).At(frame)
	return frame.Bottom()
}

// QRImage draws the code with modules of whole pixels, inside the white border that scanners need.
func QRImage(code *qr.Code, size int) *image.RGBA {
	const border = 4
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	module := max(1, size/(code.Size+2*border))
	inset := (size - module*code.Size) / 2
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				draw.Draw(img, image.Rect(0, 0, module, module).Add(image.Pt(inset+x*module, inset+y*module)), image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func (s *Sharing) Report(e input.Sent) {
	switch {
	case e.How == input.Copied:
		s.Nav.Mention(s.Say(i18n.LinkCopied))
	case e.How == input.Failed:
		s.Nav.Notify(s.Say(i18n.CouldNotShare))
	case e.Path != "":
		s.Nav.Mention(s.Say(i18n.SavedAs, e.Path))
	}
}
