// Package looks names the boards and the pictures that a player can choose. The store keeps these names, and internal/ui draws them.
package looks

import "slices"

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

// String returns the board's name in stored data.
func (b Board) String() string { return [...]string{Wood: "wood", Slate: "slate", Paper: "paper"}[b] }

// Emblem is a player's picture, by its name in stored data.
type Emblem string

// Emblems lists those that everyone can choose. The first stands in for a name that is not known.
var Emblems = [...]Emblem{"star", "rocket", "flower", "ball", "crown", "boat", "berry", "moon", "balloon", "mushroom", "rainbow", "music"}

// PrizeEmblems lists those that are won on the journey.
var PrizeEmblems = [...]Emblem{"carrot", "leaf", "paw", "acorn", "snowflake", "feather"}

// Known returns the emblem, or the first if there is none of its name.
func (e Emblem) Known() Emblem {
	if slices.Contains(Emblems[:], e) || slices.Contains(PrizeEmblems[:], e) {
		return e
	}
	return Emblems[0]
}

// Stones is a set of stones that is won on the journey, by its name in stored data. Any other name is plain slate and shell.
type Stones string
