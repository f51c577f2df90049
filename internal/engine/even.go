package engine

import (
	"cmp"
	"math"
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// A trial's first search has firstTrial nodes, and each further one thrice as many, up to lastTrial.
const firstTrial, lastTrial = 64, 1 << 28

// trial is a move with a search of its own. A search of all moves only finds the score of the best.
type trial struct {
	from *logic.Position
	Result
	budget int // the nodes that its last search could take, and 0 before the first
}

// blacksLead returns the trial's score as Black sees it.
func (t trial) blacksLead() Score {
	if t.from.Turn() == logic.White {
		return -t.Score
	}
	return t.Score
}

func unevenness(t trial) Score { return max(t.Score, -t.Score) }

// doubt returns about how far a longer search may move the trial's score: 420 after 64 nodes, and 100 after 20,000.
func (t trial) doubt() Score {
	if t.budget == 0 {
		return 4 * search.Win
	}
	return Score(1200 / math.Sqrt(math.Sqrt(float64(t.budget))))
}

// sift looks for the trials with the least cost. Again and again it searches longer the one that could still turn out the cheapest,
// and hands progress all of them once each has a score. It returns them as progress gets them: the surely cheap ones first.
// It ends when it is stopped, before it would pass the options' Nodes, or when the cheapest is certain.
func (e *Engine) sift(trials []trial, cost func(trial) Score, o Options, progress func([]trial)) []trial {
	const leastForThreads = 20_000
	ranked := func() []trial {
		return slices.SortedStableFunc(slices.Values(trials), func(a, b trial) int { return cmp.Compare(cost(a)+a.doubt(), cost(b)+b.doubt()) })
	}
	for searches, spent := 1, 0; len(trials) > 0; searches++ {
		t := &trials[0]
		for i, other := range trials {
			if cost(other)-other.doubt() < cost(*t)-t.doubt() {
				t = &trials[i]
			}
		}
		each := Options{Nodes: max(3*t.budget, firstTrial), Only: []logic.Move{t.Move}, Stop: o.Stop}
		if each.Nodes >= leastForThreads {
			each.Threads = o.Threads
		}
		spent += each.Nodes
		if t.Score.Proved() || each.Nodes > lastTrial || o.Nodes > 0 && spent > o.Nodes {
			break
		}
		if !e.eachLine(t.from, 1, each, func(found Result) { t.Result = found }) {
			break
		}
		t.budget = each.Nodes
		if progress != nil && searches >= len(trials) {
			progress(ranked())
		}
	}
	return ranked()
}

// Balance is [Engine.Deepen] for the n moves that leave the most even game. Of moves that mirror each other it takes one.
// It needs no limit, and returns when it is stopped, or when even the evenest move is proved to win or lose.
func (e *Engine) Balance(pos *logic.Position, n int, o Options, progress func([]Result)) error {
	if stuck(pos) {
		return ErrOver
	}
	e.sift(trialsOf(pos, distinct(pos, o.allowed(pos))), unevenness, o, func(trials []trial) {
		shown := trials[:min(n, len(trials))]
		slices.SortStableFunc(shown, func(a, b trial) int { return cmp.Compare(unevenness(a), unevenness(b)) })
		var lines []Result
		for _, t := range shown {
			lines = append(lines, t.Result)
		}
		progress(lines)
	})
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
		trials = append(trials, trial{from: pos, Result: Result{Move: m}})
	}
	return trials
}
