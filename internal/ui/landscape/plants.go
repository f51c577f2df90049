package landscape

// foliage paints a mass of leaves, with a lit top and a shaded underside.
func foliage(p pen, x, y, rx, ry float64, leaf colour) {
	p.Part(puff(x, y, rx, ry, 9), leaf.Mix(shade, 0.2), func() {
		p.Fill(puff(x-rx*0.1, y-ry*0.24, rx*0.95, ry*0.86, 10), leaf)
		p.Fill(puff(x-rx*0.27, y-ry*0.46, rx*0.56, ry*0.44, 7), leaf.Mix(0xfffbc0, 0.3))
		p.At(x, y, rx/40, func() {
			each(p, "16,-8 -16,8 4,12", 1, func() { p.Brush(curve("-5,-1 0,2 5,-1"), 1.8, leaf.Mix(shade, 0.28)) })
		})
	})
}

// tree has fruit or blossom in its second colour, if it has one.
var tree = &drawing{"tree", 44, 104, func(p pen, leaf, fruit colour) {
	shadow(p, 34)
	p.Part(blob("-12,2! -6,-10 -6,-44! 7,-44! 6,-10 13,2! 0,4"), bark, func() { p.Fill(oval(2, -34, 14, 15), ink.Faded(0.3)) })
	foliage(p, 0, -54, 44, 30, leaf.Mix(shade, 0.06))
	foliage(p, -2, -78, 33, 27, leaf)
	if fruit != 0 {
		berries(p, "-28,-50 -6,-39 24,-46 -16,-74 14,-70 2,-91", 4.2, fruit)
	}
}}

// poplar is a slender tree, with a trunk in its second colour.
var poplar = &drawing{"poplar", 27, 116, func(p pen, leaf, trunk colour) {
	shadow(p, 22)
	p.Part(blob("-7,2! -4,-14 -4,-50! 4,-50! 4,-14 7,2!"), trunk, func() {
		strokes(p, "-6,-7 -1,-7 1,-15 6,-15 -6,-23 0,-23", 2, trunk.Outline())
	})
	foliage(p, 0, -56, 27, 28, leaf.Mix(shade, 0.06))
	foliage(p, -1, -80, 22, 23, leaf)
	foliage(p, 0, -100, 15, 16, leaf.Mix(white, 0.08))
}}

// pine has snow on it in its second colour, if it has one.
var pine = &drawing{"pine", 38, 118, func(p pen, needles, cover colour) {
	shadow(p, 30)
	p.Part(box(-6, -24, 6, 2), bark.Mix(ink, 0.2))
	for i, y := range []float64{-14, -44, -72} {
		p.At(0, y, 1-0.2*float64(i), func() {
			tier := mirrored("0,-72! 16,-36 38,-6! 29,-2 21,-6! 14,1 7,-3! 0,2")
			p.Part(tier, needles.Mix(0xfffbc0, 0.07*float64(i)), func() {
				if cover != 0 {
					p.Fill(blob("-40,-80! 40,-80! 34,-18! 22,-13 14,-21! 3,-12 -7,-21! -19,-11 -34,-18!"), cover)
				}
				p.Fill(blob("0,-72! 44,-8! 44,8! 8,8! 9,-30"), shade.Faded(0.2))
			})
		})
	}
}}

var deadTree = &drawing{"dead tree", 34, 86, func(p pen, wood, _ colour) {
	shadow(p, 22)
	p.Part(blob("-13,2! -6,-14 -7,-36! -22,-46 -32,-66! -19,-54 -6,-49! -5,-68 6,-86! 3,-68 5,-42! 18,-50 20,-68! 24,-57! 34,-62! "+
		"23,-43 6,-30! 6,-12 15,2!"), wood)
}}

var bush = &drawing{"bush", 26, 34, func(p pen, leaf, berry colour) {
	shadow(p, 25)
	foliage(p, 12, -10, 15, 13, leaf.Mix(shade, 0.08))
	foliage(p, -5, -15, 21, 18, leaf)
	if berry != 0 {
		berries(p, "-15,-13 -3,-23 4,-9 19,-10", 2.6, berry)
	}
}}

