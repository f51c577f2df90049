package scenes

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/players"
	"fiverow/sprites"
)

// options is the dialog for the next game: a tab for each card that has choices, one for the clock and one for the handicap.
type options struct {
	*screen.Kit
	roster *players.Roster
	tab    input.ID
}

func openOptions(k *screen.Kit, roster *players.Roster) {
	nav := k.Nav
	o := &options{Kit: k, roster: roster, tab: topics.Cards[0].ID}
	nav.OpenTallCutDialog(o.Say(i18n.Options), func(col *paint.Rect) {
		var tabs []widgets.Option[input.ID]
		for _, t := range topics.Cards {
			if t.Game != nil {
				tabs = append(tabs, widgets.Option[input.ID]{ID: "options-" + t.ID, Value: t.ID, Label: o.Say(t.Title)})
			}
		}
		tabs = append(tabs, widgets.Option[input.ID]{ID: "options-clock", Value: "clock", Label: o.Say(i18n.Clock)},
			widgets.Option[input.ID]{ID: "options-handicap", Value: "handicap", Label: o.Say(i18n.Handicap)})
		widgets.Choice(&o.UI, &o.tab, func() {}, tabs...).At(col.CutTop(widgets.Finger, widgets.Gap))
		switch o.tab {
		case "clock":
			o.describeClock(col)
		case "handicap":
			o.describeHandicap(col)
		default:
			o.describeCard(col, topics.Cards[slices.IndexFunc(topics.Cards, func(t *topics.Topic) bool { return t.ID == o.tab })])
		}
		o.UI.Button(screen.Primary(o.Button("done", sprites.IconCheck, i18n.Done, nav.CloseDialog))).At(col.CutTop(48, 0))
	})
}

func (o *options) field(col *paint.Rect, title i18n.Text) paint.Rect {
	o.CutSection(col, o.Say(title))
	return col.CutTop(widgets.Finger, widgets.Tight)
}

// describeCard adds just the choices that the card's game has.
func (o *options) describeCard(col *paint.Rect, card *topics.Topic) {
	s, save := &o.Prefs.Settings, o.Prefs.Save
	o.CutNote(col, o.Say(i18n.OptionsFor))
	if card == topics.Cards[0] {
		var choices []widgets.Option[logic.Game]
		for _, game := range topics.Forms {
			choices = append(choices, widgets.Option[logic.Game]{ID: input.ID("form-" + game.String()), Value: game, Label: o.Say(topics.Games[game].Form)})
		}
		widgets.Choice(&o.UI, &s.Form, save, choices...).At(col.CutTop(widgets.Finger, widgets.Tight))
		o.UI.Text(o.Say(topics.Games[s.Form].About), widgets.Small).At(col.CutTop(36, 0).Inset(widgets.Tight, 0))
	}
	widgets.Choice(&o.UI, &s.Size, save, screen.Numbers("size-", 9, 13, 15, 19)...).At(o.field(col, i18n.BoardSize))
	if s.Board != looks.Paper { // which is always played in the squares
		widgets.Choice(&o.UI, &s.Squares, save,
			widgets.Option[bool]{ID: "crossings", Label: o.Say(i18n.OnCrossings)},
			widgets.Option[bool]{ID: "squares", Value: true, Label: o.Say(i18n.InSquares)}).At(o.field(col, i18n.StonesGo))
	}
	variant := card.Game(*s).Variant()
	if !variant.Unlimited() {
		widgets.Choice(&o.UI, &s.Stones, save, screen.Numbers("stones-", 10, 20, 40)...).At(o.field(col, i18n.StonesASide))
	}
	col.CutTop(widgets.Tight, 0)
	if variant.Slides {
		o.UI.Switch("slide", o.Say(i18n.Sliding), o.Say(i18n.WhenStonesRunOut), &s.Slide, save).At(col.CutTop(48, widgets.Gap))
	}
	if variant.Swap2 {
		o.UI.Switch("swap2", o.Say(i18n.Swap2), o.Say(i18n.AboutSwap2), &s.Swap2, save).At(col.CutTop(48, widgets.Gap))
	}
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
	clock := &o.Prefs.Clock
	o.CutNote(col, o.Say(i18n.AboutClock))
	presets := []widgets.Option[store.TimeControl]{{ID: "clock-off", Label: o.Say(i18n.Off)}}
	for _, preset := range clockPresets {
		control := store.TimeControl{Times: [2]time.Duration{preset[0], preset[0]}, Increment: preset[1]}
		presets = append(presets, widgets.Option[store.TimeControl]{
			ID: input.ID("clock-" + strconv.Itoa(int(preset[0].Minutes()))), Value: control, Label: words.ControlWords(control),
			Spoken: o.Count(i18n.TimeAndIncrement, int(preset[0].Minutes()), o.Count(i18n.SecondsAMove, int(preset[1].Seconds()))),
		})
	}
	widgets.Choice(&o.UI, clock, o.Prefs.Save, presets...).At(col.CutTop(widgets.Finger, widgets.Gap))
	if *clock == (store.TimeControl{}) {
		return
	}
	one, two := o.sides()
	o.stepper(col, "time-one", one, &clock.Times[match.One], clockTimes)
	o.stepper(col, "time-two", two, &clock.Times[match.Two], clockTimes)
	o.stepper(col, "increment", o.Say(i18n.Increment), &clock.Increment, clockIncrements)
	o.CutNote(col, o.Say(i18n.AboutOdds))
}

