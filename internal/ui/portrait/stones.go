package portrait

import (
	"image"

	"fiverow/internal/store/looks"
	"fiverow/internal/ui/sketch"
	"fiverow/logic"
)

// stoneSets are the patterns, and the colours of Black and of White: the stone's own, and that of its pattern.
// Black stays dark and White pale, and the middle is quiet, as marks and numbers are written there.
var stoneSets = map[looks.Stones]struct {
	draw         func(p *sketch.Pen, c colour)
	black, white [2]colour
}{
	"flowers":  {petals, [2]colour{0x1c1030, 0x54307c}, [2]colour{0xffd8e4, white}},
	"beetles":  {beetle, [2]colour{0x16121a, 0xc02a2a}, [2]colour{0xfffaf0, 0xffa860}},
	"jewels":   {facets, [2]colour{0x0c1440, 0x3c64e0}, [2]colour{0xffffff, 0x94d4f4}},
	"biscuits": {biscuit, [2]colour{0x30180e, 0x74482c}, [2]colour{0xfff2d4, 0xe0b070}},
	"stars":    {starry, [2]colour{0x121438, 0xe8c050}, [2]colour{0xfffcec, 0xffd050}},
	"scales":   {scaly, [2]colour{0x082018, 0x1c7450}, [2]colour{0xfffcf0, 0xf0cc78}},
}

// Decorate paints the pattern of a set on a plain stone. A set that is not known leaves it plain.
func Decorate(stone *image.RGBA, set looks.Stones, of logic.Colour) {
	s, ok := stoneSets[set]
	if !ok {
		return
	}
	colours := s.black
	if of == logic.White {
		colours = s.white
	}
	side := float64(stone.Rect.Dx())
	p := sketch.NewPen(image.Rectangle{}, vec{X: side / 2, Y: side / 2}, side/100)
	p.Image = stone
	face := oval(0, 0, 49, 49)
	p.Within(face, func() {
		p.Fill(face, colours[0].Faded(0.85))
		s.draw(p, colours[1])
		p.Shade(face, ink.Faded(0), ink.Faded(0.16))
		p.Line(oval(-2, -3, 54, 55), 9, ink.Faded(0.22))
		p.Glow(-17, -22, 26, white.Faded(0.36))
	})
}

// around paints a number of times, turned round the origin.
func around(p *sketch.Pen, times int, paint func()) {
	for i := range times {
		p.Turned(0, 0, 360*float64(i)/float64(times), paint)
	}
}

func petals(p *sketch.Pen, c colour) {
	around(p, 6, func() { p.Fill(mirrored("0,-44 12,-36 11,-21 0,-7!"), c) })
	p.Fill(oval(0, 0, 9, 9), c.Mix(gold, 0.45))
}

func beetle(p *sketch.Pen, c colour) {
	p.Line(curve("0,50 0,-24! 20,-27 38,-36! 20,-27 0,-24! -20,-27 -38,-36"), 3, c.Mix(ink, 0.2))
	p.Both(func() {
		p.Fill(oval(27, -6, 9, 9), c)
		p.Fill(oval(18, 24, 8, 8), c)
		p.Fill(oval(11, -36, 6, 6), white)
		p.Fill(oval(10, -36, 3.4, 3.4), ink)
	})
}

func facets(p *sketch.Pen, c colour) {
	around(p, 8, func() {
		p.Fill(blob("-11,-26! 11,-26! 0,-50!"), c.Faded(0.6))
		p.Line(curve("-11,-26! 11,-26! 0,-50! -11,-26"), 1.8, c)
	})
}

func biscuit(p *sketch.Pen, c colour) {
	around(p, 14, func() { p.Line(curve("0,-50 0,-40"), 5, c) })
	p.Line(oval(0, 0, 33, 33), 2.6, c)
	around(p, 6, func() { p.Fill(oval(0, -19, 3.6, 3.6), c) })
}

func starry(p *sketch.Pen, c colour) {
	around(p, 5, func() {
		p.Fill(mirrored("0,-43! 3,-35! 11,-34.6! 5,-29.4! 7,-21.6! 0,-26!"), c)
		p.Fill(oval(0, 37, 2.4, 2.4), c)
	})
}

func scaly(p *sketch.Pen, c colour) {
	for i := range 30 {
		row := i / 5
		p.At(float64(24*(i%5)+12*(row%2)-48), float64(17*row-46), 1, func() { p.Brush(curve("-12,-4 -8,6 0,11! 8,6 12,-4"), 4, c) })
	}
}
