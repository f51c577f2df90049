package sketch

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Vec is a place on a drawing, with Y growing downward.
type Vec struct{ X, Y float64 }

func (v Vec) plus(w Vec) Vec      { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) minus(w Vec) Vec     { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) times(k float64) Vec { return Vec{v.X * k, v.Y * k} }
func (v Vec) dot(w Vec) float64   { return v.X*w.X + v.Y*w.Y }
func (v Vec) length() float64     { return math.Sqrt(v.dot(v)) }
func (v Vec) unit() Vec           { return v.times(1 / (v.length() + 1e-9)) }

func (v Vec) toward(w Vec, t float64) Vec { return v.plus(w.minus(v).times(t)) }

// Shape is a curve as many short straight pieces. It can be filled, or drawn as a line.
type Shape []Vec

// knot is a point that a curve goes through: smoothly, unless it is a corner.
type knot struct {
	Vec
	corner bool
}

// knots reads points such as "0,20 14,31! 0,40", in which ! marks a corner.
func knots(text string) (all []knot) {
	for field := range strings.FieldsSeq(text) {
		field, corner := strings.CutSuffix(field, "!")
		left, right, _ := strings.Cut(field, ",")
		x, errX := strconv.ParseFloat(left, 64)
		y, errY := strconv.ParseFloat(right, 64)
		if errX != nil || errY != nil {
			panic("sketch: bad point " + field) // the drawings are compiled in, and a test makes them all
		}
		all = append(all, knot{Vec{x, y}, corner})
	}
	return all
}

// Points reads points such as "0,20 14,31".
func Points(text string) (all Shape) {
	for _, k := range knots(text) {
		all = append(all, k.Vec)
	}
	return all
}

// Through is an open curve through points that were computed.
func Through(points ...Vec) Shape {
	var all []knot
	for i, v := range points {
		all = append(all, knot{v, i == 0 || i == len(points)-1})
	}
	return spline(all, false)
}

// Blob is a closed curve through the points.
func Blob(points string) Shape { return spline(knots(points), true) }

// Mirrored is a closed curve, given by its right half from the middle line to the middle line.
func Mirrored(points string) Shape {
	all := knots(points)
	for _, k := range slices.Backward(all[1 : len(all)-1]) {
		all = append(all, knot{Vec{-k.X, k.Y}, k.corner})
	}
	return spline(all, true)
}

// Curve is an open curve through the points.
func Curve(points string) Shape {
	all := knots(points)
	all[0].corner, all[len(all)-1].corner = true, true
	return spline(all, false)
}

// Oval is an ellipse round x, y.
func Oval(x, y, rx, ry float64) Shape {
	const steps = 48
	s := make(Shape, steps+1)
	for i := range s {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / steps)
		s[i] = Vec{x + rx*cos, y + ry*sin}
	}
	return s
}

// Spikes is a ring of n points round a centre, each with slightly bulging sides.
func Spikes(x, y, inner, outer float64, n int) Shape {
	var all []knot
	for i := range 4 * n {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(4*n))
		r := inner + (outer-inner)*[...]float64{1, 0.62, 0, 0.62}[i%4]
		all = append(all, knot{Vec{x + r*sin, y - r*cos}, i%2 == 0})
	}
	return spline(all, true)
}

// spline joins knots with cubic curves, whose handles are as long as a circle's would be.
func spline(all []knot, closed bool) Shape {
	const steps = 10
	n := len(all)
	at := func(i int) knot { return all[(i+n)%n] }
	handle := func(i, direction int) Vec {
		chord := at(i + direction).minus(at(i).Vec)
		behind := at(i).minus(at(i - direction).Vec)
		tangent := chord.unit().plus(behind.unit()).unit()
		return at(i).plus(tangent.times(chord.length() / (1.5 + 1.5*tangent.dot(chord.unit()))))
	}
	s := Shape{all[0].Vec}
	spans := n - 1
	if closed {
		spans = n
	}
	for i := range spans {
		from, to := at(i), at(i+1)
		a, b := from.Vec, to.Vec
		if !from.corner {
			a = handle(i, 1)
		}
		if !to.corner {
			b = handle((i+1)%n, -1)
		}
		for step := 1; step <= steps; step++ {
			t := float64(step) / steps
			middle := a.toward(b, t)
			s = append(s, from.toward(a, t).toward(middle, t).toward(middle.toward(b.toward(to.Vec, t), t), t))
		}
	}
	return s
}
