package main

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
	"fiverow/logic"
)

// What makes a puzzle hard, in rating points. The weights are our choice: no person's results went into them.
const (
	easiest      = 350
	perMove      = 280 // for each move of the win after the first
	whenAllMiss  = 600 // times the share of the weak levels' tries that begin with a wrong move
	perTempting  = 40  // for each wrong move that one of them chose
	perPiece     = 3
	triesByLevel = 3
	weakLevels   = 4
)

// rate returns a puzzle's difficulty, to the nearest ten.
func rate(searcher *engine.Engine, p coach.Puzzle) (int, error) {
	pos, misses, tempting := p.Position(), 0, 0
	right := map[logic.Move]bool{}
	for try := range weakLevels * triesByLevel {
		result, err := searcher.Move(pos, engine.Options{Level: engine.Lowest + engine.Level(try%weakLevels), Seed: uint64(1 + try)})
		if err != nil {
			return 0, err
		}
		if _, judged := right[result.Move]; !judged {
			right[result.Move] = isRight(p, pos, result.Move)
			if !right[result.Move] {
				tempting++
			}
		}
		if !right[result.Move] {
			misses++
		}
	}
	rating := easiest + perMove*(p.Moves-1) + whenAllMiss*misses/(weakLevels*triesByLevel) + perTempting*tempting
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
