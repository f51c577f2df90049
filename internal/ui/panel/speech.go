package panel

import (
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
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

// Speech is a card with what the coach says, or with a refusal in its place. The icon stands beside the words, above them, or nowhere.
func Speech(p *Panel, icon sprites.Icon, words string) layout.Box {
	const roomBeside, roomAbove = 260, 150 // for the icon
	style := widgets.Body.Sized(18).In(widgets.Coal)
	if p.remark != "" {
		words = p.remark
		style = style.In(widgets.CardRed)
	}
	picture := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 32, widgets.CardTeal) })
	return layout.Choosing(func(room paint.Rect) layout.Box {
		if room.W > roomBeside && room.W > 1.5*room.H {
			return layout.Row(12, picture.Width(36), p.UI.Text(words, style))
		}
		above := layout.Column(0, layout.Space(), picture.Height(36)).Height(52)
		return layout.Column(0, layout.If(room.H > roomAbove, above), p.UI.Text(words, style.Centred()))
	}).Pad(12, 6).Over(p.UI.Picture(widgets.Card).At)
}
