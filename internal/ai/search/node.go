package search

import "fiverow/logic"

const (
	onePly     = 4           // depth counts in quarters of a ply
	lowest     = -4 * onePly // below this depth, even a threat is evaluated
	checkEvery = 64          // nodes between looks at the limits
	futility   = 60          // how far a score is expected to move in a ply
)

// worker is one thread of a search.
type worker struct {
	*Searcher
	id        int
	board     Board
	roots     []Candidate
	likely    int // how many of the roots are worth searching unless they all lose
	best      choice
	uncounted int64 // nodes not yet added to the searcher's count
	history   [2][MoveLimit]int16
	stack     [MaxPly + 2]frame
	legal     [MaxMoves]Move
}

// frame is a ply's working memory.
type frame struct {
	candidates [MaxMoves]Candidate
	killer     Move // the last move that refuted a sibling
}

// try scores a move. Any but the first is expected to fail, so it must first pass a cheaper test.
func (w *worker) try(m Move, first bool, depth, reduce, ply int, alpha, beta Score) Score {
	mover := w.board.Turn()
	w.board.Make(m)
	score := alpha + 1
	if !first && reduce > 0 {
		score = w.child(mover, depth-reduce, ply, alpha, alpha+1)
	}
	if !first && score > alpha {
		score = w.child(mover, depth, ply, alpha, alpha+1)
	}
	if first || score > alpha && score < beta {
		score = w.child(mover, depth, ply, alpha, beta)
	}
	w.board.Unmake()
	return score
}

// child scores the position after mover's move, for mover.
func (w *worker) child(mover logic.Colour, depth, ply int, alpha, beta Score) Score {
	if w.uncounted++; w.uncounted == checkEvery {
		w.nodes.Add(checkEvery)
		if w.uncounted = 0; w.id == 0 {
			w.checkLimits()
		}
	}
	again := w.board.Turn() == mover
	switch over := w.board.Outcome().Reason != logic.Unfinished; {
	case over && again:
		return finalScore(w.board, ply+1)
	case over:
		return -finalScore(w.board, ply+1)
	case again:
		return w.search(depth, ply+2, alpha, beta)
	}
	return -w.search(depth, ply+1, -beta, -alpha)
}

// search scores an unfinished position. A score outside the window is only a bound.
func (w *worker) search(depth, ply int, alpha, beta Score) Score {
	b := w.board
	if b.WinningMove() != NoMove {
		return Win - Score(ply+1)
	}
	if soonest := Win - Score(ply+2); alpha >= soonest {
		return soonest
	}
	if ply >= MaxPly-2 || depth <= lowest {
		return b.Evaluate()
	}
	hash, pv := b.Hash(), beta-alpha > 1
	known := w.table.probe(hash)
	known.score = known.score.later(ply)
	if known.settles(depth, alpha, beta) && (!pv || known.score.Proved()) {
		return known.score
	}

	e := entry{move: known.move, eval: known.eval, depth: depth}
	threatened := b.Threatened()
	if !threatened {
		if known.bound == 0 {
			e.eval = b.Evaluate()
		}
		if guess := known.refine(e.eval); guess >= beta && (depth <= 0 || !pv && beta > -MaxEval && guess-margin(depth) >= beta) {
			return guess
		}
		if known.bound == 0 || known.score.Won() || depth <= 0 && known.depth > 0 {
			if m, plies := b.ForcedWin(); m != NoMove {
				e.move, e.score, e.bound = m, Win-Score(ply+plies), atLeast
				if e.score >= beta || depth <= 0 {
					return w.remember(hash, e, ply)
				}
			}
		}
		if e.bound == 0 && (depth <= 0 || !pv && alpha < MaxEval && e.eval+2*margin(depth) <= alpha) {
			if known.bound == 0 {
				w.remember(hash, entry{score: e.eval, eval: e.eval, bound: exact}, ply)
			}
			return e.eval
		}
	}

	move, score := w.searchMoves(e.move, threatened, depth, ply, alpha, beta)
	switch {
	case w.stop.Load():
		return 0
	case e.bound != 0 && e.score > score: // the forced win stands
	case score >= beta:
		e.move, e.score, e.bound = move, score, atLeast
	case score > alpha:
		e.move, e.score, e.bound = move, score, exact
	case score.Lost():
		e.move, e.score, e.bound = move, score, atMost
	default:
		e.score, e.bound = score, atMost
	}
	return w.remember(hash, e, ply)
}

// margin is how far a search of this depth is expected to move a score, at most.
func margin(depth int) Score {
	return Score(futility * (depth + onePly + depth*depth/(8*onePly)) / onePly)
}

// refine improves an evaluation by an earlier search's estimate.
func (e entry) refine(eval Score) Score {
	if !e.score.Proved() && (e.score > eval && e.bound&atLeast != 0 || e.score < eval && e.bound&atMost != 0) {
		return e.score
	}
	return eval
}

// remember stores an entry and returns its score.
func (w *worker) remember(hash uint64, e entry, ply int) Score {
	score := e.score
	e.score = score.later(-ply)
	w.table.store(hash, e)
	return score
}

// searchMoves returns the best move and its score, trying the hinted one before it asks the board for more.
func (w *worker) searchMoves(hint Move, threatened bool, depth, ply int, alpha, beta Score) (Move, Score) {
	pv, next := beta-alpha > 1, depth-onePly
	if threatened && depth > 0 {
		next = depth // an answer to a threat is no real choice
	}
	bestMove, best, tried := NoMove, -infinity, 0
	// visit reports whether the move ends the search of this position.
	visit := func(m Move, reduce int) bool {
		score := w.try(m, tried == 0, next, reduce, ply, alpha, beta)
		tried++
		if score > best {
			bestMove, best, alpha = m, score, max(alpha, score)
		}
		return best >= beta || w.stop.Load()
	}
	if hint != NoMove && visit(hint, 0) {
		return bestMove, best
	}

	list, complete := w.board.Candidates(w.stack[ply].candidates[:0])
	w.addExperience(list, ply)
	for i := range list {
		c := pickBest(list[i:])
		if c.Move == hint {
			continue
		}
		if !c.Forcing && !threatened && best > -sure && tried >= moveCount(depth) {
			break
		}
		if visit(c.Move, reduction(c, depth, tried, pv)) {
			if !threatened {
				w.learn(list[:i+1], depth, ply)
			}
			return bestMove, best
		}
	}
	if complete || best > -sure {
		return bestMove, best
	}
	// Every candidate loses. The other moves matter only to a search that asks for proof.
	if alpha >= -sure {
		return bestMove, -sure
	}
	for _, c := range appendOthers(list, w.board.Legal(w.legal[:0]))[len(list):] {
		if c.Move != hint && visit(c.Move, 0) || best >= -sure {
			break
		}
	}
	return bestMove, best
}
