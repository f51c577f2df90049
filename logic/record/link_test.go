package record

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// FuzzLinkBody gives each body its right length and checksum, which fuzzing a whole link would never get past.
func FuzzLinkBody(f *testing.F) {
	f.Add([]byte{1, 28, 0, 0, 0, 2, 14, 2, 0, 0})
	f.Add([]byte{16, 24, 0, 0, 0, 2, 7, 3, 17, 0})
	f.Fuzz(func(t *testing.T, chars []byte) {
		body := make([]byte, len(chars))
		for i, c := range chars {
			body[i] = c % byte(len(alphabet))
		}
		if r, _, err := Read([]byte(fragment(version1+byte(len(chars)%2), body))); err == nil {
			again, _, err := Read([]byte(r.Link("")))
			require.NoError(t, err)
			require.Equal(t, r.Five(), again.Five())
		}
	})
}
