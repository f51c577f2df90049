package analysis

import (
	"slices"
	"strconv"

	"fiverow/internal/coach/study"
	"fiverow/internal/engine/forced"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// winPane shows a forced win with its defences, or the moves that are left against the opponent's. It searches while its tab is open.
type winPane struct {
	*core
	noHooks

	position *logic.Position // what the report is about; nil while the pane rests
	report   forced.Report
	job      think.Job
	asked    bool      // for this position. The job may have ended since, or the player may have cancelled it.
	sequel   think.Job // finds how the line goes on after a defence that the player chose

	scroll widgets.Pane
}

func (*winPane) tab() tab { return tab{id: "tab-win", icon: sprites.IconTarget, label: i18n.TabWins} }

func (w *winPane) stop() {
	if w.job.Running() || w.sequel.Running() {
		w.asked = false
	}
	w.job.Stop()
	w.sequel.Stop()
}

func (w *winPane) update() {
	w.keepSearching()
	wasRunning := w.job.Running()
	fresh := false
	for answer, ok := w.Poll(&w.job); ok; answer, ok = w.Poll(&w.job) {
		w.report = answer.Forced
		fresh = true
	}
	if wasRunning && !w.job.Running() {
		w.Announce(widgets.Spoken(w.findings()))
		fresh = true
	}
	if answer, ok := w.Poll(&w.sequel); ok && answer.Forced.Win.Found() {
		w.goOn(answer.Forced.Win.Steps)
		fresh = true
	}
	if fresh {
		w.present()
	}
}

// keepSearching has the prover look at the position that the player is at, or rest.
func (w *winPane) keepSearching() {
	p := w.tree.Base().Position()
	if !w.isOpen(w) || !w.canThink() || p.Over() {
		p = nil
	}
	if p != w.position {
		w.stop()
		w.position, w.report, w.asked, w.scroll = p, forced.Report{}, false, widgets.Pane{}
		w.present()
	}
	switch {
	case p == nil || w.Nav.Dialog != nil:
		w.stop()
	case !w.asked:
		w.search()
	}
}

func (w *winPane) search() {
	w.asked = true
	w.report = forced.Report{}
	w.job.Ask(w.Host.Thinker(), think.Request{Task: think.ForcedWins, Position: w.position})
	w.present()
}

// cancel ends the search. What it has found stays.
func (w *winPane) cancel() {
	w.job.Stop()
	w.present()
}

// current reports whether the report is about the position that the player is at.
func (w *winPane) current() bool { return w.position == w.tree.Base().Position() }

// holding returns the moves that still defend. Until the search ends, a great many of them just means that it has barely tried them.
func (w *winPane) holding() []logic.Move {
	if w.report.Done < 1 && len(w.report.Holding) > mostHolding {
		return nil
	}
	return w.report.Holding
}

// winningLine returns the line of the win, with none of it shown.
func (w *winPane) winningLine() *study.Line {
	var moves []logic.Move
	for _, step := range w.report.Win.Steps {
		moves = append(moves, step.Move)
	}
	return study.NewLine(w.position, moves)
}

// shownSteps returns how many steps of the win the board shows, and 0 if it shows something else.
func (w *winPane) shownSteps() int {
	if !w.inLine() || w.line.From() != w.position || !slices.Equal(w.line.Moves, w.winningLine().Moves) {
		return 0
	}
	return w.line.Shown
}

// showSteps puts so many steps on the board, or takes them off if just those are there.
func (w *winPane) showSteps(steps int) {
	switch {
	case !w.current():
	case steps == w.shownSteps():
		w.leaveLine()
	default:
		line := w.winningLine()
		line.Shown = min(steps, len(line.Moves))
		w.enterLine(line, chosenLine)
	}
}

// defend ends the line with another defence at a step, and asks how it goes on.
func (w *winPane) defend(step int, d forced.Defence) {
	win := &w.report.Win
	if !w.current() || step >= len(win.Steps) {
		return
	}
	win.Steps = append(slices.Clone(win.Steps[:step]), forced.Step{Move: d.Move, Defences: win.Steps[step].Defences})
	w.showSteps(step + 1)
	w.sequel.Ask(w.Host.Thinker(), think.Request{Task: think.ForcedWins, Position: w.shown(), WinWithin: d.Moves})
}

// goOn adds steps to the line, also on the board if it is there.
func (w *winPane) goOn(steps []forced.Step) {
	shown := w.shownSteps()
	w.report.Win.Steps = slices.Concat(w.report.Win.Steps, steps)
	if shown > 0 {
		w.line = w.winningLine()
		w.line.Shown = shown
	}
}

// mark puts the first move of a win on the board, or the moves that still defend.
func (w *winPane) mark(marks *board.Marks) {
	if w.line != nil || !w.current() {
		return
	}
	var signs []board.Candidate
	spoken := w.Say(i18n.NoWinAgainst)
	if win := w.report.Win; win.Found() && win.Winner == w.position.Turn() {
		signs = append(signs, board.Candidate{Move: win.Steps[0].Move, Figure: "+" + strconv.Itoa(win.Moves), Best: true})
		spoken = w.Count(i18n.WinsIn, words.ColourText(win.Winner), win.Moves)
	}
	for _, m := range w.holding() {
		signs = append(signs, board.Candidate{Move: m, Figure: "•"})
	}
	if signs == nil {
		return
	}
	for _, engines := range marks.Candidates {
		delete(marks.Spoken, engines.Move.To)
	}
	marks.Candidates = signs
	for _, sign := range signs {
		if sign.Move.OnBoard() {
			marks.Spoken[sign.Move.To] = spoken
		}
	}
}
