package widgets

import (
	"math"
	"slices"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/sprites"
)

// List is a Column of equal rows, which costs the same however many there are.
func (u *UI) CutList(p *Pane, view paint.Rect, height float64, count int, row func(i int, r paint.Rect)) {
	u.CutColumn(p, view, func(col *paint.Rect) {
		for _, i := range p.Rows(height, count) {
			row(i, paint.Rect{X: col.X, Y: float64(i) * (height + Gap), W: col.W, H: height})
		}
		col.Y = float64(count) * (height + Gap)
	})
}

// Column adds what fill cuts from the top of col, and scrolls it if it is taller than view.
func (u *UI) CutColumn(p *Pane, view paint.Rect, fill func(col *paint.Rect)) {
	p.view = view
	first, height := u.measure(view, fill)
	if end := max(0, height-view.H-Gap); p.offset > end { // the list has shrunk or the window grown, so other rows are in view
		p.offset, u.nodes = end, u.nodes[:first]
		u.measure(view, fill)
	}
	u.place(p, view, first, height)
}

// measure has fill add nodes from a height of 0, and returns the first of them and their height.
func (u *UI) measure(view paint.Rect, fill func(col *paint.Rect)) (first int, height float64) {
	first = len(u.nodes)
	col := paint.Rect{X: view.X, W: view.W}
	fill(&col)
	return first, col.Y
}

func (u *UI) CutParagraph(col *paint.Rect, text string, style Style, gap float64) {
	b := u.Fit(text, style, col.W, math.Inf(1))
	u.block(col.CutTop(b.Height(), gap), text, access.Text, b)
}
func (u *UI) CutDialog(p *Pane, area paint.Rect, title string, closer Button, reserve float64, fill func(col *paint.Rect)) {
	const width = 400
	u.modal, u.focus.start = len(u.nodes), ""
	u.Add(Node{Rect: area.Inset(-area.W, -area.H), Do: closer.Do, Draw: func(c *paint.Canvas, r paint.Rect, _ State) { c.Fill(r, Coal.Faded(0.72)) }})

	// The sheet's height follows from its content, so that comes first and is then moved above the sheet.
	sheet := area.Inset(Gap, Gap).Centred(width, area.H)
	first, height := u.measure(sheet.Inset(Wide, 0), fill)
	content := slices.Clone(u.nodes[first:])
	u.nodes = u.nodes[:first]

	sheet = sheet.Centred(width, max(reserve, height+Finger+3.5*Gap))
	sheet.H = min(sheet.H, height+Finger+3.5*Gap)
	u.Add(Node{Rect: sheet, Track: func(Gesture) {}, Draw: func(c *paint.Canvas, r paint.Rect, _ State) {
		c.Shadow(r.Moved(0, Gap), Wide, Wide, Shadow)
		c.Round(r, Wide+Tight, Sheet)
		c.Outline(r, Wide+Tight, 1, Hairline)
	}})
	body := sheet.Inset(Wide, Gap)
	head := body.CutTop(Finger, Tight)
	corner := head.CutRight(Finger-Gap, 0).Moved(Gap, 0).Inset(-Tight, 0)
	u.Heading(title, Title.Sized(19)).At(head)
	first = len(u.nodes)
	u.nodes = append(u.nodes, content...)
	u.place(p, body, first, height)
	closer.Icon, closer.Look = sprites.IconClose, Bare
	u.Button(closer).At(corner)
}
