package gotoku

import (
	"math"
	"unsafe"

	"fiverow/internal/engine/search"
)

// result is what the search of a position came to.
type result struct {
	work  work        // the size of the proof if there is one, and else a guess at what is left to do
	move  search.Move // the attack that wins, or the defence that lasts longest
	plies uint8       // the attacker wins in this many plies, if it is not 0
}

// wins is the table of proved positions. An entry is a key with its result in the spare bits of the second word.
type wins [][4]key

func (w wins) bucket(k key) *[4]key { return &w[k.hash()>>32*uint64(len(w))>>32] }

const (
	moveShift  = holeCount
	pliesShift = moveShift + 7
	workShift  = pliesShift + 6 // the top bits of the float
)

func (k key) holds(other key) bool {
	return k[0] == other[0] && holes(k[1])&allHoles == holes(other[1])
}

// get returns a result with 0 plies for a position that is not in the table.
func (w wins) get(k key) result {
	for _, e := range w.bucket(k) {
		if e.holds(k) {
			size := math.Float32frombits(uint32(e[1]>>workShift) << 16)
			return result{work(size), search.Move(e[1] >> moveShift & 127), uint8(e[1] >> pliesShift & 63)}
		}
	}
	return result{}
}

// put pushes out the smallest proof in the bucket.
func (w wins) put(k key, r result) {
	bucket := w.bucket(k)
	slot := &bucket[0]
	for i := range bucket {
		if e := &bucket[i]; e.holds(k) {
			slot = e
			break
		} else if e[1] < slot[1] {
			slot = e
		}
	}
	size := uint64(math.Float32bits(float32(r.work)) >> 16)
	*slot = key{k[0], k[1] | uint64(r.move)<<moveShift | uint64(r.plies)<<pliesShift | size<<workShift}
}

// node is a position whose proof is under way.
type node struct {
	key          key
	spent        work   // on it so far
	done         result // of a defender's position: what the refuted defences add up to
	weighedMoves        // the moves that are still open
}

// nodes is the table of positions that the search has left unproved, and may come back to.
// Most looks into it find nothing, so they read only a short list of tags.
type nodes struct {
	tags  [][2]uint32
	nodes [][2]node
}

func (t *nodes) place(k key) (bucket uint64, tag uint32) {
	hash := k.hash()
	return hash >> 32 * uint64(len(t.tags)) >> 32, uint32(hash) | 1
}

// take moves a position's node out of the table, and reports whether it was there.
func (t *nodes) take(k key, n *node) bool {
	bucket, tag := t.place(k)
	for i := range t.tags[bucket] {
		if t.tags[bucket][i] == tag && t.nodes[bucket][i].key == k {
			*n = t.nodes[bucket][i]
			t.tags[bucket][i] = 0
			return true
		}
	}
	return false
}

// put pushes out the node that had less work spent on it, if there is no room.
func (t *nodes) put(n *node) {
	bucket, tag := t.place(n.key)
	tags := &t.tags[bucket]
	pair := &t.nodes[bucket]
	i := 0
	if tags[0] != 0 && (tags[1] == 0 || pair[1].spent < pair[0].spent) {
		i = 1
	}
	tags[i] = tag
	pair[i] = *n
}

// newTables shares out the bytes. Proved positions are of use for much longer than open ones, so they get all beyond a point.
func newTables(bytes int) (wins, nodes) {
	const mostOpenBytes = 128 << 20
	open := min(bytes/2, mostOpenBytes)
	pairs := max(1, open/int(unsafe.Sizeof([2]node{})+unsafe.Sizeof([2]uint32{})))
	return make(wins, max(1, (bytes-open)/int(unsafe.Sizeof([4]key{})))), nodes{make([][2]uint32, pairs), make([][2]node, pairs)}
}
