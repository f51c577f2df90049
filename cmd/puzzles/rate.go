package main

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

// What makes a puzzle hard, in rating points. The weights are our choice: no person's results went into them.
const (
	easiest     = 350
	perMove     = 280 // for each move of the win after the first
	whenAllMiss = 600 // times the share of a round's tries that begin with a wrong move
	perTempting = 40  // for each different wrong move that was chosen in a round
	perPiece    = 3
)

// solvers are the ratings that try each puzzle, in turn.
var solvers = [...]animal.Rating{400, 600, 1000, 1400}

const (
	triesInRound = 3 * len(solvers)
	// rounds is how many rounds are averaged, so that luck counts for little.
	rounds = 16
)

// rate returns a puzzle's difficulty, to the nearest ten.
func rate(searcher *engine.Engine, p coach.Puzzle) (int, error) {
	pos := p.Position()
	right := map[logic.Move]bool{}
	forMisses := 0
	for round := range rounds {
		tempting := map[logic.Move]bool{}
		for try := range triesInRound {
			solver := engine.AtRating(solvers[try%len(solvers)])
			result, err := searcher.Move(pos, engine.Options{Strength: solver, Seed: uint64(1 + round*triesInRound + try)})
			if err != nil {
				return 0, err
			}
			if _, judged := right[result.Move]; !judged {
				right[result.Move] = isRight(p, pos, result.Move)
			}
			if !right[result.Move] {
				tempting[result.Move] = true
				forMisses += whenAllMiss / triesInRound
			}
		}
		forMisses += perTempting * len(tempting)
	}
	rating := easiest + perMove*(p.Moves-1) + forMisses/rounds
	for at := range pos.Points() {
		if pos.At(at) != logic.Empty {
			rating += perPiece
		}
	}
	return (rating + 5) / 10 * 10, nil
}

func isRight(p coach.Puzzle, pos *logic.Position, m logic.Move) bool {
	if p.Defence() {
		return slices.Contains(p.Holds, m)
	}
	next, err := pos.Play(m)
	return err == nil && coach.Judge(next, p.Moves-1, nil).Right
}
