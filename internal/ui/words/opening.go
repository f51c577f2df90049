package words

import (
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/logic"
)

// OpeningRules names each opening rule, and the lack of one.
var OpeningRules = map[match.OpeningRule]i18n.Text{
	"": i18n.FreeOpening, match.Swap2: i18n.Swap2, match.Taraguchi: i18n.Taraguchi, match.Soosyrv: i18n.Soosyrv,
}

// SquareWords writes the size of a square, such as "5×5".
func SquareWords(side int) string { return strconv.Itoa(side) + "×" + strconv.Itoa(side) }

// DueWords asks someone here for the step that is due in a match's opening. They have picked so many fifths to offer.
func (w Words) DueWords(m *match.Match, picked int) string {
	who := w.Say(i18n.YourTurn)
	if m.BothHere() {
		who = w.PlayerName(m, m.Turn())
	}
	switch due := m.Due(); {
	case due.Duty == match.PlaceStone:
		return w.stoneWords(m, who)
	case due.Duty == match.NameNumber:
		return w.Say(i18n.NameNumber, who)
	case due.Duty == match.OfferFifths:
		return w.Say(i18n.PickFifths, who, picked, due.Count)
	case due.Duty == match.KeepFifth:
		return w.Say(i18n.KeepAFifth, who)
	case !m.Opening.Rule.ForRenju():
		return w.Say(i18n.ChooseColour, who)
	case due.Count > 0:
		return w.Say(i18n.SwapWithNumber, who, due.Count)
	case len(due.Choices) > len(logic.Colours):
		return w.Say(i18n.SwapOrTen, who)
	}
	return w.Say(i18n.SwapOrStay, who)
}

func (w Words) stoneWords(m *match.Match, who string) string {
	switch stone, square := m.Position.Turn(), m.Due().Square; {
	case square == 1:
		return w.Say(i18n.BlackInCentre, who)
	case square > 0:
		return w.Say([...]i18n.Text{logic.Black: i18n.BlackInSquare, logic.White: i18n.WhiteInSquare}[stone], who, SquareWords(square))
	case m.Opening.Rule.ForRenju():
		return w.Say(i18n.WhiteAnywhere, who)
	default:
		return w.Say([...]i18n.Text{logic.Black: i18n.OpeningBlack, logic.White: i18n.OpeningWhite}[stone], who)
	}
}

// OpeningRefusal says why a point will not do for the step that is due.
func (w Words) OpeningRefusal(due match.Due) string {
	switch due.Square {
	case 0:
		return w.Say(i18n.OnlyOffered)
	case 1:
		return w.Say(i18n.OnlyCentre)
	}
	return w.Say(i18n.OnlyInSquare, SquareWords(due.Square))
}

// ChoiceWords tells of a choice in a match's opening. The colours that it names are those that the players hold now.
func (w Words) ChoiceWords(m *match.Match, deed match.Deed) string {
	switch choice := deed.Choice; {
	case choice == match.PlaceTwo:
		return w.Say(i18n.TwoMoreStones)
	case choice == match.OfferTen:
		return w.Say(i18n.TenAreComing)
	case choice.Number() > 0:
		return w.Say(i18n.NumberNamed, choice.Number())
	case choice.Points() != nil:
		return w.Say(i18n.FifthsAre, strings.ReplaceAll(string(choice), ",", w.Say(i18n.Comma)))
	}
	colours := w.Say(i18n.YouPlay, ColourText(m.Colour(match.One)))
	if chooser := m.Colour(deed.By); m.BothHere() || !m.Has(match.Here) {
		colours = w.Say(i18n.PlaysColour, w.PlayerName(m, chooser), ColourText(chooser))
	}
	switch {
	case !m.Opening.Rule.ForRenju():
		return colours
	case deed.Swap:
		return w.Say(i18n.HaveSwapped) + w.Say(i18n.FullStop) + colours
	}
	return w.Say(i18n.HaveStayed) + w.Say(i18n.FullStop) + colours
}
