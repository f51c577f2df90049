package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// hintStep is how much of a hint the player has asked to see.
type hintStep uint8

const (
	noHint hintStep = iota
	hintArea
	hintIdea
	hintMove
)

// steppedHint gives a hint away bit by bit, so that the player can still find the move. The zero value is no hint.
type steppedHint struct {
	hint coach.Hint
	step hintStep
}

// begin shows the first step of a hint, and returns its words.
func (s *steppedHint) begin(panel *boardPanel, h coach.Hint) string {
	*s = steppedHint{hint: h}
	return s.more(panel)
}

// shown reports whether a hint is on the board.
func (s *steppedHint) shown() bool { return s.step != noHint }

// following returns the step that another press brings. It leaves out those that would say nothing.
func (s *steppedHint) following() hintStep {
	switch {
	case s.step == noHint && s.hint.Move.OnBoard():
		return hintArea
	case s.step < hintIdea && s.hint.Reason != coach.NoReason:
		return hintIdea
	}
	return hintMove
}

// more shows the next step, and returns its words.
func (s *steppedHint) more(panel *boardPanel) string {
	s.step = s.following()
	h, marks := s.hint, &panel.board.Marks
	marks.Area, marks.Rings, panel.remark = nil, nil, ""
	panel.invalidate(allParts)
	if s.step == hintMove {
		return panel.showHint(h)
	}
	low, high := h.Area(panel.position())
	if h.Move.OnBoard() {
		marks.Area = &board.Area{Low: low, High: high}
	}
	if s.step == hintArea {
		panel.tell(panel.say(i18n.HintArea))
		panel.announce(panel.say(i18n.AreaFromTo, low, high))
		return panel.say(i18n.HintArea)
	}
	marks.Rows, marks.Danger = rowsOf(h.Clue()), h.Reason.Defends()
	for _, row := range h.Clue() {
		if len(row) == 1 { // too short for a line
			marks.Rings = append(marks.Rings, row[0])
		}
	}
	panel.tell(h.Idea(panel.lang))
	return h.Idea(panel.lang)
}

// button returns the button that asks for a hint. Once one is shown, it names the next step.
func (s *steppedHint) button(k *kit, ask func()) widgets.Button {
	b := k.button("hint", sprites.IconHint, i18n.Hint, ask)
	if s.step == hintArea || s.step == hintIdea {
		b.Label = k.say(map[hintStep]i18n.Text{hintIdea: i18n.ShowIdea, hintMove: i18n.ShowTheMove}[s.following()])
		b.Spoken = k.say(i18n.Hint) + ": " + b.Label
	}
	return b
}
