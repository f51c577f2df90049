package scenes_test

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/board"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/scenes/scenetest"
)

// In forbiddenBlock White has a four, and its one block, h8, is a double three for Black.
const forbiddenBlock = "game: renju\n\nf8 i9 g8 j10 h6 k11 h7 a1 m13 l12"

// middleOf returns the pixels across the middle of a point.
func middleOf(r *scenetest.Rig, id string) (pixels []color.RGBA) {
	cell, _ := r.Control(id)
	frame := r.Frame()
	for x := cell.X + cell.W*0.3; x < cell.X+cell.W*0.7; x++ {
		pixels = append(pixels, frame.RGBAAt(int(x), int(cell.Y+cell.H/2)), frame.RGBAAt(int(x), int(cell.Y+cell.H*0.35)))
	}
	return pixels
}

func TestNoMarkHidesAForbiddenSign(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Seat(forbiddenBlock, logic.Black, scenetest.Level(2))
	r.Wait(screen.Second)
	assert.Contains(t, r.Text(), "White can make five, and the block is forbidden")
	threats, at := r.Panel().Board.Marks, scenetest.Point("h8")
	move := logic.Move{To: at}
	r.Panel().ClearMarks()
	sign := middleOf(r, "h8")
	for name, marks := range map[string]board.Marks{
		"threats":  threats,
		"a move":   {Move: &move},
		"a figure": {Candidates: []board.Candidate{{Move: move, Figure: "−1", Loses: true}}},
		"a note":   {Notes: []record.Mark{{At: at, Label: "A"}}},
		"a branch": {Branches: []logic.Move{move}},
	} {
		r.Panel().Board.Marks = marks
		assert.Equal(t, sign, middleOf(r, "h8"), name)
	}
}
