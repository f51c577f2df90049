package screen

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

type dialog struct {
	Title   string
	fill    func(col *paint.Rect)
	pane    widgets.Pane
	Reserve float64
	opener  input.ID // gets the focus back
}

func (n *Navigator) OpenDialog(title string, fill func(col *paint.Rect)) {
	opener := n.UI.Focus()
	if n.Dialog != nil {
		opener = n.Dialog.opener
	}
	n.Dialog = &dialog{Title: title, fill: fill, opener: opener}
	n.Invalidate(Everything)
	n.UI.Reset()
	if !n.Prefs.Still() {
		n.Rising = EntryTicks
	}
}

func (n *Navigator) CloseDialog() {
	if n.Dialog == nil {
		return
	}
	opener := n.Dialog.opener
	n.Dialog = nil
	n.Invalidate(Everything)
	n.UI.Reset()
	n.UI.ReturnFocus(opener)
}

func (n *Navigator) describeDialog(area paint.Rect) {
	if d := n.Dialog; d != nil {
		n.UI.Dialog(&d.pane, area, d.Title, n.Button("close", 0, i18n.Close, n.CloseDialog), d.Reserve, d.fill)
	}
}

func (n *Navigator) DialogTitle() string {
	if n.Dialog == nil {
		return ""
	}
	return n.Dialog.Title
}

// OpenTallDialog is for content whose height changes, such as tabs.
func (n *Navigator) OpenTallDialog(title string, fill func(col *paint.Rect)) {
	n.OpenDialog(title, fill)
	n.Dialog.Reserve = 660
}

// OpenActions shows a sheet of buttons, each of which closes it.
func (n *Navigator) OpenActions(title string, buttons func() []widgets.Button) {
	const columns, height = 3, 80
	n.OpenDialog(title, func(col *paint.Rect) {
		all := buttons()
		for i := range all {
			all[i] = n.Closing(all[i])
		}
		rows := (len(all) + columns - 1) / columns
		n.UI.Toolbar(col.CutTop(float64(rows)*height, 0), columns, all...)
	})
}

// Closing returns the button with an action that first closes the dialog.
func (n *Navigator) Closing(b widgets.Button) widgets.Button {
	do := b.Do
	b.Do = func() {
		n.CloseDialog()
		do()
	}
	return b
}

// Confirm asks before it does what the button does.
func (n *Navigator) Confirm(question string, yes widgets.Button) {
	n.OpenDialog(yes.Label, func(col *paint.Rect) {
		n.UI.Paragraph(col, question, widgets.Body, widgets.Wide)
		n.UI.Buttons(col.CutTop(48, 0), n.Button("no", sprites.IconPlay, i18n.PlayOn, n.CloseDialog), Primary(n.Closing(yes)))
	})
}

// Warn is confirm for something that the player will hardly want, so not doing it is the button that stands out.
func (n *Navigator) Warn(title i18n.Text, message string, yes widgets.Button) {
	n.OpenDialog(n.Say(title), func(col *paint.Rect) {
		n.UI.Paragraph(col, message, widgets.Body, widgets.Wide)
		n.UI.Buttons(col.CutTop(48, 0), Primary(n.Button("no", sprites.IconLeft, i18n.Cancel, n.CloseDialog)), n.Closing(yes))
	})
	n.Announce(message)
}

// Explain shows a message that stays until it is read.
func (n *Navigator) Explain(title i18n.Text, message string) {
	n.OpenDialog(n.Say(title), func(col *paint.Rect) {
		n.UI.Paragraph(col, message, widgets.Body, widgets.Wide)
		n.UI.Button(col.CutTop(48, 0), Primary(n.Button("ok", sprites.IconCheck, i18n.OK, n.CloseDialog)))
	})
	n.Announce(message)
}
