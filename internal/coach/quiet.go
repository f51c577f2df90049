package coach

import (
	"slices"

	"fiverow/logic"
)

// explainQuiet finds a reason for a move that neither wins nor stops a threat. Without one it returns the hint as it is.
func explainQuiet(pos *logic.Position, hint Hint, stop func() bool) Hint {
	m := hint.Move
	mover := pos.Turn()
	next := mustPlay(pos, m)
	if !m.OnBoard() || next.Over() {
		return hint
	}
	before, after := attackerIn(pos, mover, stop), attackerIn(next, mover, stop)
	if next.Turn() != mover && after.opponent().fours() != nil {
		return hint
	}
	built := builtRows(pos, next)
	blocked := blockedRows(pos, next)
	fours := through(rowsToDraw(after.fours(), Four), m.To)
	threes := after.openThreesThrough(m.To)
	endangered := before.opponent().captures()
	aimed := after.pairsAgainst(m.To)
	nearer := approachedRow(pos, next)
	because := func(reason Reason, rows ...Row) Hint { return Hint{m, reason, rows, hint.WinsIn} }
	switch {
	case len(fours) > 0:
		return because(MakesFour, fours...)
	case threes != nil && built != nil:
		return because(MakesOpenThree, threes...)
	case endangered != nil && after.opponent().captures() == nil:
		return because(SavesPair, rowsOf(endangered)...)
	case aimed != nil:
		return because(AimsAtPair, aimed...)
	case built != nil && blocked != nil:
		return because(BlocksAndBuilds, blocked[0], built[0])
	case len(built) >= 2:
		return because(BuildsTwoRows, built[:2]...)
	case len(blocked) >= 2:
		return because(BlocksTwoRows, blocked[:2]...)
	case built != nil:
		return because(BuildsRow, built...)
	case blocked != nil:
		return because(BlocksRow, blocked...)
	case nearer != nil:
		return because(SlidesNearer, nearer)
	case m.Kind == logic.Dot && pos.Due() != logic.Empty && pos.Supply(mover) > 0:
		return because(KeepsPieces)
	case m.Kind == logic.Place && inMiddle(pos.Rules().Size, m.To):
		return because(TakesMiddle)
	case m.Kind == logic.Place && isSmallBoard(pos) && linesWithRoom(next, mover, m.To) >= 2:
		return because(StartsRows)
	}
	return hint
}

// openThreesThrough returns the open threes that hold a point.
func (a attacker) openThreesThrough(at logic.Point) []Row {
	var threats []Threat
	for _, m := range a.boardMoves() {
		if !inReach(at, m.To) || !a.growsOpenThree(m, a.after(m).fours()) {
			continue
		}
		if found, ok := a.attackBy(m, nil); ok && len(through(found.Rows, at)) > 0 && !a.refuted(found) {
			threats = append(threats, found.Threat)
		}
	}
	return rowsToDraw(threats, OpenThree)
}

// pairsAgainst returns the pairs that one move could shut in against the stone on a point.
func (a attacker) pairsAgainst(stone logic.Point) []Row {
	var pairs []Row
	for _, t := range a.captures() {
		for _, pair := range t.Rows {
			if pair.inLine(stone) && distance(stone, t.Move.To) == 3 && distance(stone, pair[0])+distance(stone, pair[1]) == 3 {
				pairs = append(pairs, pair)
			}
		}
	}
	return pairs
}

// builtRows returns the mover's rows that the move to next made longer, the longest first.
func builtRows(pos, next *logic.Position) []Row {
	m, _ := next.Last()
	var rows []Row
	for _, axis := range axes {
		row := fullestRow(next, pos.Turn(), m.To, axis)
		if len(row) >= 2 && len(row) > len(fullestRow(pos, pos.Turn(), m.To, axis)) && near(pos, row, m.To) {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return len(b) - len(a) })
	return rows
}

// blockedRows returns the opponent's rows that the move to next got in the way of, the longest first.
// Each is drawn out to the move.
func blockedRows(pos, next *logic.Position) []Row {
	m, _ := next.Last()
	opponent := pos.Turn().Other()
	if next.At(m.To).CountsFor(opponent) {
		return nil
	}
	var rows []Row
	for _, axis := range axes {
		if row := fullestRow(pos, opponent, m.To, axis); len(row) >= 2 && near(pos, row, m.To) {
			rows = append(rows, joined([]Row{append(row, m.To)})...)
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return len(b) - len(a) })
	return rows
}

