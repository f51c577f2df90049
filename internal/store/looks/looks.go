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

// Emblems lists them all. The first stands in for a name that is not among them.
var Emblems = [...]Emblem{"star", "rocket", "flower", "ball", "crown", "boat", "berry", "moon", "balloon", "mushroom", "rainbow", "music"}

// Known returns the emblem, or the first if there is none of its name.
func (e Emblem) Known() Emblem { return Emblems[max(0, slices.Index(Emblems[:], e))] }
