package scenes

import (
	"errors"
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/think"
	"fiverow/logic"
)

// session keeps a match going: it saves each change, shows it on the board, and has the computer and the clock do their part.
// It lasts while the play or result scene is in the stack, so also under a dialog or Settings.
type session struct {
	*kit
	side
	game    *store.Game
	panel   *boardPanel
	store   *store.Store
	prefs   *prefs
	thinker think.Thinker
	now     func() time.Time

	onHelp    func()
	onChange  func()     // set by the play or result scene while it is on top
	character *character // nil unless the opponent is the computer
	watch     clockWatch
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

	// advance is called in every tick.
	advance()
	// catchUp takes over what another window has stored, and reports whether that window has played on.
	catchUp() bool
	setHidden(hidden bool)
	stop()
}

// status is what the screens show of a game beside its match. At this device, all but the first two fields stay zero.
type status struct {
	clocks   [2]match.Reading // by match.Player, like presence and said
	onlooker bool             // another window plays the game

	invitation string      // the link by which others join or watch
	closed     bool        // nothing can be done in this game any more
	later      *store.Game // the latest round, if this one is past
	slow       bool        // the server is late with an answer, so what the opponent does is not known
	trouble    string      // why there is no connection
	noClocks   bool        // the clocks have not been heard of since the game was opened
	watchers   int
	presence   [2]presence
	said       [2]live.Reaction

	react  func(live.Reaction) // nil where nobody listens
	cancel func()              // withdraws an open invitation
}

// changed shows a change of the match, which its side has stored.
func (s *session) changed(before *match.Match) {
	s.panel.goTo(s.game.Position)
	s.panel.board.Lock(!s.canMove())
	if chosen := s.game.Opening.Chosen; len(chosen) > len(before.Opening.Chosen) {
		chooser := s.game.Colour(before.Seats[before.Turn()].Player)
		s.panel.mention(s.choiceWords(&s.game.Match, chooser, chosen[len(chosen)-1]))
	}
	if s.character != nil {
		s.character.follow(before.Position)
	}
	s.stale = true
	if s.onChange != nil {
		s.onChange()
	}
}

func (s *session) save() {
	s.watch.saved = s.now()
	if s.game.Running() {
		s.game.Run(s.watch.saved) // counts the time so far as spent, which is what gets stored
	}
	s.store.Save(s.game)
}

// showRefusal refuses an illegal move on the board.
func (s *session) showRefusal(err error) {
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		s.panel.refuseMove(bad)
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

func (s *session) close() {
	if s.character != nil {
		s.character.threats.stop()
	}
	s.stop()
}

func (s *session) update() {
	if s.character != nil {
		s.character.update(s.prefs.still())
	}
	s.advance()
	s.watchClock()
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

func (s *session) play(move logic.Move) { s.act(s.us(), match.Moving{Move: move}) }
func (s *session) resign(by logic.Colour) {
	s.act(by, match.Moving{Move: logic.Move{Kind: logic.Resign}})
}
func (s *session) choose(choice match.Choice) { s.act(s.us(), match.Choosing{Choice: choice}) }
func (s *session) answer(yes bool)            { s.act(s.us(), match.Answering{Yes: yes}) }
func (s *session) undo()                      { s.request(match.TakeBack) }
func (s *session) redo()                      { s.change((*match.Match).PlayAgain) }

// always turns a change that cannot fail into one for [side.change].
func always(how func(m *match.Match)) func(*match.Match, time.Time) bool {
	return func(m *match.Match, _ time.Time) bool {
		how(m)
		return true
	}
}

func (s *session) togglePause() {
	paused := s.game.Clock.Paused
	s.change(always(func(m *match.Match) { m.Pause(!paused, s.now()) }))
}
