package gomocup

import (
	"errors"
	"fmt"
	"math/bits"
	"runtime"
	"strings"
	"time"

	"fiverow/internal/engine"
	"fiverow/internal/match"
)

// reportEvery keeps the short first searches from flooding Yixin-Board's log.
const reportEvery = 250 * time.Millisecond

// handleYixin takes the commands that Yixin-Board adds to the protocol, and those that nobody knows.
func (s *session) handleYixin(command, argument string) (string, error) {
	switch command {
	case "YXBOARD":
		return s.beginBlock((*board).putOwned, func(b board) (string, error) {
			if b.size == 0 {
				return "", errNotStarted
			}
			s.board = b
			return "", nil
		})
	case "YXSHOWFORBID":
		return s.forbidden()
	case "YXSHOWINFO": // the largest hash size is given as a power of two, in KB
		return fmt.Sprintf("MESSAGE INFO MAX_THREAD_NUM %d\nMESSAGE INFO MAX_HASH_SIZE %d", runtime.NumCPU(), bits.Len(largestTable>>10)-1), nil
	case "YXHASHCLEAR":
		s.engine.Forget()
		return "", nil
	case "YXNBEST":
		n, ok := parseNumber(argument)
		if !ok || n < 1 {
			return "", errors.New("yxnbest needs a number of lines")
		}
		return s.think(s.board, func(t *thought) (string, error) { return t.bestLines(int(min(n, 1<<10))) })
	case "YXSWAP2STEP1":
		return s.think(board{size: s.board.size}, func(t *thought) (string, error) { return t.announceStones(afterOpener) })
	case "YXSWAP2STEP2", "YXSWAP2STEP3":
		return s.think(s.board, (*thought).announceChoice)
	}
	s.skipping = true
	return fmt.Sprintf("UNKNOWN command %.20q", command), nil
}

// forbidden lists the points that are forbidden to the side to move.
func (s *session) forbidden() (string, error) {
	pos, err := s.position(s.board)
	if err != nil {
		return "", err
	}
	reply := "FORBID "
	for _, at := range pos.Forbidden() {
		reply += fmt.Sprintf("%02d%02d", at.Col, s.board.size-1-at.Row)
	}
	return reply + ".", nil
}

// bestLines thinks about the best n moves until a limit is reached, reports them, and plays the first.
func (t *thought) bestLines(n int) (string, error) {
	var lines []engine.Result
	reported := time.Now()
	err := t.engine.Deepen(t.pos, n, t.options, func(now []engine.Result) {
		lines = now
		if time.Since(reported) >= reportEvery {
			t.report(lines)
			reported = time.Now()
		}
	})
	if err != nil {
		return "", err
	}
	t.report(lines)
	if len(lines) == 0 || !lines[0].Move.OnBoard() {
		t.options.Nodes = 1
		return t.move()
	}
	return t.play(lines[0].Move), nil
}

// report tells how a search stands: each line for the log, and the best move for the board.
func (t *thought) report(lines []engine.Result) {
	if t.input.ended.Load() {
		return
	}
	for i, r := range lines {
		points := make([]string, len(r.Line))
		for j, m := range r.Line {
			points[j] = m.String()
			if m.OnBoard() {
				points[j] = FormatPoint(m.To, t.board.size)
			}
		}
		t.say(fmt.Sprintf("MESSAGE (%d) depth %d, %s, %d nodes: %s", i+1, r.Depth, verdict(r.Score), r.Nodes, strings.Join(points, " ")))
		if i == 0 && r.Move.OnBoard() && t.settings.showDetail {
			t.say("MESSAGE REALTIME BEST " + points[0])
		}
	}
}

func verdict(s engine.Score) string {
	switch {
	case s.Won():
		return fmt.Sprint("wins in ", s.Moves())
	case s.Lost():
		return fmt.Sprint("loses in ", s.Moves())
	}
	return fmt.Sprintf("%.0f%%", 100*s.Chance())
}

func (t *thought) announceStones(n int) (string, error) {
	first := t.board.count + 1
	lines, err := t.placeStones(n)
	for i, point := range lines {
		lines[i] = fmt.Sprintf("MESSAGE SWAP2 MOVE%d %s", first+i, strings.ReplaceAll(point, ",", " "))
	}
	return strings.Join(lines, "\n"), err
}

func (t *thought) announceChoice() (string, error) {
	question := "MESSAGE SWAP2 SWAP1"
	if t.board.count == afterTwo {
		question = "MESSAGE SWAP2 SWAP2"
	}
	switch choice, err := t.choose(); {
	case err != nil || choice == match.TakeBlack:
		return question + " YES", err
	case choice == match.TakeWhite:
		return question + " NO", nil
	}
	return t.announceStones(afterTwo - afterOpener)
}
