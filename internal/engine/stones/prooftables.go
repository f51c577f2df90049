package stones

import (
	"math/bits"
	"unsafe"

	"fiverow/internal/engine/search"
)

// slotOf returns the place of a key in a table.
func slotOf[T any](table []T, key uint64) *T {
	i, _ := bits.Mul64(key, uint64(len(table)))
	return &table[i]
}

func newTable[T any](bytes int) []T {
	var slot T
	return make([]T, max(1, bytes/int(unsafe.Sizeof(slot))))
}

// win is a proved position, with the attack that wins or the defence that lasts longest.
type win struct {
	key   uint64
	move  search.Move
	moves uint16
	worth uint16 // of keeping it
}

type wins [][4]win

func newWins(bytes int) wins { return newTable[[4]win](bytes) }

func (t wins) get(key uint64) (win, bool) {
	for _, w := range slotOf(t, key) {
		if w.key == key {
			return w, true
		}
	}
	return win{}, false
}

// put keeps the quicker of two wins in one position. If there is no room it pushes out the shortest, which is the easiest to find again.
// The others age, so that no win stays for ever.
func (t wins) put(key uint64, m search.Move, moves int) {
	bucket := slotOf(t, key)
	slot := &bucket[0]
	for i := range bucket {
		if w := &bucket[i]; w.key == key {
			slot = w
			break
		} else if w.worth < slot.worth {
			slot = w
		}
	}
	if slot.key == key && int(slot.moves) <= moves {
		return
	}
	if slot.key != key && slot.worth > 0 {
		for i := range bucket {
			bucket[i].worth--
		}
	}
	*slot = win{key, m, uint16(moves), uint16(8 * moves)}
}

// deadEnds holds the searches that found nothing.
type deadEnds []uint64

func newDeadEnds(bytes int) deadEnds { return newTable[uint64](bytes) }

func (t deadEnds) has(key uint64) bool { return *slotOf(t, key) == key }

func (t deadEnds) add(key uint64) { *slotOf(t, key) = key }

// openNodes holds the positions that the prover has left unproved, and may come back to.
type openNodes [][2]node

func newOpenNodes(bytes int) openNodes { return newTable[[2]node](bytes) }

// take moves a node out of the table, and reports whether it was there.
func (t openNodes) take(key uint64, n *node) bool {
	pair := slotOf(t, key)
	for i := range pair {
		if pair[i].key == key {
			*n = pair[i]
			pair[i].key, pair[i].worth = 0, 0
			return true
		}
	}
	return false
}

// put pushes out the node that had less work spent on it. The other one ages, so that no node stays for ever.
func (t openNodes) put(n *node) {
	pair := slotOf(t, n.key)
	i := 0
	if pair[1].worth < pair[0].worth {
		i = 1
	}
	pair[1-i].worth -= pair[1-i].worth / 16
	pair[i] = *n
	pair[i].worth = n.spent
}
