package board

import (
	"math"

	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// geometry places the points on a slab so that every line and piece lies on whole pixels.
type geometry struct {
	slab         paint.Rect
	first, count int // the columns and rows that are shown
	symmetry     logic.Symmetry
	corner       paint.Vec // the centre of the top left point
	cell         float64
	line         float64 // the width of a grid line
	piece        float64 // the diameter of a piece
}

func newGeometry(r paint.Rect, scale float64, size int, holes bool, look Look) geometry {
	g := geometry{count: size, symmetry: look.Symmetry}
	if look.Crop > 0 && look.Crop < size {
		g.first = (size - look.Crop) / 2
		g.count = look.Crop
	}
	side := math.Round(min(r.W, r.H) * scale)
	left, top := math.Round(r.Centre().X*scale-side/2), math.Round(r.Centre().Y*scale-side/2)

	margin := side * 0.018
	switch {
	case look.Coordinates && (look.Squares || holes):
		margin = max(side*0.042, 15*scale)
	case look.Coordinates:
		margin = max(side*0.036, 12*scale)
	case look.Squares || holes:
		margin = side * 0.035
	}
	cell := max(1, math.Floor((side-2*margin)/float64(g.count)))
	line := max(1, math.Round(min(cell/34, side/520)))
	inset := (side - cell*float64(g.count-1)) / 2
	toLine := line / 2
	if look.Squares || holes {
		toLine += cell / 2
	}
	inset = math.Round(inset-toLine) + toLine

	share := 0.97
	if holes {
		share = 0.86
	} else if look.Squares {
		share = 0.88
	}
	piece := 2 * (inset - math.Round(inset-cell*share/2))

	g.slab = paint.Rect{X: left / scale, Y: top / scale, W: side / scale, H: side / scale}
	g.corner = paint.Vec{X: left + inset, Y: top + inset}.Times(1 / scale)
	g.cell, g.line, g.piece = cell/scale, line/scale, piece/scale
	return g
}

func (g *geometry) centre(p logic.Point) paint.Vec {
	seen := g.symmetry.Point(logic.Point{Col: p.Col - g.first, Row: p.Row - g.first}, g.count)
	return g.corner.Plus(paint.Vec{X: float64(seen.Col), Y: float64(g.count - 1 - seen.Row)}.Times(g.cell))
}

// points returns the area from the centre of the top left point to that of the bottom right one.
func (g *geometry) points() paint.Rect {
	side := g.cell * float64(g.count-1)
	return paint.Rect{X: g.corner.X, Y: g.corner.Y, W: side, H: side}
}

// point returns the point nearest to a place on the slab.
func (g *geometry) point(at paint.Vec) (logic.Point, bool) {
	index := func(v float64) int { return max(0, min(g.count-1, int(math.Round(v/g.cell)))) }
	from := at.Minus(g.corner)
	p := g.symmetry.Inverse().Point(logic.Point{Col: index(from.X), Row: g.count - 1 - index(from.Y)}, g.count)
	return logic.Point{Col: g.first + p.Col, Row: g.first + p.Row}, g.slab.Contains(at)
}
