package layout

import (
	"slices"

	"fiverow/internal/ui/paint"
)

// line is the boxes of a row or a column.
type line struct {
	boxes []Box
	gap   float64
}

func newLine(gap float64, boxes []Box) line {
	return line{slices.DeleteFunc(slices.Clone(boxes), Box.Empty), gap}
}

// Column puts boxes below each other. Each gets the height that it needs, and they share what is left.
func Column(gap float64, boxes ...Box) Box {
	l := newLine(gap, boxes)
	if len(l.boxes) == 0 {
		return Box{}
	}
	heightsAt := func(width float64) []Span { return l.spans(func(b Box) Span { return b.Measure(width) }) }
	return Box{
		width:  func(height float64) Span { return largest(l.spans(func(b Box) Span { return b.width(height) })) },
		height: func(width float64) Span { return l.total(heightsAt(width)) },
		place: func(r paint.Rect) {
			for i, height := range l.share(r.H, heightsAt(r.W)) {
				l.boxes[i].Place(paint.Rect{X: r.X, Y: r.Y, W: r.W, H: height})
				r.Y += height + gap
			}
		},
	}
}

// Row puts boxes side by side. Each gets the width that it needs, and they share what is left.
func Row(gap float64, boxes ...Box) Box {
	l := newLine(gap, boxes)
	if len(l.boxes) == 0 {
		return Box{}
	}
	widthsAt := func(height float64) []Span { return l.spans(func(b Box) Span { return b.width(height) }) }
	return Box{
		width: func(height float64) Span { return l.total(widthsAt(height)) },
		height: func(width float64) (span Span) {
			for i, w := range l.share(width, widthsAt(Unlimited)) {
				span = span.orMore(l.boxes[i].height(w))
			}
			return span
		},
		place: func(r paint.Rect) {
			for i, width := range l.share(r.W, widthsAt(r.H)) {
				l.boxes[i].Place(paint.Rect{X: r.X, Y: r.Y, W: width, H: r.H})
				r.X += width + gap
			}
		},
	}
}

// Grid puts boxes in rows of equal cells.
func Grid(columns int, gap float64, boxes ...Box) Box {
	var rows []Box
	for row := range slices.Chunk(newLine(gap, boxes).boxes, columns) {
		cells := slices.Repeat([]Box{Space().Height(0)}, columns)
		for i, b := range row {
			cells[i] = Column(0, b).Widths(0, Unlimited)
		}
		rows = append(rows, Row(gap, cells...))
	}
	return Column(gap, rows...)
}

// Fitting returns the box that a function builds for the width that it turns out to have.
func Fitting(build func(width float64) Box) Box {
	return Of(func(r paint.Rect) { build(r.W).Place(r) }).HeightFor(func(width float64) Span { return build(width).Measure(width) })
}

// Choosing returns the box that a function picks for the room that it gets. It takes any room until it is given a size.
func Choosing(pick func(room paint.Rect) Box) Box {
	return Of(func(r paint.Rect) { pick(r).Place(r) })
}

// Flow puts each box below the shortest of as many columns as fit side by side.
func Flow(narrowest, gap float64, boxes ...Box) Box {
	return Fitting(func(width float64) Box {
		columns := make([][]Box, Columns(width, narrowest, gap))
		heights := make([]float64, len(columns))
		for _, b := range boxes {
			shortest := slices.Index(heights, slices.Min(heights))
			columns[shortest] = append(columns[shortest], b)
			heights[shortest] += b.Measure((width+gap)/float64(len(columns)) - gap).Least
		}
		var cells []Box
		for _, column := range columns {
			cells = append(cells, Column(0, Column(gap/2, column...), Space().Height(0)).Widths(0, Unlimited).Top())
		}
		return Row(gap, cells...)
	})
}

// Columns returns how many columns of a least width fit side by side. It is at least 1.
func Columns(width, narrowest, gap float64) int { return max(1, int((width+gap)/(narrowest+gap))) }

func (l line) spans(of func(Box) Span) []Span {
	spans := make([]Span, len(l.boxes))
	for i, b := range l.boxes {
		spans[i] = of(b)
	}
	return spans
}

func (l line) total(spans []Span) Span {
	sum := Exactly(l.gap * float64(len(spans)-1))
	for _, s := range spans {
		sum = sum.plus(s)
	}
	return sum
}

func largest(spans []Span) (most Span) {
	for _, s := range spans {
		most = most.orMore(s)
	}
	return most
}

// share divides a length. What is left when each box has its least goes to those that come first, then to those that have a limit,
// which reach it together, and last in equal parts to those that have none. In too little room all shrink alike.
func (l line) share(room float64, spans []Span) []float64 {
	gaps := l.gap * float64(len(spans)-1)
	needed := l.total(spans).Least
	lengths := make([]float64, len(spans))
	for i, s := range spans {
		lengths[i] = s.Least
		if room < needed && s.Least > 0 {
			lengths[i] *= max(0, room-gaps) / (needed - gaps)
		}
	}
	left := max(0, room-needed)
	for _, first := range []bool{true, false} {
		var limited float64
		var unlimited []int
		for i, s := range spans {
			switch {
			case l.boxes[i].first != first:
			case s.Most == Unlimited:
				unlimited = append(unlimited, i)
			default:
				limited += s.Most - s.Least
			}
		}
		given := min(left, limited)
		for i, s := range spans {
			if l.boxes[i].first == first && s.Most != Unlimited && given > 0 {
				lengths[i] += (s.Most - s.Least) * given / limited
			}
		}
		left -= given
		for _, i := range unlimited {
			lengths[i] += left / float64(len(unlimited))
		}
		if unlimited != nil {
			break
		}
	}
	return lengths
}
