package logic

// Play returns the position after m, or a [*MoveError] if m is illegal. It leaves p as it is.
func (p *Position) Play(m Move) (*Position, error) {
	if rule := p.violation(m); rule != legal {
		return nil, &MoveError{Number: p.ply + 1, Move: m, Rule: rule}
	}
	next := *p
	next.prev = p
	next.ply = p.ply + 1
	next.last = m
	next.taken = nil
	switch m.Kind {
	case Resign:
		next.outcome = Outcome{ByResignation, p.turn.Other()}
	case ResignBlack:
		next.outcome = Outcome{ByResignation, White}
	case ResignWhite:
		next.outcome = Outcome{ByResignation, Black}
	case OutOfTime:
		next.outcome = Outcome{ByTime, p.turn.Other()}
	case AgreeDraw:
		next.outcome = Outcome{Reason: ByAgreement}
	case Pass:
		next.turn = p.turn.Other()
		if p.last.Kind == Pass {
			next.outcome = Outcome{Reason: ByAgreement}
		}
	default:
		next.apply(m)
		if p.turn == Black && p.Foul(m.To) != NoFoul {
			next.outcome = Outcome{ByFoul, White}
		}
	}
	return &next, nil
}

func (p *Position) apply(m Move) {
	mover := p.turn
	from, lifted := p.Origin()
	if !lifted {
		from = m.To
	}
	switch m.Kind {
	case Slide:
		p.set(from, Empty)
		p.set(m.To, mover.Stone())
	case Dot:
		if lifted {
			p.set(from, p.under[mover])
		}
		p.cover(mover, m.To)
	default:
		p.place(m.To)
	}
	if p.variant.Captures {
		p.capture(m.To)
	}
	p.quiet++
	if !lifted || p.taken != nil {
		p.quiet = 0
	}
	p.turn = mover.Other()
	if p.Sliding() && m.Kind == Place {
		p.turn = White
	}
	p.skipIfStuck()
	p.outcome = p.judge(mover, m.To, from)
}

// skipIfStuck passes over a player who cannot slide, or whose stones have run out before the other's.
func (p *Position) skipIfStuck() {
	if p.Sliding() && !p.canSlide(p.turn) || p.rules.Stones > 0 && p.supply[p.turn] == 0 && !p.stonesGone() {
		p.turn = p.turn.Other()
	}
}

func (p *Position) cover(c Colour, at Point) {
	p.under[c] = p.At(at)
	p.dots[c] = at
	p.set(at, c.Dot())
}

func (p *Position) place(at Point) {
	piece := p.Due()
	p.set(at, piece)
	if piece == Brown {
		p.browns--
	} else if !p.variant.Unlimited() {
		p.supply[p.turn]--
	}
}

// capture takes every pair that the stone just moved to at encloses.
func (p *Position) capture(at Point) {
	own := p.turn.Stone()
	prey := p.turn.Other().Stone()
	for _, d := range neighbours {
		a, b := at.step(d, 1), at.step(d, 2)
		if p.At(a) == prey && p.At(b) == prey && p.At(at.step(d, 3)) == own {
			p.set(a, Empty)
			p.set(b, Empty)
			p.taken = append(p.taken, a, b)
			p.pairs[p.turn]++
		}
	}
}

// judge decides the outcome after mover's move, which changed the given points.
func (p *Position) judge(mover Colour, changed ...Point) Outcome {
	for _, c := range [2]Colour{mover, mover.Other()} {
		for i, at := range changed {
			if !p.At(at).CountsFor(c) || i > 0 && at == changed[i-1] {
				continue
			}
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

// Suppose returns the board as it would be if c made a move now, whoever is to move. It serves to explain threats.
// If it is not c's turn, the opponent's turn goes by, and costs a stone where the stones can run out.
//
// The move is not checked against the rules, and one that is not on the board changes nothing.
// The result has no history, but [Position.Taken] still tells what the move captured.
func (p *Position) Suppose(c Colour, m Move) *Position {
	if !m.OnBoard() || !m.To.within(p.rules.Size) || !m.From.within(p.rules.Size) {
		return p
	}
	before := *p
	before.turn = c
	before.quiet = 0
	if c != p.turn && p.rules.Stones > 0 && p.supply[p.turn] > 0 {
		before.supply[p.turn]--
	}
	next := before
	next.prev = &before
	next.last = m
	next.taken = nil
	next.apply(m)
	next.prev = nil
	next.last = Move{}
	next.ply = 0
	next.quiet = 0
	return &next
}