func bloom(p pen, petal, heart colour) {
	p.Part(puff(0, 0, 8.5, 8, 6), petal)
	p.Fill(oval(0, 0, 3, 2.8), heart)
}

var flowers = &drawing{"flowers", 18, 34, func(p pen, petal, heart colour) {
	shadow(p, 12)
	p.Line(curve("-11,-14 -7,-7 -2,0! -1,-14 1,-26! -1,-14 0,0! 7,-5 12,-12"), 2.2, green.Mix(shade, 0.35))
	p.Both(func() { p.Fill(blob("0,1! 5,-6 14,-4! 8,1"), green.Mix(shade, 0.2)) })
	each(p, "-11,-16 12,-13 1,-27", 0.8, func() { bloom(p, petal, heart) })
}}

var sunflower = &drawing{"sunflower", 18, 62, func(p pen, petal, heart colour) {
	shadow(p, 12)
	pole(p, curve("0,0 2,-22 0,-44"), 2.6, green)
	p.Both(func() { p.Part(blob("1,-12! 7,-23 18,-23! 12,-13"), green) })
	p.Part(puff(0, -47, 16, 15, 11), petal)
	p.Part(oval(0, -47, 7, 6.6), heart)
}}

var toadstools = &drawing{"toadstools", 22, 34, func(p pen, top, glow colour) {
	shadow(p, 18)
	if glow != 0 {
		p.Glow(0, -16, 32, glow.Faded(0.55))
	}
	one := func() {
		p.Part(mirrored("0,-18! 4,-18! 6,-2 0,1"), cream)
		p.Part(mirrored("0,-33 11,-29 16,-18 9,-14 0,-14"), top, func() { dots(p, "-9,-21 -2,-28 3,-19 11,-24", 2.6, white) })
	}
	p.At(-5, -1, 1, one)
	p.At(12, 3, 0.6, one)
}}

var reeds = &drawing{"reeds", 16, 44, func(p pen, leaf, head colour) {
	shadow(p, 12)
	strokes(p, "-3,0 -8,-36 2,0 4,-44", 1.8, leaf.Outline())
	pole(p, curve("-6.4,-24 -7.8,-34"), 3.6, head)
	pole(p, curve("3.4,-30 3.9,-41"), 3.6, head)
	p.Part(blob("-8,1! -10,-12 -17,-24! -8,-17 -3,-8! -1,-26! 3,-8! 9,-20 17,-27! 11,-13 8,1!"), leaf)
}}

var cactus = &drawing{"cactus", 24, 64, func(p pen, skin, flower colour) {
	shadow(p, 18)
	pole(p, curve("-18,-42 -16,-27 0,-22! 0,-30! 15,-34 18,-48"), 9, skin.Mix(shade, 0.1))
	p.Part(mirrored("0,-62 7,-57 8,-30 7,1! 0,2"), skin, func() { strokes(p, "-3,-54 -3,-4 3,-54 3,-4", 1, skin.Mix(shade, 0.3)) })
	p.At(3, -61, 0.6, func() { bloom(p, flower, gold) })
}}

var pumpkin = &drawing{"pumpkin", 19, 32, func(p pen, skin, _ colour) {
	shadow(p, 19)
	pole(p, curve("0,-22 1,-28 5,-31"), 3, green.Mix(bark, 0.4))
	p.Both(func() { p.Part(oval(8, -11, 11, 12), skin.Mix(red, 0.2)) })
	p.Part(oval(0, -11, 8.5, 13), skin)
}}

var stump = &drawing{"stump", 20, 26, func(p pen, _, _ colour) {
	shadow(p, 20)
	p.Part(mirrored("0,-20! 13,-20! 14,-7 20,1! 9,1! 0,5"), bark, func() { strokes(p, "-7,-12 -8,-2 5,-10 6,-1", 1.4, bark.Outline()) })
	p.Part(oval(0, -20, 13, 6), 0xf3d3a0, func() { p.Line(oval(0, -20, 7, 3), 1.2, timber) })
}}

