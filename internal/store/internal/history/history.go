// Package history is what a saved game remembers of its earlier saves. With it a merge can tell
// a move that was taken back from one that was made on another device.
package history

import (
	"math"
	"slices"
	"strings"

	"fiverow/internal/match"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/logic"
)

// Step names a move together with all the moves before it. The choices of an opening are named in the same way.
// The zero Step is the start of a game.
type Step string

// Then returns the name of a move or a choice that follows the step.
func (s Step) Then(act string) Step { return Step(names.Digest(string(s) + " " + act)) }

// History is what one game remembers.
type History struct {
	Moved  int64       // the stamp of the save that last made or took back a move
	Undone []Step      // what was played once and has made way for other moves, sorted
	Saved  match.Match // as it was last saved or loaded; it has no position before the first save
}

// MovedField is the name under which [History.Moved] is stored.
const MovedField = "moved"

// Fields lists what is stored of a history.
func (h *History) Fields(f form.Form) {
	form.Number(f, MovedField, &h.Moved, 0, math.MaxInt64)
	form.Words(f, "undone", &h.Undone)
}

// Note brings the history up to a save that is being made. A study keeps no undone moves: it has variations for that.
func (h *History) Note(m *match.Match, isStudy bool, stamp int64) {
	savedBefore := h.Saved.Position != nil
	if !savedBefore || Digest(&h.Saved) != Digest(m) {
		h.Moved = stamp
	}
	if savedBefore && !isStudy && PlayedHere(&h.Saved) {
		current := Steps(m)
		undone := slices.Concat(h.Undone, Steps(&h.Saved))
		undone = slices.DeleteFunc(undone, func(s Step) bool { return slices.Contains(current, s) })
		slices.Sort(undone)
		h.Undone = slices.Compact(undone)
	}
	h.Saved = *m
}

// PlayedHere reports whether no distant friend has a say in the moves.
func PlayedHere(m *match.Match) bool { return !m.Has(match.ByLink) && !m.Has(match.Live) }

// Steps names a match's choices and moves. In one that is played here, the moves that Redo offers are among them.
func Steps(m *match.Match) []Step {
	moves := m.Position.Moves()
	if PlayedHere(m) {
		moves = append(moves, m.Redo...)
	}
	return StepsOf(m.Opening.Chosen, moves)
}

// StepsOf names each of some choices and moves.
func StepsOf(choices []match.Choice, moves []logic.Move) (all []Step) {
	var lastChoice, lastMove Step
	for _, choice := range choices {
		lastChoice = lastChoice.Then(string(choice))
		all = append(all, lastChoice)
	}
	for _, move := range moves {
		lastMove = lastMove.Then(move.String())
		all = append(all, lastMove)
	}
	return all
}

// Digest names the whole of a match as far as it has been played.
func Digest(m *match.Match) string {
	var words []string
	for _, step := range StepsOf(m.Opening.Chosen, m.Position.Moves()) {
		words = append(words, string(step))
	}
	return names.Digest(strings.Join(words, " "))
}
