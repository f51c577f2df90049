package panel

import (
	"strconv"

	"fiverow/internal/ui/board"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

const (
	// BadgeSize is the width of the piece beside a player's name or a heading.
	BadgeSize  = 34.0
	chipSize   = 18.0 // a piece in a supply
	pairsWidth = 52.0
)

// CountFont is the font of a number of pieces.
var CountFont = paint.Font{Size: 16, Bold: true}

// OnTable draws a piece with a faint rim, without which it is lost on a cloth of its own colour.
func OnTable(c *paint.Canvas, p board.Piece, at paint.Vec) {
	rim := widgets.Cream.Faded(0.3)
	if c.Theme.Light {
		rim = widgets.Sunk
	}
	c.Disc(at, p.Size+2.5, rim.Faded(1-p.Fade))
	p.Draw(c, at)
}

// drawPairs paints a tray with a pair of the opponent's stones, faint until one is taken, and their number.
func drawPairs(p *Panel, c *paint.Canvas, r paint.Rect, captor logic.Colour) {
	r = r.Centred(r.W, 28)
	c.Round(r, r.H, widgets.Sunk)
	stone := p.Piece(captor.Other().Stone(), 13)
	pairs := p.Position().Pairs(captor)
	if pairs == 0 {
		stone.Fade = 0.6
	}
	for _, x := range []float64{12, 22} {
		OnTable(c, stone, paint.Vec{X: r.X + x, Y: r.Centre().Y})
	}
	c.Text(strconv.Itoa(pairs), paint.Font{Size: 14, Bold: true}, paint.Vec{X: r.Right() - 13, Y: r.Centre().Y}, paint.Centre, widgets.Cream)
}

// drawPile paints how many pieces are left at the right of r, and beside that as many of them as there is room for.
func drawPile(p *Panel, c *paint.Canvas, r paint.Rect, piece logic.Piece, left, full int) {
	c.Text(strconv.Itoa(left), CountFont, paint.Vec{X: r.Right(), Y: r.Centre().Y}, paint.Right, widgets.Cream)
	r.CutRight(CountFont.Width(strconv.Itoa(full)), 6)
	size := min(chipSize, r.W)
	if size < 9 {
		return
	}
	// A pile that cannot show each piece shows the share that is left.
	places := min(full, 10, 1+int((r.W-size)/(size*0.42)))
	pitch := min(size+2, (r.W-size)/float64(max(1, places-1)))
	filled := (left*places + full - 1) / full
	for i := places - 1; i >= 0; i-- {
		at := paint.Vec{X: r.Right() - size/2 - float64(i)*pitch, Y: r.Centre().Y}
		if i < filled {
			OnTable(c, p.Piece(piece, size), at)
		} else {
			c.Disc(at, min(pitch*0.6, 6), widgets.Hairline)
		}
	}
}

// drawTray is drawPile for a room that can show every piece, in as many rows as make them largest.
func drawTray(p *Panel, c *paint.Canvas, r paint.Rect, piece logic.Piece, left, full int) {
	const largest = 44
	font := paint.Font{Size: 22, Bold: true}
	count := r.CutRight(font.Width("40"), widgets.Gap)
	c.Text(strconv.Itoa(left), font, count.Centre(), paint.Centre, widgets.Cream)
	r = r.Inset(0, widgets.Tight)
	c.Round(r, widgets.Radius, widgets.Sunk)
	r = r.Inset(widgets.Gap, widgets.Tight)
	columns, pitch := 0, 0.0
	for rows := 1; rows <= 4; rows++ {
		across := (full + rows - 1) / rows
		if fitting := min(largest, r.W/float64(across), r.H/float64(rows)); fitting > pitch {
			columns, pitch = across, fitting
		}
	}
	rows := (full + columns - 1) / columns
	places := r.Centred(min(r.W, float64(columns)*pitch*1.25), float64(rows)*pitch).Grid(columns, rows, 0)
	for i, place := range places[:full] {
		if i < left {
			OnTable(c, p.Piece(piece, pitch*0.86), place.Centre())
		} else {
			c.Disc(place.Centre(), 6, widgets.Hairline)
		}
	}
}
