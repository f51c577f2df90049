package main

import "fiverow/internal/engine/stones/network"

// The loops in which training spends its time. Every length is a multiple of 8.

func addScaledPlain(to, from []float32, factor float32) {
	for i := range to {
		to[i] += factor * from[i]
	}
}

func dotPlain(a, b []float32) (total float32) {
	for i := range a {
		total += a[i] * b[i]
	}
	return total
}

// gatherPlain gives a point's features: the sum of its patterns' rows, cut off at zero.
func gatherPlain(point, rows []float32, p network.Patterns) {
	clear(point)
	for axis := range 4 {
		addScaledPlain(point, rows[int(p.On(axis))*len(point):], 1)
	}
	cutOff(point)
}

// scatterPlain adds the gradient of a point's features to its patterns' rows, where they were not cut off.
func scatterPlain(rows []float32, p network.Patterns, grad, point []float32) {
	for axis := range 4 {
		row := rows[int(p.On(axis))*len(point):]
		for i, x := range point {
			if x > 0 {
				row[i] += grad[i]
			}
		}
	}
}

func addProductPlain(to, a, b *link, factor float32) {
	for i := range to {
		to[i] += factor * a[i] * b[i]
	}
}

func gateOf(gates []float32, spot network.Spot, axis int) *link {
	return (*link)(gates[int(spot.Patterns.On(axis))*channels:])
}

// speakPlain adds to a spot's link on each axis some features, through its gate there.
func speakPlain(l *links, gates []float32, spot network.Spot, f *link) {
	for axis := range 4 {
		addProductPlain(&l[spot.Places.On(axis)+network.Earshot], gateOf(gates, spot, axis), f, 1)
	}
}

// round adds up the links within earshot of a spot on an axis.
func round(l *links, spot network.Spot, axis int) (sum link) {
	for n := range 2*network.Earshot + 1 {
		if n != network.Earshot {
			addScaledPlain(sum[:], l[int(spot.Places.On(axis))+n][:], 1)
		}
	}
	return sum
}

// listenPlain gives what a spot hears through its gates.
func listenPlain(heard *link, l *links, gates []float32, spot network.Spot) {
	clear(heard[:])
	for axis := range 4 {
		addProductPlain(heard, gateOf(gates, spot, axis), new(round(l, spot, axis)), 1)
	}
}

// listenBackPlain also adds to the gates' gradient, given that of what is heard.
func listenBackPlain(heard *link, l *links, gates []float32, spot network.Spot, gatesGrad []float32, grad *link) {
	listenPlain(heard, l, gates, spot)
	for axis := range 4 {
		addProductPlain(gateOf(gatesGrad, spot, axis), grad, new(round(l, spot, axis)), 1)
	}
}

// The loops in use, which are replaced where the processor has faster ones.
var (
	addScaled, addProduct, dot = addScaledPlain, addProductPlain, dotPlain
	gather, scatter            = gatherPlain, scatterPlain
	speak, listen, listenBack  = speakPlain, listenPlain, listenBackPlain
)
