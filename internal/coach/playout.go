package coach

import (
	"slices"

	"fiverow/internal/engine"
	"fiverow/logic"
)

// playedOut returns a proved line as a player should see it: on to the end of the game, and with a loser who blocks to the last.
// The first move stays. It stops short where a search no longer sees the proof.
func playedOut(from *logic.Position, line []logic.Move, analyse func(*logic.Position) engine.Result, stop func() bool) []logic.Move {
	line = lengthened(from, line, analyse)
	last := len(line) - 2 // the loser's last move
	if last < 1 {
		return line
	}
	pos := mustPlay(from, line[:last]...)
	outcome := mustPlay(from, line...).Outcome()
	if !outcome.Won() || outcome.Winner == pos.Turn() {
		return line
	}
	block, ok := blockOfFive(pos, stop)
	if !ok {
		return line
	}
	blocked := lengthened(from, append(slices.Clone(line[:last]), block), analyse)
	if mustPlay(from, blocked...).Outcome() != outcome {
		return line
	}
	return blocked
}

// lengthened adds to a line the moves that are proved to follow.
func lengthened(from *logic.Position, line []logic.Move, analyse func(*logic.Position) engine.Result) []logic.Move {
	for pos := mustPlay(from, line...); !pos.Over(); pos = mustPlay(from, line...) {
		rest := analyse(pos)
		if !rest.Score.Proved() || len(rest.Line) == 0 {
			break
		}
		line = slices.Concat(line, rest.Line)
	}
	return line
}

// blockOfFive returns a move that leaves the opponent fewer fives to make. To a search it is no better than any other, if one is left.
func blockOfFive(pos *logic.Position, stop func() bool) (logic.Move, bool) {
	winner := pos.Turn().Other()
	fours := attackerIn(pos, winner, stop).fours()
	for _, m := range pos.Legal() {
		if !m.OnBoard() || !anyAt(fours, m.To) && len(through(rowsOf(fours), m.To)) == 0 {
			continue
		}
		next := mustPlay(pos, m)
		if !next.Over() && len(attackerIn(next, winner, stop).fours()) < len(fours) {
			return m, true
		}
	}
	return logic.Move{}, false
}
