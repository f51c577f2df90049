// Package network is the small neural network that judges stone positions and their moves.
//
// Each empty point shows a pattern along each of its four axes. The patterns' embeddings are added, and
// cut off at zero, to give the point's features: once as black sees them and once as white does. Through [Links], points in line
// hear of each other's features. The [Sum] of both over the board is kept up to date move by move. A [Head] turns the sum into a [Thought],
// and that into a score and into weights that rate the moves. A move is rated by its point's features and by what that hears.
//
// It is all whole numbers, so that the vector code and the plain code agree to the last bit.
package network

import (
	"math"

	"fiverow/logic"
)

// The network's shape.
const (
	NumLines    = 7426                   // the line patterns that a board tells apart
	NumPatterns = NumLines + 402         // with those of what no line shows of a game with sliding
	Width       = 32                     // a point's features as one colour sees it
	Features    = 2 * (Width + Channels) // what both see and hear of a point, or of the board
	Hidden      = 32                     // units in a head's second layer; the first has twice as many
	NumOffsets  = 36                     // the ways in which a point can lie from an earlier move
)

// The whole numbers that stand for 1.
const (
	EmbeddingUnit = 64
	Unit          = 1 << unitBits // for a head's weights and signals; a Sum is one of those
	unitBits      = 10
	// MeritUnit is the lead in merit of a move that is e times as likely to be best.
	MeritUnit = EmbeddingUnit * Unit
)

// Patterns holds a point's pattern on each axis as black sees it, in 16 bits each.
// White sees each with its lowest bit flipped. Patterns 0 and 1 hold no stone, and alone give no features.
type Patterns uint64

// Swapped returns the patterns as the other colour sees them.
func (p Patterns) Swapped() Patterns { return p ^ 0x0001000100010001 }

// On returns the pattern on one axis.
func (p Patterns) On(axis int) uint16 { return uint16(p >> (16 * uint(axis) & 63)) }

// Change is a point's patterns before and after a stone came or went. An occupied point's are 0.
type Change struct {
	Before, After Patterns
	Places        Places
}

// Spot is a point whose move is rated.
type Spot struct {
	Patterns Patterns
	Places   Places
}

// quad is four 16-bit numbers, the first lowest, so that plain code can work on them at once.
type quad = uint64

// lift is added to the numbers that patterns add up, which keeps their sums from borrowing within a quad.
const lift = 128

// tables holds each pattern's embedding of 64 bytes, and its gates of 32.
type tables struct {
	embeddings    [NumPatterns][Width / 4]quad
	speak, listen [NumPatterns]gate
}

// Sum is the board as black sees it, and as white does. That of an empty board is zero.
type Sum struct {
	features [2][Width / 4]quad // of all points, added up
	pairs    [2][Channels]int32 // the products of every two links within Earshot, added up
}

// Network is the weights, ready for use.
type Network struct {
	tables
	Heads [NumHeads]Head
}

// Update brings a sum and its board's links up to date with some changes.
func (n *Network) Update(sum *Sum, l *Links, changes []Change) { update(sum, l, &n.tables, changes) }

// Undo takes the last changes back out of the links. A sum is restored more cheaply from a copy.
func (n *Network) Undo(l *Links, changes []Change) { undo(l, &n.tables, changes) }

// Rate gives the merit for the mover of playing on each spot, apart from the head's Offsets.
func (n *Network) Rate(merits []int32, h *Head, t *Thought, l *Links, mover logic.Colour, spots []Spot) {
	var w view
	forward(&w[mover&1], &h.policy[0], t[:], math.MinInt16)
	forward(&w[mover&1^1], &h.policy[1], t[:], math.MinInt16)
	forward(&w[2], &h.policy[2], t[:], math.MinInt16)
	if heard := &w[2]; mover == logic.White {
		*(*link)(heard[:]), *(*link)(heard[len(link{}):]) = link(heard[len(link{}):]), link(heard[:])
	}
	rate(merits[:len(spots)], l, &n.tables, &w, spots)
}
