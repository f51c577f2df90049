// Command empty is the Ebitengine game that does nothing, beside which the benchmarks measure ours.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type empty struct{ drawn bool }

func (*empty) Update() error { return nil }

func (*empty) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return int(float64(width) * scale), int(float64(height) * scale)
}

func (g *empty) Draw(screen *ebiten.Image) {
	if !g.drawn {
		screen.Fill(color.RGBA{0x27, 0x38, 0x3d, 0xff})
		g.drawn = true
	}
}

func main() {
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetWindowTitle("Fiverow")
	ebiten.SetWindowSize(1120, 800)
	if err := ebiten.RunGame(&empty{}); err != nil {
		log.Fatal(err)
	}
}
