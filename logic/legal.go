package logic

import "strconv"

// Violation is the rule that an illegal move breaks.
type Violation uint8

// The ways in which a move can be illegal.
const (
	GameOver Violation = iota + 1
	OffBoard
	Occupied
	MustSlide
	MustMoveDot
	NoSliding
	StonesLeft
	NotYourStone
	NotAdjacent
	NoDots
	DotOnDot
	DotMustMove
	NoSuchMove
	NoPassing
)

var violationTexts = map[Violation]string{
	GameOver:     "the game is over",
	OffBoard:     "the point is off the board",
	Occupied:     "the point is occupied",
	MustSlide:    "no stones are left to place, so a stone must slide",
	MustMoveDot:  "no plain or brown piece is left, so the dot must move",
	NoSliding:    "this game has no sliding",
	StonesLeft:   "sliding begins when all stones are placed",
	NotYourStone: "the mover has no stone on that point",
	NotAdjacent:  "a stone slides to an adjacent point",
	NoDots:       "only gotoku has dot pieces",
	DotOnDot:     "a dot cannot cover the other dot",
	DotMustMove:  "the dot must change hole",
	NoSuchMove:   "there is no such kind of move",
	NoPassing:    "only the tournament forms allow a pass",
}

// Error returns the rule as a sentence in English.
func (v Violation) Error() string { return violationTexts[v] }

// MoveError is an illegal move in a game. It wraps its [Violation].
type MoveError struct {
	Number int // from 1
	Move   Move
	Rule   Violation
}

// Error names the move and the rule that it breaks.
func (e *MoveError) Error() string {
	return "move " + strconv.Itoa(e.Number) + " (" + e.Move.String() + "): " + e.Rule.Error()
}

// Unwrap returns the [Violation].
func (e *MoveError) Unwrap() error { return e.Rule }

// Legal returns every legal move on the board, forbidden ones included. A pass and the last words are not among them.
func (p *Position) Legal() []Move {
	var moves []Move
	try := func(m Move) {
		if p.violation(m) == legal {
			moves = append(moves, m)
		}
	}
	for at := range p.Points() {
		try(Move{Kind: Place, To: at})
		try(Move{Kind: Dot, To: at})
		if p.Sliding() && p.At(at) == p.turn.Stone() {
			for _, d := range neighbours {
				try(Move{Kind: Slide, From: at, To: at.step(d, 1)})
			}
		}
	}
	return moves
}

const legal Violation = 0

func (p *Position) violation(m Move) Violation {
	if p.Over() {
		return GameOver
	}
	switch m.Kind {
	case Place:
		return p.placeViolation(m.To)
	case Slide:
		return p.slideViolation(m.From, m.To)
	case Dot:
		return p.dotViolation(p.turn, m.To)
	case Pass:
		if !p.variant.Passes {
			return NoPassing
		}
		return legal
	case Resign, ResignBlack, ResignWhite, OutOfTime, AgreeDraw:
		return legal
	}
	return NoSuchMove
}

func (p *Position) placeViolation(to Point) Violation {
	switch {
	case p.Sliding():
		return MustSlide
	case p.Due() == Empty:
		return MustMoveDot
	}
	return p.landingViolation(to)
}

func (p *Position) slideViolation(from, to Point) Violation {
	switch {
	case !p.rules.Slide:
		return NoSliding
	case !p.Sliding():
		return StonesLeft
	case !p.rules.Contains(from):
		return OffBoard
	case p.At(from) != p.turn.Stone():
		return NotYourStone
	case !from.touches(to):
		return NotAdjacent
	}
	return p.landingViolation(to)
}

func (p *Position) dotViolation(c Colour, to Point) Violation {
	switch {
	case !p.variant.Dots:
		return NoDots
	case !p.rules.Contains(to):
		return OffBoard
	case to == p.dots[c]:
		return DotMustMove
	case p.At(to).IsDot():
		return DotOnDot
	}
	return legal
}

func (p *Position) landingViolation(at Point) Violation {
	switch {
	case !at.within(p.rules.Size):
		return OffBoard
	case p.At(at) != Empty:
		return Occupied
	}
	return legal
}

func (p *Position) canSlide(c Colour) bool {
	for at := range p.Points() {
		if p.At(at) != c.Stone() {
			continue
		}
		for _, d := range neighbours {
			if p.landingViolation(at.step(d, 1)) == legal {
				return true
			}
		}
	}
	return false
}
