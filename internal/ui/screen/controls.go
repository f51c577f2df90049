package screen

import (
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// Counter adds a number between buttons that lower and raise it.
func (k *Kit) Counter(r paint.Rect, id input.ID, title string, value int, allowed logic.Range, set func(int)) {
	k.UI.Picture(r, func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) })
	step := func(suffix input.ID, icon sprites.Icon, label i18n.Text, to int) widgets.Button {
		b := Bare(k.Button(id+suffix, icon, label, func() {
			set(to)
			k.Announce(strconv.Itoa(to))
		}))
		b.Spoken = title + ": " + b.Label
		return Enabled(b, allowed.Contains(to))
	}
	more, digits, less := r.CutRight(48, 0), r.CutRight(36, 0), r.CutRight(48, 0)
	k.UI.Text(r.Inset(12, 2), title, widgets.Body)
	k.UI.Button(less, step("-less", sprites.IconMinus, i18n.Less, value-1))
	k.UI.Add(widgets.Node{Role: access.Text, Label: strconv.Itoa(value), Rect: digits, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Text(strconv.Itoa(value), paint.Font{Size: 18, Bold: true}, r.Centre(), paint.Centre, widgets.Cream)
	}})
	k.UI.Button(more, step("-more", sprites.IconPlus, i18n.Larger, value+1))
}

// ColumnsFor returns how many columns of at least a phone's width fit side by side.
func ColumnsFor(width float64) int { return max(1, int((width+widgets.Wide)/(330+widgets.Wide))) }

// Flow adds groups of controls to a wide column, each below the shortest of the narrow columns that fit in it.
func Flow(col *paint.Rect, groups ...func(col *paint.Rect)) {
	columns := col.Grid(ColumnsFor(col.W), 1, widgets.Wide)
	for _, group := range groups {
		shortest := &columns[0]
		for i := range columns {
			if columns[i].Y < shortest.Y {
				shortest = &columns[i]
			}
		}
		group(shortest)
		col.Y = max(col.Y, shortest.Y)
	}
}

// Offer adds the buttons for what to do next: side by side, or one above the other in a tall area.
func (k *Kit) Offer(r paint.Rect, buttons ...widgets.Button) {
	n := float64(len(buttons))
	if n == 1 || r.H < n*36+widgets.Gap*(n-1) || r.W > 3.5*r.H {
		k.UI.Buttons(r.Centred(r.W, 56), buttons...)
		return
	}
	for i, cell := range r.Centred(r.W, n*60).Grid(1, len(buttons), widgets.Gap) {
		k.UI.Button(cell, buttons[i])
	}
}

// Question adds a line of text with the buttons that answer it: below it where there is room, and else beside it.
func (k *Kit) Question(r paint.Rect, text string, answers ...widgets.Button) {
	style := widgets.Body.Centred()
	var buttons paint.Rect
	if r.H >= 96 || r.W < 260 {
		r = r.Centred(r.W, 130)
		buttons = r.CutBottom(min(56, max(widgets.Finger, r.H/2)), widgets.Tight)
	} else {
		buttons, style = r.CutRight(min(r.W*0.56, 72*max(1.4, float64(len(answers)))), widgets.Gap), widgets.Body.Sized(15)
		buttons = buttons.Centred(buttons.W, 60)
	}
	k.UI.Text(r.Inset(widgets.Tight, 0), text, style)
	k.UI.Toolbar(buttons, len(answers), answers...)
}

func (k *Kit) NameField(p *Prefs, submit func()) widgets.Field {
	if submit == nil {
		submit = func() { k.UI.SetFocus("") }
	}
	return widgets.Field{ID: "name", Label: k.Say(i18n.YourName), Hint: k.Say(i18n.NameHint), Value: &p.Name, Limit: live.MaxName, Changed: p.Save, Submit: submit}
}

func (k *Kit) DescribeServerField(col *paint.Rect, p *Prefs, submit func()) {
	k.UI.Field(col.CutTop(48, widgets.Gap), widgets.Field{
		ID: "server", Label: k.Say(i18n.Server), Hint: k.Say(i18n.ServerHint), Value: &p.Server, Limit: 200, Literal: true, Changed: p.Save, Submit: submit,
	})
}

func Numbers(prefix string, values ...int) []widgets.Option[int] {
	options := make([]widgets.Option[int], len(values))
	for i, n := range values {
		options[i] = widgets.Option[int]{ID: input.ID(prefix + strconv.Itoa(n)), Value: n, Label: strconv.Itoa(n)}
	}
	return options
}
