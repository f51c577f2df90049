package gotoku

import "math/bits"

const (
	side      = 6
	holeCount = side * side
	// inHand is the hole of a dot that is not on the board. It lies in no window.
	inHand hole = holeCount
)

// hole is a place on the board, counted row by row from a1.
type hole uint8

// holes is a set of holes, a bit for each.
type holes uint64

const allHoles holes = 1<<holeCount - 1

func (h hole) bit() holes { return 1 << (h & 63) }

func (set holes) first() hole { return hole(bits.TrailingZeros64(uint64(set))) }

// windows is a set of the rows of five holes. The board has just 32, so one word holds a bit for each.
type windows uint32

func (set windows) count() int { return bits.OnesCount32(uint32(set)) }

// shared returns the holes that lie in every one of the windows.
func (set windows) shared() holes {
	return sharedBy[0][uint8(set)] & sharedBy[1][uint8(set>>8)] & sharedBy[2][uint8(set>>16)] & sharedBy[3][set>>24]
}

// covered returns the holes that lie in any of the windows.
func (set windows) covered() holes {
	return coveredBy[0][uint8(set)] | coveredBy[1][uint8(set>>8)] | coveredBy[2][uint8(set>>16)] | coveredBy[3][set>>24]
}

// sharedBy and coveredBy hold the answers for each byte of a set of windows.
var sharedBy, coveredBy = layBytes()

func layBytes() (shared, covered [4][256]holes) {
	for i := range shared {
		shared[i][0] = allHoles
		for set := uint(1); set < 256; set++ {
			first := holesOf[8*i+bits.TrailingZeros(set)]
			rest := set & (set - 1)
			shared[i][set] = shared[i][rest] & first
			covered[i][set] = covered[i][rest] | first
		}
	}
	return shared, covered
}

// holesOf and windowsAt say which holes and windows meet. They take a few hundred steps to fill.
var holesOf, windowsAt = layWindows()

func layWindows() (holesOf [32]holes, windowsAt [64]windows) {
	n := 0
	for _, step := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
		for first := range holeCount {
			col, row := first%side+4*step[0], first/side+4*step[1]
			if col < 0 || col >= side || row >= side {
				continue
			}
			for i := range 5 {
				h := hole(first + i*(step[0]+side*step[1]))
				holesOf[n] |= h.bit()
				windowsAt[h] |= 1 << n
			}
			n++
		}
	}
	return holesOf, windowsAt
}

func (h hole) windows() windows { return windowsAt[h&63] }

// tally is a count from 0 to 5 for each window, as binary digits, so that all 32 are added to or compared at once.
type tally struct{ ones, twos, fours windows }

func (t *tally) add(set windows) {
	carry := t.ones & set
	t.ones ^= set
	t.fours |= t.twos & carry
	t.twos ^= carry
}

func (t *tally) none() windows  { return ^(t.ones | t.twos | t.fours) }
func (t *tally) one() windows   { return t.ones &^ (t.twos | t.fours) }
func (t *tally) two() windows   { return t.twos &^ t.ones }
func (t *tally) three() windows { return t.twos & t.ones }
