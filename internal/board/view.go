// Package board shows a position on its wooden board, animates what changes, and turns gestures into moves.
package board

import (
	"fiverow/internal/paint"
	"fiverow/logic"
)

// Look is how a board is drawn.
type Look struct {
	Squares     bool
	Coordinates bool
	Numbers     bool
	HideUnder   bool // a dot hides the piece that it covers
	Still       bool // no motion
	Unmarked    bool // no sign of the last move
	Crop        int  // if set, just this many central points a side are shown
}

// View is a board on the screen. Give it a position with Show, and a place with Place.
type View struct {
	Look  Look
	Marks Marks
	// Homes are where each player's dot comes from and taken pairs go.
	Homes [2]paint.Vec

	position *logic.Position
	fives    [][]logic.Point
	geo      geometry
	motion   motion
	hand     hand
}

// Hovered returns the point under the mouse, and false if there is none.
func (v *View) Hovered() (logic.Point, bool) {
	if v.hand.hover == nil {
		return logic.Point{}, false
	}
	return *v.hand.hover, true
}

// Position returns the position that is shown, or that the animation is on its way to.
func (v *View) Position() *logic.Position { return v.position }

// Show changes the position at once, and has the picture follow. It empties the hand and clears the marks.
func (v *View) Show(p *logic.Position) {
	v.motion = motion{steps: path(v.position, p), launch: v.hand.dropped}
	v.position, v.fives, v.Marks = p, nil, Marks{}
	v.hand = hand{locked: v.hand.locked, hover: v.hand.hover}
	if p.Outcome().Reason == logic.ByFive {
		v.fives = p.Fives(p.Outcome().Winner)
		v.motion.unlit = lightTicks * longestFive
	}
}

// Place puts the board in the middle of r, on a canvas of the given scale.
func (v *View) Place(r paint.Rect, scale float64) {
	if v.gotoku() {
		v.Look.Squares = false
	}
	v.geo = newGeometry(r, scale, v.position.Rules(), v.Look)
}

// Cell returns the area of a point.
func (v *View) Cell(p logic.Point) paint.Rect { return v.geo.centre(p).Square(v.geo.cell) }

func (v *View) gotoku() bool { return v.position.Rules().Game == logic.Gotoku }

// Draw paints the board.
func (v *View) Draw(c *paint.Canvas) {
	v.drawSlab(c)
	if len(v.motion.steps) > 0 && !v.Look.Still {
		v.drawStep(c)
		return
	}
	v.drawTraces(c)
	v.drawGuides(c)
	v.drawHalos(c)
	pieces := func(c *paint.Canvas) { v.drawPieces(c, v.position, v.hand.lifted(v.position)...) }
	lower, upper := pieces, v.drawRows
	if v.gotoku() { // a line would hide the marks on its pieces
		lower, upper = upper, lower
	}
	lower(c)
	upper(c)
	v.drawLastMove(c)
	v.drawFives(c)
	v.drawMarks(c)
	v.drawNumbers(c)
}

// Picture paints a position that stands still.
func Picture(c *paint.Canvas, r paint.Rect, p *logic.Position, look Look, marks Marks) {
	look.Still = true
	v := View{Look: look}
	v.Show(p)
	v.Marks = marks
	v.Place(r, c.Scale)
	v.Draw(c)
}
