// Package layout places the parts of a screen in rows and columns that measure themselves.
//
// A screen is one tree of boxes. Each box says how much room it needs and how much it can use, and the same tree is then placed,
// so no size is written down twice:
//
//	layout.Column(gap,
//		layout.Row(gap, layout.Of(back).Width(48), layout.Of(title)).Height(48),
//		layout.Of(board).Square().First(),
//		layout.If(hasNote, layout.Of(note).Heights(44, 76)),
//	).Place(area)
package layout

import (
	"math"

	"fiverow/internal/ui/paint"
)

// Span is the least room that something needs in one direction, and the most that it can use.
type Span struct{ Least, Most float64 }

// Unlimited is the Most of something that takes all the room that it is given.
var Unlimited = math.Inf(1)

// Exactly returns the span of a fixed length.
func Exactly(length float64) Span { return Span{length, length} }

// Box is a part of a screen. The zero Box is nothing: it takes no room, and no gap.
type Box struct {
	width  func(height float64) Span // the height may be Unlimited
	height func(width float64) Span
	place  func(paint.Rect)
	first  bool
	align  paint.Vec // where it stands in more room than it can use, from -0.5 to 0.5 in each direction
}

func always(s Span) func(float64) Span { return func(float64) Span { return s } }

// Of returns a box that takes any room, and hands its place to a function.
func Of(place func(paint.Rect)) Box {
	anything := always(Span{0, Unlimited})
	return Box{width: anything, height: anything, place: place}
}

// Into is Of for a place that is used later.
func Into(r *paint.Rect) Box { return Of(func(at paint.Rect) { *r = at }) }

// Space returns an empty box, which takes any room until it is given a size.
func Space() Box { return Of(func(paint.Rect) {}) }

// If returns the box if it is wanted, and else nothing.
func If(wanted bool, b Box) Box {
	if wanted {
		return b
	}
	return Box{}
}

// Empty reports whether the box is nothing.
func (b Box) Empty() bool { return b.place == nil }

// Width fixes the width.
func (b Box) Width(w float64) Box { return b.Widths(w, w) }

// Height fixes the height.
func (b Box) Height(h float64) Box { return b.Heights(h, h) }

// Size fixes both.
func (b Box) Size(w, h float64) Box { return b.Width(w).Height(h) }

// Widths lets the width lie between two lengths.
func (b Box) Widths(least, most float64) Box {
	b.width = always(Span{least, most})
	return b
}

// Heights lets the height lie between two lengths.
func (b Box) Heights(least, most float64) Box { return b.HeightFor(always(Span{least, most})) }

// HeightFor lets the height follow from the width, as a paragraph's does.
func (b Box) HeightFor(height func(width float64) Span) Box {
	b.height = height
	return b
}

// Square keeps the box as high as it is wide, and as large as its room and its own limits allow.
func (b Box) Square() Box {
	if b.Empty() {
		return b
	}
	w, h := b.width(Unlimited), b.height(Unlimited)
	least, most := max(w.Least, h.Least), min(w.Most, h.Most)
	side := func(other float64) Span { return Span{min(least, other), min(most, other)} }
	square := b
	square.width, square.height = side, side
	square.place = func(r paint.Rect) { b.place(r.Centre().Square(min(r.W, r.H))) }
	return square
}

// First lets the box grow before the others in its row or column do.
func (b Box) First() Box {
	b.first = true
	return b
}

// Top keeps the box at the top of more room than it can use. Without it, a box stands in the middle.
func (b Box) Top() Box {
	b.align.Y = -0.5
	return b
}

// Bottom is Top for the lower edge.
func (b Box) Bottom() Box {
	b.align.Y = 0.5
	return b
}

// Left is Top for the left edge.
func (b Box) Left() Box {
	b.align.X = -0.5
	return b
}

// Right is Top for the right edge.
func (b Box) Right() Box {
	b.align.X = 0.5
	return b
}

// Pad puts a margin of x at the box's sides, and of y above and below it.
func (b Box) Pad(x, y float64) Box {
	if b.Empty() {
		return b
	}
	padded := b
	padded.width = func(h float64) Span { return b.width(h - 2*y).plus(Exactly(2 * x)) }
	padded.height = func(w float64) Span { return b.height(w - 2*x).plus(Exactly(2 * y)) }
	padded.place = func(r paint.Rect) { b.Place(r.Inset(x, y)) }
	return padded
}

// Over has a function add what lies behind the box, in the box's place.
func (b Box) Over(backdrop func(paint.Rect)) Box {
	if b.Empty() {
		return b
	}
	backed := b
	backed.place = func(r paint.Rect) {
		backdrop(r)
		b.place(r)
	}
	return backed
}

// Measure returns the height that the box needs and can use at a width.
func (b Box) Measure(width float64) Span {
	if b.Empty() {
		return Span{}
	}
	return b.height(min(width, b.width(Unlimited).Most))
}

// At gives the box exactly this area, whatever it would ask for.
func (b Box) At(r paint.Rect) {
	if !b.Empty() {
		b.place(r)
	}
}

// Place gives the box as much of an area as it can use, and so adds all that is in it.
func (b Box) Place(area paint.Rect) {
	if b.Empty() {
		return
	}
	w := min(area.W, b.width(area.H).Most)
	h := min(area.H, b.height(w).Most)
	b.place(paint.Rect{X: area.X + (area.W-w)*(0.5+b.align.X), Y: area.Y + (area.H-h)*(0.5+b.align.Y), W: w, H: h})
}

func (s Span) plus(t Span) Span { return Span{s.Least + t.Least, s.Most + t.Most} }

func (s Span) orMore(t Span) Span { return Span{max(s.Least, t.Least), max(s.Most, t.Most)} }
