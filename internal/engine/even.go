package engine

import (
	"cmp"
	"math"
	"slices"

	"fiverow/logic"
)

// trial is a move with a search of its own. A search of all moves only finds the score of the best.
type trial struct {
	from *logic.Position
	Result
}

// blacksLead returns the trial's score as Black sees it.
func (t trial) blacksLead() Score {
	if t.from.Turn() == logic.White {
		return -t.Score
	}
	return t.Score
}

func unevenness(t trial) Score { return max(t.Score, -t.Score) }

// round is one step of sifting: it keeps so many of the last round's trials, and searches each for so many nodes.
type round struct{ keeps, nodes int }

var rounds = [...]round{{math.MaxInt32, 64}, {24, 1000}, {8, 5000}, {3, 20_000}}

// sift plays one round, and returns its trials with the least cost first. Equals keep their order.
// If it is stopped, it returns those that it has searched, or else the first.
func (e *Engine) sift(trials []trial, r round, cost func(trial) Score, o Options) []trial {
	const leastForThreads = 20_000
	trials = trials[:min(len(trials), r.keeps)]
	each := Options{Nodes: r.nodes, Stop: o.Stop}
	if r.nodes >= leastForThreads {
		each.Threads = o.Threads
	}
	for i, t := range trials {
		each.Only = []logic.Move{t.Move}
		if !e.eachLine(t.from, 1, each, func(found Result) { trials[i].Result = found }) {
			trials = trials[:max(i, 1)]
			break
		}
	}
	slices.SortStableFunc(trials, func(a, b trial) int { return cmp.Compare(cost(a), cost(b)) })
	return trials
}

// Balance is [Engine.Deepen] for the n moves that leave the most even game. Of moves that mirror each other it takes one.
// It needs no limit, and returns when it is stopped, or when even the evenest move is proved to win or lose.
func (e *Engine) Balance(pos *logic.Position, n int, o Options, progress func([]Result)) error {
	const mostEffort = 1 << 12
	if stuck(pos) {
		return ErrOver
	}
	all := trialsOf(pos, distinct(pos, o.allowed(pos)))
	for effort := 1; effort <= mostEffort && len(all) > 0; effort *= 2 {
		trials := all
		for i, r := range rounds {
			trials = e.sift(trials, round{max(r.keeps, n), r.nodes * effort}, unevenness, o)
			if o.Stop != nil && o.Stop() {
				return nil
			}
			if effort == 1 || i == len(rounds)-1 { // a short search does not replace a longer one
				progress(resultsOf(trials[:min(n, len(trials))]))
			}
		}
		if trials[0].Score.Proved() {
			break
		}
	}
	return nil
}

// allowed returns the moves on the board that are neither forbidden nor left out by the options.
func (o Options) allowed(pos *logic.Position) []logic.Move {
	forbidden := pos.Forbidden()
	return slices.DeleteFunc(pos.Legal(), func(m logic.Move) bool {
		return slices.Contains(forbidden, m.To) || slices.Contains(o.Exclude, m) || len(o.Only) > 0 && !slices.Contains(o.Only, m)
	})
}

// distinct returns the moves without those that mirror an earlier one.
func distinct(pos *logic.Position, moves []logic.Move) (kept []logic.Move) {
	for _, m := range moves {
		if !slices.ContainsFunc(pos.Twins(m)[1:], func(twin logic.Move) bool { return slices.Contains(kept, twin) }) {
			kept = append(kept, m)
		}
	}
	return kept
}

func trialsOf(pos *logic.Position, moves []logic.Move) (trials []trial) {
	for _, m := range moves {
		trials = append(trials, trial{pos, Result{Move: m}})
	}
	return trials
}

func resultsOf(trials []trial) (results []Result) {
	for _, t := range trials {
		results = append(results, t.Result)
	}
	return results
}
