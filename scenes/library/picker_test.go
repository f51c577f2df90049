package library_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/picker"
	"fiverow/scenes/scenetest"
)

// browse shows the desktop's picker in a folder of games. Its result gets the paths that are picked.
func browse(r *scenetest.Rig) (folder string, picked *[]string) {
	folder, picked = r.TempDir(), new([]string)
	for _, name := range []string{
		"Club/Club/final.sgf", "Club/zuisei.LIB", "holiday.jpg", ".hidden.sgf", "kagetsu.lib",
		"Baltic League 2026, all games of the first and second divisions, with comments.rif",
	} {
		path := filepath.Join(folder, name)
		require.NoError(r, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(r, os.WriteFile(path, []byte("h8"), 0o644))
	}
	r.Do(input.Browse{Folder: folder, Open: func(path string) { *picked = append(*picked, path) }})
	r.AwaitControl("entry-Club")
	return folder, picked
}

func TestAFileIsPickedByTaps(t *testing.T) {
	r := scenetest.New(t, paint.Vec{X: 1280, Y: 800})
	r.Tap("games")
	folder, picked := browse(r)
	assert.False(t, r.Has("entry-holiday.jpg"))
	r.Tap("all-files")
	assert.True(t, r.Has("entry-holiday.jpg"))
	assert.False(t, r.Has("entry-.hidden.sgf"))
	r.Tap("entry-Club")
	r.AwaitControl("entry-zuisei.LIB")
	r.Tap("up")
	r.AwaitControl("entry-kagetsu.lib")
	r.Tap("entry-kagetsu.lib")
	assert.Equal(t, []string{filepath.Join(folder, "kagetsu.lib")}, *picked)
	assert.True(t, r.Has("open-file"), "My games shows again")
}

func TestAFileIsPickedByKeys(t *testing.T) {
	r := scenetest.New(t, paint.Vec{X: 1280, Y: 800})
	folder, picked := browse(r)
	r.Do(input.KeyDown, input.KeyConfirm)
	r.AwaitControl("entry-zuisei.LIB")
	r.Do(input.KeyConfirm)
	r.AwaitControl("entry-final.sgf")
	r.Do(input.KeyDelete)
	r.AwaitControl("entry-zuisei.LIB")

	enter := func(text string) {
		r.Do(input.Focus{ID: "find"}, input.Typed{ID: "find", Text: text}, input.KeyConfirm)
	}
	enter("nowhere/x")
	r.Await("There is no such file or folder.")
	enter(`"` + folder + `"`)
	r.AwaitControl("entry-kagetsu.lib")
	enter("KAGE")
	r.Until("the picker closes", func() bool { return r.Nav.Top().Name() != picker.Name })
	assert.Equal(t, []string{filepath.Join(folder, "kagetsu.lib")}, *picked)
}

func tourPicker(r *scenetest.Rig, visit func(name string)) {
	browse(r)
	visit("picker")
	r.Tap("back")
}
