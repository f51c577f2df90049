// Package guide is the small network that steers Gotoku's prover. For each move it guesses how much work the proof
// will take afterwards. A bad guess costs time, and can never make a proof wrong.
//
// A hole's vector is the sum of rows for its content, for the supplies, and for each window (five holes in a row) that
// it lies in. Two dense layers turn the sum of all holes into a summary of the board. A hole's vector and the summary
// together give the guesses for placing a piece there and for moving the dot there. It is all in whole numbers, so a
// proof takes the same steps on every machine.
package guide

import (
	"encoding/binary"
	"errors"

	"fiverow/internal/engine/weights"
)

// The network's shape.
const (
	Holes   = 36
	Windows = 32
	Width   = 64
	// MostWindows is the most that a hole may lie in. It must lie in one.
	MostWindows = 7
	// Rows is the number of things that an [Input] can name.
	Rows = 1024
)

// The network's scales: what stands for 1 in a vector, in a weight, and in a guess.
const (
	VectorOne = 64
	WeightOne = 1 << weightBits
	GuessOne  = VectorOne * WeightOne

	weightBits = 10
	// PoolBits shrinks the sum of the holes.
	PoolBits = 3
)

// Input is a position, as row numbers.
type Input struct {
	Window [Windows]uint16
	Hole   [Holes]uint16
	Supply [2]uint16
}

// Layout gives each hole's windows, a bit for each.
type Layout [Holes]uint32

// Guesses hold, for a piece and for the dot on each hole, the binary logarithm of the work, times [GuessOne].
type Guesses [Holes][2]int32

// Vector is a row, or the output of a layer.
type Vector [Width]int16

// Dense is a layer's weights. Two neighbouring inputs lie side by side, as the vector instructions want them.
type Dense [Width / 2][Width][2]int16

// Net is the network for one side to move.
type Net struct {
	_      [0]uint64
	Rows   [Rows]Vector
	Layers [2]Dense
	Bias   Vector // of the first layer; the rows do that job for the second
	Out    [2]Vector
}

// Nets are the networks for when the attacker is to move, and for when the defender is.
type Nets [2]Net

// Trained returns the networks that the prover uses.
var Trained = weights.Network(&weights.Gotoku, func(file string) *Nets {
	nets, err := Decode([]byte(file))
	if err != nil {
		panic(err)
	}
	return nets
})

// Numbers yields every weight, in the order of the file.
func (nets *Nets) Numbers(yield func(*int16) bool) {
	var runs [][]int16
	for i := range nets {
		n := &nets[i]
		for r := range n.Rows {
			runs = append(runs, n.Rows[r][:])
		}
		for l := range n.Layers {
			for pair := range n.Layers[l] {
				for out := range Width {
					runs = append(runs, n.Layers[l][pair][out][:])
				}
			}
		}
		runs = append(runs, n.Bias[:], n.Out[0][:], n.Out[1][:])
	}
	for _, run := range runs {
		for i := range run {
			if !yield(&run[i]) {
				return
			}
		}
	}
}

// Encode returns the contents of a weights file: each weight as a varint.
func (nets *Nets) Encode() (data []byte) {
	for w := range nets.Numbers {
		data = binary.AppendVarint(data, int64(*w))
	}
	return data
}

var errWeights = errors.New("the weights do not fit the network")

// Decode is the reverse of Encode.
func Decode(data []byte) (*Nets, error) {
	nets := new(Nets)
	for w := range nets.Numbers {
		value, size := binary.Varint(data)
		if size <= 0 || value != int64(int16(value)) {
			return nil, errWeights
		}
		*w = int16(value)
		data = data[size:]
	}
	if len(data) > 0 {
		return nil, errWeights
	}
	return nets, nil
}

// Scratch is the room that a guess needs.
type Scratch struct {
	_                   [0]uint64 // aligns the vectors, which are also read as words
	holes               [Holes]Vector
	pool, hidden, board Vector
	Guesses
}

var zero Vector

// Guess fills in the guesses for the wanted holes, a bit for each.
func (n *Net) Guess(s *Scratch, layout *Layout, in *Input, wanted uint64) {
	gather(&s.holes, &s.pool, &n.Rows, layout, in)
	dense(&s.hidden, &s.pool, &n.Layers[0], &n.Bias)
	dense(&s.board, &s.hidden, &n.Layers[1], &zero)
	finish(&s.Guesses, &s.holes, &s.board, &n.Out, wanted)
}
