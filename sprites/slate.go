package sprites

import "image"

// SlateBoard returns a square slab of cleft slate, with the edges of a [Board].
func SlateBoard(size int) *image.RGBA {
	const samples = 4096
	side := float64(size)
	// Slate splits in thin sheets. Each ends in a step, which runs across the slab as a wavering line.
	var sheets [samples]float32
	for i := range sheets {
		u := float64(i) / samples
		sheets[i] = float32(0.5 + 0.1*noise(7*u+2) + 0.05*noise(31*u) + 0.07*smooth(0.1, 0.3, noise(90*u+9)))
	}
	var grit [1021]float32
	for i := range grit {
		grit[i] = float32(0.035 * hash(i))
	}
	palette := ramp(hex(0x5a6877), hex(0x2f3945))
	type column struct {
		at, sway, shade float32
		grit            int
	}
	columns := make([]column, size)
	for x := range columns {
		u := float64(x) / side
		at := 0.06 + 0.3*u + 0.02*noise(5*u) + 0.004*noise(29*u) + 0.001*noise(110*u)
		columns[x] = column{float32(samples * at), float32(noise(7*u+21) + 0.3*noise(23*u)), float32(0.16 * u), int(512 + 511*hash(x))}
	}
	img := image.NewRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		v := float64(y) / side
		down, sway := float32(samples*0.55*v), float32(samples*0.014*noise(6*v+11))
		shade := float32(0.22*v - 0.19)
		row := img.Pix[y*img.Stride:]
		for x, col := range columns {
			tone := sheets[int(col.at+down+sway*col.sway)] + grit[(col.grit+y)%len(grit)] + col.shade + shade
			*(*[4]uint8)(row[4*x:]) = palette[min(255, max(0, int(255*tone)))]
		}
	}
	return bevelled(img, 0.2)
}

// SlateHole returns the light and shade of a sunk hole, to lay over the [SlateBoard].
func SlateHole(size int) *image.RGBA { return hole(size, hex(0x0a1018), hex(0xb4c4d6)) }
