package network

import "math"

// The plain twins of the vector code, for processors and browsers that lack it. They pack several numbers into a word.

// cutOff turns the sum of four lifted embeddings into features. A number has bit 9 set just where it was not negative.
func cutOff(q quad) quad {
	signs := q & (4 * lift * 0x0001000100010001)
	return q & (signs - signs>>9)
}

func updatePlain(sum *Sum, t *tables, changes []Change) {
	e := &t.embeddings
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

func sendPlain(s *Scratch, t *tables, spots []Spot) {
	for _, spot := range spots {
		p := spot.Patterns
		v := &t.voices
		m := &s.messages[spot.Place]
		a := &v[uint16(p)].send
		b := &v[uint16(p>>16)].send
		c := &v[uint16(p>>32)].send
		d := &v[uint16(p>>48)].send
		for i := range m {
			m[i] = cutOff(a[i] + b[i] + c[i] + d[i])
		}
	}
}

func ratePlain(merits []int32, t *tables, s *Scratch, spots []Spot) {
	// Two features times their two weights in reverse order leave the sum of both products in the high half.
	const alternate = 0x0000ffff0000ffff
	var reversed [RatedFeatures / 4][2]int64
	for i := range reversed {
		q := s.weights[i/(Width/4)][i%(Width/4)]
		reversed[i] = [2]int64{int64(int16(q))<<32 + int64(int16(q>>32)), int64(int16(q>>16))<<32 + int64(int16(q>>48))}
	}
	for k, spot := range spots {
		total := int64(0)
		p := spot.Patterns
		e := &t.embeddings
		for _, w := range [2][][2]int64{reversed[:Width/4], reversed[Width/4:]} {
			a, b, c, d := &e[uint16(p)], &e[uint16(p>>16)], &e[uint16(p>>32)], &e[uint16(p>>48)]
			for i := range w {
				f := cutOff(a[i] + b[i] + c[i] + d[i])
				total += int64(f&alternate)*w[i][0] + int64(f>>16&alternate)*w[i][1]
			}
			p = p.Swapped()
		}
		_, merit := halves(total)
		merits[k] = merit + listenPlain(t, s, spot)
	}
}

// listenPlain returns the merit that a spot has from its neighbours.
func listenPlain(t *tables, s *Scratch, spot Spot) (merit int32) {
	weights := (*message)(s.weights[1][(Width-Channels)/4:])
	for axis, step := range Steps {
		m := &s.messages
		at := int(spot.Place)
		gate := &t.voices[spot.Patterns.On(axis)].gate
		a := &m[at-3*step]
		b := &m[at-2*step]
		c := &m[at-step]
		d := &m[at+step]
		e := &m[at+2*step]
		f := &m[at+3*step]
		for i, w := range weights {
			sum := a[i] + b[i] + c[i] + d[i] + e[i] + f[i]
			g := (*[4]int16)(gate[4*i:])
			merit += gated(sum, g[0])*int32(int16(w)) + gated(sum>>16, g[1])*int32(int16(w>>16)) +
				gated(sum>>32, g[2])*int32(int16(w>>32)) + gated(sum>>48, g[3])*int32(int16(w>>48))
		}
	}
	return merit
}

func gated(sum quad, gate int16) int32 { return (int32(uint16(sum))*int32(gate) + 1<<14) >> 15 }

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
