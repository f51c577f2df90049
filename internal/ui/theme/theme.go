// Package theme names the looks that a player can choose between.
package theme

// Theme is how everything on a canvas looks. The zero value is the wooden board on a dark table.
type Theme struct {
	Light bool
	Board Board
}

// Board is a board with its pieces.
type Board uint8

// The boards.
const (
	Wood Board = iota
	Slate
	Paper
)

// Boards lists them all.
var Boards = []Board{Wood, Slate, Paper}

func (b Board) String() string { return [...]string{Wood: "wood", Slate: "slate", Paper: "paper"}[b] }
