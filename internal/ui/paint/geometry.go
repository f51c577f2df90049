package paint

import (
	"image/color"
	"math"
)

// Vec is a place or a step on the canvas, in layout units.
type Vec struct{ X, Y float64 }

// Plus returns the sum.
func (v Vec) Plus(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Minus returns the step from w to v.
func (v Vec) Minus(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Times scales the step.
func (v Vec) Times(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns the step's length.
func (v Vec) Len() float64 { return math.Hypot(v.X, v.Y) }

// Toward returns the place that lies the share t of the way to w.
func (v Vec) Toward(w Vec, t float64) Vec { return v.Plus(w.Minus(v).Times(t)) }

// Square returns the square of the given side centred on v.
func (v Vec) Square(side float64) Rect { return Rect{v.X - side/2, v.Y - side/2, side, side} }

// Rect is an area of the canvas, in layout units.
type Rect struct{ X, Y, W, H float64 }

// Centre returns the middle.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Contains reports whether v lies inside.
func (r Rect) Contains(v Vec) bool {
	return v.X >= r.X && v.X < r.Right() && v.Y >= r.Y && v.Y < r.Bottom()
}

// Union returns the smallest area that holds both. An empty area adds nothing.
func (r Rect) Union(s Rect) Rect {
	if r.W <= 0 {
		return s
	}
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.Right(), s.Right()) - x, max(r.Bottom(), s.Bottom()) - y}
}

// Inset shrinks the area by x at the sides and y at the top and bottom.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved returns the area shifted.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Centred returns an area of at most w by h in the middle of r.
func (r Rect) Centred(w, h float64) Rect { return r.Inset(max(0, r.W-w)/2, max(0, r.H-h)/2) }

// CutTop removes a band and the gap after it from r, and returns the band.
func (r *Rect) CutTop(h, gap float64) Rect {
	band := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return band
}

// CutBottom removes a band and a gap from the bottom of r, and returns the band.
func (r *Rect) CutBottom(h, gap float64) Rect {
	r.H -= h + gap
	return Rect{r.X, r.Bottom() + gap, r.W, h}
}

// CutLeft removes a band and a gap from the left of r, and returns the band.
func (r *Rect) CutLeft(w, gap float64) Rect {
	band := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return band
}

// CutRight removes a band and a gap from the right of r, and returns the band.
func (r *Rect) CutRight(w, gap float64) Rect {
	r.W -= w + gap
	return Rect{r.Right() + gap, r.Y, w, r.H}
}

// Grid splits r into equal cells, row by row.
func (r Rect) Grid(cols, rows int, gap float64) []Rect {
	w, h := (r.W+gap)/float64(cols), (r.H+gap)/float64(rows)
	cells := make([]Rect, cols*rows)
	for i := range cells {
		cells[i] = Rect{r.X + w*float64(i%cols), r.Y + h*float64(i/cols), w - gap, h - gap}
	}
	return cells
}

// Ink is a colour as 0xRRGGBBAA, not premultiplied.
type Ink uint32

// Plain leaves a sprite as it is.
const Plain Ink = 0xffffffff

// Faded returns the ink with its opacity times k, from 0 to 1.
func (i Ink) Faded(k float64) Ink { return i&^0xff | Ink(float64(i&0xff)*max(0, min(1, k))) }

func (i Ink) premultiplied() color.RGBA {
	a := i & 0xff
	return color.RGBA{uint8(i >> 24 * a / 255), uint8(i >> 16 & 0xff * a / 255), uint8(i >> 8 & 0xff * a / 255), uint8(a)}
}
