package portrait

import "fiverow/internal/ui/sketch"

func (f face) magpie() {
	const plumage, sheen colour = 0x353c5c, 0x2f8fd8
	chest := func() {
		f.Both(func() { f.Shade(oval(29, 96, 11, 18), sheen, 0x27c9a8) })
		f.Fill(oval(0, 100, 19, 20), white)
	}
	f.bust(0xa5ecd0, plumage, chest, func() {
		f.Turned(0, 30, f.pose().droop, func() {
			f.Part(blob("-8,28! -13,19 -13,12! -6,16 -2,21! -1,11 6,4! 7,13 5,21! 10,17 17,16! 13,24 8,29!"), plumage, func() {
				f.Glow(6, 8, 18, sheen)
			})
		})
		f.Part(mirrored("0,22 18,27 30,42 34,61 24,80 0,87"), plumage, func() {
			f.Fill(mirrored("0,66! 8,61.6 20,60.6 30,57 40,52! 40,95! 0,95!"), white)
			f.Glow(-12, 27, 24, sheen.Faded(0.75))
			f.Glow(24, 36, 18, colour(0x27c9a8).Faded(0.35))
			f.blush(22, 68)
		})
		f.eyes(eyes{x: 15, y: 48.5, size: 1.04, iris: 0x9a6ae0, lid: 0x56608a, brow: 0xc4daf5, lash: 0xe4eefa})
		f.beak(61, 1, 0x8590ad, mirrored("0,-2.6 5,-1 9.6,4.6! 4,9 0,14!"))
		f.At(0, 90, 1, func() {
			f.Both(func() { f.Line(curve("0,1 9,-0.4 17,-4"), 1.5, 0xe0a010) })
			f.Part(mirrored("0,-1.6! 3.6,-1.6! 5.8,1.6! 0,8!"), 0xff4f7a, func() {
				f.Fill(blob("-3.6,-1.6! 0,-1.6! -1.6,1.6! -5.8,1.6!"), white.Faded(0.55))
			})
		})
	})
}

func (f face) owl() {
	const plumage, disc colour = 0x96684a, 0xfbe9cb
	f.bust(0x5a6fd0, plumage, func() {
		f.bib(disc)()
		f.feathers(plumage)
	}, func() {
		f.ears(22, 34, 0.7, func() {
			f.Part(blob("10,27! 25,19 37,8! 37.4,18! 41,17! 38,29 31,42!"), plumage.Mix(ink, 0.2))
		})
		f.Part(mirrored("0,22 22,25.5 35,41 37.5,60 25,80 0,86"), plumage, func() {
			f.Fill(mirrored("0,45! 7,35 19,32 31,42 32.5,60 20,75 0,80"), disc)
			f.Both(func() {
				f.Fill(oval(16, 53, 13, 13), 0xf0cd9a)
				f.Brush(curve("2,29 4.4,30.6 6.8,28.6"), 1.3, disc.Faded(0.7))
			})
			f.Brush(curve("-2.4,34 0,36 2.4,34"), 1.3, disc.Faded(0.7))
			f.blush(23, 68)
		})
		f.eyes(eyes{x: 16, y: 53.5, size: 1.26, iris: 0xff9a1a, lid: 0xc99a6c, brow: 0x573622})
		f.Both(func() {
			f.Line(oval(16, 53, 13, 13), 2.2, 0x7a4a10)
			f.Line(oval(16, 52.8, 13, 13), 1.2, gold)
		})
		f.Line(curve("-3.2,51 0,49.6 3.2,51"), 1.6, 0xc98f1a)
		f.beak(63, 0.8, 0xffab2e, mirrored("0,-4 5,-2 7.6,3.4! 3.6,8.6 0,13.6!"))
	})
}

func (f face) eagle() {
	const plumage, hood colour = 0x6b4530, 0xfbfaf6
	f.bust(0xf0705a, plumage, func() {}, func() {
		f.Turned(0, 30, -f.pose().droop/2, func() {
			f.Part(blob("-16,28! -10,15 6,7! 4,14! 20,11! 16,18! 28,19! 20,30!"), hood)
		})
		f.Part(mirrored("0,19 18,24 29.5,39 33,57 38,72! 31,70! 32,83! 23,79! 20,91! 12,85! 7,92! 3.4,89! 0,95!"), hood, func() {
			f.Both(func() {
				f.Fill(blob("4,55! 10,43 24,41 30,47! 24,58 14,61"), 0xdfe2ee)
				f.Brush(curve("25,64 26.6,68 26.6,73"), 1.2, 0xb9bfd2)
				f.Brush(curve("16,74 17,78 16.4,82"), 1.2, 0xb9bfd2)
			})
		})
		f.eyes(eyes{x: 16, y: 50, size: 0.94, iris: 0xf0a818, lid: 0xcfd3e2, brow: 0x5c5a70, keen: 20})
		f.beak(62, 1.2, 0xffc21f, mirrored("0,-8.6 4.6,-6.6 7.6,-0.6 11,3! 5,7 2.4,11.6 0,15.6!"))
		f.Both(func() { f.Fill(oval(3.4, 58.4, 0.9, 1.4), 0x9a5a10) })
	})
}

func (f face) dragon() {
	const scales, belly, fin colour = 0x3fbf7a, 0xe4f2a6, 0xff7a45
	chest := func() {
		f.bib(belly)()
		f.Line(curve("-14,92 0,94 14,92"), 1.1, 0xa9bf62)
	}
	f.bust(0x9a58c8, scales, chest, func() {
		f.ears(27, 50, 0.7, func() {
			f.Part(blob("26,42! 35.6,34 45,31! 42.4,39 46.6,45! 42,49 43,57! 28,58!"), fin, func() {
				f.Brush(curve("29,48 37,38 44,32"), 1.2, throat.Faded(0.5))
				f.Brush(curve("29,51 38,46.6 46,45"), 1.2, throat.Faded(0.5))
			})
		})
		f.Both(func() {
			f.Part(blob("13,29! 19,17 20,3! 29,16 26,35!"), 0xffe3a0, func() {
				f.Line(curve("16,19 23,21.4 30,20"), 1.1, 0xd9a550)
				f.Line(curve("18,12 23,13.6 28,12"), 1.1, 0xd9a550)
			})
		})
		f.Part(mirrored("0,11! 4.4,18 7,28! 0,28!"), fin)
		f.Part(mirrored("0,23 18,28 29,42 31.5,56 33,69 22,83 0,87"), scales, func() {
			f.Shade(mirrored("0,59.6 8,58 17,61 25,72 19,85 0,90"), scales.Mix(belly, 0.62), belly)
			for _, at := range sketch.Points("0,38 -4.6,32 4.6,32") {
				f.Fill(oval(at.X, at.Y, 2.6, 2.1), 0x23935c)
			}
		})
		f.eyes(eyes{x: 15.5, y: 49.5, size: 1, iris: 0xffb020, lid: scales, brow: 0x17663f, keen: 11})
		f.Both(func() { f.Turned(7.5, 65, -25, func() { f.Fill(oval(7.5, 65, 2.4, 1.6), 0x17663f) }) })
		f.mouth(73, 1.2, f.fangs)
	})
}
