package network

import (
	"math"

	"fiverow/logic"
)

// signals is a layer's output.
type signals = [Hidden / 4]quad

// view is a number for each of one side's features, for each of the other's, and for each channel of the one and then of the other.
type view [Features / Hidden]signals

// layer is Hidden units. Its weights are laid out twice: for the vector code, and for the plain.
type layer struct {
	bias   [Hidden]int32
	paired [Features / 2][Hidden][2]int16 // two inputs at a time
	wide   [Features][Hidden / 2]int64    // two units at a time
}

// Head is the part of the network that is particular to a game.
type Head struct {
	first  [2]layer
	second layer
	policy [Features / Hidden]layer
	value  [Hidden]int16
	// Offsets holds the merit, in Units, of lying so from the mover's last stone, and from the opponent's.
	// For a slide it is that of nearing or leaving the gaps in the mover's rows, and in the opponent's.
	Offsets [2][NumOffsets]int16
	_       [48]byte // so that the next head begins a cache line too
}

// The heads, in the order of the file. Where the colours play by different rules, each has its own, Black's first.
const (
	plainHead = iota
	exactHead
	captureHead
	renjuHeads
	_
	// SlidingHeads is the first of those that judge only games with sliding: one for each stage of Gomoku, and then of Gobang.
	SlidingHeads
	NumHeads = SlidingHeads + 2*numStages
)

// The stages of a game with sliding.
const (
	fewLeft  = iota
	lastLeft // a stage for each colour, as White begins the sliding
	_
	noneLeft
	numStages
)

// How many stones before it the sliding is kept in mind, and how many of those are the last.
const FewStones, lastStones = 24, 10

// HeadFor returns which of the Heads judges a game's positions with mover to move, and so many stones left before sliding.
func HeadFor(v *logic.Variant, mover logic.Colour, slides bool, left int) int {
	switch soon := slides && left <= FewStones; {
	case soon && v.Captures:
		return SlidingHeads + numStages + stage(mover, left)
	case soon:
		return SlidingHeads + stage(mover, left)
	case v.Captures:
		return captureHead
	case v.Fouls:
		return renjuHeads + int(mover)
	case v.ExactFive[logic.Black]:
		return exactHead
	}
	return plainHead
}

func stage(mover logic.Colour, left int) int {
	switch {
	case left == 0:
		return noneLeft
	case left <= lastStones:
		return lastLeft + int(mover)
	}
	return fewLeft
}

// Thought is what a head makes of a position.
type Thought [1]signals

// Think runs the head's two layers.
func (h *Head) Think(t *Thought, sum *Sum, mover logic.Colour) {
	own, other := mover&1, mover&1^1
	in := view{sum.features[own], sum.features[other]}
	for i := range len(link{}) {
		in[2][i] = narrow(sum.pairs[own][4*i:])
		in[2][len(link{})+i] = narrow(sum.pairs[other][4*i:])
	}
	var first [2]signals
	forward(&first[0], &h.first[0], in[:], 0)
	forward(&first[1], &h.first[1], in[:], 0)
	forward(&t[0], &h.second, first[:], 0)
}

// narrow turns four sums of pairs into inputs.
func narrow(pairs []int32) quad {
	input := func(sum int32) quad { return quad(uint16(min(max(sum>>pairBits, math.MinInt16), math.MaxInt16))) }
	return input(pairs[3])<<48 | input(pairs[2])<<32 | input(pairs[1])<<16 | input(pairs[0])
}

// Judge returns the log-odds that the mover wins, in Units.
func (h *Head) Judge(t *Thought) int {
	total := 0
	for i, q := range &t[0] {
		w := h.value[4*i:][:4]
		total += int(w[0])*int(int16(q)) + int(w[1])*int(int16(q>>16)) + int(w[2])*int(int16(q>>32)) + int(w[3])*int(int16(q>>48))
	}
	return total >> unitBits
}
