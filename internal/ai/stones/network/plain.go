package network

import "math"

// The plain twins of the vector code, for processors and browsers that lack it. They pack several numbers into a word.

// cutOff turns the sum of four lifted embeddings into features. A number has bit 9 set just where it was not negative.
func cutOff(q quad) quad {
	signs := q & (4 * lift * 0x0001000100010001)
	return q & (signs - signs>>9)
}

func updatePlain(sum *Sum, e *embeddings, changes []Change) {
	for _, ch := range changes {
		p, q := ch.Before, ch.After
		for colour := range sum {
			a, b, c, d := &e[uint16(p)], &e[uint16(p>>16)], &e[uint16(p>>32)], &e[uint16(p>>48)]
			w, x, y, z := &e[uint16(q)], &e[uint16(q>>16)], &e[uint16(q>>32)], &e[uint16(q>>48)]
			s := &sum[colour]
			for i := range s {
				s[i] += cutOff(w[i]+x[i]+y[i]+z[i]) - cutOff(a[i]+b[i]+c[i]+d[i])
			}
			p, q = p.Swapped(), q.Swapped()
		}
	}
}

// halves splits a word that is the sum of a signed 32-bit number and another times 2³².
func halves(word int64) (low, high int32) { return int32(word), int32((word + 1<<31) >> 32) }

func ratePlain(merits []int32, e *embeddings, weights *Sum, points []Patterns) {
	// Two features times their two weights in reverse order leave the sum of both products in the high half.
	const alternate = 0x0000ffff0000ffff
	var reversed [2][Width / 4][2]int64
	for colour := range weights {
		for i, q := range &weights[colour] {
			reversed[colour][i] = [2]int64{int64(int16(q))<<32 + int64(int16(q>>32)), int64(int16(q>>16))<<32 + int64(int16(q>>48))}
		}
	}
	for k, p := range points {
		total := int64(0)
		for colour := range reversed {
			a, b, c, d := &e[uint16(p)], &e[uint16(p>>16)], &e[uint16(p>>32)], &e[uint16(p>>48)]
			w := &reversed[colour]
			for i := range w {
				f := cutOff(a[i] + b[i] + c[i] + d[i])
				total += int64(f&alternate)*w[i][0] + int64(f>>16&alternate)*w[i][1]
			}
			p = p.Swapped()
		}
		_, merits[k] = halves(total)
	}
}

// forwardPlain runs a layer. No output is below floor.
func forwardPlain(out *signals, l *layer, in []signals, floor int16) {
	var totals [Hidden / 2]int64
	for i := range len(in) * Hidden / 4 {
		q, w := in[i/(Hidden/4)][i%(Hidden/4)], (*[4][Hidden / 2]int64)(l.wide[4*i:])
		a, b, c, d := int64(int16(q)), int64(int16(q>>16)), int64(int16(q>>32)), int64(int16(q>>48))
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
