package panel

import (
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// Layout is where the parts go on a screen with a board. It follows from the window alone, so the board stays put between screens.
//
// Upright, the parts stand above and below the board in this order. On its side they stand in
// one column beside the board, or in two where there is room.
type Layout struct {
	Head, Board, Foot, Note, Bar paint.Rect
	Moves                        paint.Rect // empty where there is no room for the move list
	BarColumns                   int        // 0 for a single row
}

// The widths of a column beside the board.
const narrowestColumn, widestColumn = 188, 300

// NewLayout gives the board all the room that the other parts can spare.
func NewLayout(area paint.Rect) Layout {
	var l Layout
	gap := sidewaysGap(area)
	inside := area.Inset(gap, gap+1)
	switch {
	case layout.ClassOf(area) == layout.Upright:
		l.placeUpright(area)
	case inside.W >= inside.H+2*(narrowestColumn+gap): // a second column costs the board nothing
		l.placeTwoColumns(inside, gap)
	default:
		l.placeOneColumn(inside, gap)
	}
	return l
}

// GameLayout is NewLayout for a game and its result. A wide window has one column beside the board:
// the opponent, the moves, the player, the prompt, and the buttons in the same row as on a phone.
func GameLayout(area paint.Rect) Layout {
	const margin = 18
	const squarest = 1.2 // in a window nearer to a square, the move list would cost the board too much
	if layout.ClassOf(area) != layout.Wide || area.W < squarest*area.H {
		return NewLayout(area)
	}
	var l Layout
	column := layout.Column(10,
		layout.Into(&l.Head).Heights(115, 140),
		layout.Into(&l.Moves).Heights(108, layout.Unlimited),
		layout.Into(&l.Foot).Height(104),
		layout.Into(&l.Note).Height(88),
		layout.Into(&l.Bar).Height(60),
	)
	placeBeside(area.Inset(margin, margin+2), margin, &l.Board, column, layout.Span{Least: 308, Most: 430}, 620)
	return l
}

// The room round the parts grows with the window.
func uprightMargin(area paint.Rect) float64 {
	return min(widgets.Wide, max(widgets.Tight, (area.W-300)/20))
}
func sidewaysGap(area paint.Rect) float64 { return min(20, max(6, (area.H-260)/20)) }

// WithStrips returns a game's layout in which the strips have the heights that they can fill, and the move list the rest.
func (l Layout) WithStrips(head, foot float64) Layout {
	if l.Moves.H > 0 {
		strip := func(r *paint.Rect, most float64) layout.Box { return layout.Into(r).Heights(most*0.6, most).First() }
		moves := layout.Into(&l.Moves).Heights(108, layout.Unlimited)
		layout.Column(10, strip(&l.Head, head), moves, strip(&l.Foot, foot)).Place(l.Head.Union(l.Foot))
	}
	return l
}

// boardInto is the board's box: a square that grows before all else.
func boardInto(r *paint.Rect) layout.Box { return layout.Into(r).Square().First() }

// placeStacked places a column that holds a board. It is as wide as the board, or as a given width if that is more.
func placeStacked(area paint.Rect, column layout.Box, width float64) {
	side := area.H - column.Measure(area.W).Least
	column.Widths(0, max(side, width)).Place(area)
}

// placeBeside places a board with a column at its right. The column is as high as the board, or as a given height if that is more.
func placeBeside(area paint.Rect, gap float64, board *paint.Rect, column layout.Box, width layout.Span, height float64) {
	side := area.W - gap - width.Least
	layout.Row(gap, boardInto(board), column.Widths(width.Least, width.Most)).Heights(0, max(side, height)).Place(area)
}

func (l *Layout) placeUpright(area paint.Rect) {
	margin := uprightMargin(area)
	gap := layout.Space().Heights(4, 12)
	column := layout.Column(0,
		layout.Space(),
		layout.Into(&l.Head).Heights(46, 66), gap,
		boardInto(&l.Board), layout.Space().Heights(8, 16), // with room for the board's edge
		layout.Into(&l.Foot).Heights(46, 66), gap,
		layout.Into(&l.Note).Heights(44, 76), gap,
		layout.Space(),
		layout.Into(&l.Bar).Heights(50, 64),
	)
	placeStacked(area.Inset(margin, margin), column, 420)
}

func (l *Layout) placeOneColumn(area paint.Rect, gap float64) {
	l.BarColumns = 3
	column := layout.Column(min(gap, 12),
		layout.Into(&l.Head).Heights(55, 100),
		layout.Into(&l.Foot).Heights(55, 100),
		layout.Into(&l.Note).Heights(78, 180),
		layout.Into(&l.Bar).Heights(100, 144),
	)
	placeBeside(area, gap, &l.Board, column, layout.Span{Least: narrowestColumn, Most: widestColumn + 40}, 420)
}

func (l *Layout) placeTwoColumns(area paint.Rect, gap float64) {
	l.BarColumns = 2
	strip := min(area.H*0.4, 132)
	left := layout.Column(gap, layout.Into(&l.Head).Height(strip), layout.Into(&l.Foot).Height(strip))
	right := screen.Stack(
		layout.Into(&l.Note).Heights(0, 150),
		layout.Into(&l.Bar).Height(min(area.H*0.56, 208)),
	)
	layout.Row(gap, left.Widths(narrowestColumn, widestColumn), boardInto(&l.Board), right.Widths(narrowestColumn, widestColumn)).Place(area)
}

// ButtonBar is a screen's buttons, in as many rows as a layout's Bar has room for. Place it there.
func ButtonBar(k *screen.Kit, l Layout, buttons ...widgets.Button) layout.Box {
	const tallestRow = 72
	columns := min(l.BarColumns, len(buttons))
	switch {
	case columns == 0:
		columns = len(buttons)
	case len(buttons) == 4:
		columns = 2
	}
	rows := (len(buttons) + columns - 1) / columns
	return k.UI.Toolbar(columns, buttons...).Heights(0, float64(rows)*tallestRow)
}

// SheetLayout is a board with a head, a bar and one sheet of controls: below it when upright, and else beside it.
type SheetLayout struct{ Head, Board, Sheet, Bar paint.Rect }

// NarrowestSheet has room for six controls in a row.
const NarrowestSheet = 224

// NewSheetLayout gives the board all the room that is left by a bar of a given height, and by a sheet of a least height.
func NewSheetLayout(area paint.Rect, barHeight, leastSheet float64) SheetLayout {
	var l SheetLayout
	head := layout.Into(&l.Head)
	sheet := layout.Into(&l.Sheet)
	bar := layout.Into(&l.Bar).Height(barHeight)
	class := layout.ClassOf(area)
	if class == layout.Upright {
		gap := min(widgets.Gap, max(widgets.Tight, (area.H-400)/50))
		area = area.Inset(gap, gap)
		head = head.Height(min(56, max(widgets.Finger, area.H/14)))
		belowBoard := sheet.Heights(leastSheet, layout.Unlimited).Pad(0, 1) // with room for the board's edge
		placeStacked(area, layout.Column(gap, head, boardInto(&l.Board), belowBoard, bar), 480)
		return l
	}
	head = head.Height(48)
	if class == layout.Wide {
		head = head.Height(88)
	}
	gap := min(12, max(widgets.Tight, (area.H-260)/20))
	area = area.Inset(gap, gap+1)
	width := layout.Span{Least: min(440, max(NarrowestSheet, area.W*0.3)), Most: 440}
	placeBeside(area, gap, &l.Board, layout.Column(min(gap, widgets.Gap), head, sheet, bar), width, 520)
	return l
}
