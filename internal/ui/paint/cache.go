package paint

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Past either limit, the cache drops every picture that the last frame did not use.
const (
	maxIdlePixels   = 6 << 20
	maxIdlePictures = 600
)

type kind uint8

const (
	spriteKind kind = iota
	shapeKind
	textKind
)

type key struct {
	kind           kind
	name, language string
	a, b           int
}

type picture struct {
	*image.RGBA
	size    int
	offset  image.Point // of a stamp, from its anchor
	used    int         // the last frame that drew it
	texture *ebiten.Image
}

// cache holds each picture in the sizes that were drawn lately.
type cache struct {
	pictures      map[key][]*picture
	frame         int
	pixels, count int // added since the last sweep
}

// nearest returns the picture whose size is nearest, or nil if there is none.
func (c *cache) nearest(k key, size int) (best *picture) {
	off := func(p *picture) int { return max(p.size-size, size-p.size) }
	for _, p := range c.pictures[k] {
		if best == nil || off(p) < off(best) {
			best = p
		}
	}
	return best
}

func (c *cache) get(k key, size int, anySize bool, draw func(size int) *image.RGBA) *picture {
	best := c.nearest(k, size)
	if best == nil || best.size != size && !anySize {
		best = &picture{RGBA: draw(size), size: size}
		best.offset = best.Rect.Min
		best.Rect = best.Rect.Sub(best.offset)
		if c.pictures == nil {
			c.pictures = map[key][]*picture{}
		}
		c.pictures[k] = append(c.pictures[k], best)
		c.pixels, c.count = c.pixels+len(best.Pix)/4, c.count+1
	}
	best.used = c.frame
	return best
}

// Bytes returns the memory that the pictures in the canvas's cache take.
func (c *Canvas) Bytes() (sum int) {
	for _, sizes := range c.cache.pictures {
		for _, p := range sizes {
			sum += len(p.Pix)
		}
	}
	return sum
}

func (c *cache) endFrame() {
	if c.pixels > maxIdlePixels || c.count > maxIdlePictures {
		c.sweep()
	}
	c.frame++
}

func (c *cache) sweep() {
	for k, sizes := range c.pictures {
		c.pictures[k] = slices.DeleteFunc(sizes, func(p *picture) bool {
			if p.used != c.frame && p.texture != nil {
				p.texture.Deallocate()
			}
			return p.used != c.frame
		})
		if len(c.pictures[k]) == 0 {
			delete(c.pictures, k)
		}
	}
	c.pixels, c.count = 0, 0
}
