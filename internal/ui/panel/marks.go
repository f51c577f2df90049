package panel

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/words"
)

// RowsOf returns the coach's rows as marks for the board.
func RowsOf(rows []coach.Row) []board.Row {
	all := make([]board.Row, len(rows))
	for i, row := range rows {
		all[i] = row
	}
	return all
}

// ShowHint draws a hint on the board, and returns its words.
func ShowHint(p *Panel, h coach.Hint) string {
	marks := &p.Board.Marks
	marks.Move = &h.Move
	marks.Rows = RowsOf(h.Rows)
	marks.Danger = h.Reason.Defends()
	p.remark = ""
	advice := h.Words(p.Lang)
	p.Tell(advice)
	return advice
}

// ShowThreats marks threats as the side to move sees them, and returns the words for the opponent's most urgent one.
func ShowThreats(p *Panel, threats []coach.Threat, sides words.SideNames) (warning string) {
	if p.Prefs.HideUnderDot { // those who play from memory get no sign of what lies under a dot
		threats = slices.DeleteFunc(slices.Clone(threats), func(t coach.Threat) bool { return t.Kind == coach.Uncover })
	}
	MarkThreats(p, threats)
	for _, t := range threats {
		if t.Colour != p.Position().Turn() {
			return p.Say(t.Warning(p.Position()), sides[t.Colour])
		}
	}
	return ""
}

// MarkThreats marks all the threats, whatever the settings.
func MarkThreats(p *Panel, threats []coach.Threat) {
	p.Board.Marks.Badges = nil
	for _, t := range threats {
		badge := board.Badge{
			At: t.Move.To, Sign: t.Kind.Sign(), Filled: t.Kind.Urgent(), Danger: t.Colour != p.Position().Turn(),
			Label: p.Say(words.ColourText(t.Colour)) + ": " + p.Say(t.Label()),
		}
		if t.Kind != coach.Fork { // the rows of every fork point would cover the board
			badge.Rows = RowsOf(t.Rows)
		}
		p.Board.Marks.Badges = append(p.Board.Marks.Badges, badge)
	}
}
