package scenes

import (
	"errors"
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

// ticksPerSecond is how often [Session.Update] is called.
const ticksPerSecond = 60

// session keeps one game going. Its Game is replaced when a live game's next round begins.
type session struct {
	side
	game *store.Game

	device *device
	tell   func(event)
	saved  time.Time
	watch  clockWatch
}

// openSession takes up a game. It calls tell with each thing that happens, as it happens, but not before it has returned.
func (d *device) openSession(game *store.Game, tell func(event)) *session {
	s := &session{game: game, device: d, tell: tell}
	if game.IsLive() {
		s.side = newLiveSide(s)
	} else {
		s.side = &localSide{session: s}
	}
	s.setHidden(false)
	return s
}

// side is where a match is played, and so who has the last word on it: this device, or a server.
type side interface {
	// act does something for a seat, and reports whether the match allowed it.
	act(by logic.Colour, act match.Act) bool
	// change changes the match with nobody's consent, as pausing does, and reports whether it could. A server allows none.
	change(how func(m *match.Match, now time.Time) bool) bool
	// request asks for something that takes both players' yes. Where the opponent need not be asked, it is done at once.
	request(of match.Proposal)
	canRequest(of match.Proposal) bool
	status() status

	// catchUp takes over what another window has stored, and reports whether that window has played on.
	catchUp() bool
	// setHidden is for when the game goes out of sight, or comes back.
	setHidden(hidden bool)
	// close ends the session.
	close()
	advance()
}

// status is what the screens show of a game beside its match. At this device, all but the first two fields stay zero.
type status struct {
	clocks   [2]match.Reading // by match.Player, like Presence and Said
	onlooker bool             // another window plays the game

	invitation string      // the link by which others join or watch
	closed     bool        // nothing can be done in this game any more
	later      *store.Game // the latest round, if this one is past
	slow       bool        // the server is late with an answer, so what the opponent does is not known
	lost       bool        // there is no connection
	turnedAway live.Cause  // why not, if the server has said so
	noClocks   bool        // the clocks have not been heard of since the game was opened
	watchers   int
	presence   [2]presence
	said       [2]live.Reaction

	react  func(live.Reaction) bool // reports whether it could be sent; nil where nobody listens
	cancel func()                   // withdraws an open invitation
}

// presence is whether a distant player has the game open.
type presence uint8

// The presences.
const (
	unknown presence = iota // also for those who are not distant
	there
	away
)

// update lets the computer, the clock and the server do their part. Call it in every tick.
func (s *session) update() {
	s.advance()
	s.watchClock()
}

func (s *session) save() {
	s.saved = s.device.now()
	if s.game.Running() {
		s.game.Run(s.saved) // counts the time so far as spent, which is what gets stored
	}
	s.device.store.Save(s.game)
}

func (s *session) tellIfIllegal(err error) {
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		s.tell(illegal{bad})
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

// canMove reports whether the board takes a move now.
func (s *session) canMove() bool {
	return s.game.OurTurn() && !s.game.Clock.Paused && s.game.Choices() == nil && !s.status().closed
}

// us returns the colour for which someone here would act: the one to move, if both are here.
func (s *session) us() logic.Colour {
	if s.game.BothHere() {
		return s.game.Turn()
	}
	return s.game.Colour(match.One)
}

// asked reports whether the opponent's offer waits for the player's answer.
func (s *session) asked() bool {
	return s.game.Offer.Waiting() && !s.game.IsHere(s.game.Offer.By) && !s.game.Watched()
}

// asking reports whether the player's own offer waits.
func (s *session) asking() bool { return s.game.Offer.Waiting() && s.game.IsHere(s.game.Offer.By) }

// presence returns whether the holder of a colour has the game open.
func (s *session) presence(c logic.Colour) presence {
	return s.status().presence[s.game.Seats[c].Player]
}

// play makes a move for the player.
func (s *session) play(move logic.Move) { s.act(s.us(), match.Moving{Move: move}) }

// resign gives the game up for a seat.
func (s *session) resign(by logic.Colour) {
	s.act(by, match.Moving{Move: logic.Move{Kind: logic.Resign}})
}

// choose makes the player's choice in Swap2.
func (s *session) choose(choice match.Choice) { s.act(s.us(), match.Choosing{Choice: choice}) }

// answer accepts or declines the opponent's offer, or withdraws the player's own.
func (s *session) answer(yes bool) { s.act(s.us(), match.Answering{Yes: yes}) }

// undo takes the player's last move back, or asks the opponent for that.
func (s *session) undo() { s.request(match.TakeBack) }

// redo plays what was undone.
func (s *session) redo() { s.change((*match.Match).PlayAgain) }

// edit is Change for a change that cannot fail.
func (s *session) edit(how func(m *match.Match)) {
	s.change(func(m *match.Match, _ time.Time) bool {
		how(m)
		return true
	})
}

// togglePause stops the clock, or lets it go on.
func (s *session) togglePause() {
	paused := s.game.Clock.Paused
	s.edit(func(m *match.Match) { m.Pause(!paused, s.device.now()) })
}

// takeHelp makes a rated game one for practice, as a hint or an undo does.
func (s *session) takeHelp() {
	if s.game.Helped || !s.game.Rateable() {
		return
	}
	s.game.Helped = true
	s.save()
	s.tell(becamePractice)
}
