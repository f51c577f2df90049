// Package words puts games, moves, results and errors into the player's language, in the same way on every screen.
package words

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/topics"
	"fiverow/logic"
)

// Words says things of games and moves in the player's language.
type Words struct{ Lang *i18n.Language }

// Say translates a message.
func (w Words) Say(t i18n.Text, args ...any) string { return w.Lang.Say(t, args...) }

// Count translates a message that depends on a number.
func (w Words) Count(c i18n.Counted, args ...any) string { return w.Lang.Count(c, args...) }

// PlayerName names a seat as its strip and the score do. Two nameless people go by their colours, unless those can change.
func (w Words) PlayerName(m *match.Match, c logic.Colour) string {
	seat := m.Seats[c]
	coloursChange := m.Opening.Rule != "" || m.Draws+seat.Wins+m.Seats[c.Other()].Wins > 0
	switch {
	case seat.Holder == match.Here && !m.BothHere():
		return w.Say(i18n.You)
	case seat.Holder == match.Computer:
		return w.Say(seat.Animal.Name())
	case seat.Name != "":
		return ShortName(seat.Name)
	case seat.Holder != match.Here && m.Has(match.Here):
		return w.Say(i18n.Friend)
	case coloursChange:
		return w.Say(i18n.PlayerNumber, 1+int(seat.Player))
	}
	return w.Say(ColourText(c))
}

// SideNames is what sentences call the two sides, by colour.
type SideNames [2]string

func (w Words) colourNames() SideNames {
	return SideNames{logic.Black: w.Say(i18n.Black), logic.White: w.Say(i18n.White)}
}

// SidesOf calls two people at this device by their names, if they have any, and everyone else by colour.
func (w Words) SidesOf(m *match.Match) SideNames {
	names := w.colourNames()
	for c, seat := range m.Seats {
		if m.BothHere() && seat.Name != "" {
			names[c] = ShortName(seat.Name)
		}
	}
	return names
}

// GameTitle names a stored game by its rules and by who plays.
func (w Words) GameTitle(game *store.Game) string {
	named := *game
	named.Match = *game.WithAliases()
	game = &named
	opponent := game.Opponent()
	players := w.Say(i18n.TwoPlayers)
	switch {
	case opponent.Holder == match.ByLink:
		players = cmp.Or(ShortName(opponent.Name), w.Say(i18n.ByLink))
	case game.Watched():
		players = w.PlayerName(&game.Match, logic.Black) + " – " + w.PlayerName(&game.Match, logic.White)
	case game.IsLive():
		players = cmp.Or(ShortName(opponent.Name), w.Say(i18n.Online))
	case !game.BothHere():
		players = w.PlayerName(&game.Match, game.Colour(match.Two))
	case game.Seats[logic.Black].Name+game.Seats[logic.White].Name != "":
		players = w.PlayerName(&game.Match, logic.Black) + " – " + w.PlayerName(&game.Match, logic.White)
	case !game.Played() && game.Caption() == "":
		return w.BoardWords(game.Position.Rules())
	case !game.Played():
		players = Shortened(game.Caption(), 24)
	}
	return w.Say(topics.GameName(game.Position.Rules())) + " · " + players
}

// StateWords says how a game stands for the player at this device.
func (w Words) StateWords(game *store.Game) string {
	m := &game.Match
	outcome := game.Position.Outcome()
	switch {
	case w.liveStateWords(game) != "":
		return w.liveStateWords(game)
	case game.Forked():
		return w.Say(i18n.TwoVersions)
	case !game.Played():
		return w.Say(i18n.Study)
	case game.Study && !m.Over(): // a file's moves stop short of its result
		return w.Say(ResultTexts[game.Record().Result()])
	case m.Unsent() && !m.OurTurn():
		return w.Say(i18n.NotSentYet)
	case m.OurTurn() && !m.BothHere():
		return w.Say(i18n.YourTurn)
	case !m.Over():
		return w.Say(i18n.ToMove, w.PlayerName(m, m.Turn()))
	case !outcome.Won():
		return w.Say(i18n.Draw)
	case m.IsHere(outcome.Winner) == m.IsHere(outcome.Winner.Other()):
		return w.Say(i18n.Won, w.PlayerName(m, outcome.Winner))
	case m.IsHere(outcome.Winner):
		return w.Say(i18n.YouWon)
	}
	return w.Say(i18n.YouLost)
}

// EndWords says why a match ended.
func (w Words) EndWords(m *match.Match) string { return w.reasonFor(m.Position, w.SidesOf(m)) }

