package board

import (
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

const (
	lensSide  = 124.0
	lensCell  = 36.0 // a point's width in it
	lensFrame = 4.0
	// fingertip is the room that the magnifier leaves round the place that is touched.
	fingertip = 34.0
)

// Magnifier returns where the magnifier stands in a window, and false if none shows.
// It is above the finger, or beside it where the window ends.
func (v *View) Magnifier(window paint.Rect) (paint.Rect, bool) {
	press := v.hand.press
	if _, _, onBoard := v.aimed(); press == nil || !press.Magnify || !press.aiming || !onBoard {
		return paint.Rect{}, false
	}
	const reach = lensSide/2 + fingertip
	room := window.Inset(lensSide/2+widgets.Tight, lensSide/2+widgets.Tight)
	finger := press.At
	wanted := finger.Minus(paint.Vec{Y: reach})
	if v.Look.Turned {
		wanted = finger.Plus(paint.Vec{Y: reach})
	}
	at := paint.Vec{X: wanted.X, Y: max(room.Y, min(room.Bottom(), wanted.Y))}
	if lost := at.Minus(wanted).Len(); lost > fingertip/3 {
		at.X = finger.X + reach
		if finger.X > window.Centre().X {
			at.X = finger.X - reach
		}
	}
	at.X = max(room.X, min(room.Right(), at.X))
	return at.Square(lensSide), true
}

// DrawMagnifier paints the point that a finger aims at with its neighbours, drawn anew in a larger size.
// It shows them as they lie on the board, so just its writing is turned for a player at the window's top.
func (v *View) DrawMagnifier(c *paint.Canvas, window paint.Rect) {
	r, shown := v.Magnifier(window)
	if !shown {
		return
	}
	p, _, _ := v.aimed()
	copied := *v.Board
	copied.hand = hand{holding: v.hand.holding}
	look := v.Look
	look.Coordinates = false
	whole := paint.Vec{}.Square(lensCell * float64(v.geo.count+1))
	shift := r.Centre().Minus(copied.In(whole, c.Scale, look).Cell(p).Centre())
	lens := copied.In(whole.Moved(shift.X, shift.Y), c.Scale, look)

	made := materialsOf(c)
	c.Shadow(r.Moved(0, widgets.Tight), widgets.Radius, widgets.Gap, widgets.Shadow)
	c.Clipped(r.Inset(lensFrame, lensFrame), func() {
		c.Sprite(made.slab, r.Centre(), lensSide, paint.Plain)
		lens.drawOnSlab(c)
		lens.DrawHand(c, nil)
		if m := lens.moveTo(p); lens.legal(m) {
			lens.drawGhost(c, m, 0.25)
		}
		lens.ring(c, p, made.mark)
	})
	c.Outline(r, widgets.Radius, lensFrame+1, widgets.Chalk)
	c.Outline(r, widgets.Radius, 1, widgets.Coal.Faded(0.5))
	if v.Look.Coordinates {
		v.facingMover(c, r, func() { drawNameTag(c, r, p.String()) })
	}
}

// drawNameTag writes a point's name on the magnifier's lower edge.
func drawNameTag(c *paint.Canvas, lens paint.Rect, name string) {
	font := paint.Font{Size: 13, Bold: true}
	tag := paint.Rect{X: lens.X, Y: lens.Bottom() - 11, W: lens.W, H: 20}.Centred(font.Width(name)+18, 20)
	c.Round(tag, tag.H, widgets.Chalk)
	c.Text(name, font, tag.Centre(), paint.Centre, widgets.Coal)
}
