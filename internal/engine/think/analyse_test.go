package think

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

func thinkers() map[string]Thinker {
	return map[string]Thinker{"parallel": Parallel(), "yielding": Yielding()}
}

func TestAnalysisStreamsInEveryGame(t *testing.T) {
	tools.Slow(t, "it takes long")
	for name, thinker := range thinkers() {
		for _, game := range logic.Games() {
			ctx, cancel := context.WithCancel(t.Context())
			pos := position(t, "game: "+game.String()+"\n\nc3 d4")
			answers := thinker.Ask(ctx, Request{Task: Analyse, Position: pos, Lines: 3})
			var lines []Line
			for seen := 0; seen < 2 || len(lines) < 3; seen++ {
				a, open := <-answers
				if !open { // a proof ends it
					require.Positive(t, lines[0].WinsIn+lines[0].LosesIn, "%s %v", name, game)
					break
				}
				lines = a.Lines
			}
			cancel()
			require.Len(t, lines, 3)
			for i, l := range lines {
				_, err := logic.Replay(pos.Rules(), append(pos.Moves(), l.Moves...))
				require.NoError(t, err)
				require.Positive(t, l.Depth)
				require.LessOrEqual(t, l.Chance, lines[max(i-1, 0)].Chance)
			}
		}
	}
}

func TestAnalysisEndsWithAProof(t *testing.T) {
	tools.Slow(t, "it takes long")
	for _, thinker := range thinkers() {
		answers := all(thinker.Ask(t.Context(), Request{Task: Analyse, Position: position(t, blackHasFour), Lines: 1}))
		require.Equal(t, []Line{{Moves: []logic.Move{move(t, "g5")}, Depth: 1, Chance: 1, WinsIn: 1}}, answers[len(answers)-1].Lines)

		answers = all(thinker.Ask(t.Context(), Request{Task: Analyse, Position: position(t, "h8 a1 i8 a3 j8 a5 k8"), Lines: 2}))
		last := answers[len(answers)-1].Lines[1]
		require.Equal(t, Line{Moves: last.Moves, Depth: last.Depth, LosesIn: 1}, last)
	}
}

func TestAnUnreadAnalysisHoldsNothingUp(t *testing.T) {
	tools.Slow(t, "it takes long")
	pos := position(t, "c3 d4 m13 l12")
	for _, thinker := range thinkers() {
		ctx, cancel := context.WithCancel(t.Context())
		unread := thinker.Ask(ctx, Request{Task: Analyse, Position: pos, Lines: 1})
		require.NotEmpty(t, (<-unread).Lines)
		second := thinker.Ask(ctx, Request{Task: Analyse, Position: pos, Lines: 1})
		require.NotEmpty(t, (<-second).Lines)
		require.Len(t, all(thinker.Ask(ctx, Request{Task: Move, Position: pos, Left: 20 * time.Second})), 1)
		require.NotEmpty(t, (<-unread).Lines)
		cancel()
	}
}

func TestOnlyTheLatestAnalysisWaits(t *testing.T) {
	queue := make(chan Answer, 1)
	r := Request{Task: Analyse}
	for depth := range 3 {
		r.enqueue(queue, Answer{Lines: []Line{{Depth: depth}}})
	}
	require.Equal(t, 2, (<-queue).Lines[0].Depth)
}

func TestAnalysisLeavesPointsOut(t *testing.T) {
	// White must block at l8, so with that left out all else loses.
	pos := position(t, "h8 g8 i8 a1 j8 a3 k8")
	block := logic.Point{Col: 11, Row: 7}
	for _, even := range []bool{false, true} {
		var last Answer
		Run(Request{Task: Analyse, Position: pos, Lines: 2, Even: even, LeftOut: []logic.Point{block}},
			func() bool { return false }, func(a Answer) { last = a })
		require.Len(t, last.Lines, 2)
		for _, l := range last.Lines {
			require.NotEqual(t, block, l.Moves[0].To)
			require.Equal(t, 1, l.LosesIn)
		}
	}
}
