package coach

import (
	"slices"

	"fiverow/logic"
)

// axes holds one step along each of the four lines through a point.
var axes = [4]logic.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}}

func step(at, axis logic.Point, n int) logic.Point {
	return logic.Point{Col: at.Col + n*axis.Col, Row: at.Row + n*axis.Row}
}

// fiveRows returns c's winning rows.
func fiveRows(pos *logic.Position, c logic.Colour) []Row {
	var rows []Row
	for _, five := range pos.Fives(c) {
		rows = append(rows, five)
	}
	return rows
}

// winningRows returns the winner's rows, if the game was won with five.
func winningRows(pos *logic.Position) []Row { return fiveRows(pos, pos.Outcome().Winner) }

// takenPairs returns the pairs that the last move captured.
func takenPairs(pos *logic.Position) []Row {
	return slices.Collect(slices.Chunk(Row(pos.Taken()), 2))
}

// busyLines returns how many lines through a point hold two other pieces of c's within reach of a five.
func busyLines(pos *logic.Position, c logic.Colour, at logic.Point) int {
	lines := 0
	for _, axis := range axes {
		pieces := 0
		for n := -4; n <= 4; n++ {
			if n != 0 && pos.At(step(at, axis, n)).CountsFor(c) {
				pieces++
			}
		}
		if pieces >= 2 {
			lines++
		}
	}
	return lines
}

// inReach reports whether two points could be part of one five.
func inReach(a, b logic.Point) bool {
	cols, rows := abs(a.Col-b.Col), abs(a.Row-b.Row)
	return max(cols, rows) <= 4 && (cols == 0 || rows == 0 || cols == rows)
}

func abs(n int) int { return max(n, -n) }

// inLine reports whether a point lies on the line of a row of two or more.
func (r Row) inLine(at logic.Point) bool {
	a, b := r[0], r[len(r)-1]
	return (b.Col-a.Col)*(at.Row-a.Row) == (b.Row-a.Row)*(at.Col-a.Col)
}

// reaches reports whether a point could be part of a five along the row.
func (r Row) reaches(at logic.Point) bool {
	return r.inLine(at) && (inReach(at, r[0]) || inReach(at, r[len(r)-1]))
}

// joined returns the rows with those on one line made into one.
func joined(rows []Row) []Row {
	var lines []Row
	for _, r := range rows {
		i := slices.IndexFunc(lines, func(line Row) bool { return line.inLine(r[0]) && line.inLine(r[len(r)-1]) })
		if i < 0 {
			i = len(lines)
			lines = append(lines, nil)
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
