package screen

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// CanRead reports whether the system can read the game's language aloud.
func (k *Kit) CanRead() bool { return k.Host.Voice().CanSpeak(k.Lang.Code.Base()) }

// Read reads words aloud, in place of any that are being read.
func (k *Kit) Read(words string) { k.Host.Voice().Speak(k.Lang.Code.Base(), words) }

// Hush stops the reading.
func (k *Kit) Hush() { k.Read("") }

// WithListen returns a toolbar's buttons with one before the last that reads words aloud, where the system can.
func (k *Kit) WithListen(words string, buttons ...widgets.Button) []widgets.Button {
	if !k.CanRead() {
		return buttons
	}
	last := len(buttons) - 1
	return append(buttons[:last:last], k.listenButton(words), buttons[last])
}

func (k *Kit) listenButton(words string) widgets.Button {
	return k.Button("listen", sprites.IconSpeaker, i18n.Listen, func() { k.Read(words) })
}

// Listen is a small button that reads words aloud. It is nothing where the system cannot.
func (k *Kit) Listen(words string) layout.Box {
	return layout.If(k.CanRead(), k.UI.Button(Bare(k.listenButton(words))).Width(36))
}
