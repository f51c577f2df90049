package coach

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/logic"
)

var moreSetUps = flag.Uint64("setups", 1, "try this many times the usual number of set-up positions")

// setUps returns how many set-up games to try. Forbidden points are rare, and need more.
func setUps(game logic.Game) uint64 {
	if game.Variant().Fouls {
		return 8 * *moreSetUps
	}
	return 2 * *moreSetUps
}

// setUpGame returns a seeded game of a few moves and passes from a crowded set-up position, with uneven supplies.
func setUpGame(game logic.Game, seed uint64) *logic.Position {
	random := rand.New(rand.NewPCG(seed, uint64(game)))
	v := game.Variant()
	for {
		rules := game.Rules()
		rules.Size = v.Size.Min
		rules.First = logic.Colour(random.IntN(2))
		counts := [2]int{7 + random.IntN(4), 5 + random.IntN(4)}
		if v.Plain > 0 {
			counts = [2]int{3 + random.IntN(3), 3 + random.IntN(3)}
		}
		if v.Stones.Max > 0 {
			rules.Stones, rules.Slide = slices.Max(counts[:])+random.IntN(4), random.IntN(2) == 0
		}
		margin := (rules.Size - 6) / 2
		free := random.Perm(36)
		point := func(n int) logic.Point { return logic.Point{Col: margin + n%6, Row: margin + n/6} }
		for c, count := range counts {
			for _, n := range free[:count] {
				rules.Setup[c] = append(rules.Setup[c], point(n))
			}
			free = free[count:]
		}
		pos, err := logic.New(rules)
		if err != nil || pos.Over() {
			continue
		}
		for _, n := range free[:3] {
			m := logic.Move{To: point(n)}
			if v.Passes && random.IntN(5) == 0 {
				m = logic.Move{Kind: logic.Pass}
			}
			if next, err := pos.Play(m); err == nil {
				pos = next
			}
		}
		return pos
	}
}

const (
	twoThrees = "e5 e4 d5 e6 f7 c7 f6 g7"    // f5 would make two threes for Black
	trap      = "f5 d4 f6 c4 g5 b4 a4 e7 h6" // f4 is forbidden, and White's e4 aims a four at it
	longTrap  = "f5 d4 f6 c4 g5 b4 a4 h3 b7 h2 h1 h4 d8"
)

func TestRenjuThreats(t *testing.T) {
	marks := func(game, point string) (kinds []ThreatKind) {
		for _, threat := range Threats(Replay(smallRenju, game), nil) {
			if threat.Move.To.String() == point {
				kinds = append(kinds, threat.Kind)
			}
		}
		return kinds
	}
	require.Empty(t, marks(twoThrees, "f5"), "two threes")
	require.Equal(t, []ThreatKind{Fork}, marks("a1 "+twoThrees, "f5"), "White's two threes")
	require.Empty(t, marks("c5 b5 d5 a1 e5 i1 f6 a9 f7 f9 f8", "f5"), "two fours")
	require.Empty(t, marks("b5 a1 c5 i1 d5 a9 f5 i9 g5", "e5"), "six")
	require.Equal(t, []ThreatKind{Fork}, marks("c5 b5 d5 a1 e5 i1 f7 a9 f8", "f5"), "a four and a three")
	require.Equal(t, []ThreatKind{WinInTwo}, marks(trap, "e4"), "a four that may not be blocked")
}

func TestRenjuHintsAndPasses(t *testing.T) {
	advise := func(game string) Hint {
		return must(Advise(&engine.Engine{Memory: 1 << 20}, Replay(smallRenju, game), engine.Options{Nodes: 5000}))
	}
	for game, want := range map[string][]any{
		trap:                           {"e4", ForcesFoul, 2},
		longTrap:                       {"h5", ForcesFoul, 3},
		trap + " e4 pass":              {"f4", Wins, 1},
		"c5 a1 d5 i1 e5 a9 f5 i9 pass": {"pass", Draws, 0},
	} {
		hint := advise(game)
		require.Equal(t, want, []any{hint.Move.String(), hint.Reason, hint.WinsIn}, game)
	}
	hint := advise(trap + " e4")
	require.Equal(t, TooLate, hint.Reason)
	require.NotEqual(t, "f4", hint.Move.String())
}

func TestRenjuReview(t *testing.T) {
	notes := review(t, Replay(smallRenju, twoThrees+" f5"), 2000)
	require.Equal(t, []any{-MaxValue, true}, []any{notes[8].Value, notes[8].Verdict == Blunder || notes[8].Verdict == MissedWin})

	// Black's forbidden block decides nothing: the move that made the point forbidden did.
	notes = review(t, Replay(smallRenju, trap+" e4 f4"), 2000)
	deciding, _ := Deciding(notes, logic.Black)
	require.Equal(t, []any{Good, "h6", 2}, []any{notes[10].Verdict, deciding.Move.String(), deciding.LosesIn})
}

func TestJudgeKnowsForbiddenPoints(t *testing.T) {
	require.Equal(t, Reply{}, Judge(Replay(smallRenju, twoThrees+" f5"), 2, nil))
	require.True(t, Judge(Replay(smallRenju, trap+" e4"), 1, nil).Right)
	require.False(t, Judge(Replay(smallRenju, trap+" f4"), 1, nil).Right)
}

// Whatever a game begins and ends with, the judge and the review agree with brute force.
func TestSetUpGames(t *testing.T) {
	lastWords := parseMoves("time resign resign-black resign-white draw")
	for _, game := range logic.Games() {
		for seed := range setUps(game) {
			end := setUpGame(game, seed)
			for _, pos := range end.History()[1:] {
				require.Equal(t, provetest.Wins(pos, pos.Prev().Turn(), 1), Judge(pos, 1, nil).Right, "%+v %v", pos.Rules(), pos.Moves())
			}
			if !end.Over() {
				end = mustPlay(end, lastWords[(int(seed)+int(game))%len(lastWords)])
			}
			checkProofs(t, end, 200)
		}
	}
}
