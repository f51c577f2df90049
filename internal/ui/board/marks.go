package board

import (
	"math"
	"slices"
	"strconv"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// Marks are what is drawn on a board beside the pieces.
type Marks struct {
	Rows   []Row
	Rings  []logic.Point
	Danger bool        // the rows and rings are a warning
	Move   *logic.Move // a move to point at
	Area   *Area       // a part of the board to look at
	Badges []Badge     // the most urgent first

	Opening Opening

	Notes      []record.Mark // a study's shapes and labels
	Candidates []Candidate   // the best first
	LeftOut    []logic.Point // the points that the engine may not move to
	Branches   []logic.Move  // the moves that a study goes on with
	// Trial is the real position, while the board shows moves that might follow it. They are numbered from 1.
	Trial *logic.Position
	// Fork is where a variation left the game. The moves since then show their numbers.
	Fork *logic.Position
	// Loose are pieces beside the position's own, for an arrangement that no position can hold. A dot follows what it covers.
	Loose  []Loose
	Spoken map[logic.Point]string // what a screen reader adds to a point's label
}

// Row is some points of one line, which is drawn from the first to the last.
type Row = []logic.Point

// Badge is a sign on a point, with the rows that it speaks of.
type Badge struct {
	At     logic.Point
	Sign   string
	Filled bool
	Danger bool
	Rows   []Row
	Label  string // for a screen reader
}

var diamondSprite = paint.Sprite{Name: "diamond", Make: sprites.Diamond}

// advising reports whether the board points at a move or an area. Other marks are then hidden or dimmed.
func (m *Marks) advising() bool { return m.Move != nil && m.Trial == nil || m.Area != nil }

func (v *View) drawRows(c *paint.Canvas) {
	for _, b := range slices.Backward(v.Marks.Badges) {
		for _, row := range b.Rows {
			if !v.Marks.advising() {
				v.drawRow(c, row, v.stroke()*0.8, b.Danger)
			}
		}
	}
	for _, row := range v.Marks.Rows {
		v.drawRow(c, row, v.stroke()*1.5, v.Marks.Danger)
	}
}

func (v *View) drawMarks(c *paint.Canvas) {
	for _, b := range slices.Backward(v.Marks.Badges) {
		if m := v.Marks.Move; v.Marks.advising() && (!b.Danger || m != nil && m.OnBoard() && m.To == b.At) {
			continue
		}
		if v.showsForbidden(b.At) { // a badge asks for a stone on its point
			continue
		}
		at := v.geo.centre(b.At)
		if v.position.At(b.At) != logic.Empty {
			at = at.Plus(paint.Vec{X: 0.3, Y: -0.3}.Times(v.geo.cell))
		}
		b.Draw(c, at, min(max(v.geo.cell*0.62, 15), v.geo.slab.W/13, 34))
	}
	for _, p := range v.Marks.Rings {
		v.ring(c, p, materialsOf(c).ink(v.Marks.Danger))
	}
	m := v.Marks.Move
	if m == nil || !m.OnBoard() {
		return
	}
	v.drawGhost(c, *m, 0.45)
	v.ring(c, m.To, materialsOf(c).mark)
	v.drawWay(c, *m)
}

// drawWay paints an arrow from where a move's piece comes, if it travels.
func (v *View) drawWay(c *paint.Canvas, m logic.Move) {
	switch dot, placed := v.position.DotAt(v.position.Turn()); {
	case m.Kind == logic.Slide:
		v.drawArrow(c, v.geo.centre(m.From), v.geo.centre(m.To))
	case m.Kind == logic.Dot && placed:
		v.drawArrow(c, v.geo.centre(dot), v.geo.centre(m.To))
	case m.Kind == logic.Dot:
		v.drawArrow(c, v.Look.Homes[v.position.Turn()], v.geo.centre(m.To))
	}
}

// ring circles a point, with an edge that keeps it clear on the board and on either stone.
func (v *View) ring(c *paint.Canvas, p logic.Point, ink paint.Ink) {
	width := v.stroke() * 1.1
	if onPaper(c) { // a ring is a player's mark here
		c.Outline(v.Cell(p).Inset(-width/2, -width/2), 2*width, width, ink)
		return
	}
	c.Ring(v.geo.centre(p), v.geo.piece+2*width+2, width+2, materialsOf(c).rim.Faded(0.75))
	c.Ring(v.geo.centre(p), v.geo.piece+2*width, width, ink)
}

// drawRow paints a line along a row. That of a danger is dashed, so that colour is not the one cue.
func (v *View) drawRow(c *paint.Canvas, row Row, width float64, danger bool) {
	if len(row) < 2 {
		return
	}
	a := v.geo.centre(row[0])
	b := v.geo.centre(row[len(row)-1])
	made := materialsOf(c)
	if v.holes() {
		c.Line(a, b, v.geo.cell*0.98, made.ink(danger).Faded(0.24))
		if !danger {
			return
		}
	}
	c.Line(a, b, width+2, made.rim.Faded(0.6))
	if !danger {
		c.Line(a, b, width, made.mark)
		return
	}
	dashes := math.Ceil(b.Minus(a).Len() / (4 * width))
	for i := 0.0; i < dashes; i++ {
		c.Line(a.Toward(b, i/(dashes-0.55)), a.Toward(b, (i+0.45)/(dashes-0.55)), width, made.warn)
	}
}

func (v *View) drawArrow(c *paint.Canvas, a, b paint.Vec) {
	margin := b.Minus(a).Times(0.2 * v.geo.cell / max(1, b.Minus(a).Len()))
	a = a.Plus(margin)
	b = b.Minus(margin.Times(0.5))
	angle := math.Atan2(a.Y-b.Y, a.X-b.X)
	barb := func(turn float64) paint.Vec {
		sin, cos := math.Sincos(angle + turn)
		return b.Plus(paint.Vec{X: cos, Y: sin}.Times(v.geo.cell * 0.3))
	}
	for i, ink := range []paint.Ink{materialsOf(c).rim, materialsOf(c).mark} {
		for _, end := range []paint.Vec{a, barb(0.65), barb(-0.65)} {
			c.Line(end, b, v.stroke()*1.4+float64(2-2*i), ink)
		}
	}
}

// Draw paints the badge without its rows: a chance is round, and a danger stands on its corner.
func (b Badge) Draw(c *paint.Canvas, at paint.Vec, size float64) {
	face := materialsOf(c).rim
	letter := materialsOf(c).ink(b.Danger)
	line := max(1, size*0.07)
	if b.Filled {
		face, letter = letter, face
	}
	if b.Danger {
		outer := c.Snap(size * 1.42)
		c.Sprite(diamondSprite, at, outer, letter)
		c.Sprite(diamondSprite, at, outer-2*c.Snap(line*1.3), face)
	} else {
		c.Disc(at, size, face)
		c.Ring(at, size, line, letter)
	}
	c.Text(b.Sign, paint.Font{Size: size * 0.68, Bold: true}, at, paint.Centre, letter)
}

// showsForbidden reports whether a point has the no-entry sign.
func (v *View) showsForbidden(p logic.Point) bool { return !v.Look.Unmarked && v.IsForbidden(p) }

// drawForbidden puts a no-entry sign on each point that would lose for Black, or on the stone that did.
func (v *View) drawForbidden(c *paint.Canvas) {
	if v.Look.Unmarked {
		return
	}
	size := v.geo.cell * 0.58
	for _, p := range v.forbidden {
		at := v.geo.centre(p)
		c.Disc(at, size+2, widgets.Chalk)
		c.Disc(at, size, widgets.CardRed)
		c.Fill(paint.Rect{X: at.X - size*0.3, Y: at.Y - size*0.09, W: size * 0.6, H: size * 0.18}, widgets.Chalk)
	}
}

// Area is a square of points, by its lower left and upper right corner.
type Area struct{ Low, High logic.Point }

// drawArea lights up a part of the board. It lies under the pieces.
func (v *View) drawArea(c *paint.Canvas) {
	if a := v.Marks.Area; a != nil {
		v.lightArea(c, *a)
	}
}

func (v *View) lightArea(c *paint.Canvas, a Area) {
	r := v.Cell(a.Low).Union(v.Cell(a.High))
	radius := v.geo.cell * 0.3
	c.Round(r, radius, materialsOf(c).light.Faded(0.42))
	c.Outline(r, radius, v.stroke()*1.1, materialsOf(c).mark)
}

// stroke returns the width of the lines that marks are drawn with.
func (v *View) stroke() float64 { return max(1.6, min(v.geo.cell*0.075, 4.5)) }

// drawTraces paints what the last move left behind: where it came from, and ghosts of the stones that it took.
func (v *View) drawTraces(c *paint.Canvas) {
	pos := v.lastMoved()
	g := &v.geo
	if v.Look.Unmarked || v.showsTrial() {
		return
	}
	m, played := pos.Last()
	from, travelled := pos.Origin()
	made := materialsOf(c)
	if played && (v.holes() || onPaper(c)) { // the piece has a mark of its own, so its place is lit
		cell := v.Cell(m.To).Inset(g.line, g.line)
		c.Round(cell, g.cell*0.16, made.light.Faded(0.7))
		c.Outline(cell, g.cell*0.16, v.stroke()*0.45, made.trace.Faded(0.8))
	}
	if travelled {
		if !v.holes() {
			c.Line(g.centre(from), g.centre(m.To).Toward(g.centre(from), 0.42), g.cell*0.1, made.trace)
		}
		c.Disc(g.centre(from), min(g.cell*0.3, 14), made.trace)
	}
	v.drawTaken(c, pos)
}

// drawTaken paints a crossed ghost of each stone that the move to pos took, unless its point is in use again.
func (v *View) drawTaken(c *paint.Canvas, pos *logic.Position) {
	for _, p := range pos.Taken() {
		if v.position.At(p) != logic.Empty {
			continue
		}
		ghost := v.piece(pos.Prev().At(p), p)
		at := v.geo.centre(p)
		ghost.Size = ghost.Size * 0.72
		ghost.Fade = 0.5
		ghost.drawBody(c, at)
		strokes := []paint.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}}
		if onPaper(c) { // a cross is a player's mark here
			strokes = []paint.Vec{{X: 3, Y: -0.5}}
		}
		for i, ink := range []paint.Ink{materialsOf(c).rim.Faded(0.7), materialsOf(c).warn} {
			for _, d := range strokes {
				d = d.Times(v.geo.cell * 0.11)
				c.Line(at.Minus(d), at.Plus(d), v.stroke()*0.8+float64(2-2*i), ink)
			}
		}
	}
}

