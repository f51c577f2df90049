package scenes

import (
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
)

// stage is the layout that every screen with a board shares, so that the board stays put between them.
//
// Upright, the parts stand above and below the board in this order. On its side they stand in
// one column beside the board, or in two where there is room.
type stage struct {
	head, board, foot, note, bar paint.Rect
	barColumns                   int // 0 for a single row
}

// newStage gives the board all the room that the other parts can spare. With wordy, the note's room goes to the foot.
func newStage(area paint.Rect, wordy bool) stage {
	if area.W < area.H*1.1 {
		return uprightStage(area, wordy)
	}
	return sidewaysStage(area, wordy)
}

func uprightStage(area paint.Rect, wordy bool) stage {
	const least, most = 206.0, 330.0 // the height of all but the board
	var s stage
	margin := min(widgets.Wide, max(widgets.Tight, (area.W-300)/20))
	area = area.Inset(margin, margin)
	side := min(area.W, area.H-least)
	roomy := min(1, (area.H-side-least)/(most-least))
	grow := func(from, to float64) float64 { return from + (to-from)*roomy }
	gap := grow(4, 12)

	area = area.Centred(max(side, min(area.W, 420)), area.H)
	s.bar = area.CutBottom(grow(50, 64), gap)
	strip, note := grow(46, 66), grow(44, 76)
	area = area.Centred(area.W, 2*strip+note+side+3*gap+4)
	s.head = area.CutTop(strip, gap)
	s.board = area.CutTop(side, gap+4).Centred(side, side)
	if !wordy {
		s.note = area.CutBottom(note, gap)
	}
	s.foot = area
	return s
}

func sidewaysStage(area paint.Rect, wordy bool) stage {
	const narrowest, widest = 188.0, 300.0 // a column
	var s stage
	gap := min(20, max(6, (area.H-260)/20))
	area = area.Inset(gap, gap)
	side := min(area.H-2, area.W-narrowest-gap)
	if column := (area.W-side)/2 - gap; column >= narrowest {
		column = min(column, widest)
		area = area.Centred(side+2*(column+gap), side)
		left, right := area.CutLeft(column, gap), area.CutRight(column, gap)
		s.board, s.barColumns = area, 2
		s.bar = right.CutBottom(min(side*0.56, 208), widgets.Gap)
		s.note = right.CutBottom(min(right.H, 150), 0)
		strip := min(side*0.4, 132)
		left = left.Centred(column, 2*strip+gap)
		if wordy {
			left = left.Inset(0, -(min(side, 380)-left.H)/2)
			strip = 72
		}
		s.head, s.foot = left.CutTop(strip, gap), left
		shift := (s.board.Y - s.note.Y) / 2
		if wordy {
			shift = s.board.Centre().Y - s.bar.Centre().Y
		}
		s.note, s.bar = s.note.Moved(0, shift), s.bar.Moved(0, shift)
		return s
	}
	column := min(area.W-side-gap, widest+40)
	area = area.Centred(side+gap+column, min(area.H, max(side, 420)))
	s.board, s.barColumns = area.CutLeft(side, gap).Centred(side, side), 3
	area, gap = area.Centred(column, 560), min(gap, 12)
	unit := (area.H - 3*gap) / 19
	s.head, s.bar = area.CutTop(3.6*unit, gap), area.CutBottom(min(136, 6.6*unit), gap)
	if !wordy {
		s.note = area.CutBottom(area.H-s.head.H-gap, gap)
	}
	s.foot = area
	return s
}

// widen takes room for one more row of buttons from the note, and reports whether there was any to spare.
func (s *stage) widen() bool {
	const row = 68
	if s.barColumns != 3 || s.note.H < row+100 {
		return false
	}
	s.note.H -= row
	s.bar.Y, s.bar.H = s.bar.Y-row, s.bar.H+row
	return true
}

func (g *Game) toolbar(s stage, buttons ...widgets.Button) {
	columns := min(s.barColumns, len(buttons))
	switch {
	case columns == 0:
		columns = len(buttons)
	case len(buttons) == 4:
		columns = 2
	}
	rows := float64((len(buttons) + columns - 1) / columns)
	g.ui.Toolbar(s.bar.Centred(s.bar.W, rows*72), columns, buttons...)
}

// offer adds the buttons for what to do next: side by side, or one above the other in a tall area.
func (g *Game) offer(r paint.Rect, buttons ...widgets.Button) {
	n := float64(len(buttons))
	if n == 1 || r.H < n*36+widgets.Gap*(n-1) || r.W > 3.5*r.H {
		g.ui.Buttons(r.Centred(r.W, 56), buttons...)
		return
	}
	for i, cell := range r.Centred(r.W, n*60).Grid(1, len(buttons), widgets.Gap) {
		g.ui.Button(cell, buttons[i])
	}
}
