package analysis

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	usualLines  = 3
	engineHead  = 42.0
	lowestLine  = 38.0
	highestLine = 62.0
)

// engine is the analysis that runs while it is switched on and in view.
type engine struct {
	job      think.Job
	asked    bool // for this position and count. It may have ended by itself, with a proof.
	position *logic.Position
	count    int
	lines    []think.Line

	pointed  input.ID // the line under the mouse or the focus
	pointing bool     // the board shows that line just for as long as it is pointed at
	pane     widgets.Pane
}

func (e *engine) stop() {
	e.job.Stop()
	e.asked = false
}

func engineHeight(lines int) float64 { return engineHead + float64(lines)*(lowestLine+widgets.Tight) }

func lineID(i int) input.ID { return input.ID("line-" + strconv.Itoa(i+1)) }

func (r *Review) lineCount() int {
	return min(cmp.Or(r.Prefs.Analysis.Lines, usualLines), think.MaxLines)
}

func (r *Review) toggleEngine() {
	r.Prefs.Analysis.EngineOff = !r.Prefs.Analysis.EngineOff
	r.Prefs.Save()
}

func (r *Review) updateEngine() {
	e, p, count := &r.engine, r.tree.Base().Position(), r.lineCount()
	if !r.deep || r.Prefs.Analysis.EngineOff || !r.canThink() || p.Over() {
		p = nil
	}
	if p != e.position || count != e.count {
		e.stop()
		if p != e.position {
			e.lines = nil
		}
		e.position, e.count, e.lines = p, count, e.lines[:min(len(e.lines), count)]
		r.present()
	}
	switch {
	case p == nil || r.Nav.Dialog != nil:
		e.stop()
	case !e.asked:
		e.asked = true
		e.job.Ask(r.Host.Thinker(), think.Request{Task: think.Analyse, Position: p, Lines: count})
	}
	fresh := false
	for a, ok := r.Poll(&e.job); ok; a, ok = r.Poll(&e.job) {
		e.lines, fresh = slices.DeleteFunc(a.Lines, func(l think.Line) bool { return len(l.Moves) == 0 }), true
	}
	if fresh {
		r.plotFigure()
		r.present()
	}
	r.updatePointing(fresh)
}

// plotFigure lets the graph grow with a study whose moves have not been reviewed.
func (r *Review) plotFigure() {
	p, lines := r.engine.position, r.engine.lines
	if _, reviewed := r.Verdicts.notes[p.Ply()-1]; reviewed || len(lines) == 0 || p.Ply() == 0 || !r.tree.Base().OnMainLine() {
		return
	}
	value := int((2*lines[0].Chance - 1) * coach.MaxValue)
	if p.Turn() == logic.White {
		value = -value
	}
	r.Verdicts.Values[p.Ply()-1] = value
}

// updatePointing shows the line that the mouse or the focus has come to, unless the player has chosen one.
func (r *Review) updatePointing(fresh bool) {
	e, at := &r.engine, -1
	pointed := r.UI.Focus()
	if pointed == "" {
		pointed = r.UI.Hover()
	}
	for i := range e.lines {
		if lineID(i) == pointed {
			at = i
		}
	}
	arrived := pointed != e.pointed
	e.pointed, e.pointing = pointed, e.pointing && r.line != nil
	switch {
	case at >= 0 && (arrived && r.line == nil || e.pointing && (arrived || fresh)):
		r.showLine(at)
		e.pointing = true
	case at < 0 && e.pointing:
		r.line, e.pointing = nil, false
		r.present()
		r.Panel.Board.Tick(true)
	}
}

func (r *Review) showLine(i int) {
	r.line = study.NewLine(r.engine.position, r.engine.lines[i].Moves)
	r.line.Shown = r.line.Readable()
	r.present()
	r.Panel.Board.Tick(true) // it appears at once, as nothing is being played
}

// chooseLine keeps a line on the board to be stepped through, or lets go of it.
func (r *Review) chooseLine(i int) {
	switch e := &r.engine; {
	case i >= len(e.lines) || e.position != r.tree.Base().Position():
	case r.showsLine(i) && !e.pointing:
		r.leaveLine()
	default:
		r.showLine(i)
		r.stepInLine(r.line.Shown)
	}
}

func (r *Review) showsLine(i int) bool {
	return r.line != nil && r.line.From() == r.engine.position && len(r.line.Moves) > 0 && r.line.Moves[0] == r.engine.lines[i].Moves[0]
}

// figures returns the engine's lines, if they are about the position that is being looked at.
func (r *Review) figures() []think.Line {
	if r.engine.position != r.tree.Base().Position() {
		return nil
	}
	return r.engine.lines
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

// candidate returns a line's sign on the board: the mover's chance in percent, or +3 for a win in 3 and −3 for a loss.
func candidate(i int, l think.Line) board.Candidate {
	k := board.Candidate{Move: l.Moves[0], Best: i == 0, Loses: l.LosesIn > 0, Figure: strconv.Itoa(percent(l.Chance))}
	if l.WinsIn > 0 {
		k.Figure = "+" + strconv.Itoa(l.WinsIn)
	} else if k.Loses {
		k.Figure = "−" + strconv.Itoa(l.LosesIn)
	}
	return k
}

func figureWords(w words.Words, mover logic.Colour, l think.Line) string {
	switch {
	case l.WinsIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(mover), l.WinsIn)
	case l.LosesIn > 0:
		return w.Count(i18n.WinsIn, words.ColourText(mover.Other()), l.LosesIn)
	}
	return w.Say(i18n.ChanceFor, words.ColourText(mover), percent(l.Chance))
}

