// Package diagram describes a position for print: in black and white, with numbered moves, marks, notes and a caption.
// One [Drawing] is written as SVG here, and painted by the screens.
package diagram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Diagram says what is to be drawn.
type Diagram struct {
	Position *logic.Position
	From     int  // the first move that has a number, or 0 for none
	Renumber bool // that move is called 1
	Marks    []record.Mark
	Caption  string // may have several lines
	Squares  bool   // the pieces stand in squares, and not on crossings
	Symmetry logic.Symmetry
	Language *i18n.Language
}

// CaptionOf returns who played a game, where and when, or else the study's name.
func CaptionOf(r record.Record) string {
	var players string
	if black, white := r.Tag("black"), r.Tag("white"); black+white != "" {
		players = cmp.Or(black, "?") + " – " + cmp.Or(white, "?")
	}
	name, _, _ := strings.Cut(strings.TrimSpace(r.Tag("comment")), "\n")
	return join("\n", cmp.Or(players, r.Tag("title"), name), join(", ", r.Tag("event"), r.Tag("date")))
}

func join(between string, texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), between)
}

// Width is that of every drawing.
const Width = 640

// Tone is how dark an ink is.
type Tone uint8

// The tones. Grey is just for Gotoku's shared pieces.
const (
	Black Tone = 0
	Grey  Tone = 0xbb
	White Tone = 0xff
)

// Contrast returns the tone that shows on this one.
func (t Tone) Contrast() Tone {
	if t == Black {
		return White
	}
	return Black
}

// Kind is the kind of a [Shape].
type Kind uint8

// The kinds. A line has round ends.
const (
	Line Kind = iota // from X, Y to ToX, ToY, and Size thick
	Disc             // round X, Y, and Size across
	Text             // one line in a font of Size, with the middle of its capitals at X, Y
)

// Shape is one stroke of a drawing.
type Shape struct {
	Kind           Kind
	Tone           Tone
	X, Y, ToX, ToY float64
	Size           float64
	Rim            float64 // how much of a disc's edge is in the contrasting tone
	Text           string
	Bold           bool
}

// Drawing is shapes on white paper, the lowest first. Y runs downwards.
type Drawing struct {
	Height   float64
	Shapes   []Shape
	Title    string // the caption on one line
	Language i18n.Code
}

// Draw lays the diagram out: the board, below it notes on what the board cannot show, and last the caption.
func (d Diagram) Draw() *Drawing {
	const noteSize, captionSize, gap = 18, 22, 8
	caption := printable(d.Caption)
	drawing := &Drawing{Height: Width, Title: strings.Join(strings.Fields(caption), " "), Language: d.Language.Code}
	s := newSheet(d, drawing)
	s.grid()
	s.coordinates()
	notes := s.pieces()
	if len(notes) > 0 {
		drawing.write(wrapNotes(notes, noteSize), noteSize)
		drawing.Height += gap
	}
	if caption != "" {
		drawing.write(wrapText(caption, captionSize), captionSize)
		drawing.Height += gap
	}
	return drawing
}

// write adds lines of text at the foot.
func (d *Drawing) write(lines []string, size float64) {
	pitch := size * 1.4
	for _, line := range lines {
		if line != "" {
			d.Shapes = append(d.Shapes, Shape{Kind: Text, X: Width / 2, Y: d.Height + pitch/2, Size: size, Text: line})
		}
		d.Height += pitch
	}
}

// numbered returns the positions after the moves that have a number. A resignation and its like are no moves.
func (d Diagram) numbered() []*logic.Position {
	if d.From < 1 || d.From > d.Position.MoveCount() {
		return nil
	}
	return d.Position.History()[d.From : d.Position.MoveCount()+1]
}

func (d Diagram) numberOf(after *logic.Position) string {
	if d.Renumber {
		return strconv.Itoa(after.Ply() - d.From + 1)
	}
	return strconv.Itoa(after.Ply())
}

// arrivals returns, for each point, the numbered move that brought the piece which lies on top there now.
func (d Diagram) arrivals() map[logic.Point]*logic.Position {
	top := map[logic.Point]*logic.Position{}
	covered := map[logic.Point]*logic.Position{}
	for _, p := range d.numbered() {
		m, _ := p.Last()
		if from, left := p.Origin(); left {
			top[from] = covered[from]
			delete(covered, from)
		}
		if m.OnBoard() {
			covered[m.To] = top[m.To]
			top[m.To] = p
		}
		for _, at := range p.Taken() {
			delete(top, at)
		}
	}
	return top
}

// moveNotes tells each numbered move that is more than a piece being placed, or whose number does not show.
func (d Diagram) moveNotes(shown map[*logic.Position]bool) (notes []string) {
	for _, p := range d.numbered() {
		m, _ := p.Last()
		from, left := p.Origin()
		what := m.To.String()
		switch {
		case m.Kind == logic.Pass:
			what = d.Language.Say(i18n.NotePass)
		case left:
			what = from.String() + "–" + what
		case shown[p] && m.Kind == logic.Place && len(p.Taken()) == 0:
			continue
		}
		if m.Kind == logic.Dot {
			what = d.Language.Say(i18n.NoteDot, what)
		}
		var taken []string
		for _, at := range p.Taken() {
			taken = append(taken, at.String())
		}
		if taken != nil {
			what = d.Language.Say(i18n.NoteTakes, what, strings.Join(taken, ", "))
		}
		notes = append(notes, d.numberOf(p)+": "+what)
	}
	return notes
}

var coveredTexts = map[logic.Piece]i18n.Text{
	logic.BlackStone: i18n.NoteBlackUnder, logic.WhiteStone: i18n.NoteWhiteUnder, logic.Brown: i18n.NoteBrownUnder,
}

// stateNotes tells what lies under the dots, what grey means, and how many pairs were taken.
func (d Diagram) stateNotes() (notes []string) {
	p := d.Position
	for _, c := range logic.Colours {
		if at, ok := p.DotAt(c); ok && p.Under(at) != logic.Empty {
			notes = append(notes, d.Language.Say(coveredTexts[p.Under(at)], at.String()))
		}
	}
	if p.Browns() < p.Variant().Browns {
		notes = append(notes, d.Language.Say(i18n.NoteGrey))
	}
	if black, white := p.Pairs(logic.Black), p.Pairs(logic.White); black+white > 0 {
		notes = append(notes, d.Language.Say(i18n.NotePairs, black, white))
	}
	return notes
}
