package analysis

import (
	"slices"

	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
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

func (r *Review) Describe(area paint.Rect) {
	const column, gap = 236.0, 14.0
	var head, slab paint.Rect
	if side := min(area.H-2*gap, area.W-2*column-4*gap); !r.deep {
		l := panel.NewLayout(area, false)
		head, slab = l.Head, l.Board
		if head.W < panel.NarrowestSheet && head.H < 80 {
			r.describeCaption(head, slab)
			r.Panel.DescribeSupplies(&l.Foot, panel.SuppliesOf(r.shown()))
		} else {
			r.describeHead(head, slab)
		}
		r.describeGraph(l.Foot)
		r.describeQuestions(l.Note)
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
		l := panel.NewSheetLayout(area, min(48, max(38, area.H/15)), min(290, max(156, area.H*0.32)))
		head, slab = l.Head, l.Board
		r.describeHead(head, slab)
		r.describeSheet(l.Sheet)
		r.describeBar(l.Bar)
	}
	view := r.Panel.In(slab)
	view.Look.Homes = [2]paint.Vec{head.Centre(), head.Centre()}
	r.Panel.DescribeBoard(view)
	if size := r.shown().Rules().Size; !r.deep || r.shown().Over() {
		r.UI.StartAt("where")
		r.UI.StartBoardAt(panel.PointID(logic.Point{Col: size / 2, Row: size / 2}))
	}
}

func (r *Review) describeHead(head, slab paint.Rect) {
	p := r.shown()
	if r.Game.Study && p.Ply() == 0 && r.tree.Next() == nil && !p.Rules().HasSetup() {
		r.UI.Row(widgets.Row{
			Button: widgets.Button{ID: "change-game", Icon: sprites.IconOptions, Label: r.BoardWords(p.Rules()), Do: r.newBoard},
			Detail: r.Say(i18n.ChangeGame), Mark: sprites.IconRight,
		}).At(head.Centred(head.W, 60))
		return
	}
	r.Panel.DescribeSupplies(&head, panel.SuppliesOf(p))
	r.describeCaption(head, slab)
}

// describeDotInHand cuts room from the head for the mover's dot, while that cannot be picked up on the board.
func (r *Review) describeDotInHand(head *paint.Rect, slab paint.Rect) {
	p := r.shown()
	if panel.SuppliesOf(p).DotInHand[p.Turn()] && !p.Over() && !r.Panel.Board.Locked() {
		side := min(widgets.Finger, head.H)
		r.Panel.DescribeDot(r.Panel.In(slab), head.CutRight(side, 0).Centred(side, side), p.Turn())
	}
}

func (r *Review) describeCaption(head, slab paint.Rect) {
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
		detail = r.Say(i18n.TapToMark)
	}
	if prompt, look := r.Panel.Prompt(""); prompt != "" {
		r.UI.Text(prompt, look.Sized(15)).At(head.Inset(widgets.Tight, 0))
		return
	}
	if head.W >= 230 {
		r.UI.Picture(func(c *paint.Canvas, at paint.Rect) {
			panel.OnTable(c, r.Panel.Piece(mover.Turn().Stone(), panel.BadgeSize), at.Centre())
		}).At(head.CutLeft(panel.BadgeSize+widgets.Gap, widgets.Gap))
	}
	r.UI.Caption(title, detail, style.Sized(min(20, head.H*0.38))).At(head.Inset(2, 0))
}

// steps returns the buttons that go to the start, back, forward and to the end.
func (r *Review) steps() (first, previous, next, last widgets.Button) {
	at, more := r.tree.At(), r.tree.Next() != nil
	first = r.Button("first", sprites.IconFirst, i18n.Start, func() { r.stepTo(r.tree.Start()) })
	previous = r.Button("previous", sprites.IconLeft, i18n.Previous, func() { r.step(-1) })
	next = r.Button("next", sprites.IconRight, i18n.NextMove, func() { r.step(1) })
	last = screen.Enabled(r.Button("last", sprites.IconLast, i18n.End, r.stepToEnd), at.Next() != nil)
	if line := r.line; line != nil {
		more = line.Shown < len(line.Moves)
		if more && !r.engine.pointing {
			next = screen.Primary(next)
		}
		last.Disabled = !more
	}
	back := at.Parent() != nil || r.line != nil
	return screen.Enabled(first, back), screen.Enabled(previous, back), screen.Enabled(next, more), last
}

