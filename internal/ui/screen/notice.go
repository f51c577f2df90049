package screen

import (
	"slices"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// seenTicks is how long a notice must have shown to count as seen.
const seenTicks = 2 * Second

// Toast is a short notice that goes by itself, or with the screen that raised it.
type Toast struct {
	Text  string
	vital bool // it must be seen, on whatever screen
	fresh bool // it was raised in this update, and so belongs to a screen that opens in it
	shown int  // ticks
}

// Notify tells of something that was lost, refused or has failed. The notice outlasts its screen until it has been seen.
func (n *Navigator) Notify(text string) { n.raise(Toast{Text: text, vital: true}) }

// Mention shows a notice that is of no use once the player has left the screen.
func (n *Navigator) Mention(text string) { n.raise(Toast{Text: text}) }

// Withdraw removes the notice with a text, and reports whether it was there and had not been seen yet.
func (n *Navigator) Withdraw(text string) (unseen bool) {
	if i := slices.IndexFunc(n.Toasts, func(t Toast) bool { return t.Text == text }); i >= 0 {
		unseen = n.Toasts[i].shown < seenTicks
		n.Toasts = slices.Delete(n.Toasts, i, i+1)
		n.Invalidate(Everything)
	}
	return unseen
}

func (n *Navigator) raise(t Toast) {
	t.fresh = true
	n.Invalidate(Everything)
	if i := slices.IndexFunc(n.Toasts, func(other Toast) bool { return other.Text == t.Text }); i >= 0 {
		n.Toasts[i].fresh = true
		return
	}
	n.Toasts = append(n.Toasts, t)
	n.Tell(t.Text)
}

// dropToasts removes the notices that belong to the screen that is being left.
func (n *Navigator) dropToasts() {
	n.Toasts = slices.DeleteFunc(n.Toasts, func(t Toast) bool { return !t.fresh && (!t.vital || t.shown >= seenTicks) })
}

func (n *Navigator) updateToasts() {
	for i := range n.Toasts {
		n.Toasts[i].fresh = false
	}
	if len(n.Toasts) == 0 || n.Hidden {
		return
	}
	first := &n.Toasts[0]
	first.shown++
	if first.shown >= seenTicks+3*len(first.Text) {
		n.Toasts = n.Toasts[1:]
		n.Invalidate(Everything)
	}
}

// describeToast adds the first notice, over all else that the screen has.
func (n *Navigator) describeToast(area paint.Rect) {
	const widest, marginX, marginY = 520, 2 * widgets.Wide, 1.5 * widgets.Wide
	if len(n.Toasts) == 0 {
		return
	}
	text, room := n.Toasts[0].Text, n.toastRoom(area)
	block := n.UI.Fit(text, widgets.Body.Sized(15).Centred().In(widgets.Night), min(room.W, widest)-marginX, room.H-marginY)
	r := room.Centred(block.Width()+marginX, room.H)
	r.H = block.Height() + marginY
	n.UI.Add(widgets.Node{Role: access.Text, Label: text, Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Shadow(r.Moved(0, widgets.Tight), widgets.Radius, widgets.Gap, widgets.Shadow)
		c.Round(r, widgets.Radius, widgets.Cream)
		block.Draw(c, r)
	}})
}

// toastRoom returns the area at whose top a notice stands. On a screen with a board that is the board, since the players lie round it.
// It ends above the way back or begins below it, wherever there is more room.
func (n *Navigator) toastRoom(area paint.Rect) paint.Rect {
	const enough = 120 // for the longest notice
	room := n.UI.AreaOf(func(node widgets.Node) bool { return node.Role == access.Cell })
	if room.W == 0 {
		room = area.Inset(widgets.Gap, widgets.Gap)
	}
	for _, id := range []input.ID{"back", "close"} {
		button := n.UI.AreaOf(func(node widgets.Node) bool { return node.ID == id })
		above, below := button.Y-room.Y, room.Bottom()-button.Bottom()
		switch {
		case button.Right() <= room.X || button.X >= room.Right() || above >= room.H || below >= room.H:
		case above >= min(below, enough):
			room.H = above
		default:
			room.CutTop(room.H-below, widgets.Tight)
		}
	}
	return room
}
