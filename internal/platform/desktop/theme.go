//go:build !js && !android && !ios

package desktop

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// followSystemTheme keeps asking whether the system is light or dark. On Linux that starts a program,
// so the game never waits for the answer. A system that does not say counts as dark.
func (h *Host) followSystemTheme() {
	for ; ; time.Sleep(3 * time.Second) {
		h.light.Store(ebiten.SystemColorMode() == ebiten.ColorModeLight)
	}
}

// matchTitleBar makes the window's frame as light or dark as the game.
func matchTitleBar(light bool) {
	mode := ebiten.ColorModeDark
	if light {
		mode = ebiten.ColorModeLight
	}
	if ebiten.PreferredColorMode() != mode {
		ebiten.SetPreferredColorMode(mode)
	}
}