// approachedRow returns a row of three or more that a slide took another stone nearer to, or nil.
func approachedRow(pos, next *logic.Position) Row {
	m, _ := next.Last()
	if m.Kind != logic.Slide {
		return nil
	}
	var best Row
	for start := range next.Points() {
		for _, axis := range axes {
			row, gaps := stretch(next, pos.Turn(), start, axis)
			if len(row) <= max(2, len(best)) || slices.Contains(row, m.To) || slices.Contains(gaps, m.From) {
				continue
			}
			from := func(at logic.Point) int {
				return distance(at, slices.MinFunc(gaps, func(a, b logic.Point) int { return distance(at, a) - distance(at, b) }))
			}
			if gaps != nil && from(m.To) < from(m.From) {
				best = row
			}
		}
	}
	return best
}

// fullestRow returns c's pieces in the stretch through a point that holds most of them, closest together.
func fullestRow(pos *logic.Position, c logic.Colour, at, axis logic.Point) Row {
	var best Row
	span := func(r Row) int {
		return max(distance(r[0], r[len(r)-1]), distance(r[0], at), distance(at, r[len(r)-1]))
	}
	for back := range 5 {
		row, _ := stretch(pos, c, step(at, axis, -back), axis)
		if len(row) > len(best) || len(row) == len(best) && row != nil && span(row) < span(best) {
			best = row
		}
	}
	return best
}

// stretch returns c's pieces and the gaps among five points in a line, or nothing if c can never make five there.
func stretch(pos *logic.Position, c logic.Colour, start, axis logic.Point) (row Row, gaps []logic.Point) {
	for n := range 5 {
		switch at := step(start, axis, n); {
		case pos.At(at).CountsFor(c):
			row = append(row, at)
		case pos.At(at) == logic.Empty && pos.Rules().Contains(at):
			gaps = append(gaps, at)
		default:
			return nil, nil
		}
	}
	rules := pos.Rules()
	tooLong := pos.Variant().ExactFive[c] && (pos.At(step(start, axis, -1)).CountsFor(c) || pos.At(step(start, axis, 5)).CountsFor(c))
	if tooLong || rules.Stones > 0 && !rules.Slide && pos.Supply(c) < len(gaps) {
		return nil, nil
	}
	return row, gaps
}

// near reports whether a point is so close to another piece of a row that a child would see it as part of that row.
// On Gotoku's small board, any point of its line is.
func near(pos *logic.Position, row Row, at logic.Point) bool {
	return isSmallBoard(pos) || slices.ContainsFunc(row, func(p logic.Point) bool { return p != at && distance(p, at) <= 2 })
}

// isSmallBoard reports whether the board is as small as Gotoku's.
func isSmallBoard(pos *logic.Position) bool { return pos.Rules().Size < logic.MinSize }

// linesWithRoom counts the lines on which c's piece on a point could still be part of a five.
func linesWithRoom(pos *logic.Position, c logic.Colour, at logic.Point) (lines int) {
	for _, axis := range axes {
		if fullestRow(pos, c, at, axis) != nil {
			lines++
		}
	}
	return lines
}

// distance counts the slides from one point to another.
func distance(a, b logic.Point) int { return max(abs(a.Col-b.Col), abs(a.Row-b.Row)) }

// inMiddle reports whether a point is in the middle third of the board, both ways.
func inMiddle(size int, at logic.Point) bool {
	return min(at.Col, at.Row, size-1-at.Col, size-1-at.Row) >= size/3
}

// Area returns two corners of a square that holds the hinted move. Where in it the move lies differs from hint to hint.
func (h Hint) Area(pos *logic.Position) (low, high logic.Point) {
	size := pos.Rules().Size
	side := min(5, 2+size/4)
	shuffle := 7*pos.Ply() + 13*h.Move.To.Col + 29*h.Move.To.Row
	start := func(at, back int) int { return max(0, min(size-side, at-back%side)) }
	low = logic.Point{Col: start(h.Move.To.Col, shuffle), Row: start(h.Move.To.Row, shuffle/side)}
	return low, step(low, logic.Point{Col: 1, Row: 1}, side-1)
}

// Clue returns the hint's rows without the point to play, so that they show the idea and not the move.
func (h Hint) Clue() []Row { return without(h.Rows, h.Move.To) }
