package analysis

import (
	"fiverow/internal/diagram"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/details"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// paperTools returns the menu's entries for a diagram, and for the names that its caption begins with.
func (r *Review) paperTools() []widgets.Button {
	return []widgets.Button{r.Button("diagram", sprites.IconPicture, i18n.Diagram, r.openDiagram), details.Button(r.Kit, r.Game, r.takeGame)}
}

// openDiagram offers the board as it is shown. A variation or a line is numbered from its own first move, as in a book.
func (r *Review) openDiagram() {
	d := diagram.Diagram{
		Position: r.shown(), From: 1, Caption: diagram.CaptionOf(r.Game.Record()), Squares: r.Game.Squares, Symmetry: r.panel.Symmetry,
	}
	switch at := r.tree.At(); {
	case r.line != nil && r.line.Shown > 0:
		d.From = r.line.From().Ply() + 1
	case d.Position == at.Position():
		d.Marks = at.Marks()
		if fork := r.tree.Fork(); fork != at {
			d.From = fork.Position().Ply() + 1
		}
	}
	r.share.OpenDiagram(d)
}
