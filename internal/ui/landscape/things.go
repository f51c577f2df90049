package landscape

// rock has moss or snow on it in its second colour, if it has one.
var rock = &drawing{"rock", 26, 30, func(p pen, stone, cover colour) {
	shadow(p, 25)
	p.Part(blob("-23,0! -21,-15 -11,-28! 6,-29! 17,-17 19,0! 0,3"), stone, func() {
		p.Fill(blob("6,-30! 2,-14! 7,4! 24,4! 24,-24!"), shade.Faded(0.16))
		if cover != 0 {
			p.Fill(puff(-5, -28, 21, 11, 7), cover)
		}
	})
	p.Part(blob("9,4! 12,-7 21,-9 27,3! 18,5"), stone.Mix(white, 0.1))
}}

// crag is a peak with snow on it.
var crag = &drawing{"crag", 56, 112, func(p pen, stone, cover colour) {
	shadow(p, 52)
	peak := func() {
		p.Part(blob("-44,0! -30,-42! -22,-48! -6,-106! 3,-110! 19,-66! 26,-60! 44,0! 0,6"), stone, func() {
			p.Fill(blob("-30,-62! -16,-72! -9,-60! 0,-74! 9,-62! 13,-72! 30,-60! 10,-120! -20,-120!"), cover)
			p.Fill(blob("1,-112! -2,-76! 8,-52! 0,-30! 10,8! 50,8! 40,-80!"), shade.Faded(0.24))
			strokes(p, "-22,-46 -16,-30 -16,-30 -22,-14", 1.5, shade.Faded(0.25))
		})
	}
	p.At(-8, -2, 1, peak)
	p.At(32, 4, 0.52, peak)
}}

var menhir = &drawing{"menhir", 20, 64, func(p pen, stone, rune colour) {
	shadow(p, 20)
	p.Part(blob("-15,1! -16,-30 -10,-58 3,-63 13,-48 16,1! 0,4"), stone, func() {
		p.Fill(blob("6,-66! 7,-30 4,6! 20,6! 20,-60!"), shade.Faded(0.16))
		p.Line(curve("-2,-34 1,-37 -3,-41 -8,-35 -2,-28 6,-35 0,-47"), 1.8, rune)
	})
}}

var crystals = &drawing{"crystals", 22, 46, func(p pen, gem, _ colour) {
	shadow(p, 20)
	p.Glow(0, -16, 32, gem.Faded(0.45))
	one := func() {
		p.Part(mirrored("0,-44! 8,-33! 5,1! 0,2!"), gem, func() { p.Fill(blob("0,-44! -9,-33! -6,2! -1,2!"), white.Faded(0.4)) })
	}
	p.Both(func() { p.At(6, 1, 0.66, func() { p.Turned(0, 0, 30, one) }) })
	one()
	sparkles(p, "-14,-36", 4, white)
}}

// pond is a pool with a bank in its second colour.
var pond = &drawing{"pond", 66, 58, func(p pen, fluid, bank colour) {
	rim := blob("-60,-20 -42,-44 -4,-52 30,-48 58,-32 54,-8 18,0 -14,-4 -44,-2")
	p.Line(rim, 11, bank)
	p.Line(rim, 2.3, fluid.Outline())
	p.Within(rim, func() {
		p.Fill(rim, fluid.Mix(shade, 0.3))
		p.At(2, 6, 1, func() { p.Shade(rim, fluid, fluid.Mix(0xfffbe0, 0.35)) })
		strokes(p, "-40,-24 -24,-24 -32,-17 -20,-17 18,-34 34,-34", 2, white.Faded(0.6))
	})
	if fluid == water {
		each(p, "22,-15 -6,-32", 1, func() { p.Part(blob("0,0! 9,-3! 0,-6 -10,-1 -2,5 9,2!"), green) })
		p.At(21, -19, 0.6, func() { bloom(p, 0xffb4d0, gold) })
		p.At(-52, -2, 0.9, func() { reeds.draw(p, green, bark) })
	} else {
		berries(p, "20,-18 30,-22 -6,-30", 3.4, fluid.Mix(0xfffbe0, 0.4))
	}
	p.At(48, 0, 0.5, func() { rock.draw(p, bank.Mix(granite, 0.5), 0) })
}}

// lake is frozen, with the tracks of skates on it.
var lake = &drawing{"lake", 88, 76, func(p pen, ice, _ colour) {
	rim := blob("-84,-30 -60,-60 -10,-72 44,-66 82,-42 76,-12 28,0 -20,-6 -60,-4")
	p.Line(rim, 14, snow.Mix(ice, 0.5))
	p.At(0, -2, 1, func() { p.Line(rim, 11, snow) })
	p.Line(rim, 2, ice.Mix(shade, 0.4))
	p.Within(rim, func() {
		p.Shade(rim, ice.Mix(0x3c8cd8, 0.4), ice.Mix(white, 0.3))
		strokes(p, "-34,-76 -66,0 40,-76 8,4", 12, white.Faded(0.3))
		p.Brush(curve("-54,-30 -30,-18 4,-34 26,-52 44,-42 28,-28 -4,-46 -30,-50"), 2, white)
	})
	berries(p, "-14,-22", 6, 0x30303c)
	berries(p, "52,-24", 6, white)
	beside(p, -70, 4, 0.55, prop{pine, 0x2c8c5c, snow})
}}

