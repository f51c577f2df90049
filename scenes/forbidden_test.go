package scenes

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/board"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/logic/record"
)

// In forbiddenBlock White has a four, and its one block, h8, is a double three for Black.
const forbiddenBlock = "game: renju\n\nf8 i9 g8 j10 h6 k11 h7 a1 m13 l12"

// middleOf returns the pixels across the middle of a point.
func (r *rig) middleOf(id string) (pixels []color.RGBA) {
	cell, _ := r.control(id)
	frame := r.frame()
	for x := cell.X + cell.W*0.3; x < cell.X+cell.W*0.7; x++ {
		pixels = append(pixels, frame.RGBAAt(int(x), int(cell.Y+cell.H/2)), frame.RGBAAt(int(x), int(cell.Y+cell.H*0.35)))
	}
	return pixels
}

func TestNoMarkHidesAForbiddenSign(t *testing.T) {
	r := newRig(t, phone)
	r.seat(forbiddenBlock, logic.Black, level(2))
	r.wait(screen.Second)
	assert.Contains(t, r.text(), "White can make five, and the block is forbidden")
	threats, at := r.panel().Board.Marks, point("h8")
	move := logic.Move{To: at}
	r.panel().ClearMarks()
	sign := r.middleOf("h8")
	for name, marks := range map[string]board.Marks{
		"threats":  threats,
		"a move":   {Move: &move},
		"a figure": {Candidates: []board.Candidate{{Move: move, Figure: "−1", Loses: true}}},
		"a note":   {Notes: []record.Mark{{At: at, Label: "A"}}},
		"a branch": {Branches: []logic.Move{move}},
	} {
		r.panel().Board.Marks = marks
		assert.Equal(t, sign, r.middleOf("h8"), name)
	}
}
