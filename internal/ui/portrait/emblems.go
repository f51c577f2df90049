package portrait

import (
	"image"
	"math"

	"fiverow/internal/store/looks"
	"fiverow/internal/ui/sketch"
)

var emblems = map[looks.Emblem]struct {
	tile colour
	draw func(*sketch.Pen)
}{
	"star": {0x4f7fe0, star}, "rocket": {0x46409a, rocket}, "flower": {0x4fb56a, flower}, "ball": {0xf59a3c, ball},
	"crown": {0xa352c9, crown}, "boat": {0x8fd6f7, boat}, "berry": {0xffe08a, berry}, "moon": {0x24406e, moon},
	"balloon": {0x5fd0c0, balloon}, "mushroom": {0xb5d96a, mushroom}, "rainbow": {0x6aaef2, rainbow}, "music": {0xee6a9a, music},
	"carrot": {0xb8ecb0, carrot}, "leaf": {0xffe9b0, leaf}, "paw": {0x7a6cd0, paw}, "acorn": {0x7cb04a, acorn},
	"snowflake": {0x3c9ce0, snowflake}, "feather": {0xf0705a, feather},
}

// Emblem returns a player's picture. It is a thing on a square tile, so that nobody takes it for one of the animals,
// which are faces on discs.
func Emblem(e looks.Emblem, pixels int) *image.RGBA {
	p := newPen(pixels)
	of := emblems[e.Known()]
	var tile shape
	for _, v := range oval(0, 0, 20, 20) { // a circle's quarters, moved apart
		tile = append(tile, vec{X: v.X + math.Copysign(29, v.X), Y: 50 + v.Y + math.Copysign(29, v.Y)})
	}
	p.Within(tile, func() {
		p.Shade(tile, of.tile.Mix(white, 0.18), of.tile.Mix(ink, 0.12))
		of.draw(p)
	})
	return p.Image
}

const red colour = 0xf0443a

func star(p *sketch.Pen) {
	p.Part(mirrored("0,13! 11.5,36! 37,39.6! 18.6,57.6! 23,83! 0,71!"), gold, func() {
		p.Brush(curve("-22,44 -8,41 -2,28"), 3.4, white.Faded(0.7))
	})
}

func rocket(p *sketch.Pen) {
	p.Fill(oval(-30, 24, 2.4, 2.4), cream)
	p.Fill(oval(-15, 14, 1.5, 1.5), cream)
	p.Fill(oval(33, 74, 2, 2), cream)
	p.Turned(0, 50, 40, func() {
		p.Part(mirrored("0,70! 8,74 6,85 0,98!"), 0xff9a2e, func() { p.Fill(oval(0, 76, 4, 10), 0xffe066) })
		p.Both(func() { p.Part(blob("11,48! 24,62 24,79! 9,69!"), red) })
		p.Part(mirrored("0,6! 12,21 16,45 10,72! 0,72!"), cream, func() { p.Fill(oval(0, 10, 22, 15), red) })
		p.Part(oval(0, 41, 8, 8), 0x5fc8f5)
	})
}

func flower(p *sketch.Pen) {
	for i := range 7 {
		p.Turned(0, 50, float64(i)*360/7, func() { p.Part(oval(0, 27, 10.5, 15), 0xfff0f4) })
	}
	p.Part(oval(0, 50, 13, 13), gold)
}

func ball(p *sketch.Pen) {
	const patch colour = 0x35384a
	pentagon := mirrored("0,-12! 11.4,-3.7! 7,9.7! 0,9.7!")
	p.Part(oval(0, 50, 35, 35), white, func() {
		p.At(0, 50, 1, func() { p.Fill(pentagon, patch) })
		for i := range 5 {
			p.Turned(0, 50, float64(i)*72, func() {
				p.Line(curve("0,40 0,24"), 1.8, patch)
				p.Turned(0, 14, 180, func() { p.At(0, 14, 1.1, func() { p.Fill(pentagon, patch) }) })
			})
		}
	})
}

func crown(p *sketch.Pen) {
	p.Part(mirrored("0,25! 14,50! 33,33! 27,77! 0,77!"), gold, func() { p.Fill(mirrored("0,67! 40,67! 40,80! 0,80!"), 0xf0a81e) })
	p.Both(func() { p.Part(oval(33, 31, 5, 5), cream) })
	p.Part(oval(0, 23, 5.5, 5.5), cream)
	p.Part(mirrored("0,48! 6,56! 0,64!"), red)
}

func boat(p *sketch.Pen) {
	p.Line(curve("0,13 0,66"), 3, 0x6b4026)
	p.Part(blob("4,14! 22,34 30,58! 4,58!"), white)
	p.Part(blob("-4,24! -4,58! -27,58!"), gold)
	p.Part(mirrored("0,64! 35,64! 22,83! 0,83!"), red)
	p.Part(blob("-56,80! -40,77 -24,82 -8,77 8,82 24,77 40,82 56,78! 56,106! -56,106!"), 0x2f86d8)
}

