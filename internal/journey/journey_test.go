package journey

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryStopOpens(t *testing.T) {
	require.GreaterOrEqual(t, len(Stops()), 80)
	for _, s := range Stops() {
		require.False(t, s.Picture().Over(), s.ID)
	}
}
