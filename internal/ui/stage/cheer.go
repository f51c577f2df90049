package stage

import (
	"math"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

const (
	// CheerTicks is how long a cheer lasts.
	CheerTicks = bursts*burstTicks + confettiTicks
	// PrizeTicks is when a prize comes, after the five has lit up.
	PrizeTicks = screen.Second * 3 / 4
	popTicks   = 18
)

// Cheer is the celebration of a success: confetti, and prizes that spring up. Until it starts, all is at rest.
type Cheer struct {
	*screen.Kit
	left     int // ticks
	hasPrize bool
}

// Start begins the cheer. With a prize, bells ring as that comes.
func (c *Cheer) Start(withPrize bool) {
	c.left, c.hasPrize = CheerTicks, withPrize
	c.Prefs.PlaySound(audio.Win)
}

// Stop ends the cheer at once.
func (c *Cheer) Stop() { c.left = 0 }

// Moving reports whether the cheer is on the screen.
func (c *Cheer) Moving() bool { return c.left > 0 && !c.Prefs.Still() }

func (c *Cheer) ticks() int { return CheerTicks - c.left }

// Update lets one tick pass.
func (c *Cheer) Update() {
	if c.Moving() {
		c.Invalidate(screen.Picture)
	}
	c.left = max(0, c.left-1)
	if c.hasPrize && c.ticks() == PrizeTicks {
		c.Prefs.PlaySound(audio.Badge)
	}
}

// Pop returns the size of something that springs up at a tick of the cheer, from 0 to a little over 1 and back.
func (c *Cheer) Pop(start int) float64 {
	t := float64(c.ticks()-start)/popTicks - 1
	if t >= 0 || !c.Moving() {
		return 1
	}
	return max(0, 1+t*t*(3.4*t+2.4))
}

// Hop returns how high an animal is that jumps for joy, from 0 to 1.
func (c *Cheer) Hop() float64 {
	const jumps, jumpTicks = 3, 20
	if !c.Moving() || c.ticks() > jumps*jumpTicks {
		return 0
	}
	return math.Abs(math.Sin(math.Pi * float64(c.ticks()) / jumpTicks))
}

// Confetti comes out of a board's five. Place it over the whole screen.
func (c *Cheer) Confetti(view *board.View, pos *logic.Position) layout.Box {
	return layout.If(c.Moving(), c.UI.Picture(func(canvas *paint.Canvas, _ paint.Rect) {
		var from []paint.Vec
		for _, point := range burstPoints(pos) {
			from = append(from, view.Cell(point).Centre())
		}
		drawConfetti(canvas, from, view.Area.W, c.ticks())
	}))
}

// ConfettiOver comes out of the air above something. Place it over the whole screen.
func (c *Cheer) ConfettiOver(thing paint.Rect) layout.Box {
	return layout.If(c.Moving(), c.UI.Picture(func(canvas *paint.Canvas, _ paint.Rect) {
		var from []paint.Vec
		for _, cell := range thing.Inset(-thing.W/4, 0).Grid(bursts, 2, 0)[:bursts] {
			from = append(from, cell.Centre())
		}
		drawConfetti(canvas, from, 1.6*thing.W, c.ticks())
	}))
}

// Stars is a [Stage.Tally] of the stars that were earned, which spring up one by one.
func (c *Cheer) Stars(earned int) func(scale float64) layout.Box {
	draw := func(canvas *paint.Canvas, r paint.Rect, _ widgets.State) {
		for i := range journey.MaxStars {
			at := r.Centre().Plus(paint.Vec{X: float64(i-1) * r.H * 1.1})
			canvas.Sprite(animals.StarSprite, at, r.H, widgets.Coal.Faded(0.16))
			if size := c.Pop(PrizeTicks + (i-2)*popTicks*3/4); i < earned && size > 0 {
				canvas.Zoomed(animals.StarSprite, at, r.H, size, paint.Plain)
			}
		}
	}
	return func(scale float64) layout.Box {
		return c.UI.Box(widgets.Node{Role: access.Text, Label: c.Count(i18n.StarsEarned, earned), Draw: draw}).Height(44 * scale)
	}
}
