package panel

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/board"
	"fiverow/logic"
)

// OpeningMarks returns what a board shows of the step that is due in a match's opening.
func OpeningMarks(m *match.Match) board.Opening {
	due := m.Due()
	return board.Opening{Square: due.Square, Fifths: due.Fifths}
}

// ShowOpening marks the step that is due in a match's opening, also for a screen reader.
// Picked are the fifths that someone here is about to offer.
func (p *Panel) ShowOpening(m *match.Match, picked []logic.Point) {
	due, marks := m.Due(), OpeningMarks(m)
	if due.Duty == match.OfferFifths && m.OurTurn() {
		marks = board.Opening{Fifths: picked, Picking: true}
	}
	spoken := map[logic.Point]string{}
	for _, at := range marks.Fifths {
		spoken[at] = p.Say(i18n.OfferedFifth)
		if !marks.Picking {
			continue
		}
		for _, twin := range m.Position.Twins(logic.Move{To: at})[1:] {
			marks.Barred = append(marks.Barred, twin.To)
			spoken[twin.To] = p.Say(i18n.MirrorOf, at)
		}
	}
	for at := range m.Position.Points() {
		if due.Square > 0 && due.Allows(m.Position, at) {
			spoken[at] = p.Say(i18n.InTheSquare)
		}
	}
	p.Board.Marks.Opening, p.Board.Marks.Spoken = marks, spoken
}