func (r *Review) markCandidates(marks *board.Marks) {
	for i, l := range r.figures() {
		marks.Candidates = append(marks.Candidates, candidate(i, l))
		if m := l.Moves[0]; m.OnBoard() && marks.Spoken[m.To] == "" {
			marks.Spoken[m.To] = figureWords(r.Words, r.engine.position.Turn(), l)
		}
	}
}

func (r *Review) describeEngine(area paint.Rect) {
	r.describeEngineHead(area.CutTop(engineHead-widgets.Tight, widgets.Tight))
	e, p, lines, count := &r.engine, r.tree.Base().Position(), r.figures(), r.lineCount()
	if r.Prefs.Analysis.EngineOff || p.Over() || !r.canThink() {
		text := r.Say(i18n.EngineOff)
		if p.Over() {
			text = r.ReasonWords(p)
		} else if !session.HelpAllowed(r.Game) {
			text = r.Say(i18n.AboutHelp)
		}
		r.UI.Text(text, widgets.Small.Sized(14).Centred()).At(area.Inset(widgets.Wide, 0))
		return
	}
	height := max(lowestLine, min(highestLine, (area.H+widgets.Tight)/float64(count)-widgets.Tight))
	fill := func(col *paint.Rect) {
		for i := range count {
			if i < len(lines) || lines == nil {
				r.describeLine(col.CutTop(height, widgets.Tight), i, lines)
			}
		}
	}
	if area.H+widgets.Gap >= engineHeight(count)-engineHead {
		fill(&area) // just one pane of a screen can scroll, and where all lines fit that is the move list's
	} else {
		r.UI.CutColumn(&e.pane, area, fill)
	}
}

func (r *Review) describeEngineHead(head paint.Rect) {
	if r.line != nil && r.line != r.Verdicts.better && !r.engine.pointing {
		keep := screen.Enabled(r.Button("keep-line", sprites.IconPlus, i18n.KeepLine, func() { r.add() }), r.line.Shown > 0)
		r.UI.Buttons(r.Button("leave-line", sprites.IconUndo, i18n.Back, r.leaveLine), keep).At(head)
		return
	}
	on, count, depth := !r.Prefs.Analysis.EngineOff, r.lineCount(), ""
	change := func(id input.ID, icon sprites.Icon, label i18n.Text, to int) widgets.Button {
		return screen.Enabled(r.Button(id, icon, label, func() {
			r.Prefs.Analysis.Lines = to
			r.Prefs.Save()
		}), on && to >= 1 && to <= think.MaxLines)
	}
	if lines := r.figures(); len(lines) > 0 {
		depth = r.Say(i18n.Depth, lines[0].Depth)
	}
	counts := head.CutRight(min(96, max(72, head.W*0.3)), widgets.Tight)
	r.UI.Switch("engine", r.Say(i18n.TabEngine), depth, &on, r.toggleEngine).At(head)
	r.UI.IconBar(change("lines-less", sprites.IconMinus, i18n.FewerLines, count-1), change("lines-more", sprites.IconPlus, i18n.MoreLines, count+1)).At(counts)
}

// describeLine adds a line's row. Before the first figures it is an empty one, which keeps the focus and the layout still.
func (r *Review) describeLine(area paint.Rect, i int, lines []think.Line) {
	node := widgets.Node{ID: lineID(i), Role: access.Button, Label: r.Say(i18n.Looking), Rect: area, Do: func() { r.chooseLine(i) }, Draw: widgets.Panel}
	if lines == nil {
		r.UI.Add(node)
		return
	}
	const badge = 28
	l, lit, room := lines[i], r.showsLine(i), area.W-badge-3*widgets.Gap
	move, figure := r.ShortMove(l.Moves[0]), figureWords(r.Words, r.engine.position.Turn(), l)
	strong, small := widgets.Strong.Sized(15), widgets.Small.Sized(12.5)
	beside := widgets.Body.Sized(14)
	beside.Size *= min(1, (room-strong.Width(move)-widgets.Gap)/beside.Width(figure))

	// The rest of the line fills the rows that there is room for.
	rows, rest := make([]string, 1, max(1, int((area.H-22)/15))), []string{}
	for _, m := range l.Moves[1:] {
		rest = append(rest, r.ShortMove(m))
	}
	for _, word := range rest {
		if small.Width(rows[len(rows)-1]+word+" …") > room {
			if len(rows) == cap(rows) {
				rows[len(rows)-1] += "…"
				break
			}
			rows = append(rows, "")
		}
		rows[len(rows)-1] += word + "  "
	}
	node.Label = coach.MoveName(r.Lang, l.Moves[0]) + ": " + figure + ". " + r.Say(i18n.Depth, l.Depth) + ". " + strings.Join(rest, " ")
	node.Draw = func(c *paint.Canvas, area paint.Rect, state widgets.State) {
		widgets.Panel(c, area, state)
		if lit {
			c.Round(area, widgets.Radius, widgets.Accent.Faded(0.16))
			c.Outline(area, widgets.Radius, 1.5, widgets.Accent)
		}
		area = area.Inset(widgets.Gap, 0)
		candidate(i, l).Draw(c, area.CutLeft(badge, widgets.Gap).Centre(), badge)
		y := area.Centre().Y - 7.5*float64(len(rows))
		if len(rest) == 0 {
			y = area.Centre().Y
		}
		c.Text(move, strong.Font, paint.Vec{X: area.X, Y: y}, paint.Left, widgets.Cream)
		c.Text(figure, beside.Font, paint.Vec{X: area.Right(), Y: y}, paint.Right, widgets.Cream)
		for j, row := range rows {
			c.Text(row, small.Font, paint.Vec{X: area.X, Y: y + 1 + 15*float64(j+1)}, paint.Left, widgets.Muted)
		}
	}
	r.UI.Add(node)
}
