package share

import (
	"image"
	"image/draw"

	"rsc.io/qr"

	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// withQRCode is a dialog's content with a link's QR code: on top, or in a low window beside the rest. The code may be nil.
// The extra height is what the dialog needs for more than a text and its buttons.
func withQRCode(k *screen.Kit, link string, code *qr.Code, rest layout.Box, extra float64) layout.Box {
	const largest, smallest, sideBeside = 280, 180, 190
	const restOfDialog = 230 // the height of its title, a text and its buttons
	if code == nil {
		return rest
	}
	sprite := paint.Sprite{Name: link, Make: func(size int) *image.RGBA { return QRImage(code, size) }}
	picture := k.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Sprite(sprite, r.Centre(), r.H, paint.Plain) })
	return layout.Fitting(func(width float64) layout.Box {
		side := min(width, largest, k.Window.Y/k.Zoom-restOfDialog-extra)
		if side < smallest {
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
