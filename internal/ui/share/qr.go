package share

import (
	"image"
	"image/draw"
	"strings"

	"rsc.io/qr"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// WithQRCode is a dialog's content with a link's QR code: on top, or in a low window beside the rest. The code may be nil.
// The extra height is what the dialog needs for more than a text and its buttons.
func WithQRCode(k *screen.Kit, link string, code *qr.Code, rest layout.Box, extra float64) layout.Box {
	const largest, smallest, sideBeside = 280, 170, 180
	const restOfDialog = 230 // the height of its title, a text and its buttons
	if code == nil {
		return rest
	}
	sprite := paint.Sprite{Name: link, Make: func(size int) *image.RGBA { return QRImage(code, size) }}
	picture := k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Sprite(sprite, r.Centre(), r.H, paint.Plain) })
	return layout.Fitting(func(width float64) layout.Box {
		side := min(width, largest, max(smallest, k.Window.Y/k.Zoom-restOfDialog-extra))
		if k.Class() == layout.Low {
			return layout.Row(widgets.Wide, picture.Size(sideBeside, sideBeside).Top(), rest.Top())
		}
		return layout.Column(widgets.Wide, picture.Height(side), rest)
	})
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
				square := image.Rect(0, 0, module, module).Add(image.Pt(inset+x*module, inset+y*module))
				draw.Draw(img, square, image.Black, image.Point{}, draw.Src)
			}
		}
	}
	return img
}

// QRPicture is a link's QR code. It is nothing if the link is too long for a code.
func QRPicture(k *screen.Kit, link string, code *qr.Code) layout.Box {
	sprite := paint.Sprite{Name: link, Make: func(size int) *image.RGBA { return QRImage(code, size) }}
	return layout.If(code != nil, k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Sprite(sprite, r.Centre(), r.W, paint.Plain) }))
}

// CodeTiles is a code in large letters, in two groups that are easy to read aloud.
func CodeTiles(k *screen.Kit, code string) layout.Box {
	letters := strings.Split(code, "")
	draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		pitch := min(r.H*0.86, (r.W-widgets.Wide)/float64(len(letters)))
		r = r.Centred(pitch*float64(len(letters))+widgets.Wide, r.H)
		for i, letter := range letters {
			if i == len(letters)/2 {
				r.CutLeft(widgets.Wide, 0)
			}
			tile := r.CutLeft(pitch, 0).Inset(2, 0)
			c.Round(tile, widgets.Gap, widgets.Cream)
			c.Text(letter, paint.Font{Size: pitch * 0.74, Bold: true}, tile.Centre(), paint.Centre, widgets.Night)
		}
	}
	return k.UI.Box(widgets.Node{Role: access.Text, Label: k.Say(i18n.CodeIs, strings.Join(letters, " ")), Draw: draw})
}
