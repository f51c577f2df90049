// Package network is the small neural network that judges stone positions and their moves.
//
// Each empty point shows a pattern along each of its four axes. The patterns' embeddings are added, and
// cut off at zero, to give the point's features: once as black sees them and once as white does. Their
// [Sum] over the board is kept up to date move by move. A [Head] turns the sum into a score,
// and into weights that turn a point's features into the merit of playing there.
//
// It is all whole numbers, so that the vector code and the plain code agree to the last bit.
package network

import (
	"math"

	"fiverow/logic"
)

// The network's shape.
const (
	NumPatterns = 7426      // the line patterns that a board tells apart
	Width       = 32        // a point's features as one colour sees it
	Features    = 2 * Width // and as both do
	Hidden      = 32        // units in each of a head's two layers
	NumOffsets  = 36        // the ways in which a point can lie from an earlier move
)

// The whole numbers that stand for 1.
const (
	EmbeddingUnit = 64
	Unit          = 1 << unitBits // for a head's weights and signals; a Sum is one of those
	unitBits      = 10
)

// Patterns holds a point's pattern on each axis as black sees it, in 16 bits each.
// White sees each with its lowest bit flipped. Patterns 0 and 1 hold no stone, and alone give no features.
type Patterns uint64

// Swapped returns the patterns as the other colour sees them.
func (p Patterns) Swapped() Patterns { return p ^ 0x0001000100010001 }

// On returns the pattern on one axis.
func (p Patterns) On(axis int) uint16 { return uint16(p >> (16 * uint(axis) & 63)) }

// Change is a point's patterns before and after a stone came or went. An occupied point's are 0.
type Change struct{ Before, After Patterns }

// quad is four 16-bit numbers, the first lowest, so that plain code can work on them at once.
type quad = uint64

// embeddings are stored with lift added, which keeps their sums from borrowing within a quad.
type embeddings = [NumPatterns][Width / 4]quad

const lift = 128

// Sum is the features of all points added up: black's, then white's. That of an empty board is zero.
type Sum [2][Width / 4]quad

// signals is a layer's output.
type signals = [Hidden / 4]quad

// layer is Hidden units. Its weights are laid out twice: for the vector code, and for the plain.
type layer struct {
	bias   [Hidden]int32
	paired [Features / 2][Hidden][2]int16 // two inputs at a time
	wide   [Features][Hidden / 2]int64    // two units at a time
}

// Head is the part of the network that is particular to a game.
type Head struct {
	first, second layer
	policy        [2]layer // give the weights for the mover's features, and for the opponent's
	value         [Hidden]int16
	// Offsets holds the merit, in Units, of lying so from the mover's last stone, and from the opponent's.
	Offsets [2][NumOffsets]int16
}

// Network is the weights, ready for use.
type Network struct {
	embeddings embeddings
	Heads      [NumHeads]Head
}

// The heads, in the order of the file. Renju's colours play by different rules, so each has its own.
const (
	plainHead = iota
	captureHead
	renjuBlackHead
	renjuWhiteHead
	NumHeads
)

// HeadFor returns which of the Heads judges a game's positions with mover to move.
func HeadFor(v logic.Variant, mover logic.Colour) int {
	switch {
	case v.Captures:
		return captureHead
	case v.Fouls && mover == logic.Black:
		return renjuBlackHead
	case v.Fouls:
		return renjuWhiteHead
	}
	return plainHead
}

// Update brings a sum up to date with some changes.
func (n *Network) Update(sum *Sum, changes []Change) { update(sum, &n.embeddings, changes) }

// think runs the head's two layers.
func (h *Head) think(out *signals, sum *Sum, mover logic.Colour) {
	in := Sum{sum[mover&1], sum[mover&1^1]}
	forward(out, &h.first, in[:], 0)
	in[0] = *out
	forward(out, &h.second, in[:1], 0)
}

// Judge returns the log-odds that the mover wins, in Units.
func (h *Head) Judge(sum *Sum, mover logic.Colour) int {
	var thought signals
	h.think(&thought, sum, mover)
	total := 0
	for i, q := range &thought {
		w := h.value[4*i:][:4]
		total += int(w[0])*int(int16(q)) + int(w[1])*int(int16(q>>16)) + int(w[2])*int(int16(q>>32)) + int(w[3])*int(int16(q>>48))
	}
	return total >> unitBits
}

// MeritUnit is the lead in merit of a move that is e times as likely to be best.
const MeritUnit = EmbeddingUnit * Unit

// Rate gives the merit of playing on each of some points, apart from the head's Offsets.
func (n *Network) Rate(merits []int32, h *Head, sum *Sum, mover logic.Colour, points []Patterns) {
	var thought [1]signals
	var weights Sum
	h.think(&thought[0], sum, mover)
	forward(&weights[mover&1], &h.policy[0], thought[:], math.MinInt16)
	forward(&weights[mover&1^1], &h.policy[1], thought[:], math.MinInt16)
	rate(merits[:len(points)], &n.embeddings, &weights, points)
}
