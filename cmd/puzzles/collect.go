package main

import (
	"iter"
	"math/rand/v2"
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/prove"
	"fiverow/logic"
)

const (
	// quickNodes is enough for the engine to see most short wins, which spares the prover the other positions.
	quickNodes = 1000
	// maxSolutions is how many points a puzzle's right first moves may go to.
	maxSolutions = 2
)

// quota is how many puzzles are wanted whose win takes 1, 2, 3 and 4 moves.
type quota struct{ wins, defences [coach.LongestWin]int }

// of returns the count that a puzzle falls under.
func (q *quota) of(p coach.Puzzle) *int {
	if p.Defence() {
		return &q.defences[p.Moves-1]
	}
	return &q.wins[p.Moves-1]
}

func wanted(counts [coach.LongestWin]int) bool { return slices.Max(counts[:]) > 0 }

// fromGame plays one game, and returns a puzzle from it that is wanted, if it has one.
func fromGame(searcher *engine.Engine, theme coach.Theme, want quota, random *rand.Rand) (coach.Puzzle, bool, error) {
	end, err := selfPlay(searcher, theme.Rules(), random)
	if err != nil {
		return coach.Puzzle{}, false, err
	}
	positions := slices.DeleteFunc(end.History()[max(min(6, end.Ply()), end.Ply()-12):end.Ply()], func(pos *logic.Position) bool {
		return pos.Rules().Slide && !pos.Sliding()
	})
	// The earliest position that makes a puzzle has the longest win, and those are the rarest.
	for _, pos := range positions {
		if n := gradeWin(searcher, pos, want.wins); n > 0 {
			return coach.NewPuzzle(theme, pos, n), true, nil
		}
	}
	for _, pos := range positions {
		if n, holds := gradeDefence(searcher, pos, want.defences); n > 0 {
			p := coach.NewPuzzle(theme, pos, n)
			p.Holds = holds
			return p, true, nil
		}
	}
	return coach.Puzzle{}, false, nil
}

// selfPlayers are ratings that err as people do.
var selfPlayers = [...]animal.Rating{1000, 1400, 2000}

// selfPlay plays a game between two of the selfPlayers.
func selfPlay(searcher *engine.Engine, rules logic.Rules, random *rand.Rand) (*logic.Position, error) {
	players := [2]engine.Options{}
	for c := range players {
		rating := selfPlayers[random.IntN(len(selfPlayers))]
		players[c] = engine.Options{Strength: engine.AtRating(rating), Seed: random.Uint64() | 1}
	}
	pos, err := logic.New(rules)
	for err == nil && !pos.Over() && !tooLong(pos) {
		var result engine.Result
		result, err = searcher.Move(pos, players[pos.Turn()])
		if err == nil {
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

// gradeWin returns the moves in which the side to move wins, if that makes a good puzzle that is still wanted, or else 0.
func gradeWin(searcher *engine.Engine, pos *logic.Position, want [coach.LongestWin]int) int {
	if !wanted(want) {
		return 0
	}
	quick, err := searcher.Analyse(pos, engine.Options{Nodes: quickNodes})
	if err != nil || !quick.Score.Won() || quick.Score.Moves() > len(want) || want[quick.Score.Moves()-1] <= 0 {
		return 0
	}
	if pos.Variant().Captures && !showsCapture(pos, quick.Line) {
		return 0
	}
	n := coach.QuickWin(pos, quick.Score.Moves(), nil)
	if n == 0 || want[n-1] <= 0 || n > 1 && isForced(pos) || coach.WinningMoves(pos, n, maxSolutions, nil) == nil {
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
		pos, err = pos.Play(m)
		if err != nil || pos.Taken() != nil {
			return err == nil
		}
	}
	return false
}

// isForced reports whether the moves that do not lose at once all go to one point.
func isForced(pos *logic.Position) bool {
	choices := map[logic.Point]bool{}
	for m, next := range children(pos) {
		if _, loses := prove.New(next, nil).Needs(pos.Turn().Other(), 1); !loses {
			choices[m.To] = true
		}
		if len(choices) > 1 {
			return false
		}
	}
	return true
}

// children yields each legal move, and the position after it.
func children(pos *logic.Position) iter.Seq2[logic.Move, *logic.Position] {
	return func(yield func(logic.Move, *logic.Position) bool) {
		for _, m := range pos.Legal() {
			if next, err := pos.Play(m); err == nil && !yield(m, next) {
				return
			}
		}
	}
}
