package scenes

import (
	"time"

	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// kit is what every screen works with: the widgets, the language, the stack of screens, the settings, the store and the host.
type kit struct {
	words
	ui    widgets.UI
	nav   *navigator
	prefs *prefs
	store *store.Store
	host  platform.Host
	now   func() time.Time

	window    paint.Vec // in device-independent pixels
	zoom      float64   // device-independent pixels to a layout unit
	scale     float64   // device pixels to a layout unit
	idleTicks int       // since the last input

	undescribed, undrawn parts
}

// newKit opens a host's store, and returns a kit with no screen yet.
func newKit(host platform.Host, sounds speaker, now func() time.Time) *kit {
	k := &kit{host: host, store: store.Open(host.Storage()), now: now}
	k.nav = &navigator{kit: k}
	k.prefs = &prefs{Settings: k.store.Settings(), speaker: sounds, host: host, keeper: k.store}
	k.prefs.save()
	return k
}

// time is now for something that keeps the function, and so follows a test's clock.
func (k *kit) time() time.Time { return k.now() }

// announce has a screen reader speak a line.
func (k *kit) announce(line string) { k.host.Announce(line) }

// poll is [think.Job.Poll] for a screen, which an answer or the job's end may change.
func (k *kit) poll(j *think.Job) (think.Answer, bool) {
	running := j.Running()
	answer, ok := j.Poll()
	if ok || running != j.Running() {
		k.invalidate(allParts)
	}
	return answer, ok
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
