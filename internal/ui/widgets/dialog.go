package widgets

import (
	"slices"

	"fiverow/internal/ui/paint"
	"fiverow/sprites"
)

// Dialog lays a sheet over all that was added before, which then takes no input. Closing it, by its button or a tap beside it, is up to closer.
// Its top stands where that of a sheet of at least the reserved height would, so that it stays put if the content changes.
func (u *UI) Dialog(p *Pane, area paint.Rect, title string, closer Button, reserve float64, fill func(col *paint.Rect)) {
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
	u.Heading(head, title, Title.Sized(19))
	first = len(u.nodes)
	u.nodes = append(u.nodes, content...)
	u.place(p, body, first, height)
	closer.Icon, closer.Look = sprites.IconClose, Bare
	u.Button(corner, closer)
}
