package glicko_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/rating/glicko"
)

// The paper rounds each step, so its last digit differs.
func TestTheExampleInGlickmansPaper(t *testing.T) {
	player := glicko.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}
	results := []glicko.Result{
		{Opponent: glicko.Rating{Value: 1400, Deviation: 30}, Score: 1},
		{Opponent: glicko.Rating{Value: 1550, Deviation: 100}},
		{Opponent: glicko.Rating{Value: 1700, Deviation: 300}},
	}
	for i, want := range []float64{0.639, 0.432, 0.303} {
		assert.InDelta(t, want, player.Expected(results[i].Opponent), 0.0005)
	}
	after := player.After(results...)
	assert.InDelta(t, 1464.06, after.Value, 0.01)
	assert.InDelta(t, 151.52, after.Deviation, 0.01)
	assert.InDelta(t, 0.05999, after.Volatility, 0.00001)
}

func TestAPauseMakesARatingLessCertain(t *testing.T) {
	player := glicko.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}
	assert.InDelta(t, 200.27, player.After().Deviation, 0.01)
	assert.Equal(t, player, player.Idle(-3))
	assert.Equal(t, glicko.New(1500), player.Idle(1e6))
}

func TestARatingFindsTheTrueStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []float64{400, 1200, 2400} {
		player := glicko.New(800)
		for range 200 {
			result := glicko.Result{Opponent: glicko.Rating{Value: player.Value, Deviation: 50}}
			if random.Float64() < glicko.New(strength).Expected(result.Opponent) {
				result.Score = 1
			}
			next := player.After(result)
			require.Equal(t, result.Score == 1, next.Value > player.Value)
			player = next
		}
		assert.InDelta(t, strength, player.Value, 2*player.Deviation)
	}
}
