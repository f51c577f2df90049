package gotoku

import "fiverow/internal/engine/search"

// The guide judges for the ordinary search too. It is asked twice: how much work the mover's win would take to prove
// after each move, and how much the opponent's. The score's two values are fitted to the results of self-play.
const (
	orderPerDoubling = 64
	scorePerDoubling = 21
	evenScore        = -55 // where both proofs seem as large
)

// opinion is what the guide says of a position's safe moves.
type opinion struct {
	key             uint64
	attack, defence weighedMoves
}

// consult returns the opinion of the present position. It has no moves if none is safe.
func (b *Board) consult() *opinion {
	f := b.now()
	o := &b.opinion
	if o.key != f.key {
		safe := f.safe()
		b.guess(&o.attack, &f.state, f.turn, safe)
		b.guess(&o.defence, &f.state, f.turn.Other(), safe)
		o.key = f.key
	}
	return o
}

// Evaluate guesses how the side to move stands.
func (b *Board) Evaluate() search.Score {
	o := b.consult()
	if o.attack.n == 0 {
		return -search.MaxEval
	}
	best, _ := o.attack.easiest()
	_, resistance := o.defence.hardest()
	return search.Score((resistance.log()-o.attack.work[best].log())*scorePerDoubling) + evenScore
}

// Candidates appends the moves that do not lose at once, or every move if all do or a draw may come first.
func (b *Board) Candidates(list []search.Candidate) (_ []search.Candidate, complete bool) {
	f := b.now()
	o := b.consult()
	for i := range o.attack.n {
		order := (o.defence.work[i].log() - o.attack.work[i].log()) * orderPerDoubling
		list = append(list, search.Candidate{Move: o.attack.at(i), Order: int16(order)})
	}
	if o.attack.n == 0 || f.mayDraw(2) {
		safe := f.safe()
		for m := range f.legal().all {
			if !safe.has(m) {
				list = append(list, search.Candidate{Move: m, Order: -search.MaxOrder})
			}
		}
	}
	return list, true
}
