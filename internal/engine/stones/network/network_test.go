package network

import (
	"math"
	"math/rand/v2"
	"slices"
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

// someSpots returns 100 points, with no patterns yet.
func someSpots(rng *rand.Rand) (spots []Spot) {
	places := AllPlaces()
	for _, p := range rng.Perm(logic.MaxSize * logic.MaxSize)[:100] {
		spots = append(spots, Spot{Places: places[p/logic.MaxSize][p%logic.MaxSize]})
	}
	return spots
}

// someChanges gives spots other patterns.
func someChanges(rng *rand.Rand, spots []Spot, n int) []Change {
	changes := make([]Change, n)
	for i := range changes {
		spot := &spots[rng.IntN(len(spots))]
		changes[i] = Change{spot.Patterns, randomPatterns(rng), spot.Places}
		spot.Patterns = changes[i].After
	}
	return changes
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
		var got, want struct {
			Sum
			Links
			view
		}
		spots := someSpots(rng)
		for round := range 500 {
			changes := someChanges(rng, spots, round%40)
			update(&got.Sum, &got.Links, &n.tables, changes)
			updatePlain(&want.Sum, &want.Links, &n.tables, changes)
			require.Equal(t, want.Sum, got.Sum)

			h := &n.Heads[round%NumHeads]
			in := []signals{want.features[0], want.features[1], want.view[2]}
			forward(&got.view[0], &h.first[0], in, 0)
			forwardPlain(&want.view[0], &h.first[0], in, 0)
			for i := 1; i < len(want.view); i++ {
				forward(&got.view[i], &h.policy[i], want.view[:1], math.MinInt16)
				forwardPlain(&want.view[i], &h.policy[i], want.view[:1], math.MinInt16)
			}
			require.True(t, want == got)

			var gotSum, wantSum Sum
			changes = someChanges(rng, slices.Clone(spots), round%30)
			update(&gotSum, &got.Links, &n.tables, changes)
			undo(&got.Links, &n.tables, changes)
			require.True(t, want.Links == got.Links)
			updatePlain(&wantSum, &want.Links, &n.tables, changes)
			undoPlain(&want.Links, &n.tables, changes)
			require.True(t, want.Links == got.Links)

			var gotMerits, wantMerits [100]int32
			some := spots[:round%101]
			rate(gotMerits[:], &want.Links, &n.tables, &want.view, some)
			ratePlain(wantMerits[:], &want.Links, &n.tables, &want.view, some)
			require.Equal(t, wantMerits, gotMerits)
		}
	}
}

func TestTheSumDoesNotDependOnTheWayToAPosition(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	spots := someSpots(rng)
	var long, short Sum
	Trained().Update(&long, new(Links), someChanges(rng, spots, 2000))
	var changes []Change
	for _, spot := range spots {
		changes = append(changes, Change{After: spot.Patterns, Places: spot.Places})
	}
	Trained().Update(&short, new(Links), changes)
	require.Equal(t, short, long)
	require.NotZero(t, short.pairs)
}

func TestPlacesAreWithinEarshotJustWherePointsAre(t *testing.T) {
	at := map[int][3]int{0: {-1, 99, 99}} // each place's axis, column and row
	for row, places := range AllPlaces() {
		for col, p := range places {
			for axis := range 4 {
				require.Less(t, int(p.On(axis)), NumPlaces)
				at[int(p.On(axis))] = [3]int{axis, col, row}
			}
		}
	}
	require.Len(t, at, 1+4*logic.MaxSize*logic.MaxSize)
	for place, p := range at {
		step := [][2]int{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {1, -1}}[1+p[0]]
		for n := 1; n <= Earshot; n++ {
			want := [3]int{p[0], p[1] + n*step[0], p[2] + n*step[1]}
			if want[2] < 0 || max(want[1], want[2]) >= logic.MaxSize {
				require.Zero(t, at[place+n])
			} else {
				require.Equal(t, want, at[place+n])
			}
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
