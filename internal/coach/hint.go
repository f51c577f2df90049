package coach

import (
	"slices"

	"fiverow/internal/ai"
	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// Advise returns the engine's move in an unfinished game, with its reason.
func Advise(engine *ai.Engine, pos *logic.Position, o ai.Options) (Hint, error) {
	result, err := engine.Analyse(pos, o)
	if err != nil {
		return Hint{}, err
	}
	winsIn := 0
	if result.Score.Won() {
		winsIn = result.Score.Moves()
	}
	hint := explain(pos, result.Move, winsIn, o.Stop)
	// The longest defence of a lost game is often a pointless four. A player learns more from meeting the threat.
	if result.Score < -search.MaxEval && hint.Reason == NoReason {
		if defence, ok := plainDefence(pos, o.Stop); ok {
			return defence, nil
		}
	}
	return hint, nil
}

// plainDefence looks among the moves onto the opponent's threats for one that has a reason.
func plainDefence(pos *logic.Position, stop func() bool) (Hint, bool) {
	moves := pos.Legal()
	for _, t := range Threats(pos, stop) {
		if t.Colour == pos.Turn() || t.Kind == Uncover {
			continue
		}
		for _, m := range moves {
			if m.To != t.Move.To && len(through(t.Rows, m.To)) == 0 {
				continue
			}
			if hint := explain(pos, m, 0, stop); hint.Reason == StopsFive || hint.Reason == StopsOpenThree || hint.Reason == StopsFork {
				return hint, true
			}
		}
	}
	return Hint{}, false
}

// explain finds the first reason that is true of a legal move, which is proved to win in winsIn moves unless that is 0.
func explain(pos *logic.Position, m logic.Move, winsIn int, stop func() bool) Hint {
	mover := pos.Turn()
	next := mustPlay(pos, m)
	hint := func(reason Reason, rows []Row) Hint { return Hint{m, reason, rows, winsIn} }
	if outcome := next.Outcome(); outcome.Won() {
		if outcome.Winner != mover {
			return hint(NoReason, nil)
		}
		winsIn = 1
		return hint(Wins, fives(next))
	}

	own := outlookOf(pos, mover, stop)
	before := outlook{grid{pos: pos, colour: mover.Other()}, own.prover}.threats()
	after := outlookOf(next, mover.Other(), stop).threats()
	// stopped returns the opponent's rows of a kind, if nothing as urgent is left of them.
	stopped := func(kind ThreatKind) []Row {
		if slices.ContainsFunc(after, func(t Threat) bool { return t.Kind <= kind && t.Kind != Uncover }) {
			return nil
		}
		return drawn(before, kind)
	}
	made, attacks := own.attack(m, own.fours())
	switch {
	case stopped(Four) != nil:
		return hint(StopsFive, stopped(Four))
	case attacks && made.Kind == Fork:
		return hint(MakesFork, drawn([]Threat{made}, Fork))
	case attacks:
		return hint(MakesOpenFour, drawn([]Threat{made}, OpenThree))
	case winsIn > 0:
		return hint(Wins, joined(rowsOf(own.after(m).fours())))
	case stopped(OpenThree) != nil:
		return hint(StopsOpenThree, stopped(OpenThree))
	case stopped(Fork) != nil:
		return hint(StopsFork, stopped(Fork))
	case next.Taken() != nil:
		return hint(TakesPair, own.pairs(m.To))
	}
	return hint(NoReason, nil)
}

// drawn returns the rows of one kind of threat, each drawn out to its point to play.
func drawn(threats []Threat, kind ThreatKind) []Row {
	var rows []Row
	for _, t := range threats {
		for _, r := range t.Rows {
			if t.Kind != kind {
				break
			}
			if r.holds(t.Move.To) {
				r = append(slices.Clip(r), t.Move.To)
			}
			rows = append(rows, r)
		}
	}
	return joined(rows)
}

// fives returns the winner's rows, if the game is won.
func fives(pos *logic.Position) []Row {
	var rows []Row
	for _, five := range pos.Fives(pos.Outcome().Winner) {
		rows = append(rows, five)
	}
	return rows
}

// mustPlay plays moves that are known to be legal.
func mustPlay(pos *logic.Position, moves ...logic.Move) *logic.Position {
	for _, m := range moves {
		pos = must(pos.Play(m))
	}
	return pos
}

// must is for the package's own data and moves, which its tests go through.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
