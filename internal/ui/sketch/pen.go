// Package sketch is the pen that the portraits and the landscape are drawn with: smooth curves through a few points,
// painted as rounded things in light from the upper left, at any size in pixels.
package sketch

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// Colour is 0xRRGGBB, with its transparency in the byte above: 0 there is opaque.
type Colour uint32

// The colours of light and of shadow.
const (
	White Colour = 0xffffff
	Ink   Colour = 0x2b1a22 // of eyes, mouths and shadows
)

// Faded returns the colour with an opacity from 0 to 1.
func (c Colour) Faded(opacity float64) Colour { return c&0xffffff | Colour(255*(1-opacity))<<24 }

// Outline returns the dark colour of the line round a thing.
func (c Colour) Outline() Colour { return c.Mix(0x2a1020, 0.66) }

// Mix returns the colour that lies the share t of the way to d.
func (c Colour) Mix(d Colour, t float64) (mixed Colour) {
	for shift := 0; shift < 32; shift += 8 {
		mixed |= Colour(float64(c>>shift&0xff)*(1-t)+float64(d>>shift&0xff)*t+0.5) << shift
	}
	return mixed
}

// frame takes places on the drawing to pixels.
type frame struct{ origin, right, down Vec }

func (f frame) pixel(v Vec) Vec { return f.origin.plus(f.right.times(v.X)).plus(f.down.times(v.Y)) }

// Pen paints shapes on a picture, each over those before it.
type Pen struct {
	Image  *image.RGBA
	frame  frame
	Side   float64      // -1 while it draws the mirror image
	clip   *image.Alpha // nil for none
	raster vector.Rasterizer
}

// NewPen returns a pen on a clear picture. The drawing's origin lies at a pixel, and one of its units is scale pixels long.
func NewPen(bounds image.Rectangle, origin Vec, scale float64) *Pen {
	return &Pen{Image: image.NewRGBA(bounds), frame: frame{origin, Vec{scale, 0}, Vec{0, scale}}, Side: 1}
}

func (p *Pen) in(f frame, paint func()) {
	outer := p.frame
	p.frame = f
	paint()
	p.frame = outer
}

// Both paints on the right, and again as a mirror image on the left.
func (p *Pen) Both(paint func()) {
	paint()
	p.Side = -p.Side
	p.in(frame{p.frame.origin, p.frame.right.times(-1), p.frame.down}, paint)
	p.Side = -p.Side
}

// At paints with the origin moved to x, y, and enlarged.
func (p *Pen) At(x, y, zoom float64, paint func()) {
	p.in(frame{p.frame.pixel(Vec{x, y}), p.frame.right.times(zoom), p.frame.down.times(zoom)}, paint)
}

// Turned paints turned clockwise round x, y.
func (p *Pen) Turned(x, y, degrees float64, paint func()) {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	f := frame{right: p.frame.right.times(cos).plus(p.frame.down.times(sin)), down: p.frame.down.times(cos).minus(p.frame.right.times(sin))}
	f.origin = p.frame.pixel(Vec{x, y}).minus(f.pixel(Vec{x, y}))
	p.in(f, paint)
}

// place returns a shape in pixels, and the box round it with a margin.
func (p *Pen) place(s Shape, margin float64) (Shape, image.Rectangle) {
	placed := make(Shape, len(s))
	box := image.Rectangle{}
	for i, v := range s {
		placed[i] = p.frame.pixel(v)
		box = box.Union(around(placed[i], margin))
	}
	return placed, box
}

func around(v Vec, margin float64) image.Rectangle {
	return image.Rect(int(v.X-margin)-2, int(v.Y-margin)-2, int(v.X+margin)+2, int(v.Y+margin)+2)
}

