package gomocup

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"time"

	"fiverow/internal/engine"
	"fiverow/internal/match"
	"fiverow/logic"
)

// The stones on the board when the opener has placed, and when the other player has placed two more.
const (
	afterOpener = 3
	afterTwo    = 5
)

// thought is the work on one command. Its board replaces the session's only if all goes well.
type thought struct {
	*session
	board   board
	pos     *logic.Position
	options engine.Options
}

// think runs work on a board with the side to move as it stands, and returns its reply.
func (s *session) think(b board, work func(*thought) (string, error)) (string, error) {
	began := time.Now()
	pos, err := s.position(b)
	if err != nil {
		return "", err
	}
	if memory := s.settings.tableBytes(); memory != s.engine.Memory {
		s.engine = engine.Engine{Memory: memory}
		debug.FreeOSMemory() // the old table must not count against a new limit
	}
	t := &thought{session: s, board: b, pos: pos, options: s.settings.options()}
	t.options.Stop = func() bool { return s.input.interrupts(s.lineNumber) }
	reply, err := work(t)
	switch {
	case s.input.ended.Load():
		return "", errEnded
	case err != nil:
		return "", err
	}
	s.board = t.board
	s.settings.spend(time.Since(began))
	return reply, nil
}

func (s *session) position(b board) (*logic.Position, error) {
	game, err := s.settings.game()
	if err != nil {
		return nil, err
	}
	return b.position(game)
}

func (s *session) move(b board) (string, error) { return s.think(b, (*thought).move) }

// move plays for the side to move, which is ours from then on.
func (t *thought) move() (string, error) {
	if t.settings.showDetail {
		t.options.Progress = func(r engine.Result) { t.report([]engine.Result{r}) }
	}
	result, err := t.engine.Move(t.pos, t.options)
	if err == nil && !result.Move.OnBoard() { // the protocol has no pass, and every point loses
		result, err = t.engine.Analyse(t.pos, engine.Options{Nodes: 1, Only: t.pos.Legal()})
	}
	if err != nil {
		return "", err
	}
	return t.play(result.Move), nil
}

func (t *thought) play(m logic.Move) string {
	t.board.us = t.board.turn
	t.board.place(m.To, t.board.us)
	return FormatPoint(m.To, t.board.size)
}

// placeStones places opening stones of both colours. Until the manager says otherwise we are Black,
// as the only TURN that can follow is White's.
func (t *thought) placeStones(n int) (points []string, err error) {
	o := t.options
	o.Time = o.Time / time.Duration(n)
	o.Seed = rand.Uint64()
	for ; n > 0; n-- {
		stone, err := t.engine.Decide(t.pos, match.Swap2, match.Due{Duty: match.PlaceStone, Count: n}, o)
		if err != nil {
			return nil, err
		}
		t.pos, err = t.pos.Play(stone.Move)
		if err != nil {
			return nil, err
		}
		points = append(points, t.play(stone.Move))
	}
	t.board.us = logic.Black
	return points, nil
}

// choose answers three or five opening stones. It leaves half of the time for the stones that may follow.
func (t *thought) choose() (match.Choice, error) {
	if n := t.board.count; n != afterOpener && n != afterTwo {
		return "", fmt.Errorf("a Swap2 opening has %d or %d stones, not %d", afterOpener, afterTwo, n)
	}
	t.options.Time /= 2
	due := match.Due{Duty: match.ChooseColour, Choices: []match.Choice{match.TakeBlack, match.TakeWhite}}
	if t.board.count == afterOpener {
		due.Choices = append(due.Choices, match.PlaceTwo)
	}
	chosen, err := t.engine.Decide(t.pos, match.Swap2, due, t.options)
	t.board.us = logic.Black
	if chosen.Choice == match.TakeWhite {
		t.board.us = logic.White
	}
	return chosen.Choice, err
}

func (s *session) swap2Board(b board) (string, error) {
	return s.think(b, func(t *thought) (string, error) {
		stones := afterOpener
		if b.count > 0 {
			switch choice, err := t.choose(); {
			case err != nil || choice == match.TakeBlack:
				return "SWAP", err
			case choice == match.TakeWhite:
				return t.move()
			}
			stones = afterTwo - afterOpener
		}
		points, err := t.placeStones(stones)
		return strings.Join(points, " "), err
	})
}
