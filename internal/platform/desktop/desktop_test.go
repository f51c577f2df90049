//go:build !js && !android && !ios

package desktop

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic/record"
)

func TestWindowComesBackAndStaysOnTheScreen(t *testing.T) {
	saved := store.Window{X: 900, Y: 50, Width: 1000, Height: 900, Maximized: true}
	assert.Equal(t, saved, fit(saved, 1920, 1080))
	assert.Equal(t, store.Window{X: 280, Width: 1000, Height: 720, Maximized: true}, fit(saved, 1280, 720))
	assert.Equal(t, store.Window{Width: minWidth, Height: minHeight}, fit(store.Window{X: -9, Y: -9, Width: 1, Height: 1}, 1280, 720))
	assert.Equal(t, store.Window{X: 400, Y: 140, Width: 1120, Height: 800}, fit(store.Window{}, 1920, 1080))
}

func TestMouse(t *testing.T) {
	var (
		rest    = mouseState{inside: true}
		press   = mouseState{inside: true, pressed: true, held: true}
		release = mouseState{inside: true, released: true}
		both    = mouseState{inside: true, pressed: true, released: true, held: true}
	)
	for name, c := range map[string]struct {
		ticks []mouseState
		want  []input.Phase
	}{
		"a slow click":            {[]mouseState{press, release, rest}, []input.Phase{input.Down, input.Up}},
		"a click within one tick": {[]mouseState{both}, []input.Phase{input.Down, input.Up}},
		"up and down within one":  {[]mouseState{press, both, release}, []input.Phase{input.Down, input.Up, input.Down, input.Up}},
		"leaving the window":      {[]mouseState{{x: 1, inside: true}, {x: -1}, {x: -2}}, []input.Phase{input.Move, input.Cancel}},
		"dragging out of the window": {
			[]mouseState{press, {x: -1, held: true}, {x: -2, released: true}},
			[]input.Phase{input.Down, input.Move, input.Move, input.Up},
		},
	} {
		var m mouse
		var queue input.Queue
		var got []input.Phase
		for _, state := range c.ticks {
			m.report(&queue, state)
		}
		for _, e := range queue.Drain() {
			got = append(got, e.(input.Pointer).Phase)
		}
		assert.Equal(t, c.want, got, name)
	}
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
	assert.Equal(t, input.Open{Data: []byte("h8"), Name: "b.txt"}, readDropped(fstest.MapFS{"a/x": {}, "b.txt": {Data: []byte("h8")}}))
	assert.ErrorContains(t, readDropped(fstest.MapFS{"a/x": {}}).Err, "folder")
	large := readDropped(fstest.MapFS{"many.txt": {Data: append(make([]byte, record.MaxBytes), "h8"...)}})
	assert.Nil(t, large.Data)
	assert.Equal(t, "many.txt", large.Name)
	end, err := io.ReadAll(io.NewSectionReader(large.Content(), record.MaxBytes, record.MaxBytes))
	require.NoError(t, err)
	assert.Equal(t, "h8", string(end))
}

func TestAPickedFileIsOpenedAndItsFolderRemembered(t *testing.T) {
	dir := t.TempDir()
	saved := export(dir, "final.five", []byte("h8"))
	h := new(Host)
	pick := func() input.Browse {
		h.PickFile()
		request, ok := h.queue.Drain()[0].(input.Browse)
		require.True(t, ok)
		return request
	}
	pick().Open(saved.Path)
	var events []input.Event
	for len(events) == 0 {
		runtime.Gosched()
		events = h.queue.Drain()
	}
	assert.Equal(t, []input.Event{input.Open{Data: []byte("h8"), Name: "final.five"}}, events)
	assert.Equal(t, dir, pick().Folder)
}
