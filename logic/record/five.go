package record

import (
	"fmt"

	"fiverow/logic"
)

const movesPerLine = 16

// Five returns the game as a .five record, which holds every game exactly.
func (r Record) Five() []byte {
	rules := r.Position.Rules()
	b := fmt.Appendf(nil, "game: %s\nsize: %d\n", rules.Game, rules.Size)
	if rules.Stones > 0 {
		b = fmt.Appendf(b, "stones: %d\n", rules.Stones)
	}
	if rules.Slide {
		b = append(b, "slide: yes\n"...)
	}
	for c, points := range rules.Setup {
		if len(points) == 0 {
			continue
		}
		b = fmt.Appendf(b, "setup-%s:", logic.Colour(c))
		for _, at := range points {
			b = append(append(b, ' '), at.String()...)
		}
		b = append(b, '\n')
	}
	if rules.First == logic.White {
		b = append(b, "first: white\n"...)
	}
	for _, t := range r.notes() {
		b = fmt.Appendf(b, "%s: %s\n", t.Name, oneLine(t.Value))
	}
	for i, m := range r.Position.Moves() {
		gap := byte(' ')
		if i%movesPerLine == 0 {
			gap = '\n'
		}
		b = append(append(b, gap), m.String()...)
	}
	return append(b, '\n')
}
