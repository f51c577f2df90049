package board

import (
	"math"
	"slices"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/logic"
)

// Marks are what the coach draws on a board.
type Marks struct {
	Rows    []coach.Row
	Rings   []logic.Point
	Danger  bool        // the rows and rings are a warning
	Move    *logic.Move // a move to point at
	Threats []coach.Threat
	Ours    logic.Colour // whose threats are good news
}

const gold paint.Ink = 0xfff3b8ff

func (v *View) stroke() float64 { return max(1.6, min(v.geo.cell*0.075, 4.5)) }

// drawTraces paints what the last move left behind: where it came from, and ghosts of the stones that it took.
func (v *View) drawTraces(c *paint.Canvas) {
	pos, g := v.lastMoved(), &v.geo
	if v.Look.Unmarked {
		return
	}
	m, played := pos.Last()
	from, travelled := pos.Origin()
	switch {
	case played && v.gotoku(): // its pieces have marks of their own, so the holes are lit
		c.Round(v.Cell(m.To), g.cell*0.2, widgets.Accent.Faded(0.55))
		if travelled {
			c.Outline(v.Cell(from), g.cell*0.2, v.stroke()/2, widgets.DeepAccent.Faded(0.75))
		}
	case travelled:
		c.Line(g.centre(from), g.centre(m.To), g.cell*0.12, widgets.DeepAccent)
		c.Disc(g.centre(from), g.cell*0.3, widgets.DeepAccent)
	}
	for _, p := range pos.Taken() {
		ghost := v.piece(pos.Prev().At(p), p)
		ghost.Size, ghost.Fade = ghost.Size*0.72, 0.5
		ghost.drawBody(c, g.centre(p))
		for _, d := range []paint.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}} {
			d = d.Times(g.cell * 0.11)
			c.Line(g.centre(p).Minus(d), g.centre(p).Plus(d), v.stroke()*0.8, widgets.DeepWarn)
		}
	}
}

// lastMoved returns the position, or the one before it if the game ended with a word.
func (v *View) lastMoved() *logic.Position {
	if m, ok := v.position.Last(); ok && !m.OnBoard() {
		return v.position.Prev()
	}
	return v.position
}

