package analysis

import (
	"strconv"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// moveCell is how a move looks in the list: a numbered stone, and the move's name.
type moveCell struct {
	panel     *panel.Panel    // gives the stone its look
	position  *logic.Position // after the move
	text      string
	sign      string // of the coach's verdict
	uncounted int    // the moves before the one that has number 1
	mainLine  bool
	faint     bool // it is another move than the line's
	current   bool // it is being looked at
	noted     bool // it has a comment or marks
}

func (m moveCell) draw(c *paint.Canvas, cell paint.Rect, state widgets.State) {
	ink, signInk := widgets.Cream, widgets.Warning
	if m.current {
		ink, signInk = widgets.OnAccent, widgets.OnAccent
		c.Round(cell.Inset(0, 2), widgets.Gap, widgets.Accent)
	} else if state != widgets.Resting {
		c.Round(cell.Inset(0, 2), widgets.Gap, widgets.Hairline)
	}
	if m.faint {
		ink = widgets.Muted
	}
	cell = cell.Inset(3, 0)
	stone := cell.CutLeft(22, widgets.Tight).Centre()
	m.drawStone(c, stone)
	if m.noted {
		corner := stone.Plus(paint.Vec{X: 9, Y: -9})
		c.Disc(corner, 9, widgets.Night)
		c.Disc(corner, 6.5, widgets.Accent)
	}
	font := paint.Font{Size: 14, Bold: m.mainLine}
	font.Size *= min(1, cell.W/font.Width(m.text+m.sign))
	c.Text(m.text, font, paint.Vec{X: cell.X, Y: stone.Y}, paint.Left, ink)
	c.Text(m.sign, font, paint.Vec{X: cell.X + font.Width(m.text) + 1, Y: stone.Y}, paint.Left, signInk)
}

// drawStone paints the mover's stone with the move's number.
func (m moveCell) drawStone(c *paint.Canvas, at paint.Vec) {
	mover, _ := m.position.Mover()
	ink := widgets.Chalk
	if mover == logic.White {
		ink = widgets.Coal
	}
	stone := m.panel.Piece(mover.Stone(), 21)
	stone.Blank = true
	panel.OnTable(c, stone, at)
	number := strconv.Itoa(m.position.Ply() - m.uncounted)
	c.Text(number, paint.Font{Size: min(11.5, 28/float64(len(number))), Bold: true}, at, paint.Centre, ink)
}

// drawGuides paints an upright line for each variation that a row lies in. The innermost begins a little lower in its first row.
func drawGuides(c *paint.Canvas, margin paint.Rect, depth int, first bool) {
	for level := range depth {
		guide := paint.Rect{X: margin.X + float64(level)*moveIndent + 4, Y: margin.Y, W: 2, H: margin.H}
		ink := widgets.Muted.Faded(0.4)
		if level == depth-1 {
			ink = widgets.Accent.Faded(0.7)
			if first {
				guide.CutTop(widgets.Gap, 0)
			}
		}
		c.Fill(guide, ink)
	}
}
