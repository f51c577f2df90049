package scenes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/input"
	"fiverow/logic"
)

func TestACommentOutlastsAnUndo(t *testing.T) {
	for _, undos := range []int{1, 2, 9} {
		r, _ := quietRig(t, desktop)
		r.seat(lostGame, logic.Black, level(0))
		r.tap("review", "analyse", "comment")
		r.do(input.Typed{ID: "comment", Text: "My first five"}, input.KeyEscape)
		r.tap("back")
		r.tap(strings.Fields(strings.Repeat("undo ", undos))...)
		r.tap("menu", "continue")
		r.tap(strings.Fields(strings.Repeat("redo ", undos))...)
		assert.Equal(t, "My first five", r.session.Game.Record().Study().End().Comment, undos)

		r.tap("undo")
		r.moves("a9")
		assert.Contains(t, r.saved(), "(9. g7 {My first five})", "another move leaves it as a variation")
	}
}

func TestEachPositionThatIsAnalysedKeepsItsStudy(t *testing.T) {
	r, _ := quietRig(t, desktop)
	r.openEditor(logic.Standard)
	r.tap("h8", "analyse", "back", "i9", "analyse", "back", "analyse")
	var setups [][2][]logic.Point
	for _, game := range r.stored() {
		setups = append(setups, game.Position.Rules().Setup)
	}
	assert.Equal(t, [][2][]logic.Point{{{point("h8"), point("i9")}}, {{point("h8")}}}, setups)
}
