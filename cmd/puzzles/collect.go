package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"fiverow/internal/ai"
	"fiverow/internal/ai/prove"
	"fiverow/internal/coach"
	"fiverow/logic"
)

const (
	maxGames = 100_000
	// quickNodes is enough for the engine to see most short wins, which spares the prover the other positions.
	quickNodes = 1500
	// maxSolutions is how many points a puzzle's winning first moves may go to.
	maxSolutions = 2
	// maxPolls bounds the prover's work on any one answer, so that a browser gives it quickly.
	maxPolls = 600
)

// collect plays games until it has want[n-1] puzzles that are won in n. It takes at most one from a game.
func collect(theme coach.Theme, want []int, seed uint64) ([]coach.Puzzle, error) {
	want = slices.Clone(want)
	engine := ai.Engine{Memory: 1 << 20}
	var found []coach.Puzzle
	for game := range uint64(maxGames) {
		end, err := selfPlay(&engine, theme.Rules(), rand.New(rand.NewPCG(seed, game)))
		if err != nil {
			return nil, err
		}
		// Take the earliest position that makes a puzzle: it has the longest win, and those are the rarest.
		for _, pos := range end.History()[max(0, end.Ply()-12):end.Ply()] {
			n := grade(&engine, pos, want)
			if n == 0 {
				continue
			}
			puzzle := coach.NewPuzzle(theme, pos, n)
			if !slices.ContainsFunc(found, func(p coach.Puzzle) bool { return p.ID == puzzle.ID }) {
				found = append(found, puzzle)
				want[n-1]--
			}
			break
		}
		if slices.Max(want) == 0 {
			return found, nil
		}
	}
	return nil, fmt.Errorf("%s: %d games left these wins in 1, 2 and so on unfound: %v", theme, maxGames, want)
}

// selfPlay plays a game between two of the middle levels, which err as people do.
func selfPlay(engine *ai.Engine, rules logic.Rules, random *rand.Rand) (*logic.Position, error) {
	players := [2]ai.Options{}
	for c := range players {
		players[c] = ai.Options{Level: ai.Level(3 + random.IntN(3)), Seed: random.Uint64() | 1}
	}
	pos, err := logic.New(rules)
	for err == nil && !pos.Over() && !tooLong(pos) {
		var result ai.Result
		if result, err = engine.Move(pos, players[pos.Turn()]); err == nil {
			pos, err = pos.Play(result.Move)
		}
	}
	return pos, err
}

// tooLong reports whether the board is too crowded for a puzzle, or the sliding leads nowhere.
func tooLong(pos *logic.Position) bool {
	const placements, slides = 36, 22
	return pos.Ply()-pos.Quiet() >= placements || pos.Quiet() >= slides
}

// grade returns the moves in which the side to move wins, if that makes a good puzzle that is still wanted, or else 0.
func grade(engine *ai.Engine, pos *logic.Position, want []int) int {
	if pos.Rules().Slide && !pos.Sliding() {
		return 0
	}
	quick, err := engine.Analyse(pos, ai.Options{Nodes: quickNodes})
	if err != nil || !quick.Score.Won() || quick.Score.Moves() > len(want) || want[quick.Score.Moves()-1] == 0 {
		return 0
	}
	if pos.Variant().Captures && !showsCapture(pos, quick.Line) {
		return 0
	}
	work := new(budget)
	_, n := prove.New(pos, work.spent).Win(len(want))
	if work.spent() || n == 0 || want[n-1] == 0 || !hasFewSolutions(pos, n) {
		return 0
	}
	return n
}

// showsCapture reports whether the line takes a pair, or for a single move whether the game has.
func showsCapture(pos *logic.Position, line []logic.Move) bool {
	if len(line) == 1 {
		return pos.Pairs(logic.Black)+pos.Pairs(logic.White) > 0
	}
	for _, m := range line {
		var err error
		if pos, err = pos.Play(m); err != nil || pos.Taken() != nil {
			return err == nil
		}
	}
	return false
}

// hasFewSolutions judges every first move as the game will. It reports whether few win,
// each is judged quickly, and there is a choice among those that do not lose at once.
func hasFewSolutions(pos *logic.Position, n int) bool {
	solutions, choices := map[logic.Point]bool{}, map[logic.Point]bool{}
	for _, m := range pos.Legal() {
		next, err := pos.Play(m)
		if err != nil {
			return false
		}
		if _, loses := prove.New(next, nil).Needs(pos.Turn().Other(), 1); !loses {
			choices[m.To] = true
		}
		work := new(budget)
		if coach.Judge(next, n-1, work.spent).Right {
			solutions[m.To] = true
		}
		if work.spent() || len(solutions) > maxSolutions {
			return false
		}
	}
	return n == 1 || len(choices) > 1
}

// budget measures the prover's work by how often it polls, which is the same on every machine.
type budget int

func (b *budget) spent() bool {
	*b++
	return *b > maxPolls
}
