package match

import (
	"slices"

	"fiverow/logic"
)

// MaxHandicap is the most stones that a player can be given.
const MaxHandicap = 4

// handicapSteps lead from the centre to each handicap stone. They are knight's moves, so that no two stones
// share a row: the stones help, but make no threat before the game has begun.
var handicapSteps = [MaxHandicap][2]int{{0, 0}, {2, 1}, {-2, -1}, {-1, 2}}

// WithHandicap returns the rules with nothing on the board but so many stones of a colour. Black still begins.
func WithHandicap(rules logic.Rules, to logic.Colour, stones int) logic.Rules {
	r := logic.Rules{Game: rules.Game, Size: rules.Size, Stones: rules.Stones, Slide: rules.Slide}
	centre := (r.Size - 1) / 2
	for _, step := range handicapSteps[:min(stones, MaxHandicap)] {
		r.Setup[to] = append(r.Setup[to], logic.Point{Col: centre + step[0], Row: centre + step[1]})
	}
	return r
}

// Handicap returns how many handicap stones player one began with. It is negative if player two had them.
func (m *Match) Handicap() int {
	rules := m.Position.Rules()
	for _, c := range logic.Colours {
		given := WithHandicap(rules, c, len(rules.Setup[c]))
		// A record may list the points in another order.
		isNoHandicapPoint := func(at logic.Point) bool { return !slices.Contains(given.Setup[c], at) }
		if len(given.Setup[c]) == 0 || slices.ContainsFunc(rules.Setup[c], isNoHandicapPoint) {
			continue
		}
		given.Setup[c] = rules.Setup[c]
		if !given.Equal(rules) {
			continue
		}
		if c == m.Colour(One) {
			return len(given.Setup[c])
		}
		return -len(given.Setup[c])
	}
	return 0
}

// SetHandicap starts the game anew with a handicap, counted as [Match.Handicap] does. A game with such stones has no opening rule.
// It changes nothing if they do not fit the board or the supply.
func (m *Match) SetHandicap(stones int) {
	to := m.Colour(One)
	if stones < 0 {
		to = to.Other()
		stones = -stones
	}
	if start, err := logic.New(WithHandicap(m.Position.Rules(), to, stones)); err == nil {
		m.Position = start
		if stones > 0 {
			m.Opening = Opening{}
		}
	}
}
