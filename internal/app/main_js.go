package app

import (
	"runtime/debug"

	"github.com/hajimehoshi/ebiten/v2"

	"fiverow/internal/platform/web"
)

// Main runs the game in the page. If it returns, the page says that the game has stopped.
func Main() {
	// The keyboard focus belongs to the page's labelled elements, not to the canvas.
	if err := ebiten.RunGameWithOptions(&inPage{Game: New(web.New())}, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		println(err.Error())
	}
}

// inPage gives the collector its usual pace once the menu is whole. The page starts the program with a lazier one.
type inPage struct {
	Game
	frames int
}

func (g *inPage) Draw(screen *ebiten.Image) {
	const menuFrames = 4
	g.Game.Draw(screen)
	g.frames++
	if g.frames == menuFrames {
		debug.SetGCPercent(100)
	}
}
