package coach

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/ai/prove/provetest"
	"fiverow/logic"
)

func TestPuzzleSet(t *testing.T) {
	require.GreaterOrEqual(t, len(Puzzles()), 200)
	ids, grades := map[string]bool{}, map[[2]int]int{}
	for _, p := range Puzzles() {
		require.Equal(t, NewPuzzle(p.Theme, p.Position(), p.Moves), p)
		require.Equal(t, p.Theme == SlidingTheme, p.Position().Sliding())
		ids[p.ID] = true
		grades[[2]int{int(p.Theme), p.Moves}]++
	}
	require.Len(t, ids, len(Puzzles()))
	require.Len(t, grades, 4*len(Themes))
}

func TestIDComesFromThePosition(t *testing.T) {
	id := func(game string) string { return NewPuzzle(GotokuTheme, replay(gotoku, game), 1).ID }
	require.Equal(t, "1otets1", id("c3 d4 b2 e5 *d4"))
	require.Equal(t, id("c3 d4 b2 e5 *d4"), id("b2 e5 c3 d4 *d4"))
	require.NotEqual(t, id("c3 d4 b2 e5 *d4"), id("c3 *a1 b2 e5 *d4"))
}

// Each puzzle is solved as a player would, by its hints and against the judge, who must hold out for exactly its moves.
func TestEveryPuzzleIsProved(t *testing.T) {
	for _, p := range Puzzles() {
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
	for i, p := range Puzzles() {
		if p.Moves > 3 || p.Moves == 3 && i%16 > 0 || p.Moves == 2 && i%3 > 0 {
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
	require.True(t, Judge(replay(smallGomoku, openThree+"c5"), 1, nil).Right)
	require.True(t, Judge(replay(smallGomoku, openThree+"g5"), 2, nil).Right)
	require.Equal(t, Reply{Moves: parseMoves("c5")}, Judge(replay(smallGomoku, openThree+"b5"), 1, nil))
	require.Equal(t, Reply{Right: true}, Judge(replay(logic.Gomoku.Rules(), openThree+"c5 b5 g5"), 0, nil))
}

func TestDaily(t *testing.T) {
	east := time.FixedZone("", 13*60*60)
	require.Equal(t, Daily(time.Date(2027, 3, 1, 0, 1, 0, 0, east)), Daily(time.Date(2027, 3, 1, 23, 59, 0, 0, time.UTC)))
	require.Greater(t, Daily(time.Time{}).Moves, 1)
	seen := map[string]bool{}
	for day := range 150 {
		seen[Daily(time.Date(2026, 12, 1+day, 12, 0, 0, 0, time.UTC)).ID] = true
	}
	require.Len(t, seen, 150)
}

// BenchmarkPuzzles reports the slowest hint and the slowest reply to its move.
func BenchmarkPuzzles(b *testing.B) {
	var hinting, judging time.Duration
	for b.Loop() {
		for _, p := range Puzzles() {
			pos, began := p.Position(), time.Now()
			hint, _ := Solution(pos, p.Moves, nil)
			hinted := time.Now()
			Judge(mustPlay(pos, hint.Move), p.Moves-1, nil)
			hinting, judging = max(hinting, hinted.Sub(began)), max(judging, time.Since(hinted))
		}
	}
	b.ReportMetric(hinting.Seconds()*1000, "ms/hint")
	b.ReportMetric(judging.Seconds()*1000, "ms/reply")
}
