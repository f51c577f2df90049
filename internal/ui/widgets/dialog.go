package widgets

import (
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/sprites"
)

// Dialog lays a sheet over all that was added before, which then takes no input.
// Closing it, by its button or a tap beside it, is up to closer.
// Its top stands where that of a sheet of at least the reserved height would, so that it stays put if the content changes.
func (u *UI) Dialog(p *Pane, area paint.Rect, title string, closer Button, reserve float64, content layout.Box) {
	const width = 400
	u.modal, u.focus.start = len(u.nodes), ""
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