func (r *Review) describeSimpleBar(l panel.Layout) {
	first, previous, next, last := r.steps()
	deeper := r.Button("analyse", sprites.IconComputer, i18n.GoDeeper, r.deepen)
	leave := r.Button("back", sprites.IconClose, i18n.Close, r.Nav.Back)
	switch l.BarColumns {
	case 0:
		panel.Toolbar(r.Kit, l, first, previous, next, last, deeper, leave)
	case 2:
		panel.Toolbar(r.Kit, l, previous, next, first, last, deeper, leave)
	default:
		panel.Toolbar(r.Kit, l, previous, next, deeper, first, last, leave)
	}
}

func (r *Review) deepen() {
	r.deep = true
	r.UI.Reset()
	r.present()
}

func (r *Review) describeBar(bar paint.Rect) {
	first, previous, next, last := r.steps()
	r.UI.IconBar(first, previous, next, last,
		r.Button("more", sprites.IconMore, i18n.More, r.openActions), r.Button("back", sprites.IconClose, i18n.Close, r.Nav.Back)).At(bar)
}

// describeSheet adds the tabs and the chosen one. In a tall sheet the engine stays in view above them.
func (r *Review) describeSheet(sheet paint.Rect) {
	tabs := []widgets.Option[tab]{
		{ID: "tab-engine", Value: engineTab, Icon: sprites.IconComputer, Label: r.Say(i18n.TabEngine)},
		{ID: "tab-moves", Value: movesTab, Icon: sprites.IconList, Label: r.Say(i18n.TabMoves)},
		{ID: "tab-notes", Value: notesTab, Icon: sprites.IconPencil, Label: r.Say(i18n.TabNotes)},
		{ID: "tab-graph", Value: graphTab, Icon: sprites.IconChart, Label: r.Say(i18n.TabGraph)},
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
	widgets.Choice(&r.UI, &chosen, func() {
		r.tab = chosen
		r.useTool(markTool{})
	}, tabs...).At(sheet.CutTop(36, widgets.Tight))
	r.describeTab(chosen, sheet)
}

func (r *Review) describeTab(which tab, area paint.Rect) {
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

func (r *Review) openActions() {
	r.save()
	p := r.shown()
	send := func() {
		// The friend in an open game by link gets the moves, and not the player's analysis.
		if r.Game.Annotated() && (r.Game.Over() || !r.Game.Has(match.ByLink)) {
			r.share.SendStudy(r.Game)
		} else {
			r.share.SendStored(r.Game, func() {})
		}
	}
	r.Nav.OpenActions(r.GameTitle(r.Game), func() []widgets.Button {
		exports := r.share.Buttons(r.Game, send)
		if i := slices.IndexFunc(exports, func(b widgets.Button) bool { return b.ID == input.ID("export-picture") }); i >= 0 {
			exports[i].Do = func() {
				r.share.ExportPicture(r.share.FileName(r.Game, ".png"), &store.Game{Match: match.Match{Position: p}, Squares: r.Game.Squares})
			}
		}
		return slices.Concat([]widgets.Button{
			screen.Enabled(r.Button("play-from", sprites.IconPlay, i18n.PlayFromHere, r.chooseSeats), !p.Over() && session.HelpAllowed(r.Game)),
			screen.Enabled(r.Button("edit", sprites.IconPencil, i18n.EditPosition, func() { openEditorAt(r.Kit, r.open, p.AsSetup()) }), session.HelpAllowed(r.Game)),
			r.Button("new-board", sprites.IconPlus, i18n.NewBoard, r.newBoard),
		}, exports, []widgets.Button{r.Button("settings", sprites.IconSettings, i18n.Settings, r.open.OpenSettings)})
	})
}

// chooseSeats asks who is to play on from the board that is shown.
func (r *Review) chooseSeats() {
	p := r.shown()
	openSeats(r.Nav, r.Prefs, p.Turn(), func(seats [2]match.Seat) { r.playFrom(p, seats) })
}

// newBoard asks for a game, and opens an empty study of it.
func (r *Review) newBoard() {
	draft := study.Draft{Rules: r.shown().Rules()}.Cleared()
	openBoardChoice(r.Nav, i18n.NewBoard, &draft, false, func() {}, func() {
		r.Prefs.Analysis.Board = store.BoardOf(draft.Rules)
		r.Prefs.Save()
		OpenReview(r.Kit, r.open, emptyStudy(draft.Rules, r.Game.Squares))
	})
}

// emptyStudy returns a study with no moves. The rules must be possible.
func emptyStudy(rules logic.Rules, squares bool) *store.Game {
	start, _ := logic.New(rules)
	game := store.NewStudy(record.Record{Position: start})
	game.Squares = squares
	return game
}
