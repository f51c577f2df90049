package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/input"
	"fiverow/scenes/scenetest"
)

func TestATurnedBoardKeepsItsPointsNames(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.AnalysisOf()
	place := func(id string) [2]float64 {
		c, _ := r.Control(id)
		return [2]float64{c.X, c.Y}
	}
	topLeft, topRight := place("a15"), place("o15")
	r.Tap("more", "turn")
	assert.Equal(t, topLeft, place("a1"))
	assert.Contains(t, strings.Join(r.Spoken, " "), "o1 is at the bottom left, and o15 at the bottom right.")
	r.Tap("more", "mirror")
	assert.Equal(t, topRight, place("a1"), "left and right are those on the screen")

	r.Tap("c2")
	r.Do(input.Focus{ID: "c2"}, input.KeyDown, input.KeyConfirm)
	assert.Equal(t, "c2 d2", r.Line())
	r.Tap("more", "usual-view")
	assert.Equal(t, topLeft, place("a15"))
	assert.Equal(t, "c2 d2", r.Line())
}

func TestTheAnalysisNamesTheOpeningButNotToAChild(t *testing.T) {
	const game = "game: renju\n\nh8 g8 g7 i9 resign"
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop(game)
	assert.NotContains(t, r.Text(), "Kagetsu", "in the plain review")
	r.Tap("analyse")
	assert.Contains(t, r.Text(), "Kagetsu")

	r, _ = scenetest.QuietRig(t, scenetest.Desktop)
	r.Prefs.Child = true
	r.Drop(game)
	r.Tap("analyse")
	assert.NotContains(t, r.Text(), "Kagetsu")
	assert.False(t, r.Has("even") || r.Has("leave-out"))
	r.Tap("more")
	assert.False(t, r.Has("turn"))
}
