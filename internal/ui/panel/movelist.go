package panel

import (
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// DescribeMoveList adds the moves so far, with the last in view. An empty area adds nothing.
func (b *Panel) DescribeMoveList(area paint.Rect) {
	const rowHeight = 30
	if area.H <= 0 {
		return
	}
	b.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) }).At(area)
	area = area.Inset(widgets.Gap, widgets.Gap)
	pos, columns := b.Position(), 2
	if area.W >= 340 && !pos.Rules().Slide {
		columns = 4
	}
	moves := pos.History()[1:]
	if b.Prefs.HideUnderDot && pos.Variant().Dots && !pos.Over() {
		moves = moves[max(0, len(moves)-2):] // the earlier ones would tell what lies under a dot
	}
	if len(moves) == 0 {
		b.UI.Text(b.Say(i18n.MovesAppearHere), widgets.Small.Sized(14).Centred()).At(area)
		return
	}
	rows := (len(moves) + columns - 1) / columns
	area = area.Centred(area.W, float64(int(area.H/rowHeight))*rowHeight)
	b.movesPane.Follow(area, paint.Rect{X: float64(len(moves)), Y: float64(rows-1) * rowHeight, H: rowHeight})
	b.UI.CutColumn(&b.movesPane, area, func(col *paint.Rect) {
		for _, row := range b.movesPane.Rows(rowHeight-widgets.Gap, rows) {
			cells := paint.Rect{X: col.X, Y: float64(row) * rowHeight, W: col.W, H: rowHeight}.Grid(columns, 1, 0)
			for i, p := range moves[row*columns : min(len(moves), (row+1)*columns)] {
				b.describeListedMove(cells[i], p)
			}
		}
		col.Y = float64(rows)*rowHeight + widgets.Gap
	})
}

// describeListedMove adds the move that led to p: its number, the piece that moved, and where to.
func (b *Panel) describeListedMove(cell paint.Rect, p *logic.Position) {
	m, _ := p.Last()
	mover, _ := p.Mover()
	piece, text, last := mover.Stone(), b.ShortMove(m), p == b.Position()
	if m.OnBoard() {
		piece = p.At(m.To)
	}
	if m.Kind == logic.Dot {
		text = m.To.String()
	}
	number := strconv.Itoa(p.Ply())
	b.UI.Add(widgets.Node{Role: access.Text, Label: b.MoveTitle(p.Ply(), p), Rect: cell, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		if last {
			c.Round(r.Inset(1, 2), widgets.Gap, widgets.Hairline)
		}
		y := r.Centre().Y
		c.Text(number, paint.Font{Size: 12}, paint.Vec{X: r.CutLeft(23, 5).Right(), Y: y}, paint.Right, widgets.Muted)
		OnTable(c, b.Piece(piece, 15), r.CutLeft(15, 6).Centre())
		font := paint.Font{Size: 14, Bold: last}
		font.Size *= min(1, (r.W-2)/font.Width(text))
		c.Text(text, font, paint.Vec{X: r.X, Y: y}, paint.Left, widgets.Cream)
	}})
}
