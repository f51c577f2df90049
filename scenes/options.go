package scenes

import (
	"slices"
	"strconv"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/theme"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// options is the dialog for the next game: a tab for each card that has choices, one for the clock and one for the handicap.
type options struct {
	*kit
	roster *roster
	tab    input.ID
}

func openOptions(k *kit, roster *roster) {
	nav := k.nav
	o := &options{kit: k, roster: roster, tab: cards[0].id}
	nav.openTallDialog(o.say(i18n.Options), func(col *paint.Rect) {
		var tabs []widgets.Option[input.ID]
		for _, t := range cards {
			if t.game != nil {
				tabs = append(tabs, widgets.Option[input.ID]{ID: "options-" + t.id, Value: t.id, Label: o.say(t.title)})
			}
		}
		tabs = append(tabs, widgets.Option[input.ID]{ID: "options-clock", Value: "clock", Label: o.say(i18n.Clock)},
			widgets.Option[input.ID]{ID: "options-handicap", Value: "handicap", Label: o.say(i18n.Handicap)})
		widgets.Choice(&o.ui, col.CutTop(widgets.Finger, widgets.Gap), &o.tab, func() {}, tabs...)
		switch o.tab {
		case "clock":
			o.describeClock(col)
		case "handicap":
			o.describeHandicap(col)
		default:
			o.describeCard(col, cards[slices.IndexFunc(cards, func(t *topic) bool { return t.id == o.tab })])
		}
		o.ui.Button(col.CutTop(48, 0), primary(o.button("done", sprites.IconCheck, i18n.Done, nav.closeDialog)))
	})
}

func (o *options) field(col *paint.Rect, title i18n.Text) paint.Rect {
	o.section(col, o.say(title))
	return col.CutTop(widgets.Finger, widgets.Tight)
}

// describeCard adds just the choices that the card's game has.
func (o *options) describeCard(col *paint.Rect, card *topic) {
	s, save := &o.prefs.Settings, o.prefs.save
	o.note(col, o.say(i18n.OptionsFor))
	if card == cards[0] {
		var choices []widgets.Option[logic.Game]
		for _, game := range forms {
			choices = append(choices, widgets.Option[logic.Game]{ID: input.ID("form-" + game.String()), Value: game, Label: o.say(gameWords[game].form)})
		}
		widgets.Choice(&o.ui, col.CutTop(widgets.Finger, widgets.Tight), &s.Form, save, choices...)
		o.ui.Text(col.CutTop(36, 0).Inset(widgets.Tight, 0), o.say(gameWords[s.Form].about), widgets.Small)
	}
	widgets.Choice(&o.ui, o.field(col, i18n.BoardSize), &s.Size, save, numbers("size-", 9, 13, 15, 19)...)
	if s.Board != theme.Paper { // which is always played in the squares
		widgets.Choice(&o.ui, o.field(col, i18n.StonesGo), &s.Squares, save,
			widgets.Option[bool]{ID: "crossings", Label: o.say(i18n.OnCrossings)},
			widgets.Option[bool]{ID: "squares", Value: true, Label: o.say(i18n.InSquares)})
	}
	variant := card.game(*s).Variant()
	if !variant.Unlimited() {
		widgets.Choice(&o.ui, o.field(col, i18n.StonesASide), &s.Stones, save, numbers("stones-", 10, 20, 40)...)
	}
	col.CutTop(widgets.Tight, 0)
	if variant.Slides {
		o.ui.Switch(col.CutTop(48, widgets.Gap), "slide", o.say(i18n.Sliding), o.say(i18n.WhenStonesRunOut), &s.Slide, save)
	}
	if variant.Swap2 {
		o.ui.Switch(col.CutTop(48, widgets.Gap), "swap2", o.say(i18n.Swap2), o.say(i18n.AboutSwap2), &s.Swap2, save)
	}
}

func numbers(prefix string, values ...int) []widgets.Option[int] {
	options := make([]widgets.Option[int], len(values))
	for i, n := range values {
		options[i] = widgets.Option[int]{ID: input.ID(prefix + strconv.Itoa(n)), Value: n, Label: strconv.Itoa(n)}
	}
	return options
}

func steps(unit time.Duration, counts ...int) (times []time.Duration) {
	for _, n := range counts {
		times = append(times, time.Duration(n)*unit)
	}
	return times
}

var (
	clockTimes      = slices.Concat(steps(time.Second, 15, 30), steps(time.Minute, 1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90))
	clockIncrements = steps(time.Second, 0, 1, 2, 3, 5, 10, 15, 20, 30)
	clockPresets    = [][2]time.Duration{{3 * time.Minute, 2 * time.Second}, {5 * time.Minute, 3 * time.Second}, {10 * time.Minute, 5 * time.Second}, {30 * time.Minute, 30 * time.Second}}
)

func (o *options) describeClock(col *paint.Rect) {
	clock := &o.prefs.Clock
	o.note(col, o.say(i18n.AboutClock))
	presets := []widgets.Option[store.TimeControl]{{ID: "clock-off", Label: o.say(i18n.Off)}}
	for _, preset := range clockPresets {
		control := store.TimeControl{Times: [2]time.Duration{preset[0], preset[0]}, Increment: preset[1]}
		presets = append(presets, widgets.Option[store.TimeControl]{
			ID: input.ID("clock-" + strconv.Itoa(int(preset[0].Minutes()))), Value: control, Label: controlWords(control),
			Spoken: o.count(i18n.TimeAndIncrement, int(preset[0].Minutes()), o.count(i18n.SecondsAMove, int(preset[1].Seconds()))),
		})
	}
	widgets.Choice(&o.ui, col.CutTop(widgets.Finger, widgets.Gap), clock, o.prefs.save, presets...)
	if *clock == (store.TimeControl{}) {
		return
	}
	one, two := o.sides()
	o.stepper(col, "time-one", one, &clock.Times[match.One], clockTimes)
	o.stepper(col, "time-two", two, &clock.Times[match.Two], clockTimes)
	o.stepper(col, "increment", o.say(i18n.Increment), &clock.Increment, clockIncrements)
	o.note(col, o.say(i18n.AboutOdds))
}

// stepper adds a time with buttons that go through the given ones.
func (o *options) stepper(col *paint.Rect, id input.ID, title string, value *time.Duration, times []time.Duration) {
	r := col.CutTop(48, widgets.Gap)
	o.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) })
	at, exact := slices.BinarySearch(times, *value)
	step := func(suffix input.ID, icon sprites.Icon, label i18n.Text, to int) widgets.Button {
		b := bare(o.button(id+suffix, icon, label, func() {
			*value = times[to]
			o.prefs.save()
			o.announce(clockDigits(*value))
		}))
		b.Spoken = title + ": " + b.Label
		return enabled(b, to >= 0 && to < len(times))
	}
	next := at
	if exact {
		next++
	}
	more, digits, less := r.CutRight(48, 0), r.CutRight(60, 0), r.CutRight(48, 0)
	o.ui.Text(r.Inset(12, 2), title, widgets.Body)
	o.ui.Button(less, step("-less", sprites.IconMinus, i18n.Less, at-1))
	text := clockDigits(*value)
	o.ui.Add(widgets.Node{Role: access.Text, Label: text, Rect: digits, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Text(text, paint.Font{Size: 18, Bold: true}, r.Centre(), paint.Centre, widgets.Cream)
	}})
	o.ui.Button(more, step("-more", sprites.IconPlus, i18n.Larger, next))
}