// ReasonWords says why a line of play ended, which need not be that of any match.
func (w Words) ReasonWords(p *logic.Position) string { return w.reasonFor(p, w.colourNames()) }

func (w Words) reasonFor(p *logic.Position, sides SideNames) string {
	outcome := p.Outcome()
	winner, loser := sides[outcome.Winner], sides[outcome.Winner.Other()]
	last, played := p.Last()
	switch outcome.Reason {
	case logic.ByFive:
		gift := played && p.Prev().Turn() != outcome.Winner
		switch {
		case gift && last.Kind == logic.Dot:
			return w.Say(i18n.EndUncovered, loser, winner)
		case gift:
			return w.Say(i18n.EndBrownGift, loser, winner)
		case p.Fives(outcome.Winner.Other()) != nil:
			return w.Say(i18n.EndBothFive, winner)
		}
		return w.Say(i18n.EndFive, winner)
	case logic.ByResignation:
		return w.Say(i18n.EndResigned, loser)
	case logic.ByTime:
		return w.Say(i18n.EndTime, loser)
	case logic.ByFoul:
		return w.Say(i18n.EndFoul, loser, last.To, FoulTexts[p.Prev().Foul(last.To)])
	case logic.ByLimit:
		return w.Count(i18n.EndLimit, p.Variant().Limit)
	default:
		if last.Kind == logic.Pass {
			return w.Say(i18n.EndPassed)
		}
		return w.Say(drawTexts[outcome.Reason])
	}
}

// MoveWords tells a screen reader of the last move. It is not for a resignation, an agreed draw or a fallen flag.
func (w Words) MoveWords(p *logic.Position) string {
	m, _ := p.Last()
	mover := ColourText(p.Prev().Turn())
	words := w.Say(i18n.Plays, mover, m.To)
	switch {
	case m.Kind == logic.Pass:
		words = w.Say(i18n.Passes, mover)
	case m.Kind == logic.Slide:
		words = w.Say(i18n.Slides, mover, m.From, m.To)
	case m.Kind == logic.Dot:
		words = w.Say(i18n.MovesDot, mover, m.To)
	case p.At(m.To) == logic.Brown:
		words = w.Say(i18n.PlaysBrown, mover, m.To)
	}
	var taken []string
	for _, at := range p.Taken() {
		taken = append(taken, at.String())
	}
	if taken != nil {
		words += " " + w.Say(i18n.Takes, strings.Join(taken, ", "))
	}
	return words
}

// ShortMove writes a move as a record does, with the player's word for one that is a word.
func (w Words) ShortMove(m logic.Move) string {
	if m.Kind == logic.Pass {
		return w.Say(i18n.PassTurn)
	} else if m.OnBoard() {
		return m.String()
	}
	return coach.MoveName(w.Lang, m)
}

// AnimalWords is an animal as a screen reader hears it in a choice.
func (w Words) AnimalWords(a animal.Animal) string {
	return w.Say(i18n.AnimalStrength, a.Name(), int(a), len(animal.All), StyleTexts[a.Style()])
}

// BoardWords names a game with its board.
func (w Words) BoardWords(r logic.Rules) string {
	size := strconv.Itoa(r.Size)
	return w.Say(topics.Games[r.Game].Name) + " " + size + "×" + size
}

// NameAmong returns a player's name, with a number if they have none or share it with someone earlier in the list.
func (w Words) NameAmong(players []store.Player, p store.Player) string {
	place := slices.IndexFunc(players, func(other store.Player) bool { return other.ID == p.ID })
	if place < 0 {
		place = len(players)
	}
	nameAt := func(i int, p store.Player) string { return cmp.Or(p.Name, w.Say(i18n.PlayerNumber, i+1)) }
	name := nameAt(place, p)
	nth := 1
	for i, earlier := range players[:place] {
		if strings.EqualFold(nameAt(i, earlier), name) {
			nth++
		}
	}
	if nth > 1 {
		return name + " (" + strconv.Itoa(nth) + ")"
	}
	return name
}

// MoveTitle names the move that led to p, under a number.
func (w Words) MoveTitle(number int, p *logic.Position) string {
	move, _ := p.Last()
	return w.Say(i18n.MoveNumber, number, ColourText(p.Prev().Turn()), coach.MoveName(w.Lang, move))
}

// HeraldWords returns the two lines that tell of the change to sliding.
func (w Words) HeraldWords(pos *logic.Position) (title, detail string) {
	return w.Say(i18n.NowSliding), w.Say(i18n.SlidesFirst, ColourText(pos.Turn()))
}
