package arena

import (
	"fmt"
	"time"

	"fiverow/internal/engine"
	"fiverow/internal/match"
	"fiverow/logic"
)

// RuledOpenings has the engine take both players' steps of an opening rule. Its searches are bounded by nodes.
func RuledOpenings(rules logic.Rules, rule match.OpeningRule, seed uint64) Openings {
	return func(k int) (*logic.Position, error) {
		decide := searching(seed<<32 + uint64(k))
		m, err := open(rules, rule, [2]decider{decide, decide})
		return m.Position, err
	}
}

// decider takes the step of an opening that is due in a match.
type decider func(*match.Match) (engine.Decision, error)

func searching(seed uint64) decider {
	return func(m *match.Match) (engine.Decision, error) {
		return new(engine.Engine).Decide(m.Position, m.Opening.Rule, m.Due(), engine.Options{Seed: seed})
	}
}

// open plays an opening between two deciders, which are indexed by [match.Player]. Player one begins.
func open(rules logic.Rules, rule match.OpeningRule, deciders [2]decider) (match.Match, error) {
	start, err := logic.New(rules)
	if err != nil {
		return match.Match{}, err
	}
	m := match.New(start, match.Seats(logic.Black, match.Seat{}))
	if !m.UseOpening(rule) {
		return m, fmt.Errorf("%s cannot open by %s", rules.Game, rule)
	}
	for m.InOpening() {
		d, err := deciders[m.Seats[m.Turn()].Player](&m)
		if err != nil {
			return m, err
		}
		var act match.Act = match.Moving{Move: d.Move}
		if m.Due().Chooses() {
			act = match.Choosing{Choice: d.Choice}
		}
		if err := act.Do(&m, m.Turn(), time.Time{}); err != nil {
			return m, err
		}
	}
	return m, nil
}
