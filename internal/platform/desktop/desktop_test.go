//go:build !js && !android && !ios

package desktop

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/input"
	"fiverow/internal/store"
	"fiverow/logic/record"
)

func TestWindowComesBackAndStaysOnTheScreen(t *testing.T) {
	saved := store.Window{X: 900, Y: 50, Width: 1000, Height: 900, Maximized: true}
	assert.Equal(t, saved, fit(saved, 1920, 1080))
	assert.Equal(t, store.Window{X: 280, Width: 1000, Height: 720, Maximized: true}, fit(saved, 1280, 720))
	assert.Equal(t, store.Window{Width: minWidth, Height: minHeight}, fit(store.Window{X: -9, Y: -9, Width: 1, Height: 1}, 1280, 720))
	assert.Equal(t, store.Window{X: 400, Y: 140, Width: 1120, Height: 800}, fit(store.Window{}, 1920, 1080))
}

func TestExportNeverOverwrites(t *testing.T) {
	dir := t.TempDir()
	names := []string{"game.five", "game (2).five", "game (3).five"}
	for _, name := range names {
		assert.Equal(t, input.Sent{How: input.Saved, Path: filepath.Join(dir, name)}, export(dir, "game.five", []byte(name)))
	}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		require.NoError(t, err)
		assert.Equal(t, name, string(data))
	}
	assert.Equal(t, input.Failed, export(filepath.Join(dir, "missing"), "game.five", nil).How)
}

func TestDroppedFiles(t *testing.T) {
	assert.Equal(t, input.Open{Data: []byte("h8")}, readDropped(fstest.MapFS{"a/x": {}, "b.txt": {Data: []byte("h8")}}))
	assert.ErrorContains(t, readDropped(fstest.MapFS{"a/x": {}}).Err, "folder")
	assert.Len(t, readDropped(fstest.MapFS{"film": {Data: make([]byte, 2*record.MaxBytes)}}).Data, record.MaxBytes+1)
}
