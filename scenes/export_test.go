package scenes

import (
	"fiverow/internal/journey"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/stage"
)

const CelebrationTicks = stage.CheerTicks

// Celebrating reports whether the result on the screen shows confetti.
func (r *Router) Celebrating() bool { return r.Nav.Top().(*result).cheer.Moving() }

// ShowOnMenu has the menu, which must be showing, offer a stop of the journey.
func (r *Router) ShowOnMenu(stop *journey.Stop) {
	m := r.Nav.Top().(*menu)
	m.next = m.stopIsNext(stop, journey.Of(r.Store))
	r.Invalidate(screen.Everything)
}

// PictureBytes returns the memory that the canvas's pictures take.
func (g *Game) PictureBytes() int { return g.canvas.Bytes() }