// lastMoved returns the position after the last move that changed the board, as a pass or a resignation does not.
func (v *View) lastMoved() *logic.Position {
	pos := v.position
	for m, _ := pos.Last(); !m.OnBoard(); m, _ = pos.Last() {
		pos = pos.Prev()
	}
	return pos
}

func (v *View) drawLastMove(c *paint.Canvas) {
	pos := v.lastMoved()
	m, ok := pos.Last()
	if !ok || v.Look.Unmarked || v.Heralding() || v.holes() || onPaper(c) || slices.Contains(v.hand.lifted(pos), m.To) {
		return
	}
	at := v.geo.centre(m.To)
	switch {
	case v.Look.Numbers || v.Marks.Fork != nil || v.showsTrial() || v.hasNote(m.To):
		c.Ring(at, v.geo.piece+2*v.stroke(), v.stroke(), materialsOf(c).mark)
	case v.Marks.advising():
		c.Disc(at, v.geo.piece*0.26, 0x8c8c8cff)
	case pos.At(m.To) == logic.BlackStone:
		c.Disc(at, v.geo.piece*0.32, brightTeal)
	default:
		c.Disc(at, v.geo.piece*0.32, widgets.CardTeal)
	}
}

// litStones returns how many stones of a five have lit up.
func (v *View) litStones() float64 {
	if v.Look.Still {
		return longestFive
	}
	return longestFive - float64(v.motion.unlit)/lightTicks
}

