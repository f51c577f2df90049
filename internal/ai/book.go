package ai

import (
	"math/rand/v2"
	"time"

	"fiverow/internal/ai/gotoku"
	"fiverow/logic"
)

// GotokuBook returns the book of Black's win, from which the top level plays. In a browser it is nil unless
// the program sets it, so that the page's first load need not carry the book.
var GotokuBook func() *gotoku.Book

// fromBook returns the book's move, with a score that is not proved if there is none.
// It may take most of the limits, and all the time that it needs if none is given, since the win depends on it.
func (e *Engine) fromBook(pos *logic.Position, o Options) Result {
	if !hasDots(pos) || pos.Turn() != logic.Black || GotokuBook == nil {
		return Result{}
	}
	began := time.Now()
	if e.reader == nil {
		e.reader = gotoku.NewReader(GotokuBook())
	}
	proof := e.reader.Consult(pos, func(nodes int64) bool {
		return o.Stop != nil && o.Stop() || o.Time > 0 && time.Since(began) >= o.Time*3/4 || o.Nodes > 0 && nodes >= int64(o.Nodes)*3/4
	})
	if proof.Score.Proved() && o.Seed != 0 && pos.Ply() == 0 && !pos.Rules().HasSetup() {
		// On the empty board, a move's mirror images are as good.
		to, mirror, last := &proof.Line[0].To, rand.New(rand.NewPCG(o.Seed, 0)).IntN(4), pos.Rules().Size-1
		to.Col, to.Row = [2]int{to.Col, last - to.Col}[mirror%2], [2]int{to.Row, last - to.Row}[mirror/2]
	}
	return resultOf(proof)
}

// less returns the options with what is left of their limits after some work.
func (o Options) less(took time.Duration, nodes int64) Options {
	if nodes > 0 && o.Time > 0 {
		o.Time = max(o.Time-took, time.Microsecond)
	}
	if o.Nodes > 0 {
		o.Nodes = max(o.Nodes-int(nodes), 1)
	}
	return o
}
