package panel

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// DescribeTitle adds a heading with a piece before it.
func (b *Panel) DescribeTitle(r paint.Rect, piece logic.Piece, title, detail string) {
	if r.W >= 180 {
		b.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
			OnTable(c, b.Piece(piece, BadgeSize), r.Centre())
		}).At(r.CutLeft(BadgeSize+widgets.Gap, widgets.Gap))
	}
	b.UI.Caption(title, detail, widgets.Title.Sized(min(20, r.H*0.38))).At(r)
}

// DescribeSpeech adds what the coach says, or a refusal in its place.
func (b *Panel) DescribeSpeech(r paint.Rect, icon sprites.Icon, words string) {
	style := widgets.Body.Sized(18).In(widgets.Coal)
	if b.remark != "" {
		words, style.Ink = b.remark, widgets.CardRed
	}
	b.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Card(c, r) }).At(r)
	r = r.Inset(12, 6)
	var badge paint.Rect
	if r.W > 260 && r.W > r.H*1.5 {
		badge = r.CutLeft(36, 12)
	} else if style = style.Centred(); r.H > 150 {
		badge = r.CutTop(52, 0).Moved(0, widgets.Gap)
	}
	if badge.W > 0 {
		b.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 32, widgets.CardTeal) }).At(badge)
	}
	if _, previewing := b.Board.Preview(); previewing {
		b.UI.Text(b.Say(i18n.TapAgain), style.Sized(13).In(widgets.CardTeal)).At(r.CutBottom(18, 0))
	}
	b.UI.Text(words, style).At(r)
}
