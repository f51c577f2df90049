package widgets

import (
	"fiverow/internal/ui/paint"
	"fiverow/sprites"
)

// The inks that follow the theme, as they are in the dark one. A canvas with the [Palette] paints their light shades by itself.
// Accent is the one accent; Warning is for refusals and danger alone.
const (
	Cream      paint.Ink = 0xf4ecdcff // text, and a plate that stands out
	Night      paint.Ink = 0x0c1315ff // text on such a plate
	DeepAccent paint.Ink = 0x03756aff // the accent on such a plate
	DeepWarn   paint.Ink = 0xb92a14ff // a warning on such a plate
	Muted      paint.Ink = 0xb2c0c0ff
	Accent     paint.Ink = 0x3ccbb6ff
	OnAccent   paint.Ink = 0x082622ff
	Warning    paint.Ink = 0xff9d80ff
	Surface    paint.Ink = 0xf8ffff12
	Hairline   paint.Ink = 0xf0fffc1c
	Sunk       paint.Ink = 0x00030440
	Sheet      paint.Ink = 0x25353aff
	hoverInk   paint.Ink = 0xfafffe12
	fieldInk   paint.Ink = 0x172327ff
	// Shadow lies under what floats above the table.
	Shadow paint.Ink = 0x00020380
)

// The inks that are the same in both themes: for what means Black or White, for writing on a piece, and for a card of paper.
const (
	Chalk    paint.Ink = 0xfdf8ecff
	Coal     paint.Ink = 0x101719ff
	CardTeal paint.Ink = 0x02705fff // the accent on Chalk
	CardRed  paint.Ink = 0xba2b15ff // a warning on Chalk
)

// Palette gives the light theme's inks.
var Palette = paint.NewPalette([]paint.Shade{
	{Dark: Cream, Light: 0x1b2b2eff},
	{Dark: Night, Light: 0xfbfdfbff},
	{Dark: DeepAccent, Light: 0x3ccbb6ff},
	{Dark: DeepWarn, Light: 0xff9d80ff},
	{Dark: Muted, Light: 0x46595bff},
	{Dark: Accent, Light: 0x006257ff},
	{Dark: OnAccent, Light: 0xffffffff},
	{Dark: Warning, Light: 0xa3260fff},
	{Dark: Surface, Light: 0xffffffb8},
	{Dark: Hairline, Light: 0x123c3838},
	{Dark: Sunk, Light: 0x123c3816},
	{Dark: Sheet, Light: 0xf0f5f1ff},
	{Dark: hoverInk, Light: 0x123c380e},
	{Dark: fieldInk, Light: 0xffffffff},
	{Dark: Shadow, Light: 0x10282850},
}...)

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
func (s Style) Centred() Style {
	s.Align = paint.Centre
	return s
}

// In returns the style in another ink.
func (s Style) In(ink paint.Ink) Style {
	s.Ink = ink
	return s
}

// Sized returns the style in another size.
func (s Style) Sized(size float64) Style {
	s.Size = size
	return s
}

// Table paints the table that all stands on, with the given opacity.
func Table(c *paint.Canvas, r paint.Rect, opacity float64) {
	table := paint.Sprite{Name: "table", Make: sprites.Table}
	if c.Theme.Light {
		table = paint.Sprite{Name: "light table", Make: sprites.LightTable}
	}
	c.Stretch(table, r, paint.Plain.Faded(opacity))
}

// Panel paints the quiet plate that strips, cards and buttons stand on.
func Panel(c *paint.Canvas, r paint.Rect, s State) {
	c.Round(r, Radius, Surface)
	c.Outline(r, Radius, 1, Hairline.Faded(0.6))
	highlight(c, r, s)
}

// Tile paints a panel that is one of several to choose from.
func Tile(c *paint.Canvas, r paint.Rect, s State, chosen bool) {
	Panel(c, r, s)
	if chosen {
		c.Round(r, Radius, Accent.Faded(0.16))
		c.Outline(r, Radius, 2.5, Accent)
	}
}

// Card paints a card of paper, to be written on in Coal.
func Card(c *paint.Canvas, r paint.Rect) {
	c.Round(r, Radius, Chalk)
	c.Outline(r, Radius, 1, Hairline)
}

func highlight(c *paint.Canvas, r paint.Rect, s State) {
	switch s {
	case Pressed:
		c.Round(r, Radius, Sunk)
	case Hovered:
		c.Round(r, Radius, hoverInk)
	case Resting:
	}
}
