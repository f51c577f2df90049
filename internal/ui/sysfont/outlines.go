//go:build !js

package sysfont

import (
	"image"
	"slices"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/vector"
)

// Has reports whether any font has the letter.
func Has(r rune) bool {
	return slices.ContainsFunc(installed(), func(f fontscan.Footprint) bool { return f.Runes.Contains(r) })
}

// Width returns the length of a text as a multiple of its size.
func Width(text string, bold bool) float64 { return preference{bold: bold}.width(text) }

func (c preference) width(text string) (sum float64) {
	for _, r := range text {
		if face, id := c.glyph(r); face != nil {
			sum += float64(face.HorizontalAdvance(id)) / float64(face.Upem())
		}
	}
	return sum
}

// Draw paints the runs in white. It sets letter after letter, so it does not join or reorder them as Arabic needs.
func Draw(dst *image.RGBA, baseline int, s Style, runs []Run) {
	c := preference{s.Bold, s.Language == "ja"}
	path := vector.NewRasterizer(dst.Rect.Dx(), dst.Rect.Dy())
	for _, run := range runs {
		x := float32(run.Middle - s.Size*c.width(run.Text)/2)
		for _, r := range run.Text {
			if face, id := c.glyph(r); face != nil {
				scale := float32(s.Size) / float32(face.Upem())
				outline, _ := face.GlyphDataOutline(id)
				trace(path, outline, x, float32(baseline), scale)
				x += scale * face.HorizontalAdvance(id)
			}
		}
	}
	path.Draw(dst, dst.Rect, image.White, image.Point{})
}

func trace(path *vector.Rasterizer, outline font.GlyphOutline, left, baseline, scale float32) {
	for _, s := range outline.Segments {
		var x, y [3]float32
		for i, p := range s.Args {
			x[i], y[i] = left+scale*p.X, baseline-scale*p.Y
		}
		switch s.Op {
		case ot.SegmentOpMoveTo:
			path.ClosePath()
			path.MoveTo(x[0], y[0])
		case ot.SegmentOpLineTo:
			path.LineTo(x[0], y[0])
		case ot.SegmentOpQuadTo:
			path.QuadTo(x[0], y[0], x[1], y[1])
		case ot.SegmentOpCubeTo:
			path.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	path.ClosePath()
}
