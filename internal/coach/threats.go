package coach

import (
	"cmp"
	"slices"

	"fiverow/internal/ai/prove"
	"fiverow/logic"
)

// Threats returns both colours' threats, the most urgent kind first, and one of each kind and colour for a point.
// Stop may be nil. Once it reports true the answer means nothing, as with all that searches here.
func Threats(pos *logic.Position, stop func() bool) []Threat {
	if pos.Over() {
		return nil
	}
	prover := prove.New(pos, stop)
	var all []Threat
	for _, c := range [2]logic.Colour{logic.Black, logic.White} {
		all = append(all, outlook{grid{pos: pos, colour: c}, prover}.threats()...)
	}
	// Of several moves to one point, placing is the plainest.
	slices.SortStableFunc(all, func(a, b Threat) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Move.Kind, b.Move.Kind))
	})
	var marks []Threat
	for _, t := range all {
		if !slices.ContainsFunc(marks, func(m Threat) bool { return m.Kind == t.Kind && m.Colour == t.Colour && m.Move.To == t.Move.To }) {
			marks = append(marks, t)
		}
	}
	return marks
}

// outlook is what one colour could do if the other did nothing.
type outlook struct {
	grid
	prover *prove.Prover
}

func outlookOf(pos *logic.Position, c logic.Colour, stop func() bool) outlook {
	return outlook{grid{pos: pos, colour: c}, prove.New(pos, stop)}
}

func (o outlook) after(m logic.Move) outlook { return outlook{o.grid.after(m), o.prover} }

// threats returns a threat for every move that is one.
func (o outlook) threats() []Threat {
	fours := o.fours()
	threats := append(o.uncover(), fours...)
	for _, m := range o.prover.Moves(o.colour) {
		if t, ok := o.attack(m, fours); ok {
			threats = append(threats, t)
		}
		if pairs := o.pairs(m.To); pairs != nil {
			threats = append(threats, Threat{Pair, o.colour, m, pairs})
		}
	}
	return threats
}

func (o outlook) fours() []Threat {
	var threats []Threat
	for _, m := range o.prover.Fives(o.colour, o.moves...) {
		threats = append(threats, Threat{Four, o.colour, m, without(o.grid.after(m).fives(m.To), m.To)})
	}
	return threats
}

func (o outlook) uncover() []Threat {
	at, placed := o.pos.DotAt(o.colour.Other())
	if rows := o.fives(at); placed && o.pos.Under(at).CountsFor(o.colour) && rows != nil {
		return []Threat{{Uncover, o.colour, logic.Move{Kind: logic.Dot, To: at}, without(rows, at)}}
	}
	return nil
}

// attack returns the open three or fork that m carries out, given the fours that stand already.
func (o outlook) attack(m logic.Move, old []Threat) (Threat, bool) {
	next := o.after(m)
	lines := next.lines(m.To)
	// A lone piece threatens nothing, unless it captures, can slide on, or is a dot that uncovers one.
	if lines == 0 && m.Kind == logic.Place && !o.pos.Rules().Slide && o.pairs(m.To) == nil {
		return Threat{}, false
	}
	fours := next.fours()
	if t, ok := next.decisive(fours, old); ok {
		return t, true
	}
	if lines < 2 {
		return Threat{}, false
	}
	rows := through(rowsOf(fours), m.To)
	for _, second := range o.prover.Moves(o.colour, next.moves...) {
		if !inReach(m.To, second.To) {
			continue
		}
		last := next.after(second)
		if t, ok := last.decisive(last.fours(), fours); ok && t.Kind == OpenThree {
			rows = append(rows, through(t.Rows, m.To)...)
		}
	}
	rows = joined(rows)
	return Threat{Fork, o.colour, m, without(rows, m.To)}, len(rows) >= 2 && o.prover.Unstoppable(o.colour, 2, next.moves...)
}

// decisive returns the threat that the last move carried out, if it added fours to the old that no reply stops.
func (o outlook) decisive(fours, old []Threat) (Threat, bool) {
	m := o.moves[len(o.moves)-1]
	added := slices.DeleteFunc(slices.Clone(fours), func(t Threat) bool {
		return slices.ContainsFunc(old, func(was Threat) bool { return was.Move.To == t.Move.To })
	})
	// Beside an old four any new one wins, so there it takes two to be worth a mark of its own.
	alone := !slices.ContainsFunc(added, func(t Threat) bool { return t.Move.To != added[0].Move.To })
	if len(added) == 0 || alone && len(old) > 0 || !o.prover.Unstoppable(o.colour, 1, o.moves...) {
		return Threat{}, false
	}
	t, rows := Threat{Kind: OpenThree, Colour: o.colour, Move: m}, joined(rowsOf(added))
	if len(rows) >= 2 {
		t.Kind = Fork
	}
	t.Rows = without(rows, m.To)
	return t, true
}

func rowsOf(threats []Threat) []Row {
	var rows []Row
	for _, t := range threats {
		rows = append(rows, t.Rows...)
	}
	return rows
}
