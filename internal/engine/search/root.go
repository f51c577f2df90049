package search

import (
	"slices"

	"fiverow/logic"
)

const (
	maxDepth   = 60
	hurryDepth = 4
	// fewMoves is the most moves among which a pass is tried at the root, unless the board suggests it.
	// With more, some stone does no harm, and a pass would differ from it only by the search's chance.
	fewMoves = 16
	// nearWin is a win so near that every move is tried for a quicker one, which a player would see.
	nearWin = Win - 7
)

// rootResult is a move at the root, with its score at some depth.
type rootResult struct {
	move  Move
	score Score
	depth int
}

// outranks reports whether one thread's choice is better founded than another's.
func (c rootResult) outranks(other rootResult) bool {
	if c.score.Won() || other.score.Won() {
		return c.score > other.score
	}
	return !other.score.Lost() && c.depth > other.depth
}

// prepare sets the worker up to choose among the allowed moves, the board's candidates first.
func (w *worker) prepare(b Board, allowed []Move) {
	w.board = b
	w.visited = 0
	w.uncounted = 0
	for _, m := range allowed {
		w.effort[m] = 0
	}
	w.threes, _ = b.(ThreeWatcher)
	w.ageHistory()
	var list []Candidate
	complete := false
	if b.WinningMove() == NoMove {
		list, complete = b.Candidates(w.stack[0].candidates[:0])
		if m, _ := b.ForcedWin(); m != NoMove { // however unlikely it looks
			first := Candidate{Move: m, Order: int16(certaintyOf(list) + 1)}
			list = append(slices.DeleteFunc(list, func(c Candidate) bool { return c.Move == m }), first)
		}
	}
	slices.SortStableFunc(list, func(x, y Candidate) int { return int(y.Order) - int(x.Order) })
	w.roots = w.roots[:0]
	w.certainty = certaintyOf(list)
	for _, c := range list {
		if slices.Contains(allowed, c.Move) {
			w.roots = append(w.roots, c)
		}
	}
	w.likely = len(w.roots)
	if !complete || w.likely < len(list) {
		w.roots = appendOthers(w.roots, allowed, int16(w.certainty))
	}
	last := len(w.roots) - 1
	if last >= max(w.likely, fewMoves) && len(w.options.Only) == 0 && b.Decode(w.roots[last].Move).Kind == logic.Pass {
		w.roots = w.roots[:last]
	}
	if w.likely == 0 || len(w.options.Only) > 0 {
		w.likely = len(w.roots)
	}
	w.best = rootResult{move: w.roots[0].Move}
	if known := w.table.probe(b.Hash()); known.wins() && slices.Contains(allowed, known.move) {
		w.best = rootResult{move: known.move, score: known.score} // a brief search might not prove it again
	}
}

// deepen searches ever deeper until a limit is reached or nothing is left to learn.
func (w *worker) deepen() {
	limit := maxDepth
	if w.options.Depth > 0 {
		limit = min(limit, w.options.Depth)
	}
	if w.options.Hurry && len(w.roots) == 1 {
		limit = min(limit, hurryDepth)
	}
	var pacer pacer
	// Every other helper keeps a ply ahead, so that the threads do not all do the same work.
	for depth := 1; depth <= limit; depth++ {
		w.searchDepth(min(depth+w.id%2, limit))
		if w.stop.Load() {
			break
		}
		if w.id == 0 && w.options.Progress != nil {
			w.options.Progress(w.result())
		}
		if w.id == 0 && w.options.Aside != nil {
			nodes, done := w.options.Aside(w.result())
			w.nodes.Add(nodes)
			if done {
				break
			}
		}
		if w.id == 0 && w.options.Pace > 0 {
			effort := float64(w.effort[w.best.move]) / float64(w.visited)
			if w.used() > w.options.Pace*pacer.worth(w.best, effort) {
				break
			}
		}
		// Reductions can hide a shorter win or a longer defence, so go well past the proof's length.
		if w.best.score.Proved() && depth >= 2*w.best.score.Plies()+2 {
			break
		}
	}
	w.nodes.Add(w.uncounted)
	w.uncounted = 0
}

