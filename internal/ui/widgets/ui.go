// Package widgets turns a screen's description into what is drawn, pressed, focused and read aloud.
//
// A scene describes itself afresh as a list of nodes whenever something changes. Drawing, the pointer,
// the keyboard and the screen reader all work from that one list, so they cannot disagree.
package widgets

import (
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
)

// State is what the pointer is doing to a node.
type State uint8

// The states.
const (
	Resting State = iota
	Hovered
	Pressed
)

// Node is one thing on the screen. With an ID it can be focused; with a Label it is read aloud.
type Node struct {
	ID       input.ID
	Role     access.Role
	Label    string
	On       bool
	Disabled bool
	// Repeats lets a quick second tap count even if the first has changed the screen, as Undo may.
	Repeats bool
	// Ticking marks a clock, which is all that is drawn anew as its time passes.
	Ticking bool
	// Blinks marks a face, which is all that is drawn anew as it blinks.
	Blinks bool
	// Untabbed keeps Tab from stopping at it, so that a long list is one stop.
	Untabbed bool
	Rect     paint.Rect
	// Do is its action, by tap, key or screen reader.
	Do func()
	// Track, if set, gets the pointer in place of Do: hovering, and a press from down to up.
	Track func(Gesture)
	// Draw must paint relative to r, which is Rect after scrolling.
	Draw func(c *paint.Canvas, r paint.Rect, s State)
	// DrawAbove, if set, paints over the whole screen, after all other nodes.
	DrawAbove func(c *paint.Canvas)

	pane  *Pane
	field *Field
}

// UI holds the current screen's nodes, and what outlives a rebuild: the focus and the press.
type UI struct {
	// Clipped lists the texts on this screen that did not fit, and were cut short.
	Clipped []string

	nodes []Node
	modal int     // the nodes before it lie under a dialog
	panes []*Pane // those that take input, the topmost last
	focus focus
	pointer
}

// Rebuild replaces the nodes with those that describe adds.
func (u *UI) Rebuild(describe func()) {
	clear(u.nodes)
	u.nodes, u.panes, u.Clipped, u.modal = u.nodes[:0], nil, nil, 0
	describe()
	u.keepFocus()
}

// Add puts a node on top of those before it.
func (u *UI) Add(n Node) { u.nodes = append(u.nodes, n) }

// Box is a node that takes whatever place it is given.
func (u *UI) Box(n Node) layout.Box {
	return layout.Of(func(r paint.Rect) {
		n.Rect = r
		u.Add(n)
	})
}

// Picture is a node that is just drawn.
func (u *UI) Picture(draw func(c *paint.Canvas, r paint.Rect)) layout.Box {
	return u.Box(Node{Draw: func(c *paint.Canvas, r paint.Rect, _ State) { draw(c, r) }})
}

// Card puts a panel behind a box.
func (u *UI) Card(content layout.Box) layout.Box {
	return content.Over(u.Box(Node{Draw: func(c *paint.Canvas, r paint.Rect, _ State) { Panel(c, r, Resting) }}).At)
}

func (u *UI) live() []Node { return u.nodes[u.modal:] }

func (u *UI) find(id input.ID) *Node {
	for i := range u.live() {
		if n := &u.live()[i]; id != "" && n.ID == id {
			return n
		}
	}
	return nil
}

// Activate does what a tap on the control would.
func (u *UI) Activate(id input.ID) {
	if n := u.find(id); n != nil && !n.Disabled && n.Do != nil {
		n.Do()
	}
}

// Draw paints the nodes. A dialog stands lower than its place by rise.
func (u *UI) Draw(c *paint.Canvas, rise float64) {
	for i := range u.nodes {
		n := &u.nodes[i]
		r, state := n.Rect, Resting
		if u.modal > 0 && i > u.modal {
			r.Y += rise
		}
		if i >= u.modal {
			state = u.state(n)
		}
		draw := func() {
			if n.Draw != nil {
				n.Draw(c, r, state)
			}
			if i >= u.modal && n.ID != "" && n.ID == u.Focus() {
				c.Outline(r.Inset(-3, -3), Radius+3, 4.5, Night)
				c.Outline(r.Inset(-2, -2), Radius+2, 2.5, Cream)
			}
		}
		if n.pane == nil {
			draw()
		} else if view := n.pane.view.Inset(-Tight, -Tight/2); r.Bottom() > view.Y && r.Y < view.Bottom() {
			c.Clipped(view, draw)
		}
	}
	for _, n := range u.live() {
		if n.DrawAbove != nil {
			n.DrawAbove(c)
		}
	}
}

// AreaOf returns the smallest area that holds the wanted nodes. It is empty if there are none.
func (u *UI) AreaOf(wanted func(Node) bool) (area paint.Rect) {
	for _, n := range u.nodes {
		if wanted(n) {
			area = area.Union(n.Rect)
		}
	}
	return area
}

// Tick moves on what the pointer has set going, and reports whether the screen needs describing anew.
func (u *UI) Tick() bool {
	u.tap.ticks = max(0, u.tap.ticks-1)
	return u.coast()
}

// Controls lists what can be read and pressed, with places multiplied by zoom.
func (u *UI) Controls(zoom float64) []access.Control {
	var controls, beneath []access.Control
	for _, n := range u.live() {
		if n.Label == "" {
			continue
		}
		c := access.Control{
			ID: n.ID, Role: n.Role, Label: n.Label, On: n.On, Disabled: n.Disabled,
			X: n.Rect.X * zoom, Y: n.Rect.Y * zoom, W: n.Rect.W * zoom, H: n.Rect.H * zoom, Entry: u.entry(&n, zoom),
		}
		if n.pane != nil && n.pane.Covered > 0 { // what floats above a long page is read before it
			beneath = append(beneath, c)
		} else {
			controls = append(controls, c)
		}
	}
	return append(controls, beneath...)
}
