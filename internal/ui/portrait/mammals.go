package portrait

import "fiverow/internal/ui/sketch"

func (f face) mouse() {
	const fur colour = 0xb8b0bd
	f.bust(0xffd35e, fur, f.bib(cream), func() {
		f.ears(18, 40, 0.4, func() {
			f.Part(oval(27, 26, 17.5, 18), fur, func() { f.Shade(oval(27, 27, 12, 12.5), pink.Mix(white, 0.25), pink.Mix(throat, 0.15)) })
		})
		f.Part(mirrored("0,31 19,35.5 29.5,51 31,66 19,80 0,85"), fur, func() {
			f.Fill(mirrored("0,58 9,61 21,66 25,76 0,90"), cream)
			f.blush(22, 66)
		})
		f.tuft(32.5, fur)
		f.eyes(eyes{x: 13.5, y: 54, size: 1, iris: 0x8a5230, lid: fur, brow: 0x6d6274})
		f.whiskers(20, 70, 0x6d6274)
		f.muzzle(65.5, 0.85, 0xff7f96, f.buckTeeth)
	})
}

// tuft paints a lock of hair that stands up from a crown at y.
func (f face) tuft(y float64, fur colour) {
	f.At(0, y, 1, func() {
		lock := curve("-6,-1.2 -7.5,-6! -2.6,-3.6! -0.6,-7.4 4,-9.4! 3,-4! 8,-5.4! 6,-1.2")
		f.Line(lock, 2.3, fur.Outline())
		f.Fill(append(lock, vec{X: 9, Y: 2.5}, vec{X: -9, Y: 2.5}), fur.Mix(white, 0.11))
	})
}

func (f face) rabbit() {
	const fur colour = 0xfdf3ea
	f.bust(0x8fd98a, fur, func() {}, func() {
		f.ears(11, 42, 1.5, func() {
			f.Turned(11, 42, 4+5*max(0, f.Side), func() {
				f.Part(blob("7,44 4.5,24 8,8 14,3 20,9 22,25 17,44"), fur, func() {
					f.Shade(blob("11,42 9,24 11,12 14,8.5 16.6,13 17.4,25 14,42"), pink.Mix(white, 0.2), pink)
				})
			})
		})
		f.Part(mirrored("0,34 16,38.5 27,52 32.5,68 22,83 0,87"), fur, func() {
			f.Fill(oval(16, 53, 12, 14), 0xe3bd96)
			f.blush(23, 70)
		})
		f.eyes(eyes{x: 14, y: 58, size: 0.98, iris: 0x3f9be0, lid: 0xefd9c2, brow: 0xa07a5e})
		f.whiskers(22, 73, 0xa58c80)
		f.muzzle(68, 0.72, 0xff7f96, f.buckTeeth)
		f.At(0, 91, 1, func() {
			f.Both(func() { f.Part(blob("0,0! 9,-4.4 11.5,0 9,4.4"), 0xf0567a) })
			f.Part(oval(0, 0, 2.6, 2.8), 0xf0567a)
		})
	})
}

func (f face) hedgehog() {
	const skin, quills colour = 0xfadfb6, 0x8a5a3a
	f.bust(0xffc49a, quills, f.bib(skin), func() {
		f.Within(mirrored("0,0! 52,0! 52,84! 26,84! 0,70!"), func() {
			f.Part(sketch.Spikes(0, 47, 32, 43, 19), quills.Mix(ink, 0.22), func() {
				f.Turned(0, 48, 9.5, func() { f.Shade(sketch.Spikes(0, 48, 25, 36.5, 19), quills.Mix(skin, 0.3), quills) })
			})
		})
		f.ears(22, 48, 0.6, func() {
			f.Part(oval(27, 43, 6.6, 7), skin, func() { f.Fill(oval(27, 43.6, 3.6, 4), pink) })
		})
		f.Part(mirrored("0,43! 5,37! 7,39.4! 15,35 25,44 30,62 21,80 0,86"), skin, func() {
			f.Fill(oval(0, 74, 14, 12), cream)
			f.blush(21, 68)
		})
		f.eyes(eyes{x: 13, y: 57, size: 0.92, iris: 0x7a4a26, lid: skin, brow: quills})
		f.muzzle(67, 0.95, 0x3a2630)
		f.Turned(-19, 18, -18, func() {
			f.Line(curve("-19,13 -18.6,9 -17,6.6"), 1.6, 0x5a3620)
			f.Part(blob("-17.6,9.6! -14,5.6 -9,6.4! -12.6,10"), 0x6cc04a)
			f.At(-19, 18, 1, func() {
				f.Part(mirrored("0,-5.4! 4.4,-6.6 8,-1 4.4,6.6 0,6.6"), 0xf0443a, func() { f.Fill(oval(-3.8, -2.4, 1.4, 2), white.Faded(0.7)) })
			})
		})
	})
}

