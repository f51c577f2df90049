package sprites

import (
	"image"
	"math"

	"fiverow/logic"
)

// Stone returns a slate or shell stone. Each variant has a grain of its own.
func Stone(c logic.Colour, size, variant int) *image.RGBA {
	sin, cos := math.Sincos(float64(variant)*1.1 + 0.5)
	return round(size, func(x, y, r float64) (rgb, float64) {
		height := math.Sqrt(unit(1 - 0.92*r*r))
		light := unit(-0.36*x - 0.48*y + 0.8*height)
		spot := (x+0.33)*(x+0.33) + 1.25*(y+0.42)*(y+0.42)
		sheen, glint := 1/(1+7*spot)/(1+3*spot), 1/(1+900*spot*spot)
		bounce := smooth(0.7, 1, r) * unit(-facing(x, y, r)) // the board's warm light, from below
		if c == logic.Black {
			slate := hex(0x07080a).mix(hex(0x24282e), light*light).mix(hex(0x8c97a3), 0.5*sheen+0.2*glint)
			return slate.mix(hex(0x4a3d2c), 0.3*bounce), 1
		}
		across, along := x*cos+y*sin, y*cos-x*sin
		bands := noise(11*(across+0.16*along*along) + float64(variant*40))
		shell := hex(0xa39c90).mix(hex(0xf6f3ea), smooth(-0.15, 0.95, light)).times(1 + 0.013*bands)
		return shell.mix(white, 0.7*sheen+0.3*glint).mix(hex(0xd8c39c), 0.4*bounce), 1
	})
}

// Disc returns a turned wooden Gotoku piece. Brown carries both players' colours as its mark.
func Disc(piece logic.Piece, size int) *image.RGBA {
	ebony, birch := hex(0x2b292c), hex(0xf6eedb)
	wood := hex(0x86492a)
	gloss := 0.3
	switch piece {
	case logic.BlackStone, logic.BlackDot:
		wood = ebony
		gloss = 0.34
	case logic.WhiteStone, logic.WhiteDot:
		wood = birch
		gloss = 0.9
	}
	sharp := float64(size) / 2
	return round(size, func(x, y, r float64) (rgb, float64) {
		grain := noise(16*(x+0.35*y)+1.5*noise(2*y+9)+50) + 0.6*noise(34*r)
		c := wood.lit(0.016 * grain)
		inside := func(radius float64) float64 { return unit((radius-r)*sharp + 0.5) }
		switch {
		case piece == logic.Brown:
			c = c.mix(ebony.mix(birch, unit(x*sharp+0.5)), inside(0.3))
		case piece.IsDot():
			red := hex(0xdc2f2a).lit(0.45/(1+90*((x+0.12)*(x+0.12)+(y+0.15)*(y+0.15))) - 0.25*smooth(0.2, 0.38, r))
			c = c.mix(birch, inside(0.46)).mix(red, inside(0.38)) // without the pale ring, some eyes lose red on black
		}
		// The slope of the profile: a rounded rim, and a groove cut on the lathe.
		groove := (r - 0.64) / 0.06
		slope := smooth(0.78, 1, r) - 0.5*groove*unit(1-groove*groove)
		light := slope*facing(x, y, r) - 0.14*(0.6*x+0.8*y)
		if light > 0 {
			return c.lit(gloss * light), 1
		}
		return c.lit(0.42*light - 0.1*smooth(0.9, 1, r)), 1
	})
}

// Glow returns a white disc that fades toward its edge. Tinted, it is a shadow or a halo.
func Glow(size int) *image.RGBA {
	return round(size, func(_, _, r float64) (rgb, float64) { return white, smooth(1, 0.5, r) })
}

// Diamond returns a white square on its corner, to be tinted: the shape of a warning.
func Diamond(size int) *image.RGBA {
	return square(size, func(x, y float64) (rgb, float64) {
		const side, radius = 1.5, 0.16
		u, v := (x+y)/math.Sqrt2+side/2, (x-y)/math.Sqrt2+side/2
		return white, (radius-length(beyond(u, radius, side), beyond(v, radius, side)))*float64(size)/2 + 0.5
	})
}

// Hole returns the light and shade of a sunk Gotoku hole, to lay over the board's wood.
func Hole(size int) *image.RGBA { return hole(size, hex(0x4a2508), hex(0xfff3d6)) }

func hole(size int, shade, light rgb) *image.RGBA {
	return round(size, func(x, y, r float64) (rgb, float64) {
		lip := unit((r-0.92)*float64(size)/2 + 0.5)
		wall := smooth(0.62, 1.12, length(x-0.1, y-0.14))
		floor := 0.2 + 0.42*wall
		shine := 0.55 * unit(0.25-facing(x, y, r)) * smooth(1.02, 0.92, r)
		return shade.mix(light, lip), floor + (shine-floor)*lip
	})
}
