package names

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADigestIsTheChecksumThatStoredValuesCarry(t *testing.T) {
	assert.Equal(t, "fe74et9r", Digest(""))
	assert.NotEqual(t, Digest("h8"), Digest("h9"))
}

func TestAnIDIsSafeInAFileName(t *testing.T) {
	assert.True(t, IsID(NewID()))
	assert.NotEqual(t, NewID(), NewID())
	for _, text := range []string{"", "abcdefg", "abcdefghi", "ABCDEFGH", "abc/../d", "abc-defg"} {
		assert.False(t, IsID(text), text)
	}
}
