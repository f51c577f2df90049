package scenes

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/logic/record"
)

// words says things of games and moves in the player's language.
type words struct{ lang *i18n.Language }

func (w words) say(t i18n.Text, args ...any) string      { return w.lang.Say(t, args...) }
func (w words) count(c i18n.Counted, args ...any) string { return w.lang.Count(c, args...) }

func shortName(name string) string { return shortened(name, 14) }

func shortened(text string, longest int) string {
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return text
}

// playerName names a seat as its strip and the score do. Two people go by their colours until those can change.
func (w words) playerName(m *match.Match, c logic.Colour) string {
	seat := m.Seats[c]
	coloursChange := m.Opening.Swap2 || m.Draws+seat.Wins+m.Seats[c.Other()].Wins > 0
	switch {
	case seat.Holder == match.Here && !m.BothHere():
		return w.say(i18n.You)
	case seat.Holder == match.Computer:
		return w.say(seat.Animal.Name())
	case seat.Name != "":
		return shortName(seat.Name)
	case seat.Holder != match.Here && m.Has(match.Here):
		return w.say(i18n.Friend)
	case coloursChange:
		return w.say(i18n.PlayerNumber, 1+int(seat.Player))
	}
	return w.say(colourText(c))
}

// sideNames is what sentences call the two sides, by colour.
type sideNames [2]string

func (w words) colourNames() sideNames {
	return sideNames{logic.Black: w.say(i18n.Black), logic.White: w.say(i18n.White)}
}

// sidesOf calls two people at this device by their names, if they have any, and everyone else by colour.
func (w words) sidesOf(m *match.Match) sideNames {
	names := w.colourNames()
	for c, seat := range m.Seats {
		if m.BothHere() && seat.Name != "" {
			names[c] = shortName(seat.Name)
		}
	}
	return names
}

func (w words) gameTitle(game *store.Game) string {
	opponent, players := game.Opponent(), w.say(i18n.TwoPlayers)
	switch {
	case opponent.Holder == match.ByLink:
		players = cmp.Or(shortName(opponent.Name), w.say(i18n.ByLink))
	case game.Watched():
		players = w.playerName(&game.Match, logic.Black) + " – " + w.playerName(&game.Match, logic.White)
	case game.IsLive():
		players = cmp.Or(shortName(opponent.Name), w.say(i18n.Online))
	case !game.BothHere():
		players = w.playerName(&game.Match, game.Colour(match.Two))
	case game.Seats[logic.Black].Name+game.Seats[logic.White].Name != "":
		players = w.playerName(&game.Match, logic.Black) + " – " + w.playerName(&game.Match, logic.White)
	case !game.Played() && game.Caption() == "":
		return w.boardWords(game.Position.Rules())
	case !game.Played():
		players = shortened(game.Caption(), 24)
	}
	return w.say(gameName(game.Position.Rules())) + " · " + players
}

// optionWords sums up what a card starts.
func (w words) optionWords(card *topic, s store.Settings) string {
	r := card.rules(s)
	parts := []string{strconv.Itoa(r.Size) + "×" + strconv.Itoa(r.Size), w.say(gameName(r))}
	if r.Stones > 0 {
		parts[1] = w.count(i18n.Stones, r.Stones)
	}
	if r.Slide {
		parts = append(parts, w.say(i18n.Sliding))
	}
	if s.Handicap != 0 {
		parts = append(parts, w.say(i18n.Handicap))
	} else if s.Swap2 {
		parts = append(parts, w.say(i18n.Swap2))
	}
	if s.Clock != (store.TimeControl{}) {
		parts = append(parts, controlWords(s.Clock))
	}
	return strings.Join(parts, w.say(i18n.Comma))
}

// waitsForUs reports whether a distant friend is waiting for the player.
func waitsForUs(game *store.Game) bool {
	return game.Unsent() || game.Forked() || game.Has(match.ByLink) && game.OurTurn() || liveWaitsForUs(game)
}

// stateWords says how a game stands for the player at this device.
func (w words) stateWords(game *store.Game) string {
	m, outcome := &game.Match, game.Position.Outcome()
	switch {
	case w.liveStateWords(game) != "":
		return w.liveStateWords(game)
	case game.Forked():
		return w.say(i18n.TwoVersions)
	case !game.Played():
		return w.say(i18n.Study)
	case game.Study && !m.Over(): // a file's moves stop short of its result
		return w.say(resultTexts[game.Record().Result()])
	case m.Unsent() && !m.OurTurn():
		return w.say(i18n.NotSentYet)
	case m.OurTurn() && !m.BothHere():
		return w.say(i18n.YourTurn)
	case !m.Over():
		return w.say(i18n.ToMove, w.playerName(m, m.Turn()))
	case !outcome.Won():
		return w.say(i18n.Draw)
	case m.IsHere(outcome.Winner) == m.IsHere(outcome.Winner.Other()):
		return w.say(i18n.Won, w.playerName(m, outcome.Winner))
	case m.IsHere(outcome.Winner):
		return w.say(i18n.YouWon)
	}
	return w.say(i18n.YouLost)
}

