package board

import (
	"math"
	"slices"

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

func markInk(danger bool) paint.Ink {
	if danger {
		return widgets.DeepWarn
	}
	return widgets.DeepAccent
}

func (v *View) drawRows(c *paint.Canvas) {
	for _, t := range slices.Backward(v.Marks.Threats) {
		for _, row := range t.Rows {
			if t.Kind != coach.Fork {
				v.drawRow(c, row, v.stroke()*0.8, markInk(t.Colour != v.Marks.Ours))
			}
		}
	}
	for _, row := range v.Marks.Rows {
		v.drawRow(c, row, v.stroke()*1.5, markInk(v.Marks.Danger))
	}
}

func (v *View) drawMarks(c *paint.Canvas) {
	// The most urgent threats come first in the list, and must end up on top.
	for _, t := range slices.Backward(v.Marks.Threats) {
		at := v.geo.centre(t.Move.To)
		if v.position.At(t.Move.To) != logic.Empty {
			at = at.Plus(paint.Vec{X: 0.3, Y: -0.3}.Times(v.geo.cell))
		}
		Badge(c, t.Kind, at, min(max(v.geo.cell*0.62, 15), v.geo.slab.W/17, 30), markInk(t.Colour != v.Marks.Ours))
	}
	for _, p := range v.Marks.Rings {
		v.ring(c, p, markInk(v.Marks.Danger))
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
	if v.gotoku() {
		c.Line(a, b, v.geo.cell*0.98, ink.Faded(0.42))
		return
	}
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
