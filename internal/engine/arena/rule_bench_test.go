package arena

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/match"
	"fiverow/logic"
)

// guessing decides at random. Where it may play anywhere, it keeps to the central 7×7, as a stone at the edge would just be given away.
func guessing(random *rand.Rand) decider {
	return func(m *match.Match) (engine.Decision, error) {
		pos, due := m.Position, m.Due()
		if len(due.Choices) > 0 {
			return engine.Decision{Choice: due.Choices[random.IntN(len(due.Choices))]}, nil
		}
		if due.Square == 0 && due.Duty != match.KeepFifth {
			due.Square = 7
		}
		points := slices.DeleteFunc(slices.Collect(pos.Points()), func(at logic.Point) bool { return !due.Allows(pos, at) })
		random.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
		if due.Duty != match.OfferFifths {
			return engine.Decision{Move: logic.Move{To: points[0]}}, nil
		}
		var fifths []logic.Point
		for _, at := range points {
			if _, mirrored := match.Twin(pos, fifths, at); !mirrored && len(fifths) < due.Count {
				fifths = append(fifths, at)
			}
		}
		return engine.Decision{Choice: match.Fifths(fifths)}, nil
	}
}

// blackScore plays a position out twice, at about 2,000 nodes a move, and returns Black's score from 0 to 1.
func blackScore(b *testing.B, start *logic.Position, random *rand.Rand) (score float64) {
	const games = 2
	for range games {
		pos := start
		players := [2]engine.Engine{{Memory: 1 << 20}, {Memory: 1 << 20}}
		for !pos.Over() {
			best, err := players[pos.Turn()].Move(pos, engine.Options{Nodes: 1000 + random.IntN(2000)})
			require.NoError(b, err)
			pos, err = pos.Play(best.Move)
			require.NoError(b, err)
		}
		if outcome := pos.Outcome(); !outcome.Won() {
			score += 0.5
		} else if outcome.Winner == logic.Black {
			score++
		}
	}
	return score / games
}

// BenchmarkOpeningRules judges the engine's decisions by the games that follow them, with one seed for each iteration.
// It is bounded by nodes throughout. Against itself, Black should score about 50%. Against guesses, the engine opens every other game.
func BenchmarkOpeningRules(b *testing.B) {
	for _, rule := range match.OpeningRules {
		rules := logic.Freestyle.Rules()
		if rule.ForRenju() {
			rules = logic.Renju.Rules()
		}
		for _, against := range []string{"itself", "guesses"} {
			b.Run(string(rule)+"/"+against, func(b *testing.B) {
				var black, own float64
				for seed := uint64(0); b.Loop(); seed++ {
					random := rand.New(rand.NewPCG(seed, 2))
					player := match.Player(seed % 2)
					deciders := [2]decider{searching(seed), searching(seed)}
					if against == "guesses" {
						deciders[player.Other()] = guessing(random)
					}
					m, err := open(rules, rule, deciders)
					require.NoError(b, err)
					score := blackScore(b, m.Position, random)
					black += score
					if m.Colour(player) == logic.White {
						score = 1 - score
					}
					own += score
				}
				if against == "itself" {
					b.ReportMetric(100*black/float64(b.N), "%black")
				} else {
					b.ReportMetric(100*own/float64(b.N), "%engine")
				}
			})
		}
	}
}
