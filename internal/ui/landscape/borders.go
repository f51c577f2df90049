package landscape

import (
	"math"

	"fiverow/internal/ui/paint"
)

// border is what lies between a land and the next.
type border struct {
	kind   borderKind
	colour colour
}

type borderKind uint8

const (
	river  borderKind = iota // with a bridge
	cliff                    // with stairs
	summit                   // the end of the world: a range of mountains under the sky
)

// A border is made in pieces of this width. It hides the straight line along which the two grounds meet.
const pieceWidth = 128.0

// wave returns how far a region's border lies from that line at x.
func (r *region) wave(x float64) float64 {
	return 15*math.Sin(x/88+2.1*float64(r.index)) + 6*math.Sin(x/41+float64(r.index))
}

// along returns a line that follows the border from before a piece to after it.
func (r *region) along(left float64, offset func(x float64) float64) (s shape) {
	for x := left - 8; x <= left+pieceWidth+8; x += 2 {
		s = append(s, vec{X: x, Y: r.wave(x) + offset(x)})
	}
	return s
}

// band returns the strip between two lines along the border.
func band(upper, lower shape) shape {
	s := append(shape{}, upper...)
	for i := range lower {
		s = append(s, lower[len(lower)-1-i])
	}
	return s
}

// borderPiece returns the stamp of the nth piece from the map's middle.
func (r *region) borderPiece(n int) paint.Sprite {
	left := float64(n) * pieceWidth
	return piece("border", 16*n+r.index, paint.Rect{X: left, Y: -100, W: pieceWidth, H: 190}, func(p pen) {
		// Details are drawn in every piece that they reach into.
		details := func(gap float64, paint func(n int)) {
			for n := int(left/gap) - 2; n < int((left+pieceWidth)/gap)+3; n++ {
				x := gap * (float64(n) + 0.4*chance(n, r.index, 7))
				p.At(x, r.wave(x), 1, func() { paint(n) })
			}
		}
		line := func(y, ripple float64) shape {
			return r.along(left, func(x float64) float64 { return y + ripple*math.Sin(x/17+y)*math.Sin(x/43) })
		}
		switch r.border.kind {
		case river:
			r.river(p, line, details)
		case cliff:
			r.cliff(p, line, details)
		case summit:
			p.Fill(band(line(-28, 3), line(30, 0)), r.far)
			p.Line(line(-28, 3), 3, r.far.Mix(lava, 0.4))
		}
	})
}

func (r *region) river(p pen, line func(y, ripple float64) shape, details func(float64, func(int))) {
	flow, above := r.border.colour, lands[r.index+1].near
	bank := above.Mix(0xa8744a, 0.7)
	foam := white.Faded(0.7)
	if flow == lava {
		bank, foam = 0x3c2840, lamplight
	}
	p.Fill(band(line(0, 0), line(39, 4)), r.far.Mix(cream, 0.5))
	p.Fill(band(line(-35, 3), line(0, 0)), bank)
	p.Fill(band(line(-22, 2), line(31, 3)), flow)
	p.Fill(band(line(-22, 2), line(-13, 3)), flow.Mix(shade, 0.24))
	p.Fill(band(line(12, 7), line(31, 3)), flow.Mix(0xfffbc0, 0.22))
	p.Line(line(28, 3), 3, foam)
	p.Line(line(31, 3), 1.4, flow.Outline().Faded(0.6))
	p.Line(line(-22, 2), 1.4, bank.Outline())
	details(46, func(n int) {
		p.At(0, 22*chance(n, 1, r.index)-8, 1, func() {
			switch luck := chance(n, 2, r.index); {
			case luck < 0.16:
				p.Line(oval(1, 2, 17, 5), 1.6, foam)
				beside(p, 0, 2, 0.5, prop{rock, bank.Mix(granite, 0.7), 0})
			default:
				p.Brush(curve("-14,0 -7,-2 0,0 7,2 14,0"), 2.4, foam)
			}
		})
	})
	turf(p, line(-40, 0), line(-32, 0), above)
}

// turf paints the edge of a land's ground, which hangs over what lies below it in scallops.
func turf(p pen, upper, lower shape, ground colour) {
	shadow := make(shape, len(lower))
	for i, v := range lower {
		lower[i].Y += 5.5 * math.Abs(math.Sin(v.X/7+1.3*math.Sin(v.X/23)))
		shadow[i] = vec{X: v.X, Y: lower[i].Y + 4}
	}
	p.Fill(band(upper, shadow), shade.Faded(0.22))
	p.Line(lower, 2.3, ground.Outline())
	for i := range upper {
		upper[i].Y -= 3
	}
	p.Fill(band(upper, lower), ground)
}

func (r *region) cliff(p pen, line func(y, ripple float64) shape, details func(float64, func(int))) {
	stone := r.border.colour
	p.Fill(band(line(0, 0), line(50, 5)), shade.Faded(0.16))
	p.Fill(band(line(-34, 0), line(30, 0)), stone.Mix(shade, 0.45))
	for layer := range 2 {
		details(31, func(n int) {
			if n&1 != layer {
				return
			}
			luck := chance(n, 3, r.index)
			p.At(0, 5*luck, 1, func() {
				p.Part(blob("-19,-36! 19,-36! 22,4! 19,32! 2,37! -20,32! -22,-6!"), stone.Mix(shade, 0.14*luck+0.1*float64(1-layer)), func() {
					p.Fill(blob("8,-36! 11,2! 4,40! 30,40! 30,-36!"), shade.Faded(0.15))
					p.At(0, 24*luck, 1, func() { p.Brush(curve("-22,-8 -10,-5! 0,-9"), 1.8, shade.Faded(0.3)) })
				})
			})
		})
	}
	details(83, func(n int) { beside(p, 0, 44, 0.4+0.3*chance(n, 4, r.index), prop{rock, stone, 0}) })
	turf(p, line(-44, 0), line(-28, 0), lands[r.index+1].near)
}

