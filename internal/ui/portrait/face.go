package portrait

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/sketch"
)

// This file has what all the animals share, so that they are of one family and every mood reads alike on each.

const (
	pink   colour = 0xf7a1ac
	cream  colour = 0xfff4e2
	throat colour = 0x7a2438
	gold   colour = 0xffc93c
)

// face is a pen that knows the expression to draw.
type face struct {
	*sketch.Pen
	Expression
	whole animal.Animal // the animal, if all of it is drawn and not just its bust
}

// pose is how a mood holds the head and the eyes. Angles are in degrees.
type pose struct {
	tilt, droop float64    // of the head, and of the ears outward
	gaze        vec        // in eye widths
	lid         float64    // the share of the eye that is covered
	brow        [2]float64 // how high the left and the right brow are raised
	fret        float64    // how far their inner ends are raised
	gape        float64    // how far a beak is open
}

func (f face) pose() pose {
	switch f.Mood {
	case Thinking:
		return pose{tilt: 5, gaze: vec{X: 0.36, Y: -0.38}, brow: [2]float64{-1, 2.5}, fret: -4}
	case Worried:
		return pose{droop: 16, brow: [2]float64{2, 2}, fret: 24, gape: 0.55}
	case Pleased:
		return pose{tilt: -5, droop: -3, gaze: vec{X: -0.14, Y: 0.1}, lid: 0.4, brow: [2]float64{2, -0.5}, fret: -6, gape: 0.3}
	case Happy:
		return pose{tilt: -6, droop: -4, brow: [2]float64{1.5, 1.5}, fret: 6, gape: 1}
	case Beaten:
		return pose{tilt: 5, droop: 24, gaze: vec{X: 0, Y: 0.08}, lid: 0.24, fret: 20}
	default:
		return pose{gape: 0.3}
	}
}

// bust paints the shoulders on a round backdrop, or else the whole body, and then the head as the mood holds it.
func (f face) bust(backdrop, coat colour, chest, head func()) {
	if f.whole == 0 {
		f.shoulders(backdrop, coat, chest)
	} else {
		f.body(coat, chest)
	}
	f.At(0, 5, 0.94, func() { f.Turned(0, 62, f.pose().tilt, head) })
	switch f.Mood {
	case Thinking:
		f.Part(oval(38, 27, 1.8, 1.8), white)
		f.Part(oval(42, 19.5, 2.8, 2.8), white)
		f.Part(oval(43, 8, 4.8, 4.6), white)
	case Worried:
		f.Part(blob("32,29! 36.4,38 32,43 27.6,38"), 0x8fdcff, func() { f.Fill(oval(30.6, 38, 1, 1.7), white) })
	case Happy:
		f.sparkle(41, 82, 1)
		f.sparkle(-41, 84, 0.7)
	default:
	}
}

func (f face) shoulders(backdrop, coat colour, chest func()) {
	disc := oval(0, 53.5, 46, 46)
	f.Within(disc, func() {
		f.Shade(disc, backdrop.Mix(white, 0.28), backdrop.Mix(ink, 0.06))
		f.Fill(oval(0, 53.5, 40, 40), white.Faded(0.16))
		f.Part(mirrored("0,68 18,73 28,88 31,108! 0,108!"), coat, chest, func() { f.Fill(oval(1, 72, 27, 17.5), ink.Faded(0.2)) })
	})
}

func (f face) sparkle(x, y, zoom float64) {
	f.At(x, y, zoom, func() { f.Part(mirrored("0,-7! 1.8,-1.8 6.5,0! 1.8,1.8 0,7!"), 0xffe066) })
}

// bib returns the markings of a plain, pale chest.
func (f face) bib(c colour) func() { return func() { f.Fill(oval(0, 96, 15, 20), c) } }

// ears paints the right ear and its mirror image. They turn round x, y with the mood, the more the looser they are.
func (f face) ears(x, y, loose float64, ear func()) {
	f.Both(func() { f.Turned(x, y, loose*f.pose().droop, ear) })
}

func (f face) blush(x, y float64) {
	f.Both(func() { f.Glow(x, y, 8.5, colour(0xff8090).Faded(0.6)) })
}

// eyes says where the right eye is and how the pair looks.
type eyes struct {
	x, y, size      float64
	iris, lid, brow colour
	lash            colour  // of a shut eye; zero for ink
	keen            float64 // how far the brows slant toward the nose, in degrees
}

func (f face) eyes(e eyes) {
	pose := f.pose()
	if e.lash == 0 {
		e.lash = ink
	}
	f.Both(func() {
		f.At(e.x, e.y, 1.06*e.size, func() {
			switch {
			case f.Mood == Happy:
				f.Brush(curve("-6,2 0,-3.4 6,2"), 3, e.lash)
			case f.Blinking:
				f.Brush(curve("-6.2,0.6 0,3.6 6.2,0.6"), 2.6, e.lash)
			default:
				f.openEye(e, pose)
			}
			slant := pose.fret
			if slant < 10 {
				slant -= e.keen
			}
			f.At(0.5, -11.5-pose.brow[int(f.Side+1)/2], 1, func() {
				f.Turned(0, 0, slant, func() { f.Brush(curve("-4.6,0.7 0,-0.7 4.6,0.7"), 2.3+e.keen/16, e.brow) })
			})
		})
	})
}

