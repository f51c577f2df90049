package board

import (
	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// Look is how a board is drawn.
type Look struct {
	Squares     bool // it must be set for paper
	Coordinates bool
	Numbers     bool
	HideUnder   bool // a dot hides the piece that it covers
	Still       bool // no motion
	Unmarked    bool // no sign of the last move or of forbidden points
	Crop        int  // if set, just this many central points a side are shown
	// Homes are where each player's dot comes from and taken pairs go.
	Homes [2]paint.Vec
}

// View is a board at its place on the screen, which draws it and follows the pointer. Making one changes nothing.
type View struct {
	*Board
	Look Look
	Area paint.Rect
	geo  geometry
}

// Cell returns the area of a point.
func (v *View) Cell(p logic.Point) paint.Rect { return v.geo.centre(p).Square(v.geo.cell) }

// Wooden reports whether a game is played with turned discs in holes, which a dot piece can stand on.
func Wooden(p *logic.Position) bool { return p.Variant().Dots }

// Draw paints the board.
func (v *View) Draw(c *paint.Canvas) {
	v.drawSlab(c)
	v.drawTrialTint(c)
	if len(v.motion.steps) > 0 && !v.Look.Still {
		v.drawStep(c)
		v.drawTrial(c, v.motion.steps[0].after.Prev())
		return
	}
	v.drawArea(c)
	v.drawTraces(c)
	v.drawGuides(c)
	v.drawHalos(c)
	pieces := func(c *paint.Canvas) { v.drawPieces(c, v.position, v.hand.lifted(v.position)...) }
	lower := pieces
	upper := v.drawRows
	if v.holes() || onPaper(c) { // a line would hide the marks on its pieces
		lower, upper = upper, lower
	}
	lower(c)
	upper(c)
	v.drawLastMove(c)
	v.drawFives(c)
	v.drawMarks(c)
	v.drawNumbers(c)
	v.drawStudy(c)
	v.drawForbidden(c) // last, so that no other mark can hide it
}

// Picture paints a position that stands still.
func Picture(c *paint.Canvas, r paint.Rect, p *logic.Position, look Look, marks Marks) {
	look.Still = true
	look.Squares = look.Squares || onPaper(c)
	var b Board
	b.Show(p)
	b.Marks = marks
	b.In(r, c.Scale, look).Draw(c)
}
