package stones

import "fiverow/logic"

// lineClass is what a stone on an empty point would make along one axis, whatever the supply and the captures.
type lineClass uint8

// Each class is defined by the best that one more stone could make of it.
const (
	noRow       lineClass = iota
	closedTwo             // can become a closedThree
	openTwo               // can become an openThree
	closedThree           // can become a closedFour
	openThree             // can become an openFour
	closedFour            // can become five on one point
	openFour              // can become five on two points
	fiveInRow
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

const (
	centre      = 5
	innerPoints = 0x055154 // the low bits of the four points on either side
)

func (w window) at(i int) uint64 { return uint64(w) >> (2 * uint(i) & 63) & 3 }

func (w window) flip(i int, c logic.Colour) window { return w ^ window(stoneBits(c))<<(2*uint(i)&63) }

// stones sets the low bit of each point that holds a stone.
func (w window) stones() window { return (w ^ w>>1) & 0x155555 }

// vacancies sets the low bit of each point that is empty.
func (w window) vacancies() window { return ^(w | w>>1) & 0x155555 }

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
	all := []window{0}
	walls := window(0)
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

// classes holds a point's lineClass for each axis and colour: a byte for an axis, with black in the low half.
// The top bit of each half is a mark: along that axis the stone would capture, or in Renju be a foul.
type classes uint32

const (
	eachAxis = 0x01010101
	eachHalf = 0x11111111
	markBit  = 8
)

// of returns one colour's classes, in black's place.
func (cl classes) of(c logic.Colour) classes { return cl >> (4 * (c & 1)) & (15 * eachAxis) }

// line returns black's class on an axis.
func (cl classes) line(axis int) lineClass { return lineClass(cl >> (8 * uint(axis) & 31) & 7) }

// atLeast sets a bit in each of the halves whose class is l or better.
func (cl classes) atLeast(l lineClass) classes {
	return (cl&(7*eachHalf) + classes(8-l)*eachHalf) & (8 * eachHalf)
}

// twice reports whether black has l or better on two axes.
func (cl classes) twice(l lineClass) bool { return severalBits(cl.atLeast(l)) }

func severalBits(cl classes) bool { return cl&(cl-1) != 0 }

func (cl classes) marked() bool { return cl&(markBit*eachHalf) != 0 }

// threat is the most that a stone on a point would force.
type threat uint8

const (
	noThreat   threat = iota
	simpleFour        // five is threatened on one point
	doubleFour        // five is threatened on two
	fiveMade
)

// threat returns the most that black's classes force.
func (cl classes) threat() threat {
	switch {
	case cl.atLeast(closedFour) == 0:
		return noThreat
	case cl.atLeast(fiveInRow) != 0:
		return fiveMade
	case cl.atLeast(openFour) != 0 || cl.twice(closedFour):
		return doubleFour
	}
	return simpleFour
}

// encloses reports whether c's stone on the centre would take the pair to one side.
func (w window) encloses(c logic.Colour, side int) bool {
	prey := stoneBits(c.Other())
	return w.at(centre+side) == prey && w.at(centre+2*side) == prey && w.at(centre+3*side) == stoneBits(c)
}
