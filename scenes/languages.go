package scenes

import (
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// languages keeps the game in the language that the player has chosen, or has left to the system.
type languages struct {
	*kit
	shelf   i18n.Shelf
	setting string    // as it was last followed
	wanted  string    // becomes the setting once its language is there
	awaited i18n.Code // while it is being fetched, the game stays in the language before
}

// newLanguages turns the game to the language that the settings ask for.
func newLanguages(k *kit) *languages {
	l := &languages{kit: k, shelf: k.host.Languages()}
	l.lang = i18n.English
	l.follow()
	return l
}

// follow turns to the language that the settings ask for.
func (l *languages) follow() {
	l.setting = l.prefs.Language
	l.turnTo(l.setting)
}

// codeFor returns the language that a setting stands for. The empty one leaves it to the system.
func (l *languages) codeFor(setting string) i18n.Code {
	return i18n.Match(l.shelf.Codes(), append([]string{setting}, l.host.Locales()...)...)
}

func (l *languages) turnTo(setting string) {
	l.wanted, l.awaited = setting, l.codeFor(setting)
	l.invalidate(allParts)
	if names := l.shelf.Names(l.awaited); !paint.CanDraw(names.Own) {
		l.use(i18n.English)
		l.nav.notify(l.say(i18n.NoFontFor, names.InEnglish))
	}
	l.receive()
}

// use ends the wait for a language, and stores the choice that led to it.
func (l *languages) use(lang *i18n.Language) {
	l.lang, l.awaited = lang, ""
	if l.wanted != l.setting {
		l.setting, l.prefs.Language = l.wanted, l.wanted
		l.prefs.save()
	}
}

// inEffect returns the setting, or the language that the game speaks in its place if the setting's cannot be had.
func (l *languages) inEffect() i18n.Code {
	if l.codeFor(l.setting) == l.lang.Code {
		return i18n.Code(l.setting)
	}
	return l.lang.Code
}

func (l *languages) update() {
	if l.setting != l.prefs.Language { // another player's turn at the device
		l.follow()
	}
	l.receive()
}

func (l *languages) receive() {
	if l.awaited == "" {
		return
	}
	switch lang, err := l.shelf.Load(l.awaited); {
	case errors.Is(err, i18n.ErrOnItsWay):
		return
	case err != nil:
		l.nav.notify(l.say(i18n.LanguageNotFetched, l.shelf.Names(l.awaited).Own))
	default:
		l.use(lang)
	}
	l.awaited = ""
	l.invalidate(allParts)
}

// describeRow adds the way to the list. Its globe is for a player who cannot read the language in use.
func (l *languages) describeRow(col *paint.Rect) {
	row := widgets.Row{Button: l.button("language", sprites.IconGlobe, i18n.OwnName, l.openList), Mark: sprites.IconRight}
	row.Spoken = l.say(i18n.LanguageName) + ": " + row.Label
	if l.inEffect() == "" {
		row.Detail = l.say(i18n.Auto)
	}
	l.section(col, l.say(i18n.LanguageName))
	l.ui.Row(col.CutTop(52, widgets.Gap), row)
}

func (l *languages) openList() {
	const columns, height = 2, 52
	l.nav.openDialog(l.say(i18n.LanguageName), func(col *paint.Rect) {
		codes := l.shelf.Codes()
		l.describeChoice(col.CutTop(height-widgets.Gap, widgets.Gap), "language-auto", "", l.say(i18n.Auto), "")
		rows := (len(codes) + columns - 1) / columns
		cells := col.CutTop(float64(rows)*height-widgets.Gap, 0).Grid(columns, rows, widgets.Gap)
		for i, code := range codes {
			names := l.shelf.Names(code)
			name, detail := names.Own, ""
			if !paint.CanDraw(name) {
				name, detail = names.InEnglish, l.say(i18n.NoFont)
			}
			l.describeChoice(cells[i], input.ID("language-"+code), code, name, detail)
		}
	})
}

func (l *languages) describeChoice(r paint.Rect, id input.ID, code i18n.Code, name, detail string) {
	chosen, style := l.inEffect() == code, widgets.Strong.Centred()
	if chosen {
		style = style.In(widgets.OnAccent)
	}
	text := l.ui.FitPair(name, detail, style, r.W-widgets.Gap, r.H)
	choose := func() {
		l.nav.closeDialog()
		l.turnTo(string(code))
	}
	l.ui.Add(widgets.Node{ID: id, Role: access.Radio, Label: widgets.Spoken(name, detail), On: chosen, Rect: r, Do: choose,
		Draw: func(c *paint.Canvas, r paint.Rect, s widgets.State) {
			widgets.Panel(c, r, s)
			if chosen {
				c.Round(r, widgets.Radius, widgets.Accent)
			}
			text.Draw(c, r)
		}})
}
