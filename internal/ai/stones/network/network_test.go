package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"fiverow/internal/ai/weights"

	"github.com/stretchr/testify/require"
)

func randomPatterns(rng *rand.Rand) (p Patterns) {
	for range 4 {
		p = p<<16 | Patterns(rng.IntN(NumPatterns))
	}
	return p
}

// The code in use is the vector code wherever the processor has it.
func TestVectorCodeEqualsPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	noise := make([]byte, len(weights.Stones))
	for i := range noise {
		noise[i] = byte(rng.Uint32())
		if i >= Width*NumPatterns && i%2 == 1 {
			noise[i] = byte(rng.IntN(8) - 4) // small enough for the totals to fit
		}
	}
	for i := range Width {
		noise[i*NumPatterns], noise[i*NumPatterns+1] = 0, 0
	}
	for _, n := range []*Network{Trained(), Load(string(noise))} {
		var vector, plain Sum
		points := make([]Patterns, 100)
		for round := range 500 {
			changes := make([]Change, rng.IntN(40))
			for i := range changes {
				p := &points[rng.IntN(len(points))]
				changes[i] = Change{*p, randomPatterns(rng)}
				*p = changes[i].After
			}
			update(&vector, &n.embeddings, changes)
			updatePlain(&plain, &n.embeddings, changes)
			require.Equal(t, plain, vector)

			var got, want Sum
			h := &n.Heads[round%2]
			forward(&got[0], &h.first, plain[:], 0)
			forwardPlain(&want[0], &h.first, plain[:], 0)
			forward(&got[1], &h.policy[0], want[:1], math.MinInt16)
			forwardPlain(&want[1], &h.policy[0], want[:1], math.MinInt16)
			require.Equal(t, want, got)

			var gotMerits, wantMerits [100]int32
			rate(gotMerits[:], &n.embeddings, &want, points[:round%101])
			ratePlain(wantMerits[:], &n.embeddings, &want, points[:round%101])
			require.Equal(t, wantMerits, gotMerits)
		}
	}
}

func TestTrainedWeights(t *testing.T) {
	require.Less(t, len(weights.Stones), 500_000)
	for _, blank := range Trained().embeddings[:2] {
		for _, q := range blank {
			require.Zero(t, cutOff(4*q), "a point far from every stone must have no features")
		}
	}
}
