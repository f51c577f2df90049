package board

import (
	"slices"
	"strconv"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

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
	if !ok || v.Look.Unmarked || v.holes() || onPaper(c) || slices.Contains(v.hand.lifted(pos), m.To) {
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
