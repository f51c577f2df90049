package learn

import (
	"fiverow/internal/coach"
	"fiverow/internal/ui/screen"
)

// The tests play through the screens. These let them see which task is set, and so work out its answer.

const Defences = defences

var PuzzlesOf = puzzlesOf

// OpenPuzzle shows one puzzle.
func OpenPuzzle(k *screen.Kit, of coach.Puzzle) { inOrder([]coach.Puzzle{of}, 0).open(k) }

// StepOf returns the step that a lesson's screen shows.
func StepOf(s screen.Scene) *coach.Step { return s.(*lesson).step }

// PuzzleView is how a puzzle's screen stands.
type PuzzleView struct {
	Puzzle         coach.Puzzle
	MovesLeft      int
	Failed, Solved bool
}

// ViewOf looks at a puzzle's screen.
func ViewOf(s screen.Scene) PuzzleView {
	p, ok := s.(*puzzle)
	if !ok {
		p = s.(*stopPuzzle).puzzle
	}
	return PuzzleView{Puzzle: p.task, MovesLeft: p.movesLeft, Failed: p.state == failed, Solved: p.state == solved}
}
