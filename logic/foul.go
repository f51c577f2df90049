package logic

// Foul is why a point is forbidden to Black in Renju.
type Foul uint8

// The fouls. A stone that makes several counts as the first of them.
const (
	NoFoul Foul = iota
	Overline
	DoubleFour
	DoubleThree
)

// Foul returns why a black stone on an empty point would lose, whoever is to move.
func (p *Position) Foul(at Point) Foul {
	if !p.variant.Fouls || p.landingViolation(at) != legal || !p.mayFoul(at) {
		return NoFoul
	}
	trial := Position{rules: p.rules, variant: p.variant, top: p.top}
	return trial.foul(at)
}

// mayFoul rules most points out quickly. A foul takes two more black stones on each of two lines, or four on one.
func (p *Position) mayFoul(at Point) bool {
	lines := 0
	for _, axis := range axes {
		stones := 0
		for _, way := range [2]int{-1, 1} {
			for n := 1; n <= 4; n++ {
				piece := p.At(at.step(axis, way*n))
				if piece == WhiteStone {
					break
				}
				if piece == BlackStone {
					stones++
				}
			}
		}
		lines += stones / 2
	}
	return lines >= 2
}

// Forbidden returns the points on which the side to move would lose by a [Foul].
func (p *Position) Forbidden() []Point {
	if !p.variant.Fouls || p.turn != Black || p.Over() {
		return nil
	}
	var points []Point
	for at := range p.Points() {
		if p.Foul(at) != NoFoul {
			points = append(points, at)
		}
	}
	return points
}

// foul and the methods below try black stones on empty points of a scratch position, and take them off again.
func (p *Position) foul(at Point) Foul {
	if p.makesFive(at, axes[:]...) {
		return NoFoul
	}
	p.set(at, BlackStone)
	defer p.set(at, Empty)
	fours := 0
	growing := make([][]Point, 0, len(axes))
	for _, axis := range axes {
		if _, n := p.row(at, axis, Black); n > 5 {
			return Overline
		}
		switch n, open := p.fours(at, axis); {
		case open:
			fours++
		case n > 0:
			fours += n
		default:
			if points := p.openFourPoints(at, axis); points != nil {
				growing = append(growing, points)
			}
		}
	}
	if fours >= 2 {
		return DoubleFour
	}
	if len(growing) < 2 {
		return NoFoul
	}
	threes := 0
	for _, points := range growing {
		for _, fourth := range points {
			if !p.makesFive(fourth, axes[:]...) && p.foul(fourth) == NoFoul {
				threes++
				break
			}
		}
	}
	if threes >= 2 {
		return DoubleThree
	}
	return NoFoul
}

// makesFive reports whether a black stone on an empty point makes exactly five along one of the lines.
func (p *Position) makesFive(at Point, lines ...Point) bool {
	p.set(at, BlackStone)
	defer p.set(at, Empty)
	for _, axis := range lines {
		if _, n := p.row(at, axis, Black); n == 5 {
			return true
		}
	}
	return false
}

// freeEnds returns the empty points at the ends of Black's row through at, and the row's length.
func (p *Position) freeEnds(at, axis Point) (ends []Point, length int) {
	first, length := p.row(at, axis, Black)
	for _, end := range [2]Point{first.step(axis, -1), first.step(axis, length)} {
		if p.landingViolation(end) == legal {
			ends = append(ends, end)
		}
	}
	return ends, length
}

// fours counts the points on a line that turn the stone on at into five, and reports whether they are the ends of an open four.
func (p *Position) fours(at, axis Point) (n int, open bool) {
	ends, length := p.freeEnds(at, axis)
	for _, end := range ends {
		if p.makesFive(end, axis) {
			n++
		}
	}
	return n, n == 2 && length == 4
}

// openFourPoints returns the points on a line that turn the stone on at into an open four.
func (p *Position) openFourPoints(at, axis Point) []Point {
	var points []Point
	ends, _ := p.freeEnds(at, axis)
	for _, end := range ends {
		p.set(end, BlackStone)
		if _, length := p.row(at, axis, Black); length == 4 {
			if _, open := p.fours(at, axis); open {
				points = append(points, end)
			}
		}
		p.set(end, Empty)
	}
	return points
}
