package landscape

import (
	"math"

	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/paint"
)

// Backdrop fills an area with a view of an animal's land, with rounded corners. Its middle is left free for the animal,
// whose feet belong at two thirds of the height or lower.
func Backdrop(c *paint.Canvas, area paint.Rect, radius float64, of animal.Animal) {
	view(c, area, radius, area.Centre(), min(area.H/300, area.W/340, 1.6), landOf(of))
}

// Panorama fills a window with a view of an animal's land, round the square in which the animal stands.
func Panorama(c *paint.Canvas, window, stand paint.Rect, of animal.Animal) {
	view(c, window, 0, stand.Centre().Plus(paint.Vec{Y: 0.06 * stand.H}), min(stand.H/240, window.W/380), landOf(of))
}

// view paints a land round the middle of its horizon.
func view(c *paint.Canvas, area paint.Rect, radius float64, middle paint.Vec, zoom float64, l *land) {
	zoom = max(0.1, math.Ceil(10*zoom)/10)
	p := painter{&Map{Zoom: zoom, half: max(middle.X-area.X, area.Right()-middle.X) / zoom}, c, middle, math.Inf(-1), math.Inf(1)}
	ground := area
	sky := ground.CutTop(middle.Y-area.Y, 0)
	depth := ground.H / zoom

	c.Clipped(sky, func() { c.Round(area, radius, lit(c, l.sky, lastSun)) })
	c.Clipped(ground, func() { c.Round(area, radius, lit(c, l.near, dusk)) })
	sky.CutTop(radius, 0)
	ground.CutBottom(radius, 0)
	c.Later(func() { scenery(p, l, area, sky, ground, depth) })
}

// scenery paints the haze, and all that stands on a land's plain sky and ground.
func scenery(p painter, l *land, area, sky, ground paint.Rect, depth float64) {
	c, zoom := p.c, p.Zoom
	stand := func(t prop, x, y, size float64) { p.stand(placed{t, paint.Vec{X: x, Y: y}, size}, white) }
	c.Fill(sky, lit(c, l.sky.Mix(cream, 0.6), lastSun))
	c.Stretch(fade, sky, lit(c, l.sky, lastSun))
	c.Stretch(fade, ground, lit(c, l.far, dusk))
	c.Clipped(sky, func() {
		p.row(prop{cloud, white, 0}, -0.72*sky.H/zoom, 190, 0.8, white.Faded(0.8))
		p.row(prop{drawing: peak}, -10, 200, 0.7, l.sky.Mix(l.near, 0.35).Mix(cream, 0.2))
		p.row(prop{drawing: knoll}, -22, 190, 0.8, l.far.Mix(l.sky, 0.3).Mix(shade, 0.12))
		for x := -240 * math.Ceil(p.half/240); x < p.half+240; x += 240 {
			prop{drawing: knoll}.stamp(c, p.at(paint.Vec{X: x + 30, Y: 16}), 0.8*zoom, lit(c, l.far, dusk))
		}
	})
	c.Clipped(area, func() {
		for y := 30.0; y < depth-24; y += 30 {
			p.row(append([]prop{l.grass()}, l.litter...)[int(y/30)%3], y, 80, 1, white)
		}
		edge := min(p.half, 260)
		for n, x := 0, 200.0; x < p.half+40; n, x = n+1, x+58 {
			stand(l.trees[n%3], -x-40, 8+14*float64(n%2), 0.8)
			stand(l.trees[(n+2)%3], x+14, 22-14*float64(n%2), 0.8)
		}
		stand(l.trees[1], edge-84, 8, 0.8)
		stand(l.trees[0], edge-36, 36, 1)
		stand(l.home(), 66-edge, 30, 0.7)
		for n, x := 0, edge-40; x < p.half; n, x = n+1, x+90 {
			stand(l.plants[n%len(l.plants)], x, (0.56+0.2*float64(n%2))*depth, 1.05)
			stand(l.plants[(n+1)%len(l.plants)], -x-10, (0.76-0.2*float64(n%2))*depth, 0.85)
		}
	})
}

// knoll is a hill on the horizon in white, to be tinted.
var knoll = &drawing{"knoll", 170, 60, func(p pen, _, _ colour) { p.Fill(blob("-184,18! -100,-30 -10,-60 90,-36 184,18!"), white) }}
