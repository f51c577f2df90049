package search

import (
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

// coins is a game of two moves a turn that never ends. Its hash tells a clone's positions from the original's.
type coins struct {
	path    uint64 // the moves so far, a bit each, below a leading 1
	clone   bool
	visited *atomic.Int64 // evaluations by clones
}

const cloneMark = 0x9e3779b97f4a7c15

func (c *coins) Turn() logic.Colour     { return logic.Black }
func (c *coins) Outcome() logic.Outcome { return logic.Outcome{} }
func (c *coins) Legal(m []Move) []Move  { return append(m, 1, 2) }
func (c *coins) WinningMove() Move      { return NoMove }
func (c *coins) Make(m Move)            { c.path = c.path<<1 | uint64(m-1) }
func (c *coins) Pass()                  { c.Make(1) }
func (c *coins) Unmake()                { c.path >>= 1 }
func (c *coins) Encode(logic.Move) Move { return 1 }
func (c *coins) Decode(Move) logic.Move { return logic.Move{} }
func (c *coins) Clone() Board           { return &coins{c.path, true, c.visited} }
func (c *coins) Threatened() bool       { return false }
func (c *coins) ForcedWin() (Move, int) { return NoMove, 0 }

func (c *coins) Hash() uint64 {
	if c.clone {
		return c.path * cloneMark
	}
	return c.path
}

// Evaluate holds the first thread back until a helper has had time to store a position.
func (c *coins) Evaluate() Score {
	if c.clone {
		c.visited.Add(1)
	}
	for !c.clone && c.visited.Load() < 3 {
		runtime.Gosched()
	}
	return 0
}

func (c *coins) Candidates(list []Candidate) ([]Candidate, bool) {
	return append(list, Candidate{Move: 1}, Candidate{Move: 2}), true
}

func TestThreadsShareTheTable(t *testing.T) {
	s := New(1 << 16)
	b := &coins{path: 1, visited: new(atomic.Int64)}
	s.Search(t.Context(), b, Options{Limits: Limits{Depth: 4, Threads: 2}})
	found := 0
	for path := range uint64(16) {
		if s.workers[0].table.probe((&coins{path: path, clone: true}).Hash()).bound != 0 {
			found++
		}
	}
	require.Positive(t, found, "the first thread finds nothing that only the helper has searched")
}
