package search

import "fiverow/logic"

const (
	lowestDepth = -4 * onePly // below this depth, even a threat is evaluated
	checkEvery  = 64          // nodes between looks at the limits
)

// worker is one thread of a search.
type worker struct {
	*Searcher
	id          int
	board       Board
	threes      ThreeWatcher // the same board, or nil if its game has no open threes
	roots       []Candidate
	certainty   int // certaintyOf the roots
	likely      int // how many of the roots are worth searching unless they all lose
	best        rootResult
	visited     int64            // the nodes of this search
	effort      [MoveLimit]int64 // how many of them lie below each move of the root
	uncounted   int64            // nodes not yet added to the searcher's count
	history     [2][MoveLimit]int16
	corrections corrections
	made        [MaxPly + 6]Move // from the fifth on, those that led to the node
	stack       [MaxPly + 2]frame
	legal       [MaxMoves]Move
}

// frame is a ply's working memory.
type frame struct {
	candidates [MaxMoves]Candidate
	killer     Move // the last move that refuted a sibling
}

// node is the search of one position's moves.
type node struct {
	depth, ply  int
	cost        int // the depth that a move here uses up
	alpha, beta Score
	onLine      bool // on the principal line, where the exact score matters
	threatened  bool
	mover       logic.Colour
	eval        Score // corrected; none if the node is threatened
	lead        int   // how far the evaluation is above alpha

	tried int
	move  Move // the best so far
	score Score
}

// try scores a move. Any but the first is expected to fail, so it must first pass cheaper tests.
func (w *worker) try(n *node, m Move, reduction int) Score {
	mover := n.mover
	depth := n.depth - n.cost
	first := n.tried == 0
	w.board.Make(m)
	w.made[4+n.ply] = m
	score := n.alpha + 1
	if !first && reduction > 0 {
		score = w.child(mover, depth-reduction, n.ply, n.alpha, n.alpha+1)
	}
	if !first && score > n.alpha {
		score = w.child(mover, depth, n.ply, n.alpha, n.alpha+1)
	}
	if first || score > n.alpha && score < n.beta {
		score = w.child(mover, depth, n.ply, n.alpha, n.beta)
	}
	w.board.Unmake()
	return score
}

// visit searches a move, and reports whether that ends the search of the node.
func (w *worker) visit(n *node, m Move, reduction int) bool {
	if score := w.try(n, m, reduction); score > n.score {
		n.move = m
		n.score = score
		n.alpha = max(n.alpha, score)
	}
	n.tried++
	return n.score >= n.beta || w.stop.Load()
}

