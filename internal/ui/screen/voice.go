package screen

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// CanRead reports whether the system can read the game's language aloud.
func (k *Kit) CanRead() bool { return k.Host.Voice().CanSpeak(k.Lang.Code.Base()) }

// Tell gives words to a screen reader, and reads them aloud to a child.
func (k *Kit) Tell(words string) {
	k.Announce(words)
	k.ReadToChild(words)
}

// ReadToChild reads words aloud if the player has the child's switch on.
func (k *Kit) ReadToChild(words string) {
	if k.Prefs.Child && !k.Nav.Hidden {
		k.Read(words)
	}
}

// Read reads words aloud. They wait for the lines before them, unless the player has acted since those.
func (k *Kit) Read(words string) {
	if words != "" {
		k.DropOldLines()
		k.Host.Voice().Speak(k.Lang.Code.Base(), words)
	}
}

// NoteAction notes that the player has pressed something, and so has moved on from all that was said before.
func (k *Kit) NoteAction() { k.linesAreOld = true }

// DropOldLines stops the reading, unless it answers the player's last action.
func (k *Kit) DropOldLines() {
	if k.linesAreOld {
		k.Hush()
	}
}

// Hush stops the reading.
func (k *Kit) Hush() {
	k.linesAreOld = false
	k.Host.Voice().Speak(k.Lang.Code.Base(), "")
}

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
