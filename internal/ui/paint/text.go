package paint

import (
	"image"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"fiverow/internal/ui/sysfont"
)

// Align is how much of a line stands to the left of its anchor.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// Text paints one line, with the middle of its capitals at the anchor's height.
func (c *Canvas) Text(s string, f Font, anchor Vec, align Align, ink Ink) {
	quarters := c.px(4 * f.Size)
	if s == "" || quarters < 4 {
		return
	}
	size := float64(quarters) / 4
	margin, baseline := int(size/4)+1, int(size*1.1)+1
	k := key{kind: textKind, name: s, language: c.Language}
	if f.Bold {
		k.a = 1
	}
	pic := c.cache.get(k, quarters, false, func(int) *image.RGBA {
		width := Font{size, f.Bold}.Width(s)
		img := image.NewRGBA(image.Rect(0, 0, int(math.Round(width))+2*margin, baseline+int(size*0.35)+1))
		Font{size, f.Bold}.write(img, s, image.Pt(margin, baseline), c.Language)
		return img
	})
	width := float64(pic.Rect.Dx()-2*margin) / c.Scale
	at := image.Pt(c.px(anchor.X-width*float64(align))-margin, c.px(anchor.Y+f.Size*capHeight/2)-baseline)
	c.blit(upright(pic, pic.Rect, pic.Rect.Add(at), ink))
}

// write draws a line in white. The font's size is in pixels.
func (f Font) write(img *image.RGBA, s string, start image.Point, language string) {
	typeMu.Lock()
	defer typeMu.Unlock()
	pen := font.Drawer{Dst: img, Src: image.White, Face: f.typeface().face(f.Size)}
	var runs []sysfont.Run
	x := float64(start.X)
	for p := range f.pieces(s) {
		if p.source == own {
			pen.Dot = fixed.Point26_6{X: fixed.Int26_6(x * 64), Y: fixed.I(start.Y)}
			pen.DrawString(p.text)
		} else {
			runs = append(runs, sysfont.Run{Text: p.text, Middle: x + p.width*f.Size/2})
		}
		x += p.width * f.Size
	}
	if runs != nil {
		sysfont.Draw(img, start.Y, sysfont.Style{Size: f.Size, Bold: f.Bold, Language: language}, runs)
	}
}