var fence = &drawing{"fence", 32, 30, func(p pen, wood, _ colour) {
	p.Fill(oval(4, 1, 34, 4), shade.Faded(0.16))
	each(p, "0,-8 0,-18", 1, func() { pole(p, curve("-31,0 31,0"), 3, wood.Mix(shade, 0.15)) })
	each(p, "-23,0 -8,1 8,1 23,0", 1, func() { p.Part(mirrored("0,-29! 4,-24! 4,0! 0,0!"), wood) })
}}

var hive = &drawing{"hive", 20, 50, func(p pen, straw, _ colour) {
	p.At(0, 0, 0.9, func() { stump.draw(p, 0, 0) })
	for i, reach := range []float64{17, 16, 12.5, 7} {
		p.Part(oval(0, -22-7.5*float64(i), reach, 6.5), straw)
	}
	p.Fill(oval(0, -22, 4, 4), ink)
	each(p, "21,-47 -22,-38", 1, func() {
		dots(p, "-1,-4 2,-4", 2.4, white)
		p.Part(oval(0, 0, 4, 2.8), gold, func() { strokes(p, "0,-3 0,3", 1.6, ink) })
	})
}}

var logs = &drawing{"logs", 26, 30, func(p pen, _, _ colour) {
	shadow(p, 26)
	each(p, "8,-7 -10,-6 -1,-20", 1, func() {
		pole(p, curve("0,0 11,-5"), 15, bark)
		p.Part(oval(0, 0, 8, 8), 0xf3d3a0, func() { p.Line(oval(0, 0, 4, 4), 1.2, timber) })
	})
}}

func lamp(p pen) {
	p.Glow(0, 0, 26, lamplight.Faded(0.7))
	p.Part(mirrored("0,-7! 6,-7! 4.6,7! 0,7!"), lamplight, func() { p.Glow(0, 0, 6, white) })
	p.Part(mirrored("0,-13! 8,-7! 0,-7!"), 0x5a4660)
}

var lantern = &drawing{"lantern", 24, 62, func(p pen, _, _ colour) {
	p.Fill(oval(6, 0, 24, 8), lamplight.Faded(0.22))
	pole(p, curve("-8,0 -9,-44 -2,-59 9,-54"), 3, bark)
	p.At(9, -41, 1, func() { lamp(p) })
}}

var snowman = &drawing{"snowman", 28, 72, func(p pen, scarf, _ colour) {
	shadow(p, 22)
	p.Both(func() { pole(p, curve("12,-26 27,-38"), 1.6, bark) })
	p.Part(oval(0, -16, 19, 18), snow)
	p.Part(oval(0, -43, 13.5, 13), snow)
	pole(p, curve("-11,-33 0,-30 11,-33! 9,-20"), 4.6, scarf)
	p.Part(mirrored("0,-70! 8,-70! 9,-56! 15,-55! 14,-52! 0,-52!"), 0x45405a)
	dots(p, "-5,-46 5,-46 -1,-20 -1,-11", 1.8, ink)
	p.Fill(blob("0,-43.6! 12,-40! 0,-39!"), 0xff8a2a)
}}

var cloud = &drawing{"cloud", 50, 36, func(p pen, vapour, _ colour) {
	s := blob("-38,0! -49,-8 -35,-17! -26,-28 -13,-26! 3,-37 20,-24! 32,-24 37,-15! 49,-9 40,0!")
	p.Within(s, func() {
		p.Fill(s, vapour.Mix(0x8a90e0, 0.3))
		p.At(-3, -5, 1, func() { p.Fill(s, vapour) })
	})
}}

var hoard = &drawing{"hoard", 30, 40, func(p pen, _, _ colour) {
	shadow(p, 30)
	p.Glow(0, -16, 36, gold.Faded(0.4))
	p.Part(blob("-18,-20! -20,-35 0,-41 20,-35 18,-20!"), bark.Mix(ink, 0.3))
	p.Part(puff(0, -21, 17, 10, 8), gold)
	p.Part(box(-19, -20, 19, 0), bark, func() { strokes(p, "-12,-20 -12,0 12,-20 12,0 0,-18 0,-13", 4, gold) })
	berries(p, "-24,1 24,2 17,5", 3.6, gold)
	sparkles(p, "8,-29 -24,-16", 5, white)
}}

var windmill = &drawing{"windmill", 50, 134, func(p pen, wall, roof colour) {
	shadow(p, 36)
	p.Part(mirrored("0,-76! 17,-76! 27,0! 0,4"), wall, func() { p.Fill(blob("8,-76! 30,-76! 30,6! 14,6!"), shade.Faded(0.14)) })
	p.Part(mirrored("0,-104! 15,-93 22,-74! 0,-72"), roof)
	p.At(0, 2, 0.55, func() { door(p, bark) })
	for i := range 4 {
		p.Turned(0, -82, 25+90*float64(i), func() {
			p.Part(box(0, -132, 14, -94), cream, func() { strokes(p, "0,-122 14,-122 0,-113 14,-113 0,-104 14,-104", 1, timber) })
			pole(p, curve("0,-82 0,-133"), 2, bark)
		})
	}
	berries(p, "0,-82", 4, gold)
}}
