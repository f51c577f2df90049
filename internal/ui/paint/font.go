package paint

import (
	"iter"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"

	"fiverow/internal/ui/sysfont"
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
	letters  map[rune]letter
}

var (
	typeMu  sync.Mutex // guards the measurers, the letters and the system's fonts
	regular = sync.OnceValue(func() *typeface { return parse(goregular.TTF) })
	bold    = sync.OnceValue(func() *typeface { return parse(gobold.TTF) })
)

func parse(ttf []byte) *typeface {
	f, err := opentype.Parse(ttf)
	if err != nil {
		panic(err) // the fonts are compiled in
	}
	t := &typeface{font: f, letters: map[rune]letter{}}
	t.measurer = t.face(measuringSize)
	return t
}

func (t *typeface) face(pixels float64) font.Face {
	face, err := opentype.NewFace(t.font, &opentype.FaceOptions{Size: pixels, DPI: 72})
	if err != nil {
		panic(err) // it has no failing case
	}
	return plainZero{face, t.font, pixels}
}

func (f Font) typeface() *typeface {
	if f.Bold {
		return bold()
	}
	return regular()
}

// source is where a letter's shape and width come from.
type source uint8

const (
	own    source = iota // the Go fonts, which draw a box for what no font has
	square               // the system, but it is as wide as it is high, so measuring it opens no font
	system
)

type letter struct {
	source source
	width  float64 // as a multiple of the size, unless the source is system
}

// IsSquare reports whether a letter is Chinese or Japanese, or one of their signs.
func IsSquare(r rune) bool {
	return r >= 0x2e80 && r <= 0x9fff || r >= 0xf900 && r <= 0xfaff || r >= 0xff01 && r <= 0xff60 || r >= 0x20000 && r <= 0x3ffff
}

func (t *typeface) letter(r rune) letter {
	l, known := t.letters[r]
	if known {
		return l
	}
	switch advance, has := t.measurer.GlyphAdvance(r); {
	case IsSquare(r) && sysfont.Has(r):
		l = letter{square, 1}
	case !has && !unicode.IsControl(r) && sysfont.Has(r):
		l = letter{source: system}
	default:
		l = letter{own, float64(advance) / 64 / measuringSize}
	}
	t.letters[r] = l
	return l
}

// piece is a part of a line with one source: a square letter, or all the others in a row, which a browser may join.
type piece struct {
	letter
	text string
}

// pieces takes a line apart. The caller holds typeMu.
func (f Font) pieces(s string) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		for t := f.typeface(); s != ""; {
			p := piece{text: s}
			for i, r := range s {
				l := t.letter(r)
				if i > 0 && (l.source != p.source || l.source == square) {
					p.text = s[:i]
					break
				}
				p.source = l.source
				p.width += l.width
			}
			s = s[len(p.text):]
			if p.source == system {
				p.width = sysfont.Width(p.text, f.Bold)
			}
			if !yield(p) {
				return
			}
		}
	}
}

// Width returns the length of a line of text, in units.
func (f Font) Width(s string) (sum float64) {
	typeMu.Lock()
	defer typeMu.Unlock()
	for p := range f.pieces(s) {
		sum += p.width
	}
	return sum * f.Size
}

// CanDraw reports whether the game or the system has a font for every letter of a text.
func CanDraw(s string) bool {
	typeMu.Lock()
	defer typeMu.Unlock()
	return !strings.ContainsFunc(s, func(r rune) bool {
		_, has := bold().measurer.GlyphAdvance(r)
		return !has && bold().letter(r).source == own
	})
}
