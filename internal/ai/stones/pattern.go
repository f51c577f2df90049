package stones

import (
	"slices"
	"sync"

	"fiverow/logic"
)

// Line is what a stone on an empty point would make along one axis, whatever the supply and the captures.
type Line uint8

// Each class is defined by the best that one more stone could make of it.
const (
	None      Line = iota
	Two            // can become a Three
	OpenTwo        // can become an OpenThree
	Three          // can become a Four
	OpenThree      // can become an OpenFour
	Four           // can become five on one point
	OpenFour       // can become five on two points
	Five
)

// What a line holds on a point, in two bits. A stone is its colour plus one.
const (
	vacant = 0
	wall   = 3
)

func stoneBits(c logic.Colour) uint64 { return uint64(c) + 1 }

// window is a point and the five on either side of it along one axis, two bits each from the lowest.
// Higher bits are ignored.
type window uint64

const centre = 5

func (w window) at(i int) uint64 { return uint64(w) >> (2 * uint(i) & 63) & 3 }

func (w window) flip(i int, c logic.Colour) window { return w ^ window(stoneBits(c))<<(2*uint(i)&63) }

// inner packs the four points on either side of the centre, which are all that matter where six in a row win.
func (w window) inner() uint16 { return uint16(w>>2&0xff | w>>4&0xff00) }

// outer packs the two ends, above inner's bits.
func (w window) outer() uint32 { return uint32(w&3<<16 | w>>2&(3<<18)) }

// windows returns every window with a vacant centre that a board can have, looking reach points to either side.
// A window comes before those that add a stone to it.
func windows(reach int) []window {
	lefts, rights := arms(reach, -1), arms(reach, 1)
	all := make([]window, 0, len(lefts)*len(rights))
	for _, left := range lefts {
		for _, right := range rights {
			all = append(all, left|right)
		}
	}
	return all
}

// arms returns all that can lie on one side of the centre. Only wall lies beyond a wall.
func arms(reach, side int) []window {
	all, walls := []window{0}, window(0)
	for n := reach; n > 0; n-- {
		shift := 2 * (centre + side*n)
		walls |= wall << shift
		longer := []window{walls}
		for _, w := range all {
			longer = append(longer, w, w|1<<shift, w|2<<shift)
		}
		all = longer
	}
	return all
}

// classes holds a point's Line for each axis and colour: a byte for an axis, with black in the low half.
// The top bit of each half says that the stone would capture along that axis.
type classes uint32

const (
	eachAxis   = 0x01010101
	eachHalf   = 0x11111111
	captureBit = 8
)

// of returns one colour's classes, in black's place.
func (cl classes) of(c logic.Colour) classes { return cl >> (4 * (c & 1)) & (15 * eachAxis) }

// line returns black's class on an axis.
func (cl classes) line(axis int) Line { return Line(cl >> (8 * uint(axis) & 31) & 7) }

// atLeast marks the halves whose class is l or better.
func (cl classes) atLeast(l Line) classes {
	return (cl&(7*eachHalf) + classes(8-l)*eachHalf) & (8 * eachHalf)
}

// twice reports whether black has l or better on two axes.
func (cl classes) twice(l Line) bool {
	marks := cl.atLeast(l)
	return marks&(marks-1) != 0
}

// forcing marks the halves with a four, a five or a capture.
func (cl classes) forcing() classes { return cl.atLeast(Four) | cl&(captureBit*eachHalf) }

func (cl classes) captures() bool { return cl&(captureBit*eachHalf) != 0 }

// threat is the most that a stone on a point would force.
type threat uint8

const (
	noThreat   threat = iota
	simpleFour        // five is threatened on one point
	doubleFour        // five is threatened on two
	fiveMade
)

// threat returns black's.
func (cl classes) threat() threat {
	switch {
	case cl.atLeast(Four) == 0:
		return noThreat
	case cl.atLeast(Five) != 0:
		return fiveMade
	case cl.atLeast(OpenFour) != 0 || cl.twice(Four):
		return doubleFour
	}
	return simpleFour
}

// classifier holds one axis's byte of classes for every window, under one game's rules.
type classifier struct {
	table     []uint8
	reach     int    // how far a stone's effect goes
	outerMask uint32 // 0 where the ends do not matter
}

func (k *classifier) key(w window) uint32 { return uint32(w.inner()) | w.outer()&k.outerMask }

func (k *classifier) classify(w window) classes { return classes(k.table[k.key(w)]) }

var (
	plainClassifier   = sync.OnceValue(func() classifier { return newClassifier(logic.Freestyle) })
	exactClassifier   = sync.OnceValue(func() classifier { return newClassifier(logic.Standard) })
	captureClassifier = sync.OnceValue(func() classifier { return newClassifier(logic.Gobang) })
)

func classifierFor(g logic.Game) classifier {
	switch g {
	case logic.Standard:
		return exactClassifier()
	case logic.Gobang:
		return captureClassifier()
	default:
		return plainClassifier()
	}
}

func newClassifier(g logic.Game) classifier {
	k := classifier{reach: 4}
	if g == logic.Standard {
		k = classifier{reach: 5, outerMask: 15 << 16}
	}
	k.table = make([]uint8, 1<<(4*k.reach))
	for _, w := range slices.Backward(windows(k.reach)) {
		for c := range logic.Colour(2) {
			half := uint8(k.lineOf(w, c))
			if g == logic.Gobang && (w.encloses(c, -1) || w.encloses(c, 1)) {
				half |= captureBit
			}
			k.table[k.key(w)] |= half << (4 * c)
		}
	}
	return k
}

// lineOf works out c's class in a window from the classes of those with one more stone.
func (k *classifier) lineOf(w window, c logic.Colour) Line {
	row := 1
	for _, side := range [2]int{-1, 1} {
		for n := 1; n <= k.reach && w.at(centre+side*n) == stoneBits(c); n++ {
			row++
		}
	}
	if row == 5 || row > 5 && k.outerMask == 0 {
		return Five
	}
	best, fives := None, 0
	for i := centre - 4; i <= centre+4; i++ {
		if i != centre && w.at(i) == vacant {
			next := k.classify(w.flip(i, c)).of(c).line(0)
			if best = max(best, next); next == Five {
				fives++
			}
		}
	}
	if fives > 1 {
		return OpenFour
	}
	return [...]Line{Three: Two, OpenThree: OpenTwo, Four: Three, OpenFour: OpenThree, Five: Four}[best]
}

// encloses reports whether c's stone on the centre would take the pair to one side.
func (w window) encloses(c logic.Colour, side int) bool {
	prey := stoneBits(c.Other())
	return w.at(centre+side) == prey && w.at(centre+2*side) == prey && w.at(centre+3*side) == stoneBits(c)
}