// lit calls draw for each stone of a five, with how far it has lit up.
func (v *View) lit(draw func(at paint.Vec, glow float64)) {
	for _, row := range v.fives {
		for i, p := range row {
			draw(v.geo.centre(p), ease(v.litStones()-float64(i)))
		}
	}
}

func (v *View) drawHalos(c *paint.Canvas) {
	if onPaper(c) {
		v.strikeFives(c)
		return
	}
	v.lit(func(at paint.Vec, glow float64) {
		c.Sprite(glowSprite, at, v.geo.piece*1.9, materialsOf(c).light.Faded(glow))
	})
}

func (v *View) drawFives(c *paint.Canvas) {
	width := min(v.stroke()*1.2, v.geo.cell*0.14)
	if onPaper(c) {
		return
	}
	v.lit(func(at paint.Vec, glow float64) { c.Ring(at, v.geo.piece+width, width, brightTeal.Faded(glow)) })
}

// drawNumbers writes on each piece the number of the move that brought it there.
func (v *View) drawNumbers(c *paint.Canvas) {
	first := 0
	switch {
	case v.showsTrial():
		return
	case v.Look.Numbers:
	case v.Marks.Fork != nil:
		first = v.Marks.Fork.Ply()
	default:
		return
	}
	var done [logic.MaxSize][logic.MaxSize]bool
	for pos := v.lastMoved(); pos.Ply() > first; pos = pos.Prev() {
		m, _ := pos.Last()
		if !m.OnBoard() || done[m.To.Row][m.To.Col] || v.position.At(m.To) != pos.At(m.To) || v.hasNote(m.To) {
			continue
		}
		done[m.To.Row][m.To.Col] = true
		v.drawNumber(c, v.restingPlace(v.position, m.To), pos.At(m.To), pos.Ply())
	}
}

func (v *View) drawNumber(c *paint.Canvas, at paint.Vec, on logic.Piece, number int) {
	text := strconv.Itoa(number)
	ink := widgets.Chalk
	size := v.geo.piece * min(0.5, 1.25/float64(len(text)))
	if onPaper(c) {
		size *= 0.86
	}
	switch {
	case on == logic.Brown || on.IsDot():
		// Their middles carry a mark, so the number goes on a tag at the rim.
		at = at.Plus(paint.Vec{X: 0.3, Y: 0.3}.Times(v.geo.piece))
		size = size * 0.58
		c.Disc(at, v.geo.piece*0.42, widgets.Coal)
	case on == logic.WhiteStone:
		ink = widgets.Coal
	case onPaper(c): // the cross would run through it
		c.Disc(at, v.geo.piece*0.72, blackPencil)
	}
	c.Text(text, paint.Font{Size: size, Bold: true}, at, paint.Centre, ink)
}
