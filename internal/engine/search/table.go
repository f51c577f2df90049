package search

import (
	"math/bits"
	"sync/atomic"
)

// bound says how a stored score relates to the true one.
type bound uint8

const (
	atLeast bound = 1 << iota
	atMost
	exact = atLeast | atMost
)

// entry is what the table remembers of a position.
type entry struct {
	move  Move
	score Score // a proved result counts its plies from this position
	eval  Score
	depth int
	bound bound
}

// slot holds a packed entry. The check is the hash xor the data, so that
// a slot which two threads wrote at once matches no position, and needs no lock.
type slot struct{ check, data atomic.Uint64 }

// bucket fills one cache line.
type bucket [4]slot

const bucketBytes = 64

// table is the transposition table.
type table struct {
	buckets []bucket
	age     uint8 // counts the positions searched, so that what was stored for earlier ones gives way
}

const (
	ageBits = 6
	ageMask = 1<<ageBits - 1
)

func (e entry) pack(age uint8) uint64 {
	return uint64(uint16(e.score)) | uint64(uint16(e.eval))<<16 | uint64(e.move)<<32 |
		uint64(max(e.depth, 0))<<44 | uint64(e.bound)<<56 | uint64(age)<<(64-ageBits)
}

func unpack(data uint64) entry {
	return entry{
		score: Score(int16(data)), eval: Score(int16(data >> 16)), move: Move(data>>32) % MoveLimit,
		depth: int(data >> 44 & 0xfff), bound: bound(data>>56) & exact,
	}
}

func (t *table) bucket(hash uint64) *bucket {
	i, _ := bits.Mul64(hash, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// probe returns a position's entry, whose bound is 0 if there is none.
func (t *table) probe(hash uint64) entry {
	b := t.bucket(hash)
	for i := range b {
		if data := b[i].data.Load(); b[i].check.Load()^data == hash {
			return unpack(data)
		}
	}
	return entry{}
}

// store replaces the position's own entry, or else the bucket's shallowest and oldest. No estimate replaces a proved win.
func (t *table) store(hash uint64, e entry) {
	b := t.bucket(hash)
	victim := &b[0]
	least := 1 << 30
	for i := range b {
		data := b[i].data.Load()
		old := unpack(data)
		if b[i].check.Load()^data == hash {
			if !e.score.Proved() && (old.wins() || e.bound != exact && e.depth+3*onePly < old.depth) {
				return
			}
			if e.move == NoMove {
				e.move = old.move
			}
			victim = &b[i]
			break
		}
		if worth := old.depth - 4*onePly*int((t.age-uint8(data>>(64-ageBits)))&ageMask); worth < least {
			victim = &b[i]
			least = worth
		}
	}
	data := e.pack(t.age)
	victim.data.Store(data)
	victim.check.Store(hash ^ data)
}

// wins reports whether the entry's move is proved to win.
func (e entry) wins() bool { return e.score.Won() && e.bound&atLeast != 0 }

// settles reports whether the entry answers a search of the given depth and window. A proof holds at any depth.
func (e entry) settles(depth int, alpha, beta Score) bool {
	if e.score >= beta {
		return e.bound&atLeast != 0 && (e.depth >= depth || e.score.Won())
	}
	return e.score <= alpha && e.bound&atMost != 0 && (e.depth >= depth || e.score.Lost())
}
