package gomocup

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/engine"
	"fiverow/logic"
)

const (
	defaultTurn = 5 * time.Second
	unlimited   = math.MaxInt32 * time.Millisecond
	// movesAhead is how many more moves the match's time is always planned to last. It lasts longer, as most moves are easy.
	movesAhead = 11

	// usualTable is the size of the tables unless hash_size asks for another, which may be up to largestTable.
	usualTable    = 128 << 20
	largestTable  = 1 << 30
	smallestTable = 64 << 10
	// overhead is the memory that the program needs beside its table, and threadOverhead what a thread adds.
	overhead       = 12 << 20
	threadOverhead = 2 << 20
)

// settings is what the manager has said by INFO.
type settings struct {
	turn, match, left     time.Duration
	increment             time.Duration
	toldLeft              bool // time_left has come since our last move
	showDetail            bool
	yixin                 bool // the manager is Yixin-Board, which means other things by max_node and rule 2
	table                 int  // bytes
	noMatchLimit          bool // timeout_match was 0, so time_left means nothing
	memory, rule          int64
	nodes, depth, threads int
}

func defaultSettings() settings {
	return settings{turn: defaultTurn, match: unlimited, left: unlimited, threads: 1, table: usualTable}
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
		s.match = millis
		s.left = millis
		s.noMatchLimit = count == 0
	case "TIME_LEFT":
		s.left = millis
		s.toldLeft = true
	case "TIME_INCREMENT":
		s.increment = millis
	case "HASH_SIZE":
		s.table = cmp.Or(min(count, largestTable>>10)<<10, usualTable)
	case "MAX_DEPTH":
		s.depth = count
	case "SHOW_DETAIL":
		s.showDetail = count > 0
	case "MAX_MEMORY":
		s.memory = value
	case "MAX_NODE":
		s.nodes = count
	case "THREAD_NUM":
		s.threads = min(count, runtime.NumCPU())
		if count == 0 {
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

// ruleNumbers holds the values of "INFO rule" that mean each game, the usual one first.
// For Renju, 5 adds the bit for exactly five.
var ruleNumbers = map[logic.Game][]int64{logic.Freestyle: {0}, logic.Standard: {1}, logic.Renju: {4, 5}}

// yixinRenju is Yixin-Board's own number for Renju. To Piskvork it means a game that goes on after a five.
const yixinRenju = 2

// Rule returns a game's value of "INFO rule", and false if the protocol has none.
func Rule(game logic.Game) (int64, bool) {
	if numbers := ruleNumbers[game]; numbers != nil {
		return numbers[0], true
	}
	return 0, false
}

func (s *settings) game() (logic.Game, error) {
	if s.yixin && s.rule == yixinRenju {
		return logic.Renju, nil
	}
	for game, numbers := range ruleNumbers {
		if slices.Contains(numbers, s.rule) {
			return game, nil
		}
	}
	return 0, fmt.Errorf("rule %d is not supported, only 0 (freestyle), 1 (exactly five) and 4 (renju)", s.rule)
}

// newGame resets the match's clock, for a manager that sends no time_left.
// Yixin-Board sends it just before START, and then the clock must stay as it was told.
func (s *settings) newGame() {
	if !s.toldLeft {
		s.left = s.match
	}
}

// spend takes a move's time off the match's clock.
func (s *settings) spend(d time.Duration) {
	s.left += s.increment - d
	s.toldLeft = false
}

func (s *settings) options() engine.Options {
	// The margins are for the pipe, and for a machine that is busy with something else.
	limit := s.turn - s.turn/20 - min(s.turn/4, 30*time.Millisecond)
	usual := limit
	if !s.noMatchLimit {
		spare := s.left - min(s.match/10, 200*time.Millisecond)
		usual = spare/movesAhead + s.increment*3/4
		limit = min(limit, 3*usual, spare/2)
	}
	threads := s.threads
	if s.memory > 0 {
		threads = int(max(1, min(int64(threads), (s.memory-overhead)/2/threadOverhead)))
	}
	limits := engine.Options{Nodes: s.nodeLimit(), Depth: s.depth, Threads: threads}
	return limits.Paced(max(usual, time.Millisecond), max(limit, time.Millisecond))
}

// nodeLimit returns max_node in nodes. Yixin-Board counts in thousands.
func (s *settings) nodeLimit() int {
	const thousand = 1000
	if s.yixin {
		return min(s.nodes, math.MaxInt/thousand) * thousand
	}
	return s.nodes
}

func (s *settings) tableBytes() int {
	if s.memory <= 0 {
		return max(s.table, smallestTable)
	}
	return int(max(min((s.memory-overhead)/2, int64(s.table)), smallestTable))
}
