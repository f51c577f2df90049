package paint

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
)

// Target is where a frame goes: a [Screen] or an [Image].
type Target interface {
	bounds() image.Rectangle
	draw(q quad, clip image.Rectangle)
}

// Screen draws through Ebitengine.
type Screen struct{ *ebiten.Image }

func (s Screen) bounds() image.Rectangle { return s.Bounds() }

func (s Screen) draw(q quad, clip image.Rectangle) {
	if q.pic.texture == nil {
		q.pic.texture = ebiten.NewImageFromImage(q.pic.RGBA)
	}
	tint := q.tint.premultiplied()
	var corners [4]ebiten.Vertex
	for i := range corners {
		u, v := i%2, i/2
		at := q.at.Plus(q.across.Times(float64(u))).Plus(q.down.Times(float64(v)))
		corners[i] = ebiten.Vertex{
			DstX: float32(at.X), DstY: float32(at.Y),
			SrcX: float32(q.src.Min.X + u*q.src.Dx()), SrcY: float32(q.src.Min.Y + v*q.src.Dy()),
			ColorR: float32(tint.R) / 255, ColorG: float32(tint.G) / 255, ColorB: float32(tint.B) / 255, ColorA: float32(tint.A) / 255,
		}
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if q.smooth {
		options.Filter = ebiten.FilterLinear
	}
	dst := s.Image
	if clip != dst.Bounds() {
		dst = dst.SubImage(clip).(*ebiten.Image)
	}
	dst.DrawTriangles32(corners[:], []uint32{0, 1, 2, 1, 2, 3}, q.pic.texture, &options)
}

// Image draws into memory, and needs no window.
type Image struct{ *image.RGBA }

func (m Image) bounds() image.Rectangle { return m.Rect }

func (m Image) draw(q quad, clip image.Rectangle) {
	clip = clip.Intersect(q.bounds())
	ink := q.tint.premultiplied()
	det := q.across.X*q.down.Y - q.across.Y*q.down.X
	// The place in the picture is in fixed point, and moves by a constant step along a row of the image.
	w, h := float64(q.src.Dx()*one), float64(q.src.Dy()*one)
	stepX, stepY := int(w*q.down.Y/det), int(-h*q.across.Y/det)
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		dx, dy := float64(clip.Min.X)+0.5-q.at.X, float64(y)+0.5-q.at.Y
		u, v := int(w*(dx*q.down.Y-dy*q.down.X)/det), int(h*(dy*q.across.X-dx*q.across.Y)/det)
		for x := clip.Min.X; x < clip.Max.X; x, u, v = x+1, u+stepX, v+stepY {
			if u < 0 || u >= int(w) || v < 0 || v >= int(h) {
				continue
			}
			src := q.sample(q.src.Min.X*one+u, q.src.Min.Y*one+v)
			dst := m.Pix[m.PixOffset(x, y):][:4]
			through := 255 - uint32(src.A)*uint32(ink.A)/255
			over := func(s, tint, d uint8) uint8 { return uint8((uint32(s)*uint32(tint) + uint32(d)*through) / 255) }
			dst[0] = over(src.R, ink.R, dst[0])
			dst[1] = over(src.G, ink.G, dst[1])
			dst[2] = over(src.B, ink.B, dst[2])
			dst[3] = uint8(255 - (255-uint32(dst[3]))*through/255)
		}
	}
}

// one is 1 in fixed point.
const one = 1 << 16

func (q *quad) sample(x, y int) color.RGBA {
	if !q.smooth {
		return q.pic.RGBAAt(x/one, y/one)
	}
	mix := func(a, b color.RGBA, at int) color.RGBA {
		t := at % one
		lerp := func(a, b uint8) uint8 { return uint8((int(a)*(one-t) + int(b)*t + one/2) / one) }
		return color.RGBA{lerp(a.R, b.R), lerp(a.G, b.G), lerp(a.B, b.B), lerp(a.A, b.A)}
	}
	x, y = x+one/2, y+one/2
	col, row := x/one, y/one
	upper := mix(q.pic.RGBAAt(col-1, row-1), q.pic.RGBAAt(col, row-1), x)
	lower := mix(q.pic.RGBAAt(col-1, row), q.pic.RGBAAt(col, row), x)
	return mix(upper, lower, y)
}
