package record

import (
	"errors"
	"fmt"

	"fiverow/logic"
)

// SGF and .psq know only the tournament forms: stones that are placed in turn, and stay.

// maxMoves is more than any board holds, so a longer game has an illegal move before it.
const maxMoves = 2 * logic.MaxSize * logic.MaxSize

// replayTournament plays the moves that a reader found before its first fault, if it met one.
// These formats seldom name their rules, so a game that goes on after a row of six is taken for standard.
func replayTournament(rules logic.Rules, moves []logic.Move, fault error) (*logic.Position, error) {
	if _, err := begin(rules); err != nil {
		return nil, err
	}
	p, err := logic.Replay(rules, moves)
	if errors.Is(err, logic.GameOver) {
		rules.Game = logic.Standard
		p, err = logic.Replay(rules, moves)
	}
	if err != nil {
		return nil, err
	}
	return p, fault
}

// placements returns the points played, or a CannotHold error if they alone do not make the board.
func placements(last *logic.Position) ([]logic.Point, error) {
	if last.Variant().Dots {
		return nil, cannotHold("gotoku's board, browns and dots")
	}
	if last.Rules().SetupPairs != [2]int{} {
		return nil, cannotHold("pairs that were taken")
	}
	var points []logic.Point
	for _, p := range last.History()[1:] {
		switch m, _ := p.Last(); {
		case m.Kind == logic.Slide:
			return nil, cannotHold(fmt.Sprintf("the slide at move %d (%s)", p.Ply(), m))
		case len(p.Taken()) > 0:
			return nil, cannotHold(fmt.Sprintf("the capture at move %d (%s)", p.Ply(), m))
		case m.Kind == logic.Pass:
			return nil, cannotHold(fmt.Sprintf("the pass at move %d", p.Ply()))
		case m.OnBoard():
			points = append(points, m.To)
		}
	}
	return points, nil
}

func cannotHold(what string) error { return &Error{Cause: CannotHold, Detail: what} }
