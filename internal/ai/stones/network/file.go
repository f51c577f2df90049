package network

import "fiverow/internal/ai/weights"

// Trained returns the network that the engine uses.
var Trained = weights.Network(&weights.Stones, Load)

// Load reads a file that the trainer wrote. It holds the embeddings as signed bytes, feature by feature, and
// then each head as little-endian 16-bit numbers: its first, second and policy layers, its value and its offsets.
// A layer is a row for each input, and a last row of biases.
func Load(file string) *Network {
	n := new(Network)
	for i := range Width {
		for pattern := range NumPatterns {
			n.embeddings[pattern][i/4] |= quad(file[i*NumPatterns+pattern]+lift) << (i % 4 * 16)
		}
	}
	r := reader(file[Width*NumPatterns:])
	for i := range n.Heads {
		h := &n.Heads[i]
		r.layers(Features, &h.first)
		r.layers(Hidden, &h.second)
		r.layers(Hidden, &h.policy[0], &h.policy[1])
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
		to[i], *r = int16((*r)[0])|int16((*r)[1])<<8, (*r)[2:]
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
