package coach

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

// review returns a game's notes in the order of its moves, checked for what holds of all notes.
func review(t *testing.T, end *logic.Position, nodes int) []Note {
	t.Helper()
	notes := make([]Note, end.Ply())
	Review(&engine.Engine{Memory: 1 << 20}, end, engine.Options{Nodes: nodes}, func(n Note) { notes[n.Ply] = n })
	history := end.History()
	for ply, n := range notes {
		mover, _ := history[ply+1].Mover()
		require.Equal(t, []any{ply, mover, end.Moves()[ply], n.Best}, []any{n.Ply, n.Colour, n.Move, n.Line[0]})
		require.True(t, !n.Best.LastWord() || mover != history[ply].Turn())
		require.True(t, n.Verdict == Good || n.Best != n.Move)
		require.LessOrEqual(t, abs(n.Value), MaxValue)
		mustPlay(history[ply], n.Line...)
	}
	return notes
}

func TestVerdicts(t *testing.T) {
	tools.Slow(t, "it takes long")
	const four = "c5 b5 d5 b6 e5 d7 f5 " // White must take g5
	for _, c := range []struct {
		name    string
		rules   logic.Rules
		game    string
		verdict Verdict
		best    string
	}{
		{"a block", smallGomoku, four + "g5", Good, "g5"},
		{"no block", smallGomoku, four + "a1", Blunder, "g5"},
		{"the five", smallGomoku, four + "a1 g5", Good, "g5"},
		{"no five", smallGomoku, four + "a1 i9", MissedWin, "g5"},
		{"a slower win", smallGomoku, "c5 a1 d5 i1 e5 a9 f5 i9 e8", Good, ""},
		{"all moves lose", smallGomoku, "c5 a1 d5 i1 e5 a9 f5 i9", Good, ""},
		{"an open three let be", smallGomoku, "e5 e4 d6 d4 g6 f4 a1", Blunder, ""},
		{"a win given up for a loss", smallGomoku, "c5 b5 d5 b6 e5 b7 f5 b8 i9", MissedWin, "g5"},
		{"a wasted move", freestyle, "h8 h9 i9 g7 a1", Mistake, ""},
		{"resigning a won game", smallGomoku, four + "a1 resign", MissedWin, "g5"},
		{"resigning an open game", smallGomoku, "e5 e4 resign", Blunder, ""},
		{"resigning a lost game", smallGomoku, "c5 a1 d5 i1 e5 a9 f5 resign", Good, ""},
		{"resigning on the opponent's turn", smallGomoku, "e5 e4 resign-white", Good, "resign-white"},
		{"resigning by name", smallGomoku, "e5 e4 resign-black", Blunder, ""},
		{"losing a won game on time", smallGomoku, four + "a1 time", MissedWin, "g5"},
		{"losing a lost game on time", smallGomoku, "c5 a1 d5 i1 e5 a9 f5 time", Good, ""},
		{"a pass for a block", freestyle, four + "pass", Blunder, "g5"},
		{"a pass for a five", freestyle, four + "a1 pass", MissedWin, "g5"},
		{"a draw by passing, for a win", freestyle, four + "pass pass", MissedWin, "g5"},
		{"a draw for a win", smallGomoku, four + "a1 draw", MissedWin, "g5"},
		{"lifting the dot", gotoku, "a1 b3 f1 c3 a6 e3 f6 d3 *d3 f3 *b5", Blunder, ""},
		{"the last stone, and then a slide", supplied(logic.Gomoku, 5, true), "b5 c5 a1 d5 i1 e5 a9 f5 i9 h6", Good, ""},
		{"a double move wasted", supplied(logic.Gomoku, 5, true), "b5 c5 a1 d5 i1 e5 a9 f5 h4 h6 h6-h7", MissedWin, "h6-g5"},
	} {
		notes := review(t, Replay(c.rules, c.game), 3000)
		last := notes[len(notes)-1]
		if c.verdict == Mistake && last.Verdict == Blunder {
			continue // an engine may come to prove it
		}
		require.Equal(t, c.verdict, last.Verdict, c.name)
		require.Subset(t, []logic.Move{last.Best}, parseMoves(c.best), c.name)
	}
}

func TestReviewsProofsAreTrue(t *testing.T) {
	for _, rules := range provetest.Rules {
		game := provetest.Game(rules, 7)
		checkProofs(t, game[len(game)-1], 300)
	}
}

// checkProofs reviews a game, and checks by brute force what the notes say of short wins.
func checkProofs(t *testing.T, end *logic.Position, nodes int) {
	t.Helper()
	history := end.History()
	for ply, n := range review(t, end, nodes) {
		before, after := history[ply], history[ply+1]
		where := fmt.Sprintf("%+v %v: %+v", end.Rules(), before.Moves(), n)
		if n.WinsIn > 0 && n.WinsIn <= 2 {
			require.True(t, provetest.Wins(mustPlay(before, n.Best), n.Colour, n.WinsIn-1), where)
		}
		if n.LosesIn > 0 && n.LosesIn <= 2 {
			require.True(t, provetest.Wins(after, n.Colour.Other(), n.LosesIn), where)
		}
		if n.Verdict == MissedWin {
			require.False(t, provetest.Wins(after, n.Colour, 1), where)
		}
		if n.Verdict == Blunder {
			require.False(t, provetest.Wins(mustPlay(before, n.Best), n.Colour.Other(), 1), where)
		}
		require.True(t, n.WinsIn > 0 || n.Colour != before.Turn() || !provetest.Wins(before, n.Colour, 1), where)
	}
}

