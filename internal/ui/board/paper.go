package board

import (
	"image"
	"math"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// On paper Black draws crosses, and White rings with a white middle. A brown counts for both, so it is both.
const (
	blackPencil  paint.Ink = 0x1e2126ff
	bluePencil   paint.Ink = 0x2458b0ff
	brownPencil  paint.Ink = 0x96501cff
	redPencil    paint.Ink = 0xe0342aff
	handwritings           = 6 // the ways to draw a mark
)

func crossSprite(handwriting int) paint.Sprite {
	draw := func(size int) *image.RGBA { return sprites.PencilCross(size, handwriting) }
	return paint.Sprite{Name: "cross", Variant: handwriting, Make: draw}
}

func ringSprite(handwriting int) paint.Sprite {
	draw := func(size int) *image.RGBA { return sprites.PencilRing(size, handwriting) }
	return paint.Sprite{Name: "ring", Variant: handwriting, Make: draw}
}

// pencilled reports whether the piece is a mark on the sheet. A dot, and any piece beside the board, is a counter.
func (p Piece) pencilled(c *paint.Canvas) bool { return onPaper(c) && p.onBoard && !p.IsDot() }

func (p Piece) drawPencilled(c *paint.Canvas, at paint.Vec, zoom float64) {
	cross := crossSprite(p.grain % handwritings)
	ring := ringSprite(p.grain % handwritings)
	solid := 1 - p.Fade
	switch p.Piece {
	case logic.BlackStone:
		c.Zoomed(cross, at, p.Size, zoom, blackPencil.Faded(solid))
	case logic.WhiteStone:
		c.Disc(at, p.Size*zoom*0.74, paint.Plain.Faded(solid))
		c.Zoomed(ring, at, p.Size, zoom, bluePencil.Faded(solid))
	default:
		c.Disc(at, p.Size*zoom*0.74, brownPencil.Faded(0.25*solid))
		c.Zoomed(ring, at, p.Size, zoom, brownPencil.Faded(solid))
		c.Zoomed(cross, at, p.Size*0.7, zoom, brownPencil.Faded(solid))
	}
}

// drawCounter paints a disc of the player's colour with their mark on it, which shows whose mark is whose.
func (p Piece) drawCounter(c *paint.Canvas, at paint.Vec, zoom float64) {
	size, solid := p.Size*zoom, 1-p.Fade
	face := paint.Plain
	switch p.Piece {
	case logic.BlackStone, logic.BlackDot:
		face = blackPencil
	case logic.Brown:
		face = brownPencil
	default:
	}
	c.Disc(at, size, face.Faded(solid))
	c.Ring(at, size, 1, blackPencil.Faded(0.4*solid))
	switch {
	case p.Blank:
	case face == blackPencil:
		c.Zoomed(crossSprite(0), at, p.Size*0.68, zoom, widgets.Chalk.Faded(solid))
	case face == brownPencil:
		c.Zoomed(ringSprite(0), at, p.Size*0.82, zoom, widgets.Chalk.Faded(solid))
		c.Zoomed(crossSprite(0), at, p.Size*0.56, zoom, widgets.Chalk.Faded(solid))
	default:
		c.Zoomed(ringSprite(0), at, p.Size*0.82, zoom, bluePencil.Faded(solid))
	}
	if p.IsDot() {
		c.Disc(at, size*0.42, paint.Plain.Faded(solid))
		c.Disc(at, size*0.34, redPencil.Faded(solid))
	}
}

// drawSquares prints the squares over the whole sheet, and frames in pencil those that are played on.
func (v *View) drawSquares(c *paint.Canvas) {
	g := &v.geo
	ink := materialsOf(c).grid
	if g.cell < 10 {
		ink = ink.Faded(0.5)
	}
	field := g.points().Inset(-(g.cell+g.line)/2, -(g.cell+g.line)/2)
	beyond := int(math.Floor((field.X - g.slab.X) / g.cell))
	for i := -beyond; i <= g.count+beyond; i++ {
		along := float64(i) * g.cell
		c.Fill(paint.Rect{X: field.X + along, Y: g.slab.Y, W: g.line, H: g.slab.H}, ink)
		c.Fill(paint.Rect{X: g.slab.X, Y: field.Y + along, W: g.slab.W, H: g.line}, ink)
	}
	c.Outline(g.slab, 2/c.Scale, 1/c.Scale, materialsOf(c).side)
	if g.first == 0 && g.cell >= 10 {
		c.Outline(field.Inset(-g.line, -g.line), 3*g.line, 2*g.line, blackPencil.Faded(0.55))
	}
}

// strikeFives runs a highlighter and a red pencil along each five. They lie under the marks, or a cross would lose an arm.
func (v *View) strikeFives(c *paint.Canvas) {
	for _, row := range v.fives {
		a, b := v.geo.centre(row[0]), v.geo.centre(row[len(row)-1])
		drawn := min(1, v.litStones()/float64(len(row)))
		over := 0.42 / float64(len(row)-1)
		c.Line(a, a.Toward(b, drawn), v.geo.cell*0.95, materialsOf(c).light.Faded(0.7))
		a, b = a.Toward(b, -over), b.Toward(a, -over)
		c.Line(a, a.Toward(b, drawn), min(v.stroke()*0.7, v.geo.cell*0.1), redPencil)
	}
}
