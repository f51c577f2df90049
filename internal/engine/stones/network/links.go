package network

import "fiverow/logic"

// A point's link along an axis is its first features, each times a gate of its pattern there. So it tells the points in line with it
// what a stone on it would make in other directions, as far as they could build towards it. The score counts the product of every two
// links within Earshot. A move hears the sum of those round it, through a second gate.
const (
	Channels = 16 // the numbers in a link
	Earshot  = 3
	// GateUnit stands for 1 in the file's gates.
	GateUnit = 128
	gateBits = 8 // a product with a gate is shifted down by 15 bits
	// PairScale is what a product of 1 counts for among a head's inputs.
	PairScale = float32(EmbeddingUnit*EmbeddingUnit) / (Unit << pairBits)
	pairBits  = 3
)

type (
	link = [Channels / 4]quad
	gate = [Channels]int16
)

// Links holds black's and white's link for each place, Earshot further on. Those of an empty board are zero.
type Links [NumPlaces + 2*Earshot][2]link

// Places holds a point's place on each axis, in 16 bits each. The places run along one line after another,
// with Earshot spare ones between. Place 0 is within earshot of none.
type Places uint64

// NumPlaces is above every place.
const NumPlaces = 1 + 4*logic.MaxSize*logic.MaxSize + (6*logic.MaxSize-2)*Earshot

// On returns the place on one axis.
func (p Places) On(axis int) uint16 { return Patterns(p).On(axis) }

// AllPlaces returns those of each point, by row and column. The axes are row, column, rising and falling.
func AllPlaces() (all [logic.MaxSize][logic.MaxSize]Places) {
	onBoard := func(col, row int) bool { return min(col, row) >= 0 && max(col, row) < logic.MaxSize }
	next := Places(1)
	for axis, step := range [4]logic.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}} {
		for start := range logic.MaxSize * logic.MaxSize {
			col, row := start%logic.MaxSize, start/logic.MaxSize
			if onBoard(col-step.Col, row-step.Row) {
				continue
			}
			for next += Earshot; onBoard(col, row); col, row = col+step.Col, row+step.Row {
				all[row][col] |= next << (16 * axis)
				next++
			}
		}
	}
	return all
}
