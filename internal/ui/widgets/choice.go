package widgets

import (
	"cmp"
	"slices"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/sprites"
)

// Option is one of the values in a choice.
type Option[T comparable] struct {
	ID      input.ID
	Value   T
	Label   string
	Spoken  string // read aloud in place of Label, if set
	Icon    sprites.Icon
	Picture func(c *paint.Canvas, r paint.Rect) // in place of the label, if set
}

// Choice adds options side by side, of which the one that equals *value is lit. A press sets *value and calls changed.
func Choice[T comparable](u *UI, value *T, changed func(), options ...Option[T]) layout.Box {
	return layout.Of(func(r paint.Rect) { addChoice(u, r, value, changed, options) }).Height(Finger)
}

// ChoiceRows is Choice for more options than fit side by side.
func ChoiceRows[T comparable](u *UI, perRow int, value *T, changed func(), options ...Option[T]) layout.Box {
	var rows []layout.Box
	for row := range slices.Chunk(options, perRow) {
		rows = append(rows, Choice(u, value, changed, row...))
	}
	return layout.Column(Tight, rows...)
}

func addChoice[T comparable](u *UI, r paint.Rect, value *T, changed func(), options []Option[T]) {
	u.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, Radius, Sunk) }).At(r)
	for i, cell := range cellsFor(r, options) {
		o, style := options[i], optionStyle.In(Muted)
		on := o.Value == *value
		if on {
			style.Ink = OnAccent
		}
		face := o.Picture
		if face == nil {
			face = u.face(cell.Inset(Tight/2, 0), Button{Icon: o.Icon, Label: o.Label}, style, false)
		}
		u.Add(Node{ID: o.ID, Role: access.Radio, Label: cmp.Or(o.Spoken, o.Label), On: on, Rect: cell,
			Do: func() {
				*value = o.Value
				changed()
			},
			Draw: func(c *paint.Canvas, r paint.Rect, s State) {
				r = r.Inset(3, 3)
				if on {
					c.Round(r, Radius-3, Accent)
				} else {
					highlight(c, r, s)
				}
				face(c, r)
			}})
	}
}

var optionStyle = Strong.Centred().Sized(15)

// cellsFor shares a width out equally, unless that would squeeze a long word beside short ones.
func cellsFor[T comparable](r paint.Rect, options []Option[T]) []paint.Rect {
	const margin, narrowest, squeezed = 2 * Gap, 36, 0.85
	cells, beyond, sum := r.Grid(len(options), 1, 0), make([]float64, len(options)), 0.0
	for i, o := range options {
		if o.Picture != nil || o.Icon != 0 {
			return cells
		}
		beyond[i] = max(optionStyle.Width(o.Label)+margin-narrowest, 0)
		sum += beyond[i]
	}
	spare := r.W - narrowest*float64(len(options))
	if spare <= 0 || (narrowest+slices.Max(beyond))*squeezed <= cells[0].W {
		return cells
	}
	for i := range cells {
		cells[i] = r.CutLeft(narrowest+spare*beyond[i]/sum, 0)
	}
	return cells
}

// Switch adds a labelled switch. A press flips *value and calls changed.
func (u *UI) Switch(id input.ID, label, detail string, value *bool, changed func()) layout.Box {
	return layout.Of(func(r paint.Rect) { u.addSwitch(r, id, label, detail, value, changed) }).Height(56)
}

func (u *UI) addSwitch(r paint.Rect, id input.ID, label, detail string, value *bool, changed func()) {
	const width, height = 46, 28
	on, text := *value, u.FitPair(label, detail, Body, r.W-width-Gap-Wide*1.5, r.H-Tight)
	u.Add(Node{ID: id, Role: access.Switch, Label: label, On: on, Rect: r,
		Do: func() {
			*value = !on
			changed()
		},
		Draw: func(c *paint.Canvas, r paint.Rect, s State) {
			Panel(c, r, s)
			r = r.Inset(Wide*0.75, 0)
			track := r.CutRight(width, Gap).Centred(width, height)
			text.Draw(c, r)
			if on {
				c.Round(track, height, Accent)
				c.Disc(track.CutRight(height, 0).Centre(), height-6, Chalk)
			} else {
				c.Round(track, height, Sunk)
				c.Outline(track, height, 1, Hairline)
				c.Disc(track.CutLeft(height, 0).Centre(), height-6, Muted)
			}
		}})
}
