package portrait

import (
	"image"

	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/sketch"
)

// Figure returns a square picture of the whole animal, standing on its shadow. That of the zero Animal is blank.
func Figure(of animal.Animal, e Expression, pixels int) *image.RGBA {
	f := face{Pen: newPen(pixels), Expression: e, whole: of}
	if draw, ok := drawings[of]; ok {
		f.At(0, 0.5, 0.73, func() { draw(f) })
	}
	return f.Image
}

// body paints all of a standing animal but its head. A happy one raises its arms.
func (f face) body(coat colour, chest func()) {
	f.Fill(oval(5, 127, 40, 8.5), ink.Faded(0.22))
	f.tail(coat)
	bird := f.whole == animal.Magpie || f.whole == animal.Owl || f.whole == animal.Eagle
	limb, foot := blob("17,80 27,83 35,96 34,105 26,103 19,93"), coat.Mix(ink, 0.12)
	if bird {
		limb, foot = blob("17,78 30,82 40,98 41,114! 35,110! 33,117! 28,110! 24,112! 19,96"), 0xffab2e
	}
	f.Both(func() {
		lift := 0.0
		if f.Mood == Happy || f.Mood == Pleased && f.Side > 0 {
			lift = -70
		}
		f.Turned(20, 88, lift, func() { f.Part(limb, coat.Mix(ink, 0.06)) })
	})
	f.Part(mirrored("0,68 17,74 26,94 27,113 17,125 0,126"), coat, func() {
		f.Fill(oval(0, 106, 16, 19), coat.Mix(cream, 0.55))
		f.At(0, 6, 1, chest)
		f.Fill(oval(1, 72, 27, 17.5), ink.Faded(0.2))
	})
	f.Both(func() {
		f.Part(blob("5,127 8,119 18,117 27,122 27,129 15,131"), foot, func() {
			f.Brush(curve("14,126 14.4,131"), 1.3, foot.Outline())
			f.Brush(curve("20.6,125 21.6,130"), 1.3, foot.Outline())
		})
	})
}

func (f face) tail(coat colour) {
	bushy := blob("18,122 42,121 58,104 59,80 53,68! 42,82 36,100 20,106")
	switch f.whole {
	case animal.Mouse, animal.Boar:
		whip := curve("20,119 40,121 52,110 47,98 55,90")
		if f.whole == animal.Boar {
			whip = curve("22,116 36,118 43,111 38,107 36,113 46,118")
		}
		f.Line(whip, 5.6, pink.Outline())
		f.Line(whip, 3.4, pink)
	case animal.Rabbit, animal.Bear:
		f.Part(sketch.Spikes(30, 116, 7.5, 9, 8), coat)
	case animal.Hedgehog:
		f.Part(sketch.Spikes(0, 92, 31, 41, 17), coat.Mix(ink, 0.22))
	case animal.Fox, animal.Wolf:
		f.Part(bushy, coat, func() { f.Fill(blob("36,84! 45,93! 48,87! 54,97! 57,90! 66,94! 60,60!"), cream) })
	case animal.Lynx:
		f.Part(blob("20,120 38,118 47,106 42,100 34,108 20,110"), coat, func() { f.Fill(oval(46, 101, 8, 8), 0x4a2c1e) })
	case animal.Dragon:
		f.Both(func() { f.Part(blob("18,90! 38,66 64,62! 60,76 64,92! 54,90 48,102! 40,97 28,106!"), 0xff7a45) })
		f.Part(blob("52,112! 53,100 66,98! 66,110 59,117!"), 0xff7a45)
		f.Part(blob("18,125 42,125 58,109! 40,115 22,106"), coat)
	case animal.Magpie:
		f.Part(blob("14,122! 50,124 65,116! 50,111 20,106!"), 0x2f8fd8, func() { f.Glow(58, 118, 20, 0x27c9a8) })
	default:
	}
}
