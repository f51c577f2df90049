package main

import (
	"math"
	"math/rand/v2"

	"fiverow/internal/ai/search"
	"fiverow/internal/ai/stones"
	"fiverow/internal/ai/stones/network"
)

const (
	width    = network.Width
	features = network.Features
	hidden   = network.Hidden

	sumScale    = float32(network.EmbeddingUnit) / network.Unit // the engine reads a sum of embeddings in Units
	policyShare = 0.3                                           // the weight of the moves' loss beside the value's
)

type head struct {
	first, second, policy layer
	value, offsets        *matrix
}

// model is the network in floating point. A pattern's embedding is the sum of a row of its own
// and some rows of traits: the first, which all patterns share, and one for each trait that it has.
type model struct {
	embeddings  *matrix
	own, traits *matrix
	traitRows   [][]int // each pattern's rows of traits
	heads       [network.NumHeads]head
	learned     []*matrix
	headsOnly   bool // the embeddings stay as they are

	// Working memory.
	points, merits []float32
	signal, grad   signals
}

type signals struct{ sum, first, second, policy, point []float32 }

func newSignals() signals {
	f := func(n int) []float32 { return make([]float32, n) }
	return signals{f(features), f(hidden), f(hidden), f(features), f(features)}
}

func newModel(rng *rand.Rand) *model {
	m := &model{points: make([]float32, search.MaxMoves*features), merits: make([]float32, search.MaxMoves), signal: newSignals(), grad: newSignals()}
	newMatrix := func(rows, columns int, spread float64, decay float32) *matrix {
		n := rows * columns
		x := &matrix{columns, make([]float32, n), make([]float32, n), make([]float32, n), make([]float32, n), decay}
		for i := range x.value {
			x.value[i] = float32(rng.NormFloat64() * spread)
		}
		m.learned = append(m.learned, x)
		return x
	}
	rows := map[uint32]int{}
	for _, traits := range stones.Traits() {
		traitRows := []int{0}
		for _, trait := range traits {
			if rows[trait] == 0 {
				rows[trait] = len(rows) + 1
			}
			traitRows = append(traitRows, rows[trait])
		}
		m.traitRows = append(m.traitRows, traitRows)
	}
	m.embeddings = &matrix{columns: width, value: make([]float32, network.NumPatterns*width), grad: make([]float32, network.NumPatterns*width)}
	// A pattern's own part decays fastest, so that a rare pattern stays close to those with the same traits.
	m.own, m.traits = newMatrix(network.NumPatterns, width, 0, 1), newMatrix(len(rows)+1, width, 0.03, 0.1)
	for i := range m.heads {
		m.heads[i] = head{
			first:   layer{newMatrix(features+1, hidden, 0.12, 0.02)},
			second:  layer{newMatrix(hidden+1, hidden, 0.2, 0.02)},
			policy:  layer{newMatrix(hidden+1, features, 0.05, 0.02)},
			value:   newMatrix(1, hidden, 0.1, 0.02),
			offsets: newMatrix(2, network.NumOffsets, 0, 0),
		}
	}
	m.assemble()
	return m
}

// assemble adds up each embedding from its parts.
func (m *model) assemble() {
	// Points far from all stones must have no features, so that they can be left out.
	for i, x := range m.traits.row(0) {
		m.traits.row(0)[i] = min(x, 0)
	}
	clear(m.own.value[:2*width])
	copy(m.embeddings.value, m.own.value)
	for pattern, traitRows := range m.traitRows {
		for _, row := range traitRows {
			addScaled(m.embeddings.row(pattern), m.traits.row(row), 1)
		}
	}
	const limit = 127.0 / network.EmbeddingUnit
	for i, x := range m.embeddings.value {
		if x > limit || x < -limit {
			m.embeddings.value[i] = min(max(x, -limit), limit)
			m.own.value[i] += m.embeddings.value[i] - x
		}
	}
}

// step moves all parameters against the gradient that has been gathered.
func (m *model) step(rate float32) {
	if m.headsOnly {
		for _, x := range m.learned {
			x.step(rate)
		}
		return
	}
	for pattern, traitRows := range m.traitRows {
		for _, row := range traitRows {
			addScaled(m.traits.gradRow(row), m.embeddings.gradRow(pattern), 1)
		}
	}
	copy(m.own.grad, m.embeddings.grad)
	clear(m.embeddings.grad)
	for _, x := range m.learned {
		x.step(rate)
	}
	m.assemble()
}

func cutOff(xs []float32) {
	for i, x := range xs {
		xs[i] = max(x, 0)
	}
}

func (m *model) point(i int) []float32 { return m.points[i*features:][:features] }

// forward returns the mover's chance, and leaves in merits each candidate's chance of being best.
func (m *model) forward(s *sample) float32 {
	h, x := &m.heads[s.head], &m.signal
	clear(x.sum)
	for i, p := range s.points {
		gather(m.point(i)[:width], m.embeddings.value, p)
		gather(m.point(i)[width:], m.embeddings.value, p.Swapped())
		addScaled(x.sum, m.point(i), sumScale)
	}
	h.first.forward(x.first, x.sum)
	cutOff(x.first)
	h.second.forward(x.second, x.first)
	cutOff(x.second)
	if s.best >= 0 {
		h.policy.forward(x.policy, x.second)
		for i, o := range s.offsets {
			m.merits[i] = dot(x.policy, m.point(i)) + h.offsets.row(0)[o[0]] + h.offsets.row(1)[o[1]]
		}
		softmax(m.merits[:len(s.offsets)])
	}
	return float32(sigmoid(float64(dot(h.value.value, x.second))))
}

func softmax(xs []float32) {
	most, total := xs[0], float32(0)
	for _, x := range xs {
		if x > most {
			most = x
		}
	}
	for i, x := range xs {
		xs[i] = 0
		if x-most > -12 {
			xs[i] = float32(math.Exp(float64(x - most)))
		}
		total += xs[i]
	}
	for i := range xs {
		xs[i] /= total
	}
}

// backward adds the gradient of both cross-entropies for the sample that forward just saw.
func (m *model) backward(s *sample, chance float32) {
	h, x, g := &m.heads[s.head], &m.signal, &m.grad
	for _, grad := range [][]float32{g.sum, g.first, g.second, g.policy} {
		clear(grad)
	}
	var merits []float32
	if s.best >= 0 {
		merits = m.merits[:len(s.offsets)]
		merits[s.best]--
		for i, o := range s.offsets {
			if merits[i] *= policyShare; merits[i] != 0 {
				addScaled(g.policy, m.point(i), merits[i])
				h.offsets.gradRow(0)[o[0]] += merits[i]
				h.offsets.gradRow(1)[o[1]] += merits[i]
			}
		}
		h.policy.backward(g.second, x.second, g.policy)
	}
	addScaled(h.value.grad, x.second, chance-s.chance)
	for i, w := range h.value.value {
		if x.second[i] > 0 {
			g.second[i] += w * (chance - s.chance)
		}
	}
	h.second.backward(g.first, x.first, g.second)
	h.first.backward(g.sum, x.sum, g.first)
	if m.headsOnly {
		return
	}
	for i := range g.sum {
		g.sum[i] *= sumScale
	}
	for i, p := range s.points {
		grad := g.sum
		if i < len(merits) && merits[i] != 0 {
			grad = g.point
			copy(grad, g.sum)
			addScaled(grad, x.policy, merits[i])
		}
		scatter(m.embeddings.grad, p, grad[:width], m.point(i)[:width])
		scatter(m.embeddings.grad, p.Swapped(), grad[width:], m.point(i)[width:])
	}
}
