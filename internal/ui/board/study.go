package board

import (
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

const (
	trialTint  paint.Ink = 0x58c8e050
	paleAccent paint.Ink = 0x9fe0d4ff
	paleWarn   paint.Ink = 0xffb9a4ff
	greyTile   paint.Ink = 0x5c6266ff
)

// Candidate is a move that the engine is weighing, with its figure.
type Candidate struct {
	Move   logic.Move
	Figure string // a chance such as "62%", or "+3" for a win in 3
	Best   bool
	Loses  bool
}

// Loose is a piece that is drawn on a point, though the position does not have it.
type Loose struct {
	At    logic.Point
	Piece logic.Piece
}

func (v *View) drawStudy(c *paint.Canvas) {
	for _, loose := range v.Marks.Loose {
		at := v.geo.centre(loose.At)
		if _, under := v.Pieces(loose.At); loose.Piece.IsDot() && under != logic.Empty {
			at.Y -= 0.085 * v.geo.piece
		}
		v.piece(loose.Piece, loose.At).Draw(c, at)
	}
	for _, m := range v.Marks.Branches {
		if m.OnBoard() && v.position.At(m.To) == logic.Empty {
			small := v.piece(v.moving(m), m.To)
			small.Size = small.Size * 0.42
			small.Fade = 0.25
			small.drawBody(c, v.geo.centre(m.To))
		}
	}
	v.drawTrial(c, v.position)
	if m := v.Marks.Move; v.Marks.Trial == v.position && m != nil && m.OnBoard() {
		v.drawGhost(c, *m, 0.45) // once more, so that the number can be read
		v.drawNumber(c, v.geo.centre(m.To), v.moving(*m), 1)
	}
	v.drawLeftOut(c)
	v.drawCandidates(c)
	for _, note := range v.Marks.Notes {
		v.drawNote(c, note)
	}
}

// drawLeftOut puts a grey tile on each point that is left out, where the engine's figure might have stood.
func (v *View) drawLeftOut(c *paint.Canvas) {
	size := min(v.geo.cell*0.8, 40)
	for _, p := range v.Marks.LeftOut {
		at := v.geo.centre(p)
		c.Round(at.Square(size), size*0.24, greyTile)
		widgets.Icon(c, sprites.IconLeaveOut, at, c.Snap(size*0.9), widgets.Chalk)
	}
}

func (v *View) showsTrial() bool { return v.Marks.Trial != nil && v.Marks.Trial != v.position }

// drawTrialTint turns the board cold and frames it, so that a line cannot be taken for the game.
func (v *View) drawTrialTint(c *paint.Canvas) {
	if v.showsTrial() {
		radius := v.geo.slab.W * 0.018
		c.Round(v.geo.slab, radius, trialTint)
		c.Outline(v.geo.slab.Inset(-2, -2), radius+2, 4, brightTeal)
	}
}

// drawTrial numbers the moves from the real position up to end. A piece that has since moved on, or was covered
// or taken, leaves its number on a small tag.
func (v *View) drawTrial(c *paint.Canvas, end *logic.Position) {
	if !v.showsTrial() || end.Ply() <= v.Marks.Trial.Ply() {
		return
	}
	line := end.History()[v.Marks.Trial.Ply()+1:]
	for _, pos := range line {
		if from, travelled := pos.Origin(); travelled {
			m, _ := pos.Last()
			a, b := v.geo.centre(from), v.geo.centre(m.To)
			v.drawArrow(c, a, b.Toward(a, 0.22*v.geo.cell/b.Minus(a).Len()))
		}
		v.drawTaken(c, pos)
	}
	tags := map[logic.Point]int{}
	for i, pos := range line {
		m, _ := pos.Last()
		if !m.OnBoard() {
			continue
		}
		if !slices.ContainsFunc(line[i+1:], func(later *logic.Position) bool { return later.At(m.To) != pos.At(m.To) }) {
			v.drawNumber(c, v.restingPlace(end, m.To), pos.At(m.To), i+1)
			continue
		}
		corner := [...]paint.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}}[tags[m.To]%3]
		tags[m.To]++
		at := v.geo.centre(m.To).Plus(corner.Times(0.3 * v.geo.cell))
		size := min(max(v.geo.cell*0.46, 13), 24)
		face, ink := widgets.Coal, widgets.Chalk
		if pos.Prev().Turn() == logic.White {
			face, ink = ink, face
		}
		c.Disc(at, size+2, widgets.CardTeal)
		c.Disc(at, size, face)
		c.Text(strconv.Itoa(i+1), paint.Font{Size: size * 0.68, Bold: true}, at, paint.Centre, ink)
	}
}

func (v *View) drawCandidates(c *paint.Canvas) {
	for _, k := range v.Marks.Candidates {
		if k.Move.Kind == logic.Slide {
			v.drawWay(c, k.Move)
		}
	}
	for _, k := range slices.Backward(v.Marks.Candidates) {
		if !k.Move.OnBoard() {
			continue
		}
		// Several moves can end on one point, so each stands a little toward where it comes from.
		at := v.geo.centre(k.Move.To)
		size := min(v.geo.piece, 46)
		shared := slices.ContainsFunc(v.Marks.Candidates, func(o Candidate) bool { return o.Move.To == k.Move.To && o.Move != k.Move })
		switch {
		case k.Move.Kind == logic.Dot:
			size = min(size, v.geo.cell*0.52)
			at = at.Plus(paint.Vec{X: 0.24, Y: -0.24}.Times(v.geo.cell))
			Piece{Piece: v.moving(k.Move), Wooden: true, Size: size * 0.8}.Draw(c, at.Minus(paint.Vec{X: size * 0.72}))
		case shared && k.Move.Kind == logic.Slide:
			at = at.Toward(v.geo.centre(k.Move.From), 0.3)
			size = size * 0.75
		case v.holes():
			size = min(size, v.geo.cell*0.62)
			if shared {
				at.Y += 0.24 * v.geo.cell
			}
		}
		k.Draw(c, at, size)
	}
}

