package widgets

import (
	"math"
	"slices"

	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/sprites"
)

// Pane is the scrolling state of a list or page. Its zero value is at the top.
type Pane struct {
	// Covered is how much of its top and its bottom lies under other things, from which the focus keeps clear.
	Covered float64

	offset, limit float64
	speed, pulled float64 // units a tick, and units dragged since the last tick
	view          paint.Rect
	keptInView    paint.Rect
}

// KeepInView scrolls to an item whenever it is another than the last time, and leaves the player free to scroll between.
// Call it before the pane is placed, with the item's place in its content.
func (p *Pane) KeepInView(view, item paint.Rect) {
	if item == p.keptInView && view == p.view {
		return
	}
	p.halt()
	margin := min(item.H, max(0, view.H-item.H)/2)
	p.keptInView, p.view, p.offset = item, view, max(0, min(max(p.offset, item.Bottom()+margin-view.H), item.Y-margin))
}

// Offset returns how far the content has scrolled.
func (p *Pane) Offset() float64 { return p.offset }

// ScrollTo jumps to an offset, as far as the content reaches when it is next placed.
func (p *Pane) ScrollTo(offset float64) {
	p.halt()
	p.offset = max(0, offset)
}

// ShareInView returns how much of a place in the content shows, from 0 to 1.
func (p *Pane) ShareInView(item paint.Rect) float64 {
	return max(0, min(item.Bottom(), p.offset+p.view.H)-max(item.Y, p.offset)) / max(1, item.H)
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
	u.panes = append(u.panes, p)
	if p.limit > 0 {
		length := max(2*Wide, view.H*view.H/(view.H+p.limit))
		bar := paint.Rect{X: view.Right() + 3, Y: view.Y + (view.H-length)*p.offset/p.limit, W: 3, H: length}
		u.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, 2, Muted.Faded(0.5)) }).At(bar)
	}
}

func (u *UI) paneAt(at paint.Vec) *Pane {
	for _, p := range slices.Backward(u.panes) {
		if p.view.Contains(at) {
			return p
		}
	}
	return nil
}

// scrolled returns the pane that the wheel moves: the one under the mouse, or else the topmost.
func (u *UI) scrolled() *Pane {
	if u.mouse != nil && u.paneAt(*u.mouse) != nil {
		return u.paneAt(*u.mouse)
	}
	if len(u.panes) == 0 {
		return nil
	}
	return u.panes[len(u.panes)-1]
}

// Scroll moves a pane, and reports whether it moved.
func (u *UI) Scroll(by float64) bool {
	p := u.scrolled()
	return p != nil && p.move(by)
}

// WheelScrolls reports whether there is a pane to scroll, and no mouse is known to be elsewhere.
func (u *UI) WheelScrolls() bool {
	p := u.scrolled()
	return p != nil && p.limit > 0 && (u.mouse == nil || p.view.Contains(*u.mouse))
}

// coast lets flung panes run on for one tick, and reports whether any moved.
func (u *UI) coast() (moved bool) {
	for _, p := range u.panes {
		moved = p.coast(u.press != nil) || moved
	}
	return moved
}

func (p *Pane) coast(held bool) bool {
	if held {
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
	margin := min(Finger+p.Covered, max(0, p.view.H-r.H)/2)
	p.move(min(0, r.Y-margin-p.view.Y) + max(0, r.Bottom()+margin-p.view.Bottom()))
}

// Dialog lays a sheet over all that was added before, which then takes no input.
// Closing it, by its button or a tap beside it, is up to closer.
// Its top stands where that of a sheet of at least the reserved height would, so that it stays put if the content changes.
func (u *UI) Dialog(p *Pane, area paint.Rect, title string, closer Button, width, reserve float64, content layout.Box) {
	u.modal, u.focus.start, u.panes = len(u.nodes), "", nil
	u.Add(Node{Rect: area.Inset(-area.W, -area.H), Do: closer.Do, Draw: func(c *paint.Canvas, r paint.Rect, _ State) {
		c.Fill(r, Coal.Faded(0.72))
	}})
	backdrop := u.Box(Node{Track: func(Gesture) {}, Draw: func(c *paint.Canvas, r paint.Rect, _ State) {
		c.Shadow(r.Moved(0, Gap), Wide, Wide, Shadow)
		c.Round(r, Wide+Tight, Sheet)
		c.Outline(r, Wide+Tight, 1, Hairline)
	}})
	var corner paint.Rect
	head := layout.Row(0, u.Heading(title, Title.Sized(19)), layout.Into(&corner).Width(Finger-Gap)).Height(Finger)
	body := u.Scrolling(p, content).HeightFor(func(width float64) layout.Span {
		return layout.Span{Most: content.Measure(width).Least + Gap}
	})
	sheet := layout.Column(Tight, head, body).Pad(Wide, Gap).Over(backdrop.At)

	room := area.Inset(Gap, Gap).Centred(width, area.H)
	sheet.Top().Place(room.Centred(width, max(reserve, sheet.Measure(room.W).Most)))
	closer.Icon, closer.Look = sprites.IconClose, Bare
	u.Button(closer).At(corner.Moved(Gap, 0).Inset(-Tight, 0)) // last, so that it is read and reached last
}
