package sprites

import (
	"image"
	"math"
)

// PaperBoard returns a square sheet of paper, without its squares.
func PaperBoard(size int) *image.RGBA {
	var tooth [1021]int
	for i := range tooth {
		tooth[i] = int(40 + 22*hash(i) + 14*noise(float64(i)/5))
	}
	palette := ramp(hex(0xfffefa), hex(0xebe7da))
	starts := make([]int, size)
	for x := range starts {
		starts[x] = int(512 + 511*hash(x))
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		shade := 90 * y / size
		row := img.Pix[y*img.Stride:]
		for x, start := range starts {
			*(*[4]uint8)(row[4*x:]) = palette[tooth[(start+y)%len(tooth)]+shade]
		}
	}
	return img
}

// PencilCross returns a cross in white, to be tinted. Each variant is drawn a little differently, as by hand.
func PencilCross(size, variant int) *image.RGBA {
	type stroke struct{ sin, cos, bend, shift float64 }
	var strokes [2]stroke
	for i := range strokes {
		s := &strokes[i]
		seed := 16*variant + 4*i + 3
		s.sin, s.cos = math.Sincos(math.Pi/4 + float64(i)*math.Pi/2 + 0.09*hash(seed))
		s.bend, s.shift = 0.09*hash(seed+1), 0.04*hash(seed+2)
	}
	return pencil(size, 0.125, func(x, y float64) (away, along float64) {
		away = 2
		for _, s := range strokes {
			u, v := x*s.cos+y*s.sin, y*s.cos-x*s.sin
			if d := length(beyond(u+0.98, 0, 1.96), v-s.shift-s.bend*(u*u-0.3)); d < away {
				away = d
				along = 0.5 + u/2
			}
		}
		return away, along
	})
}

// PencilRing returns a ring in white, drawn as [PencilCross] is. Its end runs a little past its start.
func PencilRing(size, variant int) *image.RGBA {
	const turns = 1.1
	seed := 16*variant + 5
	start, oval := 0.62+0.1*hash(seed), 0.035*hash(seed+1)
	return pencil(size, 0.1, func(x, y float64) (away, along float64) {
		r := length(x, y) + (oval+0.04)*x*y + oval*(x*x-y*y)
		away = 2
		if r < 0.5 || r > 1 {
			return away, 0
		}
		turn := math.Atan2(y, x)/(2*math.Pi) - start + 2
		for t := turn - math.Floor(turn) - 1; t < 2; t++ {
			if d := length(4.7*beyond(t, 0, turns), r-0.8+0.09*unit(t/turns)); d < away {
				away = d
				along = t / turns
			}
		}
		return away, along
	})
}

// pencil shades a stroke, given each place's distance from it and how far along it that is, from 0 to 1.
// The hand presses less toward the end, and the paper's tooth shows through.
func pencil(size int, halfWidth float64, stroke func(x, y float64) (away, along float64)) *image.RGBA {
	sharp := float64(size) / 2
	rough := unit(float64(size) / 70)
	halfWidth *= 1 - 0.3*unit(float64(size-40)/120) // a large mark is not drawn with a much thicker pencil
	return square(size, func(x, y float64) (rgb, float64) {
		away, along := stroke(x, y)
		if away > halfWidth+2/sharp {
			return black, 0
		}
		tooth := rough * hash(int((x+1)*sharp)+977*int((y+1)*sharp))
		width := halfWidth * (1.05 - 0.25*along*along)
		return white, unit((width-away)*sharp+0.5+0.45*tooth) * (0.93 - 0.1*along + 0.13*tooth)
	})
}
