package match

import (
	"time"

	"fiverow/logic"
)

// Act is something that the holder of a seat does, in the same way at this device and on a server:
// a [Moving], a [Choosing], an [Offering] or an [Answering].
type Act interface {
	// Do carries the act out for a seat, unless the match does not allow it.
	Do(m *Match, by logic.Colour, now time.Time) error
}

// Moving is a move or a resignation.
type Moving struct{ Move logic.Move }

// Choosing is a choice in an opening.
type Choosing struct{ Choice Choice }

// Offering is an offer to the opponent.
type Offering struct{ Of Proposal }

// Answering accepts or declines the opponent's offer, or withdraws one's own.
type Answering struct{ Yes bool }

// Do implements [Act].
func (a Moving) Do(m *Match, by logic.Colour, now time.Time) error { return m.Play(by, a.Move, now) }

// Do implements [Act].
func (a Choosing) Do(m *Match, by logic.Colour, now time.Time) error {
	return m.Choose(by, a.Choice, now)
}

// Do implements [Act].
func (a Offering) Do(m *Match, by logic.Colour, now time.Time) error { return m.Propose(by, a.Of, now) }

// Do implements [Act].
func (a Answering) Do(m *Match, by logic.Colour, now time.Time) error {
	return m.Answer(by, a.Yes, now)
}
