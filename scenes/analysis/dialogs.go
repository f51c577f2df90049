package analysis

import (
	"fiverow/internal/coach/study"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/setup"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// boardDialog lets the player choose a draft's game, size and supplies.
type boardDialog struct {
	*screen.Kit
	// wanted keeps even what the chosen game does not allow, so that a look at a smaller board or another game costs no piece.
	wanted  study.Draft
	pairs   bool              // it also asks for the pairs that were taken
	changed func(study.Draft) // if set, gets the draft after each choice
	done    func(study.Draft) // if set, gets the draft when Done is pressed
}

func (d *boardDialog) open(title i18n.Text) { d.Nav.OpenTallDialog(d.Say(title), d.content) }

func (d *boardDialog) report() {
	if d.changed != nil {
		d.changed(d.wanted.Fitted())
	}
}

func (d *boardDialog) content() layout.Box {
	draft := d.wanted.Fitted()
	v := draft.Game.Variant()
	stones := draft.Stones
	usualStones := widgets.Choice(&d.UI, &stones, func() {
		d.wanted.Stones = stones
		d.report()
	}, screen.Numbers("stones-", 10, 20, 30, 40)...)
	pairs := func(c logic.Colour) layout.Box {
		id, title := input.ID("pairs-"+c.String()), d.Say(i18n.PairsOf, words.ColourText(c))
		return d.counter(id, title, draft.SetupPairs[c], &d.wanted.SetupPairs[c], logic.Range{Max: v.Stones.Max / 2})
	}
	sliding := d.UI.Switch("slide", d.Say(i18n.Sliding), d.Say(i18n.WhenStonesRunOut), &d.wanted.Slide, d.report)
	done := d.Button("done", sprites.IconCheck, i18n.Done, func() {
		if d.done != nil {
			d.done(draft)
		}
	})
	return screen.Stack(
		layout.Column(widgets.Tight, d.games(false), d.games(true)),
		d.counter("size", d.Say(i18n.BoardSize), draft.Size, &d.wanted.Size, v.Size),
		d.counter("stones", d.Say(i18n.StonesASide), draft.Stones, &d.wanted.Stones, v.Stones),
		layout.If(v.Stones.Min < v.Stones.Max, usualStones),
		layout.If(d.pairs && v.Captures, screen.Stack(pairs(logic.Black), pairs(logic.White))),
		layout.If(v.Slides, sliding),
		d.UI.Button(screen.Primary(d.Nav.Closing(done))),
	)
}

// games returns the choice of the tournament games, or of the others.
func (d *boardDialog) games(tournament bool) layout.Box {
	var options []widgets.Option[logic.Game]
	for _, game := range logic.Games() {
		if game.Tournament() == tournament {
			id := input.ID("rules-" + game.String())
			options = append(options, widgets.Option[logic.Game]{ID: id, Value: game, Label: d.Say(topics.Games[game].Name)})
		}
	}
	return widgets.Choice(&d.UI, &d.wanted.Game, d.report, options...)
}

// counter returns the control for a number, or nothing if the game leaves no choice.
func (d *boardDialog) counter(id input.ID, title string, shown int, wanted *int, allowed logic.Range) layout.Box {
	return layout.If(allowed.Min < allowed.Max, d.Counter(id, title, shown, allowed, func(n int) {
		*wanted = n
		d.report()
	}))
}

// seatsDialog asks who is to play on from a position: the player against an animal, someone here, or a friend online.
type seatsDialog struct {
	*screen.Kit
	opponent match.Holder
	animal   animal.Animal
	colour   logic.Colour // the player's
	position *logic.Position
	opening  match.OpeningRule
	start    func(match.Match)
}

// openSeats opens a [seatsDialog] with the usual opponent. The player has the side to move at first.
func openSeats(k *screen.Kit, from *logic.Position, start func(match.Match)) {
	const tallest, forOpenings = 340, 80
	usual := k.Prefs.Opponent
	d := &seatsDialog{Kit: k, opponent: usual.Holder, animal: usual.Animal, colour: from.Turn(), position: from, start: start}
	k.Nav.OpenDialog(k.Say(i18n.PlayFromHere), d.content)
	k.Nav.Dialog.Reserve = tallest
	if !d.openings().Empty() {
		k.Nav.Dialog.Reserve += forOpenings
	}
}

func (d *seatsDialog) content() layout.Box {
	stepper := animals.Stepper(d.Kit, d.animal, func(a animal.Animal) { d.animal = a })
	colours := widgets.Choice(&d.UI, &d.colour, func() {},
		widgets.Option[logic.Colour]{ID: "colour-black", Value: logic.Black, Label: d.Say(i18n.Black)},
		widgets.Option[logic.Colour]{ID: "colour-white", Value: logic.White, Label: d.Say(i18n.White)},
	)
	return screen.Stack(
		widgets.Choice(&d.UI, &d.opponent, func() {}, animals.OpponentOptions(d.Words)...),
		layout.If(d.opponent == match.Computer, stepper),
		layout.If(d.opponent != match.Here, layout.Column(widgets.Tight, d.Section(d.Say(i18n.YourColour)), colours)),
		d.openings(),
		d.UI.Button(screen.Primary(d.Button("start", sprites.IconPlay, i18n.Play, func() {
			m := match.New(d.position, d.seats())
			m.UseOpening(d.opening)
			d.start(m)
		}))),
	)
}

// openings is the choice among Renju's openings that the moves so far fit, or nothing.
func (d *seatsDialog) openings() layout.Box {
	var rules []match.OpeningRule
	for _, rule := range match.OpeningRules {
		if trial := match.New(d.position, d.seats()); rule.ForRenju() && trial.UseOpening(rule) {
			rules = append(rules, rule)
		}
	}
	return layout.If(rules != nil && !d.Prefs.Child, setup.Openings(d.Kit, &d.opening, func() {}, rules...))
}

func (d *seatsDialog) seats() [2]match.Seat {
	switch d.opponent {
	case match.Computer:
		return match.Seats(d.colour, match.AnimalSeat(d.animal))
	case match.Live:
		return match.Seats(d.colour, match.Seat{Holder: match.Live})
	default:
		return match.Seats(logic.Black, match.Seat{})
	}
}
