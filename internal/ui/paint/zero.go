package paint

import (
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// plainZero is a face whose zero has no slash. With it, a score looks like program code, and a small 0 like an 8.
type plainZero struct {
	font.Face
	font   *sfnt.Font
	pixels float64
}

// Glyph draws the zero's outline twice: as it is, and shrunk to the hole. That one is mirrored, so it winds the other way and cuts.
func (f plainZero) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	area, mask, from, advance, ok := f.Face.Glyph(dot, r)
	if r != '0' || !ok {
		return area, mask, from, advance, ok
	}
	outline, hole := f.zero()
	pen := vector.NewRasterizer(area.Dx(), area.Dy())
	origin := dot.Sub(fixed.P(area.Min.X, area.Min.Y))
	whole := outline.Bounds().Add(origin)
	hole = hole.Add(origin)
	hole.Min.X, hole.Max.X = hole.Max.X, hole.Min.X
	trace(pen, outline, whole)
	trace(pen, outline, hole)
	plain := image.NewAlpha(pen.Bounds())
	pen.Draw(plain, plain.Rect, image.Opaque, image.Point{})
	return area, plain, image.Point{}, advance, true
}

// zero returns the zero's outer contour, and the bounds of the two holes beside the slash.
func (f plainZero) zero() (outline sfnt.Segments, hole fixed.Rectangle26_6) {
	index, _ := f.font.GlyphIndex(nil, '0') // the face has just drawn it
	all, _ := f.font.LoadGlyph(nil, index, fixed.Int26_6(f.pixels*64), nil)
	start := 0
	for end := 1; end <= len(all); end++ {
		if end < len(all) && all[end].Op != sfnt.SegmentOpMoveTo {
			continue
		}
		if contour := all[start:end]; contour.Bounds() == all.Bounds() {
			outline = contour
		} else {
			hole = hole.Union(contour.Bounds())
		}
		start = end
	}
	return outline, hole
}

// trace adds a TrueType contour, stretched to some bounds.
func trace(pen *vector.Rasterizer, contour sfnt.Segments, to fixed.Rectangle26_6) {
	from := contour.Bounds()
	place := func(p fixed.Point26_6) (x, y float32) {
		x = float32(to.Min.X) + float32(p.X-from.Min.X)*float32(to.Max.X-to.Min.X)/float32(from.Max.X-from.Min.X)
		y = float32(to.Min.Y) + float32(p.Y-from.Min.Y)*float32(to.Max.Y-to.Min.Y)/float32(from.Max.Y-from.Min.Y)
		return x / 64, y / 64
	}
	for _, s := range contour {
		x, y := place(s.Args[0])
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x, y)
		case sfnt.SegmentOpQuadTo:
			endX, endY := place(s.Args[1])
			pen.QuadTo(x, y, endX, endY)
		default:
			pen.LineTo(x, y)
		}
	}
}
