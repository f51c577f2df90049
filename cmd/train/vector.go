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

// withinEarshot calls visit for each place that a spot hears, with the gate that it hears it through.
func withinEarshot(spot network.Spot, visit func(place, gate int)) {
	for axis, step := range network.Steps {
		for n := -network.Earshot; n <= network.Earshot; n++ {
			if n != 0 {
				visit(int(spot.Place)+n*step, int(spot.Patterns.On(axis))*channels)
			}
		}
	}
}

// listenPlain gives what a spot hears.
func listenPlain(heard *[channels]float32, m *messages, gates []float32, spot network.Spot) {
	clear(heard[:])
	withinEarshot(spot, func(place, gate int) {
		for i, x := range m[place] {
			heard[i] += network.Heard * gates[gate+i] * x
		}
	})
}

// listenBackPlain adds the gradient of what a spot hears to those of the messages and the gates.
func listenBackPlain(mGrad *messages, gatesGrad []float32, m *messages, gates []float32, spot network.Spot, grad *[channels]float32) {
	withinEarshot(spot, func(place, gate int) {
		for i, g := range grad {
			mGrad[place][i] += network.Heard * g * gates[gate+i]
			gatesGrad[gate+i] += network.Heard * g * m[place][i]
		}
	})
}

// The loops in use, which are replaced where the processor has faster ones.
var (
	addScaled, dot, gather, scatter = addScaledPlain, dotPlain, gatherPlain, scatterPlain
	listen, listenBack              = listenPlain, listenBackPlain
)
