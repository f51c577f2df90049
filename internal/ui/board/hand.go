package board

import (
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// fingerRoll is how far a finger may move without meaning to. Among small cells, a shorter drag is just a preview.
const fingerRoll = 16

// hand is a move in the making.
type hand struct {
	locked  bool
	holding *logic.Move  // the picked stone or dot, as a move that lacks its To
	preview *logic.Point // awaits a second tap
	hover   *logic.Point
	press   *grip
	dropped *paint.Vec // where a drag ended in a move
}

// grip is a press under way.
type grip struct {
	widgets.Gesture
	carries bool // it began on a piece that can be dragged
	held    bool // and that piece was picked already
	confirm bool // a tap only previews its move
}

// Track follows the pointer over the board, and returns a move to try when a gesture completes one.
// With confirm, a tap just previews its move until it is repeated.
func (v *View) Track(g widgets.Gesture, confirm bool) (logic.Move, bool) {
	var piece *logic.Move
	if p, ok := v.geo.point(g.From); ok {
		piece = v.pickable(p)
	}
	return v.track(g, piece, confirm)
}

// TrackDot follows a press that begins on the dot in the mover's strip, and returns a move as Track does.
func (v *View) TrackDot(g widgets.Gesture) (logic.Move, bool) {
	if !g.Held || v.hand.locked {
		return logic.Move{}, false
	}
	return v.track(g, &logic.Move{Kind: logic.Dot}, false)
}

func (v *View) track(g widgets.Gesture, piece *logic.Move, confirm bool) (logic.Move, bool) {
	h := &v.hand
	h.hover, h.dropped = nil, nil
	if p, ok := v.geo.point(g.At); ok && !g.Touch && g.Phase != input.Cancel {
		h.hover = &p
	}
	if g.Phase == input.Down {
		h.press = &grip{carries: piece != nil, confirm: confirm}
		if piece != nil {
			h.press.held = h.holding != nil && *h.holding == *piece
			h.holding = piece
			h.preview = nil
		}
	}
	press := h.press
	if press == nil || !g.Held {
		return logic.Move{}, false // the position changed under the finger, or the mouse is just passing
	}
	press.Gesture = g
	switch g.Phase {
	case input.Up:
		h.press = nil
		return v.release(press)
	case input.Cancel:
		h.press = nil
		if press.carries && !press.held {
			v.PutBack()
		}
	case input.Down, input.Move:
	}
	return logic.Move{}, false
}

func (v *View) release(press *grip) (logic.Move, bool) {
	h := &v.hand
	p, onBoard := v.aim(press)
	m := v.moveTo(p)
	from, began := v.geo.point(press.From)
	switch {
	case press.carries && (!press.Dragged || began && onBoard && from == p):
		if press.held {
			v.PutBack()
		}
		return m, false
	case !onBoard:
		v.PutBack()
		return m, false
	case press.carries && press.confirm && press.At.Minus(press.From).Len() < fingerRoll:
		if v.legal(m) {
			h.preview = &p
		}
		return m, false
	case press.carries:
		h.dropped = &press.At
	case !press.Touch && from != p:
		return m, false // sliding off is how a mouse changes its mind
	case press.confirm && v.legal(m) && (h.preview == nil || *h.preview != p || from != p):
		h.preview = &p
		return m, false
	}
	h.preview = nil
	return m, true
}

// aim returns the point that a press is aimed at. A tap that rolls a little keeps its first point.
func (v *View) aim(press *grip) (logic.Point, bool) {
	if press.Dragged {
		return v.geo.point(press.At)
	}
	return v.geo.point(press.From)
}

// Tapped returns the point on which a gesture completes a tap. It is for a board that takes points, not moves.
func (v *View) Tapped(g widgets.Gesture) (logic.Point, bool) {
	from, began := v.geo.point(g.From)
	to, ended := v.geo.point(g.At)
	return from, g.Phase == input.Up && began && (!g.Dragged || ended && from == to)
}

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

// aimed returns the point that a finger, the preview or the mouse is on, and whether guide lines should show it.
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
		at := v.geo.centre(p)
		area := v.geo.points()
		width := v.geo.line + 2*c.Snap(1)
		c.Fill(paint.Rect{X: at.X - width/2, Y: area.Y, W: width, H: area.H}, materialsOf(c).mark)
		c.Fill(paint.Rect{X: area.X, Y: at.Y - width/2, W: area.W, H: width}, materialsOf(c).mark)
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
		p = *focus
		ok = true
	}
	switch m := v.moveTo(p); {
	case ok && v.legal(m) && guided:
		v.drawGhost(c, m, 0.2)
		v.ring(c, p, materialsOf(c).mark)
	case ok && v.legal(m):
		v.drawGhost(c, m, 0.45)
	case ok && h.holding == nil && v.pickable(p) != nil:
		v.ring(c, p, materialsOf(c).mark.Faded(0.6))
	}
	if h.holding == nil {
		return
	}
	held := v.piece(v.moving(*h.holding), h.holding.From)
	held.Lift = 1
	from := h.lifted(pos)
	if from != nil {
		v.ring(c, from[0], materialsOf(c).mark)
	}
	if h.press != nil && h.press.carries && h.press.Dragged {
		held.Draw(c, h.press.At)
	} else if from != nil {
		held.Draw(c, v.restingPlace(pos, from[0]))
	}
}

func (v *View) drawTarget(c *paint.Canvas, p logic.Point) {
	at := v.geo.centre(p)
	size := min(v.geo.cell*0.36, 16)
	if v.holes() {
		size = min(v.geo.cell*0.18, 14) // clearly smaller than a dot piece's red
	}
	if v.position.At(p) == logic.Brown && !onPaper(c) {
		c.Ring(at, v.geo.piece*0.42, max(1.5, size/4), brightTeal) // round its mark, not over it
		return
	}
	c.Disc(at, size+2, materialsOf(c).rim.Faded(0.8))
	c.Disc(at, size, materialsOf(c).mark)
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
