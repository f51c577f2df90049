package network

import (
	"math"
	"slices"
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

// lane returns one of the numbers of a quad.
func lane(q quad, i int) int32 { return int32(int16(q >> (16 * i))) }

// gated multiplies four numbers by those of a gate.
func gated(q quad, g []int16) quad {
	_ = g[3]
	product := func(i int) quad { return quad(uint16((lane(q, i)*int32(g[i])+1<<14)>>15)) << (16 * i) }
	return product(0) | product(1) | product(2) | product(3)
}

// heard adds up four channels of the links round a place. Such a sum fits 13 bits, so with no more than those, none carries.
func heard(round *[2*Earshot + 1][2]link, colour, i int) quad {
	const low, sign = 0x1fff1fff1fff1fff, 0x1000100010001000
	at := func(place int) quad { return round[place][colour&1][i&3] & low }
	sum := (at(0) + at(1) + at(2) + at(4) + at(5) + at(6)) & low
	return sum | sum&sign*14
}

func (l *Links) round(place uint16) *[2*Earshot + 1][2]link {
	return (*[2*Earshot + 1][2]link)(l[place:])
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
			for axis := range 4 {
				round := l.round(ch.Places.On(axis))
				speak := &t.speak[ch.After.On(axis)]
				for i, was := range &round[Earshot][colour] {
					is := gated(after[i], speak[4*i:])
					round[Earshot][colour][i] = is
					others := heard(round, colour, i)
					pairs := (*[4]int32)(sum.pairs[colour][4*i:])
					pairs[0] += (lane(is, 0) - lane(was, 0)) * lane(others, 0)
					pairs[1] += (lane(is, 1) - lane(was, 1)) * lane(others, 1)
					pairs[2] += (lane(is, 2) - lane(was, 2)) * lane(others, 2)
					pairs[3] += (lane(is, 3) - lane(was, 3)) * lane(others, 3)
				}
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
			for axis := range 4 {
				to := &l[ch.Places.On(axis)+Earshot][colour]
				speak := &t.speak[ch.Before.On(axis)]
				for i, q := range &before {
					to[i] = gated(q, speak[4*i:])
				}
			}
			ch.Before = ch.Before.Swapped()
		}
	}
}

func dot(a, b quad) int32 {
	return lane(a, 0)*lane(b, 0) + lane(a, 1)*lane(b, 1) + lane(a, 2)*lane(b, 2) + lane(a, 3)*lane(b, 3)
}

func ratePlain(merits []int32, l *Links, t *tables, w *view, spots []Spot) {
	var features signals
	for k, spot := range spots {
		merit := int32(0)
		for colour := range 2 {
			t.features(features[:], spot.Patterns)
			for i, q := range &features {
				merit += dot(q, w[colour][i])
			}
			for axis := range 4 {
				round := l.round(spot.Places.On(axis))
				listen := &t.listen[spot.Patterns.On(axis)]
				for i, weights := range (*link)(w[2][colour*len(link{}):]) {
					merit += dot(gated(heard(round, colour, i), listen[4*i:]), weights)
				}
			}
			spot.Patterns = spot.Patterns.Swapped()
		}
		merits[k] = merit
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
