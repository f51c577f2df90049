package gomocup

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/ai"
	"fiverow/logic"
)

const (
	defaultTurn = 5 * time.Second
	unlimited   = math.MaxInt32 * time.Millisecond
	// movesAhead is how many more moves the match's time is always planned to last.
	movesAhead = 16

	maxTable = 128 << 20
	// overhead is the memory that the program needs beside its table, and threadOverhead what a thread adds.
	overhead       = 12 << 20
	threadOverhead = 2 << 20
)

// settings is what the manager has said by INFO.
type settings struct {
	turn, match, left time.Duration
	noMatchLimit      bool // timeout_match was 0, so time_left means nothing
	memory, rule      int64
	nodes, threads    int
}

func defaultSettings() settings {
	return settings{turn: defaultTurn, match: unlimited, left: unlimited, threads: 1}
}

// set takes "KEY value". INFO has no reply, so what makes no sense is ignored.
func (s *settings) set(argument string) {
	key, text, _ := strings.Cut(argument, " ")
	value, ok := parseNumber(text)
	if !ok {
		return
	}
	count := int(min(max(value, 0), math.MaxInt32))
	millis := time.Duration(count) * time.Millisecond
	switch key {
	case "TIMEOUT_TURN":
		s.turn = millis
	case "TIMEOUT_MATCH":
		s.match, s.left, s.noMatchLimit = millis, millis, count == 0
	case "TIME_LEFT":
		s.left = millis
	case "MAX_MEMORY":
		s.memory = value
	case "MAX_NODE":
		s.nodes = count
	case "THREAD_NUM":
		if s.threads = min(count, runtime.NumCPU()); count == 0 {
			s.threads = runtime.NumCPU()
		}
	case "RULE":
		s.rule = value
	}
}

// parseNumber reads a whole number. One that is too large stands for the largest.
func parseNumber(text string) (int64, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

func (s *settings) game() (logic.Game, error) {
	switch s.rule {
	case 0:
		return logic.Freestyle, nil
	case 1:
		return logic.Standard, nil
	}
	return 0, fmt.Errorf("rule %d is not supported, only 0 (freestyle) and 1 (exactly five)", s.rule)
}

// newGame and spend keep the match's clock for a manager that sends no time_left.
func (s *settings) newGame()              { s.left = s.match }
func (s *settings) spend(d time.Duration) { s.left -= d }

func (s *settings) options() ai.Options {
	// The margins are for the pipe, and for a machine that is busy with something else.
	limit := s.turn - s.turn/20 - min(s.turn/4, 30*time.Millisecond)
	if !s.noMatchLimit {
		limit = min(limit, (s.left-min(s.match/10, 200*time.Millisecond))/movesAhead)
	}
	threads := s.threads
	if s.memory > 0 {
		threads = int(max(1, min(int64(threads), (s.memory-overhead)/2/threadOverhead)))
	}
	return ai.Options{Time: max(limit, time.Millisecond), Nodes: s.nodes, Threads: threads}
}

func (s *settings) tableBytes() int {
	if s.memory <= 0 {
		return maxTable
	}
	return int(min(max((s.memory-overhead)/2, 64<<10), maxTable))
}
