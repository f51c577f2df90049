package board

import (
	"strconv"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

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
	switch {
	case onPaper(c):
		v.drawSquares(c)
	case v.holes():
		for p := range v.position.Points() {
			c.Sprite(made.hole, g.centre(p), g.piece*0.9, paint.Plain)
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
	for i := range g.count {
		label(string(rune('a'+i)), g.centre(logic.Point{Col: i}).Plus(paint.Vec{Y: out - 1}), i == aim.Col)
		label(strconv.Itoa(i+1), g.centre(logic.Point{Row: i}).Minus(paint.Vec{X: out}), i == aim.Row)
	}
}
