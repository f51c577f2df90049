package coach

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

var allPuzzles = flag.Bool("all-puzzles", false, "prove every puzzle, not a sample")

// sample returns one in so many of the wins or the defences, always the same ones, or with -all-puzzles every one.
func sample(oneIn int, defences bool) []Puzzle {
	if testing.Short() {
		oneIn *= 4
	}
	random := rand.New(rand.NewPCG(1, 2))
	return slices.DeleteFunc(slices.Clone(Puzzles()), func(p Puzzle) bool {
		return p.Defence() != defences || random.IntN(oneIn) > 0 && !*allPuzzles
	})
}

func TestPuzzleSet(t *testing.T) {
	require.GreaterOrEqual(t, len(Puzzles()), 1000)
	ids, shelves := map[string]bool{}, map[[2]int]bool{}
	for _, p := range Puzzles() {
		pos := p.Position()
		require.Equal(t, NewPuzzle(p.Theme, pos, p.Moves).ID, p.ID)
		require.Equal(t, []Puzzle{p}, MustParsePuzzles(p.String()))
		require.Equal(t, p.Theme == SlidingTheme, pos.Sliding())
		require.Equal(t, p.Theme, ThemeOf(pos.Rules()))
		require.Positive(t, p.Rating)
		shelf := p.Moves
		if p.Defence() {
			shelf = 0
		}
		ids[p.ID] = true
		shelves[[2]int{int(p.Theme), shelf}] = true
	}
	require.Len(t, ids, len(Puzzles()))
	require.Len(t, shelves, (1+LongestWin)*len(Themes))

	// Players have progress stored under these.
	released, err := os.ReadFile("testdata/released-puzzles.txt")
	require.NoError(t, err)
	for id := range strings.FieldsSeq(string(released)) {
		require.True(t, ids[id], id)
	}
}

func TestIDComesFromThePosition(t *testing.T) {
	id := func(game string) string { return NewPuzzle(GotokuTheme, Replay(gotoku, game), 1).ID }
	require.Equal(t, "1otets1", id("c3 d4 b2 e5 *d4"))
	require.Equal(t, id("c3 d4 b2 e5 *d4"), id("b2 e5 c3 d4 *d4"))
	require.NotEqual(t, id("c3 d4 b2 e5 *d4"), id("c3 *a1 b2 e5 *d4"))
}

// Each puzzle is solved as a player would, by its hints and against the judge, who must hold out for exactly its moves.
func TestWinsAreProved(t *testing.T) {
	for _, p := range sample(8, false) {
		pos := p.Position()
		solver := pos.Turn()
		for left := p.Moves; left > 0; left-- {
			hint, ok := Solution(pos, left, nil)
			require.True(t, ok && hint.WinsIn == left && hint.Reason != NoReason, "%v: %+v with %d left", p, hint, left)
			pos = mustPlay(pos, hint.Move)
			reply := Judge(pos, left-1, nil)
			require.True(t, reply.Right, p)
			pos = mustPlay(pos, reply.Moves...)
		}
		require.True(t, wonBy(pos, solver), p)
	}
}

func TestJudgeAgreesWithBruteForce(t *testing.T) {
	tools.Slow(t, "it takes long")
	for i, p := range Puzzles() {
		if p.Defence() || p.Moves > 3 || p.Theme.Rules().Size > 9 && p.Moves > 1 || i%[...]int{1: 4, 2: 8, 3: 48}[p.Moves] > 0 {
			continue
		}
		start := p.Position()
		require.False(t, provetest.Wins(start, start.Turn(), p.Moves-1), p)
		for _, m := range start.Legal() {
			pos := mustPlay(start, m)
			reply := Judge(pos, p.Moves-1, nil)
			// A wrong move's refutation must leave no win, and a right move must win against every defence.
			if !reply.Right {
				pos = mustPlay(pos, reply.Moves...)
			}
			require.Equal(t, provetest.Wins(pos, start.Turn(), p.Moves-1), reply.Right, "%v: %v", p, m)
		}
	}
}

func TestJudgeAcceptsAnyWinInTime(t *testing.T) {
	const openThree = "e5 a1 d5 i1 f5 a9 "
	require.True(t, Judge(Replay(smallGomoku, openThree+"c5"), 1, nil).Right)
	require.True(t, Judge(Replay(smallGomoku, openThree+"g5"), 2, nil).Right)
	require.Equal(t, Reply{Moves: parseMoves("c5")}, Judge(Replay(smallGomoku, openThree+"b5"), 1, nil))
	require.Equal(t, Reply{Right: true}, Judge(Replay(logic.Gomoku.Rules(), openThree+"c5 b5 g5"), 0, nil))
}

// Every first move is tried: a right one must withstand a deep search, and any other is played out to the opponent's five.
func TestDefencesAreProved(t *testing.T) {
	var searcher engine.Engine
	for _, p := range sample(30, true) {
		start := p.Position()
		for _, m := range start.Legal() {
			pos := mustPlay(start, m)
			reply := JudgeDefence(pos, p.Holds, nil)
			assert.Equal(t, slices.Contains(p.Holds, m), reply.Right)
			if reply.Right {
				r, err := searcher.Analyse(pos, engine.Options{Nodes: HoldNodes})
				assert.True(t, err == nil && !r.Score.Won(), "%v: %v", p, m)
			} else {
				assert.True(t, wonBy(mustPlay(pos, reply.Moves...), start.Turn().Other()), "%v: %v", p, m)
			}
		}
	}
}

func TestFindMiss(t *testing.T) {
	const openThree = "e5 a1 d5 i1 f5 a9 "
	const wasted = "e5 e4 d5 d4 f5 e6 i9 c5"
	for game, want := range map[string]Miss{
		wasted:                          {6, 2},
		"e5 e4 d5 d4 f5 f4 c5 b5 i9 g5": {8, 1},
		openThree + "c5 b5 i9 g5":       {}, // Black still wins, more slowly
		openThree + "c5 b5 g5":          {},
		openThree + "resign":            {6, 2},
		"e5 a1 d5 i1 i9 a9 i5 resign":   {},
	} {
		miss, ok := FindMiss(Replay(smallGomoku, game), logic.Black, LongestWin, nil)
		assert.Equal(t, want, miss, game)
		assert.Equal(t, want != Miss{}, ok)
	}
	_, ok := FindMiss(Replay(smallGomoku, wasted), logic.Black, 1, nil)
	assert.False(t, ok)
}

// BenchmarkPuzzles reports the slowest hint and the slowest reply to its move.
func BenchmarkPuzzles(b *testing.B) {
	var hinting, judging time.Duration
	for b.Loop() {
		for _, p := range Puzzles() {
			if p.Defence() {
				continue
			}
			pos := p.Position()
			began := time.Now()
			hint, _ := Solution(pos, p.Moves, nil)
			hinted := time.Now()
			Judge(mustPlay(pos, hint.Move), p.Moves-1, nil)
			hinting, judging = max(hinting, hinted.Sub(began)), max(judging, time.Since(hinted))
		}
	}
	b.ReportMetric(hinting.Seconds()*1000, "ms/hint")
	b.ReportMetric(judging.Seconds()*1000, "ms/reply")
}
