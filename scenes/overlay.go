package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

type dialog struct {
	title   string
	fill    func(col *paint.Rect)
	pane    widgets.Pane
	reserve float64
	opener  input.ID // gets the focus back
}

func (n *navigator) openDialog(title string, fill func(col *paint.Rect)) {
	opener := n.ui.Focus()
	if n.dialog != nil {
		opener = n.dialog.opener
	}
	n.dialog = &dialog{title: title, fill: fill, opener: opener}
	n.invalidate(allParts)
	n.ui.Reset()
	if !n.prefs.still() {
		n.rising = entryTicks
	}
}

func (n *navigator) closeDialog() {
	if n.dialog == nil {
		return
	}
	opener := n.dialog.opener
	n.dialog = nil
	n.invalidate(allParts)
	n.ui.Reset()
	n.ui.ReturnFocus(opener)
}

func (n *navigator) describeDialog(area paint.Rect) {
	if d := n.dialog; d != nil {
		n.ui.Dialog(&d.pane, area, d.title, n.button("close", 0, i18n.Close, n.closeDialog), d.reserve, d.fill)
	}
}

func (n *navigator) dialogTitle() string {
	if n.dialog == nil {
		return ""
	}
	return n.dialog.title
}

// openTallDialog is for content whose height changes, such as tabs.
func (n *navigator) openTallDialog(title string, fill func(col *paint.Rect)) {
	n.openDialog(title, fill)
	n.dialog.reserve = 660
}

// openActions shows a sheet of buttons, each of which closes it.
func (n *navigator) openActions(title string, buttons func() []widgets.Button) {
	const columns, height = 3, 80
	n.openDialog(title, func(col *paint.Rect) {
		all := buttons()
		for i := range all {
			all[i] = n.closing(all[i])
		}
		rows := (len(all) + columns - 1) / columns
		n.ui.Toolbar(col.CutTop(float64(rows)*height, 0), columns, all...)
	})
}

// closing returns the button with an action that first closes the dialog.
func (n *navigator) closing(b widgets.Button) widgets.Button {
	do := b.Do
	b.Do = func() {
		n.closeDialog()
		do()
	}
	return b
}

// confirm asks before it does what the button does.
func (n *navigator) confirm(question string, yes widgets.Button) {
	n.openDialog(yes.Label, func(col *paint.Rect) {
		n.ui.Paragraph(col, question, widgets.Body, widgets.Wide)
		n.ui.Buttons(col.CutTop(48, 0), n.button("no", sprites.IconPlay, i18n.PlayOn, n.closeDialog), primary(n.closing(yes)))
	})
}

// warn is confirm for something that the player will hardly want, so not doing it is the button that stands out.
func (n *navigator) warn(title i18n.Text, message string, yes widgets.Button) {
	n.openDialog(n.say(title), func(col *paint.Rect) {
		n.ui.Paragraph(col, message, widgets.Body, widgets.Wide)
		n.ui.Buttons(col.CutTop(48, 0), primary(n.button("no", sprites.IconLeft, i18n.Cancel, n.closeDialog)), n.closing(yes))
	})
	n.announce(message)
}

// explain shows a message that stays until it is read.
func (n *navigator) explain(title i18n.Text, message string) {
	n.openDialog(n.say(title), func(col *paint.Rect) {
		n.ui.Paragraph(col, message, widgets.Body, widgets.Wide)
		n.ui.Button(col.CutTop(48, 0), primary(n.button("ok", sprites.IconCheck, i18n.OK, n.closeDialog)))
	})
	n.announce(message)
}
