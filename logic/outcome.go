package logic

// Reason says why a game ended.
type Reason uint8

// The reasons. ByFive, ByResignation, ByTime and ByFoul have a winner, and the others are draws.
const (
	Unfinished Reason = iota
	ByFive
	ByResignation
	ByStones
	ByFullBoard
	ByRepetition
	ByLimit
	ByAgreement
	ByTime
	ByFoul
)

var reasonNames = map[Reason]string{
	ByFive: "five", ByResignation: "resign", ByStones: "stones", ByFullBoard: "full", ByRepetition: "repetition",
	ByLimit: "limit", ByAgreement: "agreed", ByTime: "time", ByFoul: "forbidden",
}

// String returns the reason as "fiverow show" prints it, and "" for an unfinished game.
func (r Reason) String() string { return reasonNames[r] }

// Outcome is how a game stands or ended.
type Outcome struct {
	Reason Reason
	Winner Colour // meaningful where Won is true
}

// Won reports whether the game ended with a winner.
func (o Outcome) Won() bool {
	return o.Reason == ByFive || o.Reason == ByResignation || o.Reason == ByTime || o.Reason == ByFoul
}

// judge decides the outcome after mover's move, which changed the given points.
func (p *Position) judge(mover Colour, changed ...Point) Outcome {
	for _, c := range [2]Colour{mover, mover.Other()} {
		for _, at := range changed {
			for _, axis := range axes {
				if _, n := p.row(at, axis, c); p.variant.Wins(c, n) {
					return Outcome{ByFive, c}
				}
			}
		}
	}
	switch {
	case p.variant.Unlimited() && p.full():
		return Outcome{Reason: ByFullBoard}
	case p.stonesGone() && !p.rules.Slide:
		return Outcome{Reason: ByStones}
	case p.occurrences() >= 3:
		return Outcome{Reason: ByRepetition}
	case p.quiet >= p.variant.Limit:
		return Outcome{Reason: ByLimit}
	}
	return Outcome{}
}

// row returns the first point and the length of c's unbroken row through at.
func (p *Position) row(at, axis Point, c Colour) (first Point, n int) {
	if !p.At(at).CountsFor(c) {
		return at, 0
	}
	for p.At(at.step(axis, -1)).CountsFor(c) {
		at = at.step(axis, -1)
	}
	for p.At(at.step(axis, n)).CountsFor(c) {
		n++
	}
	return at, n
}

// Fives returns every winning row that c has on the board, each from end to end.
func (p *Position) Fives(c Colour) [][]Point {
	var rows [][]Point
	for at := range p.Points() {
		for _, axis := range axes {
			if first, n := p.row(at, axis, c); first == at && p.variant.Wins(c, n) {
				row := make([]Point, n)
				for i := range row {
					row[i] = at.step(axis, i)
				}
				rows = append(rows, row)
			}
		}
	}
	return rows
}

func (p *Position) full() bool {
	for at := range p.Points() {
		if p.At(at) == Empty {
			return false
		}
	}
	return true
}

// occurrences counts how often this position has stood since the last progress.
func (p *Position) occurrences() int {
	n := 1
	for q := p; q.quiet > 0; {
		q = q.prev
		if q.turn == p.turn && q.under == p.under && q.top == p.top {
			n++
		}
	}
	return n
}
