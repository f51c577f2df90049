package weights

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestANetworkIsBlankUntilItsWeightsCome(t *testing.T) {
	stones := Stones
	gotoku := Gotoku
	file := Pack()
	assert.Less(t, len(file), 1_000_000)
	Stones, Gotoku = "", ""
	size := Network(&Stones, func(weights string) *int { return new(len(weights)) })
	assert.Zero(t, *size())

	Unpack(file)
	assert.True(t, Stones == stones && Gotoku == gotoku)
	assert.Equal(t, len(stones), *size())
	assert.Same(t, size(), size())
}
