package record

import (
	"errors"
	"fmt"

	"fiverow/logic"
)

// Other programs' formats know only the tournament forms: stones that are placed in turn, and stay.

// maxMoves is more than any board holds, so a longer game has an illegal move before it.
const maxMoves = 2 * logic.MaxSize * logic.MaxSize

// replayTournament plays the moves that a reader found before its first fault, if it met one.
// These formats seldom name their rules, or name them loosely. So a game that goes on after a forbidden
// move is taken for freestyle, and one that goes on after a row of six for standard.
func replayTournament(rules logic.Rules, moves []logic.Move, fault error) (*logic.Position, error) {
	if _, err := begin(rules); err != nil {
		return nil, err
	}
	p, err := logic.Replay(rules, moves)
	if errors.Is(err, logic.GameOver) && rules.Game.Variant().Fouls {
		rules.Game = logic.Freestyle
		p, err = logic.Replay(rules, moves)
	}
	if errors.Is(err, logic.GameOver) {
		rules.Game = logic.Standard
		p, err = logic.Replay(rules, moves)
	}
	if err != nil {
		return nil, err
	}
	return p, fault
}

// replayWords is replayTournament for a line of moves such as "h8 i9".
func replayWords(rules logic.Rules, line string) (*logic.Position, error) {
	var moves []logic.Move
	for w := range words(line) {
		if !w.isMove {
			return replayTournament(rules, moves, badMove(len(moves)+1, w.text))
		}
		if moves = append(moves, w.move); len(moves) > maxMoves {
			break
		}
	}
	return replayTournament(rules, moves, nil)
}

// checkPlacement returns a CannotHold error unless p comes from the position before it by the tournament forms' rules.
func checkPlacement(p *logic.Position) error {
	m, moved := p.Last()
	switch {
	case p.Variant().Dots:
		return cannotHold(p.Variant().Name + "'s board, browns and dots")
	case !moved && p.Pairs(logic.Black)+p.Pairs(logic.White) > 0:
		return cannotHold("pairs that were taken")
	case m.Kind == logic.Slide:
		return cannotHold(fmt.Sprintf("the slide at move %d (%s)", p.Ply(), m))
	case len(p.Taken()) > 0:
		return cannotHold(fmt.Sprintf("the capture at move %d (%s)", p.Ply(), m))
	case m.OnBoard() && p.Ply() > 1 && p.Prev().Turn() == p.Prev().Prev().Turn():
		return cannotHold(fmt.Sprintf("a second move in a row at move %d (%s)", p.Ply(), m))
	}
	return nil
}

func cannotHold(what string) error { return &Error{Cause: CannotHold, Detail: what} }
