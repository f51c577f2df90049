package board

import (
	"slices"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// roll is how far a finger may move without meaning to. Among small cells, a shorter drag is just a preview.
const roll = 16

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
	confirm bool
}

// Lock says whether the board takes no move just now. It then shows no ghost, and nothing can be picked.
func (b *Board) Lock(locked bool) {
	if locked && !b.hand.locked {
		b.hand = hand{hover: b.hand.hover}
	}
	b.hand.locked = locked
}

// Holding returns the kind of the move in the making: a slide or a dot once a piece is picked.
func (b *Board) Holding() logic.MoveKind { return b.moveTo(logic.Point{}).Kind }

// Preview returns the point on which a tap awaits its confirmation, and false if there is none.
func (b *Board) Preview() (logic.Point, bool) {
	if b.hand.preview == nil {
		return logic.Point{}, false
	}
	return *b.hand.preview, true
}

// IsForbidden reports whether a point is marked as one that loses for Black.
func (b *Board) IsForbidden(p logic.Point) bool { return slices.Contains(b.forbidden, p) }

// IsTarget reports whether the picked stone or dot can go to a point.
func (b *Board) IsTarget(p logic.Point) bool {
	return b.Holding() != logic.Place && b.legal(b.moveTo(p))
}

// PutBack drops the picked piece and the preview, and reports whether there was either.
func (b *Board) PutBack() bool {
	had := b.hand.holding != nil || b.hand.preview != nil
	b.hand.holding, b.hand.preview = nil, nil
	return had
}

// ToggleDot picks the mover's dot, or puts it back.
func (b *Board) ToggleDot() {
	if held := b.hand.holding != nil; b.holes() && !b.hand.locked {
		b.PutBack()
		if !held {
			b.hand.holding = &logic.Move{Kind: logic.Dot}
		}
	}
}

// moveTo returns the move that choosing p would try.
func (b *Board) moveTo(p logic.Point) logic.Move {
	m := logic.Move{To: p}
	if b.hand.holding != nil {
		m.Kind, m.From = b.hand.holding.Kind, b.hand.holding.From
	} else if b.holes() && b.position.Due() == logic.Empty {
		m.Kind = logic.Dot // nothing else is left to move
	}
	return m
}

// pickable returns the piece on p as a move that lacks its To, if the mover may pick it.
func (b *Board) pickable(p logic.Point) *logic.Move {
	switch pos := b.position; {
	case b.hand.locked:
	case pos.At(p) == pos.Turn().Dot():
		return &logic.Move{Kind: logic.Dot}
	case pos.At(p) == pos.Turn().Stone() && pos.Sliding():
		return &logic.Move{Kind: logic.Slide, From: p}
	}
	return nil
}

func (b *Board) legal(m logic.Move) bool {
	_, err := b.position.Play(m)
	return err == nil && !b.hand.locked
}

// Choose acts on a point as a key does: it picks a piece, puts it back, or returns a move to try, which may be illegal.
func (b *Board) Choose(p logic.Point) (logic.Move, bool) {
	piece := b.pickable(p)
	if piece == nil {
		return b.moveTo(p), true
	}
	if held := b.hand.holding; b.PutBack() && held != nil && *held == *piece {
		piece = nil
	}
	b.hand.holding = piece
	return logic.Move{}, false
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

// TrackDot is Track for a press that begins on the dot in the mover's strip.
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
			h.holding, h.preview = piece, nil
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
	case press.carries && press.confirm && press.At.Minus(press.From).Len() < roll:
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

// Locked reports what Lock was last told.
func (b *Board) Locked() bool { return b.hand.locked }
