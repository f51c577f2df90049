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

// Look is how a button presents itself.
type Look uint8

// The looks.
const (
	Plain   Look = iota // on a panel
	Primary             // in the accent: the thing to press next
	Bare                // the icon alone; the label is just read aloud
)

// Button is a control that does something.
type Button struct {
	ID      input.ID
	Icon    sprites.Icon
	Label   string
	Spoken  string // read aloud in place of Label, if set
	Repeats bool   // as in Node
	Look    Look
	Size    float64 // of the label, where it is not the usual one
	// Picture, if set, stands in place of the icon: above the label in a Toolbar, and as a square in a Row.
	Picture  func(c *paint.Canvas, r paint.Rect)
	Disabled bool
	Do       func()
}

// The usual heights. A box can be given another.
const (
	ButtonHeight  = 48
	RowHeight     = 60
	ToolbarHeight = 64 // of each of its rows
)

const iconSize = 22

// Icon paints an icon.
func Icon(c *paint.Canvas, icon sprites.Icon, at paint.Vec, size float64, ink paint.Ink) {
	c.Later(func() { c.Sprite(paint.Sprite{Name: "icon", Variant: int(icon), Make: icon.Image}, at, size, ink) })
}

// Button adds a button with its icon beside its label.
func (u *UI) Button(b Button) layout.Box {
	box := layout.Of(func(r paint.Rect) { u.button(r, b, false) })
	if b.Look == Bare {
		return box.Size(Finger, Finger)
	}
	return box.Height(ButtonHeight)
}

// Toggle adds a button that is lit while something is on. Its role says whether a press just switches that.
func (u *UI) Toggle(b Button, role access.Role, on bool) layout.Box {
	return layout.Of(func(r paint.Rect) {
		u.Picture(func(c *paint.Canvas, r paint.Rect) {
			Panel(c, r, Resting)
			if on {
				c.Round(r, Radius, Accent.Faded(0.22))
				c.Outline(r, Radius, 2, Accent)
			}
		}).At(r)
		style := Strong.Centred().Sized(cmp.Or(b.Size, 15))
		if b.Disabled {
			style.Ink = style.Ink.Faded(0.3)
		}
		face := u.face(r, b, style, false)
		u.Add(Node{ID: b.ID, Role: role, Label: cmp.Or(b.Spoken, b.Label), On: on, Disabled: b.Disabled, Rect: r, Do: b.Do,
			Draw: func(c *paint.Canvas, r paint.Rect, s State) {
				highlight(c, r, s)
				face(c, r)
			}})
	}).Height(ButtonHeight)
}

// Toolbar adds a grid of buttons with their icons above their labels.
func (u *UI) Toolbar(cols int, buttons ...Button) layout.Box {
	return layout.Of(func(r paint.Rect) {
		cells := r.Grid(cols, (len(buttons)+cols-1)/cols, min(Gap, r.W/60))
		for i, b := range buttons {
			if i == len(buttons)-1 {
				cells[i].W = r.Right() - cells[i].X
			}
			u.button(cells[i], b, true)
		}
	}).Height(float64((len(buttons)+cols-1)/cols) * ToolbarHeight)
}

// IconBar adds buttons as their icons alone, side by side on one panel.
func (u *UI) IconBar(buttons ...Button) layout.Box {
	return layout.Of(func(r paint.Rect) {
		u.Picture(func(c *paint.Canvas, r paint.Rect) { Panel(c, r, Resting) }).At(r)
		for i, cell := range r.Grid(len(buttons), 1, 0) {
			b := buttons[i]
			if b.Look == Primary {
				u.Picture(func(c *paint.Canvas, r paint.Rect) { c.Outline(r, Radius-2, 2, Accent) }).At(cell.Inset(2, 2))
			}
			b.Look = Bare
			u.Button(b).At(cell)
		}
	}).Height(ButtonHeight)
}

// Buttons adds buttons side by side.
func (u *UI) Buttons(buttons ...Button) layout.Box {
	return layout.Of(func(r paint.Rect) {
		for i, cell := range r.Grid(len(buttons), 1, Gap) {
			u.Button(buttons[i]).At(cell)
		}
	}).Height(ButtonHeight)
}

func (u *UI) button(r paint.Rect, b Button, stacked bool) {
	style := Strong.Centred().Sized(cmp.Or(b.Size, 15))
	if b.Look == Primary {
		style.Ink = OnAccent
		if r.H >= RowHeight && r.W > 4*r.H { // a screen's one main action
			style.Size = 19
		}
	}
	if b.Disabled {
		style.Ink = style.Ink.Faded(0.3)
	}
	face := u.face(r, b, style, stacked)
	u.Add(Node{ID: b.ID, Role: access.Button, Label: cmp.Or(b.Spoken, b.Label), Repeats: b.Repeats, Disabled: b.Disabled, Rect: r, Do: b.Do,
		Draw: func(c *paint.Canvas, r paint.Rect, s State) {
			switch b.Look {
			case Plain:
				Panel(c, r, s)
			case Primary:
				c.Round(r, Radius, Accent)
				highlight(c, r, s)
			case Bare:
				highlight(c, r, s)
			}
			face(c, r)
		}})
}

