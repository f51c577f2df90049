package scenes

import (
	"strconv"

	"fiverow/internal/coach/study"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// boardWords names a game with its board.
func (w words) boardWords(r logic.Rules) string {
	size := strconv.Itoa(r.Size)
	return w.say(gameWords[r.Game].name) + " " + size + "×" + size
}

// openBoardChoice lets the player choose a draft's game, size and supplies, and with pairs those that were taken.
// It calls changed after each choice, and done for its button.
func openBoardChoice(nav *navigator, title i18n.Text, draft *study.Draft, pairs bool, changed, done func()) {
	// Looking at a smaller board or another game on the way costs no piece.
	wanted := *draft
	fit := func() {
		*draft = wanted.Fitted()
		changed()
	}
	nav.openTallDialog(nav.say(title), func(col *paint.Rect) {
		for _, tournament := range []bool{false, true} {
			var games []widgets.Option[logic.Game]
			for _, game := range logic.Games() {
				if game.Tournament() == tournament {
					games = append(games, widgets.Option[logic.Game]{ID: input.ID("rules-" + game.String()), Value: game, Label: nav.say(gameWords[game].name)})
				}
			}
			widgets.Choice(&nav.ui, col.CutTop(widgets.Finger, widgets.Tight), &wanted.Game, fit, games...)
		}
		col.CutTop(widgets.Tight, 0)
		v := draft.Game.Variant()
		count := func(id input.ID, label string, now int, into *int, allowed logic.Range) {
			if allowed.Min < allowed.Max {
				nav.counter(col.CutTop(48, widgets.Gap), id, label, now, allowed, func(n int) {
					*into = n
					fit()
				})
			}
		}
		count("size", nav.say(i18n.BoardSize), draft.Size, &wanted.Size, v.Size)
		count("stones", nav.say(i18n.StonesASide), draft.Stones, &wanted.Stones, v.Stones)
		if v.Stones.Min < v.Stones.Max {
			stones := draft.Stones
			widgets.Choice(&nav.ui, col.CutTop(widgets.Finger, widgets.Gap), &stones, func() {
				wanted.Stones = stones
				fit()
			}, numbers("stones-", 10, 20, 30, 40)...)
		}
		for _, c := range logic.Colours {
			if pairs && v.Captures {
				count(input.ID("pairs-"+c.String()), nav.say(i18n.PairsOf, colourText(c)), draft.SetupPairs[c], &wanted.SetupPairs[c], logic.Range{Max: v.Stones.Max / 2})
			}
		}
		if v.Slides {
			nav.ui.Switch(col.CutTop(52, widgets.Gap), "slide", nav.say(i18n.Sliding), nav.say(i18n.WhenStonesRunOut), &wanted.Slide, fit)
		}
		nav.ui.Button(col.CutTop(48, 0), primary(nav.closing(nav.button("done", sprites.IconCheck, i18n.Done, done))))
	})
}

// counter adds a number between buttons that lower and raise it.
func (k *kit) counter(r paint.Rect, id input.ID, title string, value int, allowed logic.Range, set func(int)) {
	k.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) })
	step := func(suffix input.ID, icon sprites.Icon, label i18n.Text, to int) widgets.Button {
		b := bare(k.button(id+suffix, icon, label, func() {
			set(to)
			k.announce(strconv.Itoa(to))
		}))
		b.Spoken = title + ": " + b.Label
		return enabled(b, allowed.Contains(to))
	}
	more, digits, less := r.CutRight(48, 0), r.CutRight(36, 0), r.CutRight(48, 0)
	k.ui.Text(r.Inset(12, 2), title, widgets.Body)
	k.ui.Button(less, step("-less", sprites.IconMinus, i18n.Less, value-1))
	k.ui.Add(widgets.Node{Role: access.Text, Label: strconv.Itoa(value), Rect: digits, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Text(strconv.Itoa(value), paint.Font{Size: 18, Bold: true}, r.Centre(), paint.Centre, widgets.Cream)
	}})
	k.ui.Button(more, step("-more", sprites.IconPlus, i18n.Larger, value+1))
}

// openSeats asks who is to play on from a position: the player, at first with the side to move, against an animal, someone here or a friend online.
func openSeats(nav *navigator, prefs *prefs, colour logic.Colour, start func([2]match.Seat)) {
	opponent, chosen := opponentOf(prefs.Settings), prefs.Animal
	nav.openDialog(nav.say(i18n.PlayFromHere), func(col *paint.Rect) {
		widgets.Choice(&nav.ui, col.CutTop(widgets.Finger, widgets.Tight), &opponent, func() {}, nav.opponents(i18n.Online)...)
		seats := match.Seats(logic.Black, match.Seat{})
		if opponent == match.Computer {
			seats = match.Seats(colour, match.AnimalSeat(chosen))
			nav.describeAnimalStepper(col.CutTop(48, widgets.Tight), chosen, func(a animal.Animal) { chosen = a }, nil)
		}
		if opponent == match.Live {
			seats = match.Seats(colour, match.Seat{Holder: match.Live})
		}
		if opponent != match.Here {
			nav.section(col, nav.say(i18n.YourColour))
			widgets.Choice(&nav.ui, col.CutTop(widgets.Finger, widgets.Tight), &colour, func() {},
				widgets.Option[logic.Colour]{ID: "colour-black", Value: logic.Black, Label: nav.say(i18n.Black)},
				widgets.Option[logic.Colour]{ID: "colour-white", Value: logic.White, Label: nav.say(i18n.White)})
		}
		col.CutTop(widgets.Gap, 0)
		nav.ui.Button(col.CutTop(48, 0), primary(nav.button("start", sprites.IconPlay, i18n.Play, func() { start(seats) })))
	})
	nav.dialog.reserve = 340
}
