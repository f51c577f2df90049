package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// canRead reports whether the system can read the game's language aloud.
func (k *kit) canRead() bool { return k.host.Voice().CanSpeak(k.lang.Code.Base()) }

// read reads words aloud, in place of any that are being read.
func (k *kit) read(words string) { k.host.Voice().Speak(k.lang.Code.Base(), words) }

// hush stops the reading.
func (k *kit) hush() { k.read("") }

// tell gives the coach's words to a screen reader, and reads them aloud if the player has asked for that.
func (b *boardPanel) tell(words string) {
	b.announce(words)
	if b.prefs.ReadAloud {
		b.read(words)
	}
}

// withListen returns a toolbar's buttons with one before the last that reads words aloud, where the system can.
func (k *kit) withListen(words string, buttons ...widgets.Button) []widgets.Button {
	if !k.canRead() {
		return buttons
	}
	last := len(buttons) - 1
	return append(buttons[:last:last], k.listenButton(words), buttons[last])
}

func (k *kit) listenButton(words string) widgets.Button {
	return k.button("listen", sprites.IconSpeaker, i18n.Listen, func() { k.read(words) })
}

// describeListen cuts a button from the end of a line of words, which reads them aloud, where the system can.
func (k *kit) describeListen(line *paint.Rect, words string) {
	if k.canRead() {
		k.ui.Button(line.CutRight(36, 0).Centred(36, widgets.Finger), bare(k.listenButton(words)))
	}
}
