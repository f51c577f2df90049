package main

import (
	"context"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/gotoku"
	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

const shipped = "../../internal/engine/gotoku/book/book.gz"

func loaded(t *testing.T) *solver {
	s := &solver{path: shipped, log: io.Discard, every: time.Hour}
	require.NoError(t, s.load())
	return s
}

// descend follows random replies through the book, and returns the entries on the way. The last has only leaves below it.
func descend(book *gotoku.Book, seed uint64) []*logic.Position {
	path := []*logic.Position{emptyBoard()}
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		below := slices.DeleteFunc(following(book, path[len(path)-1:]), func(pos *logic.Position) bool {
			_, _, ok := book.Lookup(pos)
			return !ok
		})
		if len(below) == 0 {
			return path
		}
		path = append(path, below[random.IntN(len(below))])
	}
}

func lastEntry(book *gotoku.Book, seed uint64) *logic.Position {
	path := descend(book, seed)
	return path[len(path)-1]
}

// This fails if the prover or its guide has changed, and the book was not fitted to them again.
func TestSampleOfTheBook(t *testing.T) {
	s := loaded(t)
	for seed := range gametest.Cases(20) {
		require.NoError(t, s.walk(t.Context(), lastEntry(s.book, seed)))
	}
	require.Greater(t, s.nodes, int64(gotoku.LeafNodes))
	require.LessOrEqual(t, len(s.book.Encode()), 300_000)
}

var leaves = flag.Int("leaves", 1, "how many leaves to play out")

// The check takes the prover's word for a leaf. Here some leaves' whole proofs are played out on the plain rules.
func TestLeavesPlayOut(t *testing.T) {
	tools.Slow(t, "it takes long")
	book := loaded(t).book
	reader := gotoku.NewReader(book)
	total := 0
	for seed := range uint64(*leaves) {
		below := following(book, []*logic.Position{lastEntry(book, seed)})
		below = slices.DeleteFunc(below, func(pos *logic.Position) bool { return pos.Over() || makesFive(pos) })
		seen := map[place]int{}
		var playOut func(pos *logic.Position, promised int)
		playOut = func(pos *logic.Position, promised int) {
			if pos.Over() || promised < 1 {
				require.NoError(t, ended(pos))
				return
			}
			if makesFive(pos) {
				return
			}
			if plies, ok := seen[placeOf(pos)]; ok && plies <= promised {
				return
			}
			proof := reader.Consult(pos, func(int64) bool { return false })
			require.True(t, proof.Score.Won() && proof.Score.Plies() <= promised, "after %v", pos.Moves())
			after, err := pos.Play(proof.Line[0])
			require.NoError(t, err)
			require.False(t, after.Over())
			for _, reply := range after.Legal() {
				next, err := after.Play(reply)
				if err != nil {
					t.Fatal(err)
				}
				playOut(next, proof.Score.Plies()-2)
			}
			seen[placeOf(pos)] = proof.Score.Plies()
		}
		leaf := below[rand.New(rand.NewPCG(seed, 1)).IntN(len(below))]
		playOut(leaf, leaf.Variant().Limit-leaf.Quiet())
		total += len(seen)
	}
	require.Positive(t, total)
	t.Logf("%d positions with Black to move and no five to make", total)
}

func TestCheckFindsFaults(t *testing.T) {
	s := loaded(t)
	pos := lastEntry(s.book, 1)
	good, plies, _ := s.book.Lookup(pos)
	check := func(m logic.Move, plies int) error {
		s.book.Set(pos, m, plies)
		return s.walk(t.Context(), pos)
	}
	require.NoError(t, check(good, plies))
	require.ErrorContains(t, check(good, plies-2), "the book says")
	require.ErrorContains(t, check(logic.Move{Kind: logic.Dot, To: logic.Point{Col: 5, Row: 5}}, plies), "no win is found")
	require.ErrorContains(t, check(pos.Moves()[0], plies), "move")
}

func TestCheckRefusesDrawsAndLosses(t *testing.T) {
	for _, c := range []struct {
		name, moves string
		leaf        int
		want        string
	}{
		{"a circle", "*a1 *f6 *a2 *f5 *a1 *f6 *a2", 1, "circle"},
		{"a win too long for the limit", "b2", 39, "might draw"},
		{"White's five", "a1 b3 a2 c3 f1 d3 f2 e3 a6", 1, "Black has not won"},
	} {
		book := gotoku.NewBook()
		pos := emptyBoard()
		for text := range strings.FieldsSeq(c.moves) {
			m, err := logic.ParseMove(text)
			require.NoError(t, err)
			if pos.Turn() == logic.Black {
				book.Set(pos, m, 0)
			}
			pos, err = pos.Play(m)
			require.NoError(t, err)
		}
		walk := checker{
			book: book, leaf: func(*logic.Position) int { return c.leaf },
			mend: func(*logic.Position) error { return nil }, passed: func() error { return nil },
		}
		_, err := walk.run(t.Context(), emptyBoard())
		require.ErrorContains(t, err, c.want, c.name)
	}
}

func TestResumesWhereItStopped(t *testing.T) {
	tools.Slow(t, "it takes long")
	s := loaded(t)
	whole := s.book.Encode()
	for _, pos := range descend(s.book, 2) {
		m, _, _ := s.book.Lookup(pos)
		s.book.Set(pos, m, 0)
	}
	s.path = filepath.Join(t.TempDir(), "book.gz")
	require.NoError(t, s.save())

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, s.solve(interrupted, 1<<20), context.Canceled)
	require.NoError(t, s.solve(t.Context(), 1<<20))
	saved, err := os.ReadFile(s.path)
	require.NoError(t, err)
	require.Equal(t, whole, saved)
}

func TestProvesAnOpening(t *testing.T) {
	tools.Slow(t, "it takes long")
	s := loaded(t)
	opening := descend(s.book, 3)[2]
	s.book = gotoku.NewBook()
	s.prover = gotoku.NewProver(16 << 20)
	require.NoError(t, s.prove(t.Context(), []*logic.Position{opening}))
	require.NoError(t, s.walk(t.Context(), opening))
	s.prover = nil
	require.NoError(t, s.walk(t.Context(), opening))
}

func TestDamagedFileIsKept(t *testing.T) {
	s := solver{path: filepath.Join(t.TempDir(), "book.gz")}
	require.NoError(t, os.WriteFile(s.path, []byte("notes"), 0o644))
	require.ErrorContains(t, s.solve(t.Context(), 1<<20), "not a Gotoku book")
	kept, err := os.ReadFile(s.path)
	require.NoError(t, err)
	require.Equal(t, "notes", string(kept))
}

func TestTopLevelLetsNoWinGo(t *testing.T) {
	tools.Slow(t, "it takes long")
	require.NoError(t, loaded(t).play(t.Context(), 2*len(defences)))
}
