package guide

import (
	"math/rand/v2"
	"testing"

	"fiverow/internal/engine/weights"

	"github.com/stretchr/testify/require"
)

func randomInput(random *rand.Rand) (layout Layout, in Input) {
	for h := range layout {
		in.Hole[h] = uint16(random.IntN(Rows))
		for range 1 + random.IntN(MostWindows) {
			layout[h] |= 1 << random.IntN(Windows)
		}
	}
	for w := range in.Window {
		in.Window[w] = uint16(random.IntN(Rows))
	}
	in.Supply = [2]uint16{uint16(random.IntN(Rows)), uint16(random.IntN(Rows))}
	return layout, in
}

// A leaf of the book is proved in the same steps everywhere only if the two agree to the bit, even where vectors overflow.
func TestVectorCodeEqualsPlainGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	wild := new(Nets)
	for w := range wild.Numbers {
		*w = int16(random.Uint32()) >> random.IntN(8)
	}
	for i := range wild {
		wild[i].Out = Trained()[i].Out // a guess itself must fit in its 32 bits
	}
	for i := range 400 {
		n := &[]*Nets{Trained(), wild}[i%2][i/2%2]
		layout, in := randomInput(random)
		wanted := random.Uint64() >> (64 - Holes + i%(Holes+1))
		var got, want Scratch
		n.Guess(&got, &layout, &in, wanted)
		gatherGo(&want.holes, &want.pool, &n.Rows, &layout, &in)
		denseGo(&want.hidden, &want.pool, &n.Layers[0], &n.Bias)
		denseGo(&want.board, &want.hidden, &n.Layers[1], &zero)
		finishGo(&want.Guesses, &want.holes, &want.board, &n.Out, wanted)
		require.True(t, want == got, "input %d", i)
	}
}

func TestWeightsFile(t *testing.T) {
	file := []byte(weights.Gotoku)
	require.Equal(t, file, Trained().Encode())
	for _, bad := range [][]byte{nil, file[:len(file)-1], append([]byte{0}, file...), append([]byte{0xff, 0xff, 0x7f}, file[1:]...)} {
		_, err := Decode(bad)
		require.ErrorIs(t, err, errWeights)
	}
}
