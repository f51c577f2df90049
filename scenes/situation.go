package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// situation is the one line that says what is happening in a game.
func (p *Play) situation() string {
	game := p.session.Game
	opponent := p.PlayerName(&game.Match, game.Colour(match.Two))
	switch {
	case p.connectionWords() != "":
		return p.connectionWords()
	case game.Clock.Paused:
		return p.Say(i18n.Paused)
	case p.session.Asked():
		return p.session.offerWords()
	case p.session.PresenceOf(game.Turn()) == session.Away:
		return p.Say(i18n.IsAway, p.PlayerName(&game.Match, game.Turn()))
	case p.advice != "":
		return p.advice
	case p.hint.Running():
		return p.Say(i18n.Looking)
	case game.Unsent() && !game.OurTurn():
		return p.Say(i18n.SendYourMove)
	case p.surpriseWords() != "":
		return p.surpriseWords()
	case game.Has(match.ByLink) && !game.OurTurn():
		return p.Say(i18n.AwaitReply)
	case !game.OurTurn():
		return p.Say(i18n.Thinking, p.PlayerName(&game.Match, game.Turn()))
	case game.Offer.Waiting() && game.Has(match.Computer):
		return p.Say(i18n.Thinking, opponent)
	case game.Offer.Waiting() && game.Has(match.ByLink):
		return p.Say(i18n.OfferGoesWithMove)
	case game.InOpening():
		return p.openingWords()
	case p.warning != "":
		return p.warning
	}
	return p.turnWords()
}

func (p *Play) sides() words.SideNames { return p.SidesOf(&p.session.Game.Match) }

func (p *Play) turnWords() string {
	pos := p.session.Game.Position
	turn := p.Say(i18n.YourTurn)
	if p.session.Game.BothHere() {
		turn = p.Say(i18n.ToMove, p.sides()[pos.Turn()])
	}
	switch {
	case pos.Sliding():
		return p.Say(i18n.SlideAStone, turn)
	case pos.Due() == logic.Empty:
		return p.Say(i18n.MoveTheDot, turn)
	case pos.Due() == logic.Brown:
		return p.Say(i18n.BrownOrDot, turn)
	case pos.Variant().Dots:
		return p.Say(i18n.PieceOrDot, turn)
	}
	return turn
}

func (p *Play) openingWords() string {
	game := p.session.Game
	who := p.Say(i18n.YourTurn)
	if game.BothHere() {
		who = p.PlayerName(&game.Match, game.Turn())
	}
	if game.Choices() != nil {
		return p.Say(i18n.ChooseColour, who)
	}
	return p.Say([...]i18n.Text{logic.Black: i18n.OpeningBlack, logic.White: i18n.OpeningWhite}[game.Position.Turn()], who)
}

// surpriseWords explains a turn that does not simply follow the opponent's stone.
func (p *Play) surpriseWords() string {
	pos := p.session.Game.Position
	last, played := pos.Last()
	mover, _ := pos.Mover()
	turn, other := p.sides()[pos.Turn()], p.sides()[pos.Turn().Other()]
	switch {
	case !played:
	case last.Kind == logic.Pass:
		return p.Say(i18n.Passed, other, turn)
	case pos.Sliding() && last.Kind == logic.Place && pos.Turn() == logic.White:
		return p.Say(i18n.SlidesFirst, turn)
	case pos.Sliding() && (last.Kind == logic.Place || mover == pos.Turn()):
		return p.Say(i18n.Skipped, other, turn)
	case mover == pos.Turn():
		return p.Say(i18n.NoStonesLeft, other, turn)
	}
	return ""
}

// countdown warns of the draw for lack of progress, over the last quarter of the way there.
func (p *Play) countdown() string {
	pos := p.session.Game.Position
	limit := pos.Variant().Limit
	if left := limit - pos.Quiet(); left <= limit/4 {
		return p.Count(i18n.DrawIn, left)
	}
	return ""
}
