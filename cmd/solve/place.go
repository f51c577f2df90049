package main

import (
	"bytes"
	"fmt"
	"strings"

	"fiverow/logic"
)

// place names a position with Black to move, whatever way its board is turned or mirrored.
// It is read from the plain rules, and owes nothing to the prover's own keys.
type place [side * side]byte

const side = 6

func placeOf(pos *logic.Position) place {
	var least place
	for s := range logic.Symmetries {
		var image place
		for at := range pos.Points() {
			to := s.Point(at, side)
			image[to.Row*side+to.Col] = byte(pos.At(at)) | byte(pos.Under(at))<<4
		}
		if s == logic.Identity || bytes.Compare(image[:], least[:]) < 0 {
			least = image
		}
	}
	return least
}

func emptyBoard() *logic.Position {
	pos, err := logic.New(logic.Gotoku.Rules())
	if err != nil {
		panic(err)
	}
	return pos
}

// line writes a game's moves.
func line(pos *logic.Position) string {
	if pos.Ply() == 0 {
		return "the empty board"
	}
	return strings.Trim(fmt.Sprint(pos.Moves()), "[]")
}
