package panel

import (
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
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

// digits returns the time that the clock shows.
func (f *ClockFace) digits(w words.Words) string {
	switch {
	case f.Unknown:
		return "–:––"
	case f.Guessed:
		return "≈" + w.TimeLeft(f.Left, f.PerMove)
	}
	return w.TimeLeft(f.Left, f.PerMove)
}

// Box is the clock. With turned it is upside down, for a player across the table.
func (f *ClockFace) Box(k *screen.Kit, turned bool) layout.Box {
	digits := f.digits(k.Words)
	node := widgets.Node{Role: access.Text, Label: k.Say(i18n.ClockOf, words.ColourText(f.Colour), digits), Ticking: true}
	if f.Press != nil {
		node = widgets.Node{
			ID: input.ID("clock-" + f.Colour.String()), Role: access.Switch, Label: node.Label + ". " + k.Say(i18n.Pause),
			On: f.Paused, Do: f.Press, Ticking: true,
		}
	}
	plate, ink := f.inks()
	node.Draw = func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		font := paint.Font{Size: min(22, r.H*0.52), Bold: true}
		font.Size *= min(1, (r.W-widgets.Gap)/font.Width(digits))
		c.Round(r, widgets.Radius-3, plate)
		if f.Paused {
			c.Outline(r, widgets.Radius-3, 1.5, widgets.Accent)
		}
		content := func() { c.Text(digits, font, r.Centre(), paint.Centre, ink) }
		if turned {
			c.Turned(r, content)
		} else {
			content()
		}
	}
	return k.UI.Box(node)
}

func (f *ClockFace) inks() (plate, digits paint.Ink) {
	switch {
	case f.Running && f.Low, f.Left == 0 && !f.Unknown:
		return widgets.CardRed, widgets.Chalk
	case f.Running:
		return widgets.Cream, widgets.Night
	case f.Low:
		return widgets.Sunk, widgets.Warning
	}
	return widgets.Sunk, widgets.Muted
}
