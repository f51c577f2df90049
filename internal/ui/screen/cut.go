package screen

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// Flow adds groups of controls to a wide column, each below the shortest of the narrow columns that fit in it.
func CutFlow(col *paint.Rect, groups ...func(col *paint.Rect)) {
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

func (k *Kit) CutServerField(col *paint.Rect, p *Prefs, submit func()) {
	k.UI.Field(widgets.Field{
		ID: "server", Label: k.Say(i18n.Server), Hint: k.Say(i18n.ServerHint), Value: &p.Server, Limit: 200, Literal: true, Changed: p.Save, Submit: submit,
	}).At(col.CutTop(48, widgets.Gap))
}

// Section adds a small heading to a column.
func (k *Kit) CutSection(col *paint.Rect, title string) {
	k.UI.Heading(title, widgets.Strong.Sized(14).In(widgets.Muted)).At(col.CutTop(28, 0).Inset(widgets.Tight, 0))
}

// Note adds a paragraph of small print to a column.
func (k *Kit) CutNote(col *paint.Rect, text string) {
	inner := col.Inset(widgets.Tight, 0)
	k.UI.CutParagraph(&inner, text, widgets.Small, widgets.Gap)
	col.Y = inner.Y
}

// Page adds the head of a screen that is a list. It returns the head's free end and the room below.
func (n *Navigator) CutPage(area paint.Rect, title i18n.Text) (corner, body paint.Rect) {
	return n.CutPageOf(640, area, title)
}

// PageOf is page with another greatest width.
func (n *Navigator) CutPageOf(width float64, area paint.Rect, title i18n.Text) (corner, body paint.Rect) {
	const cornerWidth = 96
	area = area.Inset(12, widgets.Gap).Centred(width, area.H)
	head := area.CutTop(widgets.Finger, widgets.Gap)
	n.UI.Button(Bare(n.BackButton())).At(head.CutLeft(widgets.Finger, widgets.Gap))
	corner = head.CutRight(cornerWidth, 0)
	n.UI.Heading(n.Say(title), widgets.Title).At(head)
	return corner, area
}

// PushAnew is push, but closes a lower screen of the same name, so that going to and fro builds no pile of them.
func (n *Navigator) PushAnew(s Scene) {
	others := slices.DeleteFunc(slices.Clone(n.stack[1:]), func(lower Scene) bool { return lower.Name() == s.Name() })
	n.Change(1, append(others, s)...)
}

func (n *Navigator) OpenCutDialog(title string, fill func(col *paint.Rect)) {
	n.OpenDialog(title, nil)
	n.Dialog.fill = fill
}

func (n *Navigator) OpenTallCutDialog(title string, fill func(col *paint.Rect)) {
	n.OpenCutDialog(title, fill)
	n.Dialog.Reserve = 660
}
