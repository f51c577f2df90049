package search

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fiverow/logic"
)

// Limits end a search, whichever is reached first. A zero is no limit.
type Limits struct {
	Time  time.Duration
	Nodes int64
	Depth int
	// Threads is how many goroutines search. With at most one, and no Time, a search is repeatable.
	Threads int
}

// Options are a search's limits and hooks. The hooks run on the goroutine that called [Searcher.Search].
type Options struct {
	Limits
	// Only, if it is not empty, holds the legal moves to choose from.
	Only []logic.Move
	// Exclude holds legal moves not to choose. Scores and proofs then speak of the other moves alone.
	Exclude []logic.Move
	// Hurry ends the search early where only one move does not lose outright. The score is then rough.
	Hurry bool
	// Pace, if it is not 0, is about the share of its limits that a search uses over a game:
	// less on an easy move, and up to all on a hard one.
	Pace float64
	// Tuning, if it is set, takes the place of [Tuned].
	Tuning *Tuning
	// Progress gets the result of each depth.
	Progress func(Result)
	// Aside, if it is set, gets it too, and may do other work. It returns the nodes that this counts for, and whether the search is to end.
	Aside func(Result) (nodes int64, done bool)
	// Poll is called about once a millisecond. Where goroutines are not preempted, it can let others run.
	Poll func()
}

// Result is what a search found.
type Result struct {
	Move  logic.Move
	Score Score
	Depth int
	Nodes int64
	// Line is the play expected, from Move on. It is empty only if there was no move to choose.
	Line []logic.Move
}

// Searcher keeps what one search learned for the next. It runs one search at a time.
type Searcher struct {
	table   table
	workers []*worker
	root    uint64 // the hash of the position searched last

	// The search in progress.
	Tuning
	options       Options
	done          <-chan struct{}
	start, polled time.Time
	nodes         atomic.Int64
	stop          atomic.Bool
}

// New returns a searcher whose table takes at most the given bytes. Each thread adds about 0.5 MB.
func New(tableBytes int) *Searcher {
	return &Searcher{table: table{buckets: make([]bucket, max(1, tableBytes/bucketBytes))}}
}

// Clear forgets all earlier searches.
func (s *Searcher) Clear() {
	clear(s.table.buckets)
	s.table.age, s.root = 0, 0
	for _, w := range s.workers {
		clear(w.history[:])
		clear(w.corrections[:])
		clear(w.made[:])
		for i := range w.stack {
			w.stack[i].killer = NoMove
		}
	}
}

// Search returns the best move that it finds within the limits, or before ctx ends: there is one
// however soon that is, unless the game is over or every move is excluded. It leaves the board as it was.
func (s *Searcher) Search(ctx context.Context, b Board, o Options) Result {
	if b.Outcome().Reason != logic.Unfinished {
		return Result{Score: finalScore(b, 0)}
	}
	s.options = o
	s.done = ctx.Done()
	s.start = time.Now()
	s.polled = s.start
	s.Tuning = *cmp.Or(o.Tuning, &Tuned)
	s.nodes.Store(0)
	s.stop.Store(false)
	// What other searches of the same position have stored is as fresh as what this one will.
	if hash := b.Hash(); hash != s.root {
		s.root = hash
		s.table.age = (s.table.age + 1) & ageMask
	}

	allowed := allowedMoves(b, o)
	if len(allowed) == 0 {
		return Result{}
	}
	if m := immediateWin(b, allowed); m != NoMove {
		return Result{Move: b.Decode(m), Score: Win - 1, Depth: 1, Nodes: 1, Line: []logic.Move{b.Decode(m)}}
	}
	threads := max(1, o.Threads)
	for len(s.workers) < threads {
		s.workers = append(s.workers, &worker{Searcher: s, id: len(s.workers)})
	}
	var helpers sync.WaitGroup
	for _, w := range s.workers[1:threads] {
		w.prepare(b.Clone(), allowed)
		helpers.Go(w.deepen)
	}
	main := s.workers[0]
	main.prepare(b, allowed)
	main.deepen()
	s.stop.Store(true)
	helpers.Wait()

	best := main
	for _, w := range s.workers[1:threads] {
		if w.best.outranks(best.best) {
			best = w
		}
	}
	return best.result()
}

// Bars reports whether a move may not be chosen.
func (o *Options) Bars(m logic.Move) bool {
	return len(o.Only) > 0 && !slices.Contains(o.Only, m) || slices.Contains(o.Exclude, m)
}

func allowedMoves(b Board, o Options) []Move {
	return slices.DeleteFunc(b.Legal(make([]Move, 0, MaxMoves)), func(code Move) bool { return o.Bars(b.Decode(code)) })
}

// immediateWin returns one of the moves that wins at once, or NoMove.
func immediateWin(b Board, moves []Move) Move {
	if b.WinningMove() == NoMove {
		return NoMove
	}
	mover := b.Turn()
	for _, m := range moves {
		b.Make(m)
		outcome := b.Outcome()
		b.Unmake()
		if outcome.Won() && outcome.Winner == mover {
			return m
		}
	}
	return NoMove
}

// finalScore scores a finished game for the side that would move.
func finalScore(b Board, ply int) Score {
	switch outcome := b.Outcome(); {
	case !outcome.Won():
		return 0
	case outcome.Winner == b.Turn():
		return Win - Score(ply)
	}
	return Score(ply) - Win
}

// checkLimits stops the search if it is time to. Only the calling goroutine's worker runs it.
func (s *Searcher) checkLimits() {
	now := time.Now()
	o := &s.options
	if o.Poll != nil && now.Sub(s.polled) >= time.Millisecond {
		o.Poll()
		now = time.Now()
		s.polled = now
	}
	select {
	case <-s.done:
		s.stop.Store(true)
	default:
		if o.Time > 0 && now.Sub(s.start) >= o.Time || o.Nodes > 0 && s.nodes.Load() >= o.Nodes {
			s.stop.Store(true)
		}
	}
}
