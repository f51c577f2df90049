// Package session keeps a game going: it saves each change, and has the computer, the clock and a server do their part.
// It knows of no screen. It tells of what happens as events.
package session

import (
	"errors"
	"slices"
	"time"

	"fiverow/internal/journey"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

// ticksPerSecond is how often [Session.Update] is called.
const ticksPerSecond = 60

// Session keeps one game going. Its Game is replaced when a live game's next round begins.
type Session struct {
	side
	Game *store.Game

	device *Device
	tell   func(Event)
	saved  time.Time
	watch  clockWatch
}

// OpenSession takes up a game. It calls tell with each thing that happens, as it happens, but not before it has returned.
func (d *Device) OpenSession(game *store.Game, tell func(Event)) *Session {
	s := &Session{Game: game, device: d, tell: tell}
	if game.IsLive() {
		s.side = newLiveSide(s)
	} else {
		s.side = &localSide{Session: s}
	}
	s.SetHidden(false)
	return s
}

// side is where a match is played, and so who has the last word on it: this device, or a server.
type side interface {
	// Act does something for a seat, and reports whether the match allowed it.
	Act(by logic.Colour, act match.Act) bool
	// change changes the match with nobody's consent, as pausing does, and reports whether it could. A server allows none.
	change(how func(m *match.Match, now time.Time) bool) bool
	// Request asks for something that takes both players' yes. Where the opponent need not be asked, it is done at once.
	Request(of match.Proposal)
	CanRequest(of match.Proposal) bool
	Status() Status

	// CatchUp takes over what another window has stored, and reports whether that window has played on.
	CatchUp() bool
	// SetHidden is for when the game goes out of sight, or comes back.
	SetHidden(hidden bool)
	// Close ends the session.
	Close()
	advance()
}

// Status is what the screens show of a game beside its match. At this device, all but the first two fields stay zero.
type Status struct {
	Clocks   [2]match.Reading // by match.Player, like Presence and Said
	Onlooker bool             // another window plays the game

	Closed     bool        // nothing can be done in this game any more
	Later      *store.Game // the latest round, if this one is past
	Settled    bool        // the server has answered all that was asked of it
	Resting    bool        // it has left the server's game for now, so visits must keep that up to date
	Slow       bool        // the server is late with an answer, so what the opponent does is not known
	Lost       bool        // there is no connection
	TurnedAway live.Cause  // why not, if the server has said so
	noClocks   bool        // the clocks have not been heard of since the game was opened
	MustBegin  bool        // the game is called off unless the seat to act soon makes its first move
	Watchers   int
	presence   [2]Presence
	Said       [2]live.Reaction

	React  func(live.Reaction) bool // reports whether it could be sent; nil where nobody listens
	Cancel func()                   // withdraws an open invitation
}

// Presence is whether a distant player has the game open.
type Presence uint8

// The presences.
const (
	PresenceUnknown Presence = iota // also for those who are not distant
	Present
	Away
)

// Device returns what the session shares with the others of its window.
func (s *Session) Device() *Device { return s.device }

// Update lets the computer, the clock and the server do their part. Call it in every tick.
func (s *Session) Update() {
	s.advance()
	s.watchClock()
}

func (s *Session) save() {
	s.saved = s.device.now()
	if s.Game.Running() {
		s.Game.Run(s.saved) // counts the time so far as spent, which is what gets stored
	}
	s.device.store.Save(s.Game)
	journey.NoteGame(s.device.store, s.Game)
}

func (s *Session) tellIfIllegal(err error) {
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		s.tell(Illegal{bad})
	}
}

// continued returns next, built on the positions that it has in common with shown, so that the board can animate the difference.
func continued(shown, next *logic.Position) *logic.Position {
	if !shown.Rules().Equal(next.Rules()) {
		return next
	}
	moves := next.Moves()
	for shown.Ply() > len(moves) || !slices.Equal(shown.Moves(), moves[:shown.Ply()]) {
		shown = shown.Prev()
	}
	for _, m := range moves[shown.Ply():] {
		shown, _ = shown.Play(m) // they were legal in next
	}
	return shown
}

