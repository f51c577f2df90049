package board

import (
	"image"
	"slices"

	"fiverow/internal/ui/paint"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	shadowInk paint.Ink = 0x24120088
	// dotShare is a dot piece's size beside a plain one: small enough to show the rim of what it covers.
	dotShare = 0.7
	// counterShare makes it smaller still on paper, where a ring lies further in than a rim.
	counterShare = 0.8
	// shells is how many different grains the white stones have.
	shells = 5
)

var glowSprite = paint.Sprite{Name: "glow", Make: sprites.Glow}

// Piece is a piece as it is drawn.
type Piece struct {
	logic.Piece
	Wooden bool    // Gotoku's turned discs, not stones
	Size   float64 // its diameter at rest
	Lift   float64 // from 0 on the board to 1 in the air
	Fade   float64 // from 0 solid to 1 gone
	Blank  bool    // it is to be written on, and so has no pencil mark

	grain   int
	onBoard bool
}

// Draw paints the piece and its shadow.
func (p Piece) Draw(c *paint.Canvas, at paint.Vec) {
	p.drawShadow(c, at)
	p.drawBody(c, at)
}

func (p Piece) drawShadow(c *paint.Canvas, at paint.Vec) {
	if p.pencilled(c) {
		return
	}
	if onPaper(c) && p.onBoard {
		p.Size *= counterShare
	}
	cast := paint.Vec{X: 0.05 + 0.1*p.Lift, Y: 0.085 + 0.14*p.Lift}.Times(p.Size)
	c.Zoomed(glowSprite, at.Plus(cast), p.Size*1.24, 1+0.15*p.Lift, shadowInk.Faded((1-p.Fade)*(1-p.Fade)*(1-0.35*p.Lift)))
}

func (p Piece) drawBody(c *paint.Canvas, at paint.Vec) {
	at.Y -= 0.1 * p.Size * p.Lift
	zoom := 1 + 0.16*p.Lift
	ink := paint.Plain.Faded(1 - p.Fade)
	switch {
	case p.pencilled(c):
		p.drawPencilled(c, at, zoom)
		return
	case onPaper(c):
		if p.onBoard {
			p.Size *= counterShare
		}
		p.drawCounter(c, at, zoom)
		return
	case p.Piece != logic.WhiteStone && p.Piece != logic.WhiteDot && p.onBoard:
		defer c.Ring(at, p.Size*zoom, min(1.6, max(0.8, p.Size/36)), materialsOf(c).gleam.Faded(1-p.Fade))
	}
	if p.Wooden {
		disc := paint.Sprite{Name: "disc", Variant: int(p.Piece), Make: func(size int) *image.RGBA { return sprites.Disc(p.Piece, size) }}
		c.Zoomed(disc, at.Plus(paint.Vec{Y: 0.055 * p.Size}), p.Size, zoom, paint.Ink(0x8a8078ff).Faded(1-4*p.Fade)) // its side
		c.Zoomed(disc, at, p.Size, zoom, ink)
		return
	}
	colour := logic.Black
	variant := 0
	if p.Piece == logic.WhiteStone {
		colour = logic.White
		variant = 1 + p.grain%shells
	}
	stone := paint.Sprite{Name: "stone", Variant: variant, Make: func(size int) *image.RGBA { return sprites.Stone(colour, size, variant) }}
	c.Zoomed(stone, at, p.Size, zoom, ink)
}

// piece returns how a piece looks on a point of this board.
func (v *View) piece(piece logic.Piece, on logic.Point) Piece {
	p := Piece{Piece: piece, Wooden: v.holes(), Size: v.geo.piece, onBoard: true, grain: on.Col*3 + on.Row*7 + on.Col*on.Row}
	if piece.IsDot() && !v.Look.HideUnder {
		p.Size *= dotShare
	}
	return p
}

// restingPlace returns where a point's top piece rests: higher, when it is seen to stand on another.
func (v *View) restingPlace(pos *logic.Position, p logic.Point) paint.Vec {
	at := v.geo.centre(p)
	if pos.Under(p) != logic.Empty && !v.Look.HideUnder {
		at.Y -= 0.085 * v.geo.piece
	}
	return at
}

// drawPieces paints a position, but for the top pieces of the points in except.
func (v *View) drawPieces(c *paint.Canvas, pos *logic.Position, except ...logic.Point) {
	lowest := func(p logic.Point) logic.Piece {
		switch top := pos.At(p); {
		case top.IsDot() && v.Look.HideUnder && (pos == v.position && !v.Moving() || !slices.Contains(except, p)):
			return logic.Empty // picking a dot up is no way to peek
		case top.IsDot():
			return pos.Under(p)
		case slices.Contains(except, p):
			return logic.Empty
		default:
			return top
		}
	}
	for _, draw := range []func(Piece, *paint.Canvas, paint.Vec){Piece.drawShadow, Piece.drawBody} {
		for p := range pos.Points() {
			if piece := lowest(p); piece != logic.Empty {
				draw(v.piece(piece, p), c, v.geo.centre(p))
			}
		}
	}
	for _, colour := range []logic.Colour{logic.Black, logic.White} {
		if p, ok := pos.DotAt(colour); ok && !slices.Contains(except, p) {
			v.piece(colour.Dot(), p).Draw(c, v.restingPlace(pos, p))
		}
	}
}
