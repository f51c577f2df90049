package paint

import (
	"image"
	"math"
)

// Fill paints a rectangle on whole pixels.
func (c *Canvas) Fill(r Rect, ink Ink) {
	pic := c.disc(2, 0, 0)
	c.blit(upright(pic, image.Rect(3, 3, 4, 4), c.pixels(r), ink))
}

// Round paints a rectangle with rounded corners.
func (c *Canvas) Round(r Rect, radius float64, ink Ink) { c.rounded(r, radius, 0, 0, ink) }

// Outline paints a line of the given width just inside a rounded rectangle.
func (c *Canvas) Outline(r Rect, radius, width float64, ink Ink) {
	c.rounded(r, radius, max(1, c.px(width)), 0, ink)
}

// Shadow paints a rounded rectangle whose edge fades over blur to either side.
func (c *Canvas) Shadow(r Rect, radius, blur float64, ink Ink) {
	c.Later(func() { c.rounded(r.Inset(-blur, -blur), radius+2*blur, 0, c.px(2*blur), ink) })
}

// Disc paints a filled circle.
func (c *Canvas) Disc(centre Vec, diameter float64, ink Ink) {
	c.Round(c.circle(centre, diameter), diameter, ink)
}

// Ring paints a circle's outline, inside the diameter.
func (c *Canvas) Ring(centre Vec, diameter, width float64, ink Ink) {
	c.Outline(c.circle(centre, diameter), diameter, width, ink)
}

// circle returns a box on whole pixels that is centred exactly where centre is a pixel's middle or corner.
func (c *Canvas) circle(centre Vec, diameter float64) Rect {
	left := c.Snap(centre.X - diameter/2)
	return centre.Square(c.Snap(2*(centre.X-left))).Moved(0.01/c.Scale, 0.01/c.Scale)
}

// Line paints a line with round ends.
func (c *Canvas) Line(a, b Vec, width float64, ink Ink) {
	a = a.Times(c.Scale)
	b = b.Times(c.Scale)
	span := b.Minus(a)
	if span.Len() == 0 {
		return
	}
	radius := max(1, int(math.Ceil(width*c.Scale/2)))
	pic := c.disc(radius, 0, 0)
	half := radius + 1
	side := 2*half + 1
	along := span.Times(width * c.Scale / float64(2*radius+1) / span.Len()) // one pixel of the picture
	down := Vec{-along.Y, along.X}.Times(float64(side))
	tip := along.Times(float64(half))
	edge := down.Times(-0.5)
	c.blit(quad{pic, image.Rect(0, 0, half, side), a.Plus(edge).Minus(tip), tip, down, ink, true})
	c.blit(quad{pic, image.Rect(half, 0, half+1, side), a.Plus(edge), span, down, ink, true})
	c.blit(quad{pic, image.Rect(half+1, 0, side, side), b.Plus(edge), tip, down, ink, true})
}

// rounded cuts a disc in nine, and stretches its middle row and column over r.
func (c *Canvas) rounded(r Rect, radius float64, line, blur int, ink Ink) {
	box := c.pixels(r)
	n := min(c.px(radius), box.Dx()/2, box.Dy()/2)
	if box.Empty() {
		return
	}
	pic := c.disc(n, line, blur)
	src := [4]int{1, n + 1, n + 2, 2*n + 2}
	xs := [4]int{box.Min.X, box.Min.X + n, box.Max.X - n, box.Max.X}
	ys := [4]int{box.Min.Y, box.Min.Y + n, box.Max.Y - n, box.Max.Y}
	for row := range 3 {
		for col := range 3 {
			if line == 0 || row != 1 || col != 1 {
				c.blit(upright(pic, image.Rect(src[col], src[row], src[col+1], src[row+1]), image.Rect(xs[col], ys[row], xs[col+1], ys[row+1]), ink))
			}
		}
	}
}

// disc returns a white disc of 2·radius+1 pixels inside a clear border of one: filled, or a line, or blurred.
func (c *Canvas) disc(radius, line, blur int) *picture {
	return c.cache.get(key{kind: shapeKind, a: line, b: blur}, radius, false, func(int) *image.RGBA {
		side := 2*radius + 3
		img := image.NewRGBA(image.Rect(0, 0, side, side))
		for i := range side * side {
			x, y := float64(i%side-radius-1), float64(i/side-radius-1)
			depth := float64(radius+1) - math.Sqrt(x*x+y*y)
			cover := max(0, min(1, depth/float64(max(1, blur))))
			if blur > 0 {
				cover *= cover * (3 - 2*cover)
			}
			if line > 0 {
				cover -= max(0, min(1, depth-float64(line)))
			}
			a := uint8(255*cover + 0.5)
			copy(img.Pix[4*i:], []uint8{a, a, a, a})
		}
		return img
	})
}
