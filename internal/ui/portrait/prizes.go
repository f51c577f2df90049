package portrait

import (
	"image"

	"fiverow/internal/ui/sketch"
)

// Medal returns the badge for a first win: a gold star on a ribbon.
func Medal(pixels int) *image.RGBA {
	p := newPen(pixels)
	p.Both(func() {
		p.Part(blob("0,62! 20,54! 33,90! 21,86! 13,97!"), 0xe5483f, func() { p.Line(curve("10,58 21,88"), 4, cream) })
	})
	p.Part(sketch.Spikes(0, 41, 35, 39, 16), 0xf0a81e)
	p.Part(oval(0, 41, 29, 29), gold)
	p.Part(mirrored("0,19! 6.6,32.6! 21.4,34.8! 10.6,45.4! 13.2,60.2! 0,53.2!"), 0xfff8d8)
	return p.Image
}

// Star returns the gold star that a stop of the journey earns.
func Star(pixels int) *image.RGBA {
	p := newPen(pixels)
	outline := mirrored("0,7! 15,32! 44,38! 24,60! 27,89! 0,77!")
	p.Line(outline, 12, 0x8a4a10)
	p.Line(outline, 4, 0xf0a81e)
	p.Within(outline, func() {
		p.Shade(outline, 0xffec80, 0xffb828)
		p.Fill(blob("0,52! 0,0! 15,32! 0,52! 50,36! 24,60! 0,52! 30,94! 0,77! 0,52! -30,94! -24,60!"), colour(0xe88a10).Faded(0.3))
		p.Brush(curve("-29,42 -11,38 -3,22"), 5, white.Faded(0.8))
	})
	return p.Image
}

// Cup returns the winner's trophy.
func Cup(pixels int) *image.RGBA {
	p := newPen(pixels)
	p.Both(func() {
		handle := curve("24,20 38,19 40,34 19,51")
		p.Line(handle, 8.4, gold.Outline())
		p.Line(handle, 6, 0xf0a81e)
	})
	p.Part(mirrored("0,56! 6,56! 6,70 15,80! 0,80!"), 0xf0a81e)
	p.Part(mirrored("0,79! 21,79! 24,93! 0,93!"), 0x9a5c38, func() { p.Fill(mirrored("0,83.6! 10,83.6! 10,88.6! 0,88.6!"), gold) })
	p.Part(mirrored("0,10! 28,10! 25,40 13,58 0,62"), gold, func() { p.Brush(curve("-20,18 -18.6,33 -13,47"), 4, white.Faded(0.7)) })
	p.Fill(mirrored("0,20! 3.8,28! 12.4,29.2! 6.2,35.4! 7.6,44! 0,39.8!"), 0xfff8d8)
	return p.Image
}
