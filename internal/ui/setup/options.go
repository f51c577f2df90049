package setup

import (
	"slices"
	"strconv"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// The times that the clock's page offers.
var (
	clockTimes      = slices.Concat(times(time.Second, 15, 30), times(time.Minute, 1, 2, 3, 4, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90))
	clockIncrements = times(time.Second, 0, 1, 2, 3, 5, 10, 15, 20, 30)
	clockPresets    = []struct{ minutes, increment int }{{3, 2}, {5, 3}, {10, 5}, {30, 30}}
)

func times(unit time.Duration, counts ...int) (all []time.Duration) {
	for _, n := range counts {
		all = append(all, time.Duration(n)*unit)
	}
	return all
}

// options is the dialog for a card's options: a tab for the board, one for the clock and one for the handicap.
type options struct {
	*Chooser
	tab input.ID
}

func (c *Chooser) openOptions() {
	o := &options{Chooser: c, tab: "clock"}
	if o.hasBoardPage() {
		o.tab = "board"
	}
	o.Nav.OpenTallDialog(o.Say(i18n.Options), o.content)
}

func (o *options) hasBoardPage() bool {
	sizes := o.Options().Game.Variant().Size
	return sizes.Min < sizes.Max
}

func (o *options) content() layout.Box {
	var tabs []widgets.Option[input.ID]
	var page layout.Box
	addTab := func(id input.ID, title i18n.Text, content func() layout.Box) {
		tabs = append(tabs, widgets.Option[input.ID]{ID: "options-" + id, Value: id, Label: o.Say(title)})
		if id == o.tab {
			page = content()
		}
	}
	if o.hasBoardPage() {
		addTab("board", i18n.BoardChoice, o.boardPage)
	}
	addTab("clock", i18n.Clock, o.clockPage)
	if o.Sides != nil {
		addTab("handicap", i18n.Handicap, o.handicapPage)
	}
	done := screen.Primary(o.Button("done", sprites.IconCheck, i18n.Done, o.Nav.CloseDialog))
	return screen.Stack(layout.If(len(tabs) > 1, widgets.Choice(&o.UI, &o.tab, func() {}, tabs...)), page, o.UI.Button(done))
}

// titled is a control below its title, or nothing without the control.
func (o *options) titled(title i18n.Text, control layout.Box) layout.Box {
	return layout.If(!control.Empty(), layout.Column(widgets.Tight, o.Section(o.Say(title)), control))
}

// boardPage has just the choices that the card's game has.
func (o *options) boardPage() layout.Box {
	s := o.Options()
	variant := s.Game.Variant()
	size := widgets.Choice(&o.UI, &s.Size, o.Prefs.Save, screen.Numbers("size-", 9, 13, 15, 19)...)
	stones := widgets.Choice(&o.UI, &s.Stones, o.Prefs.Save, screen.Numbers("stones-", 10, 20, 40)...)
	toggle := func(id input.ID, title, detail i18n.Text, value *bool) layout.Box {
		return o.UI.Switch(id, o.Say(title), o.Say(detail), value, o.Prefs.Save).Height(widgets.ButtonHeight)
	}
	return screen.Stack(
		o.titled(i18n.BoardSize, size),
		o.titled(i18n.StonesGo, o.squares()),
		layout.If(!variant.Unlimited(), o.titled(i18n.StonesASide, stones)),
		layout.If(variant.Slides && o.Card != store.SlidingCard, toggle("slide", i18n.Sliding, i18n.WhenStonesRunOut, &s.Slide)),
		layout.If(variant.Swap2, o.opening()),
	)
}

func (o *options) clockPage() layout.Box {
	clock := &o.Options().Clock
	presets := []widgets.Option[store.TimeControl]{{ID: "clock-off", Label: o.Say(i18n.Off)}}
	for _, preset := range clockPresets {
		each := time.Duration(preset.minutes) * time.Minute
		control := store.TimeControl{Times: [2]time.Duration{each, each}, Increment: time.Duration(preset.increment) * time.Second}
		presets = append(presets, widgets.Option[store.TimeControl]{
			ID: input.ID("clock-" + strconv.Itoa(preset.minutes)), Value: control, Label: words.ControlWords(control),
			Spoken: o.Count(i18n.TimeAndIncrement, preset.minutes, o.Count(i18n.SecondsAMove, preset.increment)),
		})
	}
	takesDays := o.far() && o.Options().Days > 0
	chosen := *clock
	if takesDays {
		chosen = store.TimeControl{Increment: -1} // none of the presets
	}
	choose := func() {
		*clock = chosen
		if o.far() {
			o.Options().Days = 0
		}
		o.Prefs.Save()
	}
	page := screen.Stack(o.Note(o.Say(i18n.AboutClock)), widgets.Choice(&o.UI, &chosen, choose, presets...), o.days())
	if takesDays {
		return screen.Stack(page, o.Note(o.Say(i18n.AboutDays)))
	} else if *clock == (store.TimeControl{}) {
		return page
	}
	increment := o.timeStepper("increment", o.Say(i18n.Increment), clockIncrements, &clock.Increment)
	first, second := &clock.Times[match.One], &clock.Times[match.Two]
	if o.Sides == nil {
		return screen.Stack(page, o.timeStepper("time", o.Say(i18n.TimeEach), clockTimes, first, second), increment)
	}
	one, two := o.Sides()
	return screen.Stack(
		page,
		o.timeStepper("time-one", one, clockTimes, first),
		o.timeStepper("time-two", two, clockTimes, second),
		increment,
		o.Note(o.Say(i18n.AboutOdds)),
	)
}

// days is the choice of a time for each move. It is nothing but with a friend far away.
func (o *options) days() layout.Box {
	choices := screen.Numbers("days-", 1, 3, 7, 14)
	for i := range choices {
		choices[i].Spoken = o.Count(i18n.DaysAMove, choices[i].Value)
	}
	return layout.If(o.far(), o.titled(i18n.DaysForAMove, widgets.Choice(&o.UI, &o.Options().Days, o.Prefs.Save, choices...)))
}

// timeStepper is a time between buttons that go through the offered ones. It shows the first of the values, and sets all.
func (o *options) timeStepper(id input.ID, title string, offered []time.Duration, values ...*time.Duration) layout.Box {
	value := values[0]
	step := func(suffix input.ID, icon sprites.Icon, label i18n.Text, to int) layout.Box {
		b := screen.Bare(o.Button(id+suffix, icon, label, func() {
			for _, v := range values {
				*v = offered[to]
			}
			o.Prefs.Save()
			o.Announce(words.ClockDigits(*value))
		}))
		b.Spoken = title + ": " + b.Label
		return o.UI.Button(screen.Enabled(b, to >= 0 && to < len(offered))).Size(widgets.ButtonHeight, widgets.ButtonHeight)
	}
	at, exact := slices.BinarySearch(offered, *value)
	next := at
	if exact {
		next++
	}
	return o.UI.Card(layout.Row(0,
		o.UI.Text(title, widgets.Body).Pad(12, 2),
		step("-less", sprites.IconMinus, i18n.Less, at-1),
		o.UI.Text(words.ClockDigits(*value), widgets.Strong.Sized(18).Centred()).Width(60),
		step("-more", sprites.IconPlus, i18n.Larger, next),
	)).Height(widgets.ButtonHeight)
}

// handicapPage sets the handicap. The options hold it as one number, which is negative if the stones are player two's.
func (o *options) handicapPage() layout.Box {
	s := o.Options()
	stones := max(s.Handicap, -s.Handicap)
	sign := 1
	if s.Handicap < 0 {
		sign = -1
	}
	changed := func() {
		s.Handicap = sign * stones
		o.Prefs.Save()
	}
	counts := []widgets.Option[int]{{ID: "handicap-off", Label: o.Say(i18n.Off)}}
	for n := range match.MaxHandicap {
		counts = append(counts, screen.Numbers("handicap-", n+1)...)
	}
	page := screen.Stack(o.Note(o.Say(i18n.AboutHandicap)), o.titled(i18n.HandicapStones, widgets.Choice(&o.UI, &stones, changed, counts...)))
	if stones == 0 {
		return page
	}
	one, two := o.Sides()
	whose := widgets.Choice(&o.UI, &sign, changed,
		widgets.Option[int]{ID: "handicap-one", Value: 1, Label: one},
		widgets.Option[int]{ID: "handicap-two", Value: -1, Label: two},
	)
	return screen.Stack(page, o.titled(i18n.HandicapFor, whose), o.startingBoard())
}

// startingBoard is a picture of the game as it begins.
func (o *options) startingBoard() layout.Box {
	colour := logic.Black
	if o.Colour != nil {
		colour = o.Colour()
	}
	m, err := o.Options().Match(colour, match.Seat{})
	if err != nil {
		return layout.Box{}
	}
	return o.UI.Picture(panel.Thumbnail(&store.Game{Match: m, Squares: o.Prefs.Squares}, o.Prefs)).Size(170, 170)
}
