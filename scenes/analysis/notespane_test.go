package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

func TestCommentsAndMarksAreSavedShownAndExported(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Touch = true
	r.Drop("(;GM[4]SZ[15];B[hh]LB[aa:old]C[From the file.](;W[ii])(;W[hi]TR[hh]))")
	r.Tap("move-1", "tab-notes")
	cell, _ := r.Control("a15")
	assert.Contains(t, cell.Label, "old")
	r.Tap("mark-circle", "h8", "b2", "b2", "mark-letter", "c3", "d4", "comment")
	r.Do(input.Typed{ID: "comment", Text: "Größer"})
	r.Do(input.Typed{ID: "comment", Text: "Größer ] {x}\nals"}, input.KeyEscape)
	assert.Equal(t, "h8", r.Line(), "marking plays no move")

	r.Tap("more", "share", "export-sgf", "more", "share", "export-file", "more", "share", "export-psq", "ok")
	require.Len(t, r.Exports, 3)
	for name, data := range r.Exports {
		read, _, err := record.Read(data)
		require.NoError(t, err)
		if strings.HasSuffix(name, ".psq") {
			continue
		}
		first := read.Study().Start().Next()
		assert.Equal(t, "Größer ] {x}\nals", first.Comment, name)
		assert.Equal(t, []record.Mark{
			{At: scenetest.Point("a15"), Label: "old"},
			{At: scenetest.Point("c3"), Label: "A"},
			{At: scenetest.Point("d4"), Label: "B"},
			{At: scenetest.Point("h8"), Shape: record.Circle},
		}, first.Marks())
		assert.Equal(t, record.Triangle, first.Variations()[0].MarkAt(scenetest.Point("h8")).Shape)
	}
	r.Do(input.KeyUndo)
	assert.Contains(t, r.Saved(), "From the file.")
	r.Tap("tab-moves")
	r.Moves("a1")
}
