package analysis

import (
	"math"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

const (
	mistakeInk paint.Ink = 0xffa585ff
	axisHeight float64   = 13
)

var labelFont = paint.Font{Size: 10.5, Bold: true}

// graph shows how the main line went: the dark share of each move's height is how well Black stood.
type graph struct {
	*screen.Kit
	verdicts *verdicts
	ply      int           // the place that is being looked at
	filling  bool          // the coach is still at work
	seek     func(ply int) // for a press or a drag
}

// plot is the area inside the graph's margin, which spans so many plies.
type plot struct {
	paint.Rect
	plies int
}

// point returns where the value of the position after some plies is drawn.
func (p plot) point(ply int, value float64) paint.Vec {
	return paint.Vec{X: p.X + p.W*float64(ply)/float64(max(1, p.plies)), Y: p.Y + p.H*(0.5+value/coach.MaxValue/2)}
}

// plyAt returns the ply at a distance from the window's left edge. Between two moves it has a fraction.
func (p plot) plyAt(x float64) float64 { return (x - p.X) / p.W * float64(p.plies) }

func (g graph) box() layout.Box {
	return layout.Of(func(area paint.Rect) {
		p := plot{area.Inset(10, 5), len(g.verdicts.moves)}
		p.H -= axisHeight - 3
		g.UI.Add(widgets.Node{
			Rect: area,
			Track: func(press widgets.Gesture) {
				if press.Held && press.Phase != input.Cancel {
					g.seek(int(math.Round(p.plyAt(press.At.X))))
				}
			},
			Draw: func(c *paint.Canvas, area paint.Rect, _ widgets.State) {
				widgets.Panel(c, area, widgets.Resting)
				g.drawValues(c, p)
				g.drawSides(c, p)
				g.drawAxis(c, p)
				c.Round(paint.Rect{X: p.point(g.ply, 0).X - 1.5, Y: p.Y - 3, W: 3, H: p.H + 6}, 2, widgets.Accent)
				g.drawMistakes(c, p)
			},
		})
		if g.filling { // it fills from the right, and can rest for seconds at the deciding move
			g.busyTag(p.W).Top().Right().Place(p.Moved(4, -2))
		}
	})
}

// busyTag says that the coach is at work, in words if the width allows.
func (g graph) busyTag(room float64) layout.Box {
	text, style := g.Say(i18n.Reviewing), widgets.Small.Sized(12).In(widgets.Cream).Centred()
	width := style.Width(text) + 14
	if style.Width(text) > room*1.1 {
		text, width = "…", 28
	}
	pill := g.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, r.H, widgets.Sheet) })
	return g.UI.Text(text, style).Over(pill.At).Size(width, 19)
}

func (g graph) drawValues(c *paint.Canvas, p plot) {
	const stripe = 1.5
	values := g.verdicts.values
	for left := p.X; left < p.Right(); left += stripe {
		ply, part := math.Modf(p.plyAt(left))
		if to, ok := values[int(ply)]; ok {
			from := float64(values[int(ply)-1])
			split := p.point(0, from+(float64(to)-from)*part).Y
			c.Fill(paint.Rect{X: left, Y: p.Y, W: stripe, H: split - p.Y}, widgets.Coal)
			c.Fill(paint.Rect{X: left, Y: split, W: stripe, H: p.Bottom() - split}, widgets.Chalk)
		}
	}
	for ply := range p.plies {
		if to, ok := values[ply]; ok {
			c.Line(p.point(ply, float64(values[ply-1])), p.point(ply+1, float64(to)), 2, widgets.Muted)
		}
	}
	c.Fill(paint.Rect{X: p.X, Y: p.point(0, 0).Y, W: p.W, H: 1}, widgets.Muted.Faded(0.6))
}

// drawSides names the two shares, each on a tag of its own colour.
func (g graph) drawSides(c *paint.Canvas, p plot) {
	const height = 14
	tag := func(colour logic.Colour, y float64, face, ink paint.Ink) {
		text := g.Say(i18n.ChancesOf, words.ColourText(colour))
		r := paint.Rect{X: p.X, Y: y, W: labelFont.Width(text) + 8, H: height}
		c.Round(r, 3, face)
		c.Text(text, labelFont, r.Centre(), paint.Centre, ink)
	}
	tag(logic.Black, p.Y, widgets.Coal, widgets.Chalk)
	tag(logic.White, p.Bottom()-height, widgets.Chalk, widgets.Coal)
}

// drawAxis numbers some of the moves, as many as there is room for.
func (g graph) drawAxis(c *paint.Canvas, p plot) {
	const apart = 30
	y := p.Bottom() + axisHeight/2 + 1
	title := g.Say(i18n.MoveAxis)
	c.Text(title, labelFont, paint.Vec{X: p.X, Y: y}, paint.Left, widgets.Muted)
	step := 1
	for i := 0; p.point(step, 0).X-p.X < apart; i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20 …
	}
	for ply := step; ply <= p.plies; ply += step {
		if x := p.point(ply, 0).X; x > p.X+labelFont.Width(title)+apart/2 {
			c.Text(strconv.Itoa(ply), labelFont, paint.Vec{X: x, Y: y}, paint.Centre, widgets.Muted)
		}
	}
}

func (g graph) drawMistakes(c *paint.Canvas, p plot) {
	for ply := range p.plies {
		note := g.verdicts.notes[ply]
		if note.Verdict == coach.Good {
			continue
		}
		size, ink := 10.0, widgets.CardRed
		if note.Verdict == coach.Mistake {
			size, ink = 7, mistakeInk
		}
		at := p.point(ply+1, float64(note.Value)*0.9)
		c.Disc(at, size+3, widgets.Coal)
		c.Disc(at, size, ink)
	}
}
