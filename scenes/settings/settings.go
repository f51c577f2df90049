// Package settings has the Settings screen, and keeps the game in the player's language.
package settings

import (
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/live/client"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// page is the Settings screen. Each change is stored at once.
type page struct {
	screen.NoHooks
	*screen.Kit
	languages *Languages
	corner    func() layout.Box
	pane      widgets.Pane
	stones    []looks.Stones // the sets that the player has won
}

// New returns the Settings screen. The corner stands at the end of its title, for the clock of a game beneath.
func New(k *screen.Kit, languages *Languages, corner func() layout.Box) screen.Scene {
	return &page{Kit: k, languages: languages, corner: corner}
}

func (*page) Name() string { return "settings" }

func (p *page) Enter() { p.Reload() }

func (p *page) Reload() { p.stones, _ = journey.Of(p.Store).Prizes() }

func (p *page) Describe(area paint.Rect) {
	groups := layout.Flow(screen.ColumnWidth, widgets.Wide,
		screen.Stack(p.languages.section(), boardSection(p.Kit), p.stonesSection(), p.lightOrDark()),
		p.switches(),
		p.help(),
		p.online(),
		screen.Stack(p.Section(p.Say(i18n.Keyboard)), p.Note(p.Say(i18n.AboutKeyboard))),
	)
	p.Nav.Page(screen.GridWidth, i18n.Settings, p.corner(), p.UI.Scrolling(&p.pane, groups)).Place(area)
}

func (p *page) lightOrDark() layout.Box {
	return p.threeWay(i18n.LightOrDark, &p.Prefs.Dark,
		setting{"theme-auto", store.Auto, i18n.Auto},
		setting{"theme-light", store.Off, i18n.LightTheme},
		setting{"theme-dark", store.On, i18n.DarkTheme},
	)
}

func (p *page) switches() layout.Box {
	toggle := func(id input.ID, label, detail i18n.Text, value *bool) layout.Box {
		return p.UI.Switch(id, p.Say(label), p.Say(detail), value, p.Prefs.Save)
	}
	return screen.Stack(
		p.Section(p.Say(i18n.WhilePlaying)),
		toggle("sound", i18n.Sound, "", &p.Prefs.Sound),
		toggle("reduced-motion", i18n.ReducedMotion, "", &p.Prefs.ReducedMotion),
		toggle("coordinates", i18n.Coordinates, "", &p.Prefs.Coordinates),
		toggle("move-numbers", i18n.MoveNumbers, "", &p.Prefs.MoveNumbers),
		toggle("face-to-face", i18n.FaceToFace, i18n.AboutFaceToFace, &p.Prefs.FaceToFace),
		toggle("hide-under-dot", i18n.HideUnderDot, i18n.AboutHideUnderDot, &p.Prefs.HideUnderDot),
	)
}

// help is the settings that guard a player against slips: confirming taps, and showing threats.
func (p *page) help() layout.Box {
	when := func(prefix input.ID, title i18n.Text, value *store.Tristate) layout.Box {
		return p.threeWay(title, value,
			setting{prefix + "auto", store.Auto, i18n.Auto},
			setting{prefix + "on", store.On, i18n.Always},
			setting{prefix + "off", store.Off, i18n.Never},
		)
	}
	return screen.Stack(
		when("confirm-", i18n.ConfirmTaps, &p.Prefs.ConfirmTaps),
		p.Note(p.Say(i18n.AboutConfirmTaps)),
		when("threats-", i18n.ShowThreats, &p.Prefs.Threats),
		p.Note(p.Say(i18n.AboutThreats)),
		p.legend(),
	)
}

// setting is one of the values of a three-way choice.
type setting struct {
	id    input.ID
	value store.Tristate
	label i18n.Text
}

// threeWay is a titled choice between on, off and leaving it to the game.
func (p *page) threeWay(title i18n.Text, value *store.Tristate, settings ...setting) layout.Box {
	var options []widgets.Option[store.Tristate]
	for _, s := range settings {
		label := p.Say(s.label)
		options = append(options, widgets.Option[store.Tristate]{ID: s.id, Value: s.value, Label: label, Spoken: p.Say(title) + ": " + label})
	}
	return screen.Stack(p.Section(p.Say(title)), widgets.Choice(&p.UI, value, p.Prefs.Save, options...))
}

// legend says what the signs of the threat display mean.
func (p *page) legend() layout.Box {
	var lines []layout.Box
	for _, kind := range coach.ThreatKinds() {
		badge := board.Badge{Sign: kind.Sign(), Filled: kind.Urgent(), Danger: true}
		sign := p.UI.Picture(func(c *paint.Canvas, r paint.Rect) { badge.Draw(c, r.Centre(), 22) })
		meaning := p.UI.Text(p.Say(kind.Legend()), widgets.Small.In(widgets.Cream))
		lines = append(lines, layout.Row(widgets.Gap, sign.Width(30), meaning).Height(30))
	}
	return layout.Column(0, lines...)
}

// online is the settings for live games. A page that a server delivers uses that server, so just an app asks for one.
func (p *page) online() layout.Box {
	name := screen.Stack(p.Section(p.Say(i18n.PlayOnline)), p.UI.Field(p.NameField(p.Prefs, nil)))
	if p.Host.Abilities().OnSite {
		return name
	}
	about := i18n.AboutServer
	if _, ok := client.ParseSite(p.Prefs.Server); !ok && p.Prefs.Server != "" && !p.UI.Typing() {
		about = i18n.NotAnAddress
	}
	return screen.Stack(name, p.ServerField(func() { p.UI.SetFocus("") }), p.Note(p.Say(about)))
}
