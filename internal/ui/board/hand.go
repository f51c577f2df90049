package board

import (
	"slices"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

const (
	// fingerRoll is how far a finger may move without meaning to.
	fingerRoll = 16
	// HoldTicks is how long a finger rests before its press is no quick tap. The screens' tests wait for it.
	HoldTicks = 13
	// A preview beats a few times, and then rests.
	beatTicks, beats = 45, 4
)

// Care is how much a press needs to be guarded against landing on the wrong point. The zero Care is a mouse's.
type Care struct {
	Magnify bool // a finger that rests or drags gets a magnifier
	Confirm Confirm
}

// Confirm says which presses only preview a new piece, so that a second tap plays it.
// A piece that was picked first never needs that third tap.
type Confirm uint8

// The presses that are to be confirmed.
const (
	NoPress   Confirm = iota
	QuickTaps         // what was aimed with the magnifier is played at once
	EveryPress
)

// hand is a move in the making.
type hand struct {
	locked  bool
	holding *logic.Move  // the picked stone or dot, as a move that lacks its To
	preview *logic.Point // awaits a second tap
	pulse   int          // ticks left in which the preview beats
	hover   *logic.Point
	press   *grip
	dropped *paint.Vec // where a drag ended in a move
}

// grip is a press under way.
type grip struct {
	widgets.Gesture
	Care
	carries bool // it began on a piece that can be dragged
	held    bool // and that piece was picked already
	ticks   int
	aiming  bool // it has lasted too long or gone too far for a quick tap
}

func (g *grip) confirms() bool { return g.Confirm == EveryPress || g.Confirm == QuickTaps && !g.aiming }

// tick lets a tick pass for the press and the preview, and reports whether their picture changed.
func (h *hand) tick(still bool) bool {
	if press := h.press; press != nil && !press.aiming {
		press.ticks++
		press.aiming = press.ticks >= HoldTicks
		return press.aiming && press.Magnify
	}
	if h.preview == nil || h.pulse == 0 || still {
		return false
	}
	h.pulse--
	return true
}

// Track follows the pointer over the board, and returns a move to try when a gesture completes one.
func (v *View) Track(g widgets.Gesture, care Care) (logic.Move, bool) {
	var piece *logic.Move
	if p, ok := v.geo.point(g.From); ok {
		piece = v.pickable(p)
	}
	return v.track(g, piece, care)
}

// TrackDot follows a press that begins on the dot in the mover's strip, and returns a move as Track does.
func (v *View) TrackDot(g widgets.Gesture) (logic.Move, bool) {
	if !g.Held || v.hand.locked {
		return logic.Move{}, false
	}
	return v.track(g, &logic.Move{Kind: logic.Dot}, Care{})
}

func (v *View) track(g widgets.Gesture, piece *logic.Move, care Care) (logic.Move, bool) {
	h := &v.hand
	h.hover, h.dropped = nil, nil
	if p, ok := v.geo.point(g.At); ok && !g.Touch && g.Phase != input.Cancel {
		h.hover = &p
	}
	if g.Phase == input.Down {
		v.herald = herald{}
		h.press = &grip{Care: care, carries: piece != nil}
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
	press.aiming = press.aiming || g.At.Minus(g.From).Len() >= fingerRoll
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
	case press.carries && (!press.Dragged || began && onBoard && from == p || press.Magnify && !press.aiming):
		if press.held {
			v.PutBack()
		}
		return m, false
	case !onBoard:
		v.PutBack()
		return m, false
	case press.carries:
		h.dropped = &press.At
	case !press.Touch && from != p:
		return m, false // sliding off is how a mouse changes its mind
	case v.pickable(p) != nil:
		return v.Choose(p) // the finger has found the piece that it missed at first
	case v.Marks.Opening.Picking: // another tap undoes it
	case press.confirms() && h.holding == nil && v.legal(m) && (h.preview == nil || *h.preview != p || from != p):
		h.preview = &p
		h.pulse = beats * beatTicks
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

// PutsBack reports whether a tap at a place would put the picked piece back: on the piece, or beside the board.
func (v *View) PutsBack(at paint.Vec) bool {
	p, onBoard := v.geo.point(at)
	return v.hand.holding != nil && (!onBoard || slices.Contains(v.hand.lifted(v.position), p))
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
		return p, h.press.Touch && (h.press.Care != Care{} || h.press.Dragged), ok
	case h.preview != nil:
		return *h.preview, true, true
	case h.hover != nil:
		return *h.hover, false, true
	}
	return p, false, false
}
