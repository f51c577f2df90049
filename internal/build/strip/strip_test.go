package strip

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func programWith(memory []byte) []byte {
	section := segmentsOf(memory)
	return append(binary.AppendUvarint([]byte(header+"\x0a\x01\x00\x0b"), uint64(len(section))), section...)
}

func TestSegmentsFillTheSameMemory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var memory []byte
		for range random.IntN(100) {
			memory = append(append(memory, make([]byte, random.IntN(2*gap))...), byte(1+random.IntN(255)))
		}
		filled, err := memoryOf(segmentsOf(memory))
		require.NoError(t, err)
		require.True(t, bytes.Equal(memory, filled))
	}
}

func TestAnAddressIsNeverWrittenAsNegative(t *testing.T) {
	assert.Equal(t, []byte{0x3f}, appendSigned(nil, 63))
	assert.Equal(t, []byte{0xc0, 0}, appendSigned(nil, 64))
	assert.Equal(t, []byte{0x80, 0xc0, 0}, appendSigned(nil, 8192))
}

func TestAnUnknownVersionKeepsItsTables(t *testing.T) {
	program := programWith([]byte(tablesMagic + " in some other layout"))
	same, err := Program(program, "go1.99.0")
	require.NoError(t, err)
	assert.Equal(t, program, same)
}

func TestWhatTheLinkerDidNotWriteIsRefused(t *testing.T) {
	program := programWith([]byte("no tables"))
	for _, bad := range [][]byte{nil, []byte("<html>"), program[:len(program)-1], program} {
		_, err := Program(bad, "go1.26.8")
		assert.Error(t, err)
	}
}
