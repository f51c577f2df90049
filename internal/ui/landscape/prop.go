package landscape

import (
	"image"
	"math"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/sketch"
)

// The pen's words, without their package's name, so that a drawing reads as a list of strokes.
type (
	pen    = *sketch.Pen
	colour = sketch.Colour
	shape  = sketch.Shape
	vec    = sketch.Vec
)

func blob(points string) shape        { return sketch.Blob(points) }
func mirrored(points string) shape    { return sketch.Mirrored(points) }
func curve(points string) shape       { return sketch.Curve(points) }
func oval(x, y, rx, ry float64) shape { return sketch.Oval(x, y, rx, ry) }

// The colours that many things share.
const (
	white, ink        = sketch.White, sketch.Ink
	bark       colour = 0x9a6440
	timber     colour = 0xd9a066
	cream      colour = 0xfff4e2
	gold       colour = 0xffc93c
	lamplight  colour = 0xffe27a
	red        colour = 0xf0443a
	green      colour = 0x56b84e
	granite    colour = 0xb4b2c0
	water      colour = 0x58c4ee
	lava       colour = 0xff7a2a
	snow       colour = 0xf6fbff
	shade      colour = 0x1e1a50 // what a colour turns toward, away from the light
)

// drawing is a thing that stands on the ground. Its origin is its foot, so that it rises toward negative y.
type drawing struct {
	name          string
	reach, height float64 // to either side, and upward
	draw          func(p pen, main, trim colour)
}

// margin is how far a drawing may go beyond its reach, its height and its foot: with outlines and shadows.
const margin = 22

// prop is a drawing in two colours.
type prop struct {
	*drawing
	main, trim colour
}

// stamp draws the prop with its foot at a place.
func (t prop) stamp(c *paint.Canvas, foot paint.Vec, zoom float64, tint paint.Ink) {
	c.Stamp(t.sprite(), foot, zoom, tint)
}

func (t prop) sprite() paint.Sprite {
	box := paint.Rect{X: -t.reach - margin, Y: -t.height - margin, W: 2 * (t.reach + margin), H: t.height + 2*margin}
	return piece(t.name, int(t.main*31+t.trim), box, func(p pen) { t.draw(p, t.main, t.trim) })
}

// piece returns the stamp of what is drawn inside a box. Pieces of one drawing join without a seam.
func piece(name string, variant int, box paint.Rect, draw func(pen)) paint.Sprite {
	return paint.Sprite{Name: name, Variant: variant, Make: func(pixels int) *image.RGBA {
		scale := float64(pixels) / paint.StampUnits
		px := func(v float64) int { return int(math.Floor(v * scale)) }
		p := sketch.NewPen(image.Rect(px(box.X), px(box.Y), px(box.Right()), px(box.Bottom())), vec{}, scale)
		draw(p)
		return p.Image
	}}
}

// chance returns a number from 0 to 1 that looks random, and is always the same for the same three.
func chance(a, b, c int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 ^ uint32(c)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64((h^h>>16)&0xffff) / 0x10000
}

// puff is an oval with a rim of round lobes, as a crown of leaves or a cloud has.
func puff(x, y, rx, ry float64, lobes int) shape {
	s := make(shape, 8*lobes+1)
	for i := range s {
		turn := 2 * math.Pi * float64(i) / float64(8*lobes)
		r := 1 - 1.35/float64(lobes)*(1-math.Abs(math.Sin(math.Pi*float64(i)/8))) + 0.03*math.Sin(3*turn+x)
		sin, cos := math.Sincos(turn + 0.4 + 0.12*math.Sin(2*turn))
		s[i] = vec{X: x + rx*r*cos, Y: y + ry*r*sin}
	}
	return s
}

func box(left, top, right, bottom float64) shape {
	return shape{{X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom}, {X: left, Y: bottom}, {X: left, Y: top}}
}

// shadow paints what a thing of some reach casts on the ground.
func shadow(p pen, reach float64) {
	p.Fill(oval(reach*0.22, 0, reach, 2+min(10, reach*0.26)), shade.Faded(0.2))
}

// pole paints a line with an outline.
func pole(p pen, s shape, width float64, c colour) {
	p.Line(s, width+2.3, c.Outline())
	p.Line(s, width, c)
}

// each paints at each of some points, enlarged.
func each(p pen, places string, zoom float64, paint func()) {
	for _, at := range sketch.Points(places) {
		p.At(at.X, at.Y, zoom, paint)
	}
}

// dots paints a spot at each of some points.
func dots(p pen, places string, radius float64, c colour) {
	each(p, places, 1, func() { p.Fill(oval(0, 0, radius, radius*0.9), c) })
}

// strokes paints a brush stroke between each two of some points.
func strokes(p pen, ends string, width float64, c colour) {
	for s := sketch.Points(ends); len(s) > 1; s = s[2:] {
		p.Line(s[:2], width, c)
	}
}

// berries paints a shiny ball at each of some points.
func berries(p pen, places string, radius float64, c colour) {
	dots(p, places, radius+0.9, c.Outline().Faded(0.7))
	dots(p, places, radius, c)
	p.At(-radius/3, -radius/3, 1, func() { dots(p, places, radius/3, white.Faded(0.7)) })
}

// sparkles paints a small star at each of some points.
func sparkles(p pen, places string, size float64, c colour) {
	each(p, places, size, func() { p.Fill(mirrored("0,-1! 0.24,-0.24! 0.9,0! 0.24,0.24! 0,1!"), c) })
}