// face lays out a button's icon and label. A label that needs the icon's room gets it.
func (u *UI) face(r paint.Rect, b Button, style Style, stacked bool) func(*paint.Canvas, paint.Rect) {
	switch {
	case b.Look == Bare:
		return func(c *paint.Canvas, r paint.Rect) { Icon(c, b.Icon, r.Centre(), iconSize, style.Ink) }
	case stacked:
		style.Font = paint.Font{Size: min(13, max(11, r.W/5.8))}
		label := u.Fit(b.Label, style, r.W-max(Tight/2, r.W/7-6), r.H-iconSize-Gap)
		return func(c *paint.Canvas, r paint.Rect) {
			r = r.Centred(r.W, iconSize+Tight/2+label.Height())
			if top := r.CutTop(iconSize, Tight/2).Centre(); b.Picture != nil {
				b.Picture(c, top.Square(iconSize))
			} else {
				Icon(c, b.Icon, top, iconSize, style.Ink)
			}
			label.Draw(c, r)
		}
	case b.Icon == 0 || style.Width(b.Label)*0.85 > r.W-iconSize-3*Gap:
		return u.Fit(b.Label, style, r.W-Gap, r.H-Tight).Draw
	}
	label := u.Fit(b.Label, style, r.W-iconSize-3*Gap, 0)
	return func(c *paint.Canvas, r paint.Rect) {
		r = r.Centred(iconSize+Gap+label.Width(), r.H)
		Icon(c, b.Icon, r.CutLeft(iconSize, Gap).Centre(), iconSize, style.Ink)
		label.Draw(c, r)
	}
}

// Row is a wide button: an icon or a picture, a title, a detail below it, and a mark at the end.
type Row struct {
	Button
	Detail    string
	Mark      sprites.Icon
	MarkLabel string  // what the mark says, if it is more than an arrow
	Spare     float64 // width left free at the end, for buttons laid over it
}

// Row adds a row.
func (u *UI) Row(row Row) layout.Box {
	return layout.Of(func(r paint.Rect) { u.row(r, row) }).Height(RowHeight)
}

func (u *UI) row(r paint.Rect, row Row) {
	lead, style, tint := float64(iconSize+Gap), Strong, Accent
	if row.Picture != nil {
		lead = r.H - 2*Gap
	}
	if row.Mark != 0 {
		row.Spare = iconSize + Gap
	}
	if row.Disabled {
		style.Ink, tint = Cream.Faded(0.3), Cream.Faded(0.3)
	}
	text := u.FitPair(row.Label, row.Detail, style, r.W-lead-row.Spare-3.5*Gap, r.H-Tight)
	label := Spoken(cmp.Or(row.Spoken, row.Label), row.Detail, row.MarkLabel)
	u.Add(Node{ID: row.ID, Role: access.Button, Label: label, Disabled: row.Disabled, Rect: r, Do: row.Do,
		Draw: func(c *paint.Canvas, r paint.Rect, s State) {
			Panel(c, r, s)
			if row.Look == Primary {
				c.Round(r, Radius, Accent.Faded(0.12))
				c.Outline(r, Radius, 1.5, Accent)
			}
			r = r.Inset(Gap, 0)
			if first := r.CutLeft(lead, 1.5*Gap); row.Picture != nil {
				row.Picture(c, first.Centre().Square(lead))
			} else {
				Icon(c, row.Icon, first.Moved(Tight/2, 0).Centre(), iconSize, tint)
			}
			if last := r.CutRight(row.Spare, 0); row.Mark != 0 {
				Icon(c, row.Mark, last.Centre(), iconSize, Accent)
			}
			text.Draw(c, r)
		}})
}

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
	return layout.Of(func(r paint.Rect) { addChoice(u, r, cellsFor(r, options), value, changed, options) }).Height(Finger)
}

// ChoiceRows is Choice for more options than fit side by side.
func ChoiceRows[T comparable](u *UI, perRow int, value *T, changed func(), options ...Option[T]) layout.Box {
	var rows []layout.Box
	for row := range slices.Chunk(options, perRow) {
		rows = append(rows, Choice(u, value, changed, row...))
	}
	return layout.Column(Tight, rows...)
}

func addChoice[T comparable](u *UI, r paint.Rect, cells []paint.Rect, value *T, changed func(), options []Option[T]) {
	u.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, Radius, Sunk) }).At(r)
	for i, cell := range cells {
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
