package coach

import (
	"math"
	"slices"
	"time"

	"fiverow/internal/ai"
	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// ReviewTime is the usual time for each move.
const ReviewTime = 100 * time.Millisecond

// clearlyWorse is the loss of value that makes a mistake: 15 points off a chance to win in percent.
const clearlyWorse = 300

// Review judges each move of the game that led to end, and passes on each note as it is ready.
// The options' time or nodes are for each move. A move that seems to give up a win gets half as much again.
//
// It goes from the last move to the first, because what is proved of a position is then known of the move that led to it.
func Review(engine *ai.Engine, end *logic.Position, o ai.Options, emit func(Note)) {
	r := reviewer{engine, o}
	var later ai.Result // the best play from pos
	for pos := end; pos.Prev() != nil; pos = pos.Prev() {
		played, best := r.compare(pos, later)
		if o.Stop != nil && o.Stop() {
			return
		}
		emit(noteOf(pos.Prev(), played, best))
		later = best
	}
}

type reviewer struct {
	engine *ai.Engine
	ai.Options
}

// compare returns how the move that led to pos scores, and how the best one does.
func (r reviewer) compare(pos *logic.Position, later ai.Result) (played, best ai.Result) {
	before := pos.Prev()
	played, settled := hindsight(pos, later)
	itself := []logic.Move{played.Move}
	switch {
	case settled && played.Score == search.Win-1:
		best = played
	case settled:
		best = r.analyse(before, 100, nil, itself)
	default:
		if best = r.analyse(before, 60, nil, nil); best.Move == played.Move {
			return best, best
		}
		played = r.analyse(before, 40, itself, nil)
		if best.Score.Won() && !played.Score.Proved() {
			played = r.analyse(before, 50, itself, nil)
		}
	}
	if len(best.Line) == 0 || played.Score >= best.Score && played.Move.OnBoard() {
		best = played
	}
	return played, best
}

// analyse searches with a percentage of a move's time or nodes.
func (r reviewer) analyse(pos *logic.Position, percent int, only, exclude []logic.Move) ai.Result {
	o := r.Options
	o.Only, o.Exclude = only, exclude
	// Rounded up, since a limit of 0 would be none.
	o.Time, o.Nodes = (o.Time*time.Duration(percent)+99)/100, (o.Nodes*percent+99)/100
	return must(r.engine.Analyse(pos, o)) // a move was made from pos, so the game is not over
}

// hindsight returns the move that led to pos, with its score if the end of the game or a proof from pos settles that.
func hindsight(pos *logic.Position, later ai.Result) (played ai.Result, settled bool) {
	m, _ := pos.Last()
	mover := pos.Prev().Turn()
	played = ai.Result{Move: m, Line: append([]logic.Move{m}, later.Line...)}
	winner, plies := pos.Outcome().Winner, 1
	switch {
	case pos.Over() && !pos.Outcome().Won():
		return played, true
	case pos.Over():
	case !later.Score.Proved():
		return played, false
	default:
		winner, plies = pos.Turn(), later.Score.Plies()+1
		if later.Score.Lost() {
			winner = winner.Other()
		}
		if pos.Turn() == mover {
			plies++ // the turn that the opponent did not get
		}
	}
	if played.Score = search.Win - ai.Score(plies); winner != mover {
		played.Score = -played.Score
	}
	return played, true
}

func noteOf(before *logic.Position, played, best ai.Result) Note {
	n := Note{
		Ply: before.Ply(), Colour: before.Turn(), Move: played.Move, Verdict: verdict(played.Score, best.Score),
		Best: best.Move, Line: best.Line, Value: value(played.Score),
	}
	if best.Score.Won() {
		n.WinsIn = best.Score.Moves()
	}
	if played.Score.Lost() {
		n.LosesIn = played.Score.Moves()
	}
	if n.Colour == logic.White {
		n.Value = -n.Value
	}
	return n
}

func verdict(played, best ai.Score) Verdict {
	switch {
	// Above every estimate lie the wins against all likely defences. Such a move has given up nothing that we can show.
	case best.Won() && played <= search.MaxEval:
		return MissedWin
	case played.Lost() && !best.Lost():
		return Blunder
	case value(best)-value(played) >= clearlyWorse:
		return Mistake
	}
	return Good
}

// value turns a score into the mover's chances, and keeps the ends of the scale for what is proved.
func value(s ai.Score) int {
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
		case n.LosesIn > 0 || n.Move.OnBoard() && n.Verdict == Blunder:
			return n, true
		case found.Verdict == Good || !found.Move.OnBoard() && found.WinsIn == 0:
			found = n // giving up a bad game is not what made it bad
		}
	}
	return found, found.Verdict != Good
}
