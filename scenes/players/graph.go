package players

import (
	"math"
	"slices"
	"strconv"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/rating"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

const (
	graphFace   = 26.0 // the size of an animal beside its line
	graphMargin = 130  // rating points above the highest value, and below the lowest
	mostDots    = 40   // with more games than this, the curve has no dots
)

var graphText = widgets.Small.Sized(12)

// graph draws a rating over time, above a line for each animal whose rating lies in its range.
type graph struct {
	values      []float64 // the rating after each game
	low, high   float64
	first, last string // the dates at its ends
}

// ratingGraph is the graph of some rated games, of which there must be at least one.
func ratingGraph(k *screen.Kit, rated rating.Results) layout.Box {
	g := graph{
		first: zone.In(rated[0].Time).Format(k.Say(i18n.DayLayout)),
		last:  zone.In(rated[len(rated)-1].Time).Format(k.Say(i18n.DayLayout)),
	}
	for _, r := range rated {
		g.values = append(g.values, r.After.Value)
	}
	g.low = slices.Min(g.values) - graphMargin
	g.high = slices.Max(g.values) + graphMargin
	best := slices.Max(g.values)
	label := k.Say(i18n.RatingGraph, rounded(g.values[0]), g.first, rounded(g.values[len(rated)-1]), g.last, rounded(best))
	return k.UI.Box(widgets.Node{Role: access.Text, Label: label, Draw: g.draw}).Pad(12, widgets.Gap)
}

func rounded(value float64) int { return int(math.Round(value)) }

func (g graph) draw(c *paint.Canvas, r paint.Rect, _ widgets.State) {
	dates := r.CutBottom(16, widgets.Tight).Centre().Y
	faces := r.CutRight(graphFace, widgets.Gap).Centre().X
	numbers := r.CutLeft(32, widgets.Tight).Centre().X
	c.Text(g.first, graphText.Font, paint.Vec{X: r.X, Y: dates}, paint.Left, graphText.Ink)
	if g.last != g.first {
		c.Text(g.last, graphText.Font, paint.Vec{X: r.Right() - graphText.Width(g.last), Y: dates}, paint.Left, graphText.Ink)
	}
	plot := r.Inset(0, graphFace/2)
	g.drawAnimals(c, plot, numbers, faces)
	g.drawCurve(c, plot)
}

// yOf returns how far down a rating lies.
func (g graph) yOf(plot paint.Rect, value float64) float64 {
	return plot.Bottom() - plot.H*(value-g.low)/(g.high-g.low)
}

// drawAnimals leaves out an animal whose face would cover the one below it.
func (g graph) drawAnimals(c *paint.Canvas, plot paint.Rect, numbersX, facesX float64) {
	below := math.Inf(1)
	for _, a := range animal.All {
		value := float64(a.Rating())
		y := g.yOf(plot, value)
		if value < g.low || value > g.high || below-y < graphFace*0.8 {
			continue
		}
		c.Fill(paint.Rect{X: plot.X, Y: y, W: plot.W, H: 1}, widgets.Muted.Faded(0.3))
		c.Text(strconv.Itoa(rounded(value)), graphText.Font, paint.Vec{X: numbersX, Y: y}, paint.Centre, graphText.Ink)
		animals.DrawPortrait(c, a, paint.Vec{X: facesX, Y: y}.Square(graphFace))
		below = y
	}
}

func (g graph) drawCurve(c *paint.Canvas, plot paint.Rect) {
	games := len(g.values) - 1
	at := func(i int) paint.Vec {
		return paint.Vec{X: plot.Right() - plot.W*float64(games-i)/float64(max(1, games)), Y: g.yOf(plot, g.values[i])}
	}
	step := 1 + games/int(max(1, plot.W/3)) // more games than there is room for are thinned out
	for i := games; i > 0; i -= step {
		c.Line(at(max(0, i-step)), at(i), 2.5, widgets.Accent)
		if games <= mostDots {
			c.Disc(at(i), 7, widgets.Accent)
		}
	}
	c.Disc(at(games), 12, widgets.Accent)
	c.Disc(at(games), 5, widgets.OnAccent)
}
