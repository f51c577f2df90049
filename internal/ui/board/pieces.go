package board

import (
	"image"
	"math"
	"slices"

	"fiverow/internal/store/looks"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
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
	// A piece in the air is this much higher and larger, as shares of its size.
	liftRise, liftZoom = 0.1, 0.16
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

// DrawStones paints a black and a white stone of a set in a square, whichever set and board are in use.
func DrawStones(c *paint.Canvas, set looks.Stones, r paint.Rect) {
	inUse := c.Theme
	c.Theme.Board, c.Theme.Stones = looks.Wood, set
	side := min(r.W, r.H)
	apart := paint.Vec{X: 0.18 * side, Y: 0.18 * side}
	c.Round(r.Centre().Square(side), side/5, materialsOf(c).bare)
	Piece{Piece: logic.BlackStone, Size: 0.54 * side}.Draw(c, r.Centre().Minus(apart))
	Piece{Piece: logic.WhiteStone, Size: 0.54 * side}.Draw(c, r.Centre().Plus(apart))
	c.Theme = inUse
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
	at.Y -= liftRise * p.Size * p.Lift
	zoom := 1 + liftZoom*p.Lift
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
	set := c.Theme.Stones
	stone := paint.Sprite{Name: "stone" + string(set), Variant: variant, Make: func(size int) *image.RGBA {
		img := sprites.Stone(colour, size, variant)
		portrait.Decorate(img, set, colour)
		return img
	}}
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
				shown := v.piece(piece, p)
				shift, lift := v.stirred(p)
				shown.Lift = lift
				draw(shown, c, v.geo.centre(p).Plus(shift))
			}
		}
	}
	for _, colour := range []logic.Colour{logic.Black, logic.White} {
		if p, ok := pos.DotAt(colour); ok && !slices.Contains(except, p) {
			v.piece(colour.Dot(), p).Draw(c, v.restingPlace(pos, p))
		}
	}
}

// Durations, in ticks of 1/60 s.
const (
	placeTicks  = 10
	slideTicks  = 13
	dotTicks    = 18
	flightTicks = 18
	lightTicks  = 6 // for each stone of a five
)

const (
	longestFive = 9
	longestPath = 4 // a jump of more moves than this is not animated
)

// step is one move's animation. It is derived from the position after the move, and undo runs it backwards.
type step struct {
	after     *logic.Position
	backwards bool
}

type motion struct {
	steps  []step
	tick   int
	unlit  int        // ticks until all of a five is lit
	launch *paint.Vec // where a dragged piece was let go
}

// path returns the steps between two positions of one game, if they are few.
func path(from, to *logic.Position) []step {
	var back, forth []step
	for from != to {
		if from == nil || to == nil || len(back)+len(forth) == longestPath {
			return nil
		}
		if from.Ply() >= to.Ply() {
			back = append(back, step{from, true})
			from = from.Prev()
		} else {
			forth = append(forth, step{to, false})
			to = to.Prev()
		}
	}
	slices.Reverse(forth)
	return slices.DeleteFunc(append(back, forth...), func(s step) bool {
		m, _ := s.after.Last()
		return !m.OnBoard()
	})
}

// ticks returns how long the moved piece travels, and how long taken pairs then fly.
func (s step) ticks() (travel, flight int) {
	m, _ := s.after.Last()
	if len(s.after.Taken()) > 0 {
		flight = flightTicks
	}
	return [...]int{logic.Place: placeTicks, logic.Slide: slideTicks, logic.Dot: dotTicks}[m.Kind], flight
}

func ease(t float64) float64 {
	t = max(0, min(1, t))
	return t * t * (3 - 2*t)
}

func (v *View) drawStep(c *paint.Canvas) {
	s := v.motion.steps[0]
	travel, flight := s.ticks()
	tick := v.motion.tick
	if s.backwards {
		tick = travel + flight - tick
	}
	after := s.after
	before := s.after.Prev()
	taken := s.after.Taken()
	m, _ := after.Last()
	origin, lifted := after.Origin()
	if lifted {
		v.drawPieces(c, before, append(taken, origin)...)
	} else {
		v.drawPieces(c, before, taken...)
	}

	t := ease(float64(tick) / float64(travel))
	home := v.Look.Homes[before.Turn()]
	mover := v.piece(after.At(m.To), m.To)
	from := home
	to := v.restingPlace(after, m.To)
	if lifted {
		from = v.restingPlace(before, origin)
	}
	switch {
	case v.motion.launch != nil:
		from = *v.motion.launch
		mover.Lift = 1 - t
	case m.Kind == logic.Place:
		from = to
		mover.Lift = 1.6 * (1 - t)
		mover.Fade = max(0, 1-2.5*t)
	case m.Kind == logic.Dot:
		mover.Lift = 1.8 * math.Sin(math.Pi*t)
	}
	mover.Draw(c, from.Toward(to, t))

	for _, p := range taken {
		t := ease(float64(tick-travel) / float64(flight))
		prey := v.piece(before.At(p), p)
		prey.Lift = 2 * math.Sin(math.Pi*t)
		prey.Fade = max(0, 4*t-3)
		prey.Draw(c, v.geo.centre(p).Toward(home, t))
	}
}
