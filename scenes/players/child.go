package players

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// OfferChildSwitch asks the current player whether they are a child, unless that is known, and then goes on.
// It asks aloud, and with pictures, since the player may not be able to read.
func OfferChildSwitch(k *screen.Kit, goOn func()) {
	if k.Prefs.Child || k.Prefs.ChildOffered {
		goOn()
		return
	}
	answer := func(child bool) func() {
		return func() {
			k.Nav.CloseDialog()
			setChild(k, child)
			goOn()
		}
	}
	k.Nav.OpenDialog(k.Say(i18n.WhoPlays), func() layout.Box {
		sign := sprites.IconStar
		if k.CanRead() {
			sign = sprites.IconSpeaker
		}
		little := ageChoice{"child-yes", animal.Mouse, sign, i18n.LittlePlayer, aboutChild(k), answer(true)}
		big := ageChoice{"child-no", animal.Owl, sprites.IconBook, i18n.BigPlayer, i18n.AboutBigPlayer, answer(false)}
		return layout.Grid(2, widgets.Gap, little.box(k), big.box(k))
	})
	k.Read(k.Say(i18n.TapMouseOrOwl))
}

func setChild(k *screen.Kit, child bool) {
	k.Prefs.Child, k.Prefs.ChildOffered = child, true
	k.Prefs.Save()
}

// aboutChild says what the child's switch does on this device.
func aboutChild(k *screen.Kit) i18n.Text {
	if k.CanRead() {
		return i18n.SpokenWithStars
	}
	return i18n.StarsForRatings
}

// ageChoice is one of the two answers: an animal's face with a sign, above two lines.
type ageChoice struct {
	id            input.ID
	face          animal.Animal
	sign          sprites.Icon
	title, detail i18n.Text
	do            func()
}

func (a ageChoice) box(k *screen.Kit) layout.Box {
	const captionHeight = 76
	return layout.Choosing(func(room paint.Rect) layout.Box {
		title, detail := k.Say(a.title), k.Say(a.detail)
		caption := k.UI.FitPair(title, detail, widgets.Strong.Sized(18).Centred(), room.W-widgets.Wide, captionHeight)
		draw := func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			c.Outline(r, widgets.Radius, 2, widgets.Accent)
			r = r.Inset(widgets.Gap, widgets.Gap)
			caption.Draw(c, r.CutBottom(captionHeight, 0))
			side := min(r.W, r.H)
			c.Sprite(animals.PortraitSprite(a.face, portrait.Expression{Mood: portrait.Happy}), r.Centre(), side, paint.Plain)
			badge := r.Centre().Plus(paint.Vec{X: 0.33, Y: 0.33}.Times(side))
			c.Disc(badge, side*0.36, widgets.Accent)
			widgets.Icon(c, a.sign, badge, side*0.24, widgets.OnAccent)
		}
		return k.UI.Box(widgets.Node{ID: a.id, Role: access.Button, Label: widgets.Spoken(title, detail), Do: a.do, Draw: draw})
	}).HeightFor(func(width float64) layout.Span {
		return layout.Exactly(min(width, k.Window.Y/k.Zoom*0.36) + captionHeight)
	})
}
