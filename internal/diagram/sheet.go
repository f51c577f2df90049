package diagram

import (
	"math"
	"slices"
	"strconv"

	"fiverow/logic"
	"fiverow/logic/record"
)

// Lengths on the paper.
const (
	margin    = 36.0 // round the cells, where the coordinates stand
	thinLine  = 1.2
	edgeLine  = 2.6
	stoneLine = 1.6
)

// sheet draws a diagram's board.
type sheet struct {
	Diagram
	drawing *Drawing
	size    int     // in points
	cell    float64 // from one point to the next
}

type spot struct{ x, y float64 }

func newSheet(d Diagram, drawing *Drawing) *sheet {
	size := d.Position.Rules().Size
	d.Squares = d.Squares || d.Position.Variant().Dots
	return &sheet{Diagram: d, drawing: drawing, size: size, cell: (Width - 2*margin) / float64(size)}
}

// place returns where a column and a row of the paper's board meet, both counted from its bottom left.
func (s *sheet) place(col, row float64) spot {
	return spot{margin + (col+0.5)*s.cell, Width - margin - (row+0.5)*s.cell}
}

func (s *sheet) centre(at logic.Point) spot {
	at = s.Symmetry.Point(at, s.size)
	return s.place(float64(at.Col), float64(at.Row))
}

func (s *sheet) line(from, to spot, width float64, tone Tone) {
	s.drawing.Shapes = append(s.drawing.Shapes, Shape{Kind: Line, Tone: tone, X: from.x, Y: from.y, ToX: to.x, ToY: to.y, Size: width})
}

func (s *sheet) disc(at spot, diameter float64, tone Tone) {
	s.drawing.Shapes = append(s.drawing.Shapes, Shape{Kind: Disc, Tone: tone, X: at.x, Y: at.y, Size: diameter})
}

func (s *sheet) ring(at spot, diameter, rim float64, inside Tone) {
	s.drawing.Shapes = append(s.drawing.Shapes, Shape{Kind: Disc, Tone: inside, X: at.x, Y: at.y, Size: diameter, Rim: rim})
}

func (s *sheet) text(at spot, text string, size float64, tone Tone, bold bool) {
	s.drawing.Shapes = append(s.drawing.Shapes, Shape{Kind: Text, Tone: tone, X: at.x, Y: at.y, Size: size, Text: text, Bold: bold})
}

func (s *sheet) grid() {
	first, last := 0.0, float64(s.size-1)
	if s.Squares {
		first, last = first-0.5, last+0.5
	}
	for i := first; i <= last; i++ {
		width := thinLine
		if i == first || i == last {
			width = edgeLine
		}
		s.line(s.place(i, first), s.place(i, last), width, Black)
		s.line(s.place(first, i), s.place(last, i), width, Black)
	}
	if s.Squares {
		return
	}
	near := 2.0
	if s.size >= 13 {
		near = 3
	}
	stars := []spot{s.place(near, near), s.place(near, last-near), s.place(last-near, near), s.place(last-near, last-near)}
	if s.size%2 == 1 {
		stars = append(stars, s.place(last/2, last/2))
	}
	for _, at := range stars {
		s.disc(at, 7, Black)
	}
}

// coordinates names the lines below and to the left. They turn with the board, so each point keeps its name.
func (s *sheet) coordinates() {
	const size, away = 16, 15
	name := func(a, b logic.Point) string {
		a, b = s.Symmetry.Inverse().Point(a, s.size), s.Symmetry.Inverse().Point(b, s.size)
		if a.Col == b.Col {
			return a.String()[:1]
		}
		return strconv.Itoa(a.Row + 1)
	}
	for i := range s.size {
		at := s.place(float64(i), float64(i))
		s.text(spot{at.x, Width - margin + away}, name(logic.Point{Col: i}, logic.Point{Col: i, Row: 1}), size, Black, false)
		s.text(spot{margin - away, at.y}, name(logic.Point{Row: i}, logic.Point{Col: 1, Row: i}), size, Black, false)
	}
}

// pieces draws all that stands on the points, and returns the notes. A mark takes the place of a number, which a note then tells.
func (s *sheet) pieces() []string {
	arrivals := s.arrivals()
	shown := map[*logic.Position]bool{}
	var labels []string
	for at := range s.Position.Points() {
		i := slices.IndexFunc(s.Marks, func(m record.Mark) bool { return m.At == at })
		f := s.piece(at, i >= 0 || arrivals[at] != nil)
		switch {
		case i >= 0 && !s.mark(f, s.Marks[i]):
			labels = append(labels, at.String()+": "+printable(s.Marks[i].Label))
		case i < 0 && arrivals[at] != nil:
			s.inscribe(f, s.numberOf(arrivals[at]))
			shown[arrivals[at]] = true
		}
	}
	return slices.Concat(s.moveNotes(shown), s.stateNotes(), labels)
}

