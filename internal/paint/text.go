package paint

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is a size, in units, and a weight of the game's one type family.
type Font struct {
	Size float64
	Bold bool
}

// capHeight is the height of a capital in the Go fonts, as a share of the size.
const capHeight = 0.72

// measuringSize is large enough for rounding not to matter. Unhinted widths scale exactly.
const measuringSize = 256

type typeface struct {
	font     *opentype.Font
	measurer font.Face
	widths   map[rune]float64
}

var (
	typeMu  sync.Mutex // guards the measurers and widths
	regular = sync.OnceValue(func() *typeface { return parse(goregular.TTF) })
	bold    = sync.OnceValue(func() *typeface { return parse(gobold.TTF) })
)

func parse(ttf []byte) *typeface {
	f, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	t := &typeface{font: f, widths: map[rune]float64{}}
	t.measurer = t.face(measuringSize)
	return t
}

func (t *typeface) face(pixels float64) font.Face {
	face, err := opentype.NewFace(t.font, &opentype.FaceOptions{Size: pixels, DPI: 72})
	if err != nil {
		panic(err) // it has no failing case
	}
	return face
}

func (f Font) typeface() *typeface {
	if f.Bold {
		return bold()
	}
	return regular()
}

// Width returns the length of a line of text, in units.
func (f Font) Width(s string) float64 {
	t, sum := f.typeface(), 0.0
	typeMu.Lock()
	defer typeMu.Unlock()
	for _, r := range s {
		w, ok := t.widths[r]
		if !ok {
			advance, _ := t.measurer.GlyphAdvance(r)
			w = float64(advance) / 64 / measuringSize
			t.widths[r] = w
		}
		sum += w
	}
	return sum * f.Size
}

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
	k := key{kind: textKind, name: s}
	if f.Bold {
		k.a = 1
	}
	pic := c.cache.get(k, quarters, false, func(int) *image.RGBA {
		width := Font{size, f.Bold}.Width(s)
		img := image.NewRGBA(image.Rect(0, 0, int(math.Round(width))+2*margin, baseline+int(size*0.35)+1))
		pen := font.Drawer{Dst: img, Src: image.White, Face: f.typeface().face(size), Dot: fixed.P(margin, baseline)}
		pen.DrawString(s)
		return img
	})
	width := float64(pic.Rect.Dx()-2*margin) / c.Scale
	at := image.Pt(c.px(anchor.X-width*float64(align))-margin, c.px(anchor.Y+f.Size*capHeight/2)-baseline)
	c.blit(upright(pic, pic.Rect, pic.Rect.Add(at), ink))
}
