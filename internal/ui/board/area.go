package board

import (
	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// Area is a square of points, by its lower left and upper right corner.
type Area struct{ Low, High logic.Point }

// drawArea lights up a part of the board. It lies under the pieces.
func (v *View) drawArea(c *paint.Canvas) {
	if a := v.Marks.Area; a != nil {
		r, radius := v.Cell(a.Low).Union(v.Cell(a.High)), v.geo.cell*0.3
		c.Round(r, radius, setOf(c).light.Faded(0.42))
		c.Outline(r, radius, v.stroke()*1.1, setOf(c).mark)
	}
}
