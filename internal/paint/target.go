package paint

import (
	"image"
	"math"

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
	lo := q.at.Plus(Vec{min(0, q.across.X) + min(0, q.down.X), min(0, q.across.Y) + min(0, q.down.Y)})
	hi := q.at.Plus(Vec{max(0, q.across.X) + max(0, q.down.X), max(0, q.across.Y) + max(0, q.down.Y)})
	clip = clip.Intersect(image.Rect(int(lo.X), int(lo.Y), int(math.Ceil(hi.X)), int(math.Ceil(hi.Y))))
	ink, det := q.tint.premultiplied(), q.across.X*q.down.Y-q.across.Y*q.down.X
	tint := [4]float64{float64(ink.R) / 255, float64(ink.G) / 255, float64(ink.B) / 255, float64(ink.A) / 255}
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		for x := clip.Min.X; x < clip.Max.X; x++ {
			dx, dy := float64(x)+0.5-q.at.X, float64(y)+0.5-q.at.Y
			u, v := (dx*q.down.Y-dy*q.down.X)/det, (dy*q.across.X-dx*q.across.Y)/det
			if u < 0 || u >= 1 || v < 0 || v >= 1 {
				continue
			}
			src := q.sample(float64(q.src.Min.X)+u*float64(q.src.Dx()), float64(q.src.Min.Y)+v*float64(q.src.Dy()))
			dst, through := m.Pix[m.PixOffset(x, y):][:4], 1-src[3]*tint[3]/255
			for i := range dst {
				dst[i] = uint8(src[i]*tint[i] + float64(dst[i])*through + 0.49)
			}
		}
	}
}

func (q *quad) sample(x, y float64) (sum [4]float64) {
	add := func(x, y, weight float64) {
		c := q.pic.RGBAAt(int(x), int(y))
		for i, v := range [4]uint8{c.R, c.G, c.B, c.A} {
			sum[i] += weight * float64(v)
		}
	}
	if !q.smooth {
		add(x, y, 1)
		return sum
	}
	left, top := math.Floor(x-0.5), math.Floor(y-0.5)
	u, v := x-0.5-left, y-0.5-top
	add(left, top, (1-u)*(1-v))
	add(left+1, top, u*(1-v))
	add(left, top+1, (1-u)*v)
	add(left+1, top+1, u*v)
	return sum
}
