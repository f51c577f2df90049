package board

import (
	"slices"
	"strconv"

	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/logic"
)

const gold paint.Ink = 0xfff3b8ff

func (v *View) stroke() float64 { return max(1.6, min(v.geo.cell*0.075, 4.5)) }

// drawTraces paints what the last move left behind: where it came from, and ghosts of the stones that it took.
func (v *View) drawTraces(c *paint.Canvas) {
	pos, g := v.lastMoved(), &v.geo
	if v.Look.Unmarked || v.onTrial() {
		return
	}
	m, played := pos.Last()
	from, travelled := pos.Origin()
	switch {
	case played && v.holes(): // its pieces have marks of their own, so the holes are lit
		c.Round(v.Cell(m.To), g.cell*0.2, brightTeal.Faded(0.55))
		if travelled {
			c.Outline(v.Cell(from), g.cell*0.2, v.stroke()/2, widgets.CardTeal.Faded(0.75))
		}
	case travelled:
		c.Line(g.centre(from), g.centre(m.To), g.cell*0.12, widgets.CardTeal)
		c.Disc(g.centre(from), g.cell*0.3, widgets.CardTeal)
	}
	v.drawTaken(c, pos)
}

// drawTaken paints a crossed ghost of each stone that the move to pos took, unless its point is in use again.
func (v *View) drawTaken(c *paint.Canvas, pos *logic.Position) {
	for _, p := range pos.Taken() {
		if v.position.At(p) != logic.Empty {
			continue
		}
		ghost, at := v.piece(pos.Prev().At(p), p), v.geo.centre(p)
		ghost.Size, ghost.Fade = ghost.Size*0.72, 0.5
		ghost.drawBody(c, at)
		for _, d := range []paint.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}} {
			d = d.Times(v.geo.cell * 0.11)
			c.Line(at.Minus(d), at.Plus(d), v.stroke()*0.8, widgets.CardRed)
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
	if !ok || v.Look.Unmarked || v.holes() || slices.Contains(v.hand.lifted(pos), m.To) {
		return
	}
	at := v.geo.centre(m.To)
	switch {
	case v.Look.Numbers || v.Marks.Fork != nil || v.onTrial() || v.hasNote(m.To):
		c.Ring(at, v.geo.piece+2*v.stroke(), v.stroke(), widgets.CardTeal)
	case pos.At(m.To) == logic.BlackStone:
		c.Disc(at, v.geo.piece*0.32, brightTeal)
	default:
		c.Disc(at, v.geo.piece*0.32, widgets.CardTeal)
	}
}

// lit calls draw for each stone of a five, with how far it has lit up.
func (v *View) lit(draw func(at paint.Vec, glow float64)) {
	for _, row := range v.fives {
		for i, p := range row {
			glow := ease(longestFive - float64(i) - float64(v.motion.unlit)/lightTicks)
			if v.Look.Still {
				glow = 1
			}
			draw(v.geo.centre(p), glow)
		}
	}
}

func (v *View) drawHalos(c *paint.Canvas) {
	v.lit(func(at paint.Vec, glow float64) { c.Sprite(glowSprite, at, v.geo.piece*1.9, gold.Faded(glow)) })
}

func (v *View) drawFives(c *paint.Canvas) {
	width := min(v.stroke()*1.2, v.geo.cell*0.14)
	v.lit(func(at paint.Vec, glow float64) { c.Ring(at, v.geo.piece+width, width, brightTeal.Faded(glow)) })
}

// drawNumbers writes on each piece the number of the move that brought it there.
func (v *View) drawNumbers(c *paint.Canvas) {
	first := 0
	switch {
	case v.onTrial():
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
		v.drawNumber(c, v.seat(v.position, m.To), pos.At(m.To), pos.Ply())
	}
}

func (v *View) drawNumber(c *paint.Canvas, at paint.Vec, on logic.Piece, number int) {
	text, ink := strconv.Itoa(number), widgets.Chalk
	size := v.geo.piece * min(0.5, 1.25/float64(len(text)))
	switch {
	case on == logic.Brown || on.IsDot():
		// Their middles carry a mark, so the number goes on a tag at the rim.
		at, size = at.Plus(paint.Vec{X: 0.3, Y: 0.3}.Times(v.geo.piece)), size*0.58
		c.Disc(at, v.geo.piece*0.42, widgets.Coal)
	case on == logic.WhiteStone:
		ink = widgets.Coal
	}
	c.Text(text, paint.Font{Size: size, Bold: true}, at, paint.Centre, ink)
}
