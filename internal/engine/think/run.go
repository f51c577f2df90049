package think

import (
	"sync/atomic"
	"time"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
)

const (
	hintTime = 600 * time.Millisecond
	// hardMoveTime is the most that the top level thinks without a clock. Its usual time is engine.DefaultTime.
	hardMoveTime = 2500 * time.Millisecond
	// tableBytes leaves room within 64 MB for the threads, and for the collector to double the heap.
	tableBytes = 12 << 20
	// longestPuzzle bounds MovesLeft, well above any puzzle's.
	longestPuzzle = 8
)

// Run works on one request in the calling goroutine, and passes each answer to emit.
// It calls stop every millisecond or so, and returns with no further answer once that reports true.
func Run(r Request, stop func() bool, emit func(Answer)) { run(r, 1, stop, emit) }

func run(r Request, threads int, poll func() bool, emit func(Answer)) {
	stopped := false
	stop := func() bool {
		stopped = stopped || poll()
		return stopped
	}
	send := func(a Answer) {
		if !stop() {
			emit(a)
		}
	}
	pos := r.Position
	if pos == nil || r.MovesLeft < 0 || r.MovesLeft > longestPuzzle || stop() {
		return
	}
	options := engine.Options{Threads: threads, Stop: stop}
	switch asked := time.Now(); r.Task {
	case Move:
		withEngine(stop, func(searcher *engine.Engine) {
			player := r.player(options.Paced(engine.DefaultTime, hardMoveTime), time.Since(asked))
			if result, err := searcher.Move(pos, player); err == nil {
				send(Answer{Move: result.Move, Solved: result.Score.Won() && pos.Ply() == 0 && !pos.Rules().HasSetup()})
			}
		})
	case Opening:
		withEngine(stop, func(searcher *engine.Engine) {
			player := r.player(options.Paced(engine.DefaultTime, hardMoveTime), time.Since(asked))
			if d, err := searcher.Decide(pos, r.Opening.Rule, r.Opening.Due(pos), player); err == nil {
				send(Answer{Move: d.Move, Choice: d.Choice})
			}
		})
	case Analyse:
		analyse(r, threads, stop, send)
	case ForcedWins:
		findForcedWins(r, stop, send)
	case DrawOffer:
		send(Answer{Accept: engine.AcceptsDraw(pos, r.Colour, stop)})
	case Hint:
		options.Time = hintTime
		withEngine(stop, func(searcher *engine.Engine) {
			if hint, err := coach.Advise(searcher, pos, options); err == nil {
				send(Answer{Hint: hint})
			}
		})
	case Threats:
		send(Answer{Threats: coach.Threats(pos, stop)})
	case Oversights:
		send(Answer{Oversights: coach.Oversights(pos, stop)})
	case Moments, Attempt:
		withEngine(stop, func(searcher *engine.Engine) { practise(searcher, r, options, send) })
	case Review:
		options.Time = coach.ReviewTime
		withEngine(stop, func(searcher *engine.Engine) {
			coach.Review(searcher, pos, options, func(n coach.Note) { send(Answer{Note: n}) })
		})
	case PuzzleReply, PuzzleHint, FindMiss:
		if answer, ok := puzzle(r, stop); ok {
			send(answer)
		}
	}
}

// practise finds a game's moments, or weighs an attempt at one.
func practise(searcher *engine.Engine, r Request, o engine.Options, send func(Answer)) {
	review := o
	review.Time = coach.ReviewTime
	o.Time = hintTime
	if r.Task == Moments {
		send(Answer{Moments: coach.Moments(searcher, r.Position, r.Sides, review, o)})
	} else if r.Position.Prev() != nil {
		send(Answer{Attempt: coach.Weigh(searcher, r.Position, o)})
	}
}

// player adds the computer's strength, style, seed and clock to the options. The clock ran while the request waited.
func (r Request) player(o engine.Options, waited time.Duration) engine.Options {
	o.Strength = engine.AtRating(r.Rating)
	o.Style = r.Style
	o.Seed = r.Seed
	if r.Left != 0 {
		o.Clock = engine.Clock{Left: max(r.Left-waited, 1), Increment: r.Increment}
	}
	return o
}

// All requests but Analyse and ForcedWins share one engine, so that its tables bound the memory and serve from one move to the next.
var (
	searcher   = engine.Engine{Memory: tableBytes}
	engineBusy atomic.Bool
)

func withEngine(stop func() bool, work func(*engine.Engine)) {
	whenFree(&engineBusy, stop, func() { work(&searcher) })
}

// whenFree waits for something that requests share, unless stopped. It polls rather than blocks: in a browser only one request
// runs at a time, and calling stop is what gives the request that holds it its turn.
func whenFree(busy *atomic.Bool, stop func() bool, work func()) {
	for !busy.CompareAndSwap(false, true) {
		if stop() {
			return
		}
		time.Sleep(time.Millisecond)
	}
	defer busy.Store(false)
	work()
}
