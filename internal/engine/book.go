package engine

import (
	"math/rand/v2"
	"slices"
	"time"

	"fiverow/internal/engine/gotoku"
	"fiverow/logic"
)

// GotokuBook returns the book of Black's win, for the top level and analysis. In a browser it is nil unless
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
		twins := pos.Twins(proof.Line[0])
		proof.Line[0] = twins[rand.New(rand.NewPCG(o.Seed, 0)).IntN(len(twins))]
	}
	return resultOf(proof)
}

// thinkWithBook is a search for analysis. Where the search proves nothing and the book does, it answers with the book's proof.
func (e *Engine) thinkWithBook(pos *logic.Position, o Options) Result {
	began := time.Now()
	defending := pos.Turn() == logic.White && pos.Prev() != nil
	from := pos
	if defending {
		from = pos.Prev()
	}
	booked := e.fromBook(from, o)
	r := e.think(pos, o.minus(time.Since(began), booked.Nodes), false)
	r.Nodes += booked.Nodes
	if !booked.Score.Proved() || r.Score.Proved() || len(r.Line) == 0 {
		return r
	}
	last, _ := pos.Last()
	for _, m := range gotoku.Twins(from, booked.Move) {
		switch {
		case defending && m == last:
			// Every defence loses, and a ply has gone. The line that the search expected is no part of the proof.
			r.Score = -(booked.Score + 1)
			r.Line = r.Line[:1]
			return r
		case !defending && !slices.Contains(o.Exclude, m) && (len(o.Only) == 0 || slices.Contains(o.Only, m)):
			return Result{Move: m, Score: booked.Score, Depth: booked.Depth, Nodes: r.Nodes, Line: []logic.Move{m}}
		}
	}
	return r
}

// minus returns the options with what is left of their limits after some work.
func (o Options) minus(took time.Duration, nodes int64) Options {
	if nodes > 0 && o.Time > 0 {
		o.Time = max(o.Time-took, time.Microsecond)
	}
	if o.Nodes > 0 {
		o.Nodes = max(o.Nodes-int(nodes), 1)
	}
	return o
}
