package think

import "fiverow/internal/coach"

// puzzle works on the tasks that serve the puzzles. None needs the shared engine, so none holds up a game.
func puzzle(r Request, stop func() bool) (a Answer, ok bool) {
	pos := r.Position
	defence := len(r.Holds) > 0
	switch {
	case r.Task == FindMiss:
		a.Miss, _ = coach.FindMiss(pos, r.Colour, r.MovesLeft, stop)
		return a, true
	case r.Task == PuzzleHint && defence:
		a.Hint, ok = coach.DefenceHint(pos, r.Holds[0], stop)
	case r.Task == PuzzleHint:
		a.Hint, ok = coach.Solution(pos, r.MovesLeft, stop)
	case pos.Prev() == nil:
	case defence:
		a.Reply = coach.JudgeDefence(pos, r.Holds, stop)
		ok = true
	default:
		a.Reply = coach.Judge(pos, r.MovesLeft, stop)
		ok = true
	}
	return a, ok
}
