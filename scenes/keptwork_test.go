package scenes_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestACommentOutlastsAnUndo(t *testing.T) {
	for _, undos := range []int{1, 2, 9} {
		r, _ := scenetest.QuietRig(t, scenetest.Desktop)
		r.Seat(scenetest.LostGame, logic.Black, scenetest.Level(0))
		r.Tap("review", "analyse", "comment")
		r.Do(input.Typed{ID: "comment", Text: "My first five"}, input.KeyEscape)
		r.Tap("back", "more")
		r.Tap(strings.Fields(strings.Repeat("undo ", undos))...)
		r.Tap("menu", "continue")
		r.Tap(strings.Fields(strings.Repeat("more redo ", undos))...)
		assert.Equal(t, "My first five", r.Current.Game.Record().Study().End().Comment, undos)

		r.Tap("more", "undo")
		r.Moves("a9")
		assert.Contains(t, r.Saved(), "(9. g7 {My first five})", "another move leaves it as a variation")
	}
}

func TestEachPositionThatIsAnalysedKeepsItsStudy(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.EditorFor(logic.Standard)
	r.Tap("h8", "analyse", "back", "i9", "analyse", "back", "analyse")
	var setups [][2][]logic.Point
	for _, game := range r.Stored() {
		setups = append(setups, game.Position.Rules().Setup)
	}
	assert.Equal(t, [][2][]logic.Point{{{scenetest.Point("h8"), scenetest.Point("i9")}}, {{scenetest.Point("h8")}}}, setups)
}
