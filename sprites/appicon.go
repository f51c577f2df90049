package sprites

import (
	"image"
	"image/color"
	"image/draw"

	"fiverow/logic"
)

// AppIcon returns the game's icon: five stones on a corner of the board.
// A maskable icon fills its square, and keeps the stones inside the circle that a launcher may cut.
func AppIcon(size int, maskable bool) *image.RGBA {
	img := wood(size)
	side := float64(size)
	pitch := side * 0.28
	if maskable {
		pitch = side * 0.205
	}
	at := func(n int) int { return int(side/2 + float64(n)*pitch) }
	ink := image.NewUniform(color.NRGBA{0x4a, 0x2f, 0x12, 0xb0})
	line := max(1, size/72)
	for n := -2; n <= 2; n++ {
		from := at(n) - line/2
		draw.Draw(img, image.Rect(from, 0, from+line, size), ink, image.Point{}, draw.Over)
		draw.Draw(img, image.Rect(0, from, size, from+line), ink, image.Point{}, draw.Over)
	}
	box := func(col, row, width, shift int) image.Rectangle {
		return image.Rect(0, 0, width, width).Add(image.Pt(at(col)-width/2+shift, at(row)-width/2+2*shift))
	}
	stone, shadow := max(1, int(pitch*1.14)), max(1, int(pitch*1.45))
	for i, p := range []image.Point{{-1, -1}, {1, 1}, {-1, 1}, {0, 0}, {1, -1}} {
		colour := logic.Black
		if i < 2 {
			colour = logic.White
		}
		draw.DrawMask(img, box(p.X, p.Y, shadow, stone/20), image.NewUniform(color.NRGBA{0x2a, 0x14, 0, 0x90}),
			image.Point{}, Glow(shadow), image.Point{}, draw.Over)
		draw.Draw(img, box(p.X, p.Y, stone, 0), Stone(colour, stone, i), image.Point{}, draw.Over)
	}
	if maskable {
		return img
	}
	outline := square(size, func(x, y float64) (rgb, float64) {
		const radius = 0.42
		return white, (radius-length(beyond(x+1, radius, 2), beyond(y+1, radius, 2)))*side/2 + 0.5
	})
	cut := image.NewRGBA(img.Rect)
	draw.DrawMask(cut, cut.Rect, img, image.Point{}, outline, image.Point{}, draw.Src)
	return cut
}
