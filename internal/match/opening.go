package match

import (
	"cmp"
	"slices"
	"time"

	"fiverow/logic"
)

// Opening is a game's opening rule, and what has been chosen under it. With the moves, that says how far it has come.
type Opening struct {
	Rule   OpeningRule
	Opener Player // who placed the first stone, and sits as Black until a swap
	Chosen []Choice
}

// Deed is a step of an opening that has been taken.
type Deed struct {
	By     Player
	Ply    int    // the moves before it
	Choice Choice // "" if it placed a stone
	Swap   bool   // it changed the colours
}

// course is how far an opening has come.
type course struct {
	ahead   []step // the first is due; there are none once it is settled
	stones  int
	chosen  []Choice
	swapped bool // the opener holds white
	number  int  // as it was named
}

// follow takes the opening's steps as far as a game with so many stones has, and passes each to did, if that is not nil.
// A game that has gone on without a choice that was due counts as settled.
func (o Opening) follow(stones int, did func(Deed)) course {
	c := course{ahead: openings[o.Rule]}
	for len(c.ahead) > 0 {
		deed := Deed{By: c.player(o.Opener), Ply: c.stones}
		places := c.ahead[0].duty == PlaceStone || c.ahead[0].duty == KeepFifth
		switch {
		case places && c.stones < stones:
			c.stones++
			c.ahead = c.ahead[1:]
		case !places && len(c.chosen) < len(o.Chosen):
			c.chosen = o.Chosen[:len(c.chosen)+1]
			deed.Choice = c.lastChoice()
			deed.Swap = c.take(deed.Choice)
		case c.stones < stones:
			c.ahead = nil
			return c
		default:
			return c
		}
		if did != nil {
			did(deed)
		}
	}
	return c
}

// take goes on by a choice, and reports whether that changes the colours.
func (c *course) take(choice Choice) bool {
	s := c.ahead[0]
	c.ahead = c.ahead[1:]
	if choice == s.or {
		c.ahead = s.then
	}
	if s.duty == NameNumber {
		c.number = choice.Number()
	}
	swaps := choice == colourChoices[s.by.Other()]
	c.swapped = c.swapped != swaps
	return swaps
}

func (c *course) lastChoice() Choice { return c.chosen[len(c.chosen)-1] }

func (c *course) openersColour() logic.Colour {
	if c.swapped {
		return logic.White
	}
	return logic.Black
}

// player returns who takes the step that is due.
func (c *course) player(opener Player) Player {
	if c.ahead[0].by == c.openersColour() {
		return opener
	}
	return opener.Other()
}

// Due returns what the opening asks for in a position of its game.
func (o Opening) Due(pos *logic.Position) Due {
	c := o.follow(pos.MoveCount(), nil)
	if len(c.ahead) == 0 || pos.Over() {
		return Due{}
	}
	s := c.ahead[0]
	d := Due{Duty: s.duty, Square: s.square}
	switch s.duty {
	case PlaceStone:
		for d.Count < len(c.ahead) && c.ahead[d.Count].duty == PlaceStone {
			d.Count++
		}
	case ChooseColour:
		d.Count = c.number
		d.Choices = []Choice{TakeBlack, TakeWhite}
		if s.or != "" {
			d.Choices = append(d.Choices, s.or)
		}
	case NameNumber:
		for n := range s.count {
			d.Choices = append(d.Choices, Number(n+1))
		}
	case OfferFifths:
		d.Count = cmp.Or(s.count, c.number)
	default:
		d.Fifths = c.lastChoice().Points()
	}
	return d
}

// Deeds returns the steps of the opening that led to a position, in their order.
func (o Opening) Deeds(pos *logic.Position) (deeds []Deed) {
	o.follow(pos.MoveCount(), func(d Deed) { deeds = append(deeds, d) })
	return deeds
}

// Stones returns how many of the moves that led to a position were placed or kept under the opening's rule.
func (o Opening) Stones(pos *logic.Position) int { return o.follow(pos.MoveCount(), nil).stones }

// Due returns what the opening asks of the seat to act.
func (m *Match) Due() Due { return m.Opening.Due(m.Position) }

func (m *Match) course() course { return m.Opening.follow(m.Position.MoveCount(), nil) }

// InOpening reports whether the opening has steps left.
func (m *Match) InOpening() bool { return len(m.course().ahead) > 0 }

// UseOpening lets the game open by a rule, begun by the seat that holds black. It reports whether this game can.
//
// Moves that are made already must fit the rule, and are taken to have come with no swap. A game that is past
// one of Renju's openings cannot have it, since its moves do not tell which fifths were offered.
func (m *Match) UseOpening(rule OpeningRule) bool {
	if !rule.Suits(m.Position.Rules()) {
		return false
	}
	o := Opening{Rule: rule, Opener: m.Seats[logic.Black].Player}
	history := m.Position.History()
	for ply, move := range m.Position.Moves()[:m.Position.MoveCount()] {
		if c := o.follow(ply, nil); len(c.ahead) > 0 && c.ahead[0].duty == ChooseColour {
			o.Chosen = append(o.Chosen, colourChoices[c.ahead[0].by])
		}
		if due := o.Due(history[ply]); due.CheckMove(move) != nil || due.Duty == Settled && rule.ForRenju() {
			return false
		}
	}
	m.Opening = o
	return true
}

// Choose makes a seat's choice.
func (m *Match) Choose(by logic.Colour, choice Choice, now time.Time) error {
	if err := m.mayAct(by, now); err != nil {
		return err
	}
	choice, err := m.Due().checkChoice(m.Position, choice)
	if err != nil {
		return err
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
	deeds := m.Opening.Deeds(m.Position)
	if len(deeds) == 0 || deeds[len(deeds)-1].Ply != m.Position.Ply() {
		return false
	}
	m.Opening.Chosen = m.Opening.Chosen[:len(m.Opening.Chosen)-1]
	return true
}

// reseat gives the players the colours that they held at the step that the opening has gone back to.
func (m *Match) reseat() {
	if c := m.course(); len(c.ahead) > 0 {
		m.seat(m.Opening.Opener, c.openersColour())
	}
}
