package board

import (
	"image"
	"math"
	"strconv"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// Look is how a board is drawn.
type Look struct {
	Squares     bool // it must be set for paper
	Coordinates bool
	Numbers     bool
	HideUnder   bool // a dot hides the piece that it covers
	Still       bool // no motion
	Unmarked    bool // no sign of the last move or of forbidden points
	Turned      bool // the player to move sits across the table, at the window's top
	Crop        int  // if set, just this many central points a side are shown
	// Symmetry turns or mirrors the picture. Each point keeps its name.
	Symmetry logic.Symmetry
	// Homes are where each player's dot comes from and taken pairs go.
	Homes [2]paint.Vec
}

// View is a board at its place on the screen, which draws it and follows the pointer. Making one changes nothing.
type View struct {
	*Board
	Look Look
	Area paint.Rect
	geo  geometry
}

// Cell returns the area of a point.
func (v *View) Cell(p logic.Point) paint.Rect { return v.geo.centre(p).Square(v.geo.cell) }

// Wooden reports whether a game is played with turned discs in holes, which a dot piece can stand on.
func Wooden(p *logic.Position) bool { return p.Variant().Dots }

// Draw paints the board.
func (v *View) Draw(c *paint.Canvas) {
	v.drawSlab(c)
	v.drawOnSlab(c)
	v.drawRibbon(c)
}

// drawOnSlab paints the points, the pieces and the marks.
func (v *View) drawOnSlab(c *paint.Canvas) {
	v.drawPoints(c)
	v.drawTrialTint(c)
	if len(v.motion.steps) > 0 && !v.Look.Still {
		v.drawStep(c)
		v.drawTrial(c, v.motion.steps[0].after.Prev())
		return
	}
	v.drawArea(c)
	v.drawOpening(c)
	v.drawTraces(c)
	v.drawFirstSlides(c)
	v.drawGuides(c)
	v.drawHalos(c)
	pieces := func(c *paint.Canvas) { v.drawPieces(c, v.position, v.hand.lifted(v.position)...) }
	lower := pieces
	upper := v.drawRows
	if v.holes() || onPaper(c) { // a line would hide the marks on its pieces
		lower, upper = upper, lower
	}
	lower(c)
	upper(c)
	v.drawLastMove(c)
	v.drawFives(c)
	v.drawMarks(c)
	if !v.Heralding() { // the stones would move away under them
		v.drawNumbers(c)
	}
	v.drawStudy(c)
	v.drawForbidden(c) // last, so that no other mark can hide it
}

// Picture paints a position that stands still.
func Picture(c *paint.Canvas, r paint.Rect, p *logic.Position, look Look, marks Marks) {
	look.Still = true
	look.Squares = look.Squares || onPaper(c)
	var b Board
	b.Show(p)
	b.Marks = marks
	b.In(r, c.Scale, look).Draw(c)
}

func (v *View) drawSlab(c *paint.Canvas) {
	g := &v.geo
	made := materialsOf(c)
	radius := max(3/c.Scale, g.slab.W*0.018)
	depth := c.Snap(max(1.5, g.slab.W*0.009))
	blur := min(16, g.slab.W*0.03)
	if onPaper(c) {
		radius = 0
		depth = c.Snap(1)
		blur = blur / 2
	}
	c.Shadow(g.slab.Moved(blur/4, depth+blur/3), radius, blur, widgets.Shadow)
	c.Round(g.slab.Moved(0, depth), radius, made.side)
	c.Sprite(made.slab, g.slab.Centre(), g.slab.W, paint.Plain)
}

func (v *View) drawPoints(c *paint.Canvas) {
	g := &v.geo
	switch {
	case onPaper(c):
		v.drawSquares(c)
	case v.holes():
		for p := range v.position.Points() {
			c.Sprite(materialsOf(c).hole, g.centre(p), g.piece*0.9, paint.Plain)
		}
	default:
		v.drawGrid(c)
	}
	if v.Look.Coordinates {
		v.drawCoordinates(c)
	}
}

func (v *View) drawGrid(c *paint.Canvas) {
	g := &v.geo
	lines := g.count
	start := g.corner.Minus(paint.Vec{X: g.line / 2, Y: g.line / 2})
	if v.Look.Squares {
		lines++
		start = start.Minus(paint.Vec{X: g.cell / 2, Y: g.cell / 2})
	}
	ink := materialsOf(c).grid
	over := 0.0
	if g.first > 0 && !v.Look.Squares {
		over = g.cell / 2 // a cropped grid runs on
	}
	if g.cell < 10 {
		ink = ink.Faded(0.4)
	}
	span := float64(lines-1)*g.cell + g.line + 2*over
	for i := range lines {
		along := float64(i) * g.cell
		c.Fill(paint.Rect{X: start.X + along, Y: start.Y - over, W: g.line, H: span}, ink)
		c.Fill(paint.Rect{X: start.X - over, Y: start.Y + along, W: span, H: g.line}, ink)
	}
	if g.first > 0 || v.Look.Squares || g.cell < 10 {
		return
	}
	near := 3
	if g.count < 13 {
		near = 2
	}
	far := g.count - 1 - near
	stars := []logic.Point{{Col: near, Row: near}, {Col: near, Row: far}, {Col: far, Row: near}, {Col: far, Row: far}}
	if g.count%2 == 1 {
		stars = append(stars, logic.Point{Col: g.count / 2, Row: g.count / 2})
	}
	for _, p := range stars {
		c.Disc(g.centre(p), max(4.5, g.cell*0.17), materialsOf(c).grid|0xff)
	}
}

func (v *View) drawCoordinates(c *paint.Canvas) {
	g := &v.geo
	font := paint.Font{Size: max(8.5, min(g.cell*0.36, g.slab.W*0.02))}
	out := (g.corner.X - g.slab.X + g.cell*0.42) / 2
	if v.Look.Squares && (!v.holes() || onPaper(c)) {
		out += g.cell * 0.04
	}
	aim, guided, aiming := v.aimed()
	label := func(text string, at paint.Vec, aimedAt bool) {
		if aimedAt && aiming && guided {
			c.Text(text, paint.Font{Size: font.Size * 1.2, Bold: true}, at, paint.Centre, materialsOf(c).mark)
		} else {
			c.Text(text, font, at, paint.Centre, materialsOf(c).label)
		}
	}
	// A line's name stands at its lower or left end, however the board is turned.
	area := g.points()
	end := func(a, b logic.Point) paint.Vec {
		at := g.centre(a)
		if at.X == g.centre(b).X {
			return paint.Vec{X: at.X, Y: area.Bottom() + out - 1}
		}
		return paint.Vec{X: area.X - out, Y: at.Y}
	}
	for i := range g.count {
		label(string(rune('a'+i)), end(logic.Point{Col: i}, logic.Point{Col: i, Row: 1}), i == aim.Col)
		label(strconv.Itoa(i+1), end(logic.Point{Row: i}, logic.Point{Col: 1, Row: i}), i == aim.Row)
	}
}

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
