package trail

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/landscape"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/stage"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// celebration is the end of a land: its animal jumps for joy at home, and hands over the prize.
type celebration struct {
	screen.NoHooks
	*screen.Kit
	land  *journey.Land
	stars int
	cheer stage.Cheer
}

func newCelebration(k *screen.Kit, land *journey.Land, p journey.Progress) *celebration {
	return &celebration{Kit: k, land: land, stars: p.StarsIn(land.Stops), cheer: stage.Cheer{Kit: k}}
}

func (*celebration) Name() string { return "land-finished" }

func (c *celebration) verdict() string {
	if c.land.Animal == animal.Dragon {
		return c.Say(i18n.JourneyFinished)
	}
	return c.Say(i18n.LandFinished)
}

func (c *celebration) Enter() {
	c.cheer.Start(true)
	c.Tell(widgets.Spoken(c.Say(c.land.Name), c.verdict(), c.Say(i18n.PresentForYou), c.Say(c.land.Prize().Name())))
}

func (c *celebration) Update() { c.cheer.Update() }

func (c *celebration) Describe(area paint.Rect) {
	window := paint.Rect{W: c.Window.X / c.Zoom, H: c.Window.Y / c.Zoom}
	var stand paint.Rect
	c.UI.Picture(func(canvas *paint.Canvas, _ paint.Rect) {
		landscape.Panorama(canvas, window, stand, c.land.Animal)
		at := stand.Centre().Minus(paint.Vec{Y: 0.08 * stand.H * c.cheer.Hop()})
		canvas.Sprite(animals.FigureSprite(c.land.Animal, portrait.Expression{Mood: portrait.Happy}), at, stand.H, paint.Plain)
	}).At(window)

	figure := layout.Into(&stand).Square()
	whole := screen.Stack(c.banner(), figure, c.present()).Widths(0, 440)
	if c.Class() == layout.Low {
		whole = layout.Row(widgets.Gap, figure, screen.Stack(c.banner(), c.present()).Width(290))
	}
	whole.Pad(12, 12).Place(area)
	c.cheer.ConfettiOver(stand).At(window)
	c.UI.StartAt("use-prize")
}

func (c *celebration) banner() layout.Box {
	stars := c.Say(i18n.StarsOf, c.stars, journey.MaxStars*len(c.land.Stops))
	return layout.Column(0,
		c.UI.Heading(c.verdict(), widgets.Title.Sized(24).Centred()).Height(42),
		c.UI.Text(c.Say(c.land.Name)+" · "+stars, widgets.Small.Sized(14).Centred()).Height(22),
	).Pad(12, widgets.Gap).Over(sheet(c.Kit).At)
}

// present is the prize, which springs up, and the two ways on.
func (c *celebration) present() layout.Box {
	prize := c.land.Prize()
	picture := c.UI.Picture(func(canvas *paint.Canvas, r paint.Rect) {
		size := c.cheer.Pop(stage.PrizeTicks)
		canvas.Zoomed(glow, r.Centre(), 1.3*r.H, size, haloInk.Faded(0.6))
		if size > 0 {
			drawPrize(canvas, prize, r.Moved(0, (1-size)*r.H/3))
		}
	})
	take := c.Button("use-prize", sprites.IconCheck, i18n.UsePrize, func() {
		use(c.Kit, prize)
		c.Nav.Back()
	})
	words := layout.Column(0,
		c.UI.Text(c.Say(i18n.PresentForYou), widgets.Small.Sized(14)).Height(22),
		c.UI.Text(c.Say(prize.Name()), widgets.Title.Sized(20)).Height(34),
	)
	return layout.Column(12,
		layout.Row(widgets.Wide, picture.Size(84, 84), words),
		c.UI.Buttons(c.Button("walk-on", sprites.IconRight, i18n.WalkOn, c.Nav.Back), screen.Primary(take)),
	).Pad(12, 12).Over(sheet(c.Kit).At)
}
