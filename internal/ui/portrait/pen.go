package portrait

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// colour is 0xRRGGBB, with its transparency in the byte above: 0 there is opaque.
type colour uint32

const (
	white colour = 0xffffff
	ink   colour = 0x2b1a22 // of eyes, mouths and shadows
)

func (c colour) faded(opacity float64) colour { return c&0xffffff | colour(255*(1-opacity))<<24 }

func (c colour) mix(d colour, t float64) (mixed colour) {
	for shift := 0; shift < 32; shift += 8 {
		mixed |= colour(float64(c>>shift&0xff)*(1-t)+float64(d>>shift&0xff)*t+0.5) << shift
	}
	return mixed
}

// frame takes places on the drawing to pixels.
type frame struct{ origin, right, down vec }

func (f frame) pixel(v vec) vec { return f.origin.plus(f.right.times(v.x)).plus(f.down.times(v.y)) }

// pen paints shapes on a picture, each over those before it.
type pen struct {
	img    *image.RGBA
	frame  frame
	side   float64      // -1 while it draws the mirror image
	clip   *image.Alpha // nil for none
	raster vector.Rasterizer
}

func newPen(pixels int) *pen {
	k := float64(pixels) / 100
	return &pen{img: image.NewRGBA(image.Rect(0, 0, pixels, pixels)), frame: frame{vec{50 * k, 0}, vec{k, 0}, vec{0, k}}, side: 1}
}

func (p *pen) in(f frame, paint func()) {
	outer := p.frame
	p.frame = f
	paint()
	p.frame = outer
}

// both paints on the right, and again as a mirror image on the left.
func (p *pen) both(paint func()) {
	paint()
	p.side = -p.side
	p.in(frame{p.frame.origin, p.frame.right.times(-1), p.frame.down}, paint)
	p.side = -p.side
}

// at paints with the origin moved to x, y, and enlarged.
func (p *pen) at(x, y, zoom float64, paint func()) {
	p.in(frame{p.frame.pixel(vec{x, y}), p.frame.right.times(zoom), p.frame.down.times(zoom)}, paint)
}

// turned paints turned clockwise round x, y.
func (p *pen) turned(x, y, degrees float64, paint func()) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	f := frame{right: p.frame.right.times(cos).plus(p.frame.down.times(sin)), down: p.frame.down.times(cos).minus(p.frame.right.times(sin))}
	f.origin = p.frame.pixel(vec{x, y}).minus(f.pixel(vec{x, y}))
	p.in(f, paint)
}

// place returns a shape in pixels, and the box round it with a margin.
func (p *pen) place(s shape, margin float64) (shape, image.Rectangle) {
	placed := make(shape, len(s))
	box := image.Rectangle{}
	for i, v := range s {
		placed[i] = p.frame.pixel(v)
		box = box.Union(around(placed[i], margin))
	}
	return placed, box
}

func around(v vec, margin float64) image.Rectangle {
	return image.Rect(int(v.x-margin)-1, int(v.y-margin)-1, int(v.x+margin)+2, int(v.y+margin)+2)
}

// cover returns how much of each pixel a shape covers.
func (p *pen) cover(s shape) *image.Alpha {
	s, box := p.place(s, 0)
	p.raster.Reset(box.Dx(), box.Dy())
	p.raster.DrawOp = draw.Src
	for i, v := range s {
		x, y := float32(v.x-float64(box.Min.X)), float32(v.y-float64(box.Min.Y))
		if i == 0 {
			p.raster.MoveTo(x, y)
		} else {
			p.raster.LineTo(x, y)
		}
	}
	p.raster.ClosePath()
	mask := image.NewAlpha(box)
	p.raster.Draw(mask, box, image.Opaque, image.Point{})
	return mask
}

// paint lays colour through a mask, shading from one colour at its top to another at its bottom.
func (p *pen) paint(mask *image.Alpha, top, bottom colour) {
	box := mask.Rect.Intersect(p.img.Rect)
	if p.clip != nil {
		box = box.Intersect(p.clip.Rect)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		c := uint32(top.mix(bottom, float64(y-mask.Rect.Min.Y)/float64(mask.Rect.Dy())))
		row := p.img.Pix[p.img.PixOffset(box.Min.X, y):]
		for i, cover := range mask.Pix[mask.PixOffset(box.Min.X, y):][:box.Dx()] {
			if cover == 0 {
				continue
			}
			a := uint32(cover) * (255 - c>>24) / 255
			if p.clip != nil {
				a = a * uint32(p.clip.Pix[p.clip.PixOffset(box.Min.X+i, y)]) / 255
			}
			pix := row[4*i:][:4]
			over := func(from uint32, to uint8) uint8 { return uint8((from&0xff*a + uint32(to)*(255-a) + 127) / 255) }
			pix[0] = over(c>>16, pix[0])
			pix[1] = over(c>>8, pix[1])
			pix[2] = over(c, pix[2])
			pix[3] = over(255, pix[3])
		}
	}
}

