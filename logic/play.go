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
