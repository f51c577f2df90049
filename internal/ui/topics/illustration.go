package topics

import (
	"sync"

	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Illustration returns what paints the middle of a record's board. The record is one of ours, and it panics if that is illegal.
func Illustration(text string, look board.Look, marks board.Marks) func(*paint.Canvas, paint.Rect) {
	position := sync.OnceValue(func() *logic.Position {
		r, _, err := record.Read([]byte(text))
		if err != nil {
			panic(err)
		}
		if !board.Wooden(r.Position) {
			look.Crop = middleOf(r.Position)
		}
		return r.Position
	})
	return func(c *paint.Canvas, area paint.Rect) {
		c.Later(func() {
			pos := position() // before the look is read
			board.Picture(c, area, pos, look, marks)
		})
	}
}

// middleOf returns the side, in points, of the smallest central square that holds every piece and has room for a five.
func middleOf(pos *logic.Position) int {
	centre := pos.Rules().Size / 2
	reach := 2
	for at := range pos.Points() {
		if pos.At(at) != logic.Empty {
			reach = max(reach, at.Col-centre, centre-at.Col, at.Row-centre, centre-at.Row)
		}
	}
	return 2*reach + 1
}
