package coach

import (
	"slices"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove"
	"fiverow/logic"
)

// Advise returns the engine's move in an unfinished game, with its reason.
func Advise(engine *engine.Engine, pos *logic.Position, o engine.Options) (Hint, error) {
	result, err := engine.Analyse(pos, o)
	if err != nil {
		return Hint{}, err
	}
	winsIn := 0
	if result.Score.Won() {
		winsIn = result.Score.Moves()
	}
	hint := explain(pos, result.Move, winsIn, o.Stop)
	switch {
	case hint.Reason == Wins && forcesFoul(pos, result.Line, o.Stop):
		hint.Reason = ForcesFoul
	case hint.Reason == TooLate, losing(result.Score) && hint.Reason == NoReason:
		// The longest defence of a lost game is often a pointless four. A player learns more from meeting the threat.
		if plain, ok := plainDefence(pos, o.Stop); ok {
			return plain, nil
		}
	}
	if hint.Reason == NoReason {
		hint = explainQuiet(pos, hint, o.Stop)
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
			if hint := explain(pos, m, 0, stop); hint.Reason.Defends() {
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
	switch outcome := next.Outcome(); {
	case outcome.Won() && outcome.Winner == mover:
		return Hint{m, Wins, winningRows(next), 1}
	case outcome.Won():
		return Hint{Move: m}
	case outcome.Reason == logic.ByAgreement:
		return Hint{Move: m, Reason: Draws}
	}
	own, opponent := attackerIn(pos, mover, stop), attackerIn(next, mover.Other(), stop)
	if fours := opponent.fours(); fours != nil && next.Turn() != mover {
		// The opponent makes five next, so nothing else that the move does matters.
		if _, lost := own.prover.Needs(mover.Other(), 1); lost {
			return Hint{Move: m, Reason: TooLate, Rows: rowsToDraw(fours, Four)}
		}
		return Hint{Move: m}
	}
	if !m.OnBoard() {
		return Hint{Move: m, WinsIn: winsIn}
	}

	made, attacks := own.attackBy(m, own.fours())
	attacks = attacks && !own.refuted(made)
	if attacks {
		if rest, ok := opponent.prover.Needs(mover, made.winsIn-1); ok {
			winsIn = 1 + rest
		}
	}
	attacks = attacks && winsIn > 0 // else the opponent may be quicker
	stops, stopped := defence(own.opponent(), opponent)
	hint := func(reason Reason, rows []Row) Hint { return Hint{m, reason, rows, winsIn} }
	switch {
	case stops == StopsFive:
		return hint(stops, stopped)
	case attacks && made.Kind == Fork:
		return hint(MakesFork, rowsToDraw([]Threat{made.Threat}, Fork))
	case attacks && made.Kind == OpenThree:
		return hint(MakesOpenFour, rowsToDraw([]Threat{made.Threat}, OpenThree))
	case winsIn > 0 && forcesFoul(pos, []logic.Move{m}, stop):
		return hint(ForcesFoul, rowsToDraw(own.after(m).fours(), Four))
	case winsIn > 0:
		return hint(Wins, joined(rowsOf(own.after(m).fours())))
	case stops != NoReason:
		return hint(stops, stopped)
	case next.Taken() != nil:
		return hint(TakesPair, takenPairs(next))
	}
	return hint(NoReason, nil)
}

// defence compares the opponent before and after a move, and returns what the move stopped, with its rows.
// A threat counts as stopped only if nothing as quick is left, even for after the mover's own fours are answered.
func defence(before, after attacker) (Reason, []Row) {
	if after.fours() != nil {
		return NoReason, nil
	}
	threats := before.threats()
	if rows := rowsToDraw(threats, Four); rows != nil {
		return StopsFive, rows
	}
	left := after.attacks()
	if slices.ContainsFunc(left, func(a attack) bool { return a.winsIn == 2 }) {
		return NoReason, nil
	}
	if rows := rowsToDraw(threats, OpenThree); rows != nil {
		return StopsOpenThree, rows
	}
	if rows := rowsToDraw(threats, WinInTwo); rows != nil {
		return StopsWinInTwo, rows
	}
	if rows := rowsToDraw(threats, Fork); rows != nil && left == nil {
		return StopsFork, rows
	}
	return NoReason, nil
}

// forcesFoul reports whether a winning line is a run of White's fours, the last of which Black could block only by a foul.
func forcesFoul(pos *logic.Position, line []logic.Move, stop func() bool) bool {
	if !pos.Variant().Fouls || pos.Turn() != logic.White {
		return false
	}
	for _, m := range line {
		mover := pos.Turn()
		pos = mustPlay(pos, m)
		if mover == logic.Black {
			continue
		}
		fives := prove.New(pos, stop).Fives(logic.White)
		if len(fives) != 1 {
			return false
		}
		if pos.Foul(fives[0].To) != logic.NoFoul {
			return true
		}
	}
	return false
}

// rowsToDraw returns the rows of one kind of threat, each drawn out to its point to play.
func rowsToDraw(threats []Threat, kind ThreatKind) []Row {
	var rows []Row
	for _, t := range threats {
		if t.Kind != kind {
			continue
		}
		for _, r := range t.Rows {
			if r.inLine(t.Move.To) {
				r = append(slices.Clip(r), t.Move.To)
			}
			rows = append(rows, r)
		}
	}
	return joined(rows)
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