// The ways over a border. Their foot lies below it, by crossingFoot.
const crossingFoot = 46

var bridge = &drawing{"bridge", 32, 108, func(p pen, wood, _ colour) {
	p.Fill(blob("20,-72! 38,-64 41,-40 36,-16! 20,-14!"), shade.Faded(0.25))
	for y := -92.0; y < 0; y += 11.5 {
		reach := 27 - math.Abs(y+46)/14
		p.Part(box(-reach, y, reach, y+11.5), wood.Mix(cream, 0.3*chance(int(y), 0, 0)))
	}
	p.Both(func() {
		each(p, "24,-86 28,-42 24,2", 1, func() { p.Part(box(-3.5, -16, 3.5, 0), wood.Mix(ink, 0.25)) })
		pole(p, curve("24,-102 28,-60 24,-14"), 4, wood.Mix(red, 0.45))
		berries(p, "24,-103 24,-15", 4, gold)
	})
}}

var stairs = &drawing{"stairs", 32, 92, func(p pen, stone, _ colour) {
	p.Fill(blob("20,-76! 32,-76! 42,4! 20,4!"), shade.Faded(0.25))
	for y := -86.0; y < 0; y += 15 {
		reach := 30 + y/12
		p.Part(box(-reach, y, reach, y+15), stone, func() { p.Fill(box(-reach, y+9, reach, y+16), shade.Faded(0.26)) })
	}
}}

var waterfall = &drawing{"waterfall", 48, 120, func(p pen, flow, _ colour) {
	p.Part(oval(0, 0, 46, 14), flow)
	p.Part(blob("-21,-88! -44,-98 -36,-114 -6,-120 20,-114 42,-112 44,-96 20,-88! 19,-70 22,-4! -22,-4! -19,-70"), flow, func() {
		p.Fill(box(-30, -84, 30, 0), white.Faded(0.25))
		strokes(p, "-12,-82 -13,-44 -2,-70 -2,-20 10,-84 11,-56 13,-42 14,-14 -14,-32 -15,-12 -16,-104 2,-104", 2.6, white.Faded(0.8))
	})
	each(p, "-30,-84 30,-84", 0.5, func() { rock.draw(p, granite, 0) })
	each(p, "-18,-5 18,-5 0,-2", 1, func() { p.Fill(puff(0, 0, 14, 9, 7), white) })
}}

var signboard = &drawing{"signboard", 90, 62, func(p pen, _, _ colour) {
	p.Fill(oval(10, 0, 72, 6), shade.Faded(0.18))
	p.Both(func() { p.Part(box(46, -30, 55, 1), bark) })
	p.Part(mirrored("0,-62 84,-60! 87,-37 84,-14! 0,-13"), 0xc8905a)
	p.Fill(mirrored("0,-58 80,-56! 83,-37 80,-18! 0,-17"), cream)
}}

// volcano stands on the horizon behind Dragon's castle.
var volcano = &drawing{"volcano", 230, 290, func(p pen, stone, _ colour) {
	p.Glow(0, -200, 104, lava.Faded(0.7))
	each(p, "-14,-232 24,-256 -4,-276", 1, func() { p.Fill(puff(0, 0, 34, 20, 8), colour(0xf0c0d0).Faded(0.4)) })
	p.Part(blob("-230,10! -130,-62 -76,-140 -44,-204! -20,-197! 4,-205! 24,-197! 44,-204! 80,-134 136,-60 230,10!"), stone, func() {
		p.Fill(blob("20,-210! 34,-140! 20,-100! 60,-50! 50,14! 240,14! 80,-210!"), shade.Faded(0.28))
		strokes(p, "-70,-110 -92,-60 -92,-60 -84,-30 -130,-40 -150,-6", 2.4, shade.Faded(0.3))
		flow := blob("-60,-214! 60,-214! 56,-166 44,-150 33,-172! 24,-126 12,-112 4,-160! -10,-150 -20,-84 -34,-96 -32,-164! -48,-152 -62,-170")
		p.Line(flow, 3, red)
		p.Shade(flow, lamplight, lava)
	})
	berries(p, "-40,-232 46,-226 12,-226", 3.4, gold)
}}

// peak is a distant mountain in white, to be tinted.
var peak = &drawing{"peak", 130, 130, func(p pen, _, _ colour) {
	p.Fill(blob("-140,14! -64,-70! -46,-62! 0,-130! 52,-58! 68,-66! 140,14!"), white)
	p.Fill(blob("0,-130! 52,-58! 68,-66! 140,14! 20,14! 28,-40! 4,-70!"), shade.Faded(0.14))
}}

// hill is a rise of the ground in white, to be tinted. It fades toward its foot.
var hill = &drawing{"hill", 170, 96, func(p pen, _, _ colour) {
	p.Shade(blob("-184,0! -110,-50 -20,-94 80,-66 184,0!"), white, white.Faded(0))
}}

// dab is a round spot in white, to be tinted. The road is a row of them.
var dab = &drawing{"dab", 4, 4, func(p pen, _, _ colour) { p.Fill(oval(0, 0, 16, 15), white) }}
