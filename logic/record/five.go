package record

import (
	"fmt"

	"fiverow/logic"
)

const movesPerLine = 16

// Five returns the game as a .five record, which holds every game exactly.
func (r Record) Five() []byte {
	rules := r.position().Rules()
	b := fmt.Appendf(nil, "game: %s\nsize: %d\n", rules.Game, rules.Size)
	if rules.Stones > 0 {
		b = fmt.Appendf(b, "stones: %d\n", rules.Stones)
	}
	if rules.Slide {
		b = append(b, "slide: yes\n"...)
	}
	for _, c := range logic.Colours {
		b = appendPoints(b, "setup-"+c.String(), rules.Setup[c])
	}
	b = appendPoints(b, "setup-brown", rules.SetupBrowns)
	for _, c := range logic.Colours {
		b = appendPoints(b, "setup-"+c.String()+"-dot", rules.SetupDots[c])
		if pairs := rules.SetupPairs[c]; pairs > 0 {
			b = fmt.Appendf(b, "pairs-%s: %d\n", c, pairs)
		}
	}
	if rules.First == logic.White {
		b = append(b, "first: white\n"...)
	}
	for _, t := range r.notes() {
		if isLaterRule(Tag{t.Name, oneLine(t.Value)}, rules) {
			t = asNote(t)
		}
		b = fmt.Appendf(b, "%s: %s\n", t.Name, oneLine(t.Value))
	}
	for i, m := range r.position().Moves() {
		gap := byte(' ')
		if i%movesPerLine == 0 {
			gap = '\n'
		}
		b = append(append(b, gap), m.String()...)
	}
	return append(b, '\n')
}

func appendPoints(b []byte, tag string, points []logic.Point) []byte {
	if len(points) == 0 {
		return b
	}
	b = append(append(b, tag...), ':')
	for _, at := range points {
		b = append(append(b, ' '), at.String()...)
	}
	return append(b, '\n')
}
