// Package sprites draws the pictures of pieces, boards and icons, at whatever size in pixels is asked for.
// It is plain Go, and needs no window. Light falls from the upper left.
package sprites

import (
	"image"
	"math"
)

// rgb is a colour with channels from 0 to 1.
type rgb struct{ r, g, b float64 }

var (
	black = rgb{}
	white = rgb{1, 1, 1}
)

func hex(v uint32) rgb {
	return rgb{float64(v>>16) / 255, float64(v>>8&0xff) / 255, float64(v&0xff) / 255}
}

func (c rgb) times(k float64) rgb { return rgb{c.r * k, c.g * k, c.b * k} }

func (c rgb) mix(d rgb, t float64) rgb {
	return rgb{c.r + (d.r-c.r)*t, c.g + (d.g-c.g)*t, c.b + (d.b-c.b)*t}
}

// lit moves the colour toward white for positive k, and toward black for negative k.
func (c rgb) lit(k float64) rgb {
	if k < 0 {
		return c.times(1 + k)
	}
	return c.mix(white, k)
}

// unit clamps to 0..1. The built-in min and max handle NaN, which makes them slow as WebAssembly.
func unit(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// smooth eases from 0 at lo to 1 at hi.
func smooth(lo, hi, v float64) float64 {
	t := unit((v - lo) / (hi - lo))
	return t * t * (3 - 2*t)
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// hash returns a fixed number from -1 to 1 for each n.
func hash(n int) float64 {
	h := uint32(n) * 0x9e3779b1
	h = (h ^ h>>15) * 0x85ebca6b
	return float64((h^h>>13)&0xffff)/0x8000 - 1
}

// noise wanders smoothly between -1 and 1, turning about once for each unit of x.
func noise(x float64) float64 {
	cell := math.Floor(x)
	a, b := hash(int(cell)), hash(int(cell)+1)
	return a + (b-a)*smooth(0, 1, x-cell)
}

func put(img *image.RGBA, x, y int, c rgb, alpha float64) {
	pix := img.Pix[y*img.Stride+4*x:][:4]
	k := 255 * unit(alpha)
	pix[0] = uint8(unit(c.r)*k + 0.5)
	pix[1] = uint8(unit(c.g)*k + 0.5)
	pix[2] = uint8(unit(c.b)*k + 0.5)
	pix[3] = uint8(k + 0.5)
}

// square shades a picture whose x and y run from -1 to 1.
func square(size int, shade func(x, y float64) (c rgb, alpha float64)) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	half := float64(size) / 2
	for y := range size {
		for x := range size {
			c, alpha := shade((float64(x)+0.5)/half-1, (float64(y)+0.5)/half-1)
			put(img, x, y, c, alpha)
		}
	}
	return img
}

// round shades a picture as square does, and cuts it to a circle. The shader gets the distance r from the centre too.
func round(size int, shade func(x, y, r float64) (c rgb, alpha float64)) *image.RGBA {
	return square(size, func(x, y float64) (rgb, float64) {
		r := length(x, y)
		cover := unit((1 - r) * float64(size) / 2)
		if cover == 0 {
			return black, 0
		}
		c, alpha := shade(x, y, r)
		return c, alpha * cover
	})
}

// facing is 1 where a rim faces the light and -1 opposite.
func facing(x, y, r float64) float64 { return -(0.6*x + 0.8*y) / (r + 1e-9) }