// face is the round patch of a point on which something can be written.
type face struct {
	spot
	diameter float64
	ground   Tone
	empty    bool // no piece stands there
}

func (f face) ink() Tone { return f.ground.Contrast() }

func toneOf(piece logic.Piece) Tone {
	switch piece {
	case logic.BlackStone, logic.BlackDot:
		return Black
	case logic.Brown:
		return Grey
	default:
		return White
	}
}

func (s *sheet) stone(at spot, diameter float64, tone Tone) face {
	if tone == Black {
		s.disc(at, diameter, tone)
	} else {
		s.ring(at, diameter, stoneLine, tone)
	}
	return face{spot: at, diameter: diameter, ground: tone}
}

// piece draws what stands on a point. A dot piece is smaller, and shows the rim of what it covers.
func (s *sheet) piece(point logic.Point, inscribed bool) face {
	at, top := s.centre(point), s.Position.At(point)
	diameter := s.cell * 0.96
	if s.Squares {
		diameter = s.cell * 0.86
	}
	switch {
	case top == logic.Empty:
		if inscribed {
			s.disc(at, diameter*0.85, White)
		}
		return face{spot: at, diameter: diameter, ground: White, empty: true}
	case !top.IsDot():
		return s.stone(at, diameter, toneOf(top))
	}
	small := diameter * 0.7
	if under := s.Position.Under(point); under != logic.Empty {
		s.stone(at, diameter, toneOf(under))
		s.disc(at, small+3*stoneLine, White)
	}
	f := s.stone(at, small, toneOf(top))
	if inscribed {
		at.y -= small * 0.3
		f.y += small * 0.13
		f.diameter *= 0.75
	}
	s.disc(at, small*0.2, f.ink())
	return f
}

// inscribe writes a text as large as fits, and reports whether that was all of it.
func (s *sheet) inscribe(f face, text string) (whole bool) {
	const smallest = 9
	fit := func(text string) float64 { return min(f.diameter*0.56, f.diameter*0.84/(widthOf(text)*boldness)) }
	whole = fit(text) >= smallest || len([]rune(text)) <= 2 || isNumber(text)
	if !whole {
		text = string([]rune(text)[:1]) + "…"
	}
	s.text(f.spot, text, fit(text), f.ink(), true)
	return whole
}

func isNumber(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

// outlines has the strokes of the marks, as pairs of points in parts of a face's diameter.
var outlines = map[record.Shape][]spot{
	record.Square:   closed(spot{-0.25, -0.25}, spot{0.25, -0.25}, spot{0.25, 0.25}, spot{-0.25, 0.25}),
	record.Triangle: closed(spot{0, -0.34}, spot{0.3, 0.18}, spot{-0.3, 0.18}),
	record.Selected: closed(spot{0, -0.34}, spot{0.34, 0}, spot{0, 0.34}, spot{-0.34, 0}),
	record.Cross:    {{-0.22, -0.22}, {0.22, 0.22}, {-0.22, 0.22}, {0.22, -0.22}},
}

// dashedCircle marks an empty point, where a whole circle would pass for a white stone.
func dashedCircle() (pairs []spot) {
	const dashes, radius = 8, 0.29
	for i := range 2 * dashes {
		y, x := math.Sincos((float64(i) + 0.5) * math.Pi / dashes)
		pairs = append(pairs, spot{x * radius, y * radius})
	}
	return pairs
}

func closed(corners ...spot) (pairs []spot) {
	for i, corner := range corners {
		pairs = append(pairs, corner, corners[(i+1)%len(corners)])
	}
	return pairs
}

// mark draws a shape and a label, and reports whether all of the label shows. Where it has both, the label stands within the shape.
func (s *sheet) mark(f face, m record.Mark) (whole bool) {
	label := printable(m.Label)
	reach, width := f.diameter, max(1.6, f.diameter/18)
	if label != "" {
		reach *= 1.3
	}
	if m.Shape == record.Circle && !f.empty {
		s.ring(f.spot, reach*0.6, width, f.ground)
	}
	strokes := outlines[m.Shape]
	if m.Shape == record.Circle && f.empty {
		strokes = dashedCircle()
	}
	for pair := range slices.Chunk(strokes, 2) {
		s.line(spot{f.x + pair[0].x*reach, f.y + pair[0].y*reach}, spot{f.x + pair[1].x*reach, f.y + pair[1].y*reach}, width, f.ink())
	}
	if label == "" {
		return true
	}
	if m.Shape != record.NoShape {
		f.diameter *= 0.66
	}
	if m.Shape == record.Cross {
		s.disc(f.spot, f.diameter*0.8, f.ground)
	}
	return s.inscribe(f, label)
}