// A proof that only an earlier move's search found must reach the later notes too.
func TestNotesDoNotContradictEachOther(t *testing.T) {
	end := Replay(logic.Gomoku.Rules(), longGame)
	for _, nodes := range []int{50, 200, 800} {
		notes := review(t, end, nodes)
		for ply, n := range notes[1:] {
			if earlier := notes[ply]; earlier.LosesIn > 0 && earlier.Verdict == Blunder {
				require.NotZero(t, n.WinsIn, "%+v then %+v", earlier, n)
			} else if abs(earlier.Value) == MaxValue && earlier.LosesIn == 0 {
				require.Equal(t, []any{Good, earlier.Value}, []any{n.Verdict, n.Value}, "%+v then %+v", earlier, n)
			}
		}
	}
}

// longGame is 60 moves of level 4 against itself.
const longGame = `i9 g9 i10 i7 h8 g7 g8 f8 h9 f7 j11 k12 h7 h6 h10 h11 i5 j8 g5 d10 e9 f9 f6 f10 f11 g10 i12 d7 e8 e7
c7 d6 c5 d8 d9 d5 d4 e10 c10 i11 k10 l9 h13 g14 b11 a12 c9 c8 b9 a9 j5 h5 i6 k4 k9 e6 c4 l10 e4 f5`

func BenchmarkReview(b *testing.B) {
	end := Replay(logic.Gomoku.Rules(), longGame)
	for b.Loop() {
		Review(new(engine.Engine), end, engine.Options{Time: ReviewTime, Threads: runtime.GOMAXPROCS(0)}, func(Note) {})
	}
}

// However a game is given up, the moves before are judged by the board.
func TestLastWordLeavesTheOtherNotesAlone(t *testing.T) {
	const game = "c5 b5 d5 b6 e5 d7 f5 g5 "
	for word, winner := range map[string]int{"resign": -1, "resign-black": -1, "resign-white": 1, "time": -1, "draw": 0} {
		notes := review(t, Replay(smallGomoku, game+word), 500)
		require.Equal(t, Good, notes[7].Verdict, word)
		require.Less(t, abs(notes[7].Value), MaxValue, word)
		require.Equal(t, winner*MaxValue, notes[8].Value, word)
	}
}

func TestValueIsFromBlacksSide(t *testing.T) {
	notes := review(t, Replay(smallGomoku, "b5 c5 a1 d5 i1 e5 a9 f5 i9 g5"), 500)
	require.Equal(t, []int{-MaxValue, -MaxValue}, []int{notes[8].Value, notes[9].Value})
	require.Equal(t, []int{1, 1}, []int{notes[8].LosesIn, notes[9].WinsIn})
}

func TestDeciding(t *testing.T) {
	b, w := logic.Black, logic.White
	resign := logic.Move{Kind: logic.Resign}
	for _, c := range []struct {
		name  string
		notes []Note
		ply   int // or -1
	}{
		{"no fault", []Note{{Colour: b}, {Colour: w, Verdict: Mistake}}, -1},
		{"the last blunder", []Note{
			{Colour: b, Verdict: Blunder}, {Colour: w, Verdict: MissedWin}, {Colour: b, Verdict: Blunder}, {Colour: b, LosesIn: 1},
		}, 2},
		{"a blunder before a mistake", []Note{{Colour: b, Verdict: Mistake}, {Colour: b, Verdict: Blunder}, {Colour: b, Verdict: Mistake}}, 1},
		{"a blunder that went unpunished", []Note{
			{Colour: b, Verdict: Blunder}, {Colour: w, Verdict: MissedWin}, {Colour: b, Verdict: Mistake},
		}, 2},
		{"a win turned into a loss", []Note{{Colour: b, Verdict: Mistake}, {Colour: b, Verdict: MissedWin, LosesIn: 2}}, 1},
		{"a mistake, and then resigning", []Note{{Colour: b, Verdict: Mistake}, {Colour: b, Verdict: Blunder, Move: resign}}, 0},
		{"only resigning", []Note{{Colour: b}, {Colour: b, Verdict: Blunder, Move: resign}}, 1},
	} {
		for i := range c.notes {
			c.notes[i].Ply = i
		}
		n, ok := Deciding(c.notes, b)
		require.Equal(t, []any{c.ply >= 0, max(c.ply, 0)}, []any{ok, n.Ply}, c.name)
	}
}

// The rules' own corner cases hold skips, double moves, set-up stones and every way for a game to end.
func TestCornersOfTheRules(t *testing.T) {
	tools.Slow(t, "it takes long")
	seen := map[string]bool{}
	cases := string(must(os.ReadFile("../../logic/testdata/cases.jsonl"))) + string(must(os.ReadFile("../../logic/testdata/club.jsonl")))
	for line := range strings.Lines(cases) {
		var c struct{ Case, Record string }
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		game, _, err := record.Read([]byte(c.Record))
		require.NoError(t, err)
		c.Case, _, _ = strings.Cut(c.Case, ", at ") // the same case on another point
		if seen[c.Case] || game.Position.Ply() > 100 {
			continue
		}
		seen[c.Case] = true
		notes := review(t, game.Position, 20)
		if outcome := game.Position.Outcome(); outcome.Won() && len(notes) > 0 {
			require.Equal(t, outcome.Winner == logic.Black, notes[len(notes)-1].Value == MaxValue, c.Case)
		}
		for _, threat := range Threats(game.Position, nil) {
			require.NotEmpty(t, threat.Rows, c.Case)
		}
	}
}
