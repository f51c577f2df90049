// Package paint draws shapes, text and sprites at the pixel density in use.
//
// All of them are one operation, a tinted picture on a parallelogram, so the same scene
// can go to Ebitengine's screen or to a plain image: for export, and for tests without a window.
package paint

import (
	"image"
	"math"

	"fiverow/internal/ui/theme"
)

// Canvas draws in layout units, and keeps the pictures that it has made.
type Canvas struct {
	// Scale is the number of device pixels to a unit.
	Scale float64
	// Hurry is set during a resize. The canvas then stretches a sprite that it has in another size, and makes no new one.
	Hurry bool
	// Theme is the look to paint in, and Palette says which inks it changes.
	Theme   theme.Theme
	Palette Palette
	// Language is the two-letter code that picks among the system's fonts.
	Language string

	target Target
	clip   image.Rectangle
	pivot  *Vec // in pixels; all is turned half way round it
	cache  cache
	stamps stamping
}

// Frame calls draw to paint one frame on the target.
func (c *Canvas) Frame(target Target, draw func()) {
	c.target = target
	c.clip = target.bounds()
	c.stamps = stamping{}
	draw()
	c.cache.endFrame()
}

// Clipped calls draw, and lets it paint only inside r.
func (c *Canvas) Clipped(r Rect, draw func()) {
	outer := c.clip
	c.clip = outer.Intersect(c.pixels(r))
	draw()
	c.clip = outer
}

// Turned calls draw, and turns what it paints upside down round the centre of r.
func (c *Canvas) Turned(r Rect, draw func()) {
	box := c.pixels(r)
	c.pivot = &Vec{float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y) / 2}
	draw()
	c.pivot = nil
}

// Snap returns the nearest length that is a whole number of pixels.
func (c *Canvas) Snap(v float64) float64 { return float64(c.px(v)) / c.Scale }

func (c *Canvas) px(v float64) int { return int(math.Floor(v*c.Scale + 0.5)) }

func (c *Canvas) pixels(r Rect) image.Rectangle {
	return image.Rectangle{image.Pt(c.px(r.X), c.px(r.Y)), image.Pt(c.px(r.Right()), c.px(r.Bottom()))}
}

// Sprite is a square picture that can be made in any size. Name and Variant tell sprites apart.
type Sprite struct {
	Name    string
	Variant int
	Make    func(pixels int) *image.RGBA
}

// Sprite draws s with the given side, pixel for pixel.
func (c *Canvas) Sprite(s Sprite, centre Vec, side float64, tint Ink) {
	c.Zoomed(s, centre, side, 1, tint)
}

// Zoomed draws the sprite made for the given side, enlarged by zoom. Motion uses it, and so makes no new pictures.
func (c *Canvas) Zoomed(s Sprite, centre Vec, side, zoom float64, tint Ink) {
	size := c.px(side)
	if size < 1 {
		return
	}
	pic := c.cache.get(key{kind: spriteKind, name: s.Name, a: s.Variant}, size, c.Hurry, s.Make)
	drawn := float64(size) * zoom
	at := centre.Times(c.Scale).Minus(Vec{drawn / 2, drawn / 2})
	if zoom == 1 {
		at = Vec{math.Floor(at.X + 0.51), math.Floor(at.Y + 0.51)}
	}
	c.blit(quad{pic, pic.Rect, at, Vec{drawn, 0}, Vec{0, drawn}, tint, zoom != 1 || pic.size != size})
}

// Stretch fills r with a sprite so soft that its pixels do not show, which spares the cost of filtering.
func (c *Canvas) Stretch(s Sprite, r Rect, tint Ink) {
	pic := c.cache.get(key{kind: spriteKind, name: s.Name}, 96, false, s.Make)
	box := c.pixels(r)
	c.blit(upright(pic, pic.Rect, box, tint))
}

// Tile fills r with copies of a sprite, pixel for pixel.
func (c *Canvas) Tile(s Sprite, r Rect) {
	const size = 192
	pic := c.cache.get(key{kind: spriteKind, name: s.Name}, size, false, s.Make)
	box := c.pixels(r)
	for y := box.Min.Y; y < box.Max.Y; y += size {
		for x := box.Min.X; x < box.Max.X; x += size {
			c.blit(upright(pic, pic.Rect, pic.Rect.Add(image.Pt(x, y)), Plain))
		}
	}
}

// quad puts the part src of a picture on the parallelogram that across and down span from at, in pixels.
type quad struct {
	pic              *picture
	src              image.Rectangle
	at, across, down Vec
	tint             Ink
	smooth           bool
}

func upright(pic *picture, src, dst image.Rectangle, tint Ink) quad {
	return quad{pic, src, Vec{float64(dst.Min.X), float64(dst.Min.Y)}, Vec{float64(dst.Dx()), 0}, Vec{0, float64(dst.Dy())}, tint, false}
}

func (c *Canvas) blit(q quad) {
	if q.tint&0xff == 0 || c.clip.Empty() || q.across == (Vec{}) || q.down == (Vec{}) {
		return
	}
	if c.pivot != nil {
		q.at = c.pivot.Times(2).Minus(q.at)
		q.across = q.across.Times(-1)
		q.down = q.down.Times(-1)
	}
	if q.bounds().Overlaps(c.clip) {
		q.tint = c.Resolve(q.tint)
		c.target.draw(q, c.clip)
	}
}

func (q quad) bounds() image.Rectangle {
	lo := q.at.Plus(Vec{min(0, q.across.X) + min(0, q.down.X), min(0, q.across.Y) + min(0, q.down.Y)})
	hi := q.at.Plus(Vec{max(0, q.across.X) + max(0, q.down.X), max(0, q.across.Y) + max(0, q.down.Y)})
	return image.Rect(int(lo.X), int(lo.Y), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y)))
}
