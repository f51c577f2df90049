// Package engine is the computer player of every game: its moves at any strength, and the analysis behind the strongest.
package engine

import (
	"cmp"
	"context"
	"errors"
	"math"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/gotoku"
	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/logic"
)

// DefaultTime is how long the top level thinks if it is given neither time nor nodes.
const DefaultTime = time.Second

const defaultMemory = 24 << 20

// ErrOver is the error for a finished game.
var ErrOver = errors.New("the game is over")

type (
	// Score is how the side to move stands. Where it is Proved, Moves is the N of "wins in N".
	Score = search.Score
	// Result is a move, with the score, depth, nodes and expected line behind it.
	Result = search.Result
)

// Options say how to think about one position. The zero value is the top level for [DefaultTime] on one thread.
type Options struct {
	Strength Strength
	// Style is for a strength below the top.
	Style animal.Style
	// Seed makes games differ. Below the top level, the same position, strength and seed give the same move.
	Seed uint64
	// Time, Nodes, Depth and Threads are for the top level and for analysis. Whichever limit comes first holds.
	Time    time.Duration
	Nodes   int
	Depth   int
	Threads int
	// Pace, if it is not 0, is about the share of Time and Nodes that the top level uses over a game:
	// less on an easy move, and up to all on a hard one.
	Pace float64
	// Tuning, if it is set, changes the search of the top level and of analysis, to try other values.
	Tuning *search.Tuning
	// Clock, if it is set, decides how long [Engine.Move] and [Engine.Decide] take, in place of Time and Pace.
	Clock Clock
	// Only, if it is not empty, holds the moves that analysis may choose from, and Exclude those that it may not.
	Only, Exclude []logic.Move
	// Stop is called about once a millisecond, on the calling goroutine. If it reports true, the best move so far is the answer.
	Stop func() bool
	// Progress, if it is set, gets the top level's result at each depth, on the calling goroutine.
	Progress func(Result)
}

// Engine thinks about one position at a time, and keeps what it learned for the next. Its zero value is ready.
type Engine struct {
	// Memory is the most bytes that its tables take, or 0 for 24 MB. They are made when they are first needed.
	Memory int

	searcher *search.Searcher
	reader   *gotoku.Reader
	// At most one of the provers is kept, since they share their part of the memory.
	prover      *gotoku.Prover
	stoneProver *stones.Prover

	// belowTop searches for the strengths below the top. It is cleared before each search.
	belowTop      *search.Searcher
	belowTopBytes int
}

// Board is a game's fast board.
type Board interface {
	search.Board
	// Pass gives the turn away, until Unmake.
	Pass()
}

// hasDots is the engine's one choice between games: those with dots have a board and a proof search of their own.
func hasDots(pos *logic.Position) bool { return pos.Variant().Dots }

// NewBoard returns the board for a position of any game.
func NewBoard(pos *logic.Position) Board {
	if hasDots(pos) {
		return gotoku.New(pos)
	}
	return stones.New(pos)
}

// stuck reports whether the game is over, or was set up for sliding with no stone to slide.
func stuck(pos *logic.Position) bool { return pos.Over() || pos.Sliding() && len(pos.Legal()) == 0 }

// Forget makes the engine as good as new.
func (e *Engine) Forget() {
	if e.searcher != nil {
		e.searcher.Clear()
	}
	if e.prover != nil {
		e.prover.Clear()
	}
	if e.stoneProver != nil {
		e.stoneProver.Clear()
	}
	e.reader = nil
}

// Analyse searches at full strength, whatever the options' Strength. Its Line is empty only if every move is excluded.
func (e *Engine) Analyse(pos *logic.Position, o Options) (Result, error) {
	if stuck(pos) {
		return Result{}, ErrOver
	}
	return e.think(pos, o, false), nil
}

// think searches at full strength. In a hurry it spends no time on the score of a forced move.
func (e *Engine) think(pos *logic.Position, o Options, hurry bool) Result {
	limits := search.Limits{Time: o.Time, Nodes: int64(o.Nodes), Depth: o.Depth, Threads: o.Threads}
	if o.Time <= 0 && o.Nodes <= 0 {
		limits.Time = DefaultTime
	}
	if o.Stop == nil {
		o.Stop = func() bool { return false }
	}
	if e.searcher == nil {
		e.searcher = search.New(e.proverBytes() * 2)
	}
	options := search.Options{
		Limits: limits, Only: o.Only, Exclude: o.Exclude, Hurry: hurry, Pace: o.Pace, Tuning: o.Tuning, Progress: o.Progress,
	}
	if !hasDots(pos) {
		return e.searchAndProve(pos, options, o.Stop)
	}
	if o.Pace > 0 { // a proof search cannot tell how near it is, so every move gets the usual share
		options.Time = time.Duration(math.Ceil(float64(limits.Time) * o.Pace))
		options.Nodes = int64(math.Ceil(float64(limits.Nodes) * o.Pace))
		options.Pace = 0
	}
	if o.Threads > 1 {
		return e.proveBesideSearch(pos, options, o.Stop)
	}
	return e.proveThenSearch(pos, options, o.Stop)
}

// proverBytes is the prover's third of the memory. The searcher has the rest.
func (e *Engine) proverBytes() int { return cmp.Or(e.Memory, defaultMemory) / 3 }

// run searches until the options' limits are reached, or stop, which may be nil, reports true.
func run(s *search.Searcher, pos *logic.Position, o search.Options, stop func() bool) Result {
	return runOn(s, NewBoard(pos), o, stop)
}

func runOn(s *search.Searcher, b search.Board, o search.Options, stop func() bool) Result {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	o.Poll = func() {
		if stop != nil && stop() {
			cancel()
		}
	}
	return s.Search(ctx, b, o)
}
