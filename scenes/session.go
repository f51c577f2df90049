package scenes

import (
	"errors"
	"slices"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/think"
	"fiverow/logic"
)

// session keeps a match going: it saves each change, shows it on the board, and has the computer and the clock do their part.
// It lasts while the play or result scene is in the stack, so also under a dialog or Settings.
type session struct {
	*kit
	game    *store.Game
	panel   *boardPanel
	store   *store.Store
	prefs   *prefs
	thinker think.Thinker
	now     func() time.Time

	onHelp    func()
	onChange  func() // set by the play or result scene while it is on top
	computer  computer
	character *character   // nil unless the opponent is the computer
	live      *liveSession // nil unless the game is on a server
	watch     clockWatch
	hidden    bool // the game is out of sight
	onlooker  bool // another window plays it, until something is done in this one
}

// act changes the match, and reports whether it allowed that. An illegal move is refused on the board.
func (s *session) act(change func(m *match.Match, now time.Time) error) bool {
	if s.catchUp() {
		return false // the player has not seen the board that they would act on
	}
	now := s.now()
	if s.onlooker {
		s.onlooker = false
		s.game.Run(now)
	}
	before := s.game.Match
	err := change(&s.game.Match, now)
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		s.panel.refuseMove(bad)
	}
	if err == nil || s.game.Position != before.Position { // the time may have run out meanwhile
		s.changed(&before)
	}
	return err == nil
}

// changed follows every change of the match.
func (s *session) changed(before *match.Match) {
	s.save()
	if s.game.Position != before.Position || len(s.game.Opening.Chosen) != len(before.Opening.Chosen) || s.game.Clock.Paused {
		s.computer.stop()
	}
	s.panel.goTo(s.game.Position)
	s.panel.board.Lock(!s.canMove())
	if chosen := s.game.Opening.Chosen; len(chosen) > len(before.Opening.Chosen) {
		chooser := s.game.Colour(before.Seats[before.Turn()].Player)
		s.panel.mention(s.choiceWords(&s.game.Match, chooser, chosen[len(chosen)-1]))
	}
	if s.character != nil {
		s.character.follow(before.Position)
	}
	if s.stale = true; s.onChange != nil {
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

// catchUp takes over what another window has stored, and reports whether that window has played on.
func (s *session) catchUp() bool {
	before := s.game.Match
	if s.live != nil || !s.store.Follow(s.game) {
		return false
	}
	s.onlooker = true
	s.game.Position = continued(before.Position, s.game.Position)
	s.computer.stop()
	s.changed(&before)
	return s.game.Position != before.Position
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

// setHidden stops the clock and the computer while the game is out of sight, and starts them again.
func (s *session) setHidden(hidden bool) {
	now := s.now()
	s.hidden, s.watch.updated = hidden, now
	if s.live != nil { // its clock is the server's, and goes on
		if s.panel.board.Lock(!s.canMove()); !hidden {
			s.live.Wake(now)
		}
		return
	}
	if !hidden {
		s.onlooker = false
		s.game.Run(now)
		s.panel.board.Lock(!s.canMove())
		return
	}
	s.computer.stop()
	if s.game.Running() {
		s.game.Stop(now)
		s.save()
	}
}

func (s *session) close() {
	if s.character != nil {
		s.character.threats.stop()
	}
	if s.setHidden(true); s.live != nil {
		s.live.Close()
	}
}

func (s *session) update() {
	if s.live != nil {
		s.updateLive()
	}
	if s.character != nil {
		s.character.update(s.prefs.still())
	}
	if !s.hidden && !s.onlooker {
		s.updateClock()
		s.updateComputer()
	}
}

// canMove reports whether the board takes a move now.
func (s *session) canMove() bool {
	return s.game.OurTurn() && !s.game.Clock.Paused && s.game.Choices() == nil && (s.live == nil || s.seated())
}

// us returns the colour for which someone here would act: the one to move, if both are here.
func (s *session) us() logic.Colour {
	if s.game.BothHere() {
		return s.game.Turn()
	}
	return s.game.Colour(match.One)
}

func (s *session) play(move logic.Move) {
	s.do(func(p player, now time.Time) error { return p.Play(s.us(), move, now) })
}

func (s *session) resign(by logic.Colour) {
	s.do(func(p player, now time.Time) error { return p.Resign(by, now) })
}

func (s *session) choose(choice match.Choice) {
	s.do(func(p player, now time.Time) error { return p.Choose(s.us(), choice, now) })
}

func (s *session) propose(of match.Proposal) {
	s.do(func(p player, now time.Time) error { return p.Propose(s.us(), of, now) })
}

func (s *session) answer(yes bool) {
	s.do(func(p player, now time.Time) error { return p.Answer(s.us(), yes, now) })
}

// attempt is act for a change that just says whether it could be made.
func (s *session) attempt(change func(m *match.Match, now time.Time) bool) bool {
	return s.act(func(m *match.Match, now time.Time) error {
		if !change(m, now) {
			return errors.ErrUnsupported
		}
		return nil
	})
}

// edit is act for a change that cannot fail.
func (s *session) edit(change func(m *match.Match)) {
	s.attempt(func(m *match.Match, _ time.Time) bool { change(m); return true })
}

func (s *session) agree(to match.Proposal) {
	s.attempt(func(m *match.Match, now time.Time) bool { return m.Agree(s.us(), to, now) })
}

func (s *session) canUndo() bool {
	return s.game.CanUndo() || s.live != nil && s.canAsk(match.TakeBack)
}

func (s *session) undo() {
	if s.live != nil && s.canUndo() {
		s.propose(match.TakeBack)
	} else if s.attempt((*match.Match).Undo) {
		s.takeHelp()
		s.announce(s.say(i18n.TakenBack))
	}
}

func (s *session) redo() { s.attempt((*match.Match).PlayAgain) }

func (s *session) togglePause() {
	paused := s.game.Clock.Paused
	s.edit(func(m *match.Match) { m.Pause(!paused, s.now()) })
}
