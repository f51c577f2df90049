package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"fiverow/internal/engine/stones/network"
)

const (
	sumScale    = float32(network.EmbeddingUnit) / network.Unit // the engine reads a sum of embeddings in Units
	policyShare = 0.3                                           // the weight of the moves' loss beside the value's
	// A spot whose gradient is fainter than this is mostly left out, and else counts for this much, which is the same on average.
	faint = 0.02 * policyShare
)

// pass takes one sample through a model and back.
type pass struct {
	*model
	rng *rand.Rand

	head         head
	signal, grad *signals
	points       []float32 // the features of each point,
	spots        []float32 // and those of each rated spot with what it hears
	merits       []float32
}

type signals struct {
	sum, policy [features]float32
	first       [2 * hidden]float32
	second      [hidden]float32
	messages    messages
}

type messages = [network.NumPlaces][channels]float32

func resize(xs []float32, n int) []float32 { return slices.Grow(xs[:0], n)[:n] }

func cutOff(xs []float32) {
	for i, x := range xs {
		xs[i] = max(x, 0)
	}
}

// forward returns the mover's chance. If the sample has a best move, it leaves in merits each move's chance of being that.
func (p *pass) forward(s *sample) float32 {
	p.head = headAt(&p.heads.matrix, s.Head)
	p.points = resize(p.points, len(s.Points)*features)
	h := &p.head
	x := p.signal
	clear(x.sum[:])
	for i, patterns := range s.Points {
		point := p.points[i*features:][:features]
		gather(point[:width], p.embeddings.value, patterns)
		gather(point[width:], p.embeddings.value, patterns.Swapped())
		addScaled(x.sum[:], point, sumScale)
	}
	h.first.forward(x.first[:], x.sum[:])
	cutOff(x.first[:])
	h.second.forward(x.second[:], x.first[:])
	cutOff(x.second[:])
	if s.best >= 0 {
		p.rate(s)
	}
	return float32(sigmoid(float64(dot(h.value.value, x.second[:]))))
}

func (p *pass) rate(s *sample) {
	h := &p.head
	x := p.signal
	h.policy.forward(x.policy[:], x.second[:])
	clear(x.messages[:])
	for _, spot := range s.Senders {
		gather(x.messages[spot.Place][:], p.sends.value, spot.Patterns)
	}
	p.spots = resize(p.spots, len(s.Rated)*features)
	p.merits = resize(p.merits, len(s.Rated))
	for i, spot := range s.Rated {
		f := p.spots[i*features:][:features]
		gather(f[:width], p.embeddings.value, spot.Patterns)
		gather(f[width:], p.embeddings.value, spot.Patterns.Swapped())
		listen((*[channels]float32)(f[network.RatedFeatures:]), &x.messages, p.gates.value, spot)
		p.merits[i] = dot(x.policy[:], f)
	}
	for i, origin := range s.Origins {
		p.merits[i] -= p.merits[origin]
	}
	for i, o := range s.Offsets {
		p.merits[i] += h.offsets.row(0)[o[0]] + h.offsets.row(1)[o[1]]
	}
	softmax(p.merits[:len(s.Offsets)])
}

func softmax(xs []float32) {
	most := xs[0]
	total := float32(0)
	for _, x := range xs {
		if x > most {
			most = x
		}
	}
	for i, x := range xs {
		xs[i] = 0
		if x-most > -10 {
			xs[i] = float32(math.Exp(float64(x - most)))
		}
		total += xs[i]
	}
	for i := range xs {
		xs[i] /= total
	}
}

// backward adds the gradient of both cross-entropies for the sample that forward just saw.
func (p *pass) backward(s *sample, chance float32) {
	h := &p.head
	x := p.signal
	g := p.grad
	clear(g.sum[:])
	clear(g.first[:])
	clear(g.second[:])
	if s.best >= 0 {
		p.rateBackward(s)
	}
	addScaled(h.value.grad, x.second[:], chance-s.chance)
	for i, w := range h.value.value {
		if x.second[i] > 0 {
			g.second[i] += w * (chance - s.chance)
		}
	}
	h.second.backward(g.first[:], x.first[:], g.second[:])
	h.first.backward(g.sum[:], x.sum[:], g.first[:])
	for i := range g.sum {
		g.sum[i] *= sumScale
	}
	for i, patterns := range s.Points {
		point := p.points[i*features:][:features]
		scatter(p.embeddings.grad, patterns, g.sum[:width], point[:width])
		scatter(p.embeddings.grad, patterns.Swapped(), g.sum[width:], point[width:])
	}
}

func (p *pass) rateBackward(s *sample) {
	h := &p.head
	x := p.signal
	g := p.grad
	merits := p.merits
	clear(g.policy[:])
	clear(g.messages[:])
	clear(merits[len(s.Offsets):])
	merits[s.best]--
	for i, o := range s.Offsets {
		merits[i] *= policyShare
		h.offsets.gradRow(0)[o[0]] += merits[i]
		h.offsets.gradRow(1)[o[1]] += merits[i]
	}
	for i, origin := range s.Origins {
		merits[origin] -= merits[i]
	}
	var grad [features]float32
	for i, spot := range s.Rated {
		merit := merits[i]
		if merit >= 0 && merit < faint {
			if merit <= faint*p.rng.Float32() {
				continue
			}
			merit = faint
		}
		f := p.spots[i*features:][:features]
		addScaled(g.policy[:], f, merit)
		clear(grad[:])
		addScaled(grad[:], x.policy[:], merit)
		listenBack(&g.messages, p.gates.grad, &x.messages, p.gates.value, spot, (*[channels]float32)(grad[network.RatedFeatures:]))
		clear(grad[network.RatedFeatures:])
		scatter(p.embeddings.grad, spot.Patterns, grad[:width], f[:width])
		scatter(p.embeddings.grad, spot.Patterns.Swapped(), grad[width:], f[width:])
	}
	for _, spot := range s.Senders {
		scatter(p.sends.grad, spot.Patterns, g.messages[spot.Place][:], x.messages[spot.Place][:])
	}
	h.policy.backward(g.second[:], x.second[:], g.policy[:])
}