func (p *pen) fill(s shape, c colour) { p.paint(p.cover(s), c, c) }

func (p *pen) shade(s shape, top, bottom colour) { p.paint(p.cover(s), top, bottom) }

// within paints inside a shape alone.
func (p *pen) within(s shape, paint func()) {
	outer := p.clip
	mask := p.cover(s)
	for y := mask.Rect.Min.Y; outer != nil && y < mask.Rect.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Rect.Dx()]
		for i, cover := range row {
			row[i] = uint8(uint32(cover) * uint32(outer.AlphaAt(mask.Rect.Min.X+i, y).A) / 255)
		}
	}
	p.clip = mask
	paint()
	p.clip = outer
}

// line draws a line of even width with round ends.
func (p *pen) line(s shape, width float64, c colour) { p.stroke(s, width, 0, c) }

// brush draws a line that is thinner toward its ends.
func (p *pen) brush(s shape, width float64, c colour) { p.stroke(s, width, 0.6, c) }

func (p *pen) stroke(s shape, width, taper float64, c colour) {
	width *= p.frame.right.length()
	s, box := p.place(s, width/2)
	mask := image.NewAlpha(box)
	for i := range len(s) - 1 {
		from := s[i]
		step := s[i+1].minus(s[i])
		out := 2*(float64(i)+0.5)/float64(len(s)-1) - 1
		radius := width / 2 * (1 - taper*out*out)
		near := around(from, radius).Union(around(s[i+1], radius))
		scale := 1 / (step.dot(step) + 1e-9)
		for y := near.Min.Y; y < near.Max.Y; y++ {
			row := mask.Pix[mask.PixOffset(near.Min.X, y):][:near.Dx()]
			for x := range row {
				v := vec{float64(near.Min.X+x) + 0.5, float64(y) + 0.5}.minus(from)
				row[x] = max(row[x], uint8(255*clamp(radius+0.5-v.minus(step.times(clamp(v.dot(step)*scale))).length())))
			}
		}
	}
	p.paint(mask, c, c)
}

// clamp keeps v within 0 and 1. The built-in min and max handle NaN, which makes them slow as WebAssembly.
func clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// glow paints a spot that fades toward its rim.
func (p *pen) glow(x, y, radius float64, c colour) {
	centre := p.frame.pixel(vec{x, y})
	radius = radius * p.frame.right.length()
	mask := image.NewAlpha(around(centre, radius))
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			v := vec{float64(mask.Rect.Min.X+x) + 0.5, float64(mask.Rect.Min.Y+y) + 0.5}.minus(centre)
			near := clamp(1 - v.dot(v)/(radius*radius))
			mask.Pix[y*mask.Stride+x] = uint8(255 * near * near)
		}
	}
	p.paint(mask, c, c)
}

// part paints a rounded thing in light from the upper left: its outline, its colour, the markings on it, and its shaded side.
func (p *pen) part(s shape, c colour, markings ...func()) {
	p.line(s, 2.3, c.mix(0x2a1020, 0.66))
	p.within(s, func() {
		body := p.clip
		p.shade(s, c.mix(white, 0.1), c.mix(ink, 0.05))
		for _, paint := range markings {
			paint()
		}
		depth := float64(min(body.Rect.Dx(), body.Rect.Dy()))
		p.rim(s, vec{-0.035, -0.055}.times(depth), colour(0x5a2040).faded(0.17))
		p.rim(s, vec{0.016, 0.03}.times(depth), white.faded(0.22))
	})
}

// rim paints the sliver of the clip that a shape leaves bare when it is moved by some pixels.
func (p *pen) rim(s shape, by vec, c colour) {
	p.in(frame{p.frame.origin.plus(by), p.frame.right, p.frame.down}, func() {
		moved := p.cover(s)
		bare := image.NewAlpha(p.clip.Rect)
		for y := range bare.Rect.Dy() {
			for x := range bare.Rect.Dx() {
				bare.Pix[y*bare.Stride+x] = ^moved.AlphaAt(bare.Rect.Min.X+x, bare.Rect.Min.Y+y).A
			}
		}
		p.paint(bare, c, c)
	})
}
