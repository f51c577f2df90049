package stones

import (
	"math/bits"
	"slices"
	"sync"

	"fiverow/logic"
)

// lineRules is the part of a game's rules that can be read from one line.
type lineRules struct {
	exactFive       [2]bool
	captures, fouls bool
}

// classifier holds one axis's byte of classes for every window, under one game's rules.
type classifier struct {
	table     []uint8
	notables  [256]uint8 // what the board keeps of such a byte: fours, fives, marks, and in Renju Black's open threes
	fewest    int        // stones of one colour that a window needs for any of those
	reach     int        // how far a stone's effect goes
	reachMask window     // the low bit of each point of a window that its centre affects
	outerMask uint32     // 0 where the ends do not matter
}

func (k *classifier) key(w window) uint32 { return uint32(w.inner()) | w.outer()&k.outerMask }

func (k *classifier) classify(w window) classes { return classes(k.table[k.key(w)]) }

func (k *classifier) notable(w window) classes { return classes(k.notables[k.table[k.key(w)]]) }

// crowded reports whether a window has so many stones that its centre may matter to a notable class.
func (k *classifier) crowded(w window) bool {
	stones := uint64(w.stones())
	black := bits.OnesCount64(stones & uint64(w))
	return max(black, bits.OnesCount64(stones)-black) >= k.fewest
}

// classifiers holds those that have been needed so far.
var classifiers = struct {
	sync.Mutex
	of map[lineRules]classifier
}{of: map[lineRules]classifier{}}

func classifierFor(v logic.Variant) classifier {
	rules := lineRules{v.ExactFive, v.Captures, v.Fouls}
	classifiers.Lock()
	defer classifiers.Unlock()
	if _, ok := classifiers.of[rules]; !ok {
		classifiers.of[rules] = newClassifier(rules)
	}
	return classifiers.of[rules]
}

func newClassifier(rules lineRules) classifier {
	k := classifier{reach: 4}
	if rules.exactFive != [2]bool{} {
		k = classifier{reach: 5, outerMask: 15 << 16}
	}
	for n := 1; n <= k.reach; n++ {
		k.reachMask |= 1<<(2*(centre-n)) | 1<<(2*(centre+n))
	}
	k.pickNotables(rules)
	k.table = make([]uint8, 1<<(4*k.reach))
	for _, w := range slices.Backward(windows(k.reach)) {
		for _, c := range logic.Colours {
			row := k.rowLength(w, c)
			half := uint8(fiveInRow)
			if row < 5 || row > 5 && rules.exactFive[c] {
				half = uint8(k.lineOf(w, c))
			}
			switch {
			case rules.captures && (w.encloses(c, -1) || w.encloses(c, 1)):
				half |= markBit
			case rules.fouls && c == logic.Black && (row > 5 || lineClass(half) == openFour && row < 4):
				half = markBit // six in a row, or two fours in one line
			}
			k.table[k.key(w)] |= half << (4 * c)
		}
	}
	return k
}

func (k *classifier) pickNotables(rules lineRules) {
	least := [2]lineClass{closedFour, closedFour}
	k.fewest = 3
	if rules.fouls || rules.captures {
		k.fewest = 2
	}
	if rules.fouls {
		least[logic.Black] = openThree
	}
	for both := range classes(len(k.notables)) {
		for _, c := range logic.Colours {
			half := both.of(c)
			if half.line(0) < least[c] {
				half &= markBit
			}
			k.notables[both] |= uint8(half) << (4 * c)
		}
	}
}

// rowLength returns the length of the unbroken row that c's stone on the centre would be part of.
func (k *classifier) rowLength(w window, c logic.Colour) int {
	row := 1
	for _, side := range [2]int{-1, 1} {
		for n := 1; n <= k.reach && w.at(centre+side*n) == stoneBits(c); n++ {
			row++
		}
	}
	return row
}

// oneStoneLess gives the class of a line that one more stone can turn into the index.
var oneStoneLess = [...]lineClass{
	closedThree: closedTwo, openThree: openTwo, closedFour: closedThree, openFour: openThree, fiveInRow: closedFour,
}

// lineOf works out c's class in a window without a five, from the classes of those with one more stone.
func (k *classifier) lineOf(w window, c logic.Colour) lineClass {
	best := noRow
	fives := 0
	for i := centre - 4; i <= centre+4; i++ {
		if i != centre && w.at(i) == vacant {
			next := k.classify(w.flip(i, c)).of(c).line(0)
			best = max(best, next)
			if next == fiveInRow {
				fives++
			}
		}
	}
	if fives > 1 {
		return openFour
	}
	return oneStoneLess[best]
}
