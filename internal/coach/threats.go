package coach

import (
	"cmp"
	"slices"

	"fiverow/internal/engine/prove"
	"fiverow/logic"
)

// Threats returns both colours' threats, the most urgent kind first, and one of each kind and colour for a point.
// Stop may be nil. Once it reports true the answer means nothing, as with all that searches here.
func Threats(pos *logic.Position, stop func() bool) []Threat {
	if pos.Over() {
		return nil
	}
	mover := attackerIn(pos, pos.Turn(), stop)
	all := append(mover.threats(), mover.opponent().threats()...)
	// Of several moves to one point, placing is the plainest.
	rank := func(t Threat) int {
		if t.Move.Kind == logic.Place {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b Threat) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), rank(a)-rank(b), cmp.Compare(a.Colour, b.Colour))
	})
	var marks []Threat
	for _, t := range all {
		if !slices.ContainsFunc(marks, func(m Threat) bool { return m.Kind == t.Kind && m.Colour == t.Colour && m.Move.To == t.Move.To }) {
			marks = append(marks, t)
		}
	}
	return marks
}

// attacker is one colour, thinking of what it could do if the other let its turns go by.
// The prover says whether a move is a threat, and the position gives the rows to draw.
type attacker struct {
	colour logic.Colour
	moves  []logic.Move    // the moves thought of so far
	pos    *logic.Position // the board after them
	prover *prove.Prover   // of the board before them
	stop   func() bool
}

func attackerIn(pos *logic.Position, c logic.Colour, stop func() bool) attacker {
	return attacker{colour: c, pos: pos, prover: prove.New(pos, stop), stop: stop}
}

// opponent returns the other colour on the same board. No move may have been thought of yet.
func (a attacker) opponent() attacker {
	a.colour = a.colour.Other()
	return a
}

func (a attacker) after(m logic.Move) attacker {
	a.moves = append(slices.Clip(a.moves), m)
	a.pos = a.pos.Suppose(a.colour, m)
	return a
}

// boardMoves returns the moves to think of next. A pass threatens nothing.
func (a attacker) boardMoves() []logic.Move {
	return slices.DeleteFunc(a.prover.Moves(a.colour, a.moves...), func(m logic.Move) bool { return !m.OnBoard() })
}

// threats returns a threat for every move that is one.
func (a attacker) threats() []Threat {
	threats := append(a.fours(), a.uncover()...)
	for _, found := range a.attacks() {
		if !a.refuted(found) {
			threats = append(threats, found.Threat)
		}
	}
	return append(threats, a.captures()...)
}

// fours returns a threat for every move that makes five.
func (a attacker) fours() []Threat {
	var threats []Threat
	for _, m := range a.prover.Fives(a.colour, a.moves...) {
		threats = append(threats, Threat{Four, a.colour, m, without(fiveRows(a.after(m).pos, a.colour), m.To)})
	}
	return threats
}

// uncover returns the five that the opponent's dot hides, if it does.
func (a attacker) uncover() []Threat {
	owner := a.colour.Other()
	dot, placed := a.pos.DotAt(owner)
	if !placed {
		return nil
	}
	for at := range a.pos.Points() {
		if a.pos.At(at) != logic.Empty {
			continue
		}
		// Any empty point will do to move the dot to.
		if rows := fiveRows(a.pos.Suppose(owner, logic.Move{Kind: logic.Dot, To: at}), a.colour); rows != nil {
			return []Threat{{Uncover, a.colour, logic.Move{Kind: logic.Dot, To: dot}, without(rows, dot)}}
		}
		break
	}
	return nil
}

// captures returns a threat for every move that takes a pair.
func (a attacker) captures() []Threat {
	if !a.pos.Variant().Captures {
		return nil
	}
	var threats []Threat
	for _, m := range a.boardMoves() {
		if pairs := takenPairs(a.after(m).pos); pairs != nil {
			threats = append(threats, Threat{Pair, a.colour, m, pairs})
		}
	}
	return threats
}

func rowsOf(threats []Threat) []Row {
	var rows []Row
	for _, t := range threats {
		rows = append(rows, t.Rows...)
	}
	return rows
}

// anyAt reports whether one of the threats marks a point.
func anyAt(threats []Threat, at logic.Point) bool {
	return slices.ContainsFunc(threats, func(t Threat) bool { return t.Move.To == at })
}

// onePoint reports whether there are threats, and all of them mark the same point.
func onePoint(threats []Threat) bool {
	return len(threats) > 0 && !slices.ContainsFunc(threats, func(t Threat) bool { return t.Move.To != threats[0].Move.To })
}
