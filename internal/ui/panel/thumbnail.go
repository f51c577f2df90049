package panel

import (
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// Thumbnail returns what paints a small picture of a game's board.
func Thumbnail(game *store.Game, p *screen.Prefs) func(*paint.Canvas, paint.Rect) {
	return func(c *paint.Canvas, r paint.Rect) {
		board.Picture(c, r, game.Position, board.Look{Squares: game.Squares, Unmarked: true, HideUnder: p.HideUnderDot}, board.Marks{})
	}
}

// WithOpponent puts a game's animal, if it has one, on the corner of its picture.
func WithOpponent(picture func(*paint.Canvas, paint.Rect), game *store.Game) func(*paint.Canvas, paint.Rect) {
	return func(c *paint.Canvas, r paint.Rect) {
		picture(c, r)
		if game.Has(match.Computer) {
			side := r.H * 0.58
			corner := paint.Rect{X: r.Right() - side, Y: r.Bottom() - side, W: side, H: side}
			animals.DrawPortrait(c, game.Opponent().Animal, corner.Moved(widgets.Tight, widgets.Tight))
		}
	}
}
