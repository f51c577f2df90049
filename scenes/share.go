package scenes

import (
	"image"
	"image/draw"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// sharing hands games out as links, files and pictures.
type sharing struct {
	*kit
}

// newSharing returns the way to hand games out from a screen.
func newSharing(k *kit) *sharing { return &sharing{k} }

func (s *sharing) fileName(game *store.Game, extension string) string {
	return "fiverow-" + game.Position.Rules().Game.String() + zone.In(s.now()).Format("-2006-01-02") + extension
}

func (s *sharing) buttons(game *store.Game, send func()) []widgets.Button {
	buttons := []widgets.Button{
		s.button("send", sprites.IconSend, i18n.SendToFriend, send),
		s.button("export-file", sprites.IconSave, i18n.SaveFile, func() { s.host.Export(s.fileName(game, ".five"), game.Record().Five()) }),
		s.button("export-picture", sprites.IconPicture, i18n.SavePicture, func() { s.exportPicture(s.fileName(game, ".png"), game) }),
		s.button("export-other", sprites.IconFolder, i18n.OtherFormats, func() { s.offerFormats(game) }),
	}
	if underWay(game) {
		return buttons[1:] // its invitation is the link to send
	}
	return buttons
}

// describeCode adds a QR code to a dialog: on top, or in a low window beside the rest. It returns where the code ends.
func (k *kit) describeCode(col *paint.Rect, link string, code *qr.Code) (bottom float64) {
	return k.describeCodeAbove(col, link, code, 0)
}

// describeCodeAbove is describeCode for a dialog that needs extra height for more than a text and its buttons.
func (k *kit) describeCodeAbove(col *paint.Rect, link string, code *qr.Code, extra float64) (bottom float64) {
	side := min(col.W, 280, k.window.Y/k.zoom-230-extra)
	var frame paint.Rect
	if side < 180 {
		side = 190
		frame = col.CutLeft(side, widgets.Wide)
		frame.H = side
	} else {
		frame = col.CutTop(side, widgets.Wide)
	}
	picture := paint.Sprite{Name: link, Make: func(size int) *image.RGBA { return qrImage(code, size) }}
	k.ui.Picture(frame, func(c *paint.Canvas, r paint.Rect) { c.Sprite(picture, r.Centre(), side, paint.Plain) })
	return frame.Bottom()
}

// qrImage draws the code with modules of whole pixels, inside the white border that scanners need.
func qrImage(code *qr.Code, size int) *image.RGBA {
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

func (s *sharing) report(e input.Sent) {
	switch {
	case e.How == input.Copied:
		s.nav.mention(s.say(i18n.LinkCopied))
	case e.How == input.Failed:
		s.nav.notify(s.say(i18n.CouldNotShare))
	case e.Path != "":
		s.nav.mention(s.say(i18n.SavedAs, e.Path))
	}
}
