package analysis

import (
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

const (
	moveHeight    = 34.5
	moveIndent    = 9.0
	deepestIndent = 4
	movePrefix    = "move-"
)

var verdictSigns = map[coach.Verdict]string{coach.Mistake: "?", coach.Blunder: "??", coach.MissedWin: "?"}

// movesPane lists the tree's moves with their variations, and has the tools that change the tree.
type movesPane struct {
	*core
	noHooks
	verdicts *verdicts
	scroll   widgets.Pane
}

// moveID is "move-12" in the main line, and "move-12-3" in the third variation of the list.
func moveID(row study.Row, n *record.Node) input.ID {
	id := movePrefix + strconv.Itoa(n.Position().Ply())
	if row.Line > 0 {
		id += "-" + strconv.Itoa(row.Line)
	}
	return input.ID(id)
}

func (*movesPane) tab() tab {
	return tab{id: "tab-moves", icon: sprites.IconList, label: i18n.TabMoves}
}

func (m *movesPane) hasFocus() bool { return strings.HasPrefix(string(m.UI.Focus()), movePrefix) }

// placeChanged keeps a focus that is in the list on the move that is being looked at.
func (m *movesPane) placeChanged() {
	if !m.hasFocus() {
		return
	}
	rows := m.tree.Rows(m.tree.Columns())
	if row, _, ok := study.Find(rows, m.tree.At()); ok {
		m.UI.ReturnFocus(moveID(rows[row], m.tree.At()))
	}
}

func (m *movesPane) key(key input.Key) bool {
	arrowsFree := m.UI.Focus() == "" || m.hasFocus()
	switch {
	case key == input.KeyUp && arrowsFree && m.tree.Sibling(-1) != nil:
		m.stepTo(m.tree.Sibling(-1))
	case key == input.KeyDown && arrowsFree && m.tree.Sibling(1) != nil:
		m.stepTo(m.tree.Sibling(1))
	case key == input.KeyDelete && m.line == nil && m.tree.CanDelete():
		m.askDelete()
	case key == input.KeyUndo:
		m.undo()
	default:
		return false
	}
	return true
}

// mark shows the moves that follow, where there is a choice of them.
func (m *movesPane) mark(marks *board.Marks) {
	if m.line != nil || !m.analysing || len(m.tree.At().Variations()) == 0 {
		return
	}
	for _, n := range study.Children(m.tree.At()) {
		marks.Branches = append(marks.Branches, study.MoveOf(n))
	}
}

func (m *movesPane) content() layout.Box {
	return layout.Choosing(func(room paint.Rect) layout.Box {
		return layout.Column(widgets.Tight, m.listInWell(), layout.Choosing(m.tools).Height(min(52, max(36, room.H/6))))
	})
}

func (m *movesPane) listInWell() layout.Box {
	well := m.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Sunk) })
	return layout.Choosing(m.list).Pad(widgets.Tight, widgets.Tight/2).Over(well.At)
}

// list returns the rows of moves, scrolled to the move that is being looked at. Just those in view are described.
func (m *movesPane) list(view paint.Rect) layout.Box {
	columns := m.columns(view.W)
	rows := m.tree.Rows(columns)
	if len(rows) == 0 {
		sheet := m.UI.Picture(func(c *paint.Canvas, r paint.Rect) { panel.DrawScoreSheet(c, r, columns, moveHeight, 0, 1) })
		return layout.Column(0, m.UI.Text(m.Say(i18n.NoMovesYet), widgets.Small.Sized(14).Centred()).Height(44).Pad(widgets.Gap, 0), sheet)
	}
	current, column, listed := study.Find(rows, m.tree.At())
	m.scroll.KeepInView(view, paint.Rect{X: float64(column), Y: float64(current) * moveHeight, H: moveHeight})
	inView := layout.Of(func(all paint.Rect) {
		for _, i := range m.scroll.Rows(moveHeight-widgets.Gap, len(rows)) { // these rows have no gap between them
			place := paint.Rect{X: all.X, Y: all.Y + float64(i)*moveHeight, W: all.W, H: moveHeight}
			m.row(rows[i], all.W, columns, !listed && i == 0).Place(place)
		}
	})
	return m.UI.Scrolling(&m.scroll, inView.Height(float64(len(rows))*moveHeight))
}

// columns returns how many moves stand side by side in a width.
func (m *movesPane) columns(width float64) int {
	narrowest := 74.0
	if m.shown().Rules().Slide {
		narrowest = 104
	}
	columns := layout.Columns(width, narrowest, 0)
	if columns > 3 {
		columns -= columns % 2 // so that each column keeps to one colour
	}
	return columns
}

// row returns a row of moves. Tab stops just at the move that is being looked at, and with tabToFirst at this row's first.
func (m *movesPane) row(row study.Row, width float64, columns int, tabToFirst bool) layout.Box {
	depth := min(row.Depth, deepestIndent)
	indent := float64(depth) * moveIndent
	guides := m.UI.Picture(func(c *paint.Canvas, margin paint.Rect) { drawGuides(c, margin, depth, row.First) })
	boxes := []layout.Box{guides.Width(indent)}
	for i, n := range row.Moves {
		node := m.move(row, n)
		node.Untabbed = !node.On && (!tabToFirst || i > 0)
		cell := m.UI.Box(node)
		if ending := study.MoveOf(n).LastWord(); !ending { // a resignation or the like needs the rest of the row for its words
			cell = cell.Width((width - indent) / float64(columns))
		}
		boxes = append(boxes, cell)
	}
	return layout.Row(0, boxes...).Left()
}

