package settings

import (
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// automatic is the setting that leaves the language to the system. Any other setting is a language's code.
const automatic i18n.Code = ""

// Languages keeps the game in the language that the player has chosen, or has left to the system.
type Languages struct {
	*screen.Kit
	shelf   i18n.Shelf
	setting i18n.Code // the stored setting, as it was last applied
	wanted  i18n.Code // becomes the setting once its language has arrived
	awaited i18n.Code // the language that is being fetched, if any; until it arrives, the game stays in the one before
}

// NewLanguages turns the game to the language that the settings ask for.
func NewLanguages(k *screen.Kit) *Languages {
	l := &Languages{Kit: k, shelf: k.Host.Languages()}
	l.Lang = i18n.English
	l.applySetting()
	return l
}

// Update notices a changed setting, as when another player takes the device, and a language that has arrived. Call it every tick.
func (l *Languages) Update() {
	if l.setting != i18n.Code(l.Prefs.Language) {
		l.applySetting()
	}
	l.receive()
}

// applySetting turns to the language that the settings ask for.
func (l *Languages) applySetting() {
	l.setting = i18n.Code(l.Prefs.Language)
	l.turnTo(l.setting)
}

// languageFor returns the language that a setting stands for.
func (l *Languages) languageFor(setting i18n.Code) i18n.Code {
	return i18n.Match(l.shelf.Codes(), append([]string{string(setting)}, l.Host.Locales()...)...)
}

// turnTo fetches a setting's language. If no font here can draw that, the game speaks English.
func (l *Languages) turnTo(setting i18n.Code) {
	l.wanted = setting
	l.awaited = l.languageFor(setting)
	l.Invalidate(screen.Everything)
	if names := l.shelf.Names(l.awaited); !paint.CanDraw(names.Own) {
		l.use(i18n.English)
		l.Nav.Notify(l.Say(i18n.NoFontFor, names.InEnglish))
	}
	l.receive()
}

// receive uses the awaited language if it has arrived, and gives it up if it cannot be fetched.
func (l *Languages) receive() {
	if l.awaited == "" {
		return
	}
	lang, err := l.shelf.Load(l.awaited)
	switch {
	case errors.Is(err, i18n.ErrOnItsWay):
		return
	case err != nil:
		l.Nav.Notify(l.Say(i18n.LanguageNotFetched, l.shelf.Names(l.awaited).Own))
		l.awaited = ""
	default:
		l.use(lang)
	}
	l.Invalidate(screen.Everything)
}

// use ends the wait for a language, and stores the choice that led to it.
func (l *Languages) use(lang *i18n.Language) {
	l.Lang = lang
	l.awaited = ""
	if l.wanted != l.setting {
		l.setting = l.wanted
		l.Prefs.Language = string(l.wanted)
		l.Prefs.Save()
	}
}

// inEffect returns the setting, or the language that the game speaks in its place if the setting's cannot be had.
func (l *Languages) inEffect() i18n.Code {
	if l.languageFor(l.setting) == l.Lang.Code {
		return l.setting
	}
	return l.Lang.Code
}

// section leads to the list of languages. Its globe is for a player who cannot read the language in use.
func (l *Languages) section() layout.Box {
	open := func() { l.Nav.OpenDialog(l.Say(i18n.LanguageName), l.list) }
	row := widgets.Row{Button: l.Button("language", sprites.IconGlobe, i18n.OwnName, open), Mark: sprites.IconRight}
	row.Spoken = l.Say(i18n.LanguageName) + ": " + row.Label
	if l.inEffect() == automatic {
		row.Detail = l.Say(i18n.Auto)
	}
	return screen.Stack(l.Section(l.Say(i18n.LanguageName)), l.UI.Row(row).Height(52))
}

// list names each language in itself, or in English where no font can draw it.
func (l *Languages) list() layout.Box {
	var options []layout.Box
	for _, code := range l.shelf.Codes() {
		names := l.shelf.Names(code)
		name, detail := names.Own, ""
		if !paint.CanDraw(name) {
			name, detail = names.InEnglish, l.Say(i18n.NoFont)
		}
		options = append(options, l.option(input.ID("language-"+code), code, name, detail))
	}
	return screen.Stack(l.option("language-auto", automatic, l.Say(i18n.Auto), ""), layout.Grid(2, widgets.Gap, options...))
}

func (l *Languages) option(id input.ID, setting i18n.Code, name, detail string) layout.Box {
	chosen := l.inEffect() == setting
	style := widgets.Strong.Centred()
	if chosen {
		style = style.In(widgets.OnAccent)
	}
	choose := func() {
		l.Nav.CloseDialog()
		l.turnTo(setting)
	}
	return layout.Of(func(r paint.Rect) {
		text := l.UI.FitPair(name, detail, style, r.W-widgets.Gap, r.H)
		l.UI.Add(widgets.Node{ID: id, Role: access.Radio, Label: widgets.Spoken(name, detail), On: chosen, Rect: r, Do: choose,
			Draw: func(c *paint.Canvas, r paint.Rect, s widgets.State) {
				widgets.Panel(c, r, s)
				if chosen {
					c.Round(r, widgets.Radius, widgets.Accent)
				}
				text.Draw(c, r)
			}})
	}).Height(widgets.Finger)
}