// cover returns how much of each pixel a shape covers.
func (p *Pen) cover(s Shape) *image.Alpha {
	s, box := p.place(s, 0)
	p.raster.Reset(box.Dx(), box.Dy())
	p.raster.DrawOp = draw.Src
	for i, v := range s {
		x, y := float32(v.X-float64(box.Min.X)), float32(v.Y-float64(box.Min.Y))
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
func (p *Pen) paint(mask *image.Alpha, top, bottom Colour) {
	box := mask.Rect.Intersect(p.Image.Rect)
	if p.clip != nil {
		box = box.Intersect(p.clip.Rect)
	}
	for y := box.Min.Y; y < box.Max.Y; y++ {
		c := uint32(top.Mix(bottom, float64(y-mask.Rect.Min.Y)/float64(mask.Rect.Dy())))
		row := p.Image.Pix[p.Image.PixOffset(box.Min.X, y):]
		covers := mask.Pix[mask.PixOffset(box.Min.X, y):][:box.Dx()]
		var clips []uint8
		if p.clip != nil {
			clips = p.clip.Pix[p.clip.PixOffset(box.Min.X, y):][:box.Dx()]
		}
		paintRow(row, covers, clips, c)
	}
}

// paintRow is where the time goes. It leaps over what is bare, and mixes two of a pixel's four bytes at a time.
func paintRow(row, covers, clips []uint8, c uint32) {
	const odd = 0x00ff00ff
	solid, opacity := c<<8|0xff, 255-c>>24
	for i := 0; i < len(covers); i++ {
		if i+8 <= len(covers) && binary.LittleEndian.Uint64(covers[i:]) == 0 {
			i += 7
			continue
		}
		a := uint32(covers[i]) * opacity
		if clips != nil {
			a = a * uint32(clips[i]) / 255
		}
		a = (a + a>>7 + 127) >> 8 // from 0 to 256
		if a == 0 {
			continue
		}
		old := binary.BigEndian.Uint32(row[4*i:])
		low := (solid&odd*a + old&odd*(256-a) + 0x800080) >> 8 & odd
		high := (solid>>8&odd*a + old>>8&odd*(256-a) + 0x800080) &^ odd
		binary.BigEndian.PutUint32(row[4*i:], high|low)
	}
}

// Fill paints a shape in one colour.
func (p *Pen) Fill(s Shape, c Colour) { p.paint(p.cover(s), c, c) }

// Shade paints a shape from one colour at its top to another at its bottom.
func (p *Pen) Shade(s Shape, top, bottom Colour) { p.paint(p.cover(s), top, bottom) }

// Within paints inside a shape alone.
func (p *Pen) Within(s Shape, paint func()) { p.inside(p.cover(s), paint) }

func (p *Pen) inside(mask *image.Alpha, paint func()) {
	outer := p.clip
	if outer != nil {
		mask = copyOf(mask)
	}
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

func copyOf(mask *image.Alpha) *image.Alpha {
	return &image.Alpha{Pix: slices.Clone(mask.Pix), Stride: mask.Stride, Rect: mask.Rect}
}

// Line draws a line of even width with round ends.
func (p *Pen) Line(s Shape, width float64, c Colour) { p.stroke(s, width, 0, c) }

// Brush draws a line that is thinner toward its ends.
func (p *Pen) Brush(s Shape, width float64, c Colour) { p.stroke(s, width, 0.6, c) }

func (p *Pen) stroke(s Shape, width, taper float64, c Colour) {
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
				v := Vec{float64(near.Min.X+x) + 0.5, float64(y) + 0.5}.minus(from)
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

// Glow paints a spot that fades toward its rim.
func (p *Pen) Glow(x, y, radius float64, c Colour) {
	centre := p.frame.pixel(Vec{x, y})
	radius = radius * p.frame.right.length()
	mask := image.NewAlpha(around(centre, radius))
	for y := range mask.Rect.Dy() {
		for x := range mask.Rect.Dx() {
			v := Vec{float64(mask.Rect.Min.X+x) + 0.5, float64(mask.Rect.Min.Y+y) + 0.5}.minus(centre)
			near := clamp(1 - v.dot(v)/(radius*radius))
			mask.Pix[y*mask.Stride+x] = uint8(255 * near * near)
		}
	}
	p.paint(mask, c, c)
}

// Part paints a rounded thing in light from the upper left: its outline, its colour, the markings on it, and its shaded side.
func (p *Pen) Part(s Shape, c Colour, markings ...func()) {
	p.Line(s, 2.3, c.Outline())
	body := p.cover(s)
	p.paint(body, c.Mix(White, 0.1), c.Mix(Ink, 0.05))
	p.inside(body, func() {
		for _, paint := range markings {
			paint()
		}
		depth := float64(min(body.Rect.Dx(), body.Rect.Dy()))
		p.rim(body, Vec{-0.035, -0.055}.times(depth), Colour(0x5a2040).Faded(0.17))
		p.rim(body, Vec{0.016, 0.03}.times(depth), White.Faded(0.22))
	})
}

// rim paints the sliver of a body that it leaves bare when it is moved by some pixels.
func (p *Pen) rim(body *image.Alpha, by Vec, c Colour) {
	moved := *body
	moved.Rect = body.Rect.Add(image.Pt(int(math.Round(by.X)), int(math.Round(by.Y))))
	bare := copyOf(body)
	both := bare.Rect.Intersect(moved.Rect)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		row := bare.Pix[bare.PixOffset(both.Min.X, y):][:both.Dx()]
		for i, cover := range moved.Pix[moved.PixOffset(both.Min.X, y):][:both.Dx()] {
			row[i] -= min(row[i], cover)
		}
	}
	p.paint(bare, c, c)
}
