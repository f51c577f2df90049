package guide

import (
	"math"
	"math/bits"
	"unsafe"
)

// The plain twins of the vector code, which browsers and phones run. A step of a loop is dear in WebAssembly,
// so they do much in each, and pack four numbers into a word.

type words [Width / 4]uint64

func (v *Vector) words() *words { return (*words)(unsafe.Pointer(v)) }

const (
	evenLanes = 0x0000ffff0000ffff
	signs     = 0x8000800080008000
)

// positives clears the negative numbers of a word.
func positives(x uint64) uint64 { return x &^ (x & signs >> 15 * 0xffff) }

func positive(x int16) int32 { return int32(x) &^ (int32(x) >> 31) }

// gatherGo adds up each hole's rows, and pools the positive parts of the sums.
func gatherGo(holes *[Holes]Vector, pool *Vector, rows *[Rows]Vector, layout *Layout, in *Input) {
	var evens, odds words // the pool, with room for each number to grow
	first, second := rows[in.Supply[0]].words(), rows[in.Supply[1]].words()
	for h := range holes {
		own, sum, none := rows[in.Hole[h]].words(), holes[h].words(), zero.words()
		w := [MostWindows]*words{none, none, none, none, none, none, none}
		for i, set := 0, layout[h]; set != 0; i, set = i+1, set&(set-1) {
			w[i] = rows[in.Window[bits.TrailingZeros32(set)%Windows]].words()
		}
		for i := range sum {
			a, b, c, d, e := first[i], second[i], own[i], w[0][i], w[1][i]
			f, g, j, k, l := w[2][i], w[3][i], w[4][i], w[5][i], w[6][i]
			// Every other number is added apart, so that no carry runs into a neighbour.
			even := a&evenLanes + b&evenLanes + c&evenLanes + d&evenLanes + e&evenLanes +
				f&evenLanes + g&evenLanes + j&evenLanes + k&evenLanes + l&evenLanes
			odd := a + b + c + d + e + f + g + j + k + l - even
			sum[i] = even&evenLanes | odd&^evenLanes
			x := positives(sum[i])
			evens[i] += x & evenLanes
			odds[i] += x >> 16 & evenLanes
		}
	}
	shrink := func(x uint64) uint64 { return uint64(min(uint32(x)+1<<PoolBits/2, math.MaxUint16) >> PoolBits) }
	for i := range evens {
		pool.words()[i] = shrink(evens[i]) | shrink(odds[i])<<16 | shrink(evens[i]>>32)<<32 | shrink(odds[i]>>32)<<48
	}
}

// denseGo is a layer over the positive part of its input.
func denseGo(out, in *Vector, weights *Dense, bias *Vector) {
	var sums [Width]int32
	for pair := range weights {
		a, b := positive(in[2*pair]), positive(in[2*pair+1])
		if a|b == 0 {
			continue
		}
		for i := 0; i <= Width-4; i += 4 {
			w := (*[4][2]int16)(weights[pair][i:])
			s := (*[4]int32)(sums[i:])
			s[0] += a*int32(w[0][0]) + b*int32(w[0][1])
			s[1] += a*int32(w[1][0]) + b*int32(w[1][1])
			s[2] += a*int32(w[2][0]) + b*int32(w[2][1])
			s[3] += a*int32(w[3][0]) + b*int32(w[3][1])
		}
	}
	for i, sum := range sums {
		out[i] = int16(min(max((sum+WeightOne/2)>>weightBits, math.MinInt16), math.MaxInt16)) + bias[i]
	}
}

// finishGo gives the wanted holes their guesses.
func finishGo(guesses *Guesses, holes *[Holes]Vector, board *Vector, out *[2]Vector, wanted uint64) {
	var both [Width]int64 // one product then serves both guesses
	for i := range both {
		both[i] = int64(out[0][i]) + int64(out[1][i])<<32
	}
	for ; wanted != 0; wanted &= wanted - 1 {
		h := bits.TrailingZeros64(wanted)
		var sum int64
		for i, a := range holes[h].words() {
			b := board.words()[i]
			w := (*[4]int64)(both[4*i:])
			y := int64(positives((a&^signs + b&^signs) ^ (a^b)&signs))
			sum += y&0xffff*w[0] + y>>16&0xffff*w[1] + y>>32&0xffff*w[2] + y>>48*w[3]
		}
		guesses[h] = [2]int32{int32(sum), int32((sum - int64(int32(sum))) >> 32)}
	}
}
