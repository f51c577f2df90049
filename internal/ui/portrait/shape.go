package portrait

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// vec is a place on the drawing: x from -50 to 50 with the nose at 0, and y from 0 at the top to 100.
type vec struct{ x, y float64 }

func (v vec) plus(w vec) vec      { return vec{v.x + w.x, v.y + w.y} }
func (v vec) minus(w vec) vec     { return vec{v.x - w.x, v.y - w.y} }
func (v vec) times(k float64) vec { return vec{v.x * k, v.y * k} }
func (v vec) dot(w vec) float64   { return v.x*w.x + v.y*w.y }
func (v vec) length() float64     { return math.Sqrt(v.dot(v)) }
func (v vec) unit() vec           { return v.times(1 / (v.length() + 1e-9)) }

func (v vec) toward(w vec, t float64) vec { return v.plus(w.minus(v).times(t)) }

// shape is a curve as many short straight pieces. It can be filled, or drawn as a line.
type shape []vec

// knot is a point that a curve goes through: smoothly, unless it is a corner.
type knot struct {
	vec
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
			panic("portrait: bad point " + field) // the drawings are compiled in, and a test makes them all
		}
		all = append(all, knot{vec{x, y}, corner})
	}
	return all
}

// blob is a closed curve through the points.
func blob(points string) shape { return spline(knots(points), true) }

// mirrored is a closed curve, given by its right half from the middle line to the middle line.
func mirrored(points string) shape {
	all := knots(points)
	for _, k := range slices.Backward(all[1 : len(all)-1]) {
		all = append(all, knot{vec{-k.x, k.y}, k.corner})
	}
	return spline(all, true)
}

// curve is an open curve through the points.
func curve(points string) shape {
	all := knots(points)
	all[0].corner, all[len(all)-1].corner = true, true
	return spline(all, false)
}

func oval(x, y, rx, ry float64) shape {
	const steps = 48
	s := make(shape, steps+1)
	for i := range s {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / steps)
		s[i] = vec{x + rx*cos, y + ry*sin}
	}
	return s
}

// spikes is a ring of n points round a centre, each with slightly bulging sides.
func spikes(x, y, inner, outer float64, n int) shape {
	var all []knot
	for i := range 4 * n {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(4*n))
		r := inner + (outer-inner)*[...]float64{1, 0.62, 0, 0.62}[i%4]
		all = append(all, knot{vec{x + r*sin, y - r*cos}, i%2 == 0})
	}
	return spline(all, true)
}

// spline joins knots with cubic curves, whose handles are as long as a circle's would be.
func spline(all []knot, closed bool) shape {
	const steps = 10
	n := len(all)
	at := func(i int) knot { return all[(i+n)%n] }
	handle := func(i, direction int) vec {
		chord := at(i + direction).minus(at(i).vec)
		behind := at(i).minus(at(i - direction).vec)
		tangent := chord.unit().plus(behind.unit()).unit()
		return at(i).plus(tangent.times(chord.length() / (1.5 + 1.5*tangent.dot(chord.unit()))))
	}
	s := shape{all[0].vec}
	spans := n - 1
	if closed {
		spans = n
	}
	for i := range spans {
		from, to := at(i), at(i+1)
		a, b := from.vec, to.vec
		if !from.corner {
			a = handle(i, 1)
		}
		if !to.corner {
			b = handle((i+1)%n, -1)
		}
		for step := 1; step <= steps; step++ {
			t := float64(step) / steps
			middle := a.toward(b, t)
			s = append(s, from.toward(a, t).toward(middle, t).toward(middle.toward(b.toward(to.vec, t), t), t))
		}
	}
	return s
}
