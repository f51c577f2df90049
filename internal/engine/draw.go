package engine

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// AcceptsDraw reports whether the computer, playing c, takes a draw: when it stands clearly worse,
// or no better in a game that has run its course. Either side may be to move. Stop may be nil.
func AcceptsDraw(pos *logic.Position, c logic.Colour, stop func() bool) bool {
	const (
		nodes         = 30_000
		tableBytes    = 1 << 18
		worse, better = -250, 150
	)
	if pos.Over() {
		return false
	}
	// A table of its own makes the answer depend on nothing but the position.
	score := run(search.New(tableBytes), pos, search.Options{Limits: search.Limits{Nodes: nodes}, Hurry: true}, stop).Score
	if pos.Turn() != c {
		score = -score
	}
	// The first move's advantage is no reason to give up a game that has hardly begun.
	const opening = 8
	return score <= worse && pos.Ply() >= opening || score.Lost() || score < better && drawnOut(pos)
}

// drawnOut reports whether the game has run its course: it is long, goes nowhere, or is nearly out of stones.
func drawnOut(pos *logic.Position) bool {
	const long, fewStones, idle = 50, 3, 10
	return pos.Ply() >= long || pos.Quiet() >= idle ||
		pos.Rules().Stones > 0 && !pos.Rules().Slide && pos.Supply(pos.Turn()) <= fewStones
}
