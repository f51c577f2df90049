package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/board"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestThreatsShowAtTheLowestLevels(t *testing.T) {
	for n, shown := range map[int]bool{0: false, 1: true, 2: true, 3: false} {
		r := scenetest.New(t, scenetest.Phone)
		r.Seat("a1 h8 a3 i8 a5 j8", logic.Black, scenetest.Level(n))
		r.Wait(2)
		cell, _ := r.Control("g8")
		assert.Equal(t, shown, cell.Label == "g8, empty. White: An open three grows here", "level %d: %s", n, cell.Label)
		assert.Equal(t, shown, strings.Contains(r.Text(), "Careful! White has an open three"))
	}
}

func TestAHintComesInSteps(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("g8 h8 a3 i8 a5 j8 a7 k8")
	r.Tap("hint")
	marks := &r.Panel().Board.Marks
	assert.Contains(t, r.Text(), "Look in the marked square")
	assert.True(t, marks.Area != nil && marks.Rows == nil && marks.Move == nil)
	r.Tap("hint")
	assert.Contains(t, r.Text(), "Stop the five!")
	assert.NotContains(t, r.Text(), "l8")
	assert.True(t, marks.Area != nil && marks.Move == nil && !slices.Contains(marks.Rows[0], scenetest.Point("l8")))
	r.Tap("hint", "hint")
	assert.Contains(t, r.Text(), "Try l8: it stops a five")
	assert.True(t, marks.Area == nil && marks.Move.To == scenetest.Point("l8"))

	r.Moves("l8")
	r.Tap("hint")
	assert.Nil(t, marks.Move, "the next hint begins anew")
}

func TestAHintHasTheBoardToItself(t *testing.T) {
	r := scenetest.New(t, scenetest.Small)
	r.Bring("game: gotoku\n\na1 c4")
	r.Wait(screen.Second)
	marks, bare := &r.Panel().Board.Marks, r.Pixel("e5", 0.15)
	marks.Badges = []board.Badge{{At: logic.Point{Col: 4, Row: 4}, Sign: "3", Filled: true}}
	assert.NotEqual(t, bare, r.Pixel("e5", 0.15))
	marks.Move = &logic.Move{To: logic.Point{Col: 1, Row: 1}}
	assert.Equal(t, bare, r.Pixel("e5", 0.15))
}
