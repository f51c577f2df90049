// Package theme names the looks that a player can choose between.
package theme

import "fiverow/internal/store/looks"

// Theme is how everything on a canvas looks. The zero value is the wooden board on a dark table.
type Theme struct {
	Light bool
	Board looks.Board
}

// These names have moved to package looks, and stay only until their last users have followed.
const (
	Wood  = looks.Wood
	Paper = looks.Paper
)

// Boards is [looks.Boards].
var Boards = looks.Boards