func carrot(p pen) {
	p.Part(blob("-2,-8! -9,-16 -9,-25! -3,-18! -2,-25 1,-30! 4,-24 3,-18! 10,-24! 9,-15 2,-8!"), green)
	p.Part(blob("-5,1! -6,-7 0,-10 6,-7 5,1!"), 0xff8a2a, func() { strokes(p, "-6,-4 -1,-4", 1, 0xb85a1a) })
}

// patch is a bed of carrots and cabbages.
var patch = &drawing{"patch", 62, 66, func(p pen, earth, _ colour) {
	p.Part(blob("-46,-52 0,-54 46,-52 56,-28 60,-2 0,3 -60,-2 -56,-28"), earth, func() {
		strokes(p, "-44,-39 44,-39 -48,-23 48,-23 -52,-6 52,-6", 6, earth.Mix(ink, 0.25))
	})
	each(p, "-34,-39 -11,-39 12,-39 35,-39", 0.85, func() { carrot(p) })
	each(p, "-39,-12 -13,-12 13,-12 39,-12", 1, func() {
		p.Part(puff(0, 0, 12, 10, 6), 0x6cc070)
		p.Part(oval(0, -2, 6.5, 6), 0xc8eea0)
	})
}}

var haystacks = &drawing{"haystacks", 54, 72, func(p pen, straw, _ colour) {
	stack := func() {
		shadow(p, 36)
		pole(p, curve("0,-50 1,-70"), 3, bark)
		p.Part(mirrored("0,-52 24,-38 33,-12 36,1! 26,0! 20,4! 10,2! 0,5"), straw.Mix(bark, 0.12), func() {
			strokes(p, "-22,-20 -25,-7 -9,-16 -10,-4 6,-18 7,-6 20,-20 23,-8", 1.6, straw.Mix(bark, 0.6))
		})
		p.Part(mirrored("0,-60 17,-52 29,-29! 19,-32! 16,-24! 7,-30! 0,-22!"), straw.Mix(cream, 0.3), func() {
			strokes(p, "-10,-48 -15,-37 1,-48 1,-35 11,-47 15,-38", 1.4, straw.Mix(bark, 0.4))
		})
	}
	p.At(-18, -4, 1, stack)
	p.At(28, 4, 0.68, stack)
}}

// The litter that lies flat on the ground.
var (
	tuft = &drawing{"tuft", 0, 0, func(p pen, blade, _ colour) {
		p.Fill(blob("-5,0! -6,-4 -9,-8! -4,-6 -2,-3! -2,-8 0,-12! 2,-8 2,-3! 4,-7 9,-9! 6,-4 5,0!"), blade)
	}}
	petals = &drawing{"petals", 0, 0, func(p pen, petal, heart colour) {
		each(p, "-7,0 6,-5 4,5", 1, func() {
			p.Fill(puff(0, 0, 3.8, 3.2, 5), petal)
			p.Fill(oval(0, 0, 1.3, 1.1), heart)
		})
	}}
	leaves = &drawing{"leaves", 0, 0, func(p pen, one, other colour) {
		p.Fill(blob("-12,0! -8,-5 -1,-4! -5,1"), one)
		p.Fill(blob("3,-3! 9,-2 12,4! 5,3"), other)
	}}
	pebbles = &drawing{"pebbles", 0, 0, func(p pen, stone, _ colour) {
		p.At(0.6, 1.4, 1, func() { dots(p, "-4,0 5,2", 3.6, shade.Faded(0.2)) })
		dots(p, "-4,0 5,2", 3.4, stone)
	}}
	glints = &drawing{"glints", 0, 0, func(p pen, light, _ colour) {
		p.Glow(0, 0, 12, light.Faded(0.5))
		sparkles(p, "0,0", 4.6, light.Mix(white, 0.6))
	}}
)