// move returns the control for one move of a row.
func (m *movesPane) move(row study.Row, n *record.Node) widgets.Node {
	p := n.Position()
	cell := moveCell{
		panel: m.panel, position: p, text: m.ShortMove(study.MoveOf(n)),
		mainLine: row.Line == 0, current: n == m.tree.At(), noted: hasNotes(n),
	}
	label := m.MoveTitle(p.Ply(), p)
	if !cell.mainLine {
		label = m.Say(i18n.InVariation, label)
	} else if note := m.verdicts.notes[p.Ply()-1]; note.Verdict != coach.Good {
		label += ". " + m.Say(note.Verdict.Text())
		cell.sign = verdictSigns[note.Verdict]
	}
	if cell.noted {
		label += ", " + m.Say(i18n.HasNotes)
	}
	return widgets.Node{ID: moveID(row, n), Role: access.Radio, Label: label, On: cell.current, Do: func() { m.stepTo(n) }, Draw: cell.draw}
}

func hasNotes(n *record.Node) bool { return n.Comment != "" || len(n.Marks()) > 0 }

// tools returns the buttons below the list: with icons and words, or with just one of the two in a small room.
func (m *movesPane) tools(room paint.Rect) layout.Box {
	const iconOverWordHeight, iconOverWordWidth, wordWidth = 46, 56, 76
	promote := m.Button("promote", sprites.IconPromote, i18n.Promote, m.once(m.promote))
	remove := m.Button("delete", sprites.IconDelete, i18n.Delete, m.once(m.askDelete))
	tools := []widgets.Button{
		screen.Enabled(promote, !m.inLine() && !m.tree.At().OnMainLine()),
		screen.Enabled(remove, !m.inLine() && m.tree.CanDelete()),
		screen.Enabled(m.Button("undo", sprites.IconUndo, i18n.Undo, m.undo), m.tree.CanUndo()),
	}
	if m.shown().Variant().Passes {
		pass := m.Button("pass", sprites.IconSlide, i18n.PassTurn, m.once(func() { m.play(logic.Move{Kind: logic.Pass}) }))
		tools = append(tools, screen.Enabled(pass, !m.tree.Base().Position().Over()))
	}
	switch width := room.W / float64(len(tools)); {
	case room.H >= iconOverWordHeight && width >= iconOverWordWidth:
		return m.UI.Toolbar(len(tools), tools...)
	case width >= wordWidth:
		var buttons []layout.Box
		for _, tool := range tools {
			tool.Icon = 0
			buttons = append(buttons, m.UI.Button(tool))
		}
		return layout.Row(widgets.Tight, buttons...)
	}
	return m.UI.IconBar(tools...)
}

// once keeps a double tap from doing something twice, as the second time it would be done to another move.
func (m *movesPane) once(do func()) func() {
	return func() {
		focus := m.UI.Focus()
		m.UI.Reset()
		m.UI.ReturnFocus(focus)
		do()
	}
}

// promote makes the variation the line that it leaves. A played game keeps its moves, so there it offers a copy.
func (m *movesPane) promote() {
	if m.tree.PromoteChangesGame() {
		m.Nav.Warn(i18n.Promote, m.Say(i18n.GameStays), m.Button("yes", sprites.IconPlus, i18n.MakeCopy, m.promoteInCopy))
		return
	}
	m.edit(m.tree.Promote)
	m.Announce(m.Say(i18n.Promoted))
}

// promoteInCopy opens a copy of the game as a study, and promotes the variation there.
func (m *movesPane) promoteInCopy() {
	m.save()
	game := store.NewStudy(m.Game.Record())
	game.Squares = m.Game.Squares
	copied := newReview(m.Kit, m.routes, game)
	m.Nav.PushAnew(copied)
	copied.choose(copied.moves)
	copied.tree.Seek(m.tree.At().Position())
	copied.moves.promote()
	copied.coach.start()
}

// askDelete asks first, unless just one move with no notes would go.
func (m *movesPane) askDelete() {
	at := m.tree.At()
	remove := func() {
		if m.tree.At() == at { // another window may have changed the tree meanwhile
			m.edit(m.tree.Delete)
			m.Announce(m.Say(i18n.MovesDeleted))
		}
	}
	if len(study.Children(at)) == 0 && !hasNotes(at) {
		remove()
		return
	}
	question := m.Say(i18n.DeleteEnding)
	if count := m.tree.Deletable(); count > 0 {
		question = m.Say(i18n.DeleteMoves, m.ShortMove(study.MoveOf(at)), m.Count(i18n.Moves, count))
	}
	m.Nav.Warn(i18n.Delete, question, m.Button("yes", sprites.IconDelete, i18n.Delete, remove))
}

func (m *movesPane) undo() {
	if m.tree.CanUndo() {
		m.edit(m.tree.Undo)
		m.Announce(m.Say(i18n.ChangeUndone))
	}
}
