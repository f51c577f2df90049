package panel

import (
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// badge is a piece that stands before a heading.
func badge(p *Panel, piece logic.Piece) layout.Box {
	return p.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		OnTable(c, p.Piece(piece, BadgeSize), r.Centre())
	}).Width(BadgeSize + widgets.Gap)
}

// Title is a heading and its detail, with a piece before them where there is room.
func Title(p *Panel, piece logic.Piece, title, detail string) layout.Box {
	const roomForBadge = 180
	return layout.Choosing(func(room paint.Rect) layout.Box {
		caption := p.UI.Caption(title, detail, widgets.Title.Sized(min(20, room.H*0.38)))
		return layout.Row(widgets.Gap, layout.If(room.W >= roomForBadge, badge(p, piece)), caption)
	})
}