// endWords says why a match ended.
func (w words) endWords(m *match.Match) string { return w.reasonFor(m.Position, w.sidesOf(m)) }

// reasonWords says why a line of play ended, which need not be that of any match.
func (w words) reasonWords(p *logic.Position) string { return w.reasonFor(p, w.colourNames()) }

func (w words) reasonFor(p *logic.Position, sides sideNames) string {
	outcome := p.Outcome()
	winner, loser := sides[outcome.Winner], sides[outcome.Winner.Other()]
	last, played := p.Last()
	switch outcome.Reason {
	case logic.ByFive:
		gift := played && p.Prev().Turn() != outcome.Winner
		switch {
		case gift && last.Kind == logic.Dot:
			return w.say(i18n.EndUncovered, loser, winner)
		case gift:
			return w.say(i18n.EndBrownGift, loser, winner)
		case p.Fives(outcome.Winner.Other()) != nil:
			return w.say(i18n.EndBothFive, winner)
		}
		return w.say(i18n.EndFive, winner)
	case logic.ByResignation:
		return w.say(i18n.EndResigned, loser)
	case logic.ByTime:
		return w.say(i18n.EndTime, loser)
	case logic.ByFoul:
		return w.say(i18n.EndFoul, loser, last.To, foulTexts[p.Prev().Foul(last.To)])
	case logic.ByLimit:
		return w.count(i18n.EndLimit, p.Variant().Limit)
	default:
		if last.Kind == logic.Pass {
			return w.say(i18n.EndPassed)
		}
		return w.say(drawTexts[outcome.Reason])
	}
}

// moveWords tells a screen reader of the last move, which is no last word.
func (w words) moveWords(p *logic.Position) string {
	m, _ := p.Last()
	mover := colourText(p.Prev().Turn())
	words := w.say(i18n.Plays, mover, m.To)
	switch {
	case m.Kind == logic.Pass:
		words = w.say(i18n.Passes, mover)
	case m.Kind == logic.Slide:
		words = w.say(i18n.Slides, mover, m.From, m.To)
	case m.Kind == logic.Dot:
		words = w.say(i18n.MovesDot, mover, m.To)
	case p.At(m.To) == logic.Brown:
		words = w.say(i18n.PlaysBrown, mover, m.To)
	}
	var taken []string
	for _, at := range p.Taken() {
		taken = append(taken, at.String())
	}
	if taken != nil {
		words += " " + w.say(i18n.Takes, strings.Join(taken, ", "))
	}
	return words
}

// choiceWords tells what the seat that now holds a colour has chosen in Swap2.
func (w words) choiceWords(m *match.Match, chooser logic.Colour, choice match.Choice) string {
	switch name := w.playerName(m, chooser); {
	case choice == match.PlaceTwo:
		return w.say(i18n.TwoMoreStones)
	case m.BothHere() || !m.Has(match.Here):
		return w.say(i18n.PlaysColour, name, colourText(chooser))
	}
	return w.say(i18n.YouPlay, colourText(m.Colour(match.One)))
}

// foulOf returns why a move would lose at once, if it would.
func foulOf(p *logic.Position, m logic.Move) logic.Foul {
	if m.Kind != logic.Place || p.Turn() != logic.Black || p.Over() {
		return logic.NoFoul
	}
	return p.Foul(m.To)
}

// errorWords says why a file or link could not be opened.
func (w words) errorWords(err error) string {
	if bad, ok := errors.AsType[*logic.MoveError](err); ok {
		return w.say(i18n.IllegalMove, bad.Number, bad.Move, violationTexts[bad.Rule])
	}
	bad, ok := errors.AsType[*record.Error](err)
	switch {
	case errors.Is(err, input.ErrClipboard):
		return w.say(i18n.ClipboardRefused)
	case !ok:
		return w.say(i18n.FileUnreadable, err.Error())
	}
	switch bad.Cause {
	case record.BadMove:
		return w.say(i18n.FileBadMove, bad.Number, bad.Detail)
	case record.OutOfTurn:
		return w.say(i18n.FileOutOfTurn, bad.Number)
	case record.BadTag, record.CannotHold:
		return w.say(i18n.FileBadRule, bad.Detail)
	case record.OtherGame:
		return w.say(i18n.FileOtherGame, bad.Detail)
	case record.OnlyAnID:
		return w.say(i18n.FileOnlyAnID, bad.Detail)
	case record.UnknownFormat:
		return strings.TrimSuffix(w.say(i18n.FileUnknown)+" ("+bad.Detail+")", " ()")
	default:
		return w.say(causeTexts[bad.Cause])
	}
}
