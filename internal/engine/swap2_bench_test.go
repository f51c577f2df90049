package engine

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/logic"
)

// blackScore plays a position out twice, at about 2,000 nodes a move, and returns Black's score from 0 to 1.
func blackScore(b *testing.B, start *logic.Position, random *rand.Rand) (score float64) {
	const games = 2
	for range games {
		pos := start
		players := [2]Engine{{Memory: 1 << 20}, {Memory: 1 << 20}}
		for !pos.Over() {
			var err error
			pos, err = pos.Play(mustMove(b, &players[pos.Turn()], pos, Options{Nodes: 1000 + random.IntN(2000)}).Move)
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

// BenchmarkSwap2 judges the opening by self-play, with one seed for each iteration. It is bounded by nodes throughout.
// In an even opening Black scores 50%, and a chooser gains nothing. In a random one a good chooser gains much.
func BenchmarkSwap2(b *testing.B) {
	openers := []struct {
		name  string
		place func(*logic.Position, *rand.Rand) *logic.Position
	}{
		{"three", func(pos *logic.Position, random *rand.Rand) *logic.Position {
			return placeStones(b, pos, 3, Options{Seed: random.Uint64()})
		}},
		{"five", func(pos *logic.Position, random *rand.Rand) *logic.Position {
			return placeStones(b, placeStones(b, pos, 3, Options{Seed: random.Uint64()}), 2, Options{Seed: random.Uint64()})
		}},
		{"random", func(pos *logic.Position, random *rand.Rand) *logic.Position {
			return drawOpenings(pos, 3, random)[0].end
		}},
	}
	for _, game := range []logic.Game{logic.Freestyle, logic.Renju, logic.Gobang} {
		for _, opener := range openers {
			b.Run(game.String()+"/"+opener.name, func(b *testing.B) {
				var black, chooser float64
				for seed := uint64(0); b.Loop(); seed++ {
					random := rand.New(rand.NewPCG(seed, 2))
					pos := opener.place(position(b, "game: "+game.String()+"\n"), random)
					choice, err := (&Engine{Memory: 4 << 20}).ChooseSide(pos, Options{Strength: atLevel(1)})
					require.NoError(b, err)
					score := blackScore(b, pos, random)
					black += score
					chooser += map[match.Choice]float64{match.TakeBlack: score, match.TakeWhite: 1 - score, match.PlaceTwo: 0.5}[choice]
				}
				b.ReportMetric(100*black/float64(b.N), "%black")
				b.ReportMetric(100*chooser/float64(b.N), "%chooser")
			})
		}
	}
}
