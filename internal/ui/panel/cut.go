package panel

import (
	"fiverow/internal/coach"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// This file serves the screens that do not yet place boxes.

func Toolbar(k *screen.Kit, l Layout, buttons ...widgets.Button) {
	ButtonBar(k, l, buttons...).Place(l.Bar)
}
func (b *Panel) DescribeTitle(r paint.Rect, piece logic.Piece, title, detail string) {
	Title(b, piece, title, detail).Place(r)
}
func (b *Panel) DescribeSpeech(r paint.Rect, icon sprites.Icon, words string) {
	Speech(b, icon, words).Place(r)
}
func (b *Panel) DescribeSupplies(head *paint.Rect, s Supplies) {
	s.Beside(b, layout.Into(head)).Place(*head)
}
func (b *Panel) DescribeBrowns(r *paint.Rect) { WithBrowns(b, layout.Into(r)).Place(*r) }
func (b *Panel) DescribeDot(view *board.View, r paint.Rect, colour logic.Colour) {
	Dot(b, view, colour).At(r)
}
func (b *Panel) ShowHint(h coach.Hint) string { return ShowHint(b, h) }
func (b *Panel) ShowThreats(threats []coach.Threat, sides words.SideNames) string {
	return ShowThreats(b, threats, sides)
}
func (b *Panel) MarkThreats(threats []coach.Threat)                    { MarkThreats(b, threats) }
func (b *Panel) DescribeMoveList(area paint.Rect)                      { layout.If(area.H > 0, b.moves.Box(b)).Place(area) }
func (b *Panel) DescribeStrip(view *board.View, r paint.Rect, s Strip) { s.Box(b, view).Place(r) }
func DescribeClock(k *screen.Kit, r paint.Rect, face *ClockFace, turned bool) {
	face.Box(k, turned).Place(r)
}