// Draw paints the candidate's figure on a tile, which cannot be taken for a stone.
func (k Candidate) Draw(c *paint.Canvas, at paint.Vec, size float64) {
	tile := at.Square(size * 0.92)
	face := paleAccent
	ink := widgets.Coal
	edge := widgets.CardTeal
	if k.Loses {
		edge = widgets.CardRed
	}
	switch {
	case k.Best:
		face = edge
		ink = paint.Plain
	case k.Loses:
		face = paleWarn
	}
	c.Round(tile, size*0.24, face)
	c.Outline(tile, size*0.24, max(1, size*0.04), edge)
	// A percent sign is set smaller, so that the digits stay large on a dense board.
	const signShare = 0.66
	digits, isChance := strings.CutSuffix(k.Figure, "%")
	font := fitted(digits, size*0.56, size*0.78)
	if isChance {
		unit := paint.Font{Size: 100, Bold: true}
		font.Size = min(size*0.5, size*0.84*unit.Size/(unit.Width(digits)+signShare*unit.Width("%")))
		sign := paint.Font{Size: font.Size * signShare, Bold: true}
		at.X -= sign.Width("%") / 2
		c.Text("%", sign, at.Plus(paint.Vec{X: font.Width(digits) / 2, Y: font.Size * 0.12}), paint.Left, ink)
	}
	c.Text(digits, font, at, paint.Centre, ink)
}

// fitted returns a bold font of at most the given size, in which the text is no wider than width.
func fitted(text string, size, width float64) paint.Font {
	font := paint.Font{Size: size, Bold: true}
	font.Size *= min(1, width/max(1, font.Width(text)))
	return font
}

func (v *View) hasNote(p logic.Point) bool {
	return slices.ContainsFunc(v.Marks.Notes, func(m record.Mark) bool { return m.At == p })
}

func (v *View) drawNote(c *paint.Canvas, m record.Mark) {
	const longestLabel = 4
	at := v.restingPlace(v.position, m.At)
	size := min(v.geo.piece, 56)
	ink := widgets.Coal
	top := v.position.At(m.At)
	switch {
	case v.showsForbidden(m.At), slices.Contains(v.Marks.LeftOut, m.At),
		slices.ContainsFunc(v.Marks.Candidates, func(k Candidate) bool { return k.Move.OnBoard() && k.Move.To == m.At }):
		at = at.Plus(paint.Vec{X: -0.36, Y: 0.36}.Times(v.geo.cell))
		size = size * 0.6 // beside the sign, or the engine's figure
		c.Disc(at, size*0.9, gold)
	case onPaper(c): // a cross or a ring must not pass for a move
		c.Round(at.Square(size*0.8), size*0.1, gold)
		c.Outline(at.Square(size*0.8), size*0.1, 1, materialsOf(c).trace)
		size *= 0.85
	case top == logic.BlackStone:
		ink = widgets.Chalk
	case top == logic.Empty && !v.holes(): // the grid would show through
		c.Disc(at, size*0.9, materialsOf(c).bare)
		ink = materialsOf(c).label | 0xff
	case top != logic.WhiteStone: // and so would a piece's own mark
		c.Disc(at, size*0.9, gold.Faded(0.92))
	}
	DrawShape(c, m.Shape, at, size*0.56, ink)
	if label := []rune(m.Label); len(label) > 0 {
		if len(label) > longestLabel {
			label = append(label[:longestLabel-1], '…')
		}
		if m.Shape != record.NoShape {
			size *= 0.56
		}
		c.Text(string(label), fitted(string(label), size*0.62, size*0.86), at, paint.Centre, ink)
	}
}

// DrawShape paints one of a study's shapes.
func DrawShape(c *paint.Canvas, shape record.Shape, at paint.Vec, size float64, ink paint.Ink) {
	width := max(1.4, size*0.12)
	through := func(corners ...paint.Vec) {
		for i := 1; i < len(corners); i++ {
			c.Line(at.Plus(corners[i-1].Times(size/2)), at.Plus(corners[i].Times(size/2)), width, ink)
		}
	}
	switch shape {
	case record.Circle:
		c.Ring(at, size*1.05, width, ink)
	case record.Square:
		c.Outline(at.Square(size*0.95), 1, width, ink)
	case record.Triangle:
		through(paint.Vec{Y: -1}, paint.Vec{X: 0.92, Y: 0.62}, paint.Vec{X: -0.92, Y: 0.62}, paint.Vec{Y: -1})
	case record.Cross:
		through(paint.Vec{X: -0.72, Y: -0.72}, paint.Vec{X: 0.72, Y: 0.72})
		through(paint.Vec{X: -0.72, Y: 0.72}, paint.Vec{X: 0.72, Y: -0.72})
	case record.Selected:
		c.Round(at.Square(size*0.9), 2, brightTeal)
	case record.NoShape:
	}
}
