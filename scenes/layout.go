package scenes

import (
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// layout is where the parts go on every screen with a board, so that the board stays put between them.
//
// Upright, the parts stand above and below the board in this order. On its side they stand in
// one column beside the board, or in two where there is room.
type layout struct {
	head, board, foot, note, bar paint.Rect
	moves                        paint.Rect // empty where there is no room for the move list
	barColumns                   int        // 0 for a single row
}

// newLayout gives the board all the room that the other parts can spare. With wordy, the note's room goes to the foot.
func newLayout(area paint.Rect, wordy bool) layout {
	if area.W < area.H*1.1 {
		return uprightLayout(area, wordy)
	}
	return sidewaysLayout(area, wordy)
}

// gameLayout is newLayout for a game and its result. A large window on its side has one column beside the board:
// the opponent, the moves, the player, the prompt, and the buttons in the same row as on a phone.
func gameLayout(area paint.Rect) layout {
	const gap, margin, narrowest, widest = 10.0, 18.0, 308.0, 430.0
	if area.W < area.H*1.2 || area.H < 560 {
		return newLayout(area, false)
	}
	var l layout
	area = area.Inset(margin, margin)
	side := min(area.H-4, area.W-narrowest-margin)
	area = area.Centred(side+margin+min(widest, area.W-side-margin), max(side, 620))
	l.board = area.CutLeft(side, margin).Centred(side, side)
	l.head, l.bar = area.CutTop(min(140, area.H*0.22), gap), area.CutBottom(60, gap)
	l.note, l.foot = area.CutBottom(96, gap), area.CutBottom(104, gap)
	l.moves = area
	return l
}

func uprightLayout(area paint.Rect, wordy bool) layout {
	const least, most = 206.0, 330.0 // the height of all but the board
	var l layout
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
	l.head = area.CutTop(strip, gap)
	l.board = area.CutTop(side, gap+4).Centred(side, side)
	if !wordy {
		l.note = area.CutBottom(note, gap)
	}
	l.foot = area
	return l
}

func sidewaysLayout(area paint.Rect, wordy bool) layout {
	const narrowest, widest = 188.0, 300.0 // a column
	var l layout
	gap := min(20, max(6, (area.H-260)/20))
	area = area.Inset(gap, gap)
	side := min(area.H-2, area.W-narrowest-gap)
	if column := (area.W-side)/2 - gap; column >= narrowest {
		column = min(column, widest)
		area = area.Centred(side+2*(column+gap), side)
		left, right := area.CutLeft(column, gap), area.CutRight(column, gap)
		l.board, l.barColumns = area, 2
		l.bar = right.CutBottom(min(side*0.56, 208), widgets.Gap)
		l.note = right.CutBottom(min(right.H, 150), 0)
		strip := min(side*0.4, 132)
		left = left.Centred(column, 2*strip+gap)
		if wordy {
			left = left.Inset(0, -(min(side, 380)-left.H)/2)
			strip = 72
		}
		l.head, l.foot = left.CutTop(strip, gap), left
		shift := (l.board.Y - l.note.Y) / 2
		if wordy {
			shift = l.board.Centre().Y - l.bar.Centre().Y
		}
		l.note, l.bar = l.note.Moved(0, shift), l.bar.Moved(0, shift)
		return l
	}
	column := min(area.W-side-gap, widest+40)
	area = area.Centred(side+gap+column, min(area.H, max(side, 420)))
	l.board, l.barColumns = area.CutLeft(side, gap).Centred(side, side), 3
	area, gap = area.Centred(column, 560), min(gap, 12)
	unit := (area.H - 3*gap) / 19
	l.head, l.bar = area.CutTop(3.6*unit, gap), area.CutBottom(min(136, 6.6*unit), gap)
	if !wordy {
		l.note = area.CutBottom(area.H-l.head.H-gap, gap)
	}
	l.foot = area
	return l
}

func (k *kit) toolbar(l layout, buttons ...widgets.Button) {
	columns := min(l.barColumns, len(buttons))
	switch {
	case columns == 0:
		columns = len(buttons)
	case len(buttons) == 4:
		columns = 2
	}
	rows := float64((len(buttons) + columns - 1) / columns)
	k.ui.Toolbar(l.bar.Centred(l.bar.W, rows*72), columns, buttons...)
}

// columnsFor returns how many columns of at least a phone's width fit side by side.
func columnsFor(width float64) int { return max(1, int((width+widgets.Wide)/(330+widgets.Wide))) }

// flow adds groups of controls to a wide column, each below the shortest of the narrow columns that fit in it.
func flow(col *paint.Rect, groups ...func(col *paint.Rect)) {
	columns := col.Grid(columnsFor(col.W), 1, widgets.Wide)
	for _, group := range groups {
		shortest := &columns[0]
		for i := range columns {
			if columns[i].Y < shortest.Y {
				shortest = &columns[i]
			}
		}
		group(shortest)
		col.Y = max(col.Y, shortest.Y)
	}
}

// offer adds the buttons for what to do next: side by side, or one above the other in a tall area.
func (k *kit) offer(r paint.Rect, buttons ...widgets.Button) {
	n := float64(len(buttons))
	if n == 1 || r.H < n*36+widgets.Gap*(n-1) || r.W > 3.5*r.H {
		k.ui.Buttons(r.Centred(r.W, 56), buttons...)
		return
	}
	for i, cell := range r.Centred(r.W, n*60).Grid(1, len(buttons), widgets.Gap) {
		k.ui.Button(cell, buttons[i])
	}
}

// question adds a line of text with the buttons that answer it: below it where there is room, and else beside it.
func (k *kit) question(r paint.Rect, text string, answers ...widgets.Button) {
	style := widgets.Body.Centred()
	var buttons paint.Rect
	if r.H >= 96 || r.W < 260 {
		r = r.Centred(r.W, 130)
		buttons = r.CutBottom(min(56, max(widgets.Finger, r.H/2)), widgets.Tight)
	} else {
		buttons, style = r.CutRight(min(r.W*0.56, 72*max(1.4, float64(len(answers)))), widgets.Gap), widgets.Body.Sized(15)
		buttons = buttons.Centred(buttons.W, 60)
	}
	k.ui.Text(r.Inset(widgets.Tight, 0), text, style)
	k.ui.Toolbar(buttons, len(answers), answers...)
}
