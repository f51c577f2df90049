// Package screen is what all screens stand on: the kit that they work with, and their stack with its dialog and notices.
package screen

import (
	"time"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// Kit is what every screen works with: the widgets, the language, the stack of screens, the settings, the store and the host.
type Kit struct {
	words.Words
	UI    widgets.UI
	Nav   *Navigator
	Prefs *Prefs
	Store *store.Store
	Host  platform.Host
	Now   func() time.Time

	Window    paint.Vec  // in device-independent pixels
	SafeArea  paint.Rect // what no notch hides, in layout units
	Zoom      float64    // device-independent pixels to a layout unit
	Scale     float64    // device pixels to a layout unit
	IdleTicks int        // since the last input

	undescribed, undrawn Parts
	linesAreOld          bool // what is being read aloud was said before the player's last action
}

// NewKit opens a host's store, and returns a kit with no screen yet.
func NewKit(host platform.Host, sounds Speaker, now func() time.Time) *Kit {
	k := &Kit{Host: host, Store: store.Open(host.Storage()), Now: now}
	k.Nav = &Navigator{Kit: k}
	k.Prefs = &Prefs{Settings: k.Store.Settings(), Speaker: sounds, host: host, keeper: k.Store}
	k.Prefs.Save()
	return k
}

// Announce has a screen reader speak a line.
func (k *Kit) Announce(line string) { k.Host.Announce(line) }

// Poll is [think.Job.Poll] for a screen, which an answer or the job's end may change.
func (k *Kit) Poll(j *think.Job) (think.Answer, bool) {
	running := j.Running()
	answer, ok := j.Poll()
	if ok || running != j.Running() {
		k.Invalidate(Everything)
	}
	return answer, ok
}

// Button returns a button with a label in the game's language.
func (k *Kit) Button(id input.ID, icon sprites.Icon, label i18n.Text, do func()) widgets.Button {
	return widgets.Button{ID: id, Icon: icon, Label: k.Say(label), Do: do}
}

// Primary makes a button the one to press next.
func Primary(b widgets.Button) widgets.Button {
	b.Look = widgets.Primary
	return b
}

// Bare makes a button show just its icon.
func Bare(b widgets.Button) widgets.Button {
	b.Look = widgets.Bare
	return b
}

// Enabled turns a button on or off.
func Enabled(b widgets.Button, on bool) widgets.Button {
	b.Disabled = !on
	return b
}

// Section is a small heading in a column.
func (k *Kit) Section(title string) layout.Box {
	return k.UI.Heading(title, widgets.Strong.Sized(14).In(widgets.Muted)).Height(20).Pad(widgets.Tight, 0)
}

// Note is a paragraph of small print.
func (k *Kit) Note(text string) layout.Box {
	return k.UI.Paragraph(text, widgets.Small).Pad(widgets.Tight, 0)
}

// Stack puts boxes below each other, with the usual gap.
func Stack(boxes ...layout.Box) layout.Box { return layout.Column(widgets.Gap, boxes...) }

// Class returns the class of the window.
func (k *Kit) Class() layout.Class {
	return layout.ClassOf(paint.Rect{W: k.Window.X / k.Zoom, H: k.Window.Y / k.Zoom})
}
