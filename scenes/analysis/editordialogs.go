package analysis

import (
	"fiverow/internal/coach/study"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// openBoardChoice lets the player choose a draft's game, size and supplies, and with pairs those that were taken.
// It calls changed after each choice, and done for its button.
func openBoardChoice(nav *screen.Navigator, title i18n.Text, draft *study.Draft, pairs bool, changed, done func()) {
	// Looking at a smaller board or another game on the way costs no piece.
	wanted := *draft
	fit := func() {
		*draft = wanted.Fitted()
		changed()
	}
	nav.OpenTallCutDialog(nav.Say(title), func(col *paint.Rect) {
		for _, tournament := range []bool{false, true} {
			var games []widgets.Option[logic.Game]
			for _, game := range logic.Games() {
				if game.Tournament() == tournament {
					games = append(games, widgets.Option[logic.Game]{ID: input.ID("rules-" + game.String()), Value: game, Label: nav.Say(topics.Games[game].Name)})
				}
			}
			widgets.Choice(&nav.UI, &wanted.Game, fit, games...).At(col.CutTop(widgets.Finger, widgets.Tight))
		}
		col.CutTop(widgets.Tight, 0)
		v := draft.Game.Variant()
		count := func(id input.ID, label string, now int, into *int, allowed logic.Range) {
			if allowed.Min < allowed.Max {
				nav.Counter(id, label, now, allowed, func(n int) {
					*into = n
					fit()
				}).At(col.CutTop(48, widgets.Gap))
			}
		}
		count("size", nav.Say(i18n.BoardSize), draft.Size, &wanted.Size, v.Size)
		count("stones", nav.Say(i18n.StonesASide), draft.Stones, &wanted.Stones, v.Stones)
		if v.Stones.Min < v.Stones.Max {
			stones := draft.Stones
			widgets.Choice(&nav.UI, &stones, func() {
				wanted.Stones = stones
				fit()
			}, screen.Numbers("stones-", 10, 20, 30, 40)...).At(col.CutTop(widgets.Finger, widgets.Gap))
		}
		for _, c := range logic.Colours {
			if pairs && v.Captures {
				count(input.ID("pairs-"+c.String()), nav.Say(i18n.PairsOf, words.ColourText(c)), draft.SetupPairs[c], &wanted.SetupPairs[c], logic.Range{Max: v.Stones.Max / 2})
			}
		}
		if v.Slides {
			nav.UI.Switch("slide", nav.Say(i18n.Sliding), nav.Say(i18n.WhenStonesRunOut), &wanted.Slide, fit).At(col.CutTop(52, widgets.Gap))
		}
		nav.UI.Button(screen.Primary(nav.Closing(nav.Button("done", sprites.IconCheck, i18n.Done, done)))).At(col.CutTop(48, 0))
	})
}

// openSeats asks who is to play on from a position: the player, at first with the side to move, against an animal, someone here or a friend online.
func openSeats(nav *screen.Navigator, prefs *screen.Prefs, colour logic.Colour, start func([2]match.Seat)) {
	opponent, chosen := prefs.Opponent.Holder, prefs.Opponent.Animal
	nav.OpenCutDialog(nav.Say(i18n.PlayFromHere), func(col *paint.Rect) {
		widgets.Choice(&nav.UI, &opponent, func() {}, animals.OpponentOptions(nav.Words, i18n.Online)...).At(col.CutTop(widgets.Finger, widgets.Tight))
		seats := match.Seats(logic.Black, match.Seat{})
		if opponent == match.Computer {
			seats = match.Seats(colour, match.AnimalSeat(chosen))
			animals.DescribeStepper(nav.Kit, col.CutTop(48, widgets.Tight), chosen, func(a animal.Animal) { chosen = a }, nil)
		}
		if opponent == match.Live {
			seats = match.Seats(colour, match.Seat{Holder: match.Live})
		}
		if opponent != match.Here {
			nav.CutSection(col, nav.Say(i18n.YourColour))
			widgets.Choice(&nav.UI, &colour, func() {},
				widgets.Option[logic.Colour]{ID: "colour-black", Value: logic.Black, Label: nav.Say(i18n.Black)},
				widgets.Option[logic.Colour]{ID: "colour-white", Value: logic.White, Label: nav.Say(i18n.White)}).At(col.CutTop(widgets.Finger, widgets.Tight))
		}
		col.CutTop(widgets.Gap, 0)
		nav.UI.Button(screen.Primary(nav.Button("start", sprites.IconPlay, i18n.Play, func() { start(seats) }))).At(col.CutTop(48, 0))
	})
	nav.Dialog.Reserve = 340
}
