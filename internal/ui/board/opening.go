package board

import (
	"slices"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// Opening is what an opening rule shows on the board.
type Opening struct {
	Square  int           // the side of the central square that the next stone must lie in, or 0
	Fifths  []logic.Point // the fifth moves that are offered
	Picking bool          // they are still being picked, so a tap adds or removes one, and plays nothing
	Barred  []logic.Point // their mirror images, while they are picked
}

// square returns the corners of the allowed square on a board of some size.
func (o Opening) square(size int) Area {
	low, high := (size-o.Square)/2, (size+o.Square)/2-1
	return Area{logic.Point{Col: low, Row: low}, logic.Point{Col: high, Row: high}}
}

// takes reports whether a new stone can go on a point.
func (o Opening) takes(p logic.Point, size int) bool {
	switch a := o.square(size); {
	case o.Square > 0:
		return min(p.Col, p.Row) >= a.Low.Col && max(p.Col, p.Row) <= a.High.Col
	case o.Picking:
		return !slices.Contains(o.Fifths, p) && !slices.Contains(o.Barred, p)
	}
	return o.Fifths == nil || slices.Contains(o.Fifths, p)
}

// drawOpening paints the allowed square, and each offered fifth as a disc with a 5, with an equals sign on its mirror images.
func (v *View) drawOpening(c *paint.Canvas) {
	o := v.Marks.Opening
	if o.Square > 0 {
		v.lightArea(c, o.square(v.position.Rules().Size))
	}
	for _, p := range o.Fifths {
		at := v.geo.centre(p)
		size := v.geo.piece * 0.86
		c.Disc(at, size+2, widgets.Chalk)
		c.Disc(at, size, widgets.CardTeal)
		c.Text("5", paint.Font{Size: size * 0.7, Bold: true}, at, paint.Centre, widgets.Chalk)
	}
	for _, p := range o.Barred {
		at := v.geo.centre(p)
		c.Disc(at, v.geo.piece*0.6, materialsOf(c).bare)
		c.Text("=", paint.Font{Size: v.geo.piece * 0.7, Bold: true}, at, paint.Centre, materialsOf(c).mark)
	}
}
