package store

import (
	"math"

	"fiverow/internal/store/internal/form"
	"fiverow/logic"
)

// draftKey holds the position in the editor.
const draftKey = "editor.txt"

// draftFields lists a set-up position point by point, since a record cannot hold one that is still impossible.
func draftFields(f form.Form, r *logic.Rules) {
	board := BoardOf(*r)
	board.fields(f, "")
	r.Game = board.Game
	r.Size = board.Size
	r.Stones = board.Stones
	r.Slide = board.Slide
	form.OneOf(f, "first", &r.First, logic.Colours[:]...)
	form.List(f, "brown", &r.SetupBrowns, logic.Point.String, logic.ParsePoint)
	for _, c := range logic.Colours {
		form.List(f, c.String(), &r.Setup[c], logic.Point.String, logic.ParsePoint)
		form.List(f, "dot-"+c.String(), &r.SetupDots[c], logic.Point.String, logic.ParsePoint)
		form.Number(f, "pairs-"+c.String(), &r.SetupPairs[c], 0, math.MaxInt8)
	}
}
