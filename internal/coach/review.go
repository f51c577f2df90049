package coach

import (
	"math"
	"slices"
	"time"

	"fiverow/internal/engine"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// ReviewTime is the usual time for each move.
const ReviewTime = 100 * time.Millisecond

// clearlyWorse is the loss of value that makes a mistake: as from a 60% chance to win to 45%.
const clearlyWorse = 300

// Review judges each move of the game that led to end, and passes on each note as it is ready.
// The options' time or nodes are for each move. A move that may have given up a win gets half as much again,
// and each player's last blunder far more, since that is the one that a player studies.
//
// It goes from the last move to the first, because what is proved of a position is then known of the move that led to it.
// Now and then an earlier move's search proves more than a later one's did. The later note then comes a second time, put right.
func Review(engine *engine.Engine, end *logic.Position, o engine.Options, emit func(Note)) {
	r := newReviewer(engine, o, end.Ply())
	history := end.History()
	moves := make([]comparison, end.Ply()+1) // one more, left empty, stands for the move after the last
	for ply := end.Ply() - 1; ply >= 0; ply-- {
		moves[ply] = r.compare(history[ply+1], moves[ply+1].best)
		r.check(&moves[ply])
		if needsConfirming(moves[ply:end.Ply()]) {
			r.confirm(&moves[ply])
		}
		for changed := ply; ; changed++ {
			note := r.note(moves[changed])
			if r.stopped() {
				return
			}
			emit(note)
			if !r.revise(&moves[changed+1], moves[changed]) {
				break
			}
		}
	}
}

// comparison sets a move beside the best one in its position. Both scores are those of the side to move.
type comparison struct {
	pos          *logic.Position
	mover        logic.Colour // the side to move, unless the other resigned
	played, best engine.Result
	settled      bool // the score of the move played is exact
}

// compare judges the move that led to pos, given the best play from there.
func (r *reviewer) compare(pos *logic.Position, later engine.Result) comparison {
	c := comparison{pos: pos.Prev()}
	c.mover, _ = pos.Mover()
	c.played, c.settled = scoreByWhatFollows(pos, later)
	switch {
	case c.played.Move.LastWord():
		c.best = r.analyse(c.pos, oneMove, nil, nil)
	case c.played.Score == search.Win-1: // nothing beats a five
	case c.settled || winning(c.played.Score) || losing(c.played.Score):
		c.best = r.analyse(c.pos, oneMove, nil, []logic.Move{c.played.Move})
	default:
		c.best = r.analyse(c.pos, 60, nil, nil)
		r.scorePlayed(&c, 40)
		if c.best.Score.Won() && !c.played.Score.Proved() {
			r.scorePlayed(&c, 50)
		}
	}
	c.preferPlayed()
	return c
}

// scorePlayed searches the move played, unless it is the best.
func (r *reviewer) scorePlayed(c *comparison, percent int) {
	if c.best.Move == c.played.Move {
		c.played = c.best
	} else {
		c.played = r.analyse(c.pos, percent, []logic.Move{c.played.Move}, nil)
	}
}

// preferPlayed makes the move played the best one, unless another is better. Resigning or agreeing a draw is never recommended.
// Of two moves that lose equally soon the search's stays, since a player who has seen the loss often plays just anything.
func (c *comparison) preferPlayed() {
	asGood := c.played.Score > c.best.Score || c.played.Score == c.best.Score && !c.played.Score.Lost()
	if len(c.best.Line) == 0 || asGood && !c.played.Move.LastWord() {
		c.best = c.played
	}
}

// revise corrects c if the search of the move before it found a proof that c's own search missed. It reports whether it did.
func (r *reviewer) revise(c *comparison, before comparison) bool {
	proof := before.played
	if c.pos == nil || c.best.Score.Proved() || !proof.Score.Proved() || len(proof.Line) < 2 {
		return false
	}
	plies := proof.Score.Plies() - pliesOf(c.pos)
	wins := proof.Score.Won() == (c.pos.Turn() == before.pos.Turn())
	c.best = engine.Result{Move: proof.Line[1], Line: proof.Line[1:], Score: provedScore(wins, plies)}
	if !c.settled {
		r.scorePlayed(c, 50)
		if !wins && !c.played.Score.Lost() { // every move loses, even if this search did not see how
			c.played.Score = c.best.Score
			c.played.Line = c.played.Line[:1]
		}
	}
	c.preferPlayed()
	return true
}

// scoreByWhatFollows returns the move that led to pos, scored by the best play from there.
// The score is settled if it comes from the end of the game or from a proof.
func scoreByWhatFollows(pos *logic.Position, later engine.Result) (played engine.Result, settled bool) {
	m, _ := pos.Last()
	mover := pos.Prev().Turn()
	played = engine.Result{Move: m, Line: append([]logic.Move{m}, later.Line...)}
	switch outcome := pos.Outcome(); {
	case outcome.Won():
		played.Score = provedScore(outcome.Winner == mover, 1)
	case later.Score.Proved():
		played.Score = provedScore(later.Score.Won() == (pos.Turn() == mover), later.Score.Plies()+pliesOf(pos))
	case pos.Turn() == mover:
		played.Score = later.Score
	default:
		played.Score = -later.Score
	}
	return played, pos.Over() || later.Score.Proved()
}

// pliesOf returns the plies that scores count for the move that led to pos: two if the opponent then gets no turn.
func pliesOf(pos *logic.Position) int {
	if pos.Turn() == pos.Prev().Turn() {
		return 2
	}
	return 1
}

func provedScore(wins bool, plies int) engine.Score {
	if wins {
		return search.Win - engine.Score(plies)
	}
	return engine.Score(plies) - search.Win
}

func (r *reviewer) note(c comparison) Note {
	played, best := c.played.Score, c.best.Score
	n := Note{
		Ply: c.pos.Ply(), Colour: c.mover, Move: c.played.Move, Verdict: c.verdict(),
		Best: c.best.Move, Line: c.best.Line, Value: value(played),
	}
	if c.mover != c.pos.Turn() {
		// Whoever resigns on the opponent's turn has no move to make instead.
		n.Best = n.Move
		n.Line = []logic.Move{n.Move}
	} else if best.Won() {
		n.WinsIn = best.Moves()
	}
	if played.Lost() {
		n.LosesIn = played.Moves()
	}
	if played.Lost() && n.Verdict != Good && !mustPlay(c.pos, n.Move).Over() {
		n.Punishment = playedOut(c.pos, c.played.Line, r.reply, r.options.Stop)
	}
	if c.pos.Turn() == logic.White {
		n.Value = -n.Value
	}
	return n
}

// winning reports whether a score lies above every estimate: it is a win, proved or against all likely defences.
func winning(s engine.Score) bool { return s > search.MaxEval }

func losing(s engine.Score) bool { return winning(-s) }

// throwsAway reports whether the move played loses, and the best one does not.
func (c comparison) throwsAway() bool { return losing(c.played.Score) && !losing(c.best.Score) }

func (c comparison) verdict() Verdict {
	switch played, best := c.played.Score, c.best.Score; {
	case best.Won() && !winning(played):
		return MissedWin
	case played.Lost() && !losing(best):
		return Blunder
	case c.throwsAway(), value(best)-value(played) >= clearlyWorse:
		return Mistake
	}
	return Good
}

// value turns a score into the mover's chances, and keeps the ends of the scale for what is proved.
func value(s engine.Score) int {
	const scale, unproved = 400, MaxValue - 20
	switch {
	case s.Won():
		return MaxValue
	case s.Lost():
		return -MaxValue
	}
	return int(math.Round(unproved * math.Tanh(float64(s)/scale)))
}

// Deciding returns the move with which c lost the game, from its notes in any order: the last that was proved to lose
// where another was not, or failing that the last that was not good. A chance that the opponent let go decided nothing.
// It reports false if c made no such move.
func Deciding(notes []Note, c logic.Colour) (Note, bool) {
	notes = slices.SortedFunc(slices.Values(notes), func(a, b Note) int { return b.Ply - a.Ply })
	var found Note
	for _, n := range notes {
		switch {
		case n.Verdict == Good:
		case n.Colour != c:
			if n.Verdict == MissedWin && found.Verdict != Good {
				return found, true
			}
		case n.LosesIn > 0 || !n.Move.LastWord() && n.Verdict == Blunder:
			return n, true
		case found.Verdict == Good || found.Move.LastWord() && found.WinsIn == 0:
			found = n // an earlier fault decided more than resigning after it did
		}
	}
	return found, found.Verdict != Good
}
