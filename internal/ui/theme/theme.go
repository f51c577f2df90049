// Package theme names the looks that a player can choose between.
package theme

import "fiverow/internal/store/looks"

// Theme is how everything on a canvas looks. The zero value is the wooden board on a dark table.
type Theme struct {
	Light  bool
	Board  looks.Board
	Stones looks.Stones
}
