package coach

import (
	"runtime"
	"slices"
	"time"

	"fiverow/internal/engine"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// A review counts its work in percent of the time, or the nodes, for one move.
const (
	oneMove = 100
	// A whole review may take this much for each move, and a short game as much as one of fullGame moves.
	allowancePerMove, fullGame = 145, 60
	// positionLimit is the most that goes into finding a better move in one position.
	positionLimit = 2500
	// fullAttack is the search that a better move must survive.
	fullAttack = 1000
	// checkLimit is the most that goes into replacing better moves that the prover refutes.
	checkLimit = 800
)

// checkNodes is what the prover gets against any better move. Unlike time, that is the same on a slow device.
const checkNodes = 4000

// attackSlices divide an attack. The short ones come first, since most refutations are quick.
var attackSlices = []int{fullAttack / 20, fullAttack / 5, fullAttack * 3 / 4}

// reviewer searches within a review's allowance.
type reviewer struct {
	engine  *engine.Engine
	options engine.Options
	left    int // of the allowance
}

func newReviewer(engine *engine.Engine, o engine.Options, moves int) *reviewer {
	return &reviewer{engine, o, allowancePerMove * max(moves, fullGame)}
}

func (r *reviewer) stopped() bool { return r.options.Stop != nil && r.options.Stop() }

// analyse searches an unfinished position with a percentage of one move's time or nodes.
func (r *reviewer) analyse(pos *logic.Position, percent int, only, exclude []logic.Move) engine.Result {
	o := r.options
	o.Only, o.Exclude = only, exclude
	// Rounded up, since a limit of 0 would be none.
	o.Time = (o.Time*time.Duration(percent) + oneMove - 1) / oneMove
	o.Nodes = (o.Nodes*percent + oneMove - 1) / oneMove
	began := time.Now()
	result := must(r.engine.Analyse(pos, o))
	if o.Nodes > 0 {
		r.left -= 1 + percent*int(result.Nodes)/o.Nodes
	} else if o.Time > 0 {
		r.left -= 1 + int(time.Duration(percent)*time.Since(began)/o.Time)
	}
	return result
}

// reply searches a position with one move's time or nodes.
func (r *reviewer) reply(pos *logic.Position) engine.Result { return r.analyse(pos, oneMove, nil, nil) }

// needsConfirming reports whether the first of the moves throws the game away, and the same player makes no blunder later.
func needsConfirming(moves []comparison) bool {
	return moves[0].throwsAway() && !slices.ContainsFunc(moves[1:], func(later comparison) bool {
		return later.pos.Turn() == moves[0].pos.Turn() && later.verdict() == Blunder
	})
}

// check has the prover look for a win against the better move, where the review would name one.
func (r *reviewer) check(c *comparison) {
	if c.verdict() == Good || c.mover != c.pos.Turn() {
		return
	}
	r.sift(c, r.left-checkLimit, func(best engine.Result) engine.Result { return r.refuted(c.pos, best) })
	c.preferPlayed()
}

// refuted returns a result as it is, unless the prover shows that its move loses.
func (r *reviewer) refuted(pos *logic.Position, best engine.Result) engine.Result {
	if lost := r.engine.Refute(pos, best.Move, checkNodes, r.options.Stop); lost.Score.Lost() {
		return lost
	}
	return best
}

// confirm attacks a blunder's better move with a long search, and takes the next best whenever one is refuted.
// If none survives, the game was lost already: the move is then no blunder, and the review walks back to the one that was.
func (r *reviewer) confirm(c *comparison) {
	if runtime.GOARCH == "wasm" {
		// A browser searches five times slower, and a better move must hold there too.
		defer func(usual time.Duration) { r.options.Time = usual }(r.options.Time)
		r.options.Time *= 5
	}
	// The earlier moves still need their share, and a search that has begun is finished.
	floor := max(r.left-positionLimit, oneMove*c.pos.Ply()+fullAttack)
	if r.left > floor {
		r.sift(c, floor, func(best engine.Result) engine.Result { return r.attack(c.pos, best) })
	}
}

// sift takes the next best move for as long as an attack refutes the best, and the allowance is above the floor.
func (r *reviewer) sift(c *comparison, floor int, attack func(engine.Result) engine.Result) {
	// Of the moves that are proved to lose, longest holds out best.
	refuted := []logic.Move{c.played.Move}
	longest := c.played
	for !c.best.Score.Proved() && len(c.best.Line) > 0 && !r.stopped() {
		if !losing(c.best.Score) {
			c.best = attack(c.best)
			if !losing(c.best.Score) {
				return
			}
			if c.best.Score.Lost() {
				refuted = append(refuted, c.best.Move)
				if c.best.Score > longest.Score {
					longest = c.best
				}
			}
		}
		if r.left <= floor {
			if c.best.Score.Lost() {
				c.best.Score = -search.MaxEval - 1 // other moves are untried, so the position is not proved lost
			}
			return
		}
		c.best = r.analyse(c.pos, 2*oneMove, nil, refuted)
	}
	if len(c.best.Line) == 0 || c.best.Score < longest.Score {
		c.best = longest
	}
}

// attack scores a move by searching the opponent's replies.
func (r *reviewer) attack(pos *logic.Position, best engine.Result) engine.Result {
	if checked := r.refuted(pos, best); checked.Score.Lost() {
		return checked
	}
	next := mustPlay(pos, best.Move)
	var reply engine.Result
	for _, percent := range attackSlices {
		if next.Over() || reply.Score.Proved() {
			break
		}
		reply = r.analyse(next, percent, nil, nil)
	}
	result, _ := scoreByWhatFollows(next, reply)
	return result
}
