package widgets

import (
	"cmp"
	"math"
	"slices"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
)

type focus struct {
	id    input.ID
	cell  input.ID // the board is one tab stop, which remembers its point
	start input.ID // where the keyboard begins on this screen
	entry input.ID // the point at which Tab first enters the board, if the keyboard begins elsewhere
	shown bool
	typed string // the text that was typed last
	tail  int    // how many of its bytes follow the caret
}

// Focus returns the focused control, or "" while the keyboard is not in use.
func (u *UI) Focus() input.ID {
	if !u.focus.shown {
		return ""
	}
	return u.focus.id
}

// StartAt names the control that the keyboard begins with. A later call wins.
func (u *UI) StartAt(id input.ID) { u.focus.start = id }

// StartBoardAt names the point at which the keyboard enters the board.
func (u *UI) StartBoardAt(id input.ID) { u.focus.entry = id }

// Reset drops the press, the hover and the focused control: for a change of screen.
func (u *UI) Reset() {
	u.Release()
	u.hoverOver(input.Pointer{Phase: input.Cancel}, paint.Vec{})
	u.focus, u.tap.replaced = focus{shown: u.focus.shown}, true
}

// SetFocus shows the focus on a control and scrolls to it. An unknown ID hides the focus.
func (u *UI) SetFocus(id input.ID) {
	n := u.find(id)
	u.focus.shown = n != nil
	if n == nil {
		return
	}
	u.focus.id = id
	if n.Role == access.Cell {
		u.focus.cell = id
	}
	if n.pane != nil {
		n.pane.reveal(n.Rect)
	}
}

// ReturnFocus shows the focus on a control that the next Rebuild brings back. An empty ID hides it.
func (u *UI) ReturnFocus(id input.ID) { u.focus.id, u.focus.shown = id, id != "" }

// FocusBoard takes the focus to the board's point.
func (u *UI) FocusBoard() { u.SetFocus(u.cell()) }

func (u *UI) cell() input.ID {
	if u.find(u.focus.cell) == nil {
		return cmp.Or(u.focus.entry, u.focus.start)
	}
	return u.focus.cell
}

// keepFocus moves a visible focus on when its control has gone.
func (u *UI) keepFocus() {
	if u.focus.shown && u.find(u.focus.id) == nil {
		u.resume()
	}
}

func (u *UI) resume() {
	for _, id := range append([]input.ID{u.focus.id, u.focus.cell, u.focus.start}, u.tabStops()...) {
		if u.find(id) != nil {
			u.SetFocus(id)
			return
		}
	}
}

// Key handles the keys that move the focus or press what has it. The first one just shows the focus.
func (u *UI) Key(key input.Key) {
	from := u.find(u.Focus())
	if from == nil {
		u.resume()
		return
	}
	switch key {
	case input.KeyConfirm:
		if from.field == nil {
			u.Activate(from.ID)
		} else if from.field.Submit != nil {
			from.field.Submit()
		}
	case input.KeyNext:
		u.tab(1)
	case input.KeyPrevious:
		u.tab(-1)
	case input.KeyLeft:
		u.step(from, paint.Vec{X: -1})
	case input.KeyRight:
		u.step(from, paint.Vec{X: 1})
	case input.KeyUp:
		u.step(from, paint.Vec{Y: -1})
	case input.KeyDown:
		u.step(from, paint.Vec{Y: 1})
	default:
	}
}

func (u *UI) tabStops() []input.ID {
	cell := u.cell()
	var stops []input.ID
	for _, n := range u.live() {
		if n.ID != "" && (!n.Disabled && !n.Untabbed || n.ID == u.focus.id) && (n.Role != access.Cell || n.ID == cell) {
			stops = append(stops, n.ID)
		}
	}
	return stops
}

func (u *UI) tab(by int) {
	stops := u.tabStops()
	u.SetFocus(stops[(slices.Index(stops, u.focus.id)+by+len(stops))%len(stops)])
}

// step moves to the nearest control in a direction, or else scrolls. On the board it stays on the board.
func (u *UI) step(from *Node, dir paint.Vec) {
	var best input.ID
	nearest := math.Inf(1)
	for _, n := range u.live() {
		if n.ID == "" || n.Disabled || from.Role == access.Cell && n.Role != access.Cell {
			continue
		}
		d := n.Rect.Centre().Minus(from.Rect.Centre())
		gapX, gapY := math.Abs(d.X)-(n.Rect.W+from.Rect.W)/2, math.Abs(d.Y)-(n.Rect.H+from.Rect.H)/2
		ahead, aside := gapY, gapX
		if dir.X != 0 {
			ahead, aside = gapX, gapY
		}
		cost := ahead + 4*max(0, aside) + d.Len()/100
		if n.pane != from.pane {
			cost += 1e6 // what has scrolled out of view comes before what stands round the pane
		}
		if d.X*dir.X+d.Y*dir.Y > 0 && ahead > -1 && cost < nearest {
			best, nearest = n.ID, cost
		}
	}
	pane := cmp.Or(from.pane, u.scrolled())
	if pane != nil && (best == "" || u.find(best).pane != pane) && dir.Y != 0 && pane.move(dir.Y*2*Finger) {
		return
	}
	if best != "" {
		u.SetFocus(best)
	}
}