// controlWords writes a time control as clubs do: "5+3" is five minutes, and three seconds more for each move.
func controlWords(c store.TimeControl) string {
	minutes := func(d time.Duration) string {
		if d%time.Minute != 0 {
			return clockDigits(d)
		}
		return strconv.Itoa(int(d.Minutes()))
	}
	words := minutes(c.Times[match.One])
	if c.Times[match.Two] != c.Times[match.One] {
		words += "/" + minutes(c.Times[match.Two])
	}
	return words + "+" + strconv.Itoa(int(c.Increment.Seconds()))
}

// newMatch returns the game that a card starts against an opponent, with the options as they stand.
func newMatch(card *topic, s store.Settings, colour logic.Colour, opponent match.Seat) (match.Match, error) {
	start, err := logic.New(card.rules(s))
	if err != nil {
		return match.Match{}, err
	}
	seats := match.Seats(colour, opponent)
	if timed := min(s.Clock.Times[match.One], s.Clock.Times[match.Two]) > 0; !timed {
		s.Clock = store.TimeControl{}
	}
	for c := range seats {
		seats[c].Time = s.Clock.Times[seats[c].Player]
	}
	m := match.New(start, seats)
	m.Clock.Increment = s.Clock.Increment
	if s.Swap2 && card.game != nil {
		m.UseSwap2()
	}
	m.SetHandicap(s.Handicap)
	return m, nil
}
