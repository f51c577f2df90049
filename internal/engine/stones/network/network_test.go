package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/weights"
	"fiverow/logic"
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
		if i >= (Width+2*Channels)*NumPatterns && i%2 == 1 {
			noise[i] = byte(rng.IntN(8) - 4) // small enough for the totals to fit
		}
	}
	for i := range Width {
		noise[i*NumPatterns], noise[i*NumPatterns+1] = 0, 0
	}
	for _, n := range []*Network{Trained(), Load(string(noise))} {
		var vector, plain Sum
		var got, want Scratch
		spots := make([]Spot, 100)
		for round := range 500 {
			changes := make([]Change, rng.IntN(40))
			for i := range changes {
				spot := &spots[rng.IntN(len(spots))]
				changes[i] = Change{spot.Patterns, randomPatterns(rng)}
				spot.Patterns = changes[i].After
			}
			update(&vector, &n.tables, changes)
			updatePlain(&plain, &n.tables, changes)
			require.Equal(t, plain, vector)

			h := &n.Heads[round%NumHeads]
			forward(&got.weights[0], &h.first[0], plain[:], 0)
			forwardPlain(&want.weights[0], &h.first[0], plain[:], 0)
			forward(&got.weights[1], &h.policy[0], want.weights[:1], math.MinInt16)
			forwardPlain(&want.weights[1], &h.policy[0], want.weights[:1], math.MinInt16)
			require.Equal(t, want.weights, got.weights)

			for i := range spots {
				spots[i].Place = PlaceOf(logic.Point{Col: rng.IntN(logic.MaxSize), Row: rng.IntN(logic.MaxSize)})
			}
			some := spots[:round%101]
			send(&got, &n.tables, some)
			sendPlain(&want, &n.tables, some)
			require.True(t, want.messages == got.messages)

			var gotMerits, wantMerits [100]int32
			rate(gotMerits[:], &n.tables, &want, some)
			ratePlain(wantMerits[:], &n.tables, &want, some)
			require.Equal(t, wantMerits, gotMerits)
		}
	}
}

func TestTrainedWeights(t *testing.T) {
	for _, blank := range Trained().embeddings[:2] {
		for _, q := range blank {
			require.Zero(t, cutOff(4*q), "a point far from every stone must have no features")
		}
	}
}
