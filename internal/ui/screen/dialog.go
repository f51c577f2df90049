package screen

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

type dialog struct {
	Title   string
	content func() layout.Box
	pane    widgets.Pane
	Width   float64 // the most that it takes
	Reserve float64
	opener  input.ID // gets the focus back
}

// OpenDialog shows a sheet above the screen. Its content is built anew after every change.
func (n *Navigator) OpenDialog(title string, content func() layout.Box) {
	opener := n.UI.Focus()
	if n.Dialog != nil {
		opener = n.Dialog.opener
	}
	n.Dialog = &dialog{Title: title, content: content, Width: 400, opener: opener}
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
	n.DropOldLines()
	n.Invalidate(Everything)
	n.UI.Reset()
	n.UI.ReturnFocus(opener)
}

func (n *Navigator) describeDialog(area paint.Rect) {
	if d := n.Dialog; d != nil {
		n.UI.Dialog(&d.pane, area, d.Title, n.Button("close", 0, i18n.Close, n.CloseDialog), d.Width, d.Reserve, d.content())
	}
}

func (n *Navigator) DialogTitle() string {
	if n.Dialog == nil {
		return ""
	}
	return n.Dialog.Title
}

// OpenTallDialog is for content whose height changes, such as tabs.
func (n *Navigator) OpenTallDialog(title string, content func() layout.Box) {
	n.OpenDialog(title, content)
	n.Dialog.Reserve = 660
}

// OpenActions shows a sheet of buttons, each of which closes it.
func (n *Navigator) OpenActions(title string, buttons func() []widgets.Button) {
	const columns, height = 3, 80
	n.OpenDialog(title, func() layout.Box {
		all := buttons()
		for i := range all {
			all[i] = n.Closing(all[i])
		}
		rows := (len(all) + columns - 1) / columns
		return n.UI.Toolbar(columns, all...).Height(float64(rows) * height)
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

// ask shows a message with the buttons that answer it.
func (n *Navigator) ask(title, message string, buttons ...widgets.Button) {
	n.OpenDialog(title, func() layout.Box {
		return layout.Column(widgets.Wide, n.UI.Paragraph(message, widgets.Body), n.UI.Buttons(buttons...))
	})
}

// Confirm asks before it does what the button does.
func (n *Navigator) Confirm(question string, yes widgets.Button) {
	n.ask(yes.Label, question, n.Button("no", sprites.IconPlay, i18n.PlayOn, n.CloseDialog), Primary(n.Closing(yes)))
	n.ReadToChild(question)
}

// Warn is Confirm for something that the player will hardly want, so not doing it is the button that stands out.
func (n *Navigator) Warn(title i18n.Text, message string, yes widgets.Button) {
	n.ask(n.Say(title), message, Primary(n.Button("no", sprites.IconLeft, i18n.Cancel, n.CloseDialog)), n.Closing(yes))
	n.Tell(message)
}

// Explain shows a message that stays until it is read.
func (n *Navigator) Explain(title i18n.Text, message string) {
	n.ask(n.Say(title), message, Primary(n.Button("ok", sprites.IconCheck, i18n.OK, n.CloseDialog)))
	n.Tell(message)
}
