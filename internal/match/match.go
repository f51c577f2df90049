// Package match is a game as people play it: two seats, undo, offers, the opening, the clock, and what a friend has seen.
//
// It draws nothing, stores nothing and reads no clock: the time is passed in. The screens and the server share it.
package match

import (
	"slices"
	"time"

	"fiverow/logic"
)

// Match is one game in a series of rematches. A copy is independent of its original.
type Match struct {
	Position *logic.Position
	Seats    [2]Seat // by colour
	Draws    int     // in the games before this one
	Redo     []logic.Move
	Offer    Offer
	Opening  Opening
	Clock    Clock
	Seen     Seen
	SlidOn   bool // sliding was agreed when the stones ran out, so the next game starts without it
	Help     bool // both players of a live game have agreed to hints and threat marks
}

// Refusal is why a match does not allow something. An illegal move gives a [*logic.MoveError].
type Refusal uint8

// The refusals.
const (
	NotYourTurn Refusal = iota + 1
	Finished
	Paused
	MustChoose
	NoChoice
	NeedsConsent
	CannotOffer
	NoOffer
	OutsideSquare
	NotOffered
	WrongCount
	SameFifth
)

var refusalTexts = map[Refusal]string{
	NotYourTurn:  "it is the other player's turn",
	Finished:     "the game is over",
	Paused:       "the game is paused",
	MustChoose:   "the opening is not settled yet",
	NoChoice:     "that choice is not open now",
	NeedsConsent: "one player alone cannot end the game that way",
	CannotOffer:  "that cannot be offered now",
	NoOffer:      "there is no offer to answer",

	OutsideSquare: "the opening wants this stone nearer the centre",
	NotOffered:    "that is none of the offered fifth moves",
	WrongCount:    "that is not the number of fifth moves to offer",
	SameFifth:     "two of the fifth moves are the same, or mirror images in this position",
}

// Error implements error.
func (r Refusal) Error() string { return refusalTexts[r] }

// New returns a match that goes on from a position, with full clocks.
func New(p *logic.Position, seats [2]Seat) Match {
	for c := range seats {
		seats[c].Left = seats[c].Time
	}
	return Match{Position: p, Seats: seats}
}

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.Position.Over() }

// Turn returns the colour of the seat that must act. In an opening that is not always the colour of the next stone.
func (m *Match) Turn() logic.Colour {
	if c := m.course(); len(c.ahead) > 0 {
		return m.Colour(c.player(m.Opening.Opener))
	}
	return m.Position.Turn()
}

// OurTurn reports whether the game waits for someone at this device.
func (m *Match) OurTurn() bool { return !m.Over() && m.IsHere(m.Turn()) }

// Play makes a move for a seat. A resignation is that seat's own, whoever is to move.
func (m *Match) Play(by logic.Colour, move logic.Move, now time.Time) error {
	if move.Kind == logic.Resign || move == namedResignation[by] {
		return m.Resign(by, now)
	}
	if err := m.mayAct(by, now); err != nil {
		return err
	}
	if move.LastWord() {
		return NeedsConsent
	}
	if err := m.Due().CheckMove(move); err != nil {
		return err
	}
	return m.advance(move, now)
}

var namedResignation = [2]logic.Move{logic.Black: {Kind: logic.ResignBlack}, logic.White: {Kind: logic.ResignWhite}}

// Resign ends the game as a loss for a seat.
func (m *Match) Resign(by logic.Colour, now time.Time) error {
	m.Tick(now)
	if m.Over() {
		return Finished
	}
	return m.advance(m.Position.Resignation(by), now)
}

func (m *Match) mayAct(by logic.Colour, now time.Time) error {
	m.Tick(now)
	switch {
	case m.Over():
		return Finished
	case by != m.Turn():
		return NotYourTurn
	case m.Clock.Paused:
		return Paused
	}
	return nil
}

// advance plays a move that the match allows.
func (m *Match) advance(move logic.Move, now time.Time) error {
	next, err := m.Position.Play(move)
	if err != nil {
		return err
	}
	m.endTurn(now, !move.LastWord())
	m.Position = next
	m.Redo = nil
	if m.Over() {
		m.Offer = Offer{}
		m.Clock.Paused = false
	}
	m.Run(now)
	return nil
}

