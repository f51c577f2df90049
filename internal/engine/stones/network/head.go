package network

import "fiverow/logic"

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
	first  [2]layer
	second layer
	policy [2]layer
	value  [Hidden]int16
	// Offsets holds the merit, in Units, of lying so from the mover's last stone, and from the opponent's.
	// For a slide it is that of nearing or leaving the gaps in the mover's rows, and in the opponent's.
	Offsets [2][NumOffsets]int16
}

// The heads, in the order of the file. Where the colours play by different rules, each has its own, Black's first.
const (
	plainHead = iota
	exactHead
	captureHead
	renjuHeads
	_
	lastStonesHeads // before sliding, which White begins
	_
	slideHead
	captureSlideHead
	NumHeads
)

// ForSliding reports whether a head judges only games with sliding.
func ForSliding(head int) bool { return head >= lastStonesHeads }

// lastStones is how many stones before the sliding begins it is kept in mind.
const lastStones = 10

// HeadFor returns which of the Heads judges a game's positions with mover to move, and so many stones left before sliding.
func HeadFor(v *logic.Variant, mover logic.Colour, slides bool, left int) int {
	switch {
	case v.Captures && slides && left == 0:
		return captureSlideHead
	case v.Captures:
		return captureHead
	case slides && left == 0:
		return slideHead
	case slides && left <= lastStones:
		return lastStonesHeads + int(mover)
	case v.Fouls:
		return renjuHeads + int(mover)
	case v.ExactFive[logic.Black]:
		return exactHead
	}
	return plainHead
}

// Thought is what a head makes of a position.
type Thought [1]signals

// Think runs the head's two layers.
func (h *Head) Think(t *Thought, sum *Sum, mover logic.Colour) {
	in, first := Sum{sum[mover&1], sum[mover&1^1]}, Sum{}
	forward(&first[0], &h.first[0], in[:], 0)
	forward(&first[1], &h.first[1], in[:], 0)
	forward(&t[0], &h.second, first[:], 0)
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
