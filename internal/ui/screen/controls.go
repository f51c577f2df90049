package screen

import (
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// Counter is a number between buttons that lower and raise it.
func (k *Kit) Counter(id input.ID, title string, value int, allowed logic.Range, set func(int)) layout.Box {
	step := func(suffix input.ID, icon sprites.Icon, label i18n.Text, to int) layout.Box {
		b := Bare(k.Button(id+suffix, icon, label, func() {
			set(to)
			k.Announce(strconv.Itoa(to))
		}))
		b.Spoken = title + ": " + b.Label
		return k.UI.Button(Enabled(b, allowed.Contains(to))).Size(48, 48)
	}
	return k.UI.Card(layout.Row(0,
		k.UI.Text(title, widgets.Body).Pad(12, 2),
		step("-less", sprites.IconMinus, i18n.Less, value-1),
		k.UI.Text(strconv.Itoa(value), widgets.Strong.Sized(18).Centred()).Width(36),
		step("-more", sprites.IconPlus, i18n.Larger, value+1),
	)).Height(48)
}

// ColumnWidth is the least width of a column where several stand side by side. It is a phone's.
const ColumnWidth = 330

// ColumnsFor returns how many columns of at least a phone's width fit side by side.
func ColumnsFor(width float64) int { return layout.Columns(width, ColumnWidth, widgets.Wide) }

// Offer is the buttons for what to do next: side by side, or one above the other in a tall room.
func (k *Kit) Offer(buttons ...widgets.Button) layout.Box {
	return layout.Choosing(func(room paint.Rect) layout.Box {
		n := float64(len(buttons))
		if n == 1 || room.H < n*36+widgets.Gap*(n-1) || room.W > 3.5*room.H {
			return k.UI.Buttons(buttons...).Heights(0, 56)
		}
		var stacked []layout.Box
		for _, b := range buttons {
			stacked = append(stacked, k.UI.Button(b).Heights(0, 56))
		}
		return layout.Column(widgets.Gap, stacked...)
	})
}

// Question is a line of text with the buttons that answer it: below it where there is room, and else beside it.
func (k *Kit) Question(text string, answers ...widgets.Button) layout.Box {
	line := func(style widgets.Style) layout.Box { return k.UI.Text(text, style).Pad(widgets.Tight, 0) }
	buttons := k.UI.Toolbar(len(answers), answers...)
	return layout.Choosing(func(room paint.Rect) layout.Box {
		if room.H >= 96 || room.W < 260 {
			below := buttons.Height(min(56, max(widgets.Finger, room.H/2)))
			return layout.Column(widgets.Tight, line(widgets.Body.Centred()), below).Heights(0, 130)
		}
		beside := buttons.Width(min(room.W*0.56, 72*max(1.4, float64(len(answers))))).Heights(0, 60)
		return layout.Row(widgets.Gap, line(widgets.Body.Sized(15)), beside)
	})
}

// NameField returns the field for the player's name in live games and links. Without submit, Enter just leaves it.
func (k *Kit) NameField(p *Prefs, submit func()) widgets.Field {
	if submit == nil {
		submit = func() { k.UI.SetFocus("") }
	}
	return widgets.Field{
		ID: "name", Label: k.Say(i18n.YourName), Hint: k.Say(i18n.NameHint), Value: &p.Name,
		Limit: live.MaxName, Changed: p.Save, Submit: submit,
	}
}

// ServerField is the field for the address of an app's server.
func (k *Kit) ServerField(submit func()) layout.Box {
	return k.UI.Field(widgets.Field{
		ID: "server", Label: k.Say(i18n.Server), Hint: k.Say(i18n.ServerHint),
		Value: &k.Prefs.Server, Limit: 200, Literal: true, Changed: k.Prefs.Save, Submit: submit,
	})
}

func Numbers(prefix string, values ...int) []widgets.Option[int] {
	options := make([]widgets.Option[int], len(values))
	for i, n := range values {
		options[i] = widgets.Option[int]{ID: input.ID(prefix + strconv.Itoa(n)), Value: n, Label: strconv.Itoa(n)}
	}
	return options
}

// FormWidth is the width of a page that is a few fields and buttons.
const FormWidth = 420
