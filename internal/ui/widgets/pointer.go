package widgets

import (
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
)

// slop is how far a press may wander and still be a tap.
const slop = 9

// Gesture is one step of the pointer over a node that tracks it.
type Gesture struct {
	Phase    input.Phase
	At, From paint.Vec // From is where the press began
	Touch    bool
	Held     bool // a press is under way; false for a hovering mouse
	Dragged  bool // the press has wandered too far to be a tap
	Again    bool // it began so soon after a tap, and so near, that it may be the second half of a double tap
}

type pointer struct {
	press   *press
	fingers map[int]bool
	hover   Node
	mouse   *paint.Vec // where it was last seen
	tap     lastTap
}

type press struct {
	Gesture
	id        int
	node      Node
	pane      *Pane
	scrolling bool
	ignored   bool // it stops a fling, or is half of a double tap
}

// Pointer handles a pointer event at a place in units, and reports whether the screen needs describing anew.
func (u *UI) Pointer(e input.Pointer, at paint.Vec) (changed bool) {
	if e.Touch && u.secondFinger(e) {
		return u.Release()
	}
	if !e.Touch {
		u.mouse = &at
	}
	p := u.press
	switch {
	case e.Phase == input.Down:
		u.Release()
		u.begin(e, at)
	case p == nil || p.id != e.ID || p.Touch != e.Touch:
		return !e.Touch && u.hoverOver(e, at)
	case e.Phase == input.Move:
		return u.drag(at)
	case e.Phase == input.Up:
		u.drag(at)
		u.lift()
	default:
		u.Release()
	}
	return true
}

// secondFinger keeps count of the fingers, and reports whether e puts one down beside another.
func (u *UI) secondFinger(e input.Pointer) bool {
	switch e.Phase {
	case input.Down:
		if u.fingers == nil {
			u.fingers = map[int]bool{}
		}
		u.fingers[e.ID] = true
		return len(u.fingers) > 1
	case input.Up, input.Cancel:
		delete(u.fingers, e.ID)
	case input.Move:
	}
	return false
}

// Release cancels the press under way, and reports whether there was one.
func (u *UI) Release() bool {
	p := u.press
	u.press = nil
	if p != nil {
		p.report(input.Cancel)
	}
	return p != nil
}

// LiftFingers forgets every finger: for when the game has been away, and may have missed their leaving.
func (u *UI) LiftFingers() {
	u.Release()
	u.fingers = nil
}

func (p *press) report(phase input.Phase) {
	p.Phase = phase
	if p.node.Track != nil {
		p.node.Track(p.Gesture)
	}
}

func (u *UI) begin(e input.Pointer, at paint.Vec) {
	u.focus.shown = false
	p := &press{Gesture: Gesture{At: at, From: at, Touch: e.Touch, Held: true}, id: e.ID, node: u.hit(at), pane: u.paneAt(at)}
	p.Again = u.tap.isNear(at)
	stopsFling := p.pane != nil && p.pane.halt()
	p.ignored = stopsFling || u.tap.hides(p.node, at)
	if p.ignored {
		p.node = Node{}
	}
	u.press = p
	p.report(input.Down)
}

func (u *UI) drag(at paint.Vec) (changed bool) {
	p := u.press
	step := at.Minus(p.At)
	p.At, p.Dragged = at, p.Dragged || at.Minus(p.From).Len() > slop
	if p.Dragged && p.pane != nil && p.pane.limit > 0 {
		p.scrolling, p.node = true, Node{}
		p.pane.drag(-step.Y)
	}
	p.report(input.Move)
	return p.scrolling
}

func (u *UI) lift() {
	p := u.press
	u.press = nil
	if !p.ignored && !p.scrolling {
		u.noteTap(p)
	}
	p.report(input.Up)
	if n := u.hit(p.At); p.node.Track == nil && p.node.Do != nil && n.Do != nil && n.ID == p.node.ID {
		n.Do()
	}
}

func (u *UI) hoverOver(e input.Pointer, at paint.Vec) (changed bool) {
	was := u.hover
	u.hover = u.hit(at)
	if e.Phase == input.Cancel {
		u.hover = Node{}
	}
	if was.Track != nil && was.Rect != u.hover.Rect {
		was.Track(Gesture{Phase: input.Cancel})
	}
	if u.hover.Track != nil {
		u.hover.Track(Gesture{Phase: input.Move, At: at})
	}
	return was.ID != u.hover.ID
}

// Hover returns the control under the mouse, or "".
func (u *UI) Hover() input.ID { return u.hover.ID }

// acts reports whether the node takes the pointer. The board takes it for its cells.
func (n *Node) acts() bool {
	return (n.Do != nil || n.Track != nil) && n.Role != access.Cell && !n.Disabled
}

// hit returns the topmost node that acts at a place.
func (u *UI) hit(at paint.Vec) Node {
	live := u.live()
	for i := len(live) - 1; i >= 0; i-- {
		n := &live[i]
		if n.acts() && n.Rect.Contains(at) && (n.pane == nil || n.pane.view.Contains(at)) {
			return *n
		}
	}
	return Node{}
}

func (u *UI) state(n *Node) State {
	switch {
	case n.ID == "" || n.Disabled:
		return Resting
	case u.press != nil && u.press.node.ID == n.ID:
		return Pressed
	case u.hover.ID == n.ID:
		return Hovered
	}
	return Resting
}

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

// isNear reports whether a press at a place comes soon enough, and near enough, to be this tap's second half.
func (t lastTap) isNear(at paint.Vec) bool {
	return t.ticks > 0 && at.Minus(t.at).Len() <= DoubleTapReach
}

// hides reports whether a press is the second half of a double tap, and has found another control than the first did.
func (t lastTap) hides(n Node, at paint.Vec) bool {
	if !t.isNear(at) {
		return false
	}
	if n.ID == t.id {
		return t.replaced && !n.Repeats
	}
	// Two neighbours that both stood there already can be pressed as quickly as one likes.
	return t.replaced || t.before[n.ID] != n.Rect
}
