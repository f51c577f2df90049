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
	var board place
	for at := range pos.Points() {
		board[at.Row*side+at.Col] = byte(pos.At(at)) | byte(pos.Under(at))<<4
	}
	least := board
	// Mirroring in the diagonal and in the middle by turns goes through all eight images.
	for step := range 7 {
		var image place
		for row := range side {
			for col := range side {
				if step%2 == 0 {
					image[row*side+col] = board[col*side+row]
				} else {
					image[row*side+col] = board[row*side+side-1-col]
				}
			}
		}
		board = image
		if bytes.Compare(board[:], least[:]) < 0 {
			least = board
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
