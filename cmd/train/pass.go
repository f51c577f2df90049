package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"fiverow/internal/engine/stones/network"
)

const (
	sumScale    = float32(network.EmbeddingUnit) / network.Unit // the engine reads a sum of embeddings in Units
	policyShare = 0.2                                           // the weight of the moves' loss beside the value's
	// A spot whose gradient is fainter than this is mostly left out, and else counts for this much, which is the same on average.
	faint = 0.02 * policyShare
)

// pass takes one sample through a model and back.
type pass struct {
	*model
	rng *rand.Rand

	head         head
	signal, grad *signals
	points       [][features]float32 // each point's features, and what it hears through the gates that it speaks through
	spots        [][features]float32 // the same for each rated spot, which listens through the others
	merits       []float32
	spoken       []network.Spot // the points whose links are set
}

type signals struct {
	sum, policy, spot [features]float32
	first             [2 * hidden]float32
	second            [hidden]float32
	links             [2]links // the mover's, and the opponent's
}

type (
	link  = [channels]float32
	links = [network.NumPlaces + 2*network.Earshot]link
)

// seen returns a side's features among a point's numbers, and heard its channels. The mover is side 0.
func seen(f *[features]float32, side int) []float32 { return f[side*width:][:width] }
func heard(f *[features]float32, side int) *link    { return (*link)(f[2*width+side*channels:]) }

// as returns a spot as a side sees it.
func as(spot network.Spot, side int) network.Spot {
	if side == 1 {
		spot.Patterns = spot.Patterns.Swapped()
	}
	return spot
}

// silence clears the links of some spots.
func silence(l *links, spots []network.Spot) {
	for _, spot := range spots {
		for axis := range 4 {
			l[spot.Places.On(axis)+network.Earshot] = link{}
		}
	}
}

func resize[T any](xs []T, n int) []T { return slices.Grow(xs[:0], n)[:n] }

func cutOff(xs []float32) {
	for i, x := range xs {
		xs[i] = max(x, 0)
	}
}

// forward returns the mover's chance. If the sample has a best move, it leaves in merits each move's chance of being that.
func (p *pass) forward(s *sample) float32 {
	p.head = headAt(&p.heads.matrix, s.Head)
	p.points = resize(p.points, len(s.Points))
	p.spots = resize(p.spots, len(s.Rated))
	h := &p.head
	x := p.signal
	clear(x.sum[:])
	p.look(s, 0)
	p.look(s, 1)
	p.spoken = append(p.spoken[:0], s.Points...)
	h.first.forward(x.first[:], x.sum[:])
	cutOff(x.first[:])
	h.second.forward(x.second[:], x.first[:])
	cutOff(x.second[:])
	if s.best >= 0 {
		p.rate(s)
	}
	return float32(sigmoid(float64(dot(h.value.value, x.second[:]))))
}

// look works out all that a side sees and hears.
func (p *pass) look(s *sample, side int) {
	l := &p.signal.links[side]
	silence(l, p.spoken)
	for i, spot := range s.Points {
		f := seen(&p.points[i], side)
		spot = as(spot, side)
		gather(f, p.embeddings.value, spot.Patterns)
		addScaled(seen(&p.signal.sum, side), f, sumScale)
		speak(l, p.speak.value, spot, (*link)(f))
	}
	for i, spot := range s.Points {
		f := &p.points[i]
		listen(heard(f, side), l, p.speak.value, as(spot, side))
		addProduct(heard(&p.signal.sum, side), heard(f, side), (*link)(seen(f, side)), network.PairScale/2) // each pair counts twice
	}
	if s.best < 0 {
		return
	}
	for i, spot := range s.Rated {
		spot = as(spot, side)
		gather(seen(&p.spots[i], side), p.embeddings.value, spot.Patterns)
		listen(heard(&p.spots[i], side), l, p.listen.value, spot)
	}
}

func (p *pass) rate(s *sample) {
	h := &p.head
	x := p.signal
	h.policy.forward(x.policy[:], x.second[:])
	p.merits = resize(p.merits, len(s.Rated))
	for i := range s.Rated {
		p.merits[i] = dot(x.policy[:], p.spots[i][:])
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
	p.lookBackward(s, 0)
	p.lookBackward(s, 1)
}

// lookBackward takes the gradient of the sum and of what the rated spots heard back to a side's patterns.
// Hearing is mutual, so a link's gradient is what its place hears of those that the gradients make.
func (p *pass) lookBackward(s *sample, side int) {
	l := &p.grad.links[side]
	pairs := heard(&p.grad.spot, side)
	for i, spot := range s.Points {
		*pairs = link{}
		addProduct(pairs, heard(&p.grad.sum, side), (*link)(seen(&p.points[i], side)), network.PairScale)
		speak(l, p.speak.value, as(spot, side), pairs)
	}
	grad := seen(&p.grad.spot, side)
	for i, spot := range s.Points {
		f := seen(&p.points[i], side)
		spot = as(spot, side)
		listenBack((*link)(grad), l, p.speak.value, spot, p.speak.grad, (*link)(f))
		clear(grad[channels:])
		addScaled(grad, seen(&p.grad.sum, side), sumScale)
		scatter(p.embeddings.grad, spot.Patterns, grad, f)
	}
	silence(l, s.Points)
	silence(l, s.Rated)
}

func (p *pass) rateBackward(s *sample) {
	h := &p.head
	x := p.signal
	g := p.grad
	merits := p.merits
	clear(g.policy[:])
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
	grad := &g.spot
	for i, spot := range s.Rated {
		merit := merits[i]
		if merit >= 0 && merit < faint {
			if merit <= faint*p.rng.Float32() {
				continue
			}
			merit = faint
		}
		f := &p.spots[i]
		addScaled(g.policy[:], f[:], merit)
		clear(grad[:])
		addScaled(grad[:], x.policy[:], merit)
		for side := range g.links {
			spot := as(spot, side)
			scatter(p.embeddings.grad, spot.Patterns, seen(grad, side), seen(f, side))
			listenBack(heard(f, side), &x.links[side], p.listen.value, spot, p.listen.grad, heard(grad, side))
			speak(&g.links[side], p.listen.value, spot, heard(grad, side))
		}
	}
	h.policy.backward(g.second[:], x.second[:], g.policy[:])
}
