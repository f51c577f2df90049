package stones

import (
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/stones/network"
)

func TestPatternsMatchTheNetwork(t *testing.T) {
	require.Equal(t, network.NumLines, len(tables()))
	for _, w := range windows(4) {
		if n := patternOf[w.inner()]; w.stones() != 0 {
			require.Equal(t, n^1, patternOf[(w^w.stones()*wall).inner()])
			require.Equal(t, n/2, patternOf[w.mirrored().inner()]/2)
		}
	}
}
