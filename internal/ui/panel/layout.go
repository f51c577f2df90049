package panel

import (
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// Layout is where the parts go on every screen with a board, so that the board stays put between them.
//
// Upright, the parts stand above and below the board in this order. On its side they stand in
// one column beside the board, or in two where there is room.
type Layout struct {
	Head, Board, Foot, Note, bar paint.Rect
	Moves                        paint.Rect // empty where there is no room for the move list
	BarColumns                   int        // 0 for a single row
}

// NewLayout gives the board all the room that the other parts can spare. With wordy, the note's room goes to the foot.
func NewLayout(area paint.Rect, wordy bool) Layout {
	if area.W < area.H*1.1 {
		return uprightLayout(area, wordy)
	}
	return sidewaysLayout(area, wordy)
}

// GameLayout is newLayout for a game and its result. A large window on its side has one column beside the board:
// the opponent, the moves, the player, the prompt, and the buttons in the same row as on a phone.
func GameLayout(area paint.Rect) Layout {
	const gap, margin, narrowest, widest = 10.0, 18.0, 308.0, 430.0
	if area.W < area.H*1.2 || area.H < 560 {
		return NewLayout(area, false)
	}
	var l Layout
	area = area.Inset(margin, margin)
	side := min(area.H-4, area.W-narrowest-margin)
	area = area.Centred(side+margin+min(widest, area.W-side-margin), max(side, 620))
	l.Board = area.CutLeft(side, margin).Centred(side, side)
	l.Head, l.bar = area.CutTop(min(140, area.H*0.22), gap), area.CutBottom(60, gap)
	l.Note, l.Foot = area.CutBottom(96, gap), area.CutBottom(104, gap)
	l.Moves = area
	return l
}

func uprightLayout(area paint.Rect, wordy bool) Layout {
	const least, most = 206.0, 330.0 // the height of all but the board
	var l Layout
	margin := min(widgets.Wide, max(widgets.Tight, (area.W-300)/20))
	area = area.Inset(margin, margin)
	side := min(area.W, area.H-least)
	roomy := min(1, (area.H-side-least)/(most-least))
	grow := func(from, to float64) float64 { return from + (to-from)*roomy }
	gap := grow(4, 12)

	area = area.Centred(max(side, min(area.W, 420)), area.H)
	l.bar = area.CutBottom(grow(50, 64), gap)
	strip, note := grow(46, 66), grow(44, 76)
	area = area.Centred(area.W, 2*strip+note+side+3*gap+4)
	l.Head = area.CutTop(strip, gap)
	l.Board = area.CutTop(side, gap+4).Centred(side, side)
	if !wordy {
		l.Note = area.CutBottom(note, gap)
	}
	l.Foot = area
	return l
}

func sidewaysLayout(area paint.Rect, wordy bool) Layout {
	const narrowest, widest = 188.0, 300.0 // a column
	var l Layout
	gap := min(20, max(6, (area.H-260)/20))
	area = area.Inset(gap, gap)
	side := min(area.H-2, area.W-narrowest-gap)
	if column := (area.W-side)/2 - gap; column >= narrowest {
		column = min(column, widest)
		area = area.Centred(side+2*(column+gap), side)
		left, right := area.CutLeft(column, gap), area.CutRight(column, gap)
		l.Board, l.BarColumns = area, 2
		l.bar = right.CutBottom(min(side*0.56, 208), widgets.Gap)
		l.Note = right.CutBottom(min(right.H, 150), 0)
		strip := min(side*0.4, 132)
		left = left.Centred(column, 2*strip+gap)
		if wordy {
			left = left.Inset(0, -(min(side, 380)-left.H)/2)
			strip = 72
		}
		l.Head, l.Foot = left.CutTop(strip, gap), left
		shift := (l.Board.Y - l.Note.Y) / 2
		if wordy {
			shift = l.Board.Centre().Y - l.bar.Centre().Y
		}
		l.Note, l.bar = l.Note.Moved(0, shift), l.bar.Moved(0, shift)
		return l
	}
	column := min(area.W-side-gap, widest+40)
	area = area.Centred(side+gap+column, min(area.H, max(side, 420)))
	l.Board, l.BarColumns = area.CutLeft(side, gap).Centred(side, side), 3
	area, gap = area.Centred(column, 560), min(gap, 12)
	unit := (area.H - 3*gap) / 19
	l.Head, l.bar = area.CutTop(3.6*unit, gap), area.CutBottom(min(136, 6.6*unit), gap)
	if !wordy {
		l.Note = area.CutBottom(area.H-l.Head.H-gap, gap)
	}
	l.Foot = area
	return l
}

func Toolbar(k *screen.Kit, l Layout, buttons ...widgets.Button) {
	columns := min(l.BarColumns, len(buttons))
	switch {
	case columns == 0:
		columns = len(buttons)
	case len(buttons) == 4:
		columns = 2
	}
	rows := float64((len(buttons) + columns - 1) / columns)
	k.UI.Toolbar(columns, buttons...).At(l.bar.Centred(l.bar.W, rows*72))
}

// sheetLayout is a board with a head, a bar and one sheet of controls: below it when upright, and else beside it.
type sheetLayout struct{ Head, Board, Sheet, Bar paint.Rect }

// NarrowestSheet has room for six controls in a row.
const NarrowestSheet = 224

func NewSheetLayout(area paint.Rect, bar, leastSheet float64) sheetLayout {
	var l sheetLayout
	if area.W < area.H*1.1 {
		gap := min(widgets.Gap, max(widgets.Tight, (area.H-400)/50))
		area = area.Inset(gap, gap)
		head := min(56, max(44, area.H/14))
		side := min(area.W, area.H-head-bar-leastSheet-3*gap-2)
		area = area.Centred(max(side, min(area.W, 480)), area.H)
		l.Head, l.Bar = area.CutTop(head, gap), area.CutBottom(bar, gap)
		l.Board, l.Sheet = area.CutTop(side, gap+2).Centred(side, side), area
		return l
	}
	gap := min(12, max(widgets.Tight, (area.H-260)/20))
	area = area.Inset(gap, gap)
	side := min(area.H-2, area.W-max(NarrowestSheet, area.W*0.3)-gap)
	area = area.Centred(side+gap+min(area.W-side-gap, 440), max(side, 520))
	l.Board = area.CutLeft(side, gap).Centred(side, side)
	head := 48.0
	if area.H >= 480 {
		head = 88
	}
	l.Head, l.Bar, l.Sheet = area.CutTop(head, min(gap, widgets.Gap)), area.CutBottom(bar, min(gap, widgets.Gap)), area
	return l
}
