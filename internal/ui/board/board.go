// Package board shows a position on its board, animates what changes, and turns gestures into moves.
package board

import (
	"slices"

	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// Board is what lasts from frame to frame: the position, the marks, the animation and the move in the making.
type Board struct {
	Marks Marks

	position  *logic.Position
	fives     [][]logic.Point
	forbidden []logic.Point
	motion    motion
	hand      hand
	herald    herald
}

// Hovered returns the point under the mouse, and false if there is none.
func (b *Board) Hovered() (logic.Point, bool) {
	if b.hand.hover == nil {
		return logic.Point{}, false
	}
	return *b.hand.hover, true
}

// Position returns the position that is shown, or that the animation is on its way to.
func (b *Board) Position() *logic.Position { return b.position }

// Show changes the position at once, and starts the animation that leads to it. It empties the hand and clears the marks.
func (b *Board) Show(p *logic.Position) {
	b.motion = motion{steps: path(b.position, p), launch: b.hand.dropped}
	b.position = p
	b.fives = nil
	b.forbidden = p.Forbidden()
	b.Marks = Marks{}
	b.herald = herald{}
	b.hand = hand{locked: b.hand.locked, hover: b.hand.hover}
	switch p.Outcome().Reason {
	case logic.ByFive:
		b.fives = p.Fives(p.Outcome().Winner)
		b.motion.unlit = lightTicks * longestFive
	case logic.ByFoul:
		last, _ := p.Last()
		b.forbidden = []logic.Point{last.To}
	default:
	}
}

// Adopt replaces the shown position by an equal one of another history, with no change to the picture.
// A move that is played from p is then animated.
func (b *Board) Adopt(p *logic.Position) { b.position = p }

// In returns the board in the middle of r, on a canvas of the given scale.
func (b *Board) In(r paint.Rect, scale float64, look Look) *View {
	return &View{b, look, r, newGeometry(r, scale, b.position.Rules().Size, b.holes(), look)}
}

func (b *Board) holes() bool { return Wooden(b.position) }

// Delay holds the animation back for some ticks.
func (b *Board) Delay(ticks int) { b.motion.tick -= ticks }

// Moving reports whether an animation is under way.
func (b *Board) Moving() bool { return len(b.motion.steps) > 0 || b.motion.unlit > 0 }

// Landed reports whether every piece has come to rest. A five may still be lighting up.
func (b *Board) Landed() bool { return len(b.motion.steps) == 0 }

// Tick moves the animation on by one tick, or to its end if still is set, and reports whether the picture changed.
func (b *Board) Tick(still bool) bool {
	handChanged := b.hand.tick(still)
	heraldChanged := b.herald.tick(still)
	return b.tickMotion(still) || handChanged || heraldChanged
}

func (b *Board) tickMotion(still bool) bool {
	m := &b.motion
	switch {
	case !b.Moving():
		return false
	case still:
		*m = motion{}
	case len(m.steps) == 0:
		m.unlit--
	default:
		m.tick++
		if travel, flight := m.steps[0].ticks(); m.tick >= travel+flight {
			m.steps = m.steps[1:]
			m.tick = 0
			m.launch = nil
		}
	}
	return true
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
	return err == nil && !b.hand.locked && b.Marks.Opening.takes(m.To, b.position.Rules().Size)
}

// Choose acts on a point as a key does: it picks a piece, puts it back, or returns a move to try, which may be illegal.
func (b *Board) Choose(p logic.Point) (logic.Move, bool) {
	b.herald = herald{}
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

// Locked reports whether the board takes no move just now.
func (b *Board) Locked() bool { return b.hand.locked }

// Pieces returns what is seen on a point: the top piece, and the one that it covers.
func (b *Board) Pieces(p logic.Point) (top, under logic.Piece) {
	top = b.position.At(p)
	under = b.position.Under(p)
	for _, loose := range b.Marks.Loose {
		if loose.At == p {
			under = top
			top = loose.Piece
		}
	}
	return top, under
}
