package widgets

import "fiverow/internal/paint"

// The colours. Accent is the one accent; Warning is for refusals and danger alone.
const (
	Cream      paint.Ink = 0xf4ecdcff
	Muted      paint.Ink = 0xa9b8b8ff
	Accent     paint.Ink = 0x35c2aeff
	DeepAccent paint.Ink = 0x04877aff // the accent, where it lies on wood
	OnAccent   paint.Ink = 0x082622ff
	Warning    paint.Ink = 0xff9d80ff
	DeepWarn   paint.Ink = 0xd0341cff
	Surface    paint.Ink = 0xffffff12
	Hairline   paint.Ink = 0xffffff1c
	Sunk       paint.Ink = 0x00000040
	Sheet      paint.Ink = 0x25353aff
	Night      paint.Ink = 0x0c1315ff
)

// The spacing scale, the corner radius, and the height of a control that a finger can hit.
const (
	Tight  = 4.0
	Gap    = 8.0
	Wide   = 16.0
	Radius = 12.0
	Finger = 44.0
)

// Style is how a piece of text looks.
type Style struct {
	paint.Font
	Ink   paint.Ink
	Align paint.Align
}

// The text styles.
var (
	Title  = Style{Font: paint.Font{Size: 22, Bold: true}, Ink: Cream}
	Strong = Style{Font: paint.Font{Size: 16, Bold: true}, Ink: Cream}
	Body   = Style{Font: paint.Font{Size: 16}, Ink: Cream}
	Small  = Style{Font: paint.Font{Size: 13}, Ink: Muted}
)

// Centred returns the style with centred lines.
func (s Style) Centred() Style { s.Align = paint.Centre; return s }

// In returns the style in another ink.
func (s Style) In(ink paint.Ink) Style { s.Ink = ink; return s }

// Sized returns the style in another size.
func (s Style) Sized(size float64) Style { s.Size = size; return s }

// Panel paints the quiet plate that strips, cards and buttons stand on.
func Panel(c *paint.Canvas, r paint.Rect, s State) {
	c.Round(r, Radius, Surface)
	c.Outline(r, Radius, 1, Hairline.Faded(0.6))
	highlight(c, r, s)
}

func highlight(c *paint.Canvas, r paint.Rect, s State) {
	switch s {
	case Pressed:
		c.Round(r, Radius, Sunk)
	case Hovered:
		c.Round(r, Radius, Surface)
	case Resting:
	}
}
