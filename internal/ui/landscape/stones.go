package landscape

import (
	"fiverow/internal/journey"
	"fiverow/internal/ui/paint"
)

// StoneSide is the room that a stepping stone takes at a zoom of 1.
const StoneSide = 68.0

// stone returns a stepping stone with a sign on it. Its second colour, if it has one, makes it pale.
func stone(name string, sign func(pen)) *drawing {
	return &drawing{name, 24, 36, func(p pen, face, pale colour) { p.At(0, -stoneRise, 1, func() { slab(p, face, pale, sign) }) }}
}

// stoneRise is how far a stone's middle lies above its foot.
const stoneRise = 20

func slab(p pen, face, pale colour, sign func(pen)) {
	p.Fill(oval(4, 11, 36, 26), shade.Faded(0.24))
	p.Part(oval(0, 5, 33, 28), 0xd8ccb8)
	p.Part(oval(0, -2, 33, 28), cream)
	if pale != 0 {
		face = face.Mix(pale, 0.62)
	}
	p.Part(oval(0, -2, 27.5, 23), face, func() { p.Fill(oval(-5, -15, 22, 13), white.Faded(0.18)) })
	p.At(0, -3, 1, func() { sign(p) })
	if pale != 0 {
		p.Fill(oval(0, -2, 32, 27), white.Faded(0.25))
	}
}

func book(p pen) {
	p.Part(mirrored("0,-6! 19,-8! 19,13! 0,15!"), red)
	p.Both(func() {
		p.Part(blob("0,-8! 7,-12 16,-12! 16,9! 7,9 0,13!"), white)
		strokes(p, "4,-4 12,-6 4,1 12,-1 4,6 12,4", 1.5, 0x6a8cc8)
	})
}

func jigsaw(p pen) {
	p.Part(blob("-14,-8! -5,-8! -7,-14 -2,-17.5 3,-14 1,-8! 10,-8! 10,0! 16,-2 19.5,3 16,8 10,6! 10,15! 1,15! 3,10 -2,7 -7,10 "+
		"-5,15! -14,15!"), lamplight)
}

func twoStones(p pen) {
	p.Part(oval(-8, -3, 11.5, 11.5), 0x30303c, func() { p.Glow(-12, -8, 8, white.Faded(0.6)) })
	p.Part(oval(8, 4, 11.5, 11.5), white)
}

func crown(p pen) {
	p.Part(mirrored("0,-13! 7,-1! 17,-9! 14,13! 0,14"), gold, func() { p.Fill(box(-20, 8, 20, 16), 0xf0a81e) })
	berries(p, "0,-14 -17,-10 17,-10", 2.6, cream)
}

// Stone paints a stop's stepping stone, whose picture and colour both tell its kind. One that is not yet in reach is pale.
func Stone(c *paint.Canvas, s *journey.Stop, centre paint.Vec, zoom float64, inReach bool) {
	t := prop{stone("game stone", twoStones), 0xff9a2e, 0}
	switch {
	case s.EndsLand():
		t = prop{stone("final stone", crown), red, 0}
	case s.Kind == journey.Lesson:
		t = prop{stone("lesson stone", book), 0x3ca4f0, 0}
	case s.Kind == journey.Puzzles:
		t = prop{stone("puzzle stone", jigsaw), 0xa462e0, 0}
	}
	if !inReach {
		t.trim = 0xb8b8c4
	}
	t.stamp(c, centre.Plus(paint.Vec{Y: stoneRise * zoom}), zoom, paint.Plain)
}
