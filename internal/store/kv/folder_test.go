//go:build !js

package kv_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store/kv"
)

func TestFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "yet")
	folder := kv.Folder(dir)
	keys, err := folder.Keys()
	require.NoError(t, err)
	assert.Empty(t, keys)
	_, err = folder.Read("a")
	require.ErrorIs(t, err, fs.ErrNotExist)
	require.NoError(t, folder.Remove("a"))
	require.NoError(t, folder.Write("a", []byte("1")))
	require.NoError(t, folder.Write("a", []byte("2")))
	value, err := folder.Read("a")
	require.NoError(t, err)
	assert.Equal(t, "2", string(value))

	old, fresh := filepath.Join(dir, ".writing-1"), filepath.Join(dir, ".writing-2")
	require.NoError(t, os.WriteFile(old, nil, 0o600))
	require.NoError(t, os.WriteFile(fresh, nil, 0o600))
	require.NoError(t, os.Chtimes(old, time.Time{}, time.Now().Add(-2*time.Hour)))
	keys, err = folder.Keys()
	require.NoError(t, err)
	assert.Equal(t, []string{"a"}, keys)
	assert.NoFileExists(t, old)
	assert.FileExists(t, fresh)
}

func TestHome(t *testing.T) {
	t.Setenv("FIVEROW_HOME", "here")
	assert.Equal(t, kv.Folder("here"), kv.Home())
	if runtime.GOOS == "linux" {
		t.Setenv("FIVEROW_HOME", "")
		t.Setenv("HOME", "/home/anna")
		t.Setenv("XDG_DATA_HOME", "")
		assert.Equal(t, kv.Folder("/home/anna/.local/share/fiverow"), kv.Home())
		t.Setenv("XDG_DATA_HOME", "/data")
		assert.Equal(t, kv.Folder("/data/fiverow"), kv.Home())
	}
}

func TestAFolderMakesAllChangesOrNone(t *testing.T) {
	folder := kv.Folder(t.TempDir())
	files := func() map[string]string {
		entries, err := os.ReadDir(string(folder))
		require.NoError(t, err)
		all := map[string]string{}
		for _, e := range entries {
			value, err := folder.Read(e.Name())
			require.NoError(t, err)
			all[e.Name()] = string(value)
		}
		return all
	}
	require.NoError(t, folder.Apply(kv.Changes{"changed": []byte("1"), "removed": []byte("2")}))

	impossible := strings.Repeat("long", 100)
	changes := kv.Changes{"changed": []byte("3"), "removed": nil, "added": []byte("4"), "empty": {}, impossible: []byte("5")}
	for range 10 { // the order of the changes is random
		require.Error(t, folder.Apply(changes))
		assert.Equal(t, map[string]string{"changed": "1", "removed": "2"}, files())
	}
	delete(changes, impossible)
	require.NoError(t, folder.Apply(changes))
	assert.Equal(t, map[string]string{"changed": "3", "added": "4", "empty": ""}, files())
}
