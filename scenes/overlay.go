package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/platform"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

type dialog struct {
	title  string
	fill   func(col *paint.Rect)
	pane   widgets.Pane
	opener input.ID // gets the focus back
}

func (g *Game) openDialog(title string, fill func(col *paint.Rect)) {
	opener := g.ui.Focus()
	if g.dialog != nil {
		opener = g.dialog.opener
	}
	g.dialog = &dialog{title: title, fill: fill, opener: opener}
	g.ui.Reset()
	if !g.still() {
		g.rising = entryTicks
	}
}

func (g *Game) closeDialog() {
	if g.dialog == nil {
		return
	}
	opener := g.dialog.opener
	g.dialog, g.stale, g.echo = nil, true, echoTicks
	g.refresh()
	g.ui.SetFocus(opener)
	g.stale = true
}

func (g *Game) describeDialog(area paint.Rect) {
	g.ui.Dialog(&g.dialog.pane, area, g.dialog.title, g.button("close", 0, i18n.Close, g.closeDialog), g.dialog.fill)
}

// closing returns the button with an action that first closes the dialog.
func (g *Game) closing(b widgets.Button) widgets.Button {
	do := b.Do
	b.Do = func() { g.closeDialog(); do() }
	return b
}

// confirm asks before it does what the button does.
func (g *Game) confirm(question string, yes widgets.Button) {
	g.openDialog(yes.Label, func(col *paint.Rect) {
		g.ui.Paragraph(col, question, widgets.Body, widgets.Wide)
		g.ui.Buttons(col.CutTop(48, 0), g.button("no", sprites.IconPlay, i18n.PlayOn, g.closeDialog), primary(g.closing(yes)))
	})
}

// explain shows a message that stays until it is read.
func (g *Game) explain(title i18n.Text, message string) {
	g.openDialog(g.say(title), func(col *paint.Rect) {
		g.ui.Paragraph(col, message, widgets.Body, widgets.Wide)
		g.ui.Button(col.CutTop(48, 0), primary(g.button("ok", sprites.IconCheck, i18n.OK, g.closeDialog)))
	})
	g.host.Announce(message)
}

// toast is a short notice that goes by itself.
type toast struct {
	text  string
	ticks int
}

func (g *Game) notify(text string) {
	if !slices.ContainsFunc(g.toasts, func(t toast) bool { return t.text == text }) {
		g.toasts = append(g.toasts, toast{text, 2*second + 3*len(text)})
		g.host.Announce(text)
		g.stale = true
	}
}

func (g *Game) updateToasts() {
	if trouble, ok := g.store.Notice(); ok {
		g.notify(g.say(troubleText(trouble)))
	}
	if len(g.toasts) > 0 {
		if g.toasts[0].ticks--; g.toasts[0].ticks <= 0 {
			g.toasts, g.stale = g.toasts[1:], true
		}
	}
}

func (g *Game) describeToast(area paint.Rect) {
	if len(g.toasts) == 0 {
		return
	}
	text := g.toasts[0].text
	block := g.ui.Fit(text, widgets.Body.Sized(15).Centred().In(widgets.Night), min(area.W, 520)-4*widgets.Wide, 100)
	area = area.Inset(0, widgets.Gap)
	r := area.CutTop(block.Height()+1.5*widgets.Wide, 0).Centred(block.Width()+2*widgets.Wide, area.H)
	g.ui.Add(widgets.Node{Role: platform.Text, Label: text, Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Shadow(r.Moved(0, widgets.Tight), widgets.Radius, widgets.Gap, 0x00000080)
		c.Round(r, widgets.Radius, widgets.Cream)
		block.Draw(c, r)
	}})
}