func (v *View) drawLastMove(c *paint.Canvas) {
	pos := v.lastMoved()
	m, ok := pos.Last()
	if !ok || v.Look.Unmarked || v.gotoku() || slices.Contains(v.hand.lifted(pos), m.To) {
		return
	}
	at := v.geo.centre(m.To)
	switch {
	case v.Look.Numbers:
		c.Ring(at, v.geo.piece+2*v.stroke(), v.stroke(), widgets.DeepAccent)
	case pos.At(m.To) == logic.BlackStone:
		c.Disc(at, v.geo.piece*0.32, widgets.Accent)
	default:
		c.Disc(at, v.geo.piece*0.32, widgets.DeepAccent)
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
	v.lit(func(at paint.Vec, glow float64) { c.Ring(at, v.geo.piece+width, width, widgets.Accent.Faded(glow)) })
}

// drawNumbers writes on each piece the number of the move that brought it there.
func (v *View) drawNumbers(c *paint.Canvas) {
	if !v.Look.Numbers {
		return
	}
	var done [logic.MaxSize][logic.MaxSize]bool
	for pos := v.lastMoved(); pos.Prev() != nil; pos = pos.Prev() {
		m, _ := pos.Last()
		piece := v.position.At(m.To)
		if done[m.To.Row][m.To.Col] || piece != pos.At(m.To) {
			continue
		}
		done[m.To.Row][m.To.Col] = true
		at, text, ink := v.seat(v.position, m.To), strconv.Itoa(pos.Ply()), widgets.Cream
		size := v.geo.piece * min(0.5, 1.25/float64(len(text)))
		switch {
		case piece == logic.Brown || piece.IsDot():
			// Their middles carry a mark, so the number goes on a tag at the rim.
			at, size = at.Plus(paint.Vec{X: 0.3, Y: 0.3}.Times(v.geo.piece)), size*0.5
			c.Disc(at, v.geo.piece*0.38, widgets.Night)
		case piece == logic.WhiteStone:
			ink = widgets.Night
		}
		c.Text(text, paint.Font{Size: size, Bold: true}, at, paint.Centre, ink)
	}
}

func (v *View) drawMarks(c *paint.Canvas) {
	v.drawThreats(c)
	ink := widgets.DeepAccent
	if v.Marks.Danger {
		ink = widgets.DeepWarn
	}
	for _, row := range v.Marks.Rows {
		v.drawRow(c, row, v.stroke()*1.5, ink)
	}
	for _, p := range v.Marks.Rings {
		v.ring(c, p, ink)
	}
	m := v.Marks.Move
	if m == nil || !m.OnBoard() {
		return
	}
	v.drawGhost(c, *m, 0.45)
	v.ring(c, m.To, widgets.DeepAccent)
	switch dot, placed := v.position.DotAt(v.position.Turn()); {
	case m.Kind == logic.Slide:
		v.drawArrow(c, v.geo.centre(m.From), v.geo.centre(m.To))
	case m.Kind == logic.Dot && placed:
		v.drawArrow(c, v.geo.centre(dot), v.geo.centre(m.To))
	case m.Kind == logic.Dot:
		v.drawArrow(c, v.Homes[v.position.Turn()], v.geo.centre(m.To))
	}
}

// ring circles a point, with a pale edge that keeps it clear on wood and on either stone.
func (v *View) ring(c *paint.Canvas, p logic.Point, ink paint.Ink) {
	width := v.stroke() * 1.1
	c.Ring(v.geo.centre(p), v.geo.piece+2*width+2, width+2, widgets.Cream.Faded(0.75))
	c.Ring(v.geo.centre(p), v.geo.piece+2*width, width, ink)
}

func (v *View) drawRow(c *paint.Canvas, row coach.Row, width float64, ink paint.Ink) {
	if len(row) < 2 {
		return
	}
	a, b := v.geo.centre(row[0]), v.geo.centre(row[len(row)-1])
	c.Line(a, b, width+2, widgets.Cream.Faded(0.6))
	c.Line(a, b, width, ink)
}

func (v *View) drawArrow(c *paint.Canvas, a, b paint.Vec) {
	margin := b.Minus(a).Times(0.2 * v.geo.cell / max(1, b.Minus(a).Len()))
	a, b = a.Plus(margin), b.Minus(margin.Times(0.5))
	angle := math.Atan2(a.Y-b.Y, a.X-b.X)
	barb := func(turn float64) paint.Vec {
		sin, cos := math.Sincos(angle + turn)
		return b.Plus(paint.Vec{X: cos, Y: sin}.Times(v.geo.cell * 0.3))
	}
	for i, ink := range []paint.Ink{widgets.Cream, widgets.DeepAccent} {
		for _, end := range []paint.Vec{a, barb(0.65), barb(-0.65)} {
			c.Line(end, b, v.stroke()*1.4+float64(2-2*i), ink)
		}
	}
}

func (v *View) drawThreats(c *paint.Canvas) {
	// The most urgent come first in the list, and must end up on top.
	for _, badges := range []bool{false, true} {
		for _, t := range slices.Backward(v.Marks.Threats) {
			ink, at, size := widgets.DeepWarn, v.geo.centre(t.Move.To), min(max(v.geo.cell*0.62, 15), 30)
			if t.Colour == v.Marks.Ours {
				ink = widgets.DeepAccent
			}
			if badges {
				if v.position.At(t.Move.To) != logic.Empty {
					at = at.Plus(paint.Vec{X: 0.3, Y: -0.3}.Times(v.geo.cell))
				}
				Badge(c, t.Kind, at, size, ink)
				continue
			}
			for _, row := range t.Rows {
				if t.Kind != coach.Fork {
					v.drawRow(c, row, v.stroke()*0.8, ink)
				}
			}
		}
	}
}

// Badge paints the sign for a kind of threat.
func Badge(c *paint.Canvas, kind coach.ThreatKind, at paint.Vec, size float64, ink paint.Ink) {
	sign := [...]string{coach.Four: "4", coach.Uncover: "!", coach.OpenThree: "3", coach.Fork: "Y", coach.Pair: "×"}[kind]
	face, letter := widgets.Cream, ink
	if kind <= coach.Uncover {
		face, letter = ink, widgets.Cream
	}
	c.Disc(at, size, face)
	c.Ring(at, size, max(1, size*0.07), letter)
	c.Text(sign, paint.Font{Size: size * 0.68, Bold: true}, at, paint.Centre, letter)
}
