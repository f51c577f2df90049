package scenes

import (
	"slices"

	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// tab is a part of the analysis. A wide window shows them all, and a smaller one has them share a sheet.
type tab uint8

const (
	engineTab tab = iota
	movesTab
	notesTab
	graphTab
)

// sheetLayout is a board with a head, a bar and one sheet of controls: below it when upright, and else beside it.
type sheetLayout struct{ head, board, sheet, bar paint.Rect }

// narrowestSheet has room for six controls in a row.
const narrowestSheet = 224

func newSheetLayout(area paint.Rect, bar, leastSheet float64) sheetLayout {
	var l sheetLayout
	if area.W < area.H*1.1 {
		gap := min(widgets.Gap, max(widgets.Tight, (area.H-400)/50))
		area = area.Inset(gap, gap)
		head := min(56, max(44, area.H/14))
		side := min(area.W, area.H-head-bar-leastSheet-3*gap-2)
		area = area.Centred(max(side, min(area.W, 480)), area.H)
		l.head, l.bar = area.CutTop(head, gap), area.CutBottom(bar, gap)
		l.board, l.sheet = area.CutTop(side, gap+2).Centred(side, side), area
		return l
	}
	gap := min(12, max(widgets.Tight, (area.H-260)/20))
	area = area.Inset(gap, gap)
	side := min(area.H-2, area.W-max(narrowestSheet, area.W*0.3)-gap)
	area = area.Centred(side+gap+min(area.W-side-gap, 440), max(side, 520))
	l.board = area.CutLeft(side, gap).Centred(side, side)
	head := 48.0
	if area.H >= 480 {
		head = 88
	}
	l.head, l.bar, l.sheet = area.CutTop(head, min(gap, widgets.Gap)), area.CutBottom(bar, min(gap, widgets.Gap)), area
	return l
}

func (r *review) describe(area paint.Rect) {
	const column, gap = 236.0, 14.0
	var head, slab paint.Rect
	if side := min(area.H-2*gap, area.W-2*column-4*gap); !r.deep {
		l := newLayout(area, false)
		head, slab = l.head, l.board
		if head.W < narrowestSheet && head.H < 80 {
			r.describeCaption(head, slab)
			r.panel.describeSupplies(&l.foot, suppliesOf(r.shown()))
		} else {
			r.describeHead(head, slab)
		}
		r.describeGraph(l.foot)
		r.describeQuestions(l.note)
		r.describeSimpleBar(l)
	} else if side >= 520 && side >= 0.8*area.H {
		width := min(330, (area.W-side-4*gap)/2)
		area = area.Centred(side+2*(width+gap), min(area.H-2*gap, side+60))
		left, right := area.CutLeft(width, gap), area.CutRight(width, gap)
		head, slab = left.CutTop(92, widgets.Gap), area.Centred(side, side)
		graph, bar, notes := left.CutBottom(196, gap), right.CutBottom(48, gap), right.CutBottom(140, gap)
		r.describeHead(head, slab)
		r.describeTab(engineTab, left)
		r.describeTab(graphTab, graph)
		r.describeTab(movesTab, right)
		r.describeTab(notesTab, notes)
		r.describeBar(bar)
	} else {
		l := newSheetLayout(area, min(48, max(38, area.H/15)), min(290, max(156, area.H*0.32)))
		head, slab = l.head, l.board
		r.describeHead(head, slab)
		r.describeSheet(l.sheet)
		r.describeBar(l.bar)
	}
	view := r.panel.in(slab)
	view.Look.Homes = [2]paint.Vec{head.Centre(), head.Centre()}
	r.panel.describeBoard(view)
	if size := r.shown().Rules().Size; !r.deep || r.shown().Over() {
		r.ui.StartAt("where")
		r.ui.StartBoardAt(pointID(logic.Point{Col: size / 2, Row: size / 2}))
	}
}

func (r *review) describeHead(head, slab paint.Rect) {
	p := r.shown()
	if r.game.Study && p.Ply() == 0 && r.tree.Next() == nil && !p.Rules().HasSetup() {
		r.ui.Row(head.Centred(head.W, 60), widgets.Row{
			Button: widgets.Button{ID: "change-game", Icon: sprites.IconOptions, Label: r.boardWords(p.Rules()), Do: r.newBoard},
			Detail: r.say(i18n.ChangeGame), Mark: sprites.IconRight,
		})
		return
	}
	r.panel.describeSupplies(&head, suppliesOf(p))
	r.describeCaption(head, slab)
}

// describeDotInHand cuts room from the head for the mover's dot, while that cannot be picked up on the board.
func (r *review) describeDotInHand(head *paint.Rect, slab paint.Rect) {
	p := r.shown()
	if suppliesOf(p).dotInHand[p.Turn()] && !p.Over() && !r.panel.board.Locked() {
		side := min(widgets.Finger, head.H)
		r.panel.describeDot(r.panel.in(slab), head.CutRight(side, 0).Centred(side, side), p.Turn())
	}
}

func (r *review) describeCaption(head, slab paint.Rect) {
	r.describeDotInHand(&head, slab)
	title, detail := r.caption()
	style, mover := widgets.Title, r.tree.At().Position()
	if r.line != nil && r.line.Shown > 0 {
		style.Ink, mover = widgets.Accent, r.shown()
	}
	if mover.Prev() != nil {
		mover = mover.Prev()
	}
	if r.tool != (markTool{}) && r.line == nil {
		detail = r.say(i18n.TapToMark)
	}
	if prompt, look := r.panel.prompt(""); prompt != "" {
		r.ui.Text(head.Inset(widgets.Tight, 0), prompt, look.Sized(15))
		return
	}
	if head.W >= 230 {
		r.ui.Picture(head.CutLeft(badgeSize+widgets.Gap, widgets.Gap), func(c *paint.Canvas, at paint.Rect) {
			onTable(c, r.panel.piece(mover.Turn().Stone(), badgeSize), at.Centre())
		})
	}
	r.ui.Caption(head.Inset(2, 0), title, detail, style.Sized(min(20, head.H*0.38)))
}

// steps returns the buttons that go to the start, back, forward and to the end.
func (r *review) steps() (first, previous, next, last widgets.Button) {
	at, more := r.tree.At(), r.tree.Next() != nil
	first = r.button("first", sprites.IconFirst, i18n.Start, func() { r.stepTo(r.tree.Start()) })
	previous = r.button("previous", sprites.IconLeft, i18n.Previous, func() { r.step(-1) })
	next = r.button("next", sprites.IconRight, i18n.NextMove, func() { r.step(1) })
	last = enabled(r.button("last", sprites.IconLast, i18n.End, r.stepToEnd), at.Next() != nil)
	if line := r.line; line != nil {
		more = line.Shown < len(line.Moves)
		if more && !r.engine.pointing {
			next = primary(next)
		}
		last.Disabled = !more
	}
	back := at.Parent() != nil || r.line != nil
	return enabled(first, back), enabled(previous, back), enabled(next, more), last
}

func (r *review) describeSimpleBar(l layout) {
	first, previous, next, last := r.steps()
	deeper := r.button("analyse", sprites.IconComputer, i18n.GoDeeper, r.deepen)
	leave := r.button("back", sprites.IconClose, i18n.Close, r.nav.back)
	switch l.barColumns {
	case 0:
		r.toolbar(l, first, previous, next, last, deeper, leave)
	case 2:
		r.toolbar(l, previous, next, first, last, deeper, leave)
	default:
		r.toolbar(l, previous, next, deeper, first, last, leave)
	}
}

func (r *review) deepen() {
	r.deep = true
	r.ui.Reset()
	r.present()
}

func (r *review) describeBar(bar paint.Rect) {
	first, previous, next, last := r.steps()
	r.ui.IconBar(bar, first, previous, next, last,
		r.button("more", sprites.IconMore, i18n.More, r.openActions), r.button("back", sprites.IconClose, i18n.Close, r.nav.back))
}

// describeSheet adds the tabs and the chosen one. In a tall sheet the engine stays in view above them.
func (r *review) describeSheet(sheet paint.Rect) {
	tabs := []widgets.Option[tab]{
		{ID: "tab-engine", Value: engineTab, Icon: sprites.IconComputer, Label: r.say(i18n.TabEngine)},
		{ID: "tab-moves", Value: movesTab, Icon: sprites.IconList, Label: r.say(i18n.TabMoves)},
		{ID: "tab-notes", Value: notesTab, Icon: sprites.IconPencil, Label: r.say(i18n.TabNotes)},
		{ID: "tab-graph", Value: graphTab, Icon: sprites.IconChart, Label: r.say(i18n.TabGraph)},
	}
	chosen := r.tab
	if sheet.H >= engineHeight(think.MaxLines)+210 {
		r.describeTab(engineTab, sheet.CutTop(engineHeight(max(usualLines, r.lineCount())), widgets.Gap))
		tabs = tabs[1:]
		if chosen == engineTab {
			chosen = movesTab
		}
	}
	for i := range tabs {
		if width := sheet.W / float64(len(tabs)); width < 110 {
			tabs[i].Icon = 0 // all or none, whatever their words' lengths
		}
	}
	widgets.Choice(&r.ui, sheet.CutTop(36, widgets.Tight), &chosen, func() {
		r.tab = chosen
		r.useTool(markTool{})
	}, tabs...)
	r.describeTab(chosen, sheet)
}

func (r *review) describeTab(which tab, area paint.Rect) {
	switch which {
	case engineTab:
		r.describeEngine(area)
	case movesTab:
		r.describeMoves(area)
	case notesTab:
		r.describeNotes(area)
	case graphTab:
		height := 44.0
		if area.W < 300 && area.H >= 180 {
			height = 96
		}
		area = area.Centred(area.W, 260)
		questions := area.CutBottom(height, widgets.Gap)
		r.describeGraph(area)
		r.describeQuestions(questions)
	}
}

func (r *review) openActions() {
	r.save()
	p := r.shown()
	send := func() {
		// The friend in an open game by link gets the moves, and not the player's analysis.
		if r.game.Annotated() && (r.game.Over() || !r.game.Has(match.ByLink)) {
			r.share.sendStudy(r.game)
		} else {
			r.share.sendStored(r.game, func() {})
		}
	}
	r.nav.openActions(r.gameTitle(r.game), func() []widgets.Button {
		exports := r.share.buttons(r.game, send)
		if i := slices.IndexFunc(exports, func(b widgets.Button) bool { return b.ID == input.ID("export-picture") }); i >= 0 {
			exports[i].Do = func() {
				r.share.exportPicture(r.share.fileName(r.game, ".png"), &store.Game{Match: match.Match{Position: p}, Squares: r.game.Squares})
			}
		}
		return slices.Concat([]widgets.Button{
			enabled(r.button("play-from", sprites.IconPlay, i18n.PlayFromHere, r.chooseSeats), !p.Over() && helpAllowed(r.game)),
			enabled(r.button("edit", sprites.IconPencil, i18n.EditPosition, func() { openEditorAt(r.kit, r.open, p.AsSetup()) }), helpAllowed(r.game)),
			r.button("new-board", sprites.IconPlus, i18n.NewBoard, r.newBoard),
		}, exports, []widgets.Button{r.button("settings", sprites.IconSettings, i18n.Settings, r.open.settings)})
	})
}

// chooseSeats asks who is to play on from the board that is shown.
func (r *review) chooseSeats() {
	p := r.shown()
	openSeats(r.nav, r.prefs, p.Turn(), func(seats [2]match.Seat) { r.playFrom(p, seats) })
}

// newBoard asks for a game, and opens an empty study of it.
func (r *review) newBoard() {
	draft := study.Draft{Rules: r.shown().Rules()}.Cleared()
	openBoardChoice(r.nav, i18n.NewBoard, &draft, false, func() {}, func() {
		r.prefs.Analysis.Board = store.BoardOf(draft.Rules)
		r.prefs.save()
		openReview(r.kit, r.open, emptyStudy(draft.Rules, r.game.Squares))
	})
}

// emptyStudy returns a study with no moves. The rules must be possible.
func emptyStudy(rules logic.Rules, squares bool) *store.Game {
	start, _ := logic.New(rules)
	game := store.NewStudy(record.Record{Position: start})
	game.Squares = squares
	return game
}
