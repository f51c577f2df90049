package widgets

import (
	"math"
	"slices"

	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
)

// Pane is the scrolling state of a list or page. Its zero value is at the top.
type Pane struct {
	offset, limit float64
	speed, pulled float64 // units a tick, and units dragged since the last tick
	view          paint.Rect
	followed      paint.Rect
}

// Follow scrolls to an item whenever it is another than the last time, and leaves the player free to scroll between.
// Call it before Column, with the item's place as Column's fill would give it.
func (p *Pane) Follow(view, item paint.Rect) {
	if item == p.followed && view == p.view {
		return
	}
	p.halt()
	margin := min(item.H, max(0, view.H-item.H)/2)
	p.followed, p.view, p.offset = item, view, max(0, min(max(p.offset, item.Bottom()+margin-view.H), item.Y-margin))
}

// Rows returns the rows that a List describes: those in view or about to be, and the two ends, at which Tab enters it.
func (p *Pane) Rows(height float64, count int) []int {
	if count == 0 {
		return nil
	}
	rows, pitch := []int{0}, height+Gap
	for i := max(0, int(p.offset/pitch)-2); i < min(count, int((p.offset+p.view.H)/pitch)+3); i++ {
		rows = append(rows, i)
	}
	return slices.Compact(append(rows, count-1))
}

// List is Scrolling for equal rows. It costs the same however many there are.
func (u *UI) List(p *Pane, height float64, count int, row func(i int) layout.Box) layout.Box {
	rows := layout.Of(func(all paint.Rect) {
		for _, i := range p.Rows(height, count) {
			row(i).At(paint.Rect{X: all.X, Y: all.Y + float64(i)*(height+Gap), W: all.W, H: height})
		}
	})
	return u.Scrolling(p, rows.Height(max(0, float64(count)*(height+Gap)-Gap)))
}

// Scrolling takes any room, and shows a box at its top. If the box needs more height than that, it scrolls.
func (u *UI) Scrolling(p *Pane, content layout.Box) layout.Box {
	return layout.Of(func(view paint.Rect) {
		height := content.Measure(view.W).Least
		p.view, p.offset = view, min(p.offset, max(0, height-view.H)) // the content may have shrunk, or the window grown
		first := len(u.nodes)
		content.Top().Place(paint.Rect{X: view.X, W: view.W, H: max(height, view.H)})
		u.place(p, view, first, height+Gap)
	})
}

func (u *UI) place(p *Pane, view paint.Rect, first int, height float64) {
	p.view, p.limit = view, max(0, height-view.H-Gap) // a trailing gap is nothing to scroll to
	p.move(0)
	for i := first; i < len(u.nodes); i++ {
		u.nodes[i].Rect.Y += view.Y - p.offset
		u.nodes[i].pane = p
	}
	u.pane = p
	if p.limit > 0 {
		length := max(2*Wide, view.H*view.H/(view.H+p.limit))
		bar := paint.Rect{X: view.Right() + 3, Y: view.Y + (view.H-length)*p.offset/p.limit, W: 3, H: length}
		u.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, 2, Muted.Faded(0.5)) }).At(bar)
	}
}

func (u *UI) paneAt(at paint.Vec) *Pane {
	if u.pane != nil && u.pane.view.Contains(at) {
		return u.pane
	}
	return nil
}

// Scroll moves the topmost pane, and reports whether it moved.
func (u *UI) Scroll(by float64) bool { return u.pane != nil && u.pane.move(by) }

// WheelScrolls reports whether there is a pane to scroll, and no mouse is known to be elsewhere.
func (u *UI) WheelScrolls() bool {
	return u.pane != nil && u.pane.limit > 0 && (u.mouse == nil || u.pane.view.Contains(*u.mouse))
}

// coast lets a flung pane run on for one tick, and reports whether it moved.
func (u *UI) coast() bool {
	if u.pane == nil {
		return false
	}
	p := u.pane
	if u.press != nil {
		p.speed, p.pulled = 0.6*p.speed+0.4*p.pulled, 0
		return false
	}
	p.speed *= 0.95
	if math.Abs(p.speed) < 0.5 || !p.move(p.speed) {
		p.speed = 0
	}
	return p.speed != 0
}

func (p *Pane) move(by float64) bool {
	was := p.offset
	p.offset = max(0, min(p.limit, was+by))
	return p.offset != was
}

func (p *Pane) drag(by float64) {
	p.move(by)
	p.pulled += by
}

// halt stops a fling, and reports whether it was still fast.
func (p *Pane) halt() bool {
	fast := math.Abs(p.speed) > 3
	p.speed, p.pulled = 0, 0
	return fast
}

func (p *Pane) reveal(r paint.Rect) {
	p.halt()
	margin := min(Finger, max(0, p.view.H-r.H)/2)
	p.move(min(0, r.Y-margin-p.view.Y) + max(0, r.Bottom()+margin-p.view.Bottom()))
}