func (f face) fox() {
	const fur colour = 0xf7822a
	f.bust(0x6fd0d6, fur, f.bib(cream), func() {
		f.ears(20, 38, 0.8, func() {
			f.Part(blob("7,33! 19,14 34,4! 37.5,24 31,46!"), fur, func() {
				f.Fill(blob("15,36! 22,22 31,14! 32.4,27 29,42!"), cream)
				f.Fill(blob("18,10! 25,15.6! 27,13.4! 31,17! 33,15! 40,20! 40,0!"), 0x4a2a2a)
			})
		})
		f.Part(mirrored("0,26 18,30.5 30.5,44 36,55 43,61! 37.4,63.4! 40,69! 28,74 13,82 0,86"), fur, func() {
			f.Fill(mirrored("0,66! 5,64 12,62.4 24,61 33,55 46,56! 40,90! 0,92!"), cream)
			f.blush(24, 66)
		})
		f.eyes(eyes{x: 15, y: 52.5, size: 0.98, iris: 0x55b04a, lid: fur, brow: 0x8f3a12, keen: 5})
		f.muzzle(66.5, 1, 0x3a2630)
	})
}

func (f face) wolf() {
	const fur, pale colour = 0x8393ab, 0xeef1f6
	f.bust(0x8f86e0, fur, func() { f.Fill(mirrored("0,70 17,80 15,92! 10,90! 7,98! 4,95! 0,102!"), pale) }, func() {
		f.ears(20, 36, 1, func() {
			f.Part(blob("8,30! 16,14 27,3! 34,20 32,44!"), fur.Mix(ink, 0.15), func() {
				f.Shade(blob("16,33! 20,21 26.4,12! 29.4,24 28,40!"), 0xe9c4cc, pale)
			})
		})
		f.Part(mirrored("0,24 18,28 30.5,41 35,50 41,56! 36,58! 42,66! 35,67! 37,75! 27,75.4 14,84 0,87"), fur, func() {
			f.Fill(mirrored("0,58! 5,55 8,45 17,41 26,48 31,58 44,64! 40,90! 0,92!"), pale)
			f.Fill(mirrored("0,22! 9,24! 5,36 3.4,50 5.6,62! 0,64!"), fur.Mix(ink, 0.14))
			f.Fill(oval(0, 74, 15, 12), white)
			f.Both(func() { f.Brush(curve("8,62 13,66 15,72"), 1.2, fur.Faded(0.6)) })
		})
		f.eyes(eyes{x: 15.5, y: 52.5, size: 0.92, iris: 0xffb81f, lid: 0xc5cddb, brow: 0x3f4860, keen: 12})
		f.muzzle(66, 1.3, 0x2f2a3a, f.fangs)
	})
}

