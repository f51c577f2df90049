package paint

import (
	"image"
	"time"
)

// stampTime is how long a frame on the screen goes on making stamps. Those that are still missing come in the next frames.
const stampTime = 10 * time.Millisecond

// StampUnits is the length that a stamp's Make is told in pixels.
const StampUnits = 1000

// stamping is what a frame has spent on making stamps.
type stamping struct {
	spent  time.Duration
	putOff bool
}

// Stamp draws a piece of scenery, pixel for pixel. Unlike other sprites it has any shape, and its bounds say where it lies
// from the anchor. Making it may be put off, so that no frame is long and the first one waits for none.
func (c *Canvas) Stamp(s Sprite, anchor Vec, zoom float64, tint Ink) {
	k, size := key{kind: spriteKind, name: s.Name, a: s.Variant}, c.px(StampUnits*zoom)
	pic := c.cache.nearest(k, size)
	_, onScreen := c.target.(Screen)
	switch {
	case pic != nil && (pic.size == size || c.Hurry):
	case onScreen && (c.cache.frame == 0 || c.stamps.spent > stampTime):
		c.stamps.putOff = true
	case onScreen || !c.clip.Empty():
		began := time.Now()
		pic = c.cache.get(k, size, false, s.Make)
		c.stamps.spent += time.Since(began)
	}
	if pic == nil {
		return
	}
	pic.used = c.cache.frame
	stretch := float64(size) / float64(pic.size)
	at := vecOf(image.Pt(c.px(anchor.X), c.px(anchor.Y))).Plus(vecOf(pic.offset).Times(stretch))
	span := vecOf(pic.Rect.Size()).Times(stretch)
	c.blit(quad{pic, pic.Rect, at, Vec{X: span.X}, Vec{Y: span.Y}, tint, pic.size != size})
}

// Later calls draw, except in the first frame on the screen. It is for pictures that a player can do without for a moment.
func (c *Canvas) Later(draw func()) {
	if _, onScreen := c.target.(Screen); onScreen && c.cache.frame == 0 {
		c.stamps.putOff = true
		return
	}
	draw()
}

// Unfinished reports whether the last frame put something off, so that another must follow.
func (c *Canvas) Unfinished() bool { return c.stamps.putOff }

func vecOf(p image.Point) Vec { return Vec{float64(p.X), float64(p.Y)} }
