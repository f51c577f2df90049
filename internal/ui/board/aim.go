package board

import (
	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// lifted returns the point whose top piece is picked up, if there is one.
func (h *hand) lifted(pos *logic.Position) []logic.Point {
	if h.holding == nil {
		return nil
	}
	if h.holding.Kind == logic.Slide {
		return []logic.Point{h.holding.From}
	}
	if p, ok := pos.DotAt(pos.Turn()); ok {
		return []logic.Point{p}
	}
	return nil
}

// aimed returns the point that a finger, the preview or the mouse is on.
func (v *View) aimed() (p logic.Point, guided, ok bool) {
	switch h := &v.hand; {
	case h.locked:
	case h.press != nil:
		p, ok = v.aim(h.press)
		return p, h.press.Touch && (h.press.confirm || h.press.Dragged), ok
	case h.preview != nil:
		return *h.preview, true, true
	case h.hover != nil:
		return *h.hover, false, true
	}
	return p, false, false
}

// drawGuides paints the lines that show a point which a finger hides. They end before the coordinates.
func (v *View) drawGuides(c *paint.Canvas) {
	if p, guided, ok := v.aimed(); ok && guided && v.legal(v.moveTo(p)) {
		at, area, width := v.geo.centre(p), v.geo.points(), v.geo.line+2*c.Snap(1)
		c.Fill(paint.Rect{X: at.X - width/2, Y: area.Y, W: width, H: area.H}, setOf(c).mark)
		c.Fill(paint.Rect{X: area.X, Y: at.Y - width/2, W: area.W, H: width}, setOf(c).mark)
	}
}

// DrawHand paints the move in the making: targets, the ghost and the held piece. Focus is the keyboard's point, if any.
// It is apart from Draw because a dragged piece passes over the rest of the screen.
func (v *View) DrawHand(c *paint.Canvas, focus *logic.Point) {
	h, pos := &v.hand, v.position
	if h.locked || len(v.motion.steps) > 0 {
		return
	}
	if v.Holding() != logic.Place {
		for _, m := range pos.Legal() {
			if m == v.moveTo(m.To) {
				v.drawTarget(c, m.To)
			}
		}
	}
	p, guided, ok := v.aimed()
	if focus != nil {
		p, ok = *focus, true
	}
	switch m := v.moveTo(p); {
	case ok && v.legal(m) && guided:
		v.drawGhost(c, m, 0.2)
		v.ring(c, p, setOf(c).mark)
	case ok && v.legal(m):
		v.drawGhost(c, m, 0.45)
	case ok && h.holding == nil && v.pickable(p) != nil:
		v.ring(c, p, setOf(c).mark.Faded(0.6))
	}
	if h.holding == nil {
		return
	}
	held := v.piece(v.moving(*h.holding), h.holding.From)
	held.Lift = 1
	from := h.lifted(pos)
	if from != nil {
		v.ring(c, from[0], setOf(c).mark)
	}
	if h.press != nil && h.press.carries && h.press.Dragged {
		held.Draw(c, h.press.At)
	} else if from != nil {
		held.Draw(c, v.seat(pos, from[0]))
	}
}

func (v *View) drawTarget(c *paint.Canvas, p logic.Point) {
	at, size := v.geo.centre(p), min(v.geo.cell*0.36, 16)
	if v.holes() {
		size = min(v.geo.cell*0.18, 14) // clearly smaller than a dot piece's red
	}
	if v.position.At(p) == logic.Brown && !onPaper(c) {
		c.Ring(at, v.geo.piece*0.42, max(1.5, size/4), brightTeal) // round its mark, not over it
		return
	}
	c.Disc(at, size+2, setOf(c).rim.Faded(0.8))
	c.Disc(at, size, setOf(c).mark)
}

// moving returns the piece that a move would put down.
func (v *View) moving(m logic.Move) logic.Piece {
	switch m.Kind {
	case logic.Dot:
		return v.position.Turn().Dot()
	case logic.Slide:
		return v.position.Turn().Stone()
	default:
		return v.position.Due()
	}
}

func (v *View) drawGhost(c *paint.Canvas, m logic.Move, fade float64) {
	ghost := v.piece(v.moving(m), m.To)
	ghost.Fade = fade
	ghost.drawBody(c, v.geo.centre(m.To))
}
