package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"fiverow/internal/platform/web"
)

// Main runs the game in the page. If it returns, the page says that the game has stopped.
func Main() {
	// The keyboard focus belongs to the page's labelled elements, not to the canvas.
	if err := ebiten.RunGameWithOptions(New(web.New()), &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		println(err.Error())
	}
}