// endTurn does what every move and choice does: it presses the clock, and lets an offer lapse.
func (m *Match) endTurn(now time.Time, earnsIncrement bool) {
	if m.Offer.Of == TakeBack || m.Offer.By != m.Turn() {
		m.Offer = Offer{}
	}
	m.pressClock(now, earnsIncrement)
}

// CanUndo reports whether someone here may take a move back unasked. What a friend has seen stays.
func (m *Match) CanUndo() bool {
	trial := *m
	return trial.Undo(time.Time{})
}

// Undo goes back to the last turn of someone here, and reports whether it could.
// A resignation, an agreed draw or a loss on time is taken back alone.
func (m *Match) Undo(now time.Time) bool {
	return !m.Has(Live) && m.rewind(now, func(s Seat) bool { return s.Holder == Here })
}

// rewind steps back at least once, until it is the turn of a wanted seat. It changes nothing if it never is.
func (m *Match) rewind(now time.Time, wanted func(Seat) bool) bool {
	trial := *m
	last, _ := m.Position.Last()
	for {
		if m.Has(ByLink) && trial.progress() == m.Seen.Progress || !trial.stepBack() {
			return false
		}
		if last.LastWord() || wanted(trial.Seats[trial.Turn()]) {
			break
		}
	}
	*m = trial
	m.Offer = m.offerAfterUndo()
	m.Run(now)
	return true
}

// stepBack takes back one choice or one move.
func (m *Match) stepBack() bool {
	move, played := m.Position.Last()
	switch {
	case m.takeBackChoice():
		m.Redo = nil
	case !played:
		return false
	default:
		m.Position = m.Position.Prev()
		m.Redo = slices.Concat([]logic.Move{move}, m.Redo)
	}
	m.reseat()
	m.giveTimeBack()
	return true
}

// CanRedo reports whether an undone move can be played again. A loss on time cannot, since its time was given back.
func (m *Match) CanRedo() bool {
	return len(m.Redo) > 0 && !m.Over() && !m.Due().Chooses() && !m.Clock.Paused && (!m.Timed() || m.Redo[0].Kind != logic.OutOfTime)
}

// PlayAgain plays what was undone, up to the next turn of someone here, and reports whether there was any.
func (m *Match) PlayAgain(now time.Time) bool {
	from := m.Position
	for m.CanRedo() && (m.Position == from || !m.OurTurn()) {
		rest := m.Redo[1:]
		if m.advance(m.Redo[0], now) != nil {
			rest = nil
		}
		m.Redo = rest
	}
	return m.Position != from
}

// Score returns each colour's wins and the draws in the series, with this game once it is over.
func (m *Match) Score() (wins [2]int, draws int) {
	wins = [2]int{m.Seats[logic.Black].Wins, m.Seats[logic.White].Wins}
	draws = m.Draws
	if outcome := m.Position.Outcome(); outcome.Won() {
		wins[outcome.Winner]++
	} else if m.Over() {
		draws++
	}
	return wins, draws
}

// Restart returns the next game of the series, begun by the player who began this one.
func (m *Match) Restart() Match {
	rules := m.Position.Rules()
	rules.Slide = rules.Slide && !m.SlidOn
	start, _ := logic.New(rules) // these rules have started this game, so they are possible
	next := New(start, m.Seats)
	var wins [2]int
	wins, next.Draws = m.Score()
	for c := range wins {
		next.Seats[c].Wins = wins[c]
	}
	next.Clock = Clock{Increment: m.Clock.Increment, PerMove: m.Clock.PerMove}
	next.Help = m.Help
	if m.Opening.Rule != "" {
		next.seat(m.Opening.Opener, logic.Black)
		next.UseOpening(m.Opening.Rule)
	}
	return next
}

// Rematch returns the next game of the series, with the colours changed. Handicap stones stay with their player.
func (m *Match) Rematch() Match {
	next := m.Restart()
	next.seat(next.Seats[logic.Black].Player, logic.White)
	next.UseOpening(m.Opening.Rule)
	if stones := m.Handicap(); stones != 0 {
		next.SetHandicap(stones)
	}
	return next
}
