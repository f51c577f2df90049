package main

import (
	"math"
	"math/rand/v2"
)

// matrix is some numbers in rows, and their gradient.
type matrix struct {
	columns     int
	value, grad []float32
}

func newMatrix(rows, columns int) matrix {
	return matrix{columns, make([]float32, rows*columns), make([]float32, rows*columns)}
}

func (m *matrix) row(i int) []float32     { return m.value[i*m.columns:][:m.columns] }
func (m *matrix) gradRow(i int) []float32 { return m.grad[i*m.columns:][:m.columns] }

// take cuts a matrix off the front of this one.
func (m *matrix) take(rows, columns int) matrix {
	n := rows * columns
	part := matrix{columns, m.value[:n:n], m.grad[:n:n]}
	m.value, m.grad = m.value[n:], m.grad[n:]
	return part
}

func (m *matrix) randomise(rng *rand.Rand, spread float64) {
	for i := range m.value {
		m.value[i] = float32(rng.NormFloat64() * spread)
	}
}

// learned is a matrix with the optimiser's running means.
type learned struct {
	matrix
	mean, square []float32
	decay        float32
}

func newLearned(rows, columns int, decay float32) learned {
	return learned{newMatrix(rows, columns), make([]float32, rows*columns), make([]float32, rows*columns), decay}
}

// step is one step of AdamW, and clears the gradient.
func (l *learned) step(rate float32) {
	value := l.value[:len(l.grad)]
	mean := l.mean[:len(l.grad)]
	square := l.square[:len(l.grad)]
	for i, g := range l.grad {
		g += 1e-15 // or the means of unused rows decay into slow denormal numbers
		mean[i] += 0.1 * (g - mean[i])
		square[i] += 0.005 * (g*g + 1e-12 - square[i])
		value[i] -= rate * (mean[i]/(float32(math.Sqrt(float64(square[i])))+1e-3) + l.decay*value[i])
	}
	clear(l.grad)
}

// table is a matrix whose every row is the sum of its start, a row of its own and some that it shares with others.
// Its own decays fastest, so that a row that is seldom used stays close to its kin.
type table struct {
	matrix
	start       []float32
	own, shared learned
	shares      [][]int // for each row, which of the shared ones
	limit       float32 // no number is larger
	fixed       int     // so many rows stay at their start
}

func newTable(shares [][]int, columns int, ownDecay, sharedDecay, limit float32) *table {
	shared := 0
	for _, rows := range shares {
		for _, row := range rows {
			shared = max(shared, row+1)
		}
	}
	return &table{
		matrix: newMatrix(len(shares), columns), start: make([]float32, len(shares)*columns), shares: shares, limit: limit,
		own: newLearned(len(shares), columns, ownDecay), shared: newLearned(shared, columns, sharedDecay),
	}
}

// assemble adds up each row from its parts.
func (t *table) assemble() {
	copy(t.value, t.start)
	addScaled(t.value, t.own.value, 1)
	for i := t.fixed; i < len(t.shares); i++ {
		for _, row := range t.shares[i] {
			addScaled(t.row(i), t.shared.row(row), 1)
		}
	}
	for i, x := range t.value {
		if x > t.limit || x < -t.limit {
			t.value[i] = min(max(x, -t.limit), t.limit)
			t.own.value[i] += t.value[i] - x
		}
	}
}

// step moves the parts against the gradient that the rows have gathered.
func (t *table) step(rate float32) {
	clear(t.grad[:t.fixed*t.columns])
	for i := t.fixed; i < len(t.shares); i++ {
		for _, row := range t.shares[i] {
			addScaled(t.shared.gradRow(row), t.gradRow(i), 1)
		}
	}
	copy(t.own.grad, t.grad)
	clear(t.grad)
	t.own.step(rate)
	t.shared.step(rate)
}

// layer has a row of weights for each input, and a last row of biases.
type layer struct{ matrix }

func (l *layer) forward(out, in []float32) {
	copy(out, l.row(len(in)))
	for i, x := range in {
		if x != 0 {
			addScaled(out, l.row(i), x)
		}
	}
}

// backward adds to the layer's gradient and to its input's. An input of 0 was cut off, and gets none.
func (l *layer) backward(inGrad, in, outGrad []float32) {
	addScaled(l.gradRow(len(in)), outGrad, 1)
	for i, x := range in {
		if x != 0 {
			addScaled(l.gradRow(i), outGrad, x)
			inGrad[i] += dot(l.row(i), outGrad)
		}
	}
}
