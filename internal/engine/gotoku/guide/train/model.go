package main

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"fiverow/internal/engine/gotoku"
	"fiverow/internal/engine/gotoku/guide"
)

// A table is a [guide.Net] in floats, or one number for each of its weights. These say where the parts begin.
const (
	firstLayer  = guide.Rows
	secondLayer = firstLayer + guide.Width
	bias        = secondLayer + guide.Width
	out         = bias + 1
)

type table [out + 2]vector

// model is a network that learns, by Adam.
type model struct {
	weights, slope, mean, square table
	used                         [len(table{})]bool // which rows have a slope
	steps                        int

	holes, holeSlopes                                       [guide.Holes]vector
	pool, hidden, board, poolSlope, hiddenSlope, boardSlope vector
	active                                                  vector
}

// randomise gives a new network its first weights. The windows' rows start from nothing, and so stay 0 if no position has them.
func (m *model) randomise(random *rand.Rand) {
	for r := guide.Rows * 7 / 8; r < len(m.weights); r++ {
		for i := range m.weights[r] {
			m.weights[r][i] = float32(random.NormFloat64()) * 0.1
		}
	}
}

// pairs calls f with each weight of a network, the model's float for it, and its scale.
func (m *model) pairs(n *guide.Net, f func(whole *int16, float *float32, one float32)) {
	for i := range guide.Width {
		for r := range n.Rows {
			f(&n.Rows[r][i], &m.weights[r][i], guide.VectorOne)
		}
		for in := range guide.Width {
			f(&n.Layers[0][in/2][i][in%2], &m.weights[firstLayer+in][i], guide.WeightOne)
			f(&n.Layers[1][in/2][i][in%2], &m.weights[secondLayer+in][i], guide.WeightOne)
		}
		f(&n.Bias[i], &m.weights[bias][i], guide.VectorOne)
		f(&n.Out[0][i], &m.weights[out][i], guide.WeightOne)
		f(&n.Out[1][i], &m.weights[out+1][i], guide.WeightOne)
	}
}

func (m *model) load(n *guide.Net) {
	m.pairs(n, func(whole *int16, float *float32, one float32) { *float = float32(*whole) / one })
}

func (m *model) store(n *guide.Net) {
	m.pairs(n, func(whole *int16, float *float32, one float32) {
		*whole = int16(min(max(math.RoundToEven(float64(*float*one)), math.MinInt16), math.MaxInt16))
	})
}

const poolShare = 1.0 / (1 << guide.PoolBits)

func (m *model) forward(in *guide.Input) {
	w := &m.weights
	m.active = w[in.Supply[0]]
	add(&m.active, &w[in.Supply[1]], 1)
	m.pool = vector{}
	m.hidden = w[bias]
	m.board = vector{}
	for h := range m.holes {
		sum := &m.holes[h]
		*sum = m.active
		add(sum, &w[in.Hole[h]], 1)
		for set := gotoku.Layout[h]; set != 0; set &= set - 1 {
			add(sum, &w[in.Window[bits.TrailingZeros32(set)]], 1)
		}
		addWhere(&m.pool, sum, sum, poolShare)
	}
	for i, x := range m.pool {
		add(&m.hidden, &w[firstLayer+i], x)
	}
	for i, x := range m.hidden {
		if x > 0 {
			add(&m.board, &w[secondLayer+i], x)
		}
	}
}

// guess follows forward, and leaves the last layer's input in active.
func (m *model) guess(a gotoku.Answer) float32 {
	m.hiddenSlope = m.board
	m.active = vector{}
	add(&m.hiddenSlope, &m.holes[a.Hole], 1)
	addWhere(&m.active, &m.hiddenSlope, &m.hiddenSlope, 1)
	return product(&m.active, &m.weights[out+int(a.Kind)])
}

// outlier is the error beyond which an answer pulls no harder. A move that turns out to lose is off by any amount.
const outlier = 2

// study adds a lesson's slope, and returns its mean error.
func (m *model) study(l *gotoku.Lesson) (miss float32) {
	m.forward(&l.Input)
	w, slope := &m.weights, &m.slope
	m.holeSlopes, m.boardSlope = [guide.Holes]vector{}, vector{}
	least := float32(gotoku.MaxGuess)
	for _, a := range l.Answers[:l.Count] {
		least = min(least, a.Log)
	}
	for _, a := range l.Answers[:l.Count] {
		guess := m.guess(a)
		weight := float32(1)
		if a.Log >= gotoku.MaxGuess && guess >= gotoku.MaxGuess {
			continue
		}
		// It matters little just how bad an attack is, if it is known to be far worse than the best.
		if l.Net == 0 {
			weight = 4 / (4 + max(min(guess, a.Log)-least-2, 0))
		}
		pull := weight * min(max(guess-a.Log, -outlier), outlier)
		miss += max(pull, -pull)
		row := out + int(a.Kind)
		add(&slope[row], &m.active, pull)
		addWhere(&m.holeSlopes[a.Hole], &w[row], &m.active, pull)
		addWhere(&m.boardSlope, &w[row], &m.active, pull)
	}
	m.backward(&l.Input)
	return miss / float32(l.Count)
}

func (m *model) backward(in *guide.Input) {
	w, slope := &m.weights, &m.slope
	for i, x := range m.hidden {
		m.hiddenSlope[i] = 0
		if x > 0 {
			add(&slope[secondLayer+i], &m.boardSlope, x)
			m.hiddenSlope[i] = product(&w[secondLayer+i], &m.boardSlope)
		}
	}
	add(&slope[bias], &m.hiddenSlope, 1)
	for i, x := range m.pool {
		add(&slope[firstLayer+i], &m.hiddenSlope, x)
		m.poolSlope[i] = product(&w[firstLayer+i], &m.hiddenSlope)
	}
	m.active = vector{}
	for h := range m.holes {
		own := &m.holeSlopes[h]
		addWhere(own, &m.poolSlope, &m.holes[h], poolShare)
		add(&m.active, own, 1)
		add(&slope[in.Hole[h]], own, 1)
		m.used[in.Hole[h]] = true
		for set := gotoku.Layout[h]; set != 0; set &= set - 1 {
			add(&slope[in.Window[bits.TrailingZeros32(set)]], own, 1)
		}
	}
	for _, row := range in.Supply {
		add(&slope[row], &m.active, 1)
		m.used[row] = true
	}
	for _, row := range in.Window {
		m.used[row] = true
	}
}

// step moves the weights down the slope of the lessons since the last step.
func (m *model) step(rate float32) {
	const keepMean, keepSquare, warmUp = 0.8, 0.99, 200
	m.steps++
	rate *= min(float32(m.steps)/warmUp, 1)
	for r := range m.weights {
		rate := rate
		if r >= firstLayer {
			rate /= 4
		} else if !m.used[r] {
			continue
		}
		weights, mean, square := &m.weights[r], &m.mean[r], &m.square[r]
		for i, g := range &m.slope[r] {
			g += 1e-12 // keeps the means from shrinking into floats so small that they are slow
			mean[i] = keepMean*mean[i] + (1-keepMean)*g
			square[i] = keepSquare*square[i] + (1-keepSquare)*g*g
			weights[i] -= rate * mean[i] / float32(math.Sqrt(float64(square[i]+0.01)))
		}
		m.slope[r] = vector{}
		m.used[r] = false
	}
}
