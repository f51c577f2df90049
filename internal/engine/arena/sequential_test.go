package arena

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASequentialTestErrsAboutOnceInTwenty(t *testing.T) {
	const runs = 400
	random := rand.New(rand.NewPCG(1, 2))
	for chance, right := range map[float64]Verdict{0.5: Failed, 0.5715: Passed} { // 0 and 50 Elo
		wrong := 0
		for range runs {
			s, err := ParseSequential("0, 50")
			require.NoError(t, err)
			for number := 0; s.Verdict() == Undecided; number++ {
				g := Game{Number: number}
				if random.Float64() < chance+0.3-0.6*float64(number%2) { // the openings favour Black
					g.Score = 1
				}
				s.Add(g)
			}
			if s.Verdict() != right {
				wrong++
			}
		}
		assert.InDelta(t, runs/20, wrong, runs/30, right)
	}
}

func TestASequentialTestCountsWholePairsUntilItIsDecided(t *testing.T) {
	s, err := ParseSequential("0,100")
	require.NoError(t, err)
	for pair := range 100 {
		s.Add(Game{Number: 2 * pair, Score: 1})
		s.Add(Game{Number: 2*pair + 1, Score: 1, Fault: "silent"})
	}
	assert.Equal(t, "sequential test of +100 against +0 Elo: undecided, ratio +0.00 of ±2.94", s.String())
	for number := 200; number < 1000; number++ {
		s.Add(Game{Number: number, Score: float64(1 - min(number/300, 1))})
	}
	assert.Equal(t, Passed, s.Verdict())

	for _, bad := range []string{"", "10", "10,0", "5,5", "0,NaN", "0,1e9", "0,10,20"} {
		_, err := ParseSequential(bad)
		assert.ErrorContains(t, err, "two Elo figures", bad)
	}
}