// CanMove reports whether the board takes a move now.
func (s *Session) CanMove() bool {
	return s.canAct() && !s.Game.Due().Chooses()
}

// CanPick reports whether the board takes fifth moves to offer now.
func (s *Session) CanPick() bool { return s.canAct() && s.Game.Due().Duty == match.OfferFifths }

func (s *Session) canAct() bool {
	return s.Game.OurTurn() && !s.Game.Clock.Paused && !s.Status().Closed
}

// Pick keeps the fifth moves that the player has picked so far. The opponent learns of none until they are offered.
func (s *Session) Pick(fifths []logic.Point) {
	if !s.CatchUp() && s.CanPick() {
		s.Game.Picked = fifths
		s.save()
	}
}

// repick returns the picked fifths of a game whose match has changed. An offer that is taken back is picked again.
func repick(game *store.Game, before *match.Match) []logic.Point {
	switch made := len(game.Opening.Chosen); {
	case game.Due().Duty != match.OfferFifths || !game.OurTurn():
		return nil
	case made < len(before.Opening.Chosen):
		return before.Opening.Chosen[made].Points()
	}
	return game.Picked
}

// Us returns the colour for which someone here would act: the one to move, if both are here.
func (s *Session) Us() logic.Colour {
	if s.Game.BothHere() {
		return s.Game.Turn()
	}
	return s.Game.Colour(match.One)
}

// Asked reports whether the opponent's offer waits for the player's answer.
func (s *Session) Asked() bool {
	return s.Game.Offer.Waiting() && !s.Game.IsHere(s.Game.Offer.By) && !s.Game.Watched()
}

// Asking reports whether the player's own offer waits.
func (s *Session) Asking() bool { return s.Game.Offer.Waiting() && s.Game.IsHere(s.Game.Offer.By) }

// PresenceOf returns whether the holder of a colour has the game open.
func (s *Session) PresenceOf(c logic.Colour) Presence {
	return s.Status().presence[s.Game.Seats[c].Player]
}

// Play makes a move for the player.
func (s *Session) Play(move logic.Move) { s.Act(s.Us(), match.Moving{Move: move}) }

// Resign gives the game up for a seat.
func (s *Session) Resign(by logic.Colour) {
	s.Act(by, match.Moving{Move: logic.Move{Kind: logic.Resign}})
}

// Choose makes the player's choice in the opening.
func (s *Session) Choose(choice match.Choice) { s.Act(s.Us(), match.Choosing{Choice: choice}) }

// Answer accepts or declines the opponent's offer, or withdraws the player's own.
func (s *Session) Answer(yes bool) { s.Act(s.Us(), match.Answering{Yes: yes}) }

// Undo takes the player's last move back, or asks the opponent for that.
func (s *Session) Undo() { s.Request(match.TakeBack) }

// Redo plays what was undone.
func (s *Session) Redo() { s.change((*match.Match).PlayAgain) }

// Edit changes the match with nobody's consent. A live game allows none of that.
func (s *Session) Edit(how func(m *match.Match)) {
	s.change(func(m *match.Match, _ time.Time) bool {
		how(m)
		return true
	})
}

// TogglePause stops the clock, or lets it go on.
func (s *Session) TogglePause() {
	paused := s.Game.Clock.Paused
	s.Edit(func(m *match.Match) { m.Pause(!paused, s.device.now()) })
}

// TakeHelp makes a rated game one for practice, as a hint or an undo does.
func (s *Session) TakeHelp() {
	if s.Game.Helped || !s.Game.Rateable() && s.Game.StopID == "" {
		return
	}
	s.Game.Helped = true
	s.save()
	if s.Game.Rateable() {
		s.tell(BecamePractice)
	}
}
