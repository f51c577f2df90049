package think

import (
	"slices"
	"time"

	"fiverow/internal/engine"
	"fiverow/logic"
)

// MaxLines is the most moves that an analysis shows.
const MaxLines = 5

const (
	firstAnswerAfter = 60 * time.Millisecond
	answerEvery      = 250 * time.Millisecond
	// handOverTime is ample for a cancelled analysis to give its engine back.
	handOverTime = 50 * time.Millisecond
)

// Line is one move of an analysis, as it stands for the side to move.
type Line struct {
	Moves  []logic.Move // the move, and the play expected after it
	Depth  int
	Chance float64 // of winning, from 0 to 1, with a draw counted as half
	// WinsIn or LosesIn is the most moves that the winner needs where that is proved, and otherwise 0.
	WinsIn, LosesIn int
}

func lineOf(r engine.Result) Line {
	l := Line{Moves: r.Line, Depth: r.Depth, Chance: r.Score.Chance()}
	if r.Score.Won() {
		l.WinsIn = r.Score.Moves()
	} else if r.Score.Lost() {
		l.LosesIn = r.Score.Moves()
	}
	return l
}

// analyst holds the engine for analysis while none runs. An analysis has no end, so it cannot share the other requests'
// engine, and it must not wait for a review. Its tables serve again when the player steps to the next position.
var analyst = make(chan *engine.Engine, 1)

func init() { analyst <- &engine.Engine{Memory: tableBytes} }

func analyse(r Request, threads int, stop func() bool, send func(Answer)) {
	if r.Lines < 1 || r.Lines > MaxLines {
		return
	}
	var unsent []engine.Result
	due := time.Now().Add(firstAnswerAfter)
	flush := func() {
		if unsent == nil {
			return
		}
		var a Answer
		for _, result := range unsent {
			a.Lines = append(a.Lines, lineOf(result))
		}
		send(a)
		unsent = nil
		due = time.Now().Add(answerEvery)
	}
	poll := func() bool {
		if time.Now().After(due) {
			flush()
		}
		return stop()
	}
	searcher, giveBack := borrowAnalyst(stop)
	defer giveBack()
	// One core is left to the screen.
	options := engine.Options{Threads: max(threads-1, 1), Stop: poll}
	options.Exclude = slices.DeleteFunc(r.Position.Legal(), func(m logic.Move) bool { return !slices.Contains(r.LeftOut, m.To) })
	search := searcher.Deepen
	if r.Even {
		search = searcher.Balance
	}
	if search(r.Position, r.Lines, options, func(lines []engine.Result) { unsent = lines }) == nil {
		flush()
	}
}

// borrowAnalyst returns the engine for analysis, or a small new one if another analysis goes on.
// It polls rather than blocks, for the reason that whenFree does.
func borrowAnalyst(stop func() bool) (_ *engine.Engine, giveBack func()) {
	for began := time.Now(); time.Since(began) < handOverTime && !stop(); time.Sleep(time.Millisecond) {
		select {
		case searcher := <-analyst:
			return searcher, func() { analyst <- searcher }
		default:
		}
	}
	return &engine.Engine{Memory: tableBytes / 8}, func() {}
}
