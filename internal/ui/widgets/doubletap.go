package widgets

import (
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
)

// The second half of a double tap comes this soon, in ticks, and this near to the first.
const (
	DoubleTapTicks = 24
	DoubleTapReach = 24.0
)

// lastTap keeps a double tap from pressing what its first half has just put under the finger:
// a new screen, a dialog, what lay beneath one, or a row that has moved up.
type lastTap struct {
	at       paint.Vec
	id       input.ID
	ticks    int                     // left in which a second half may come
	replaced bool                    // the screen has changed since
	before   map[input.ID]paint.Rect // where the controls stood
}

// noteTap is called before a tap takes effect.
func (u *UI) noteTap(p *press) {
	u.tap = lastTap{at: p.At, id: p.node.ID, ticks: DoubleTapTicks, before: map[input.ID]paint.Rect{}}
	for _, n := range u.live() {
		if n.acts() {
			u.tap.before[n.ID] = n.Rect
		}
	}
}

// hides reports whether a press is the second half of a double tap, and has found another control than the first did.
func (t lastTap) hides(n Node, at paint.Vec) bool {
	if t.ticks == 0 || at.Minus(t.at).Len() > DoubleTapReach {
		return false
	}
	if n.ID == t.id {
		return t.replaced && !n.Repeats
	}
	// Two neighbours that both stood there already can be pressed as quickly as one likes.
	return t.replaced || t.before[n.ID] != n.Rect
}
