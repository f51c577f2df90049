package engine

import (
	"slices"
	"time"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/logic"
)

const (
	// headStart is the most nodes that the prover gets before the search begins, and enough for nearly every short win.
	headStart = 2000
	// leastTurn is the fewest nodes for which the prover is asked.
	leastTurn = 50
	// shortening is what the look for a quicker win gets, on top of a quarter of the turn that found the first.
	shortening = 1500
	// afterProof is how far the search goes once a move to play is proved, as it may know a quicker win.
	afterProof = 1000
	// One part in lastWord of the limits is for checking the search's last choice, and for another if that loses.
	lastWord = 24
)

// attackShare returns the nodes for finding a win, in percent of the search's. It is small while the game is open,
// and large where little is left to do but to find the win, or where a win that the network overlooks is the only hope.
func attackShare(score Score) int64 {
	switch {
	case score >= 700:
		return 200
	case score >= 450:
		return 100
	case score <= -450:
		return 25
	case score >= 150:
		return 8
	}
	return 2
}

// defenceShare returns the nodes for checking the best move, likewise.
func defenceShare(score Score) int64 {
	if score <= -300 {
		return 10
	}
	return 2
}

// turns is a search in a stone game. After each depth the prover takes a turn: it looks for a win, and for one against the best move.
type turns struct {
	search.Options
	prover *stones.Prover
	board  *stones.Board
	stop   func() bool
	began  time.Time
	nodes  int64 // of the search and the prover

	counted         int64 // the nodes of the search in progress that are among those, with the prover's during it
	attack, defence int64 // the nodes that the prover is owed for each, in hundredths

	win     Result
	longest Result // of the moves that were proved to lose, all of which are excluded
}

func (e *Engine) proverForStones() *stones.Prover {
	if e.stoneProver == nil {
		e.stoneProver, e.prover = stones.NewProver(e.proverBytes()), nil
	}
	return e.stoneProver
}

// searchAndProve searches a stone game. It starts again without its best move whenever that is proved to lose.
func (e *Engine) searchAndProve(pos *logic.Position, o search.Options, stop func() bool) Result {
	t := &turns{Options: o, prover: e.proverForStones(), board: stones.New(pos), stop: stop, began: time.Now()}
	if t.board.WinningMove() != search.NoMove {
		return runOn(e.searcher, t.board, o, stop)
	}
	t.Exclude = slices.Clone(o.Exclude)
	t.tryToWin(stones.Question{Brief: true}, t.opening())
	var r Result
	for again := true; again; {
		excluded := len(t.Exclude)
		t.counted = 0
		r = runOn(e.searcher, t.board.Clone(), t.rest(), stop)
		if len(t.Exclude) == excluded {
			t.defence += 100 * leastTurn
			t.takeTurn(r, false)
		} else {
			t.nodes += r.Nodes - t.counted
		}
		again = len(t.Exclude) > excluded && !t.win.Score.Won()
	}
	switch {
	case t.win.Score.Won() && t.win.Score > r.Score:
		r = t.win
	case t.longest.Score.Lost() && (len(r.Line) == 0 || r.Score < t.longest.Score):
		r = t.longest
	}
	r.Nodes = t.nodes
	return r
}

// opening returns the limits of the prover's head start: at most half of all.
func (t *turns) opening() search.Limits {
	limits := search.Limits{Nodes: headStart, Time: t.Time / 2}
	if t.Nodes > 0 {
		limits.Nodes = min(headStart, t.Nodes/2)
	}
	return limits
}

// rest returns the options for a search with what is left of the limits.
func (t *turns) rest() search.Options {
	o := t.Options
	if t.Time > 0 {
		left := t.Time - time.Since(t.began)
		o.Time = max(left-left/lastWord, time.Microsecond)
	}
	if t.Nodes > 0 {
		o.Nodes = max(t.Nodes-t.nodes, t.Nodes/lastWord, 1)
	}
	o.Aside = func(r Result) (int64, bool) {
		excluded := len(t.Exclude)
		t.takeTurn(r, true)
		return t.counted - r.Nodes, len(t.Exclude) > excluded || t.Hurry && t.win.Score.Won() && r.Nodes >= afterProof
	}
	return o
}

