package analysis

import (
	"fmt"
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/engine/forced"
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	winCellHeight = 36
	// mostHolding is how many moves that still defend get a button. More are just marked on the board, once the search has ended.
	mostHolding = 24
)

func (w *winPane) content() layout.Box {
	resting := func(why string) layout.Box {
		return w.UI.Text(why, widgets.Small.Sized(14).Centred()).Pad(widgets.Wide, 0)
	}
	switch p := w.tree.Base().Position(); {
	case !session.HelpAllowed(w.Game):
		return resting(w.Say(i18n.AboutHelp))
	case p.Over():
		return resting(w.ReasonWords(p))
	case !w.current():
		return layout.Space()
	}
	var rows []layout.Box
	if title, detail := w.findings(); w.report.Win.Found() || w.report.Threat.Found() || !w.job.Running() {
		rows = append(rows, w.UI.Paragraph(title, widgets.Strong.Sized(15)).Pad(widgets.Tight, 0))
		rows = append(rows, layout.If(detail != "", w.remark(detail)))
	}
	if w.report.Win.Found() {
		rows = append(rows, w.stepRows(), layout.If(len(w.report.Win.Steps) > 1, w.remark(w.Say(i18n.AboutDefences))))
	} else if w.report.Threat.Found() {
		rows = append(rows, w.holdingButtons(), w.remark(w.threatWords()))
	}
	return layout.Column(widgets.Tight, w.UI.Scrolling(&w.scroll, layout.Column(widgets.Tight, rows...)), w.searchControls())
}

func (w *winPane) remark(text string) layout.Box {
	return w.UI.Paragraph(text, widgets.Small.Sized(13)).Pad(widgets.Tight, 0)
}

// findings says what is proved so far.
func (w *winPane) findings() (title, detail string) {
	win, threat := w.report.Win, w.report.Threat
	switch {
	case win.Found() && win.Winner != w.position.Turn():
		return w.Count(i18n.WinsIn, words.ColourText(win.Winner), win.Moves), w.Say(i18n.EveryMoveLoses)
	case win.Found():
		return w.Count(i18n.WinsIn, words.ColourText(win.Winner), win.Moves), w.meansWords(win)
	case threat.Found():
		if len(w.holding()) > 0 {
			detail = w.Say(i18n.AboutHolding)
		}
		return w.Count(i18n.ThreatensWinIn, words.ColourText(threat.Winner), threat.Moves), detail
	}
	return w.Say(i18n.NoWinFound), w.Say(i18n.NoWinIsNoProof)
}

// meansWords says whether fours alone win, where that is known. A five at once needs none.
func (w *winPane) meansWords(win forced.Win) string {
	switch {
	case win.Moves < 2 || win.Means == forced.Unknown:
		return ""
	case win.Means == forced.FoursAlone:
		return w.Say(i18n.ByFoursAlone)
	}
	return w.Say(i18n.ByThreats)
}

// threatWords returns the opponent's line. No board can show it, as it begins out of turn.
func (w *winPane) threatWords() string {
	var moves []string
	for i, step := range w.report.Threat.Steps {
		moves = append(moves, fmt.Sprintf("%d.\u00a0%s", i+1, w.ShortMove(step.Move)))
	}
	return strings.TrimSpace(w.meansWords(w.report.Threat) + "\n" + strings.Join(moves, " "))
}

// searchControls returns the progress with a button to cancel, or after that one to search again.
func (w *winPane) searchControls() layout.Box {
	button := func(b widgets.Button) layout.Box {
		b.Size = 14
		return w.UI.Button(b).Height(38)
	}
	switch {
	case w.report.Done == 1:
		return layout.Box{}
	case !w.job.Running():
		return button(w.Button("seek-again", sprites.IconSearch, i18n.SeekAgain, w.search))
	}
	progress := collections.Progress(w.Kit, w.Say(i18n.SeekingWin), int(100*w.report.Done))
	return layout.Row(widgets.Gap, progress, button(w.Button("cancel-seeking", 0, i18n.Cancel, w.cancel)).Width(88))
}

// holdingButtons returns a button for each move that still defends, which plays it.
func (w *winPane) holdingButtons() layout.Box {
	var buttons []layout.Box
	for _, m := range w.holding() {
		buttons = append(buttons, w.UI.Button(widgets.Button{
			ID: input.ID("hold-" + m.String()), Label: w.ShortMove(m), Size: 14,
			Spoken: coach.MoveName(w.Lang, m) + ": " + w.Say(i18n.NoWinAgainst),
			Do: func() {
				if w.current() {
					w.setPlace(w.tree.Base())
					w.play(m)
				}
			},
		}).Height(winCellHeight))
	}
	return layout.If(len(buttons) <= mostHolding, layout.Fitting(func(width float64) layout.Box {
		return layout.Grid(layout.Columns(width, w.cellWidth()-16, widgets.Tight), widgets.Tight, buttons...)
	}))
}

// cellWidth returns the room that a numbered move needs.
func (w *winPane) cellWidth() float64 {
	if w.position.Rules().Slide {
		return 78
	}
	return 58
}

// stepRows returns a row for each of the winner's moves, with all the defences against it to its right.
func (w *winPane) stepRows() layout.Box {
	win, line, shown := w.report.Win, w.winningLine(), w.shownSteps()
	type row struct {
		attack   layout.Box
		defences []layout.Box
	}
	var rows []row
	for i, step := range win.Steps[:len(line.Moves)] {
		line.Shown = i
		before := line.Position()
		onLine := w.stepCell(before, step.Move, widgets.Node{
			ID: input.ID("win-" + strconv.Itoa(i+1)), Label: strconv.Itoa(i+1) + ". " + coach.MoveName(w.Lang, step.Move),
			Do: func() { w.showSteps(i + 1) },
		}, moveCell{mainLine: true, current: shown == i+1})
		if before.Turn() == win.Winner {
			rows = append(rows, row{attack: onLine})
			continue
		}
		if i == 0 || rows[len(rows)-1].defences != nil {
			rows = append(rows, row{attack: layout.Space()})
		}
		last := &rows[len(rows)-1]
		for _, d := range step.Defences {
			cell := onLine
			if d.Move != step.Move {
				loses := w.Count(i18n.WinsIn, words.ColourText(win.Winner), d.Moves)
				cell = w.stepCell(before, d.Move, widgets.Node{
					ID:    input.ID("win-" + strconv.Itoa(i+1) + "-" + d.Move.String()),
					Label: w.Say(i18n.OtherDefence, coach.MoveName(w.Lang, d.Move)) + ". " + loses,
					Do:    func() { w.defend(i, d) },
				}, moveCell{faint: true})
			}
			last.defences = append(last.defences, cell)
		}
	}
	return layout.Fitting(func(width float64) layout.Box {
		columns := max(layout.Columns(width, w.cellWidth(), 0), 2)
		var boxes []layout.Box
		for _, r := range rows {
			defences := layout.Space()
			if r.defences != nil {
				defences = layout.Grid(columns-1, 0, r.defences...)
			}
			boxes = append(boxes, layout.Row(0, r.attack.Size(width/float64(columns), winCellHeight).Top(), defences))
		}
		return layout.Column(0, boxes...)
	})
}

// stepCell returns a legal move as a control, with the number that it has on the board.
func (w *winPane) stepCell(before *logic.Position, m logic.Move, node widgets.Node, look moveCell) layout.Box {
	look.panel, look.text, look.uncounted = w.panel, w.ShortMove(m), w.position.Ply()
	look.position, _ = before.Play(m)
	node.Role, node.Draw = access.Button, look.draw
	return w.UI.Box(node).Height(winCellHeight)
}
