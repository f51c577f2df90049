package main

import (
	"math"
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// sample is a position and what the network should say of it.
type sample struct {
	stones.Picture
	best   int     // which of the moves, or -1 where there is nothing to learn
	chance float32 // that the mover wins
}

// replayer turns games into samples.
type replayer struct {
	foresight float64
	boards    map[*logic.Position]*stones.Board // each at its start
	sample    sample
}

// replay visits the samples of a game's turns from first on, in steps. The sample is reused.
func (r *replayer) replay(g game, first, step int, visit func(*sample)) {
	if r.boards[g.start] == nil {
		r.boards[g.start] = stones.New(g.start)
	}
	b := r.boards[g.start]
	s := &r.sample
	chances := g.chances(r.foresight)
	for i, t := range g.turns {
		if i%step == first && t.best != search.NoMove && !b.Threatened() && teaches(g, b) {
			b.Picture(&s.Picture)
			s.best = -1
			s.chance = float32(chances[i])
			if !t.score().Lost() && len(s.Moves) > 1 {
				s.best = slices.IndexFunc(s.Moves, func(c search.Candidate) bool { return c.Move == t.best })
			}
			visit(s)
		}
		b.Make(t.played)
	}
	for range g.turns {
		b.Unmake()
	}
}

// teaches leaves out the first stones of a game with sliding. They would teach the heads of other games
// that threats come to nothing, since the network cannot see how small the supply is.
func teaches(g game, b *stones.Board) bool {
	return !g.start.Rules().Slide || b.Head() >= network.SlidingHeads
}

// chances returns the mover's chance at each turn. It blends in what later searches found,
// by a share of foresight a move, for as long as the best moves were played.
func (g game) chances(foresight float64) []float64 {
	chances := make([]float64, len(g.turns))
	next := 0.5
	for i, t := range slices.Backward(g.turns) {
		own := sigmoid(float64(t.score()) / float64(search.OddsUnit))
		if !t.again {
			next = 1 - next
		}
		switch {
		case t.best == search.NoMove:
			chances[i] = next
		case t.played != t.best || t.score().Proved() || i == len(g.turns)-1:
			chances[i] = own
		default:
			chances[i] = own + foresight*(next-own)
		}
		next = chances[i]
	}
	return chances
}

func sigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
