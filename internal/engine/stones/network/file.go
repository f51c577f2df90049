package network

import "fiverow/internal/engine/weights"

// Trained returns the network that the engine uses.
var Trained = weights.Network(&weights.Stones, Load)

// Load reads a file that the trainer wrote. It holds the patterns' embeddings and their two gates as signed bytes,
// column by column, and then each head as little-endian 16-bit numbers: its first, second and policy layers, its value
// and its offsets. A layer is a row for each input, and a last row of biases.
func Load(file string) *Network {
	n := new(Network)
	for pattern := range NumPatterns {
		column := func(i int) byte { return file[i*NumPatterns+pattern] }
		for i := range Width {
			n.embeddings[pattern][i/4] |= quad(column(i)+lift) << (i % 4 * 16)
		}
		for i := range Channels {
			n.speak[pattern][i] = int16(int8(column(Width+i))) << gateBits
			n.listen[pattern][i] = int16(int8(column(Width+Channels+i))) << gateBits
		}
	}
	r := reader(file[(Width+2*Channels)*NumPatterns:])
	for i := range n.Heads {
		h := &n.Heads[i]
		r.layers(Features, &h.first[0], &h.first[1])
		r.layers(2*Hidden, &h.second)
		r.layers(Hidden, &h.policy[0], &h.policy[1], &h.policy[2])
		r.numbers(h.value[:])
		r.numbers(h.Offsets[0][:])
		r.numbers(h.Offsets[1][:])
	}
	return n
}

// reader is the rest of a file.
type reader string

func (r *reader) numbers(to []int16) {
	for i := range to {
		to[i] = int16((*r)[0]) | int16((*r)[1])<<8
		*r = (*r)[2:]
	}
}

// layers reads layers that lie side by side, as they share their inputs.
func (r *reader) layers(inputs int, layers ...*layer) {
	var row [Hidden]int16
	for i := range inputs {
		for _, l := range layers {
			r.numbers(row[:])
			for unit, w := range row {
				l.paired[i/2][unit][i%2] = w
				l.wide[i][unit/2] += int64(w) << (unit % 2 * 32)
			}
		}
	}
	for _, l := range layers {
		r.numbers(row[:])
		for unit, bias := range row {
			l.bias[unit] = int32(bias)*Unit + Unit/2 // the half makes the shift to Units round to the nearest
		}
	}
}
