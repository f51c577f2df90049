package store

import (
	"math"
	"slices"

	"fiverow/internal/match"
	"fiverow/logic"
)

// step names a move together with all the moves before it. The choices of Swap2 are named in the same way.
type step string

func (s step) then(act string) step { return step(checksum(string(s) + " " + act)) }

// history is what a save knows of the saves before it. With it a merge can tell a move that was
// taken back from one that was made on another device.
type history struct {
	moved  int64  // the stamp of the save that last made or took back a move
	undone []step // what was played once and has made way for other moves, sorted

	saved match.Match // as it was last saved or loaded
}

const (
	movedField  = "moved"
	undoneField = "undone"
)

func (h *history) fields(f form) {
	number(f, movedField, &h.moved, 0, math.MaxInt64)
	list(f, undoneField, &h.undone, func(s step) string { return string(s) }, func(word string) (step, error) { return step(word), nil })
}

// noteSave brings the history up to a save that is being made.
func (g *Game) noteSave(stamp int64) {
	h := &g.history
	if h.saved.Position == nil || lastStep(&h.saved) != lastStep(&g.Match) {
		h.moved = stamp
	}
	if h.saved.Position != nil && !g.Study && playedHere(&h.saved) {
		current := steps(&g.Match)
		undone := slices.Concat(h.undone, steps(&h.saved))
		undone = slices.DeleteFunc(undone, func(s step) bool { return slices.Contains(current, s) })
		slices.Sort(undone)
		h.undone = slices.Compact(undone)
	}
	h.saved = g.Match
}

// playedHere reports whether no distant friend has a say in the moves.
func playedHere(m *match.Match) bool { return !m.Has(match.ByLink) && !m.Has(match.Live) }

// steps names a match's choices and moves. In one that is played here, the moves that Redo offers are among them.
func steps(m *match.Match) []step {
	moves := m.Position.Moves()
	if playedHere(m) {
		moves = append(moves, m.Redo...)
	}
	return stepsOf(m.Opening.Chosen, moves)
}

func stepsOf(choices []match.Choice, moves []logic.Move) (all []step) {
	var lastChoice, lastMove step
	for _, choice := range choices {
		lastChoice = lastChoice.then(string(choice))
		all = append(all, lastChoice)
	}
	for _, move := range moves {
		lastMove = lastMove.then(move.String())
		all = append(all, lastMove)
	}
	return all
}

// lastStep names the whole of a match as far as it has been played.
func lastStep(m *match.Match) step {
	return step(checksum(joinWords(stepsOf(m.Opening.Chosen, m.Position.Moves()))))
}
