// Package board shows a position on its board, animates what changes, and turns gestures into moves.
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

// Board is what lasts from frame to frame: the position, the marks, the animation and the move in the making.
type Board struct {
	Marks Marks

	position  *logic.Position
	fives     [][]logic.Point
	forbidden []logic.Point
	motion    motion
	hand      hand
}

// View is a board at its place on the screen, which draws it and follows the pointer. Making one changes nothing.
type View struct {
	*Board
	Look Look
	Area paint.Rect
	geo  geometry
}

// Hovered returns the point under the mouse, and false if there is none.
func (b *Board) Hovered() (logic.Point, bool) {
	if b.hand.hover == nil {
		return logic.Point{}, false
	}
	return *b.hand.hover, true
}

// Position returns the position that is shown, or that the animation is on its way to.
func (b *Board) Position() *logic.Position { return b.position }

// Show changes the position at once, and has the picture follow. It empties the hand and clears the marks.
func (b *Board) Show(p *logic.Position) {
	b.motion = motion{steps: path(b.position, p), launch: b.hand.dropped}
	b.position, b.fives, b.forbidden, b.Marks = p, nil, p.Forbidden(), Marks{}
	b.hand = hand{locked: b.hand.locked, hover: b.hand.hover}
	switch p.Outcome().Reason {
	case logic.ByFive:
		b.fives = p.Fives(p.Outcome().Winner)
		b.motion.unlit = lightTicks * longestFive
	case logic.ByFoul:
		last, _ := p.Last()
		b.forbidden = []logic.Point{last.To}
	default:
	}
}

// Adopt puts another copy of the shown position in its place. What leads on from that copy then animates as one move.
func (b *Board) Adopt(p *logic.Position) { b.position = p }

// In returns the board in the middle of r, on a canvas of the given scale.
func (b *Board) In(r paint.Rect, scale float64, look Look) *View {
	return &View{b, look, r, newGeometry(r, scale, b.position.Rules().Size, b.holes(), look)}
}

// Cell returns the area of a point.
func (v *View) Cell(p logic.Point) paint.Rect { return v.geo.centre(p).Square(v.geo.cell) }

// Wooden reports whether a game is played with turned discs in holes, which a dot piece can stand on.
func Wooden(p *logic.Position) bool { return p.Variant().Dots }

func (b *Board) holes() bool { return Wooden(b.position) }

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
	lower, upper := pieces, v.drawRows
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
	look.Still, look.Squares = true, look.Squares || onPaper(c)
	var b Board
	b.Show(p)
	b.Marks = marks
	b.In(r, c.Scale, look).Draw(c)
}
