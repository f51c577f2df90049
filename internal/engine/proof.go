package engine

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fiverow/internal/engine/gotoku"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// proveThenSearch gives Gotoku's proof search half of the limits, and the search what is left if that settles nothing.
func (e *Engine) proveThenSearch(pos *logic.Position, o search.Options, stop func() bool) Result {
	began := time.Now()
	proof := e.prove(pos, o, func(nodes int64) bool {
		return stop() || o.Time > 0 && time.Since(began) >= o.Time/2 || o.Nodes > 0 && nodes >= o.Nodes/2
	})
	if proof.Score.Proved() {
		return proof
	}
	if o.Time > 0 {
		o.Time = max(o.Time-time.Since(began), time.Microsecond)
	}
	if o.Nodes > 0 {
		o.Nodes = max(o.Nodes-proof.Nodes, 1)
	}
	result := run(e.searcher, pos, o, stop)
	result.Nodes += proof.Nodes
	return result
}

// proveBesideSearch gives the proof search one of the threads, for as long as the search lasts.
func (e *Engine) proveBesideSearch(pos *logic.Position, o search.Options, stop func() bool) Result {
	var (
		proof  Result
		prover sync.WaitGroup
		done   atomic.Bool
	)
	o.Threads--
	prover.Go(func() {
		proof = e.prove(pos, o, func(int64) bool { return done.Load() })
		if proof.Score.Proved() {
			done.Store(true)
		}
	})
	result := run(e.searcher, pos, o, func() bool { return stop() || done.Load() })
	done.Store(true)
	prover.Wait()
	nodes := result.Nodes + proof.Nodes
	// Of two proofs, the shorter is nearer the truth.
	if proof.Score.Proved() && (!result.Score.Proved() || proof.Score.Plies() <= result.Score.Plies()) {
		result = proof
	}
	result.Nodes = nodes
	return result
}

// prove runs the proof search. Unless the result's score is proved, only its nodes mean anything.
func (e *Engine) prove(pos *logic.Position, o search.Options, stop func(nodes int64) bool) Result {
	if e.prover == nil {
		e.prover, e.stoneProver = gotoku.NewProver(e.proverBytes()), nil
	}
	moves := slices.DeleteFunc(pos.Legal(), o.Bars)
	return resultOf(e.prover.Prove(pos, moves, stop))
}

func resultOf(proof gotoku.Proof) Result {
	if !proof.Score.Proved() {
		return Result{Nodes: proof.Nodes}
	}
	return Result{Move: proof.Line[0], Score: proof.Score, Depth: proof.Score.Plies(), Nodes: proof.Nodes, Line: proof.Line}
}
