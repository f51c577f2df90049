// Package gomocup is the engine's side of the Gomocup protocol, by which tournament managers run it.
package gomocup

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"fiverow/internal/ai"
	"fiverow/logic"
)

const (
	maxLine = 4096
	// lastThought is how long a move may still take once END has come,
	// so that a script that ends with END gets proper moves, and a manager need not wait.
	lastThought = 250 * time.Millisecond
)

// Serve answers commands until END or the end of the input.
func Serve(in io.Reader, out io.Writer, version string) error {
	s := session{version: version, settings: defaultSettings()}
	lines, done := make(chan string, 1024), make(chan struct{})
	defer close(done)
	go s.read(in, lines, done)
	for line := range lines {
		reply, err := s.handle(line)
		if err != nil {
			reply = "ERROR " + err.Error()
		}
		if reply == "" {
			continue
		}
		if _, err := io.WriteString(out, reply+"\n"); err != nil {
			return err
		}
	}
	return nil
}

type session struct {
	version  string
	settings settings
	engine   ai.Engine
	board    board
	incoming *board // between BOARD and DONE
	flaw     error  // the first bad line since BOARD
	ending   atomic.Bool
}

// read passes on lines, tidied and in upper case. It runs ahead of the replies, to notice END during a search.
func (s *session) read(in io.Reader, lines chan<- string, done <-chan struct{}) {
	defer close(lines)
	reader := bufio.NewReaderSize(in, maxLine)
	for {
		text, cut, err := reader.ReadLine()
		line := strings.ToUpper(strings.Join(strings.Fields(strings.TrimPrefix(string(text), "\ufeff")), " "))
		for cut && err == nil {
			_, cut, err = reader.ReadLine()
		}
		if line == "END" {
			s.ending.Store(true)
			return
		}
		if line != "" {
			select {
			case lines <- line:
			case <-done:
				return
			}
		}
		if err != nil {
			return
		}
	}
}

// handle returns the reply to a line, or "" where there is none.
func (s *session) handle(line string) (string, error) {
	command, argument, _ := strings.Cut(line, " ")
	switch {
	case command == "INFO":
		s.settings.set(argument)
		return "", nil
	case s.incoming != nil:
		return s.fillBoard(line)
	}
	switch command {
	case "ABOUT":
		return fmt.Sprintf("name=\"Fiverow\", version=%q", s.version), nil
	case "START":
		size, err := parseSize(argument)
		if err != nil {
			return "", err
		}
		return s.start(size)
	case "RESTART":
		return s.start(s.board.size)
	case "BEGIN":
		return s.move(s.board)
	case "TURN":
		next := s.board
		if err := next.put(argument, theirs); err != nil {
			return "", err
		}
		return s.move(next)
	case "BOARD":
		s.incoming, s.flaw = &board{size: s.board.size}, nil
		return "", nil
	case "TAKEBACK":
		return "OK", s.board.take(argument)
	}
	return fmt.Sprintf("UNKNOWN command %.20q", command), nil
}

func (s *session) start(size int) (string, error) {
	if size == 0 {
		return "", errNotStarted
	}
	s.board = board{size: size}
	s.settings.newGame()
	s.engine.Forget()
	return "OK", nil
}

// fillBoard takes a line after BOARD. A bad one is reported at DONE, where the manager listens.
func (s *session) fillBoard(line string) (string, error) {
	if line != "DONE" {
		if s.flaw == nil {
			s.flaw = s.incoming.putField(line)
		}
		return "", nil
	}
	next := *s.incoming
	s.incoming = nil
	if s.flaw != nil {
		return "", s.flaw
	}
	return s.move(next)
}

// move answers on the given board, which replaces the session's only if all goes well.
func (s *session) move(b board) (string, error) {
	began := time.Now()
	game, err := s.settings.game()
	if err != nil {
		return "", err
	}
	pos, err := b.position(game)
	if err != nil {
		return "", err
	}
	if memory := s.settings.tableBytes(); memory != s.engine.Memory {
		s.engine = ai.Engine{Memory: memory}
		debug.FreeOSMemory() // the old table must not count against a new limit
	}
	options := s.settings.options()
	options.Stop = func() bool { return s.ending.Load() && time.Since(began) > lastThought }
	result, err := s.engine.Move(pos, options)
	if err != nil {
		return "", err
	}
	to := result.Move.To
	b.stones[to.Row][to.Col] = ours
	s.board = b
	s.settings.spend(time.Since(began))
	return FormatPoint(to, b.size), nil
}

var errNotStarted = errors.New("START must come first")

func parseSize(text string) (int, error) {
	size, ok := parseNumber(text)
	if !ok || size < logic.MinSize || size > logic.MaxSize {
		return 0, fmt.Errorf("the size must be %d to %d", logic.MinSize, logic.MaxSize)
	}
	return int(size), nil
}
