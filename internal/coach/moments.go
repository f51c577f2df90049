package coach

import (
	"slices"

	"fiverow/internal/engine"
	"fiverow/logic"
)

const (
	// mostMoments is how many moments a game gives at most.
	mostMoments = 3
	// mostTried is how many of a review's notes are searched again to find them.
	mostTried = 6
)

// Fate is what a search makes of a move.
type Fate uint8

// The fates.
const (
	Holding   Fate = iota // no win was found for either side
	Winning               // proved
	LooksLost             // it loses against every likely defence
	Losing                // proved
)

// Attempt is a move with what comes of it.
type Attempt struct {
	Fate   Fate
	WinsIn int // the most moves that a Winning move needs, itself included
	// Line begins with the move. It goes on to the end of a game that is proved won or lost, and else to the reply.
	Line []logic.Move
}

// Moment is a move of a game that is proved to lose, or missed a proved win, where another did not.
type Moment struct {
	Ply            int
	Played, Better Attempt
	Hint           Hint // for the better move
}

// Solves reports whether an attempt is as good as the better move: it wins if that does, and otherwise holds.
func (m Moment) Solves(a Attempt) bool {
	return a.Fate == Winning || a.Fate == Holding && m.Better.Fate == Holding
}

// Moments reviews the game that led to end, and returns up to three moments of the given sides, in the game's order.
// It prefers those whose win or loss comes soonest. Both moves of each are searched again, with the options for an attempt.
func Moments(searcher *engine.Engine, end *logic.Position, sides [2]bool, review, attempt engine.Options) []Moment {
	notes := make([]Note, end.Ply())
	Review(searcher, end, review, func(n Note) { notes[n.Ply] = n })
	notes = slices.DeleteFunc(notes, func(n Note) bool {
		return !sides[n.Colour] || n.Verdict != Blunder && n.Verdict != MissedWin || !n.Move.OnBoard() || !n.Best.OnBoard()
	})
	length := func(n Note) int {
		if n.Verdict == MissedWin {
			return n.WinsIn
		}
		return n.LosesIn
	}
	slices.SortStableFunc(notes, func(a, b Note) int { return length(a) - length(b) })
	var moments []Moment
	tried := 0
	for _, n := range notes {
		// A chance that stood for several turns is one moment.
		if slices.ContainsFunc(moments, func(m Moment) bool { return m.Hint.Move == n.Best }) {
			continue
		}
		tried++
		if tried > mostTried || len(moments) == mostMoments {
			break
		}
		if m, ok := confirmMoment(searcher, end.History()[n.Ply], n, attempt); ok {
			moments = append(moments, m)
		}
	}
	slices.SortFunc(moments, func(a, b Moment) int { return a.Ply - b.Ply })
	return moments
}

// confirmMoment reports whether a second look agrees with a review's note.
func confirmMoment(searcher *engine.Engine, pos *logic.Position, n Note, o engine.Options) (Moment, bool) {
	m := Moment{Ply: n.Ply, Played: Weigh(searcher, mustPlay(pos, n.Move), o), Better: Weigh(searcher, mustPlay(pos, n.Best), o)}
	m.Hint = explain(pos, n.Best, m.Better.WinsIn, o.Stop)
	if m.Hint.Reason == NoReason {
		m.Hint = explainQuiet(pos, m.Hint, o.Stop)
	}
	return m, m.Better.Fate == Winning && m.Played.Fate != Winning || m.Better.Fate == Holding && m.Played.Fate == Losing
}

// Weigh judges the move that led to pos.
func Weigh(searcher *engine.Engine, pos *logic.Position, o engine.Options) Attempt {
	analyse := func(pos *logic.Position) engine.Result { return must(searcher.Analyse(pos, o)) }
	var reply engine.Result
	if !pos.Over() {
		reply = analyse(pos)
	}
	played, _ := scoreByWhatFollows(pos, reply)
	a := Attempt{Line: played.Line[:min(2, len(played.Line))]}
	switch {
	case played.Score.Won():
		a.Fate = Winning
		a.WinsIn = played.Score.Moves()
		a.Line = playedOut(pos.Prev(), played.Line, analyse, o.Stop)
	case played.Score.Lost():
		a.Fate = Losing
		a.Line = playedOut(pos.Prev(), played.Line, analyse, o.Stop)
	case losing(played.Score):
		a.Fate = LooksLost
	}
	return a
}
