package rules

import (
	"strconv"

	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

const (
	shownPoints  = 7  // a side, of the 9×9 that a clip is played on
	supplyHeight = 34 // of the line below the board
)

// pictureHeight returns the height of a board of some width, with the supplies below it.
func (p *player) pictureHeight(side float64) float64 {
	if p.frame().position.Variant().Unlimited() {
		return side + widgets.Tight // for the board's edge
	}
	return side + supplyHeight
}

// picture is the moving board. A tap on it calls a function, if there is one.
func (p *player) picture(side float64, tap func()) layout.Box {
	return p.UI.Box(widgets.Node{Do: tap, Repeats: true, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		slab := r.CutTop(r.W, widgets.Gap)
		look := board.Look{Squares: p.Prefs.Look(p.steps[p.frame().step].squares).Squares, Still: p.Prefs.Still(), Crop: p.crop()}
		size := min(20, r.W/11) // of a piece in a supply
		look.Homes = [2]paint.Vec{{X: r.X + 3*size, Y: r.Centre().Y}, {X: r.Right() - 3*size, Y: r.Centre().Y}}
		if position := p.frame().position; !position.Variant().Unlimited() {
			drawSupplies(c, r, position, size, look.Homes)
		}
		p.board.In(slab, c.Scale, look).Draw(c)
	}}).Size(side, p.pictureHeight(side))
}

// drawSupplies paints what is not on the board yet: Black's at the left, White's at the right, and the browns between.
func drawSupplies(c *paint.Canvas, r paint.Rect, position *logic.Position, size float64, homes [2]paint.Vec) {
	draw := func(piece logic.Piece, at paint.Vec) {
		panel.OnTable(c, board.Piece{Piece: piece, Wooden: board.Wooden(position), Size: size}, at)
	}
	pile := func(piece logic.Piece, x float64, left int) {
		draw(piece, paint.Vec{X: x + size/2, Y: r.Centre().Y})
		font := paint.Font{Size: 0.8 * size, Bold: true}
		c.Text(strconv.Itoa(left), font, paint.Vec{X: x + size*1.8, Y: r.Centre().Y}, paint.Centre, widgets.Cream)
	}
	pileWidth := 2.4 * size
	pile(logic.BlackStone, r.X, position.Supply(logic.Black))
	pile(logic.WhiteStone, r.Right()-pileWidth, position.Supply(logic.White))
	if !position.Variant().Dots {
		return
	}
	pile(logic.Brown, r.Centre().X-pileWidth/2, position.Browns())
	for _, colour := range logic.Colours {
		if _, placed := position.DotAt(colour); !placed {
			draw(colour.Dot(), homes[colour])
		}
	}
}

// sentences is a clip's words, one step below the other. With marked, the one that the board shows stands out.
func (p *player) sentences(style widgets.Style, marked bool) layout.Box {
	var lines []layout.Box
	for i, s := range p.steps {
		now := marked && i == p.frame().step
		bullet := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
			if now {
				c.Round(r.Centred(4, r.H), 2, widgets.Accent)
			} else {
				c.Disc(paint.Vec{X: r.Centre().X, Y: r.Y + style.Size*0.68}, 5, widgets.Muted)
			}
		})
		text := p.UI.Paragraph(p.Say(s.say), style)
		if marked && !now {
			text = p.UI.Paragraph(p.Say(s.say), style.In(widgets.Muted))
		}
		line := layout.Row(widgets.Gap, bullet.Width(6), text)
		lines = append(lines, line.HeightFor(func(width float64) layout.Span { return layout.Exactly(line.Measure(width).Least) }))
	}
	return layout.Column(style.Size/2, lines...)
}

// crop returns how many points a side the clip's board shows: more than usual, if an opening's square needs them.
func (c *clip) crop() int {
	points := shownPoints
	for _, s := range c.steps {
		points = max(points, s.square+2)
	}
	return points
}
