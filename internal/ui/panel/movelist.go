package panel

import (
	"math"
	"strconv"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// MoveList shows the moves so far, and scrolls to keep the last in view. Its zero value is ready for use.
type MoveList struct{ pane widgets.Pane }

const moveHeight = 30

// Box is the list of the moves that led to a panel's position.
func (l *MoveList) Box(p *Panel) layout.Box {
	pos := p.Position()
	moves := pos.History()[1:]
	if p.Prefs.HideUnderDot && pos.Variant().Dots && !pos.Over() {
		moves = moves[max(0, len(moves)-2):] // the earlier ones would tell what lies under a dot
	}
	content := layout.Of(func(room paint.Rect) { l.placeRows(p, moves, room) })
	tray := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) })
	return content.Pad(widgets.Gap, widgets.Gap).Over(tray.At)
}

// placeRows shows whole rows of moves. It adds just those in view, so a long game costs no more than a short one.
func (l *MoveList) placeRows(p *Panel, moves []*logic.Position, room paint.Rect) {
	const roomForFour = 340 // moves in a row, unless they may be slides, which are longer
	columns := 2
	if room.W >= roomForFour && !p.Position().Rules().Slide {
		columns = 4
	}
	rows := (len(moves) + columns - 1) / columns
	view := room.Centred(room.W, math.Floor(room.H/moveHeight)*moveHeight)
	next := p.Position().Ply() + 1
	if !p.Position().Over() {
		p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { DrawScoreSheet(c, r, columns, moveHeight, len(moves), next) }).At(view)
	}
	lastMove := paint.Rect{X: float64(len(moves)), Y: float64(rows-1) * moveHeight, H: moveHeight} // X makes each new move count
	l.pane.KeepInView(view, lastMove)
	inView := layout.Of(func(all paint.Rect) {
		for _, row := range l.pane.Rows(moveHeight-widgets.Gap, rows) {
			var cells []layout.Box
			for _, after := range moves[row*columns : min(len(moves), (row+1)*columns)] {
				cells = append(cells, listedMove(p, after))
			}
			layout.Grid(columns, 0, cells...).Place(paint.Rect{X: all.X, Y: all.Y + float64(row)*moveHeight, W: all.W, H: moveHeight})
		}
	})
	p.UI.Scrolling(&l.pane, inView.Height(float64(rows)*moveHeight)).Place(view)
}

// listedMove is the move that led to a position: its number, the piece that moved, and where to.
func listedMove(p *Panel, after *logic.Position) layout.Box {
	m, _ := after.Last()
	mover, _ := after.Mover()
	piece := mover.Stone()
	if m.OnBoard() {
		piece = after.At(m.To)
	}
	text := p.ShortMove(m)
	if m.Kind == logic.Dot {
		text = m.To.String()
	}
	last := after == p.Position()
	draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		if last {
			c.Round(r.Inset(1, 2), widgets.Gap, widgets.Hairline)
		}
		y := r.Centre().Y
		c.Text(strconv.Itoa(after.Ply()), paint.Font{Size: 12}, paint.Vec{X: r.CutLeft(23, 5).Right(), Y: y}, paint.Right, widgets.Muted)
		OnTable(c, p.Piece(piece, 15), r.CutLeft(15, 6).Centre())
		font := paint.Font{Size: 14, Bold: last}
		font.Size *= min(1, (r.W-2)/font.Width(text))
		c.Text(text, font, paint.Vec{X: r.X, Y: y}, paint.Left, widgets.Cream)
	}
	return p.UI.Box(widgets.Node{Role: access.Text, Label: p.MoveTitle(after.Ply(), after), Draw: draw})
}

// DrawScoreSheet paints the places of the moves to come, as on a printed sheet, after so many that are filled.
func DrawScoreSheet(c *paint.Canvas, r paint.Rect, columns int, rowHeight float64, filled, next int) {
	rows := int(r.H / rowHeight)
	r.H = float64(rows) * rowHeight
	cells := r.Grid(columns, rows, 0)
	for i, cell := range cells[min(filled, len(cells)):] {
		y := cell.Centre().Y
		number := paint.Vec{X: cell.CutLeft(23, 5).Right(), Y: y}
		c.Text(strconv.Itoa(next+i), paint.Font{Size: 12}, number, paint.Right, widgets.Muted.Faded(0.45))
		c.Fill(paint.Rect{X: cell.X, Y: y + 6, W: cell.W - widgets.Wide, H: 1}, widgets.Hairline)
	}
}
