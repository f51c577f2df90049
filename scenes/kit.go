package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/platform"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

// kit is what every screen is described with: the widgets, the language and the window's measures.
type kit struct {
	words
	ui       widgets.UI
	announce func(line string) // to a screen reader
	voice    platform.Voice

	window paint.Vec // in device-independent pixels
	zoom   float64   // device-independent pixels to a layout unit
	scale  float64   // device pixels to a layout unit

	stale, dirty           bool // the screen needs describing, or drawing
	clockStale, clockDirty bool // the same, but just a clock has changed
	faceDirty              bool // just the animal's face needs drawing
	untouched              int  // ticks since the last input
}

func (k *kit) button(id input.ID, icon sprites.Icon, label i18n.Text, do func()) widgets.Button {
	return widgets.Button{ID: id, Icon: icon, Label: k.say(label), Do: do}
}

func primary(b widgets.Button) widgets.Button {
	b.Look = widgets.Primary
	return b
}

func bare(b widgets.Button) widgets.Button {
	b.Look = widgets.Bare
	return b
}

func enabled(b widgets.Button, on bool) widgets.Button {
	b.Disabled = !on
	return b
}

// section adds a small heading to a column.
func (k *kit) section(col *paint.Rect, title string) {
	k.ui.Heading(col.CutTop(28, 0).Inset(widgets.Tight, 0), title, widgets.Strong.Sized(14).In(widgets.Muted))
}

// note adds a paragraph of small print to a column.
func (k *kit) note(col *paint.Rect, text string) {
	inner := col.Inset(widgets.Tight, 0)
	k.ui.Paragraph(&inner, text, widgets.Small, widgets.Gap)
	col.Y = inner.Y
}