func (f face) boar() {
	const fur, mane colour = 0xa06a4e, 0x553329
	f.bust(0xc3dc62, fur, f.bib(0xc99a78), func() {
		f.ears(24, 36, 0.9, func() {
			f.Part(blob("15,33! 27,20 42,17! 41,32 30,46!"), fur.Mix(mane, 0.3), func() {
				f.Fill(blob("23,36! 30,26 38.4,22.6! 36.6,32 30,41!"), 0xe89a94)
			})
		})
		f.Part(mirrored("0,26 19,30 31,45 36,58 40,65! 36,66! 37,73! 31,75 18,85 0,88"), fur, func() {
			f.Fill(oval(0, 78, 25, 18), 0xc99a78)
			f.blush(26, 63)
		})
		f.Part(blob("0,39! -8,31 -12,19! -6.4,22! -5,10! 0,16! 6,7! 7,19! 13,16! 9,30"), mane)
		f.eyes(eyes{x: 16, y: 50.5, size: 0.86, iris: 0xb5661e, lid: fur, brow: mane, keen: 16})
		f.mouth(77.5, 0.85)
		f.Both(func() { f.Part(blob("12.6,80! 18,74 19.6,63.6! 24.6,73 19.6,81.6"), cream) })
		f.Part(mirrored("0,56.5 8,58.5 13.4,67 9.4,73.4 0,74.4"), 0xf5a39c, func() {
			f.Both(func() { f.Fill(oval(5, 66.4, 2.3, 3.4), throat) })
			f.Brush(curve("-7,61.4 -3.6,59.6 0,59.2"), 1.4, white.Faded(0.6))
		})
	})
}

func (f face) bear() {
	const fur, tan colour = 0xb4753a, 0xf3d3a0
	f.bust(0x86c5f5, fur, func() {}, func() {
		f.ears(18, 42, 0.5, func() {
			f.Part(oval(27, 25, 12, 12), fur, func() { f.Fill(oval(26.4, 26, 6.8, 6.8), tan.Mix(pink, 0.3)) })
		})
		f.Part(blob("10,88! 21,86! 24,96! 13,98!"), 0xe5483f, func() { f.Line(curve("10,94.6 24,92.2"), 1.8, cream) })
		f.Part(mirrored("0,76 25,73! 26.5,82 15,90 0,92"), 0xe5483f)
		f.Part(mirrored("0,22 20,26 32,41 37,61 25,79.5 0,85"), fur, func() {
			f.Fill(mirrored("0,53.5 10,57 17,70 11,81 0,83"), tan)
			f.blush(26, 63)
		})
		f.tuft(23.5, fur)
		f.eyes(eyes{x: 16, y: 49, size: 0.88, iris: 0x7a4520, lid: fur, brow: 0x5e3518})
		f.muzzle(62.5, 1.45, 0x3a2630)
	})
}

func (f face) lynx() {
	const fur, spot colour = 0xe6b56c, 0x6b4026
	f.bust(0xf08fb0, fur, f.bib(cream), func() {
		f.ears(21, 38, 0.7, func() {
			f.Part(blob("27.6,17! 27,9 30,2! 31.4,7.6! 34.4,5! 32,17!"), 0x7a5238)
			f.Part(blob("9,32! 18,20 30,12! 35,27 32,46!"), fur, func() {
				f.Shade(blob("17,35! 22,26 28.6,20.6! 30.4,30 28,41!"), pink, cream)
				f.Line(curve("21,16 30,11! 35,21"), 5, 0x3d2a2a)
			})
		})
		f.Both(func() {
			f.Part(blob("28,48! 38,58 43,70! 37,69! 37,81! 31,77! 26,88! 14,78!"), cream, func() {
				f.Brush(curve("32,60 36,63 39,68"), 2.2, spot)
				f.Brush(curve("28,69 32,72 34,77"), 2.2, spot)
			})
		})
		f.Part(mirrored("0,27 18,31 30.5,44 33,60 20,78 0,84"), fur, func() {
			f.Both(func() {
				f.Fill(oval(15, 54.6, 9.6, 9.6), cream)
				f.Fill(oval(6.6, 73, 10, 9.6), cream)
				f.Brush(curve("6.4,29 5.8,33 4.6,37"), 2.2, spot)
				for _, at := range sketch.Points("27,48 28.6,58 24.6,65 14,33.6") {
					f.Fill(oval(at.X, at.Y, 1.5, 1.3), spot)
				}
			})
			f.Brush(curve("0,28 0,34 0,41"), 2.4, spot)
		})
		f.eyes(eyes{x: 15, y: 53, size: 0.98, iris: 0x8fd03a, lid: fur, brow: spot, keen: 9})
		f.whiskers(15, 71, 0x8a6a50)
		f.muzzle(65.5, 0.85, 0xe8707a, f.fangs)
	})
}
