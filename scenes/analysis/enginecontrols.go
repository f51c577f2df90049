package analysis

import (
	"slices"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const controlHeight = 38

// belowControls puts a box below the engine's controls. In a line, or while points are left out, other buttons take their place.
func (e *enginePane) belowControls(body layout.Box) layout.Box {
	return layout.Fitting(func(width float64) layout.Box {
		const roomForOneRow = 330
		oneRow := width >= roomForOneRow
		controls := e.switches(width, oneRow)
		switch {
		case e.inLine() && !e.shows(betterLine):
			keep := e.Button("keep-line", sprites.IconPlus, i18n.KeepLine, func() { e.addToTree() })
			controls = e.UI.Buttons(e.Button("leave-line", sprites.IconUndo, i18n.Back, e.leaveLine), screen.Enabled(keep, e.line.Shown > 0))
		case e.hasTaps(e):
			all := screen.Enabled(e.Button("allow-all", sprites.IconUndo, i18n.AllowAll, e.allowAll), len(e.leftOut[e.position]) > 0)
			controls = e.UI.Buttons(all, screen.Primary(e.Button("left-out", sprites.IconCheck, i18n.Done, e.stopLeavingOut)))
		}
		return layout.Column(widgets.Tight, controls.Height(controlHeight), layout.If(!oneRow, e.aims(true).Height(controlHeight-4)), body)
	})
}

// switches returns the engine's switch with its depth, and the buttons for fewer and more lines. The aims may stand between them.
func (e *enginePane) switches(width float64, withAims bool) layout.Box {
	on := !e.Prefs.Analysis.EngineOff
	change := func(id input.ID, icon sprites.Icon, label i18n.Text, by int) widgets.Button {
		to := e.wantedLines() + by
		return screen.Enabled(e.Button(id, icon, label, func() {
			e.Prefs.Analysis.Lines = to
			e.Prefs.Save()
		}), on && to >= 1 && to <= think.MaxLines)
	}
	depth := ""
	if lines := e.currentLines(); len(lines) > 0 {
		depth = e.Say(i18n.Depth, lines[0].Depth)
	}
	power := e.UI.Switch("engine", e.Say(i18n.TabEngine), depth, &on, e.toggle)
	counts := e.UI.IconBar(
		change("lines-less", sprites.IconMinus, i18n.FewerLines, -1),
		change("lines-more", sprites.IconPlus, i18n.MoreLines, 1),
	)
	pair := min(96, max(72, width*0.23))
	return layout.Row(widgets.Tight, power, layout.If(withAims, e.aims(false).Width(pair+widgets.Tight)), counts.Width(pair))
}

// aims returns the buttons that change what the engine looks for, with or without their words. Each is lit while it does.
func (e *enginePane) aims(worded bool) layout.Box {
	if e.Prefs.Child {
		return layout.Box{}
	}
	button := func(id input.ID, icon sprites.Icon, label, spoken i18n.Text, do func()) widgets.Button {
		b := screen.Enabled(e.Button(id, icon, label, do), e.canSearch())
		b.Spoken, b.Size = e.Say(spoken), 13.5
		if !worded {
			b.Look = widgets.Bare
		}
		return b
	}
	even := button("even", sprites.IconScales, i18n.EvenMoves, i18n.MostEvenMoves, e.toggleEven)
	leave := button("leave-out", sprites.IconLeaveOut, i18n.LeaveOut, i18n.LeavePointsOut, e.toggleLeavingOut)
	return layout.Row(widgets.Tight,
		e.UI.Toggle(even, access.Switch, e.even),
		e.UI.Toggle(leave, access.Button, e.hasTaps(e) || len(e.leftOut[e.position]) > 0),
	)
}

// searchAnew drops the lines, which answer another question than the one that is now asked.
func (e *enginePane) searchAnew() {
	e.stop()
	e.lines = nil
	e.present()
}

func (e *enginePane) toggleEven() {
	e.even = !e.even
	e.searchAnew()
	if e.even {
		e.panel.Mention(e.Say(i18n.ShowsEvenMoves))
	} else {
		e.panel.Mention(e.Say(i18n.ShowsBestMoves))
	}
}

func (e *enginePane) toggleLeavingOut() {
	if e.hasTaps(e) {
		e.stopLeavingOut()
		return
	}
	e.takeTaps(&tapping{e, i18n.TapToLeaveOut, e.toggleLeftOut})
	e.panel.Mention(e.Say(i18n.TapToLeaveOut))
	if e.UI.Focus() != "" {
		e.UI.FocusBoard()
	}
}

func (e *enginePane) stopLeavingOut() {
	if e.hasTaps(e) {
		e.takeTaps(nil)
		e.Invalidate(screen.Everything)
	}
}

// toggleLeftOut leaves a point out, or takes it in again. Its mirror images go with it, or the engine would just name one of those.
func (e *enginePane) toggleLeftOut(at logic.Point) {
	p := e.tree.Base().Position()
	points := slices.Clone(e.leftOut[p])
	wasOut := slices.Contains(points, at)
	for _, twin := range p.Twins(logic.Move{To: at}) {
		points = slices.DeleteFunc(points, func(other logic.Point) bool { return other == twin.To })
		if !wasOut {
			points = append(points, twin.To)
		}
	}
	legal := p.Legal()
	staysIn := func(m logic.Move) bool { return !slices.Contains(points, m.To) && !e.panel.Board.IsForbidden(m.To) }
	switch {
	case !slices.ContainsFunc(legal, func(m logic.Move) bool { return m.To == at }):
	case !slices.ContainsFunc(legal, staysIn):
		e.panel.Refuse(e.Say(i18n.NoPointWouldStay))
	default:
		e.leftOut[p] = points
		e.searchAnew()
		e.Announce(e.panel.PointWords(at, e.Prefs.Look(false)))
	}
}

func (e *enginePane) allowAll() {
	delete(e.leftOut, e.tree.Base().Position())
	e.stopLeavingOut()
	e.searchAnew()
}
