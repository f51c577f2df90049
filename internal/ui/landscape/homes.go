package landscape

import "fiverow/internal/ui/sketch"

// home returns the landmark of a land.
func (l *land) home() prop {
	return prop{&drawing{"home", 98, 204, func(p pen, _, _ colour) { l.house(p) }}, l.near, 0}
}

func door(p pen, c colour) {
	p.Part(mirrored("0,-51 15,-45 21,-28 21,0! 0,0!"), 0xe8d4b0)
	p.Part(mirrored("0,-46 12,-41 16,-27 16,0! 0,0!"), c, func() { strokes(p, "-6,-46 -6,0 5,-46 5,0", 1.2, c.Mix(ink, 0.35)) })
	berries(p, "10,-20", 2.2, gold)
}

// windows paints a round, lit window at each of some points.
func windows(p pen, places string, zoom float64) {
	each(p, places, zoom, func() {
		p.Glow(0, 0, 26, lamplight.Faded(0.5))
		p.Part(oval(0, 0, 12, 12), bark)
		p.Shade(oval(0, 0, 9, 9), 0xfff6c0, 0xffb83c)
		strokes(p, "-9,0 9,0 0,-9 0,9", 1.8, bark)
	})
}

// chimney paints one that stands on x, y, with its smoke.
func chimney(p pen, x, y float64) {
	p.At(x, y, 1, func() {
		p.Fill(puff(5, -40, 8, 6, 6), white.Faded(0.8))
		p.Fill(puff(15, -53, 11, 8, 6), white.Faded(0.55))
		p.Part(box(-7, -26, 7, 0), 0xc9806a)
		p.Part(box(-10, -31, 10, -24), granite)
	})
}

// beside draws a prop as part of a home.
func beside(p pen, x, y, zoom float64, t prop) {
	p.At(x, y, zoom, func() { t.draw(p, t.main, t.trim) })
}

func toadstoolHouse(p pen) {
	shadow(p, 76)
	chimney(p, 42, -146)
	p.Part(mirrored("0,-104! 38,-104! 50,-44 50,-6 0,5"), cream, func() { p.Fill(oval(4, -96, 60, 26), shade.Faded(0.2)) })
	p.Part(mirrored("0,-180 52,-164 88,-112 74,-89 0,-84"), red, func() {
		dots(p, "-58,-122 8,-166 62,-118", 14, cream)
		dots(p, "-34,-156 -24,-102 28,-100 44,-150", 8, cream)
	})
	windows(p, "0,-126", 1.1)
	windows(p, "31,-50", 0.8)
	p.At(-10, 3, 1.05, func() { door(p, 0x4fa8d8) })
	beside(p, -62, 6, 1.1, prop{flowers, white, gold})
	p.Part(blob("46,8! 46,-10! 72,-24! 84,-8! 84,8!"), gold, func() {
		p.Fill(blob("46,-10! 72,-24! 84,-8!"), lamplight)
		dots(p, "55,0 68,4 77,-2", 3.2, 0xe09a1e)
	})
}

func burrow(p pen) {
	shadow(p, 90)
	p.Turned(34, -96, 16, func() {
		p.Part(blob("30,-146! 10,-166 8,-192! 24,-180 28,-168! 28,-186 36,-202! 44,-186 41,-168! 48,-182 62,-190! 58,-164 39,-146!"), green)
		p.Part(blob("20,-90! 14,-136 34,-152 54,-136 48,-90!"), 0xff8a2a, func() { strokes(p, "12,-130 28,-130 42,-118 56,-118", 2, 0xb85a1a) })
	})
	chimney(p, -44, -88)
	p.Part(mirrored("0,-112 52,-96 86,-44 94,-2! 0,6"), 0xc8935c, func() {
		dots(p, "-70,-14 66,-16 48,-6", 5, 0xe0b884)
		p.At(0, 6, 1, func() { p.Fill(puff(0, -104, 112, 52, 15), shade.Faded(0.2)) })
		p.Part(puff(0, -104, 112, 52, 15), 0x74cc58)
		each(p, "-46,-80 -8,-96 52,-72 14,-70", 0.6, func() { bloom(p, white, gold) })
	})
	p.At(0, 4, 1.15, func() { door(p, 0xf0567a) })
	windows(p, "-52,-32 52,-32", 1)
	beside(p, -70, 10, 0.8, prop{fence, white, 0})
}

