package scenes

import (
	"slices"
	"strconv"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/players"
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

// options is the dialog for the next game: a tab for each card that has choices, one for the clock and one for the handicap.
type options struct {
	*screen.Kit
	roster *players.Roster
	tab    input.ID
}

func openOptions(k *screen.Kit, roster *players.Roster) {
	o := &options{Kit: k, roster: roster, tab: topics.Cards[0].ID}
	o.Nav.OpenTallDialog(o.Say(i18n.Options), o.content)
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
	for _, card := range topics.Cards {
		if card.Game != nil {
			addTab(card.ID, card.Title, func() layout.Box { return o.gamePage(card) })
		}
	}
	addTab("clock", i18n.Clock, o.clockPage)
	addTab("handicap", i18n.Handicap, o.handicapPage)
	done := screen.Primary(o.Button("done", sprites.IconCheck, i18n.Done, o.Nav.CloseDialog))
	return screen.Stack(widgets.Choice(&o.UI, &o.tab, func() {}, tabs...), page, o.UI.Button(done))
}

// titled is a control below its title.
func (o *options) titled(title i18n.Text, control layout.Box) layout.Box {
	return layout.Column(widgets.Tight, o.Section(o.Say(title)), control)
}

// gamePage has just the choices that the card's game has.
func (o *options) gamePage(card *topics.Topic) layout.Box {
	s := &o.Prefs.Settings
	variant := card.Game(*s).Variant()
	size := widgets.Choice(&o.UI, &s.Size, o.Prefs.Save, screen.Numbers("size-", 9, 13, 15, 19)...)
	squares := widgets.Choice(&o.UI, &s.Squares, o.Prefs.Save,
		widgets.Option[bool]{ID: "crossings", Label: o.Say(i18n.OnCrossings)},
		widgets.Option[bool]{ID: "squares", Value: true, Label: o.Say(i18n.InSquares)},
	)
	stones := widgets.Choice(&o.UI, &s.Stones, o.Prefs.Save, screen.Numbers("stones-", 10, 20, 40)...)
	toggle := func(id input.ID, title, detail i18n.Text, value *bool) layout.Box {
		return o.UI.Switch(id, o.Say(title), o.Say(detail), value, o.Prefs.Save).Height(widgets.ButtonHeight)
	}
	return screen.Stack(
		o.Note(o.Say(i18n.OptionsFor)),
		layout.If(card == topics.Cards[0], o.forms()),
		o.titled(i18n.BoardSize, size),
		layout.If(s.Board != looks.Paper, o.titled(i18n.StonesGo, squares)), // on paper the stones always go in the squares
		layout.If(!variant.Unlimited(), o.titled(i18n.StonesASide, stones)),
		layout.If(variant.Slides, toggle("slide", i18n.Sliding, i18n.WhenStonesRunOut, &s.Slide)),
		layout.If(variant.Swap2, toggle("swap2", i18n.Swap2, i18n.AboutSwap2, &s.Swap2)),
	)
}

// forms is the choice among Gomoku's forms. The words about the chosen one have a fixed height, so that nothing below them jumps.
func (o *options) forms() layout.Box {
	var forms []widgets.Option[logic.Game]
	for _, game := range topics.Forms {
		id := input.ID("form-" + game.String())
		forms = append(forms, widgets.Option[logic.Game]{ID: id, Value: game, Label: o.Say(topics.Games[game].Form)})
	}
	about := o.UI.Text(o.Say(topics.Games[o.Prefs.Form].About), widgets.Small).Height(36).Pad(widgets.Tight, 0)
	return layout.Column(0, widgets.Choice(&o.UI, &o.Prefs.Form, o.Prefs.Save, forms...), about)
}

func (o *options) clockPage() layout.Box {
	clock := &o.Prefs.Clock
	presets := []widgets.Option[store.TimeControl]{{ID: "clock-off", Label: o.Say(i18n.Off)}}
	for _, preset := range clockPresets {
		each := time.Duration(preset.minutes) * time.Minute
		control := store.TimeControl{Times: [2]time.Duration{each, each}, Increment: time.Duration(preset.increment) * time.Second}
		presets = append(presets, widgets.Option[store.TimeControl]{
			ID: input.ID("clock-" + strconv.Itoa(preset.minutes)), Value: control, Label: words.ControlWords(control),
			Spoken: o.Count(i18n.TimeAndIncrement, preset.minutes, o.Count(i18n.SecondsAMove, preset.increment)),
		})
	}
	one, two := o.sides()
	return screen.Stack(
		o.Note(o.Say(i18n.AboutClock)),
		widgets.Choice(&o.UI, clock, o.Prefs.Save, presets...),
		layout.If(*clock != store.TimeControl{}, screen.Stack(
			o.timeStepper("time-one", one, &clock.Times[match.One], clockTimes),
			o.timeStepper("time-two", two, &clock.Times[match.Two], clockTimes),
			o.timeStepper("increment", o.Say(i18n.Increment), &clock.Increment, clockIncrements),
			o.Note(o.Say(i18n.AboutOdds)),
		)),
	)
}

// timeStepper is a time between buttons that go through the offered ones.
func (o *options) timeStepper(id input.ID, title string, value *time.Duration, offered []time.Duration) layout.Box {
	step := func(suffix input.ID, icon sprites.Icon, label i18n.Text, to int) layout.Box {
		b := screen.Bare(o.Button(id+suffix, icon, label, func() {
			*value = offered[to]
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

// handicapPage sets the handicap. The settings hold it as one number, which is negative if the stones are player two's.
func (o *options) handicapPage() layout.Box {
	s := &o.Prefs.Settings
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
	one, two := o.sides()
	whose := widgets.Choice(&o.UI, &sign, changed,
		widgets.Option[int]{ID: "handicap-one", Value: 1, Label: one},
		widgets.Option[int]{ID: "handicap-two", Value: -1, Label: two},
	)
	return screen.Stack(page, o.titled(i18n.HandicapFor, whose), o.startingBoard())
}

// startingBoard is a picture of the next game of Gomoku as it begins.
func (o *options) startingBoard() layout.Box {
	s := o.Prefs.Settings
	colour := logic.Black
	if s.Opponent.Holder != match.Here || o.roster.HasRival() {
		colour = s.Colour
	}
	m, err := newMatch(topics.Cards[0], s, colour, match.Seat{})
	if err != nil {
		return layout.Box{}
	}
	return o.UI.Picture(panel.Thumbnail(&store.Game{Match: m, Squares: s.Squares}, o.Prefs)).Size(170, 170)
}

// sides names player one and player two of the next game from the menu.
func (o *options) sides() (one, two string) {
	switch {
	case o.Prefs.Opponent.Holder == match.Live:
		return o.Say(i18n.You), o.Say(i18n.Friend)
	case o.Prefs.Opponent.Holder == match.Computer:
		return o.Say(i18n.You), o.Say(i18n.Computer)
	case o.roster.HasRival():
		return words.ShortName(o.roster.Name()), words.ShortName(o.roster.RivalName())
	}
	return o.Say(i18n.Black), o.Say(i18n.White)
}
