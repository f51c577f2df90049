package analysis

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// whyButton returns the button that shows a losing move as the first of some numbered stones, which lead to the loss.
func (r *Review) whyButton(note coach.Note) widgets.Button {
	return r.Button("why", sprites.IconEye, i18n.WhatFollows, func() {
		r.line = study.NewLine(r.tree.Main(note.Ply).Position(), note.Punishment)
		r.line.Shown = min(2, len(r.line.Moves))
		r.Verdicts.why, r.engine.pointing = r.line, false
		r.stepped()
	})
}
