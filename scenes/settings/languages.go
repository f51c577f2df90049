package settings

import (
	"errors"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// Languages keeps the game in the language that the player has chosen, or has left to the system.
type Languages struct {
	*screen.Kit
	shelf   i18n.Shelf
	setting string    // as it was last followed
	wanted  string    // becomes the setting once its language is there
	awaited i18n.Code // while it is being fetched, the game stays in the language before
}

// NewLanguages turns the game to the language that the settings ask for.
func NewLanguages(k *screen.Kit) *Languages {
	l := &Languages{Kit: k, shelf: k.Host.Languages()}
	l.Lang = i18n.English
	l.applySetting()
	return l
}

// applySetting turns to the language that the settings ask for.
func (l *Languages) applySetting() {
	l.setting = l.Prefs.Language
	l.turnTo(l.setting)
}

// codeFor returns the language that a setting stands for. The empty one leaves it to the system.
func (l *Languages) codeFor(setting string) i18n.Code {
	return i18n.Match(l.shelf.Codes(), append([]string{setting}, l.Host.Locales()...)...)
}

func (l *Languages) turnTo(setting string) {
	l.wanted, l.awaited = setting, l.codeFor(setting)
	l.Invalidate(screen.Everything)
	if names := l.shelf.Names(l.awaited); !paint.CanDraw(names.Own) {
		l.use(i18n.English)
		l.Nav.Notify(l.Say(i18n.NoFontFor, names.InEnglish))
	}
	l.receive()
}

// use ends the wait for a language, and stores the choice that led to it.
func (l *Languages) use(lang *i18n.Language) {
	l.Lang, l.awaited = lang, ""
	if l.wanted != l.setting {
		l.setting, l.Prefs.Language = l.wanted, l.wanted
		l.Prefs.Save()
	}
}

// inEffect returns the setting, or the language that the game speaks in its place if the setting's cannot be had.
func (l *Languages) inEffect() i18n.Code {
	if l.codeFor(l.setting) == l.Lang.Code {
		return i18n.Code(l.setting)
	}
	return l.Lang.Code
}

func (l *Languages) Update() {
	if l.setting != l.Prefs.Language { // another player's turn at the device
		l.applySetting()
	}
	l.receive()
}

func (l *Languages) receive() {
	if l.awaited == "" {
		return
	}
	switch lang, err := l.shelf.Load(l.awaited); {
	case errors.Is(err, i18n.ErrOnItsWay):
		return
	case err != nil:
		l.Nav.Notify(l.Say(i18n.LanguageNotFetched, l.shelf.Names(l.awaited).Own))
	default:
		l.use(lang)
	}
	l.awaited = ""
	l.Invalidate(screen.Everything)
}

// describeRow adds the way to the list. Its globe is for a player who cannot read the language in use.
func (l *Languages) describeRow(col *paint.Rect) {
	row := widgets.Row{Button: l.Button("language", sprites.IconGlobe, i18n.OwnName, l.openList), Mark: sprites.IconRight}
	row.Spoken = l.Say(i18n.LanguageName) + ": " + row.Label
	if l.inEffect() == "" {
		row.Detail = l.Say(i18n.Auto)
	}
	l.CutSection(col, l.Say(i18n.LanguageName))
	l.UI.Row(row).At(col.CutTop(52, widgets.Gap))
}

func (l *Languages) openList() {
	const columns, height = 2, 52
	l.Nav.OpenCutDialog(l.Say(i18n.LanguageName), func(col *paint.Rect) {
		codes := l.shelf.Codes()
		l.describeChoice(col.CutTop(height-widgets.Gap, widgets.Gap), "language-auto", "", l.Say(i18n.Auto), "")
		rows := (len(codes) + columns - 1) / columns
		cells := col.CutTop(float64(rows)*height-widgets.Gap, 0).Grid(columns, rows, widgets.Gap)
		for i, code := range codes {
			names := l.shelf.Names(code)
			name, detail := names.Own, ""
			if !paint.CanDraw(name) {
				name, detail = names.InEnglish, l.Say(i18n.NoFont)
			}
			l.describeChoice(cells[i], input.ID("language-"+code), code, name, detail)
		}
	})
}

func (l *Languages) describeChoice(r paint.Rect, id input.ID, code i18n.Code, name, detail string) {
	chosen, style := l.inEffect() == code, widgets.Strong.Centred()
	if chosen {
		style = style.In(widgets.OnAccent)
	}
	text := l.UI.FitPair(name, detail, style, r.W-widgets.Gap, r.H)
	choose := func() {
		l.Nav.CloseDialog()
		l.turnTo(string(code))
	}
	l.UI.Add(widgets.Node{ID: id, Role: access.Radio, Label: widgets.Spoken(name, detail), On: chosen, Rect: r, Do: choose,
		Draw: func(c *paint.Canvas, r paint.Rect, s widgets.State) {
			widgets.Panel(c, r, s)
			if chosen {
				c.Round(r, widgets.Radius, widgets.Accent)
			}
			text.Draw(c, r)
		}})
}
