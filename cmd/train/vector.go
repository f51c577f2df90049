package main

import "fiverow/internal/ai/stones/network"

// The four loops in which training spends its time. Every length is a multiple of 8.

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

// The loops in use, which are replaced where the processor has faster ones.
var addScaled, dot, gather, scatter = addScaledPlain, dotPlain, gatherPlain, scatterPlain
