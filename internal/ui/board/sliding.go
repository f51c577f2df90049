package board

import (
	"math"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// The change to sliding, in ticks: a wave lifts all stones, and then the mover's rock toward their free points.
const (
	waveTicks = 48
	rockTicks = 44 // for each of two times
	// HeraldTicks is how long all of it lasts, with the ribbon that says it.
	HeraldTicks = waveTicks + 2*rockTicks + 20
	ribbonTicks = 14 // in which the ribbon comes, and goes
)

// herald is the change to sliding while it shows.
type herald struct {
	title, detail string
	left          int // ticks
}

// Herald shows that the stones slide from now on, with a ribbon that bears the words. A press or another position ends that.
func (b *Board) Herald(title, detail string) { b.herald = herald{title, detail, HeraldTicks} }

// Heralding reports whether the change to sliding is being shown.
func (b *Board) Heralding() bool { return b.herald.left > 0 }

func (h *herald) tick(still bool) bool {
	if h.left == 0 {
		return false
	}
	h.left--
	return !still || h.left == 0
}

// stirred returns how the change to sliding moves the stone on a point: how far aside, and how high.
func (v *View) stirred(p logic.Point) (shift paint.Vec, lift float64) {
	if !v.Heralding() || v.Look.Still {
		return shift, 0
	}
	tick := float64(HeraldTicks - v.herald.left)
	across := float64(p.Col-v.geo.first) / float64(v.geo.count)
	lift = 1.5 * math.Sin(math.Pi*ease(2.5*tick/waveTicks-1.5*across))
	rocked := (tick - waveTicks) / rockTicks
	way := logic.Point{Col: 1} // all go the same way, so that none bump
	if rocked > 1 {
		way = logic.Point{Col: -1, Row: 1}
	}
	if step, free := v.slideStep(p, way); free && rocked > 0 && rocked < 2 {
		out := math.Sin(math.Pi * rocked)
		shift = step.Times(0.45 * out * out)
	}
	return shift, lift
}

// slideStep returns the step on the screen from a point to a neighbour, and whether a stone of the mover's can slide that way.
func (v *View) slideStep(p, way logic.Point) (paint.Vec, bool) {
	pos := v.position
	to := logic.Point{Col: p.Col + way.Col, Row: p.Row + way.Row}
	free := pos.At(p) == pos.Turn().Stone() && pos.Rules().Contains(to) && pos.At(to) == logic.Empty
	return v.geo.centre(to).Minus(v.geo.centre(p)), free
}

// drawFirstSlides puts arrowheads round the mover's stones, toward their free points, until each side has slid once.
func (v *View) drawFirstSlides(c *paint.Canvas) {
	const smallestCell = 12
	pos := v.position
	early := pos.SlidingBegins() || !pos.Over() && pos.Prev() != nil && pos.Prev().SlidingBegins()
	if !early || v.Look.Unmarked || v.Marks.advising() || v.hand.holding != nil || v.geo.cell < smallestCell {
		return
	}
	for _, m := range pos.Legal() {
		from := v.geo.centre(m.From)
		step := v.geo.centre(m.To).Minus(from)
		along := step.Times(v.geo.cell / step.Len())
		tip := from.Plus(along.Times(0.67))
		back, aside := tip.Minus(along.Times(0.1)), paint.Vec{X: -along.Y, Y: along.X}.Times(0.09)
		c.Line(back.Plus(aside), tip, v.stroke()*0.85, materialsOf(c).mark)
		c.Line(back.Minus(aside), tip, v.stroke()*0.85, materialsOf(c).mark)
	}
}

// drawRibbon paints the herald's words across the board, at the edge where they hide the fewer stones.
func (v *View) drawRibbon(c *paint.Canvas) {
	h, slab := v.herald, v.geo.slab
	if h.left == 0 {
		return
	}
	shown := 1.0
	if !v.Look.Still {
		shown = ease(float64(min(h.left, HeraldTicks-h.left)) / ribbonTicks)
		c.Outline(slab.Inset(-2, -2), slab.W*0.018+2, 4, brightTeal.Faded(shown))
	}
	height := min(92, slab.W*0.18)
	ribbon := paint.Rect{X: slab.X, Y: slab.Y + slab.W*0.025, W: slab.W, H: height}.Inset(slab.W*0.025, 0)
	if lower := ribbon.Moved(0, slab.H*0.95-height); v.stonesUnder(lower) < v.stonesUnder(ribbon) {
		ribbon = lower
	}
	ribbon = ribbon.Centred(height*5.6, height)
	c.Shadow(ribbon.Moved(0, widgets.Tight), height/2, widgets.Gap, widgets.Shadow.Faded(shown))
	c.Round(ribbon, height, widgets.CardTeal.Faded(shown))
	c.Outline(ribbon, height, 2, widgets.Chalk.Faded(shown))
	v.facingMover(c, ribbon, func() { v.drawHeraldsWords(c, ribbon, shown) })
}

// drawHeraldsWords paints the words, after a stone of the mover's that slides along an arrow.
func (v *View) drawHeraldsWords(c *paint.Canvas, r paint.Rect, shown float64) {
	ink := widgets.Chalk.Faded(shown)
	track := r.CutLeft(r.H*1.4, 0)
	tip := paint.Vec{X: track.Right() - r.H*0.1, Y: r.Centre().Y}
	at := paint.Vec{X: track.X + r.H/2, Y: tip.Y}
	for _, end := range []paint.Vec{at, tip.Plus(paint.Vec{X: -0.15, Y: 0.15}.Times(r.H)), tip.Minus(paint.Vec{X: 0.15, Y: 0.15}.Times(r.H))} {
		c.Line(end, tip, r.H*0.06, ink)
	}
	if !v.Look.Still {
		out := math.Sin(math.Pi * float64(HeraldTicks-v.herald.left) / rockTicks)
		at.X += r.H * 0.24 * out * out
	}
	Piece{Piece: v.position.Turn().Stone(), Size: r.H * 0.62, Fade: 1 - shown}.Draw(c, at)
	r.CutRight(r.H*0.3, 0)
	line := func(text string, size, down float64) {
		c.Text(text, fitted(text, r.H*size, r.W), r.Centre().Plus(paint.Vec{Y: r.H * down}), paint.Centre, ink)
	}
	line(v.herald.title, 0.32, -0.17)
	line(v.herald.detail, 0.24, 0.2)
}

func (v *View) stonesUnder(r paint.Rect) (n int) {
	for p := range v.position.Points() {
		if v.position.At(p) != logic.Empty && r.Inset(0, -v.geo.cell/2).Contains(v.geo.centre(p)) {
			n++
		}
	}
	return n
}
