package panel

import (
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// StageLayout is a board with a stage, one row and a bar: round it when upright, and else beside it.
type StageLayout struct{ Stage, Board, Row, Bar paint.Rect }

// NewStageLayout keeps the board as large as in a game, where that leaves the stage enough. In a wide window it also keeps its place.
func NewStageLayout(area paint.Rect) StageLayout { return newStageLayout(area, 0) }

// ResultLayout is NewStageLayout for a board that is just looked at, and so gives way to the stage on the smallest phones.
func ResultLayout(area paint.Rect) StageLayout { return newStageLayout(area, 136) }

func newStageLayout(area paint.Rect, leastStage float64) StageLayout {
	var l StageLayout
	stage := layout.Into(&l.Stage)
	row := layout.Into(&l.Row).Heights(widgets.Finger, 64)
	bar := layout.Into(&l.Bar).Heights(50, 64)
	game := GameLayout(area)
	switch {
	case layout.ClassOf(area) == layout.Upright:
		edge := layout.Space().Height(0) // with its gap, room for the board's edge
		least := max(leastStage, min(230, 100+(area.H-480)/3))
		column := layout.Column(6, stage.Heights(least, 420), boardInto(&l.Board), edge, row, bar)
		margin := uprightMargin(area)
		placeStacked(area.Inset(margin, margin), column, 420)
	case game.Moves.H > 0:
		l.Board = game.Board
		layout.Column(10, stage, row, bar.Height(game.Bar.H)).Place(game.Head.Union(game.Bar))
	default:
		const fourButtons = 248
		gap := sidewaysGap(area)
		width := layout.Span{Least: min(440, max(fourButtons, area.W*0.4)), Most: 440}
		column := layout.Column(min(gap, 10), stage, row.Height(widgets.Finger), bar.Height(50))
		placeBeside(area.Inset(gap, gap+1), gap, &l.Board, column, width, 420)
	}
	return l
}
