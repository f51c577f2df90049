package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"fiverow/internal/ai/search"
	"fiverow/internal/ai/stones"
	"fiverow/internal/ai/stones/network"
	"fiverow/logic"
)

// sample is a position and what the network should say of it.
type sample struct {
	points  []network.Patterns // the candidates first
	offsets [][2]uint8         // one for each candidate
	head    int
	best    int     // which candidate, or -1 where there is nothing to learn
	chance  float32 // that the mover wins
}

// heldOutEvery says how many games there are for each one that is only used to check the fit.
const heldOutEvery = 40

func readSamples(paths []string, foresight float64) (training, heldOut []sample, err error) {
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		number := 0
		for line := range strings.Lines(string(text)) {
			number++
			samples, err := samplesOf(line, foresight)
			if err != nil {
				return nil, nil, fmt.Errorf("%s:%d: %w", path, number, err)
			}
			if number%heldOutEvery == 0 {
				heldOut = append(heldOut, samples...)
			} else {
				training = append(training, samples...)
			}
		}
	}
	return training, heldOut, nil
}

func samplesOf(line string, foresight float64) ([]sample, error) {
	g, err := parseGame(line)
	if err != nil {
		return nil, err
	}
	p, err := logic.New(g.rules)
	if err != nil {
		return nil, err
	}
	var samples []sample
	var v stones.View
	b, chances := stones.New(p), g.chances(foresight)
	for i, t := range g.turns {
		if t.searched && !b.Threatened() {
			b.View(&v)
			s := sample{points: slices.Clone(v.Points), offsets: slices.Clone(v.Offsets), best: -1, chance: float32(chances[i])}
			s.head = network.HeadFor(p.Variant(), p.Turn())
			if !t.score.Lost() && len(v.Moves) > 1 {
				s.best = slices.Index(v.Moves, b.Encode(t.best))
			}
			samples = append(samples, s)
		}
		if p, err = p.Play(t.played); err != nil {
			return nil, err
		}
		b.Make(b.Encode(t.played))
	}
	return samples, nil
}

// chances returns the mover's chance at each turn. It blends in what later searches found,
// by a share of foresight a move, for as long as the best moves were played.
func (g game) chances(foresight float64) []float64 {
	chances, next := make([]float64, len(g.turns)), 0.5
	for i, t := range slices.Backward(g.turns) {
		own := sigmoid(float64(t.score) / float64(search.OddsUnit))
		switch {
		case !t.searched:
			chances[i] = 1 - next
		case t.played != t.best || t.score.Proved() || i == len(g.turns)-1:
			chances[i] = own
		default:
			chances[i] = own + foresight*(1-next-own)
		}
		next = chances[i]
	}
	return chances
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