func appleHouse(p pen) {
	shadow(p, 76)
	pole(p, curve("0,-130 2,-156 12,-174"), 8, bark)
	p.Part(blob("4,-152! -22,-184 -64,-180! -40,-150"), green, func() { p.Brush(curve("2,-153 -28,-168 -56,-178"), 2, green.Outline()) })
	p.Part(mirrored("0,-134! 34,-146 72,-116 76,-60 44,-2 0,2"), 0xee4a3c, func() {
		p.Glow(-36, -104, 70, gold.Faded(0.55))
		p.Brush(curve("-62,-84 -56,-112 -36,-130"), 7, white.Faded(0.6))
	})
	p.At(0, 3, 1.1, func() { door(p, 0x6cb04a) })
	windows(p, "-8,-92", 1.3)
	p.Part(oval(48, -84, 11, 11), 0x5a2028)
	pole(p, curve("48,-82 60,-86 66,-100 76,-106"), 10, 0xb4e05a)
	dots(p, "74,-108 79,-107", 1.3, ink)
	beside(p, -62, 8, 1.1, prop{pumpkin, 0xff9a2e, 0})
	beside(p, 60, 8, 1, prop{toadstools, bark, 0})
}

// hollowTree paints a great tree with a door between its roots.
func hollowTree(p pen, wood, leaf, paint colour) {
	shadow(p, 80)
	p.Part(mirrored("0,-130! 52,-130! 38,-90 42,-34 72,2! 42,0! 30,8! 0,4"), wood, func() {
		strokes(p, "-30,-84 -32,-50 -36,-34 -44,-12 30,-70 32,-40 38,-24 46,-8", 2, wood.Mix(ink, 0.35))
		p.Fill(oval(4, -112, 60, 26), shade.Faded(0.3))
	})
	foliage(p, 48, -132, 50, 34, leaf.Mix(shade, 0.1))
	foliage(p, -48, -134, 50, 35, leaf)
	foliage(p, 0, -162, 62, 40, leaf.Mix(white, 0.08))
	p.At(0, 4, 1.05, func() { door(p, paint) })
	windows(p, "0,-74", 1)
}

func foxDen(p pen) {
	hollowTree(p, bark, 0xf0642a, 0x2fa8a8)
	strokes(p, "-66,-104 -66,-84", 1.6, ink)
	p.At(-66, -74, 1, func() { lamp(p) })
	beside(p, -66, 10, 1, prop{toadstools, red, 0})
}

func magpieTree(p pen) {
	hollowTree(p, 0xece8e4, 0x5cc470, 0x2f8fd8)
	p.At(0, -150, 1.15, func() { nest(p) })
	strokes(p, "-76,-112 -76,-92 -56,-106 -56,-76 60,-104 60,-84", 1.4, gold)
	for i, at := range sketch.Points("-76,-86 -56,-70 60,-78") {
		p.At(at.X, at.Y, 1, func() { p.Part(mirrored("0,-7! 5,-7! 9,-2! 0,9!"), [...]colour{0xff6a9a, 0x6ab8ff, gold}[i]) })
	}
	sparkles(p, "-66,-146 62,-140 -84,-76", 6, white)
	beside(p, -66, 8, 0.8, prop{drawing: hoard})
}

// tower paints a round one of some height, with a pointed roof.
func tower(p pen, height float64, wall, roof colour) {
	p.Part(box(-24, -height, 24, 0), wall, func() {
		for y := -10.0; y > -height; y -= 15 {
			p.At(28*chance(int(y), 1, 2)-14, y, 1, func() { strokes(p, "-5,0 5,0", 5, wall.Mix(shade, 0.14)) })
		}
		p.Fill(box(12, -height, 24, 0), shade.Faded(0.16))
	})
	p.At(0, -height, 1, func() {
		pole(p, curve("0,-46 0,-68"), 1.2, bark)
		p.Part(blob("1,-68! 20,-63! 1,-57!"), gold)
		p.Part(mirrored("0,-52! 13,-22 32,0! 0,6"), roof, func() { p.Fill(blob("0,-52! 40,0! 12,10!"), shade.Faded(0.18)) })
		windows(p, "0,24", 0.7)
	})
}