// child scores the position after mover's move, for mover.
func (w *worker) child(mover logic.Colour, depth, ply int, alpha, beta Score) Score {
	w.visited++
	w.uncounted++
	if w.uncounted == checkEvery {
		w.nodes.Add(checkEvery)
		w.uncounted = 0
		if w.id == 0 {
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
	if ply >= MaxPly-2 || depth <= lowestDepth {
		return b.Evaluate()
	}
	n := node{depth: depth, ply: ply, cost: onePly, alpha: alpha, beta: beta, onLine: beta-alpha > 1, mover: b.Turn(), score: -infinity}
	hash := b.Hash()
	known := w.table.probe(hash)
	known.score = known.score.later(ply)
	if known.settles(depth, alpha, beta) && (!n.onLine || known.score.Proved()) {
		return known.score
	}

	e := entry{move: known.move, eval: known.eval, depth: depth}
	n.threatened = b.Threatened()
	if !n.threatened {
		if score, done := w.settleEarly(&n, known, &e); done {
			if e.bound != 0 {
				w.remember(hash, e, ply)
			}
			return score
		}
	} else if depth > 0 {
		n.cost = 0
	}

	w.searchMoves(&n, e.move)
	switch {
	case w.stop.Load():
		return 0
	case e.bound != 0 && e.score > n.score: // the forced win stands
	case n.score >= beta:
		e.move, e.score, e.bound = n.move, w.modest(&n), atLeast
	case n.score > alpha:
		e.move, e.score, e.bound = n.move, n.score, exact
	case n.score.Lost():
		e.move, e.score, e.bound = n.move, n.score, atMost
	default:
		e.score, e.bound = n.score, atMost
	}
	w.correct(&n, e)
	w.remember(hash, e, ply)
	return e.score
}

// settleEarly tries to settle a quiet position without searching its moves: by its evaluation, or by a forced win.
// It fills in e with what is worth remembering.
func (w *worker) settleEarly(n *node, known entry, e *entry) (_ Score, done bool) {
	b := w.board
	leaf := n.depth <= 0
	if known.bound == 0 {
		e.eval = b.Evaluate()
	}
	if w.threes != nil && w.threes.FacesOpenThree() {
		n.cost = w.ThreeCost
		leaf = n.depth <= -w.ThreeDepth
	}
	n.eval = w.corrected(n, e.eval)
	guess := known.refine(n.eval)
	if guess >= n.beta && (leaf || !n.onLine && n.beta > -MaxEval && guess-w.marginAbove(n.depth) >= n.beta) {
		return guess, true
	}
	if known.bound == 0 || known.score.Won() {
		if m, plies := b.ForcedWin(); m != NoMove {
			e.move = m
			e.score = Win - Score(n.ply+plies)
			e.bound = atLeast
			return e.score, leaf || e.score >= n.beta
		}
	}
	if leaf || !n.onLine && n.alpha < MaxEval && guess+w.marginBelow(n.depth) <= n.alpha {
		if known.bound == 0 {
			e.score = n.eval
			e.bound = exact
			e.depth = 0
		}
		return guess, true
	}
	if max(n.alpha, -n.alpha) < MaxEval {
		n.lead = int(min(max(guess-n.alpha, -2*OddsUnit), OddsUnit/2))
		if !n.onLine {
			n.depth -= w.aheadCost(n, guess)
		}
	}
	if e.move == NoMove && n.depth >= 4*onePly {
		n.depth -= w.NoHintCost
	}
	return 0, false
}

// refine improves an evaluation by an earlier search's estimate.
func (e entry) refine(eval Score) Score {
	if !e.score.Proved() && (e.score > eval && e.bound&atLeast != 0 || e.score < eval && e.bound&atMost != 0) {
		return e.score
	}
	return eval
}

func (w *worker) remember(hash uint64, e entry, ply int) {
	e.score = e.score.later(-ply)
	w.table.store(hash, e)
}

// searchMoves finds the node's best move, trying the hinted one before it asks the board for more.
//
// Moves are pruned only while one that was searched does not lose. So a proved loss has seen them all.
func (w *worker) searchMoves(n *node, hint Move) {
	if hint != NoMove && w.visit(n, hint, 0) {
		return
	}
	list, complete := w.board.Candidates(w.stack[n.ply].candidates[:0])
	limit := w.pruneLimit(n)
	certainty := certaintyOf(list)
	likely := w.shortlist(n, list, certainty-limit)
	for i := range list {
		notLost := n.score > -likelyWin
		if i == likely {
			likely = len(list)
			if notLost {
				return
			}
		}
		c := pickBest(list[i:likely])
		if c.Move == hint {
			continue
		}
		unlikeliness := certainty - int(c.Order) + int(c.bonus)
		if notLost && w.tooLate(n) {
			return
		}
		if !notLost && n.tried > 0 && n.alpha >= -likelyWin && unlikeliness > limit+w.PruneWhenLost {
			complete = false
			break
		}
		if w.visit(n, c.Move, w.reduction(n, unlikeliness)) {
			if !n.threatened {
				w.learn(n, list[:i+1])
			}
			return
		}
	}
	if !complete && n.score <= -likelyWin {
		w.searchOthers(n, list, hint)
	}
}

// searchOthers goes on where every move so far loses. The others matter only to a search that asks for proof.
func (w *worker) searchOthers(n *node, list []Candidate, hint Move) {
	if n.alpha >= -likelyWin {
		n.score = -likelyWin
		return
	}
	for _, c := range appendOthers(list, w.board.Legal(w.legal[:0]), 0)[len(list):] {
		if c.Move != hint && w.visit(n, c.Move, 0) || n.score >= -likelyWin {
			return
		}
	}
}
