package main

import "math"

// matrix is some parameters in rows, with their gradient and the optimiser's running means.
type matrix struct {
	columns                   int
	value, grad, mean, square []float32
	decay                     float32
}

func (m *matrix) row(i int) []float32     { return m.value[i*m.columns:][:m.columns] }
func (m *matrix) gradRow(i int) []float32 { return m.grad[i*m.columns:][:m.columns] }

// step is one step of AdamW, and clears the gradient.
func (m *matrix) step(rate float32) {
	for i, g := range m.grad {
		m.mean[i] += 0.1 * (g - m.mean[i])
		m.square[i] += 0.005 * (g*g + 1e-12 - m.square[i])
		m.value[i] -= rate * (m.mean[i]/(float32(math.Sqrt(float64(m.square[i])))+1e-3) + m.decay*m.value[i])
		m.grad[i] = 1e-15 // not 0, or the means of unused rows decay into slow denormal numbers
	}
}

// layer has a row of weights for each input, and a last row of biases.
type layer struct{ *matrix }

func (l layer) forward(out, in []float32) {
	copy(out, l.row(len(in)))
	for i, x := range in {
		if x != 0 {
			addScaled(out, l.row(i), x)
		}
	}
}

// backward adds to the layer's gradient and sets its input's. An input of 0 was cut off, and gets none.
func (l layer) backward(inGrad, in, outGrad []float32) {
	addScaled(l.gradRow(len(in)), outGrad, 1)
	for i, x := range in {
		if x != 0 {
			addScaled(l.gradRow(i), outGrad, x)
			inGrad[i] += dot(l.row(i), outGrad)
		}
	}
}
