package landscape

import (
	"image"
	"math"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/sketch"
)

// fade is white at its top and clear at its bottom, to be tinted.
var fade = paint.Sprite{Name: "fade", Make: func(pixels int) *image.RGBA {
	p := sketch.NewPen(image.Rect(0, 0, pixels, pixels), vec{}, float64(pixels))
	p.Shade(box(0, 0, 1, 1), white, white.Faded(0))
	return p.Image
}}

// The light of the dark theme is that of evening: the ground lies in shade, and what stands on it still catches the sun.
const dusk, lastSun colour = 0xd4d8dc, 0xf6f0f0

// lit returns the ink of a colour: as it is by day, and in an evening's light in the dark theme.
func lit(c *paint.Canvas, of, light colour) paint.Ink {
	if c.Theme.Light {
		light = white
	}
	in := paint.Ink(0xff - of>>24)
	for shift := 0; shift < 24; shift += 8 {
		in |= paint.Ink((of>>shift&0xff)*(light>>shift&0xff)/0xff) << (shift + 8)
	}
	return in
}

// painter draws a part of a map in its own units.
type painter struct {
	*Map
	c           *paint.Canvas
	origin      paint.Vec // where the map's own lies on the canvas
	top, bottom float64   // of the part
}

// Draw paints what a view shows of the map, whose top left corner is at a place. The road is golden up to a stop, as for [Map.Stop].
func (m *Map) Draw(c *paint.Canvas, corner paint.Vec, view paint.Rect, walked float64) {
	origin := corner.Plus(m.place(paint.Vec{}))
	p := painter{m, c, paint.Vec{X: c.Snap(origin.X), Y: c.Snap(origin.Y)}, (view.Y - origin.Y) / m.Zoom, (view.Bottom() - origin.Y) / m.Zoom}
	p.draw(walked)
	if !c.Unfinished() { // what is about to come into view is made, but not painted
		const ahead = 260
		p.top, p.bottom = p.top-ahead, p.bottom+ahead
		c.Clipped(paint.Rect{}, func() { p.draw(walked) })
	}
}

func (p painter) draw(walked float64) {
	var shown []*region // from the farthest to the nearest
	for i := len(p.regions) - 1; i >= 0; i-- {
		if r := &p.regions[i]; p.shows(r.top-skyHeight, r.bottom+forecourt) {
			shown = append(shown, r)
		}
	}
	for _, r := range shown {
		if r.standing == nil {
			p.plant(r)
		}
		p.ground(r)
	}
	for _, r := range shown {
		p.border(r)
	}
	p.paved(shown, int(p.step(walked)))
	for _, r := range shown {
		for _, t := range r.standing {
			p.stand(t, white)
		}
	}
}

func (p painter) shows(top, bottom float64) bool { return top < p.bottom && bottom > p.top }

// at returns a place on the canvas. It is a whole number of pixels from the origin, so that nothing trembles as the map scrolls.
func (p painter) at(v paint.Vec) paint.Vec {
	return p.origin.Plus(paint.Vec{X: p.c.Snap(v.X * p.Zoom), Y: p.c.Snap(v.Y * p.Zoom)})
}

// across returns the map's whole width between two heights.
func (p painter) across(top, bottom float64) paint.Rect {
	from, to := p.at(paint.Vec{X: -p.half - 2, Y: top}), p.at(paint.Vec{X: p.half + 2, Y: bottom})
	return paint.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
}

func (p painter) stand(t placed, tint colour) {
	if p.shows(t.at.Y-(t.height+margin)*t.size, t.at.Y+margin*t.size) {
		t.stamp(p.c, p.at(t.at), t.size*p.Zoom, lit(p.c, tint, lastSun))
	}
}

// row stands a prop again and again from side to side, a little higher or lower each time.
func (p painter) row(t prop, y, gap, size float64, tint colour) {
	for n := -int(p.half/gap) - 2; n <= int(p.half/gap)+1; n++ {
		at := paint.Vec{X: gap * (float64(n) + 0.7*chance(n, int(y), 1)), Y: y + gap/5*chance(n, int(y), 2)}
		p.stand(placed{t, at, size}, tint)
	}
}

