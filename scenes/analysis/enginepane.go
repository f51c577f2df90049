package analysis

import (
	"cmp"
	"slices"
	"strconv"

	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// usualLines is how many lines the engine gives until the player asks for another number.
const usualLines = 3

// enginePane shows the engine's best lines. The engine runs while it is switched on and the analysis is in view.
type enginePane struct {
	*core
	noHooks
	verdicts *verdicts // gets an estimate for each move that is analysed

	job      think.Job
	position *logic.Position // what the lines are about; nil while the engine rests
	count    int             // how many lines are wanted
	asked    bool            // for this position and count. The job may have ended by itself, with a proof.
	lines    []think.Line

	even    bool // the lines are the most even ones, and not the best
	leftOut map[*logic.Position][]logic.Point

	pointedAt input.ID // the control under the mouse or the focus
	scroll    widgets.Pane
}

func lineID(i int) input.ID { return input.ID("line-" + strconv.Itoa(i+1)) }

func (*enginePane) tab() tab {
	return tab{id: "tab-engine", icon: sprites.IconComputer, label: i18n.TabEngine}
}

func (e *enginePane) stop() {
	e.job.Stop()
	e.asked = false
}

func (e *enginePane) update() {
	if !e.canSearch() || e.line != nil {
		e.stopLeavingOut()
	}
	e.keepSearching()
	fresh := false
	for answer, ok := e.Poll(&e.job); ok; answer, ok = e.Poll(&e.job) {
		e.lines = slices.DeleteFunc(answer.Lines, func(l think.Line) bool { return len(l.Moves) == 0 })
		fresh = true
	}
	if fresh {
		if len(e.lines) > 0 && !e.even && len(e.leftOut[e.position]) == 0 {
			e.verdicts.estimate(e.tree.Base(), e.lines[0].Chance)
		}
		e.present()
	}
	e.previewPointedLine(fresh)
}

// keepSearching has the engine look at the position that the player is at, or rest.
func (e *enginePane) keepSearching() {
	p, count := e.tree.Base().Position(), e.wantedLines()
	if !e.analysing || !e.canSearch() {
		p = nil
	}
	if p != e.position || count != e.count {
		e.stop()
		if p != e.position {
			e.lines = nil
		}
		e.position, e.count = p, count
		e.lines = e.lines[:min(len(e.lines), count)]
		e.present()
	}
	switch {
	case p == nil || e.Nav.Dialog != nil:
		e.stop()
	case !e.asked:
		e.asked = true
		e.job.Ask(e.Host.Thinker(), think.Request{Task: think.Analyse, Position: p, Lines: count, Even: e.even, LeftOut: e.leftOut[p]})
	}
}

func (e *enginePane) canSearch() bool {
	return !e.Prefs.Analysis.EngineOff && e.canThink() && !e.tree.Base().Position().Over()
}

func (e *enginePane) wantedLines() int {
	return min(cmp.Or(e.Prefs.Analysis.Lines, usualLines), think.MaxLines)
}

// currentLines returns the engine's lines, if they are about the position that the player is at.
func (e *enginePane) currentLines() []think.Line {
	if e.position != e.tree.Base().Position() {
		return nil
	}
	return e.lines
}

// previewPointedLine shows the line that the mouse or the focus has come to, unless the player has chosen one.
// A preview keeps up with fresh lines.
func (e *enginePane) previewPointedLine(fresh bool) {
	pointedAt := cmp.Or(e.UI.Focus(), e.UI.Hover())
	arrived := pointedAt != e.pointedAt
	e.pointedAt = pointedAt
	for i := range e.lines {
		if lineID(i) != pointedAt {
			continue
		}
		if arrived && !e.inLine() && !e.hasTaps(e) || fresh && e.shows(previewLine) {
			e.previewLine(i)
		}
		return
	}
	if e.shows(previewLine) {
		e.preview(nil)
	}
}

func (e *enginePane) previewLine(i int) {
	line := study.NewLine(e.position, e.lines[i].Moves)
	line.Shown = line.Readable()
	e.preview(line)
}

// chooseLine keeps a line on the board to be stepped through, or lets go of it.
func (e *enginePane) chooseLine(i int) {
	switch {
	case i >= len(e.currentLines()): // the row is still empty
	case e.isOnBoard(i) && e.inLine():
		e.leaveLine()
	default:
		e.previewLine(i)
		e.stepInLine(e.line.Shown)
	}
}

// isOnBoard reports whether the board shows a line that begins as one of the engine's does.
func (e *enginePane) isOnBoard(i int) bool {
	return e.line != nil && e.line.From() == e.position && len(e.line.Moves) > 0 && e.line.Moves[0] == e.lines[i].Moves[0]
}

func (e *enginePane) key(key input.Key) bool {
	if key != input.KeyHint || !e.analysing {
		return false
	}
	e.toggle()
	return true
}

func (e *enginePane) toggle() {
	e.Prefs.Analysis.EngineOff = !e.Prefs.Analysis.EngineOff
	e.Prefs.Save()
}

// mark puts the first move of each line on the board.
func (e *enginePane) mark(marks *board.Marks) {
	if e.line != nil {
		return
	}
	marks.LeftOut = e.leftOut[e.position]
	for _, at := range marks.LeftOut {
		marks.Spoken[at] = e.Say(i18n.LeftOut)
	}
	for i, l := range e.currentLines() {
		marks.Candidates = append(marks.Candidates, candidate(i, l))
		if m := l.Moves[0]; m.OnBoard() && marks.Spoken[m.To] == "" {
			marks.Spoken[m.To] = prospectWords(e.Words, e.position.Turn(), l)
		}
	}
}

func (e *enginePane) content() layout.Box {
	if !e.canSearch() {
		return e.belowControls(e.UI.Text(e.whyResting(), widgets.Small.Sized(14).Centred()).Pad(widgets.Wide, 0))
	}
	return e.belowControls(layout.Choosing(func(room paint.Rect) layout.Box {
		// The lines are squeezed a little before they scroll.
		rows := e.rows()
		all := lineColumn(rows, e.wantedLines())
		if all.Measure(room.W).Least <= room.H+widgets.Tight {
			return all.Top()
		}
		return e.UI.Scrolling(&e.scroll, lineColumn(rows, len(rows)))
	}))
}

// leastHeight returns the height in which the pane shows so many lines without scrolling.
func (e *enginePane) leastHeight(width float64, lines int) float64 {
	return e.belowControls(lineColumn(nil, lines)).Measure(width).Least
}

// lineColumn returns a column with room for so many lines, of which the first are filled.
func lineColumn(filled []layout.Box, count int) layout.Box {
	rows := slices.Repeat([]layout.Box{layout.Space()}, count)
	copy(rows, filled)
	for i := range rows {
		rows[i] = rows[i].Heights(38, 62)
	}
	return layout.Column(widgets.Tight, rows...)
}

func (e *enginePane) whyResting() string {
	switch p := e.tree.Base().Position(); {
	case p.Over():
		return e.ReasonWords(p)
	case !session.HelpAllowed(e.Game):
		return e.Say(i18n.AboutHelp)
	}
	return e.Say(i18n.EngineOff)
}

// rows returns a row for each line. Before the first answer they are empty ones, which keep the focus and the layout still.
func (e *enginePane) rows() (rows []layout.Box) {
	lines := e.currentLines()
	for i := range e.wantedLines() {
		node := widgets.Node{ID: lineID(i), Role: access.Button, Do: func() { e.chooseLine(i) }}
		switch {
		case lines == nil:
			node.Label = e.Say(i18n.Looking)
			node.Draw = widgets.Panel
		case i < len(lines):
			row := newLineRow(e.Words, e.position.Turn(), i, lines[i])
			row.lit = e.isOnBoard(i)
			node.Label = row.spoken
			node.Draw = row.draw
		default:
			return rows
		}
		rows = append(rows, e.UI.Box(node))
	}
	return rows
}