// stepper adds a time with buttons that go through the given ones.
func (o *options) stepper(col *paint.Rect, id input.ID, title string, value *time.Duration, times []time.Duration) {
	r := col.CutTop(48, widgets.Gap)
	o.UI.Picture(func(c *paint.Canvas, r paint.Rect) { widgets.Panel(c, r, widgets.Resting) }).At(r)
	at, exact := slices.BinarySearch(times, *value)
	step := func(suffix input.ID, icon sprites.Icon, label i18n.Text, to int) widgets.Button {
		b := screen.Bare(o.Button(id+suffix, icon, label, func() {
			*value = times[to]
			o.Prefs.Save()
			o.Announce(words.ClockDigits(*value))
		}))
		b.Spoken = title + ": " + b.Label
		return screen.Enabled(b, to >= 0 && to < len(times))
	}
	next := at
	if exact {
		next++
	}
	more, digits, less := r.CutRight(48, 0), r.CutRight(60, 0), r.CutRight(48, 0)
	o.UI.Text(title, widgets.Body).At(r.Inset(12, 2))
	o.UI.Button(step("-less", sprites.IconMinus, i18n.Less, at-1)).At(less)
	text := words.ClockDigits(*value)
	o.UI.Add(widgets.Node{Role: access.Text, Label: text, Rect: digits, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Text(text, paint.Font{Size: 18, Bold: true}, r.Centre(), paint.Centre, widgets.Cream)
	}})
	o.UI.Button(step("-more", sprites.IconPlus, i18n.Larger, next)).At(more)
}

// newMatch returns the game that a card starts against an opponent, with the options as they stand.
func newMatch(card *topics.Topic, s store.Settings, colour logic.Colour, opponent match.Seat) (match.Match, error) {
	start, err := logic.New(card.Rules(s))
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
	if s.Swap2 && card.Game != nil {
		m.UseSwap2()
	}
	m.SetHandicap(s.Handicap)
	return m, nil
}

// optionWords sums up what a card starts.
func optionWords(w words.Words, card *topics.Topic, s store.Settings) string {
	r := card.Rules(s)
	parts := []string{strconv.Itoa(r.Size) + "×" + strconv.Itoa(r.Size), w.Say(topics.GameName(r))}
	if r.Stones > 0 {
		parts[1] = w.Count(i18n.Stones, r.Stones)
	}
	if r.Slide {
		parts = append(parts, w.Say(i18n.Sliding))
	}
	if s.Handicap != 0 {
		parts = append(parts, w.Say(i18n.Handicap))
	} else if s.Swap2 {
		parts = append(parts, w.Say(i18n.Swap2))
	}
	if s.Clock != (store.TimeControl{}) {
		parts = append(parts, words.ControlWords(s.Clock))
	}
	return strings.Join(parts, w.Say(i18n.Comma))
}
