package engine

import (
	"cmp"
	"slices"
	"time"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

const (
	// firstNodes is what [Engine.Deepen] gives each line at first. It doubles that from round to round.
	firstNodes = 500
	// nodesAfterProof is the last round in a position whose best move is proved: the others matter less from then on.
	nodesAfterProof = 100_000
)

// Lines returns the best n moves at full strength, best first, each with its own score and line. They share the
// options' Time and Nodes. There are fewer if there are fewer moves or it is stopped, but always one.
func (e *Engine) Lines(pos *logic.Position, n int, o Options) ([]Result, error) {
	if stuck(pos) {
		return nil, ErrOver
	}
	if o.Time <= 0 && o.Nodes <= 0 {
		o.Time = DefaultTime
	}
	n = lineCount(pos, n, o)
	// Rounded up, a share never becomes the 0 that means no limit.
	o.Time, o.Nodes = (o.Time+time.Duration(n-1))/time.Duration(n), (o.Nodes+n-1)/n
	var lines []Result
	e.eachLine(pos, n, o, func(r Result) { lines = append(lines, r) })
	if lines == nil {
		lines = append(lines, e.think(pos, o, false))
	}
	return bestFirst(lines), nil
}

// Deepen searches the best n moves ever longer, and hands progress all of them, best first, whenever one changes.
// It returns when it is stopped, when the position is proved, or when a longer search could see no more.
// It needs no limit, but keeps to the options' Time, and begins no line once it has searched their Nodes.
func (e *Engine) Deepen(pos *logic.Position, n int, o Options, progress func([]Result)) error {
	if stuck(pos) {
		return ErrOver
	}
	var shown []Result
	n = lineCount(pos, n, o)
	began := time.Now()
	spent := int64(0)
	limits := o
	o.Stop = func() bool {
		return limits.Stop != nil && limits.Stop() ||
			limits.Time > 0 && time.Since(began) >= limits.Time || limits.Nodes > 0 && spent >= int64(limits.Nodes) && len(shown) >= n
	}
	o.Time = 0
	for o.Nodes = firstNodes; ; o.Nodes = min(o.Nodes, 1<<29) * 2 {
		var fresh []Result
		seenAll := true
		finished := e.eachLine(pos, n, o, func(r Result) {
			spent += r.Nodes
			seenAll = seenAll && r.Nodes < int64(o.Nodes)
			fresh = append(fresh, keepProof(r, shown))
			shown = replaceLines(shown, fresh, n)
			progress(shown)
		})
		if !finished || seenAll || shown[0].Score.Proved() && o.Nodes >= nodesAfterProof {
			return nil
		}
	}
}

// lineCount returns how many of n lines the position has moves for.
func lineCount(pos *logic.Position, n int, o Options) int { return max(min(n, len(o.allowed(pos))), 1) }

// eachLine searches for the best move, then for the best of the rest, and so on. It reports false if it was stopped.
func (e *Engine) eachLine(pos *logic.Position, n int, o Options, found func(Result)) bool {
	stopped := false
	stop := o.Stop
	o.Stop = func() bool {
		stopped = stopped || stop != nil && stop()
		return stopped
	}
	o.Exclude = slices.Clone(o.Exclude)
	for _, at := range pos.Forbidden() {
		o.Exclude = append(o.Exclude, logic.Move{Kind: logic.Place, To: at})
	}
	for range n {
		r := e.thinkWithBook(pos, o)
		// A search that has not finished its first depth has no score yet.
		longer := o
		for r.Depth == 0 && !r.Score.Proved() && len(r.Line) > 0 && !stopped {
			longer.Time *= 2
			longer.Nodes *= 2
			r = e.think(pos, longer, false)
		}
		if o.Stop() || len(r.Line) == 0 {
			break
		}
		found(r)
		o.Exclude = append(o.Exclude, r.Move)
	}
	return !stopped
}

// keepProof returns r, or an earlier proof about its move that the table has lost since.
func keepProof(r Result, earlier []Result) Result {
	for _, old := range earlier {
		if old.Move == r.Move && old.Score.Proved() && !r.Score.Proved() {
			return old
		}
	}
	return r
}

// replaceLines returns the fresh lines, and as many of the old ones about other moves as make n.
func replaceLines(old, fresh []Result, n int) []Result {
	lines := slices.Clone(fresh)
	for _, r := range old {
		if len(lines) < n && !slices.ContainsFunc(fresh, func(f Result) bool { return f.Move == r.Move }) {
			// The longer search has just preferred the fresh moves to this one, so its old estimate may not top theirs.
			if !r.Score.Proved() {
				r.Score = min(r.Score, max(fresh[len(fresh)-1].Score, -search.MaxEval))
			}
			lines = append(lines, r)
		}
	}
	return bestFirst(lines)
}

func bestFirst(lines []Result) []Result {
	slices.SortStableFunc(lines, func(a, b Result) int { return cmp.Compare(b.Score, a.Score) })
	return lines
}
