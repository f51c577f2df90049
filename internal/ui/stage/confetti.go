package stage

import (
	"math"
	"math/rand/v2"

	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

const (
	burstTicks    = 6 // between two bursts, in step with the stones of a five as they light up
	confettiTicks = 100
	bursts        = 5
)

var confettiInks = [...]paint.Ink{0xffc93cff, 0xff5d73ff, 0x2fc7e8ff, 0x6bd64fff, 0xb07cffff, 0xff8f33ff}

// burstPoints returns where confetti comes from: the winner's five, or else a row across the board.
func burstPoints(pos *logic.Position) []logic.Point {
	if fives := pos.Fives(pos.Outcome().Winner); len(fives) > 0 {
		return fives[0][:bursts]
	}
	size := pos.Rules().Size
	points := make([]logic.Point, bursts)
	for i := range points {
		points[i] = logic.Point{Col: (2*i + 1) * size / (2 * bursts), Row: size / 2}
	}
	return points
}

// drawConfetti paints the celebration as it is some ticks after its start. Each frame throws the same pieces anew.
func drawConfetti(c *paint.Canvas, from []paint.Vec, reach float64, ticks int) {
	const pieces = 22 // in a burst
	for i, point := range from {
		t := float64(ticks-(i+1)*burstTicks) / confettiTicks
		if t < 0 || t > 1 {
			continue
		}
		random := rand.New(rand.NewPCG(uint64(i), 5))
		for n := range pieces {
			// Air soon brakes the throw, and the piece then flutters down.
			sin, cos := math.Sincos(2 * math.Pi * (float64(n) + random.Float64()) / pieces)
			throw := paint.Vec{X: cos, Y: sin - 0.55}.Times(reach * (0.14 + 0.36*random.Float64()) * (1 - math.Exp(-8*t)))
			spin := 6*random.Float64() + t*(10+14*random.Float64())
			at := point.Plus(throw).Plus(paint.Vec{X: 0.03 * t * math.Sin(spin), Y: 0.5 * t * t}.Times(reach))
			size := (2 + reach/110) * min(1, 14*t+0.2)
			half := paint.Vec{X: math.Cos(spin), Y: math.Sin(0.7 * spin)}.Times(0.8 * size)
			c.Line(at.Minus(half), at.Plus(half), size, confettiInks[(n+i)%len(confettiInks)].Faded(4*(1-t)))
		}
	}
}
