package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// situation words what is happening in a game in progress.
type situation struct {
	words.Words
	session *ShownGame
	advice  string // the words of the hint that shows
	warning string // of the opponent's most urgent threat
	looking bool   // a hint is being looked for
}

// line is the one line that says what matters most.
func (s situation) line() string {
	game := s.session.Game
	opponent := s.PlayerName(&game.Match, game.Colour(match.Two))
	switch {
	case s.connectionWords() != "":
		return s.connectionWords()
	case game.Clock.Paused:
		return s.Say(i18n.Paused)
	case s.session.Asked():
		return s.session.offerWords()
	case s.session.PresenceOf(game.Turn()) == session.Away:
		return s.Say(i18n.IsAway, s.PlayerName(&game.Match, game.Turn()))
	case s.advice != "":
		return s.advice
	case s.looking:
		return s.Say(i18n.Looking)
	case game.Unsent() && !game.OurTurn():
		return s.Say(i18n.SendYourMove)
	case s.surpriseWords() != "":
		return s.surpriseWords()
	case game.Has(match.ByLink) && !game.OurTurn():
		return s.Say(i18n.AwaitReply)
	case !game.OurTurn():
		return s.Say(i18n.Thinking, s.PlayerName(&game.Match, game.Turn()))
	case game.Offer.Waiting() && game.Has(match.Computer):
		return s.Say(i18n.Thinking, opponent)
	case game.Offer.Waiting() && game.Has(match.ByLink):
		return s.Say(i18n.OfferGoesWithMove)
	case game.InOpening():
		return s.DueWords(&game.Match, len(game.Picked))
	case s.warning != "":
		return s.warning
	}
	return s.turnWords()
}

// routine reports whether a line says just whose turn it is, and nothing urgent goes with it.
func (s situation) routine(line string) bool {
	game := s.session.Game
	urgent := s.session.Status().Lost || s.session.Status().MustBegin
	return !urgent && (line == s.turnWords() || line == s.Say(i18n.Thinking, s.PlayerName(&game.Match, game.Turn())))
}

func (s situation) turnWords() string {
	pos := s.session.Game.Position
	turn := s.Say(i18n.YourTurn)
	if s.session.Game.BothHere() {
		turn = s.Say(i18n.ToMove, s.session.sides()[pos.Turn()])
	}
	switch {
	case pos.Sliding():
		return s.Say(i18n.SlideAStone, turn)
	case pos.Due() == logic.Empty:
		return s.Say(i18n.MoveTheDot, turn)
	case pos.Due() == logic.Brown:
		return s.Say(i18n.BrownOrDot, turn)
	case pos.Variant().Dots:
		return s.Say(i18n.PieceOrDot, turn)
	}
	return turn
}

// surpriseWords explains a turn that does not simply follow the opponent's stone.
func (s situation) surpriseWords() string {
	pos := s.session.Game.Position
	last, played := pos.Last()
	mover, _ := pos.Mover()
	turn, other := s.session.sides()[pos.Turn()], s.session.sides()[pos.Turn().Other()]
	switch {
	case !played:
	case last.Kind == logic.Pass:
		return s.Say(i18n.Passed, other, turn)
	case pos.Sliding() && last.Kind == logic.Place && pos.Turn() == logic.White:
		return s.Say(i18n.SlidesFirst, turn)
	case pos.Sliding() && (last.Kind == logic.Place || mover == pos.Turn()):
		return s.Say(i18n.Skipped, other, turn)
	case mover == pos.Turn():
		return s.Say(i18n.NoStonesLeft, other, turn)
	}
	return ""
}

// countdown warns of the draw for lack of progress, over the last quarter of the way there.
func (s situation) countdown() string {
	pos := s.session.Game.Position
	limit := pos.Variant().Limit
	if left := limit - pos.Quiet(); left <= limit/4 {
		return s.Count(i18n.DrawIn, left)
	}
	return ""
}

// connectionWords is the line where the connection decides it, and else "".
func (s situation) connectionWords() string {
	game := s.session.Game
	status := s.session.Status()
	switch {
	case game.Live.Gone || status.Later != nil:
		return s.Say(i18n.GameIsGone)
	case status.Lost:
		return s.session.troubleWords()
	case !status.Slow || game.OurTurn():
		return ""
	case game.Live.Unsent:
		return s.Say(i18n.Sending)
	}
	return s.Say(i18n.Connecting)
}

// detail is the small line below the main one.
func (s situation) detail() string {
	game := s.session.Game
	status := s.session.Status()
	opponent := s.session.PresenceOf(s.session.Us().Other())
	switch {
	case status.Lost:
		return s.session.keptWords()
	case game.Watched():
		return s.Say(i18n.YouWatch)
	case status.Slow && game.Live.Unsent && game.OurTurn():
		return s.Say(i18n.Sending)
	case status.Slow:
	case status.MustBegin:
		return s.Say(i18n.MoveSoon)
	case s.session.Asking() && game.Has(match.Live):
		return s.Say(i18n.AwaitAnswer, s.session.OpponentName())
	case s.countdown() != "":
	case opponent == session.Away && game.OurTurn():
		return s.Say(i18n.IsAway, s.session.OpponentName())
	case opponent == session.Away && !status.Clocks[match.Two].Running():
		return s.Say(i18n.GameWaits)
	case status.Watchers > 0:
		return s.Count(i18n.Watchers, status.Watchers)
	}
	return s.countdown()
}