func (p painter) ground(r *region) {
	if r.border.kind == summit {
		p.sky(r)
	}
	p.c.Fill(p.across(r.top, r.bottom), lit(p.c, r.near, dusk))
	p.c.Fill(p.across(r.top, r.top+60), lit(p.c, r.far, dusk))
	p.c.Stretch(fade, p.across(r.top+60, r.bottom-60), lit(p.c, r.far, dusk))
	for y := r.top + 170; y < r.bottom-130; y += 150 {
		p.row(prop{drawing: hill}, y-22, 430, 1, r.near.Mix(shade, 0.2).Faded(0.4))
		p.row(prop{drawing: hill}, y, 300, 1, r.far.Mix(0xfffbe0, 0.22).Faded(0.7))
	}
	for _, t := range r.lying {
		p.stand(t, white)
	}
}

func (p painter) sky(r *region) {
	whole := p.across(r.top-skyHeight-2, r.top)
	p.c.Fill(whole, lit(p.c, 0xff9c78, dusk))
	p.c.Stretch(fade, whole, lit(p.c, 0x34287c, dusk))
	for y := 200.0; y < skyHeight+20; y += 44 {
		p.row(prop{glints, cream, 0}, r.top-y, 130, 1, white)
	}
	p.row(prop{drawing: peak}, r.top-44, 210, 1, 0xb8709c)
	p.row(prop{drawing: peak}, r.top-12, 170, 0.8, 0x84548c)
	p.stand(placed{prop{volcano, r.border.colour, 0}, paint.Vec{X: r.home.X / 3, Y: r.top}, 1}, white)
}

func (p painter) border(r *region) {
	if !p.shows(r.top-100, r.top+90) {
		return
	}
	pieces := int(math.Ceil(p.half/pieceWidth + 0.02))
	for n := -pieces; n < pieces; n++ {
		p.c.Stamp(r.borderPiece(n), p.at(paint.Vec{Y: r.top}), p.Zoom, lit(p.c, white, dusk))
	}
}

// paved draws the road with its crossings, and the trail on it, which is golden for a number of its points.
func (p painter) paved(shown []*region, walked int) {
	spot := func(at paint.Vec, size float64, c colour) { p.stand(placed{prop{drawing: dab}, at, size}, c) }
	for _, edge := range []bool{true, false} {
		for _, r := range shown {
			for _, at := range r.road {
				switch {
				case r.border.kind != summit && at.Y < r.top+r.wave(r.gate)+48, r.index > 0 && at.Y > r.bottom+p.regions[r.index-1].wave(at.X)-50:
				case edge:
					spot(at.Plus(paint.Vec{Y: 1.2}), 1.36, r.near.Mix(r.sand, 0.3).Mix(0x5a3020, 0.3))
				default:
					spot(at, 1.2, r.sand)
				}
			}
		}
	}
	for _, r := range shown {
		way := prop{bridge, timber, 0}
		if r.border.kind == cliff {
			way = prop{stairs, r.border.colour.Mix(cream, 0.6), 0}
		}
		if r.border.kind != summit {
			p.stand(placed{way, paint.Vec{X: r.gate, Y: r.top + r.wave(r.gate) + crossingFoot}, 1}, white)
		}
	}
	for i := walked - walked%3 + 3; i < len(p.road); i += 3 {
		spot(p.road[i], 0.22, bark.Faded(0.45))
	}
	p.trail(walked, 15, 0xc8741a)
	p.trail(walked, 11, gold)
}

// trail draws a line along the first points of the road.
func (p painter) trail(length int, width float64, c colour) {
	for i, at := range p.road[:length] {
		if p.shows(at.Y-2*pace-width, at.Y+width) {
			p.c.Line(p.origin.Plus(at.Times(p.Zoom)), p.origin.Plus(p.road[i+1].Times(p.Zoom)), width*p.Zoom, lit(p.c, c, white))
		}
	}
}
