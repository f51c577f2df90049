package coach

import (
	"slices"

	"fiverow/logic"
)

var axes = [4]logic.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}}

func step(at, axis logic.Point, n int) logic.Point {
	return logic.Point{Col: at.Col + n*axis.Col, Row: at.Row + n*axis.Row}
}

// grid is the pieces that count for one colour, after some moves that it has only thought of.
// It serves to draw rows. Whether a row is a threat is the prover's to say.
type grid struct {
	pos    *logic.Position
	colour logic.Colour
	moves  []logic.Move
}

func (g grid) after(m logic.Move) grid {
	g.moves = append(slices.Clip(g.moves), m)
	return g
}

func (g grid) counts(at logic.Point) bool {
	piece := g.pos.At(at)
	covered, dotted := g.pos.Under(at), piece == g.colour.Dot()
	for _, m := range g.moves {
		switch {
		case m.To == at:
			covered, piece, dotted = piece, g.colour.Stone(), m.Kind == logic.Dot
		case m.Kind == logic.Slide && m.From == at:
			piece = logic.Empty
		case m.Kind == logic.Dot && dotted:
			piece, dotted = covered, false
		}
	}
	return piece.CountsFor(g.colour)
}

// fives returns the winning rows through a point, as if it counted.
func (g grid) fives(at logic.Point) []Row {
	var rows []Row
	for _, axis := range axes {
		first := at
		for g.counts(step(first, axis, -1)) {
			first = step(first, axis, -1)
		}
		var row Row
		for p := first; p == at || g.counts(p); p = step(p, axis, 1) {
			row = append(row, p)
		}
		if len(row) == 5 || len(row) > 5 && g.pos.Rules().Game != logic.Standard {
			rows = append(rows, row)
		}
	}
	return rows
}

// lines returns how many lines through a point hold two other pieces within reach of a five.
func (g grid) lines(at logic.Point) int {
	lines := 0
	for _, axis := range axes {
		pieces := 0
		for n := -4; n <= 4; n++ {
			if n != 0 && g.counts(step(at, axis, n)) {
				pieces++
			}
		}
		if pieces >= 2 {
			lines++
		}
	}
	return lines
}

// pairs returns the pairs that a stone arriving on a point would take.
func (g grid) pairs(at logic.Point) []Row {
	if g.pos.Rules().Game != logic.Gobang {
		return nil
	}
	var rows []Row
	prey := g.colour.Other().Stone()
	for _, axis := range axes {
		for _, n := range [2]int{-1, 1} {
			a, b := step(at, axis, n), step(at, axis, 2*n)
			if g.pos.At(a) == prey && g.pos.At(b) == prey && g.counts(step(at, axis, 3*n)) {
				rows = append(rows, Row{a, b})
			}
		}
	}
	return rows
}

// inReach reports whether two points could be part of one five.
func inReach(a, b logic.Point) bool {
	cols, rows := abs(a.Col-b.Col), abs(a.Row-b.Row)
	return max(cols, rows) <= 4 && (cols == 0 || rows == 0 || cols == rows)
}

func abs(n int) int { return max(n, -n) }

// holds reports whether a point lies on the line of a row of two or more.
func (r Row) holds(at logic.Point) bool {
	a, b := r[0], r[len(r)-1]
	return (b.Col-a.Col)*(at.Row-a.Row) == (b.Row-a.Row)*(at.Col-a.Col)
}

// joined returns the rows with those on one line made into one.
func joined(rows []Row) []Row {
	var lines []Row
	for _, r := range rows {
		i := slices.IndexFunc(lines, func(line Row) bool { return line.holds(r[0]) && line.holds(r[len(r)-1]) })
		if i < 0 {
			i, lines = len(lines), append(lines, nil)
		}
		line := slices.Concat(lines[i], r)
		slices.SortFunc(line, func(a, b logic.Point) int { return (a.Col-b.Col)*logic.MaxSize + a.Row - b.Row })
		lines[i] = slices.Compact(line)
	}
	return lines
}

// without returns the rows less a point.
func without(rows []Row, at logic.Point) []Row {
	var rest []Row
	for _, r := range rows {
		rest = append(rest, slices.DeleteFunc(slices.Clone(r), func(p logic.Point) bool { return p == at }))
	}
	return rest
}

// through returns the rows that hold a point.
func through(rows []Row, at logic.Point) []Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !slices.Contains(r, at) })
}
