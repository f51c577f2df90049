package coach

import (
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// casualGame returns a seeded game between two players of level 2.
func casualGame(rules logic.Rules, seed uint64) *logic.Position {
	pos := must(logic.New(rules))
	for !pos.Over() {
		pos = mustPlay(pos, must(new(engine.Engine).Move(pos, engine.Options{Strength: engine.AtRating(600), Seed: seed})).Move)
	}
	return pos
}

// lastBlunder reviews a game, and returns its last blunder.
func lastBlunder(end *logic.Position, o engine.Options) (Note, bool) {
	notes := make([]Note, end.Ply())
	isBlunder := func(n Note) bool { return n.Verdict == Blunder }
	// Notes come from the last move backward, so the opening need not be waited for.
	done := false
	o.Stop = func() bool { return done }
	Review(&engine.Engine{Memory: 12 << 20}, end, o, func(n Note) {
		notes[n.Ply] = n
		done = slices.ContainsFunc(notes[min(n.Ply+3, len(notes)):], isBlunder)
	})
	slices.Reverse(notes)
	if i := slices.IndexFunc(notes, isBlunder); i >= 0 {
		return notes[i], true
	}
	return Note{}, false
}

// refutes reports whether a search from an empty table proves that a note's better move loses.
func refutes(end *logic.Position, n Note, o engine.Options) bool {
	next := mustPlay(end.History()[n.Ply], n.Best)
	reply, _ := new(engine.Engine).Analyse(next, o) // a finished game needs no reply
	better, _ := scoreByWhatFollows(next, reply)
	return better.Score.Lost()
}

func TestBetterMoveSurvivesALongerSearch(t *testing.T) {
	tools.Slow(t, "it takes long")
	const nodes = 4000
	for _, end := range []*logic.Position{
		Replay(gotoku, "e3 *e3 d4 e5 f4 e2 c4 e4 e1 e6"),
		casualGame(freestyle, 1),
	} {
		n, ok := lastBlunder(end, engine.Options{Nodes: nodes})
		require.True(t, ok, "%v", end.Moves())
		require.False(t, refutes(end, n, engine.Options{Nodes: 5 * nodes}), "%v: %+v", end.Moves(), n)
	}
}

// On a very slow device the search sees next to nothing, and the prover's check is all that stands behind a better move.
func TestNoBetterMoveLosesToThreatsHoweverShortTheSearch(t *testing.T) {
	named := 0
	for seed := range gametest.Cases(6) {
		end := casualGame([]logic.Rules{logic.Renju.Rules(), freestyle}[seed%2], seed)
		notes := make([]Note, end.Ply())
		Review(&engine.Engine{Memory: 1 << 20}, end, engine.Options{Nodes: 20}, func(n Note) { notes[n.Ply] = n })
		for _, n := range notes {
			if n.Verdict != Good && n.Best != n.Move {
				named++
				lost := (&engine.Engine{Memory: 1 << 20}).Refute(end.History()[n.Ply], n.Best, 1000, nil)
				require.False(t, lost.Score.Lost(), "%v: %+v", end.Moves(), n)
			}
		}
	}
	require.Positive(t, named)
}

// BenchmarkBetterMove counts the games between players of level 2 in which a search of five times a move's
// effort refutes the better move for the last blunder. Give the number of games as -benchtime 30x.
func BenchmarkBetterMove(b *testing.B) {
	for _, effort := range []struct {
		name string
		engine.Options
	}{
		{"nodes", engine.Options{Nodes: 42_000}},
		{"timed", engine.Options{Time: ReviewTime, Threads: runtime.GOMAXPROCS(0)}},
	} {
		longer := effort.Options
		longer.Time, longer.Nodes = 5*longer.Time, 5*longer.Nodes
		for _, game := range logic.Games() {
			b.Run(effort.name+"/"+game.String(), func(b *testing.B) {
				var games, blunders, refuted float64
				for b.Loop() {
					games++
					end := casualGame(game.Rules(), uint64(games))
					n, ok := lastBlunder(end, effort.Options)
					if !ok {
						continue
					}
					blunders++
					if refutes(end, n, longer) {
						refuted++
						b.Logf("refuted: %v at move %d of %v", n.Best, n.Ply+1, end.Moves())
					}
				}
				b.ReportMetric(blunders, "blunders")
				b.ReportMetric(refuted, "refuted")
			})
		}
	}
}
