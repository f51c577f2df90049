package analysis_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/scenes/scenetest"
)

const markedStudy = "game: renju\nblack: Anna\nwhite: Ben\n\nh8 i9 pass h9\nstudy: variations and notes\nstudy: 4. h9 [label a1 Z]"

func paperRig(t *testing.T) *scenetest.Rig {
	t.Helper()
	r, _ := scenetest.QuietRig(t, paint.Vec{X: 1280, Y: 800})
	r.Drop(markedStudy)
	return r
}

func TestADiagramIsSavedAsItWasChosen(t *testing.T) {
	r := paperRig(t)
	svg := func() string {
		r.Tap("save-svg")
		return string(r.Exports["fiverow-renju-diagram-4.svg"])
	}
	r.Tap("more", "diagram")
	first := svg()
	for _, text := range []string{">Anna – Ben<", ">3: pass<", ">Z<"} {
		assert.Contains(t, first, text)
	}
	r.Tap("more", "turn", "more", "diagram")
	assert.NotEqual(t, first, svg(), "it follows the view")

	r.Tap("more", "diagram", "marks", "from-more", "numbers-from-one")
	r.Write("caption", "<Black> wins")
	r.Tap("close", "more", "diagram")
	chosen := svg()
	assert.Contains(t, chosen, ">&lt;Black&gt; wins<")
	assert.Contains(t, chosen, ">2: pass<")
	assert.NotContains(t, chosen, ">Z<")

	r.Tap("more", "diagram")
	r.Write("from", "99")
	assert.NotContains(t, svg(), "pass")

	r.Tap("more", "diagram", "save-png")
	picture, err := png.Decode(bytes.NewReader(r.Exports["fiverow-renju-diagram-4.png"]))
	require.NoError(t, err)
	grey, ok := picture.(*image.Gray)
	require.True(t, ok)
	assert.Equal(t, 1600, grey.Rect.Dx())
	assert.Equal(t, []uint8{0xff, 0}, []uint8{grey.GrayAt(5, 5).Y, grey.GrayAt(820, 820).Y}, "paper, and the stone in the centre")
}

func TestAVariationIsNumberedFromItsFirstMove(t *testing.T) {
	r := paperRig(t)
	r.Tap("previous")
	r.Moves("a2 b3")
	r.Tap("more", "diagram", "save-svg")
	assert.NotContains(t, string(r.Exports["fiverow-renju-diagram-5.svg"]), "pass")
	assert.Equal(t, 2, bytes.Count(r.Exports["fiverow-renju-diagram-5.svg"], []byte("bold")))
}

func TestDetailsOutlastTheAnalysis(t *testing.T) {
	r := paperRig(t)
	r.Moves("a2")
	r.Tap("more", "details")
	r.Write("name-white", " Bengt ")
	r.Write("event", "Final")
	r.Write("date", "31.2.2026")
	r.Tap("save-details")
	assert.Contains(t, r.Text(), "Write the date as in")
	r.Write("date", "2026/5/1")
	r.Tap("save-details")
	r.Moves("b3")
	r.Tap("back")
	require.Len(t, r.Stored(), 1)
	assert.Equal(t, store.Details{Names: [2]string{"Anna", "Bengt"}, Event: "Final", Date: "2026-05-01"}, r.Stored()[0].Details())
	assert.Equal(t, "h8 i9 pass h9 a2 b3", scenetest.MovesText(r.Stored()[0].Position))
}

func TestAChildHasNoDiagram(t *testing.T) {
	r, _ := scenetest.QuietRig(t, paint.Vec{X: 1280, Y: 800})
	r.BecomeChild()
	r.Drop(markedStudy)
	r.Tap("more")
	assert.False(t, r.Has("diagram") || r.Has("details"))
}

// tourPaper visits the dialogs for a diagram and for a game's details.
func tourPaper(r *scenetest.Rig, visit func(string)) {
	r.Drop(markedStudy)
	r.Tap("more", "details")
	r.Write("event", "Baltic League, round 3")
	r.Write("date", "x")
	r.Tap("save-details")
	visit("details")
	r.Write("date", "2026-05-01")
	r.Tap("save-details", "more", "diagram")
	visit("diagram")
	r.Tap("close")
}
