package collection_test

import (
	"encoding/binary"
	"flag"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/collection"
	"fiverow/internal/store/kv"
)

var writeSample = flag.String("sample", "", "keep testdata/sample.five in this folder, as the sample of a new format")

func TestKeepOpenAndRemove(t *testing.T) {
	home := kv.Folder(t.TempDir())
	shelf := collection.Shelf{Backend: home.Collections()}
	assert.Empty(t, result(t, shelf.List()))
	text := madeUp(t, 2100, 5)
	many := read(t, text)
	result(t, shelf.Keep("first name", many))
	large := result(t, shelf.Keep("Zed\n.rif", many))
	small := result(t, shelf.Keep("ångström", read(t, club)))
	assert.Equal(t, []collection.Kept{{ID: small.ID, Name: "ångström", Games: 5, Bad: 2}, {ID: large.ID, Name: "Zed .rif", Games: 2100}},
		result(t, shelf.List()))
	require.FileExists(t, filepath.Join(string(home.Collections()), large.ID+".1"), "it has several pages")
	keys, err := home.Keys()
	require.NoError(t, err)
	assert.Empty(t, keys, "a store and its backup see nothing of it")

	opened := result(t, shelf.Open(large.ID))
	assert.Equal(t, many, opened)
	file := open(t, text)
	for nth := 1; nth <= opened.Len(); nth++ {
		require.Equal(t, file.Summary(nth), opened.Summary(nth).Summary)
	}
	last := opened.Summary(2100)
	assert.Contains(t, result(t, opened.Search(collection.Query{Player: last.Players[0], Event: last.Event})), 2100)

	result(t, shelf.Remove(large.ID))
	result(t, shelf.Remove(large.ID))
	assert.Equal(t, []collection.Kept{small}, result(t, shelf.List()))
	_, err = shelf.Open(large.ID).Result()
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

type full struct{ kv.Memory }

func (full) Apply(kv.Changes) error { return kv.Full }

func TestAShelfWithNoRoomKeepsNothing(t *testing.T) {
	shelf := collection.Shelf{Backend: full{kv.Memory{}}}
	_, err := shelf.Keep("club", read(t, club)).Result()
	require.ErrorIs(t, err, kv.Full)
	assert.Empty(t, result(t, shelf.List()))
}

func TestWhatCannotBeOpenedIsListedAndCanBeRemoved(t *testing.T) {
	whole := kv.Memory{}
	id := result(t, collection.Shelf{Backend: whole}.Keep("club", read(t, club))).ID
	for _, c := range []struct {
		changes kv.Changes
		want    error
	}{
		{kv.Changes{id + ".0": nil}, kv.Damaged},
		{kv.Changes{id + ".0": []byte(whole[id+".0"][:99] + "?" + whole[id+".0"][100:])}, kv.Damaged},
		{kv.Changes{id + ".about": []byte("{")}, kv.Damaged},
		{kv.Changes{id + ".about": nil}, fs.ErrNotExist},
		{kv.Changes{id + ".about": []byte(`{"format": 2, "pages": []}`)}, kv.Newer},
	} {
		backend := maps.Clone(whole)
		require.NoError(t, backend.Apply(c.changes))
		shelf := collection.Shelf{Backend: backend}
		_, err := shelf.Open(id).Result()
		require.ErrorIs(t, err, c.want)
		require.Len(t, result(t, shelf.List()), 1)
		result(t, shelf.Remove(id))
		assert.Empty(t, backend)
	}
}

// The folder holds what format 1 made of the sample. It never changes.
func TestFormat1StillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/sample.five")
	require.NoError(t, err)
	fresh := read(t, string(data))
	if *writeSample != "" {
		result(t, collection.Shelf{Backend: kv.Folder(*writeSample)}.Keep("Sample", fresh))
	}
	shelf := collection.Shelf{Backend: kv.Folder("testdata/format1")}
	list := result(t, shelf.List())
	require.Len(t, list, 1)
	assert.Equal(t, collection.Kept{ID: list[0].ID, Name: "Sample", Games: 8, Bad: 2}, list[0])
	c := result(t, shelf.Open(list[0].ID))
	assertHolds(t, c, open(t, string(data)))
	for nth := 1; nth <= c.Len()-c.Bad(); nth++ {
		assert.Equal(t, fresh.Summary(nth), c.Summary(nth))
		r, _, err := c.Load(nth)
		require.NoError(t, err)
		for _, p := range r.Position.History() {
			assert.Equal(t, result(t, fresh.Explore(p)), result(t, c.Explore(p)))
		}
	}
}

// FuzzPage gives any bytes a right checksum.
func FuzzPage(f *testing.F) {
	whole := kv.Memory{}
	id := result(f, collection.Shelf{Backend: whole}.Keep("club", read(f, club))).ID
	f.Add([]byte(whole[id+".0"][crc32.Size:]))
	center := position(f, "h8")
	f.Fuzz(func(t *testing.T, page []byte) {
		backend := maps.Clone(whole)
		backend[id+".0"] = string(binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(page))) + string(page)
		c, err := collection.Shelf{Backend: backend}.Open(id).Result()
		if err != nil {
			require.ErrorIs(t, err, kv.Damaged)
			return
		}
		assert.LessOrEqual(t, result(t, c.Explore(center)).Games, c.Len())
		for _, nth := range result(t, c.Search(collection.Query{Words: "e"})) {
			r, _, err := c.Load(nth)
			assert.True(t, err != nil || r.Position != nil && c.Summary(nth).Err == nil)
		}
	})
}