// searchDepth searches one depth in a narrow window, and widens it until the score lies inside.
func (w *worker) searchDepth(depth int) {
	alpha, beta := -infinity, infinity
	if depth > 3 && max(w.best.score, -w.best.score) < MaxEval {
		alpha, beta = w.best.score-Score(w.Aspiration), w.best.score+Score(w.Aspiration)
	}
	for step := Score(2*w.Aspiration + 1); ; step *= 2 {
		score := w.searchRoot(depth, alpha, beta)
		switch {
		case w.stop.Load():
			return
		case score <= alpha:
			alpha = score - step
		case score >= beta:
			beta = score + step
		default:
			w.choose(rootResult{w.roots[0].Move, score, depth})
			return
		}
		if alpha < -MaxEval {
			alpha = -infinity
		}
		if beta > MaxEval {
			beta = infinity
		}
	}
}

// searchRoot searches the root's moves, and brings the best to the front.
func (w *worker) searchRoot(depth int, alpha, beta Score) Score {
	best := -infinity
	for i, c := range w.roots {
		if i >= w.likely && (best > -likelyWin || alpha >= -likelyWin) {
			return max(best, -likelyWin)
		}
		n := node{depth: depth * onePly, cost: onePly, alpha: alpha, beta: beta, onLine: true, mover: w.board.Turn(), tried: i}
		unlikeliness := w.certainty - int(c.Order)
		if best > -likelyWin && best < nearWin && unlikeliness > w.pruneLimit(&n)+w.PruneAtRoot {
			continue
		}
		w.effort[c.Move] -= w.visited
		score := w.try(&n, c.Move, w.reduction(&n, unlikeliness))
		w.effort[c.Move] += w.visited
		if w.stop.Load() {
			if i > 0 && best <= -likelyWin && !w.best.score.Proved() && !score.Lost() {
				w.best.move = c.Move // all before it lose, and this one may not
			}
			break
		}
		best = max(best, score)
		if score <= alpha {
			continue
		}
		alpha = score
		copy(w.roots[1:i+1], w.roots[:i])
		w.roots[0] = c
		if i >= w.likely {
			w.likely++
		}
		if score > -likelyWin { // a loss is not the position's score before every move is seen
			w.choose(rootResult{c.Move, score, depth})
		}
		if score >= beta {
			break
		}
	}
	return best
}

// choose takes a deeper search's result as the best, unless that would replace a proof by an estimate or a slower win.
func (w *worker) choose(c rootResult) {
	switch old := w.best.score; {
	case old.Won() && c.score < old, old.Lost() && !c.score.Lost():
		w.best.depth = c.depth
	default:
		w.best = c
	}
}

func (w *worker) result() Result {
	line := w.line(w.best.move, nil)
	return Result{Move: line[0], Score: w.best.score, Depth: w.best.depth, Nodes: w.nodes.Load() + w.uncounted, Line: line}
}

// line appends m and the play expected after it.
func (w *worker) line(m Move, line []logic.Move) []logic.Move {
	b := w.board
	line = append(line, b.Decode(m))
	b.Make(m)
	defer b.Unmake()
	if b.Outcome().Reason != logic.Unfinished || len(line) >= maxDepth {
		return line
	}
	if next := w.expected(); next != NoMove {
		return w.line(next, line)
	}
	return line
}

// expected returns the best move known in the board's position, or NoMove.
func (w *worker) expected() Move {
	b := w.board
	if m := b.WinningMove(); m != NoMove {
		return m
	}
	e := w.table.probe(b.Hash())
	if m, plies := b.ForcedWin(); m != NoMove && (e.move == NoMove || e.bound == atMost || e.score < Win-Score(plies)) {
		return m
	}
	if e.move == NoMove && b.Threatened() {
		list, _ := b.Candidates(w.stack[0].candidates[:0])
		return pickBest(list).Move
	}
	return e.move
}
