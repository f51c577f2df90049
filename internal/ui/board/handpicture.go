package board

import (
	"math"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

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
	case h.preview != nil && h.press == nil && p == *h.preview:
		v.drawPreview(c, m)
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

// drawPreview paints the piece that awaits its second tap: raised, beating, and with a tick on it.
func (v *View) drawPreview(c *paint.Canvas, m logic.Move) {
	const smallest = 23 // so that the tick can be seen on any board
	made := materialsOf(c)
	at := v.geo.centre(m.To)
	beat := float64(beats*beatTicks-v.hand.pulse) / beatTicks
	_, phase := math.Modf(beat)
	swell := 1 + 0.2*math.Sin(math.Pi*phase)
	piece := Piece{Piece: v.moving(m), Wooden: v.holes(), Size: max(smallest, v.geo.piece), Blank: true}
	c.Zoomed(glowSprite, at, piece.Size*2, swell, made.light)
	if phase > 0 {
		c.Ring(at, piece.Size*(1.2+phase), 2.5, made.mark.Faded(1-phase))
	}
	c.Disc(at, piece.Size*swell+6, made.rim)
	c.Disc(at, piece.Size*swell+4, made.mark)
	piece.Lift = (swell - 1) / liftZoom
	piece.drawBody(c, at.Plus(paint.Vec{Y: liftRise * piece.Size * piece.Lift}))
	ink := widgets.Chalk
	if piece.Piece == logic.WhiteStone || piece.Piece == logic.WhiteDot {
		ink = widgets.CardTeal
	}
	v.facingMover(c, at.Square(piece.Size), func() { c.Zoomed(tickSprite, at, piece.Size*0.86, swell, ink) })
}

// facingMover has draw paint in an area so that the player to move sees it upright.
func (v *View) facingMover(c *paint.Canvas, r paint.Rect, draw func()) {
	if v.Look.Turned {
		c.Turned(r, draw)
	} else {
		draw()
	}
}

var tickSprite = paint.Sprite{Name: "icon", Variant: int(sprites.IconCheck), Make: sprites.IconCheck.Image}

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
