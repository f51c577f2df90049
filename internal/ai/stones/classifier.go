package stones

import (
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
	reach     int    // how far a stone's effect goes
	outerMask uint32 // 0 where the ends do not matter
}

func (k *classifier) key(w window) uint32 { return uint32(w.inner()) | w.outer()&k.outerMask }

func (k *classifier) classify(w window) classes { return classes(k.table[k.key(w)]) }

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
	k.table = make([]uint8, 1<<(4*k.reach))
	for _, w := range slices.Backward(windows(k.reach)) {
		for _, c := range logic.Colours {
			row := k.rowLength(w, c)
			half := uint8(Five)
			if row < 5 || row > 5 && rules.exactFive[c] {
				half = uint8(k.lineOf(w, c))
			}
			switch {
			case rules.captures && (w.encloses(c, -1) || w.encloses(c, 1)):
				half |= markBit
			case rules.fouls && c == logic.Black && (row > 5 || Line(half) == OpenFour && row < 4):
				half = markBit // six in a row, or two fours in one line
			}
			k.table[k.key(w)] |= half << (4 * c)
		}
	}
	return k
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

// lineOf works out c's class in a window without a five, from the classes of those with one more stone.
func (k *classifier) lineOf(w window, c logic.Colour) Line {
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
