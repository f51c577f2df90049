package trail

import (
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// drawPrize paints a prize in a square.
func drawPrize(c *paint.Canvas, p journey.Prize, r paint.Rect) {
	if p.Emblem != "" {
		c.Sprite(animals.EmblemSprite(p.Emblem), r.Centre(), min(r.W, r.H), paint.Plain)
	} else {
		board.DrawStones(c, p.Stones, r)
	}
}

// use makes a prize the player's picture, or the stones on the player's boards.
func use(k *screen.Kit, p journey.Prize) {
	if p.Emblem == "" {
		k.Prefs.StoneSet = p.Stones
		k.Prefs.Save()
		return
	}
	player := k.Store.Player()
	player.Picture = string(p.Emblem)
	k.Store.SetPlayer(player)
}

// openPrizes shows all twelve. One that is yet to be won shows the animal who has it.
func (s *scene) openPrizes() {
	const columns = 4
	s.Nav.OpenDialog(s.Say(i18n.Prizes), func() layout.Box {
		var tiles []layout.Box
		for _, land := range journey.Lands() {
			tiles = append(tiles, s.prizeTile(land))
		}
		stars := s.Say(i18n.StarsOf, s.progress.StarsIn(journey.Stops()), journey.MaxStars*len(journey.Stops()))
		return screen.Stack(s.Section(stars), layout.Grid(columns, widgets.Gap, tiles...), s.Note(s.Say(i18n.AboutPrizes)))
	})
	s.ReadToChild(s.Say(i18n.AboutPrizes))
}

func (s *scene) prizeTile(land *journey.Land) layout.Box {
	prize, won := land.Prize(), s.progress.Finished(land)
	inUse := prize.Emblem == s.emblem || prize.Emblem == "" && prize.Stones == s.Prefs.StoneSet
	label := widgets.Spoken(s.Say(prize.Name()), s.Say(land.Name))
	if !won {
		label = widgets.Spoken(label, s.Say(i18n.PrizeNotWon))
	}
	return s.UI.Box(widgets.Node{
		ID: input.ID("prize-" + land.Animal.ID()), Role: access.Radio, Label: label, On: inUse, Disabled: !won,
		Do: func() {
			use(s.Kit, prize)
			s.Reload()
			s.ReadToChild(s.Say(prize.Name()))
		},
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			drawPrize(c, prize, r.Inset(7, 7))
			corner := paint.Vec{X: r.Right() - 17, Y: r.Bottom() - 17}
			switch {
			case !won:
				c.Round(r, widgets.Radius, widgets.Sheet.Faded(0.68))
				animals.DrawPortrait(c, land.Animal, corner.Square(38))
			case inUse:
				c.Outline(r, widgets.Radius, 2, widgets.Accent)
				c.Disc(corner, 24, widgets.Accent)
				widgets.Icon(c, sprites.IconCheck, corner, 16, widgets.OnAccent)
			}
		},
	}).HeightFor(layout.Exactly)
}