func nest(p pen) {
	each(p, "-14,-16 14,-16 0,-19", 1, func() { p.Part(mirrored("0,-14 8,-6 9,4 0,10"), 0xdff4f0) })
	p.Part(mirrored("0,-12 40,-17! 32,2 0,10"), 0xb8824a, func() {
		strokes(p, "-36,-10 -8,-2 -20,-10 14,-6 4,0 34,-10 -24,2 4,5 14,4 30,-2", 1.8, 0xe8c080)
	})
}

func owlTower(p pen) {
	const wall, roof colour = 0xc4c0e4, 0xa352c9
	shadow(p, 72)
	p.Glow(-56, -150, 46, cream.Faded(0.4))
	p.At(-56, -182, 0.62, func() { p.Part(blob("2,16! -22,26 -32,52 -18,78 10,84 31,68! 8,66 -6,52 -7,32"), lamplight) })
	each(p, "-42,-4 48,-6", 0.85, func() { tower(p, 70, wall.Mix(shade, 0.12), roof) })
	p.At(4, 2, 1.25, func() { tower(p, 100, wall, roof) })
	p.At(4, 3, 0.95, func() { door(p, 0x27b8a0) })
	for i, c := range []colour{red, 0x3fbf9a, gold} {
		p.At(-64+4*float64(i%2), 12-11*float64(i), 1, func() {
			p.Part(box(-18, -10, 18, 0), c, func() { p.Fill(box(-12, -7.4, 18, -2.6), cream) })
		})
	}
}

func wolfCave(p pen) {
	const stone colour = 0x9a9cb8
	shadow(p, 90)
	p.Glow(14, -138, 76, cream.Faded(0.6))
	p.Part(oval(14, -138, 46, 46), 0xfff4c8, func() { dots(p, "-10,-146 16,-166 14,-140", 7, 0xeedca4) })
	p.Part(blob("-92,0! -82,-56! -56,-92! -20,-106! 62,-150! 78,-142! 60,-104! 82,-58! 92,0! 0,6"), stone, func() {
		p.Fill(blob("78,-142! 30,-100! 44,-60! 36,8! 100,8!"), shade.Faded(0.22))
		p.Fill(blob("-86,-56! -58,-96! 62,-154! 72,-143! 10,-100 -16,-92! -30,-82 -50,-80! -64,-60"), 0xb890dc)
		strokes(p, "-66,-40 -56,-28 -56,-28 -62,-12 56,-56 66,-38", 1.8, shade.Faded(0.3))
	})
	p.At(-8, 3, 1, func() {
		p.Part(mirrored("0,-70 24,-58 35,-28 36,0! 0,0!"), 0x2e2848, func() { p.Glow(0, -6, 44, lava.Faded(0.8)) })
		pole(p, curve("-13,-2 13,-5"), 4, bark)
		p.Part(blob("0,-6 -10,-13 -6,-26! -3,-21! 2,-36! 10,-16"), gold, func() { p.Fill(oval(0, -10, 4, 8), cream) })
	})
	beside(p, -70, 8, 0.9, prop{bush, 0xb070d0, 0})
}

func boarHut(p pen) {
	shadow(p, 80)
	p.Part(mirrored("0,-100! 60,-100! 68,-50 50,-2! 0,5"), 0xe0a458, func() {
		p.Brush(curve("-54,-66 -52,-40 -42,-16"), 6, white.Faded(0.4))
		p.Fill(oval(4, -90, 80, 24), shade.Faded(0.22))
	})
	pole(p, curve("0,-150 3,-172 16,-184"), 10, bark)
	p.Part(mirrored("0,-160 54,-144 84,-100 70,-82 0,-78"), 0x8a5a34, func() {
		each(p, "-60,-100 -30,-96 0,-94 30,-96 60,-100 -46,-120 -15,-116 15,-116 46,-120 -28,-138 0,-137 28,-138", 1, func() {
			p.Part(mirrored("0,-9! 14,-9! 11,3 0,10"), 0xa87442)
		})
	})
	p.At(0, 4, 1.1, func() { door(p, 0x7a9a3a) })
	windows(p, "-41,-52 41,-52", 0.85)
	beside(p, -68, 10, 1.1, prop{reeds, green, bark})
}

