package shelf_test

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store/internal/shelf"
	"fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
)

func TestEachOwnerSeesJustTheirKeys(t *testing.T) {
	backend := kv.Memory{}
	device := shelf.Open(backend)
	device.Of(shelf.First).Write("p-short.a", "first")
	device.Of("bbbbbbbb").Write("a", "second")
	assert.Contains(t, backend, "p-bbbbbbbb.a")
	assert.Equal(t, []string{"p-short.a"}, device.Of(shelf.First).Keys())
	assert.Equal(t, []string{"a"}, device.Of("bbbbbbbb").Keys())
	assert.ElementsMatch(t, []shelf.Owner{shelf.First, "bbbbbbbb"}, shelf.Open(backend).Owners())
}

func TestAValueStaysUntilItsReplacementIsSaved(t *testing.T) {
	backend := &storetest.Flaky{Memory: kv.Memory{}}
	s := shelf.Open(backend).Of(shelf.First)
	s.Write("one", "1")
	backend.NoWrite = true
	s.Write("two", "2", s.Withdraw("one")...)
	s.Write("three", "3", s.Withdraw("two")...)
	assert.Equal(t, []string{"three"}, s.Keys())
	assert.Equal(t, "one", storetest.OnlyKey(t, backend.Memory))

	backend.NoWrite = false
	s.Device.Retry()
	assert.Equal(t, "three", storetest.OnlyKey(t, backend.Memory))
}

func TestADamagedValueFreesItsKey(t *testing.T) {
	backend := kv.Memory{"a-b": "scribble"}
	_, err := shelf.Open(backend).Of(shelf.First).Read("a-b")
	require.ErrorIs(t, err, fs.ErrNotExist)
	aside := storetest.OnlyKey(t, backend)
	assert.True(t, shelf.IsSetAside(aside))
	assert.Equal(t, "a-b", shelf.KeyBeforeAside(aside))
}