func berry(p *sketch.Pen) {
	p.Part(mirrored("0,28 18,26 30,42 21,70 0,87"), red, func() {
		for _, at := range sketch.Points("0,50 -17,48 17,48 -9,61 9,61 0,74") {
			p.Fill(oval(at.X, at.Y, 1.8, 2.8), 0xffe9a0)
		}
	})
	p.Line(curve("0,26 1,17 5,12"), 4, 0x3a8a3a)
	p.Part(mirrored("0,23! 12,19 24,26! 13,30! 15,39! 5,34! 0,42!"), 0x56b84e)
}

func moon(p *sketch.Pen) {
	p.Part(blob("2,16! -22,26 -32,52 -18,78 10,84 31,68! 8,66 -6,52 -7,32"), 0xffe27a)
	for _, at := range sketch.Points("20,40 30,21") {
		p.At(at.X, at.Y, at.Y/30, func() { p.Fill(mirrored("0,-8! 2,-2! 8,0! 2,2! 0,8!"), cream) })
	}
}

func balloon(p *sketch.Pen) {
	p.Line(curve("0,70 -4,80 4,88 0,100"), 1.8, ink)
	p.Part(mirrored("0,66! 5,75! 0,75!"), red)
	p.Part(mirrored("0,10 18,17 25,37 16,59 0,70"), red, func() { p.Brush(curve("-16,38 -14,26 -6,19"), 4.4, white.Faded(0.7)) })
}

func mushroom(p *sketch.Pen) {
	p.Part(mirrored("0,50! 10,50! 14,78 9,85 0,86"), cream)
	p.Part(mirrored("0,15 23,23 36,48 26,57 0,58"), red, func() {
		for _, at := range sketch.Points("-20,42 -6,25 4,45 22,34") {
			p.Fill(oval(at.X, at.Y, 6.4, 5.6), white)
		}
	})
}

func rainbow(p *sketch.Pen) {
	p.Within(mirrored("0,0! 50,0! 50,68! 0,68!"), func() {
		for i, c := range []colour{red, 0xff9a2e, 0xffe066, 0x56b84e, 0x7a5ad0} {
			radius := 36 - 5.4*float64(i)
			p.Line(append(oval(0, 62, radius, radius), vec{X: radius, Y: 62}), 5.8, c)
		}
	})
	p.Both(func() { p.Part(blob("12,78! 9,70 16,65! 25,58 34,65! 42,70 39,78!"), white) })
}

func music(p *sketch.Pen) {
	p.Part(blob("-15,25! 28,15! 28,64! 21,64! 21,32! -8,39! -8,73! -15,73!"), cream)
	p.Part(oval(-20, 73, 12, 9.6), cream)
	p.Part(oval(16, 64, 12, 9.6), cream)
}

func carrot(p *sketch.Pen) {
	p.Turned(0, 50, 36, func() {
		p.Part(blob("-4,34! -16,20 -15,7! -5,16! 0,1! 5,16! 15,7! 16,20 4,34!"), 0x56b84e)
		p.Part(mirrored("0,29 14,35 11,62 0,96"), 0xff8a2a, func() {
			p.Line(curve("-16,46 -4,46! -16,46! -14,68! -3,68"), 2, 0xc8601a)
			p.Line(curve("4,56 14,56"), 2, 0xc8601a)
		})
	})
}

func leaf(p *sketch.Pen) {
	p.Part(mirrored("0,11! 8,26! 15,23! 13,44! 24,33! 27,40! 38,39! 32,53! 37,58! 17,70! 18,76! 0,72!"), 0xf0642a)
	p.Both(func() { p.Line(curve("0,89 0,30! 0,66! 24,48"), 2.4, 0x9a3418) })
}

func paw(p *sketch.Pen) {
	p.Part(mirrored("0,48 13,54 24,73 15,83 0,80"), cream)
	p.Both(func() {
		p.Part(oval(11, 29, 9, 13), cream)
		p.Turned(29, 47, 22, func() { p.Part(oval(29, 47, 8, 12), cream) })
	})
}

func acorn(p *sketch.Pen) {
	p.Part(mirrored("0,44! 23,44! 21,70 0,88!"), 0xe0a458, func() { p.Brush(curve("-15,56 -13,67 -7,76"), 4, white.Faded(0.6)) })
	p.Line(curve("0,26 1,17 7,11"), 6, 0x5e3518)
	p.Part(mirrored("0,22 20,28 30,44 22,51 0,53"), 0x8a5a34, func() {
		p.Both(func() { p.Line(curve("-22,28! 2,54! 24,32! 14,22! -14,52"), 1.4, 0x5e3518) })
	})
}

func snowflake(p *sketch.Pen) {
	p.At(0, 50, 1, func() {
		around(p, 6, func() { p.Line(curve("0,0 0,-36! 0,-21! -9,-29! 0,-21! 9,-29"), 5, white) })
		p.Part(oval(0, 0, 7, 7), 0xcfeaff)
	})
}

func feather(p *sketch.Pen) {
	p.Turned(0, 50, 38, func() {
		p.Part(blob("0,2! 14,20 17,44! 9,51! 16,52! 0,80! -16,58 -17,40! -9,42! -17,32! -11,16"), cream, func() {
			p.Fill(blob("-24,0! 24,0! 24,22! 0,36! -24,22!"), 0x6b4530)
		})
		p.Brush(curve("0,18 1,60 -1,97"), 4, 0xb8824a)
	})
}
