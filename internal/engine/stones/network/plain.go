package network

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"
)

// The plain twins of the vector code, for processors and browsers that lack it. They pack several numbers into a word.

// cutOff turns the sum of four lifted embeddings into features. A number has bit 9 set just where it was not negative.
func cutOff(q quad) quad {
	signs := q & (4 * lift * 0x0001000100010001)
	return q & (signs - signs>>9)
}

// features gives a point's features as black sees them.
func (t *tables) features(to []quad, p Patterns) {
	e := &t.embeddings
	a, b, c, d := &e[uint16(p)], &e[uint16(p>>16)], &e[uint16(p>>32)], &e[uint16(p>>48)]
	for i := range to {
		to[i] = cutOff(a[i] + b[i] + c[i] + d[i])
	}
}

// lanes returns a link's numbers one by one.
func lanes(l *link) *[Channels]int16 { return (*[Channels]int16)(unsafe.Pointer(l)) }

// gated multiplies a number by one of a gate's.
func gated(x, gate int16) int32 { return (int32(x)*int32(gate) + 1<<14) >> 15 }

// live sets a bit for each channel in which either of two points has a feature. Most have none, and so no link.
func live(a, b *link) (channels uint32) {
	for i := range a {
		some := ((a[i] | b[i]) + 0x7fff7fff7fff7fff) & 0x8000800080008000
		channels |= uint32(some>>15*0x1000200040008000>>60) << (4 * i)
	}
	return channels
}

// round is the links within earshot of a place, as single numbers. Every other one is the other colour's.
type round [4*Earshot + 1][Channels]int16

func (l *Links) round(place uint16, colour int) *round {
	return (*round)(unsafe.Pointer(&(*[2*Earshot + 1][2]link)(l[place:])[0][colour&1]))
}

// say sets one channel of a place's link, and returns how that changes its products with those round it.
func (r *round) say(i int, to int32) int32 {
	own := &r[2*Earshot][i]
	by := to - int32(*own)
	*own = int16(to)
	return by * int32(r[0][i]+r[2][i]+r[4][i]+r[8][i]+r[10][i]+r[12][i])
}

func updatePlain(sum *Sum, l *Links, t *tables, changes []Change) {
	var before, after signals
	for _, ch := range changes {
		for colour := range sum.features {
			t.features(before[:], ch.Before)
			t.features(after[:], ch.After)
			for i := range after {
				sum.features[colour][i] += after[i] - before[i]
			}
			var rounds [4]*round
			var gates [4]*gate
			for axis := range 4 {
				rounds[axis] = l.round(ch.Places.On(axis), colour)
				gates[axis] = &t.speak[ch.After.On(axis)]
			}
			for rest := live((*link)(before[:]), (*link)(after[:])); rest != 0; rest &= rest - 1 {
				i := bits.TrailingZeros32(rest) & (Channels - 1)
				x := lanes((*link)(after[:]))[i]
				sum.pairs[colour][i] += rounds[0].say(i, gated(x, gates[0][i])) + rounds[1].say(i, gated(x, gates[1][i])) +
					rounds[2].say(i, gated(x, gates[2][i])) + rounds[3].say(i, gated(x, gates[3][i]))
			}
			ch.Before, ch.After = ch.Before.Swapped(), ch.After.Swapped()
		}
	}
}

func undoPlain(l *Links, t *tables, changes []Change) {
	var before link
	for _, ch := range slices.Backward(changes) {
		for colour := range 2 {
			t.features(before[:], ch.Before)
			var to, gates [4]*gate
			for axis := range 4 {
				to[axis] = lanes(&l[ch.Places.On(axis)+Earshot][colour])
				*to[axis] = gate{}
				gates[axis] = &t.speak[ch.Before.On(axis)]
			}
			for rest := live(&before, &before); rest != 0; rest &= rest - 1 {
				i := bits.TrailingZeros32(rest) & (Channels - 1)
				x := lanes(&before)[i]
				to[0][i] = int16(gated(x, gates[0][i]))
				to[1][i] = int16(gated(x, gates[1][i]))
				to[2][i] = int16(gated(x, gates[2][i]))
				to[3][i] = int16(gated(x, gates[3][i]))
			}
			ch.Before = ch.Before.Swapped()
		}
	}
}

// lane returns one of the numbers of a quad.
func lane(q quad, i int) int16 { return int16(q >> (16 * i)) }

// heard adds up four channels of the links round a place. Such a sum fits 13 bits, so with no more than those, none carries.
func (r *round) heard(i int) quad {
	const low, sign = 0x1fff1fff1fff1fff, 0x1000100010001000
	q := (*[len(r)]link)(unsafe.Pointer(r))
	sum := (q[0][i]&low + q[2][i]&low + q[4][i]&low + q[8][i]&low + q[10][i]&low + q[12][i]&low) & low
	return sum | sum&sign*14
}

func ratePlain(merits []int32, l *Links, t *tables, w *view, spots []Spot) {
	// Two features in a word, times their weights the other way round, have the sum of both products in the upper half.
	const even = 0x0000ffff0000ffff
	var crossed [2][Width / 4][2]int64
	for colour := range crossed {
		for i, q := range &w[colour] {
			crossed[colour][i] = [2]int64{int64(lane(q, 0))<<32 + int64(lane(q, 2)), int64(lane(q, 1))<<32 + int64(lane(q, 3))}
		}
	}
	var features signals
	for k, spot := range spots {
		var seen int64
		var merit int32
		for colour := range 2 {
			t.features(features[:], spot.Patterns)
			for i, q := range &features {
				seen += int64(q&even)*crossed[colour][i][0] + int64(q>>16&even)*crossed[colour][i][1]
			}
			weights := lanes((*link)(w[2][colour*len(link{}):]))
			for axis := range 4 {
				r := l.round(spot.Places.On(axis), colour)
				listen := &t.listen[spot.Patterns.On(axis)]
				for i := range len(link{}) {
					q := r.heard(i)
					product := func(n int) int32 { return gated(lane(q, n), listen[4*i+n]) * int32(weights[4*i+n]) }
					merit += product(0) + product(1) + product(2) + product(3)
				}
			}
			spot.Patterns = spot.Patterns.Swapped()
		}
		_, high := halves(seen)
		merits[k] = merit + high
	}
}

// halves splits a word that is the sum of a signed 32-bit number and another times 2³².
func halves(word int64) (low, high int32) { return int32(word), int32((word + 1<<31) >> 32) }

// forwardPlain runs a layer. No output is below floor.
func forwardPlain(out *signals, l *layer, in []signals, floor int16) {
	var totals [Hidden / 2]int64
	for i := range len(in) * Hidden / 4 {
		q := in[i/(Hidden/4)][i%(Hidden/4)]
		w := (*[4][Hidden / 2]int64)(l.wide[4*i:])
		a := int64(int16(q))
		b := int64(int16(q >> 16))
		c := int64(int16(q >> 32))
		d := int64(int16(q >> 48))
		for pair := range totals {
			totals[pair] += a*w[0][pair] + b*w[1][pair] + c*w[2][pair] + d*w[3][pair]
		}
	}
	finish := func(total int32) quad { return quad(uint16(min(max(total>>unitBits, int32(floor)), math.MaxInt16))) }
	*out = signals{}
	for pair, total := range &totals {
		low, high := halves(total)
		out[pair/2] |= (finish(low+l.bias[2*pair]) | finish(high+l.bias[2*pair+1])<<16) << (pair % 2 * 32)
	}
}
