package match

import (
	"slices"
	"time"

	"fiverow/logic"
)

// Choice is a decision in Swap2. Its value is the word that files and messages use.
type Choice string

// The choices.
const (
	TakeBlack Choice = "black"
	TakeWhite Choice = "white"
	PlaceTwo  Choice = "two"
)

// Colour returns the colour that a choice takes, and false if it takes none.
func (c Choice) Colour() (logic.Colour, bool) {
	colour, ok := map[Choice]logic.Colour{TakeBlack: logic.Black, TakeWhite: logic.White}[c]
	return colour, ok
}

// The stones on the board when the other player chooses, and when the opener does.
const (
	firstChoiceAt  = 3
	secondChoiceAt = 5
)

// Opening is how far Swap2 has come. Until the colours are settled, the opener sits as Black.
type Opening struct {
	Swap2  bool
	Opener Player
	Chosen []Choice
}

// UseSwap2 lets the game open with Swap2, begun by the seat that holds black. It reports whether this game can.
// A game that is already past the first choice is taken as settled.
func (m *Match) UseSwap2() bool {
	rules := m.Position.Rules()
	if !m.Position.Variant().Swap2 || rules.HasSetup() || rules.First != logic.Black {
		return false
	}
	m.Opening = Opening{Swap2: true, Opener: m.Seats[logic.Black].Player}
	if stones := m.stonesPlayed(); stones > firstChoiceAt {
		m.Opening.Chosen = []Choice{TakeWhite}
	}
	return true
}

// stonesPlayed is the number of moves without a resignation or the like at their end.
func (m *Match) stonesPlayed() int {
	if last, _ := m.Position.Last(); last.LastWord() {
		return m.Position.Ply() - 1
	}
	return m.Position.Ply()
}

// InOpening reports whether the colours are still open.
func (m *Match) InOpening() bool {
	_, open := m.openingPlayer()
	return open
}

// openingPlayer returns who must place a stone or choose, and false once the colours are settled.
func (m *Match) openingPlayer() (Player, bool) {
	o := m.Opening
	stones := m.stonesPlayed()
	switch {
	case !o.Swap2 || len(o.Chosen) > 0 && o.Chosen[len(o.Chosen)-1] != PlaceTwo:
		return One, false
	case stones < firstChoiceAt || stones >= secondChoiceAt:
		return o.Opener, true
	}
	return o.Opener.Other(), true
}

// Placing returns how many stones of the opening the seat to act has still to place.
func (m *Match) Placing() int {
	switch {
	case !m.InOpening() || m.Over():
		return 0
	case len(m.Opening.Chosen) == 0:
		return max(0, firstChoiceAt-m.Position.Ply())
	}
	return max(0, secondChoiceAt-m.Position.Ply())
}

// Choices returns what the seat to act must choose from, or nil if it must move.
func (m *Match) Choices() []Choice {
	switch {
	case !m.InOpening() || m.Over() || m.Placing() > 0:
		return nil
	case len(m.Opening.Chosen) == 0:
		return []Choice{TakeBlack, TakeWhite, PlaceTwo}
	}
	return []Choice{TakeBlack, TakeWhite}
}

// Choose makes a seat's choice.
func (m *Match) Choose(by logic.Colour, choice Choice, now time.Time) error {
	if err := m.mayAct(by, now); err != nil {
		return err
	}
	if !slices.Contains(m.Choices(), choice) {
		return NoChoice
	}
	m.endTurn(now, true)
	m.Opening.Chosen = append(slices.Clip(m.Opening.Chosen), choice)
	m.Redo = nil
	if colour, ok := choice.Colour(); ok {
		m.seat(m.Seats[by].Player, colour)
	}
	m.Run(now)
	return nil
}

// takeBackChoice undoes a choice that no move has followed, and reports whether there was one.
func (m *Match) takeBackChoice() bool {
	n := len(m.Opening.Chosen)
	ply := m.Position.Ply()
	if justChosen := n == 1 && ply == firstChoiceAt || n == 2 && ply == secondChoiceAt; !justChosen {
		return false
	}
	m.Opening.Chosen = m.Opening.Chosen[:n-1]
	m.seat(m.Opening.Opener, logic.Black)
	return true
}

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

// SetHandicap starts the game anew with a handicap, counted as [Match.Handicap] does. A game with such stones has no Swap2.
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
