package analysis

import (
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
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

// moveID is "move-12" in the main line, and "move-12-3" in the third variation of the list.
func moveID(row study.Row, n *record.Node) input.ID {
	id := movePrefix + strconv.Itoa(n.Position().Ply())
	if row.Line > 0 {
		id += "-" + strconv.Itoa(row.Line)
	}
	return input.ID(id)
}

func (r *Review) focusOnMove() bool { return strings.HasPrefix(string(r.UI.Focus()), movePrefix) }

// keepFocusOnMove lets a focus that is in the move list follow the steps.
func (r *Review) keepFocusOnMove() {
	if !r.focusOnMove() {
		return
	}
	rows := r.tree.Rows(r.tree.Columns())
	if row, _, ok := study.Find(rows, r.tree.At()); ok {
		r.UI.ReturnFocus(moveID(rows[row], r.tree.At()))
	}
}

func (r *Review) describeMoves(area paint.Rect) {
	tools := area.CutBottom(min(52, max(36, area.H/6)), widgets.Tight)
	r.UI.Picture(func(c *paint.Canvas, area paint.Rect) { c.Round(area, widgets.Radius, widgets.Sunk) }).At(area)
	area = area.Inset(widgets.Tight, widgets.Tight/2)
	narrowest := 74.0
	if r.shown().Rules().Slide {
		narrowest = 104
	}
	columns := max(1, int(area.W/narrowest))
	if columns > 3 {
		columns -= columns % 2 // so that each column keeps to one colour
	}
	rows := r.tree.Rows(columns)
	if len(rows) == 0 {
		r.UI.Text(r.Say(i18n.NoMovesYet), widgets.Small.Sized(14).Centred()).At(area.Inset(widgets.Wide, 0))
	}
	current, column, listed := study.Find(rows, r.tree.At())
	r.movesPane.Follow(area, paint.Rect{X: float64(column), Y: float64(current) * moveHeight, H: moveHeight})
	r.UI.CutColumn(&r.movesPane, area, func(col *paint.Rect) {
		for _, i := range r.movesPane.Rows(moveHeight-widgets.Gap, len(rows)) {
			r.describeRow(paint.Rect{X: col.X, Y: float64(i) * moveHeight, W: col.W, H: moveHeight}, rows[i], columns, !listed && i == 0)
		}
		col.Y = float64(len(rows))*moveHeight + widgets.Gap
	})
	r.describeMoveTools(tools)
}

// describeRow adds a row of moves. Tab stops at the move that is being looked at, or with entry at the row's first.
func (r *Review) describeRow(area paint.Rect, row study.Row, columns int, entry bool) {
	depth := min(row.Depth, deepestIndent)
	r.UI.Picture(func(c *paint.Canvas, margin paint.Rect) {
		for level := range depth {
			guide, ink := paint.Rect{X: margin.X + float64(level)*moveIndent + 4, Y: margin.Y, W: 2, H: margin.H}, widgets.Muted.Faded(0.4)
			if level == depth-1 {
				ink = widgets.Accent.Faded(0.7)
				if row.First {
					guide.CutTop(widgets.Gap, 0)
				}
			}
			c.Fill(guide, ink)
		}
	}).At(area.CutLeft(float64(depth)*moveIndent, 0))
	cells := area.Grid(columns, 1, 0)
	for i, n := range row.Moves {
		p, current := n.Position(), n == r.tree.At()
		label, text, sign := r.MoveTitle(p.Ply(), p), r.ShortMove(study.MoveOf(n)), ""
		if note := r.Verdicts.notes[p.Ply()-1]; row.Line > 0 {
			label = r.Say(i18n.InVariation, label)
		} else if note.Verdict != coach.Good {
			label, sign = label+". "+r.Say(note.Verdict.Text()), verdictSigns[note.Verdict]
		}
		noted := n.Comment != "" || len(n.Marks()) > 0
		if noted {
			label += ", " + r.Say(i18n.HasNotes)
		}
		if study.MoveOf(n).LastWord() && i == len(row.Moves)-1 {
			cells[i].W = area.Right() - cells[i].X
		}
		r.UI.Add(widgets.Node{ID: moveID(row, n), Role: access.Radio, Label: label, On: current, Rect: cells[i],
			Untabbed: !current && (!entry || i > 0), Do: func() { r.stepTo(n) },
			Draw: func(c *paint.Canvas, cell paint.Rect, state widgets.State) {
				font, ink, signInk := paint.Font{Size: 14, Bold: row.Line == 0}, widgets.Cream, widgets.Warning
				if current {
					ink, signInk = widgets.OnAccent, widgets.OnAccent
					c.Round(cell.Inset(0, 2), widgets.Gap, widgets.Accent)
				} else if state != widgets.Resting {
					c.Round(cell.Inset(0, 2), widgets.Gap, widgets.Hairline)
				}
				cell = cell.Inset(3, 0)
				stone := cell.CutLeft(22, widgets.Tight).Centre()
				r.drawMoveNumber(c, stone, p)
				if noted {
					c.Disc(stone.Plus(paint.Vec{X: 9, Y: -9}), 9, widgets.Night)
					c.Disc(stone.Plus(paint.Vec{X: 9, Y: -9}), 6.5, widgets.Accent)
				}
				font.Size *= min(1, cell.W/font.Width(text+sign))
				c.Text(text, font, paint.Vec{X: cell.X, Y: stone.Y}, paint.Left, ink)
				c.Text(sign, font, paint.Vec{X: cell.X + font.Width(text) + 1, Y: stone.Y}, paint.Left, signInk)
			}})
	}
}

// drawMoveNumber paints the mover's stone with the number of the move that led to p.
func (r *Review) drawMoveNumber(c *paint.Canvas, at paint.Vec, p *logic.Position) {
	mover, _ := p.Mover()
	number, ink := strconv.Itoa(p.Ply()), widgets.Chalk
	if mover == logic.White {
		ink = widgets.Coal
	}
	stone := r.Panel.Piece(mover.Stone(), 21)
	stone.Blank = true
	panel.OnTable(c, stone, at)
	c.Text(number, paint.Font{Size: min(11.5, 28/float64(len(number))), Bold: true}, at, paint.Centre, ink)
}

func (r *Review) describeMoveTools(area paint.Rect) {
	inTree := r.line == nil || r.engine.pointing
	tools := []widgets.Button{
		screen.Enabled(r.Button("promote", sprites.IconPromote, i18n.Promote, r.once(r.promote)), inTree && !r.tree.At().OnMainLine()),
		screen.Enabled(r.Button("delete", sprites.IconDelete, i18n.Delete, r.once(r.askDelete)), inTree && r.tree.CanDelete()),
		screen.Enabled(r.Button("undo", sprites.IconUndo, i18n.Undo, r.undo), r.tree.CanUndo()),
	}
	if r.shown().Variant().Passes {
		pass := r.Button("pass", sprites.IconSlide, i18n.PassTurn, r.once(func() { r.play(logic.Move{Kind: logic.Pass}) }))
		tools = append(tools, screen.Enabled(pass, !r.tree.Base().Position().Over()))
	}
	switch width := area.W / float64(len(tools)); {
	case area.H >= 46 && width >= 56:
		r.UI.Toolbar(len(tools), tools...).At(area)
	case width >= 76:
		for i, cell := range area.Grid(len(tools), 1, widgets.Tight) {
			tools[i].Icon = 0
			r.UI.Button(tools[i]).At(cell)
		}
	default:
		r.UI.IconBar(tools...).At(area)
	}
}

// once keeps a double tap from doing something twice, as the second time it would be done to another move.
func (r *Review) once(do func()) func() {
	return func() {
		focus := r.UI.Focus()
		r.UI.Reset()
		r.UI.ReturnFocus(focus)
		do()
	}
}

func (r *Review) promote() {
	if !r.tree.PromoteChangesGame() {
		r.edit(r.tree.Promote)
		r.Announce(r.Say(i18n.Promoted))
		return
	}
	r.Nav.Warn(i18n.Promote, r.Say(i18n.GameStays), r.Button("yes", sprites.IconPlus, i18n.MakeCopy, func() {
		r.save()
		game := store.NewStudy(r.Game.Record())
		game.Squares = r.Game.Squares
		copied := OpenReview(r.Kit, r.open, game)
		copied.tab = r.tab
		copied.tree.Seek(r.tree.At().Position())
		copied.promote()
		copied.judge()
	}))
}

// askDelete asks first unless just a bare move would go.
func (r *Review) askDelete() {
	at, count := r.tree.At(), r.tree.Deletable()
	remove := r.Button("yes", sprites.IconDelete, i18n.Delete, func() {
		if r.tree.At() == at { // another window may have changed the tree meanwhile
			r.edit(r.tree.Delete)
			r.Announce(r.Say(i18n.MovesDeleted))
		}
	})
	if len(study.Children(at)) == 0 && at.Comment == "" && len(at.Marks()) == 0 {
		remove.Do()
		return
	}
	question := r.Say(i18n.DeleteMoves, r.ShortMove(study.MoveOf(at)), r.Count(i18n.Moves, count))
	if count == 0 {
		question = r.Say(i18n.DeleteEnding)
	}
	r.Nav.Warn(i18n.Delete, question, remove)
}

func (r *Review) undo() {
	if r.tree.CanUndo() {
		r.edit(r.tree.Undo)
		r.Announce(r.Say(i18n.ChangeUndone))
	}
}
