// Package gomocup is the engine's side of the Gomocup protocol, by which tournament managers and Yixin-Board run it.
package gomocup

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"fiverow/internal/engine"
	"fiverow/logic"
)

// Serve answers commands until END or the end of the input.
func Serve(in io.Reader, out io.Writer, version string) error {
	s := session{version: version, settings: defaultSettings(), out: out}
	lines, done := make(chan numberedLine, 1024), make(chan struct{})
	defer close(done)
	go s.input.read(in, lines, done)
	for line := range lines {
		s.lineNumber = line.number
		reply, err := s.handle(line.text)
		if errors.Is(err, errEnded) {
			break
		}
		if err != nil {
			reply = "ERROR " + err.Error()
		}
		s.say(reply)
		if s.outErr != nil {
			break
		}
	}
	return s.outErr
}

type session struct {
	version  string
	settings settings
	engine   engine.Engine
	board    board

	input      input
	lineNumber int64  // of the command in hand
	block      *block // between a command such as BOARD and its DONE
	skipping   bool   // the last command was unknown, and may have points and a DONE after it
	out        io.Writer
	outErr     error
}

// block is a board that comes line by line. A bad line is reported at DONE, where the manager listens.
type block struct {
	board    board
	add      func(b *board, line string) error
	finish   func(b board) (string, error)
	firstErr error
}

var (
	errNotStarted = errors.New("START must come first")
	errEnded      = errors.New("END has come")
)

// say writes some lines, unless there are none.
func (s *session) say(text string) {
	if text != "" && s.outErr == nil {
		_, s.outErr = io.WriteString(s.out, text+"\n")
	}
}

// handle returns the reply to a line, or "" where there is none.
func (s *session) handle(line string) (string, error) {
	command, argument, _ := strings.Cut(line, " ")
	switch {
	case command == "INFO":
		s.settings.set(argument)
		return "", nil
	case s.block != nil:
		return s.fillBlock(line)
	case s.skipping && (line == "DONE" || strings.IndexFunc(command, unicode.IsLetter) != 0):
		s.skipping = line != "DONE"
		return "", nil
	}
	s.skipping = false
	switch command {
	case "ABOUT":
		return fmt.Sprintf("name=\"Fiverow\", version=%q", s.version), nil
	case "START":
		return s.start(argument)
	case "RESTART":
		if s.board.size == 0 {
			return "", errNotStarted
		}
		s.engine.Forget()
		return s.newGame(s.board.size), nil
	case "BEGIN":
		return s.move(s.board)
	case "TURN":
		next := s.board
		if err := next.put(argument, next.colour(false)); err != nil {
			return "", err
		}
		return s.move(next)
	case "BOARD":
		return s.beginBlock((*board).putOwned, s.move)
	case "SWAP2BOARD":
		return s.beginBlock((*board).putInTurn, s.swap2Board)
	case "TAKEBACK":
		return "OK", s.board.take(argument)
	}
	return s.handleYixin(command, argument)
}

func (s *session) start(argument string) (string, error) {
	width, height, both := strings.Cut(argument, " ")
	size, ok := parseNumber(width)
	switch {
	case !ok || size < logic.MinSize || size > logic.MaxSize:
		return "", fmt.Errorf("the size must be %d to %d", logic.MinSize, logic.MaxSize)
	case both && height != width:
		return "", errors.New("the board must be square")
	}
	// Only Yixin-Board gives both sides. It starts afresh before every move, so the engine keeps what it has learned.
	s.settings.yixin = both
	if !s.settings.yixin {
		s.engine.Forget()
	}
	return s.newGame(int(size)), nil
}

func (s *session) newGame(size int) (reply string) {
	s.board = board{size: size}
	s.settings.newGame()
	return "OK"
}

func (s *session) beginBlock(add func(*board, string) error, finish func(board) (string, error)) (string, error) {
	s.block = &block{board: board{size: s.board.size}, add: add, finish: finish}
	return "", nil
}

func (s *session) fillBlock(line string) (string, error) {
	b := s.block
	if line != "DONE" {
		if b.firstErr == nil {
			b.firstErr = b.add(&b.board, line)
		}
		return "", nil
	}
	s.block = nil
	if b.firstErr != nil {
		return "", b.firstErr
	}
	return b.finish(b.board)
}
