package panel

import (
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// roomToSpeak is the height from which a strip holds its animal's speech bubble itself.
const roomToSpeak = 130

// Remark is the bubble of a strip's player, beside their face or piece, for a place outside the strip.
// It is nothing if they are silent, or if the strip has room for it.
func (s Strip) Remark(p *Panel, strip paint.Rect) layout.Box {
	said, speaker := s.Reaction, badge(p, s.Colour.Stone())
	if s.Character != nil && strip.H < roomToSpeak {
		said, speaker = s.Character.Saying(), s.Character.Cameo()
	}
	if said.Words == "" {
		return layout.Box{}
	}
	return layout.Of(func(room paint.Rect) {
		const roomForSpeaker = 160
		var words paint.Rect
		layout.Row(0, layout.If(room.W >= roomForSpeaker, speaker.Width(widgets.Finger)), layout.Into(&words)).Place(room)
		p.UI.Bubble(words, paint.Rect{X: room.X - 1}, said)
	})
}
