package learn

import (
	"slices"

	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// coachedBoard is how a lesson and a game's moments look: a title, the board, what the coach says, and buttons.
type coachedBoard struct {
	player        logic.Colour
	piece         logic.Piece // the one that is to be placed
	title, detail string
	withDot       bool // the player's dot waits beside the title
	unmarked      bool // the last move is not marked

	icon    sprites.Icon
	speech  string
	buttons []widgets.Button // after Back
}

func (c coachedBoard) describe(p *panel.Panel, area paint.Rect) {
	l := panel.NewLayout(area, true)
	view := p.In(l.Board)
	view.Look.HideUnder, view.Look.Numbers = false, false
	view.Look.Unmarked = c.unmarked
	view.Look.Homes = [2]paint.Vec{l.Head.Centre(), l.Head.Centre()}

	var title paint.Rect // the title is read after the dot
	layout.Row(widgets.Tight, layout.Into(&title), layout.If(c.withDot, panel.Dot(p, view, c.player))).Place(l.Head)
	panel.Title(p, c.piece, c.title, c.detail).Place(title)
	panel.Speech(p, c.icon, c.speech).Place(l.Foot)
	buttons := slices.Concat([]widgets.Button{p.Nav.BackButton()}, c.buttons)
	panel.ButtonBar(p.Kit, l, p.WithListen(c.speech, buttons...)...).Place(l.Bar)
	p.DescribeBoard(view)
}
