package match

import (
	"slices"

	"fiverow/logic"
)

// Due is what an opening asks of the seat to act. The zero Due asks for an ordinary move, or for nothing in a finished game.
type Due struct {
	Duty   Duty
	Square int // for PlaceStone: the side of the central square that the stone must lie in, or 0 for anywhere
	// Count is how many stones the seat places in a row from now on, or how many fifths it offers.
	// For ChooseColour it is the number that has been named, if any.
	Count   int
	Choices []Choice      // for ChooseColour and NameNumber
	Fifths  []logic.Point // for KeepFifth
}

// Chooses reports whether a [Choosing] is due, and no move.
func (d Due) Chooses() bool {
	return d.Duty == ChooseColour || d.Duty == NameNumber || d.Duty == OfferFifths
}

// Allows reports whether a point is empty, and one that the step may use.
func (d Due) Allows(pos *logic.Position, at logic.Point) bool {
	return pos.Rules().Contains(at) && pos.At(at) == logic.Empty && d.checkPoint(at) == nil
}

func (d Due) checkPoint(at logic.Point) error {
	const centre = RenjuSize / 2
	switch reach := max(at.Col-centre, centre-at.Col, at.Row-centre, centre-at.Row); {
	case d.Square > 0 && reach > d.Square/2:
		return OutsideSquare
	case d.Duty == KeepFifth && !slices.Contains(d.Fifths, at):
		return NotOffered
	}
	return nil
}

// CheckMove returns why the opening does not allow a move. The game's own rules are left to the position.
func (d Due) CheckMove(move logic.Move) error {
	switch {
	case d.Duty == Settled:
		return nil
	case d.Chooses() || move.Kind == logic.Pass:
		return MustChoose
	}
	return d.checkPoint(move.To)
}

// checkChoice returns a choice as it is stored, or why it is not open.
func (d Due) checkChoice(pos *logic.Position, choice Choice) (Choice, error) {
	if slices.Contains(d.Choices, choice) {
		return choice, nil
	}
	points := choice.Points()
	switch {
	case d.Duty != OfferFifths || points == nil:
		return "", NoChoice
	case len(points) != d.Count:
		return "", WrongCount
	}
	for i, at := range points {
		if _, err := pos.Play(logic.Move{To: at}); err != nil {
			return "", err
		}
		if _, found := Twin(pos, points[:i], at); found {
			return "", SameFifth
		}
	}
	return Fifths(points), nil
}

// MirrorImages reports whether two points are one move in a position: a turn or a mirror image of the board that
// leaves its stones as they are takes one to the other. A point is its own mirror image.
func MirrorImages(pos *logic.Position, a, b logic.Point) bool {
	return slices.Contains(pos.Twins(logic.Move{To: a}), logic.Move{To: b})
}

// Twin returns the one among some fifth moves whose mirror image a further one is, and false if there is none.
func Twin(pos *logic.Position, fifths []logic.Point, at logic.Point) (logic.Point, bool) {
	for _, other := range fifths {
		if MirrorImages(pos, other, at) {
			return other, true
		}
	}
	return logic.Point{}, false
}
