package box

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABoxIsRenewedWholeUntilItsLifetimeEnds(t *testing.T) {
	sample, err := os.ReadFile("testdata/v2-box.json")
	require.NoError(t, err)
	assert.JSONEq(t, string(sample), string(Renewed(sample, 0)))
	half := Renewed(sample, lifetime/2)
	require.NotNil(t, half)
	assert.Nil(t, Renewed(half, lifetime/2))
}

func TestARestoreAddsKeysAndTakesNoBoxBack(t *testing.T) {
	sample, err := os.ReadFile("testdata/v2-push.json")
	require.NoError(t, err)
	both := `{"version": 2, "pairs": [{"public": "K", "private": "P"}, {"public": "L", "private": "Q"}]}`
	keys, err := Restored(KeysKey, sample, []byte(both))
	require.NoError(t, err)
	assert.JSONEq(t, both, string(keys))

	kept, err := Restored(prefix+"aa", []byte("later"), []byte("earlier"))
	require.NoError(t, err)
	assert.Equal(t, "later", string(kept))
}
