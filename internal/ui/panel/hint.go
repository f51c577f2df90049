package panel

import (
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/screen"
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

// SteppedHint gives a hint away bit by bit, so that the player can still find the move. The zero value is no hint.
type SteppedHint struct {
	hint coach.Hint
	step hintStep
}

// Begin shows the first step of a hint, and returns its words.
func (s *SteppedHint) Begin(p *Panel, h coach.Hint) string {
	*s = SteppedHint{hint: h}
	return s.More(p)
}

// Shown reports whether a hint is on the board.
func (s *SteppedHint) Shown() bool { return s.step != noHint }

// nextStep returns the step that another press brings. It leaves out those that would say nothing.
func (s *SteppedHint) nextStep() hintStep {
	switch {
	case s.step == noHint && s.hint.Move.OnBoard():
		return hintArea
	case s.step < hintIdea && s.hint.Reason != coach.NoReason:
		return hintIdea
	}
	return hintMove
}

// More shows the next step, and returns its words.
func (s *SteppedHint) More(p *Panel) string {
	s.step = s.nextStep()
	h := s.hint
	marks := &p.Board.Marks
	marks.Area, marks.Rings = nil, nil
	p.remark = ""
	p.Invalidate(screen.Everything)
	if s.step == hintMove {
		return ShowHint(p, h)
	}
	low, high := h.Area(p.Position())
	if h.Move.OnBoard() {
		marks.Area = &board.Area{Low: low, High: high}
	}
	if s.step == hintArea {
		p.Tell(p.Say(i18n.HintArea))
		p.Announce(p.Say(i18n.AreaFromTo, low, high))
		return p.Say(i18n.HintArea)
	}
	marks.Rows = RowsOf(h.Clue())
	marks.Danger = h.Reason.Defends()
	for _, row := range h.Clue() {
		if len(row) == 1 { // too short for a line
			marks.Rings = append(marks.Rings, row[0])
		}
	}
	p.Tell(h.Idea(p.Lang))
	return h.Idea(p.Lang)
}

// Button returns the button that asks for a hint. Once one is shown, it names the next step.
func (s *SteppedHint) Button(k *screen.Kit, ask func()) widgets.Button {
	b := k.Button("hint", sprites.IconHint, i18n.Hint, ask)
	if s.step == hintArea || s.step == hintIdea {
		b.Label = k.Say(map[hintStep]i18n.Text{hintIdea: i18n.ShowIdea, hintMove: i18n.ShowTheMove}[s.nextStep()])
		b.Spoken = k.Say(i18n.Hint) + ": " + b.Label
	}
	return b
}
