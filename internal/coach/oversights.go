package coach

import (
	"fiverow/internal/engine/prove"
	"fiverow/logic"
)

// Oversight is a move that overlooked a five: the player's own, or the opponent's where it could have been stopped.
type Oversight struct {
	Ply    int        // the move was made in History()[Ply]
	Block  bool       // the five was the opponent's
	Better logic.Move // makes the five, or stops it
	Rows   []Row      // the five
}

// Oversights returns those of both players in the game that led to end, in its order. Stop may be nil.
// A move that overlooks both kinds of five counts as a missed five, since that would have won.
func Oversights(end *logic.Position, stop func() bool) (all []Oversight) {
	history := end.History()
	for ply, played := range end.Moves() {
		before, after := history[ply], history[ply+1]
		mover := before.Turn()
		if played.LastWord() || after.Outcome().Won() && after.Outcome().Winner == mover {
			continue
		}
		prover := prove.New(before, stop)
		if fives := prover.Fives(mover); len(fives) > 0 {
			all = append(all, Oversight{Ply: ply, Better: fives[0], Rows: fiveRows(mustPlay(before, fives[0]), mover)})
			continue
		}
		threats := prover.Fives(mover.Other())
		if len(threats) == 0 || !isLostAtOnce(after, mover, stop) {
			continue
		}
		if block := prover.Defence(1); block.OnBoard() && !isLostAtOnce(mustPlay(before, block), mover, stop) {
			rows := fiveRows(before.Suppose(mover.Other(), threats[0]), mover.Other())
			all = append(all, Oversight{Ply: ply, Block: true, Better: block, Rows: rows})
		}
	}
	return all
}

// isLostAtOnce reports whether a colour has lost, or the opponent's next move wins.
func isLostAtOnce(pos *logic.Position, c logic.Colour, stop func() bool) bool {
	if pos.Over() {
		return pos.Outcome().Won() && pos.Outcome().Winner != c
	}
	_, wins := prove.New(pos, stop).Needs(c.Other(), 1)
	return wins
}
