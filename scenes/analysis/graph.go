package analysis

import (
	"math"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// describeGraph adds the main line's graph: the dark share of each move's height is how well Black stood. A press seeks.
func (r *Review) describeGraph(area paint.Rect) {
	v, plot := &r.Verdicts, area.Inset(10, 6)
	last, here := len(v.moves), r.tree.Fork().Position().Ply()
	x := func(ply float64) float64 { return plot.X + plot.W*ply/float64(max(1, last)) }
	y := func(value float64) float64 { return plot.Y + plot.H*(0.5+value/coach.MaxValue/2) }
	track := func(g widgets.Gesture) {
		if g.Held && g.Phase != input.Cancel {
			r.goTo(r.tree.Main(int(math.Round((g.At.X - plot.X) / plot.W * float64(last)))))
		}
	}
	r.UI.Add(widgets.Node{Rect: area, Track: track, Draw: func(c *paint.Canvas, area paint.Rect, _ widgets.State) {
		widgets.Panel(c, area, widgets.Resting)
		const column = 1.5
		for left := plot.X; left < plot.Right(); left += column {
			ply, part := math.Modf((left - plot.X) / plot.W * float64(last))
			if to, ok := v.Values[int(ply)]; ok {
				from := float64(v.Values[int(ply)-1])
				split := y(from + (float64(to)-from)*part)
				c.Fill(paint.Rect{X: left, Y: plot.Y, W: column, H: split - plot.Y}, widgets.Coal)
				c.Fill(paint.Rect{X: left, Y: split, W: column, H: plot.Bottom() - split}, widgets.Chalk)
			}
		}
		for ply := range last {
			if to, ok := v.Values[ply]; ok {
				from := paint.Vec{X: x(float64(ply)), Y: y(float64(v.Values[ply-1]))}
				c.Line(from, paint.Vec{X: x(float64(ply + 1)), Y: y(float64(to))}, 2, widgets.Muted)
			}
		}
		c.Fill(paint.Rect{X: plot.X, Y: y(0), W: plot.W, H: 1}, widgets.Muted.Faded(0.6))
		c.Round(paint.Rect{X: x(float64(here)) - 1.5, Y: area.Y + 2, W: 3, H: area.H - 4}, 2, widgets.Accent)
		for ply := range last {
			if note := v.notes[ply]; note.Verdict != coach.Good {
				at, size, ink := paint.Vec{X: x(float64(ply + 1)), Y: y(float64(note.Value) * 0.9)}, 10.0, widgets.CardRed
				if note.Verdict == coach.Mistake {
					size, ink = 7, paint.Ink(0xffa585ff)
				}
				c.Disc(at, size+3, widgets.Coal)
				c.Disc(at, size, ink)
			}
		}
	}})
	if v.job.Running() { // it fills from the right, and can rest for seconds at the deciding move
		text := r.Say(i18n.Reviewing)
		style := widgets.Small.Sized(12).In(widgets.Cream).Centred()
		tag := paint.Rect{X: plot.X - 4, Y: plot.Y - 2, W: min(style.Width(text)+14, plot.W), H: 19}
		if style.Width(text) > plot.W*1.1 {
			text, tag.W = "…", 28
		}
		r.UI.Picture(func(c *paint.Canvas, tag paint.Rect) { c.Round(tag, tag.H, widgets.Sheet) }).At(tag)
		r.UI.Text(text, style).At(tag)
	}
}