func bearCabin(p pen) {
	shadow(p, 88)
	chimney(p, 48, -112)
	p.Part(mirrored("0,-146! 66,-82! 0,-82!"), timber, func() { strokes(p, "-36,-120 -36,-80 36,-120 36,-80", 1.4, bark) })
	for y := -78.0; y < 0; y += 14.5 {
		p.At(0, y, 1, func() {
			p.Part(box(-68, -7, 68, 7), 0xb87a48)
			p.Both(func() { p.Part(oval(66, 0, 7.6, 7.6), 0xf3d3a0) })
		})
	}
	p.Part(mirrored("0,-166! 92,-84! 82,-72! 0,-143!"), 0xd8483c)
	windows(p, "0,-108 -41,-42 41,-42", 1)
	p.At(0, 2, 1.1, func() { door(p, 0x3a8a5a) })
	beside(p, -78, 12, 1, prop{hive, gold, 0})
}

func igloo(p pen) {
	const joint colour = 0xa4c4e4
	beside(p, 52, -50, 1.25, prop{pine, 0x2f8a86, snow})
	shadow(p, 90)
	pole(p, curve("-10,-110 -10,-156"), 2, bark)
	p.Part(blob("-8,-156! 8,-153 24,-146! 8,-141 -8,-136!"), 0xf0567a)
	p.Part(mirrored("0,-118 56,-96 86,-40 88,-4! 0,6"), snow, func() {
		each(p, "0,-24 0,-54 0,-84", 1, func() { p.Line(curve("-90,-8 0,2 90,-8"), 1.8, joint) })
		strokes(p, "-60,-26 -62,0 60,-26 62,0 -44,-54 -48,-25 44,-54 48,-25 -56,-86 -66,-58 56,-86 66,-58 -20,-82 -22,-53 "+
			"20,-82 22,-53 0,-116 0,-83", 1.8, joint)
		p.Fill(blob("30,-120! 58,-60 50,10! 100,10! 100,-100!"), joint.Faded(0.4))
	})
	p.At(-10, 9, 1, func() {
		p.Part(mirrored("0,-66 27,-54 38,-24 38,0! 0,0!"), snow, func() { strokes(p, "-38,-26 38,-26 -24,-58 0,-20 24,-58 0,-20", 1.8, joint) })
		p.Part(mirrored("0,-50 17,-42 24,-20 24,0! 0,0!"), 0x3a4a80, func() { p.Glow(0, -4, 44, lamplight) })
	})
}

func eyrie(p pen) {
	const stone colour = 0xd8785a
	shadow(p, 78)
	p.Part(blob("-74,0! -58,-44! -42,-56! -34,-108! -46,-142! 44,-142! 34,-104! 44,-66! 60,-52! 74,0! 0,7"), stone, func() {
		each(p, "0,-24 0,-70 0,-112", 1, func() { p.Line(curve("-76,-4 0,2 76,-4"), 9, stone.Mix(cream, 0.35)) })
		p.Fill(blob("20,-144! 14,-96! 28,-52! 30,8! 80,8! 60,-144!"), shade.Faded(0.22))
	})
	p.At(0, -152, 1.5, func() { nest(p) })
	p.At(-6, 5, 1, func() { door(p, 0x4a78c8) })
	windows(p, "-4,-90", 0.9)
	beside(p, -62, -74, 0.8, prop{cloud, white, 0})
	beside(p, 58, -104, 0.65, prop{cloud, white, 0})
}

func dragonCastle(p pen) {
	const wall colour = 0xb4a4cc
	shadow(p, 92)
	p.At(0, -30, 1.05, func() { tower(p, 98, wall.Mix(shade, 0.1), 0xff6a3c) })
	p.Both(func() {
		p.Part(blob("0,2! 0,-76! 8,-76! 8,-66! 18,-66! 18,-76! 32,-76! 32,-66! 60,-66! 60,2!"), wall)
	})
	each(p, "-64,4 64,4", 0.92, func() { tower(p, 92, wall, 0xff6a3c) })
	p.Glow(0, -26, 46, lava.Faded(0.6))
	p.At(0, 4, 1.25, func() { door(p, 0xb8362e) })
}
