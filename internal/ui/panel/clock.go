package panel

import (
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// ClockFace is one player's clock as it is shown.
type ClockFace struct {
	session.Clock
	Colour logic.Colour
	Press  func() // pauses the game or lets it go on; may be nil
}

func (f *ClockFace) Digits() string {
	switch {
	case f.Unknown:
		return "–:––"
	case f.Guessed:
		return "≈" + words.ClockDigits(f.Left)
	}
	return words.ClockDigits(f.Left)
}

// DescribeClock adds a clock. With turned it is upside down, for a player across the table.
func DescribeClock(k *screen.Kit, r paint.Rect, face *ClockFace, turned bool) {
	digits := face.Digits()
	node := widgets.Node{Role: access.Text, Label: k.Say(i18n.ClockOf, words.ColourText(face.Colour), digits), Rect: r, Ticking: true}
	if face.Press != nil {
		node.ID, node.Role, node.On, node.Do = input.ID("clock-"+face.Colour.String()), access.Switch, face.Paused, face.Press
		node.Label += ". " + k.Say(i18n.Pause)
	}
	plate, ink := widgets.Sunk, widgets.Muted
	switch {
	case face.Running && face.Low, face.Left == 0 && !face.Unknown:
		plate, ink = widgets.CardRed, widgets.Chalk
	case face.Running:
		plate, ink = widgets.Cream, widgets.Night
	case face.Low:
		ink = widgets.Warning
	}
	font := paint.Font{Size: min(22, r.H*0.52), Bold: true}
	font.Size *= min(1, (r.W-widgets.Gap)/font.Width(digits))
	node.Draw = func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Round(r, widgets.Radius-3, plate)
		content := func() { c.Text(digits, font, r.Centre(), paint.Centre, ink) }
		if face.Paused {
			c.Outline(r, widgets.Radius-3, 1.5, widgets.Accent)
		}
		if turned {
			c.Turned(r, content)
		} else {
			content()
		}
	}
	k.UI.Add(node)
}
