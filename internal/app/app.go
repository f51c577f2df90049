// Package app joins the scenes to a host. It is the wiring that main.go and mobile/ share.
package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"fiverow/internal/platform"
	"fiverow/scenes"
)

// New returns the game, ready for Ebitengine to run.
func New(host platform.Host) Game {
	// The scenes draw only when something has changed.
	ebiten.SetScreenClearedEveryFrame(false)
	return Game{scenes.New(host)}
}

// Game is an ebiten.Game.
type Game struct{ *scenes.Game }

// DrawFinalScreen copies pixel for pixel. At a fractional density the layout and the screen differ by a rounding,
// and scaling that away would blur the grid.
func (Game) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	if scale := fit.Element(0, 0); scale > .99 && scale < 1.01 {
		fit.Reset()
	}
	ebiten.DefaultDrawFinalScreen(screen, offscreen, fit)
}
