package sprites

import (
	"image"
	"math"
)

// Board returns a square slab of straight-grained maple with rounded, bevelled edges.
func Board(size int) *image.RGBA { return bevelled(wood(size), 0.42) }

// bevelled rounds a slab's corners and edges, which catch the light by gloss.
func bevelled(img *image.RGBA, gloss float64) *image.RGBA {
	size := img.Rect.Dx()
	side := float64(size)
	radius, bevel := math.Max(3, side*0.018), math.Max(1.5, side*0.008)
	band := int(radius) + 1
	for y := range size {
		for x := 0; x < size; x++ {
			if x == band && y >= band && y < size-band {
				x = max(x, size-band)
			}
			dx, dy := beyond(float64(x)+0.5, radius, side), beyond(float64(y)+0.5, radius, side)
			out := length(dx, dy)
			pix := img.RGBAAt(x, y)
			c := rgb{float64(pix.R), float64(pix.G), float64(pix.B)}.times(1.0 / 255)
			edge := smooth(radius-bevel*1.4, radius, out)
			put(img, x, y, c.lit(edge*(gloss*facing(dx, dy, out)-0.1)), radius-out+0.5)
		}
	}
	return img
}

// beyond returns how far v lies outside the part of a side that the corners leave straight.
func beyond(v, radius, side float64) float64 {
	return math.Min(v-radius, 0) + math.Max(v-side+radius, 0)
}

// ramp returns the opaque pixels from one colour to another.
func ramp(from, to rgb) (pixels [256][4]uint8) {
	for i := range pixels {
		c := from.mix(to, float64(i)/255)
		pixels[i] = [4]uint8{uint8(255 * c.r), uint8(255 * c.g), uint8(255 * c.b), 255}
	}
	return pixels
}

// wood bends one cross-section of growth rings down the board, so that a pixel costs a few table reads.
func wood(size int) *image.RGBA {
	const samples = 8192
	side := float64(size)
	var rings [samples]float32
	fine := unit(side / 500) // rings thinner than a pixel would shimmer
	for i := range rings {
		u := float64(i) / samples
		year := 78*u + 2.6*noise(14*u+3)
		late := smooth(0.45, 0.9, year-math.Floor(year)) * smooth(1, 0.9, year-math.Floor(year))
		rings[i] = float32(0.42 + 0.13*noise(9*u) + 0.08*noise(41*u+7) + fine*(0.2*late*(0.75+0.45*noise(year))+0.05*noise(520*u)))
	}
	var fibres [1024]float32
	for i := range fibres {
		fibres[i] = float32(0.05 * noise(float64(i)/(4+side/90)))
	}
	palette := ramp(hex(0xf7dba2), hex(0xc08a42))
	type column struct {
		at, sway, shade float32
		fibre           int
	}
	columns := make([]column, size)
	for x := range columns {
		u := float64(x) / side
		columns[x] = column{float32(samples * (0.05 + 0.9*u)), float32(noise(3*u + 21)), float32(0.1 * u), int(512 + 511*hash(x))}
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		v := float64(y) / side
		drift, sway := float32(samples*0.005*noise(1.6*v+5)), float32(samples*0.011*noise(2.1*v+11))
		shade := float32(0.14*v - 0.14)
		row := img.Pix[y*img.Stride:]
		for x, col := range columns {
			tone := rings[int(col.at+drift+sway*col.sway)] + fibres[(col.fibre+y)%len(fibres)] + col.shade + shade
			*(*[4]uint8)(row[4*x:]) = palette[min(255, max(0, int(255*tone)))]
		}
	}
	return img
}

// Table returns the pool of light on the table. It has no detail, and may be stretched.
func Table(size int) *image.RGBA {
	return square(size, func(x, y float64) (rgb, float64) { return table(x, y), 1 })
}

// LightTable returns the [Table] of the light theme.
func LightTable(size int) *image.RGBA {
	return square(size, func(x, y float64) (rgb, float64) {
		return hex(0xf1f5f1).mix(hex(0xd7e2dd), smooth(0, 2.3, length(x+0.5, y+0.65))), 1
	})
}

func table(x, y float64) rgb {
	return hex(0x2a3d42).mix(hex(0x141d21), smooth(0, 2.3, length(x+0.5, y+0.65)))
}

// Cloth returns a faint weave that tiles over the [Table].
func Cloth(size int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			thread := hash(x+y/6*size) + hash(-1-y-x/6*size) + hash(1<<20+x+y*size)
			put(img, x, y, white, 0.014+0.006*thread)
		}
	}
	return img
}
