package analysis

import (
	"slices"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// The measures of a wide window, which has a column of panes on each side of the board.
const (
	wideGap         = 14.0
	narrowestColumn = 236.0
	widestColumn    = 330.0
	smallestBoard   = 520.0 // the columns are about as tall as the board, and need this for their panes
)

// Describe implements [screen.Scene]. The board is added last, so that a screen reader comes to the controls first.
func (r *Review) Describe(area paint.Rect) {
	var view *board.View
	switch {
	case !r.analysing:
		view = r.placePlainReview(area)
	case fitsColumns(area):
		view = r.placeColumns(area)
	default:
		view = r.placeSheet(area)
	}
	r.panel.DescribeBoard(view)
	if !r.analysing || r.shown().Over() {
		middle := r.shown().Rules().Size / 2
		r.UI.StartAt("where")
		r.UI.StartBoardAt(panel.PointID(logic.Point{Col: middle, Row: middle}))
	}
}

// boardView returns the board in its place. Pieces that leave it fly to the header.
func (r *Review) boardView(place, header paint.Rect) *board.View {
	view := r.panel.In(place)
	view.Look.Homes = [2]paint.Vec{header.Centre(), header.Centre()}
	return view
}

// placePlainReview uses the game's frame, so that the board stays put.
func (r *Review) placePlainReview(area paint.Rect) *board.View {
	const roomForSuppliesBelow, roomForSixButtons = 80, 344
	l := panel.GameLayout(area)
	view := r.boardView(l.Board, l.Head)
	head, graph := r.header.box(view), r.coach.graph()
	if l.Moves.H > 0 {
		bar := panel.ButtonBar(r.Kit, l, r.plainButtons(0)...).Height(l.Bar.H)
		if l.Bar.W < roomForSixButtons {
			bar = r.UI.Toolbar(3, r.plainButtons(3)...).Height(2 * l.Bar.H)
		}
		screen.Stack(head.Height(92), graph.Heights(80, 170), r.moves.listInWell().Heights(75, layout.Unlimited),
			r.coach.questions().Height(104), bar,
		).Place(l.Head.Union(l.Bar))
		return view
	}
	if l.Head.W < panel.NarrowestSheet && l.Head.H < roomForSuppliesBelow {
		head = r.header.captionWithDot(view)
		graph = r.header.withSupplies(graph)
	}
	head.Place(l.Head)
	graph.Place(l.Foot)
	r.coach.questions().Place(l.Note)
	panel.ButtonBar(r.Kit, l, r.plainButtons(l.BarColumns)...).Place(l.Bar)
	return view
}

// plainButtons returns the plain review's buttons, in an order that keeps the pairs together in a grid of so many columns.
func (r *Review) plainButtons(columns int) []widgets.Button {
	first, previous, next, last := r.stepButtons()
	analyse := r.Button("analyse", sprites.IconComputer, i18n.GoDeeper, r.analyse)
	switch columns {
	case 0:
		return []widgets.Button{first, previous, next, last, analyse, r.closeButton()}
	case 2:
		return []widgets.Button{previous, next, first, last, analyse, r.closeButton()}
	}
	return []widgets.Button{previous, next, analyse, first, last, r.closeButton()}
}

// boardBetweenColumns returns the side of the largest board that leaves room for both columns.
func boardBetweenColumns(area paint.Rect) float64 {
	inside := area.Inset(wideGap, wideGap)
	return min(inside.H, inside.W-2*(narrowestColumn+wideGap))
}

// fitsColumns reports whether a window can show both columns, and cost the board little for it.
func fitsColumns(area paint.Rect) bool {
	return layout.ClassOf(area) == layout.Wide && boardBetweenColumns(area) >= max(smallestBoard, 0.8*area.H)
}

// placeColumns has the engine above the tabs on one side of the board, and the moves and notes on the other.
func (r *Review) placeColumns(area paint.Rect) *board.View {
	const headerHeight, notesHeight, overhang = 92, 140, 60
	var head, left, middle, right paint.Rect
	size := boardBetweenColumns(area)
	layout.Row(wideGap,
		screen.Stack(layout.Into(&head).Height(headerHeight), layout.Into(&left)).Widths(narrowestColumn, widestColumn),
		layout.Into(&middle).Size(size, size),
		layout.Into(&right).Widths(narrowestColumn, widestColumn),
	).Heights(0, size+overhang).Pad(wideGap, wideGap).Place(area)

	view := r.boardView(middle, head)
	r.header.box(view).Place(head)
	layout.Column(wideGap, r.engineAlone(left.W), r.tabs(r.engine, r.moves, r.notes)).Place(left)
	layout.Column(wideGap, r.moves.content(), r.notes.content().Height(notesHeight), r.bar()).Place(right)
	return view
}

// placeSheet has the panes share one sheet, below the board or beside it.
func (r *Review) placeSheet(area paint.Rect) *board.View {
	barHeight, leastSheet := min(48, max(38, area.H/15)), min(290, max(156, area.H*0.32))
	l := panel.NewSheetLayout(area, barHeight, leastSheet)
	view := r.boardView(l.Board, l.Head)
	r.header.box(view).Place(l.Head)
	r.sheet(l.Sheet).Place(l.Sheet)
	r.bar().Place(l.Bar)
	return view
}

// sheet returns the tabs and the chosen pane. In a tall room the engine stays in view above them.
func (r *Review) sheet(room paint.Rect) layout.Box {
	const leastForTabs = 214
	if room.H < r.engine.leastHeight(room.W, think.MaxLines)+leastForTabs {
		return r.tabs()
	}
	return screen.Stack(r.engineAlone(room.W), r.tabs(r.engine))
}

// engineAlone returns the engine's pane for a place of its own, where it is as tall as its lines need.
func (r *Review) engineAlone(width float64) layout.Box {
	least := r.engine.leastHeight(width, max(usualLines, r.engine.wantedLines()))
	return r.engine.content().Height(least)
}

// tabs returns a tab for each pane that has no place of its own, above the chosen one or else the first. A single pane needs no tab.
func (r *Review) tabs(placed ...pane) layout.Box {
	panes := slices.DeleteFunc(slices.Clone(r.panes), func(p pane) bool { return slices.Contains(placed, p) })
	var options []widgets.Option[pane]
	for _, p := range panes {
		options = append(options, widgets.Option[pane]{ID: p.tab().id, Value: p, Label: r.Say(p.tab().label), Icon: p.tab().icon})
	}
	open := panes[max(0, slices.Index(panes, r.chosen))]
	tabs := widgets.Tabs(&r.UI, &open, func() { r.choose(open) }, options...)
	return layout.Column(widgets.Tight, layout.If(len(panes) > 1, tabs.Height(36)), open.content())
}

// bar returns the buttons of the analysis.
func (r *Review) bar() layout.Box {
	first, previous, next, last := r.stepButtons()
	return r.UI.IconBar(first, previous, next, last, r.Button("more", sprites.IconMore, i18n.More, r.openActions), r.closeButton())
}

func (r *Review) closeButton() widgets.Button {
	return r.Button("back", sprites.IconClose, i18n.Close, r.Nav.Back)
}

// stepButtons returns the buttons that go to the start, back, forward and to the end.
func (r *Review) stepButtons() (first, previous, next, last widgets.Button) {
	first = r.Button("first", sprites.IconFirst, i18n.Start, r.stepToStart)
	previous = r.Button("previous", sprites.IconLeft, i18n.Previous, func() { r.step(-1) })
	next = r.Button("next", sprites.IconRight, i18n.NextMove, func() { r.step(1) })
	last = r.Button("last", sprites.IconLast, i18n.End, r.stepToEnd)
	if r.line == nil {
		first.Disabled = r.tree.At().Parent() == nil
		previous.Disabled = first.Disabled
		next.Disabled = r.tree.Next() == nil
		last.Disabled = r.tree.At().Next() == nil
	} else if r.line.Shown == len(r.line.Moves) {
		next.Disabled, last.Disabled = true, true
	} else if r.inLine() {
		next = screen.Primary(next)
	}
	return first, previous, next, last
}

// withButtonAtEnd returns a box with a button at its right, which may be nothing. The button is read aloud first.
func withButtonAtEnd(content, button layout.Box) layout.Box {
	return layout.Of(func(room paint.Rect) {
		var rest paint.Rect
		layout.Row(0, layout.Into(&rest), button).Place(room)
		content.Place(rest)
	})
}