// takeTurn gives the prover its share of the nodes that the search has taken since its last turn.
func (t *turns) takeTurn(r Result, mayAttack bool) {
	searched := r.Nodes - t.counted
	t.nodes += searched
	before := t.nodes
	if len(r.Line) > 0 && !r.Score.Proved() && !t.win.Score.Won() {
		searched /= int64(max(t.Threads, 1)) // the other threads search on meanwhile
		t.attack += searched * attackShare(r.Score)
		t.defence += searched * defenceShare(r.Score)
		if t.defence >= 100*leastTurn {
			t.check(r, t.allowed(t.defence/100))
			t.defence = 0
		}
		if t.attack >= 100*leastTurn && mayAttack {
			t.tryToWin(stones.Question{}, t.allowed(t.attack/100))
			t.attack = 0
		}
	}
	t.counted = r.Nodes + t.nodes - before
}

// allowed returns the limits for a turn of some nodes.
func (t *turns) allowed(nodes int64) search.Limits {
	if t.Nodes > 0 {
		nodes = min(nodes, t.Nodes+t.Nodes/lastWord-t.nodes)
	}
	return search.Limits{Nodes: nodes, Time: t.Time}
}

// ask puts a question within some limits, whose time counts from the start. A win is made as short as comes cheap.
func (t *turns) ask(q stones.Question, limits search.Limits) stones.Verdict {
	q.Nodes = limits.Nodes
	q.Stop = func() bool { return t.stop() || limits.Time > 0 && time.Since(t.began) >= limits.Time }
	if q.Nodes <= 0 || t.Time > 0 && time.Since(t.began) >= t.Time && t.nodes > 0 {
		return stones.Verdict{}
	}
	v := t.prover.Prove(t.board, q)
	t.nodes += v.Nodes
	if v.Won {
		q.Brief = false
		q.Nodes = t.allowed(v.Nodes/4 + shortening).Nodes
		v = t.prover.Shorten(t.board, q, v)
		t.nodes += v.Nodes
	}
	return v
}

func (t *turns) line(winner logic.Colour, v stones.Verdict) []logic.Move {
	return t.prover.Line(t.board, stones.Question{Attacker: winner, Nodes: leastTurn}, v)
}

func (t *turns) tryToWin(q stones.Question, limits search.Limits) {
	q.Attacker = t.board.Turn()
	q.Barred = slices.DeleteFunc(t.board.Legal(nil), func(m search.Move) bool { return !t.Bars(stones.Decode(m)) })
	if v := t.ask(q, limits); v.Won {
		line := t.line(q.Attacker, v)
		t.win = Result{Move: line[0], Score: search.Win - Score(2*v.Moves-1), Depth: 2*v.Moves - 1, Line: line}
	}
}

// check excludes the result's move if the opponent is proved to win after it.
func (t *turns) check(r Result, limits search.Limits) {
	if lost := t.refute(r.Move, limits); lost.Score.Lost() {
		t.Exclude = append(t.Exclude, r.Move)
		if !t.longest.Score.Lost() || lost.Score > t.longest.Score {
			t.longest = lost
		}
	}
}

// refute returns a move as proved to lose, or else nothing.
func (t *turns) refute(m logic.Move, limits search.Limits) Result {
	opponent := t.board.Turn().Other()
	t.board.Make(stones.Encode(m))
	defer t.board.Unmake()
	v := t.ask(stones.Question{Attacker: opponent}, limits)
	if !v.Won {
		return Result{}
	}
	plies := max(2*v.Moves, 1) // a foul loses with no move of the opponent's
	return Result{Move: m, Score: Score(plies) - search.Win, Depth: plies, Line: append([]logic.Move{m}, t.line(opponent, v)...)}
}

// Refute looks for a win by threats against a legal move, for at most some nodes. Unless it returns the move as lost, it found none.
// Gotoku's moves are left to the search, which has its prover check them all. Stop may be nil.
func (e *Engine) Refute(pos *logic.Position, m logic.Move, nodes int64, stop func() bool) Result {
	if hasDots(pos) || m.LastWord() {
		return Result{}
	}
	t := &turns{prover: e.proverForStones(), board: stones.New(pos), stop: func() bool { return stop != nil && stop() }}
	return t.refute(m, search.Limits{Nodes: nodes})
}