func (f face) openEye(e eyes, pose pose) {
	ball := oval(0, 0, 6.5, 7.4)
	iris := 1.0
	if f.Mood == Worried {
		iris = 0.66
	}
	f.At(0, -0.6, 1, func() { f.Line(ball, 1.7, ink) })
	f.Within(ball, func() {
		f.Shade(ball, 0xd9dcec, white)
		f.At(6.5*pose.gaze.X*f.Side-0.5, 7*pose.gaze.Y, iris, func() {
			f.Shade(oval(0, 0, 5.9, 7), e.iris.Mix(ink, 0.85), e.iris.Mix(white, 0.15))
			f.Fill(oval(0, -0.5, 4.1, 4.8), 0x170d14)
			f.Fill(oval(-1.8*f.Side, -2.5, 2.1, 2.2), white)
			f.Fill(oval(2.1*f.Side, 2.6, 1, 1), white.Faded(0.85))
		})
		if pose.lid > 0 {
			f.Turned(0, 0, pose.fret*0.8, func() {
				f.At(0, 14.8*pose.lid-7.4, 1, func() {
					lid := blob("-10,-12! 10,-12! 10,2.4! 0,0 -10,2.4!")
					f.Fill(lid, e.lid)
					f.Line(lid, 1.5, ink)
				})
			})
		}
	})
}

// nose paints a rounded triangle with a gleam.
func (f face) nose(y, size float64, c colour) {
	f.At(0, y, size, func() {
		f.Shade(mirrored("0,-3.2 3.8,-2.8 5,-0.6 2.6,2.4 0,3.6"), c.Mix(white, 0.12), c.Mix(ink, 0.3))
		f.Fill(oval(-1.3, -1.6, 1.8, 0.8), white.Faded(0.6))
	})
}

// mouth paints a mouth whose middle is at y. The teeth, if any, hang from the upper lip.
func (f face) mouth(y, size float64, teeth ...func()) {
	f.At(0, y, size, func() {
		lip := curve("-9,-1.6 -4.6,1.7 0,0! 4.6,1.7 9,-1.6")
		open := shape(nil)
		switch f.Mood {
		case Thinking:
			lip = curve("-4.5,2.2 0,1 6,1.6")
			teeth = nil
		case Worried:
			open = mirrored("0,1 4,2 5.8,5.6 3.6,6.8 0,6.2")
			lip = nil
			teeth = nil
		case Pleased:
			lip = curve("-7.5,0 -3.8,1.7 0,0.4! 5.6,1.2 10.5,-3.4")
			f.Brush(curve("8.8,-4.6 10.8,-3.8 12,-2"), 1.3, ink)
		case Happy:
			open = mirrored("0,0! 4.6,1.4 8.8,-1.2! 6.4,7 0,10.5")
		case Beaten:
			lip = curve("-6,0.8 0,2.6 6,0.4")
			teeth = nil
		default:
			open = mirrored("0,0! 2.6,1.4 5.2,1.6! 3.4,5.4 0,6.6")
		}
		if open != nil {
			f.Line(open, 1.5, ink)
			f.Within(open, func() {
				f.Fill(open, throat)
				f.Fill(oval(0, 9.4, 5, 5.4), 0xff8496)
			})
		}
		for _, paint := range teeth {
			paint()
		}
		if lip != nil {
			f.Brush(lip, 1.8, ink)
		}
	})
}

// muzzle paints a nose at y with the mouth below it.
func (f face) muzzle(y, size float64, nose colour, teeth ...func()) {
	lip := y + 3.4*size + 2.8
	f.Line(shape{{Y: y}, {Y: lip + 0.6}}, 1.4, ink)
	f.mouth(lip, 0.95, teeth...)
	f.nose(y, size, nose)
}

func (f face) tooth(s shape) {
	f.Line(s, 0.9, ink)
	f.Fill(s, white)
}

func (f face) buckTeeth() {
	f.Both(func() { f.tooth(blob("0.2,0.2! 3,1.4! 2.8,4.4 0.2,4.8!")) })
}

func (f face) fangs() {
	f.Both(func() { f.tooth(blob("3.8,1.6! 6.8,0.6! 5.7,4.4!")) })
}

func (f face) whiskers(x, y float64, c colour) {
	f.Both(func() {
		f.At(x, y, 1, func() {
			f.Brush(curve("0,-1 10,-3.4 20,-3"), 0.9, c)
			f.Brush(curve("0,1.6 10,1.6 19,4.4"), 0.9, c)
		})
	})
}

// beak paints an upper bill whose root is at y, over a lower one that opens with the mood, and the corners of a smile.
func (f face) beak(y, size float64, c colour, upper shape) {
	f.At(0, y, size, func() {
		gape := f.pose().gape
		if f.Mood != Thinking && f.Mood != Worried {
			f.Both(func() { f.Brush(curve("5,6.4 10.4,5 13.6,0.8"), 1.7/size, ink) })
		}
		f.At(0, 6.5*gape, 1, func() {
			f.Part(mirrored("0,0 7.4,2! 5,9.4 0,13"), c.Mix(0xc0501a, 0.25), func() {
				f.Fill(mirrored("0,0 5.8,2! 3.6,8 0,10.4"), throat)
				f.Fill(oval(0, 8.4, 2.6, 2), 0xff8496)
			})
		})
		f.Part(upper, c, func() {
			f.Brush(curve("-2.6,0.4 -3,3.6 -1.6,7.4"), 1.5, white.Faded(0.55))
		})
	})
}

// feathers paints rows of small scallops on a chest.
func (f face) feathers(c colour) {
	for _, at := range sketch.Points("-10,91 0,92 10,91 -5,96.5 5,96.5") {
		f.At(at.X, at.Y, 1, func() { f.Brush(curve("-3,-1 0,1.2 3,-1"), 1.3, c) })
	}
}
