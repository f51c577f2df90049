// Package details is the dialog in which a game's names, event and date are edited.
package details

import (
	"strings"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// longest is how many characters a field takes.
const longest = 120

type dialog struct {
	*screen.Kit
	game         *store.Game
	shown, typed store.Details
	badDate      bool
	saved        func()
}

// Button returns the button that opens the dialog. It calls saved once the game is stored with its new details.
func Button(k *screen.Kit, game *store.Game, saved func()) widgets.Button {
	return k.Button("details", sprites.IconPeople, i18n.GameDetails, func() {
		d := &dialog{Kit: k, game: game, shown: game.Details(), typed: game.Details(), saved: saved}
		// To save the game makes today its last change, so the day on which it was played here is offered as its date.
		if d.typed.Date == "" && game.Over() && !game.Study && !game.Unscored && !game.Annotated() {
			d.typed.Date = zone.In(game.Changed).Format(time.DateOnly)
		}
		k.Nav.OpenDialog(k.Say(i18n.GameDetails), d.content)
	})
}

func (d *dialog) content() layout.Box {
	const labelWidth = 96
	row := func(label i18n.Text, f widgets.Field, next input.ID) layout.Box {
		f.Label, f.Limit = d.Say(label), longest
		if f.Submit == nil {
			f.Submit = func() { d.UI.SetFocus(next) }
		}
		return layout.Row(widgets.Gap, d.UI.Text(f.Label, widgets.Strong.Sized(15).In(widgets.Muted)).Width(labelWidth), d.UI.Field(f)).
			Height(widgets.FieldHeight(1))
	}
	date := widgets.Field{
		ID: "date", Hint: d.Say(i18n.DateHint), Value: &d.typed.Date, Literal: true, Submit: d.save, Changed: func() { d.badDate = false },
	}
	return screen.Stack(
		row(i18n.Black, widgets.Field{ID: "name-black", Value: &d.typed.Names[logic.Black]}, "name-white"),
		row(i18n.White, widgets.Field{ID: "name-white", Value: &d.typed.Names[logic.White]}, "event"),
		row(i18n.DetailEvent, widgets.Field{ID: "event", Value: &d.typed.Event}, "date"),
		row(i18n.DetailDate, date, ""),
		layout.If(d.badDate, d.UI.Paragraph(d.dateRule(), widgets.Small.In(widgets.Warning))),
		d.UI.Button(screen.Primary(d.Button("save-details", sprites.IconCheck, i18n.SaveDetails, d.save))),
	)
}

func (d *dialog) dateRule() string {
	return d.Say(i18n.BadDate, zone.In(d.Now()).Format(time.DateOnly))
}

func (d *dialog) save() {
	if d.typed.Date != d.shown.Date { // a file's own way to write it may stay
		date, ok := parseDate(d.typed.Date, d.Say(i18n.DayLayout))
		if !ok {
			d.badDate = true
			d.Announce(d.dateRule())
			return
		}
		d.typed.Date = date
	}
	d.Nav.CloseDialog()
	d.Store.Refresh(d.game)
	d.game.SetDetails(d.typed)
	d.Store.Save(d.game)
	d.saved()
}

// parseDate returns a day, a month or a year as SGF writes it. It takes the year first, or the language's own order of a day.
func parseDate(text, ownLayout string) (date string, ok bool) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", true
	}
	hyphens := strings.NewReplacer(".", "-", "/", "-", " ", "-", "02", "2", "01", "1")
	parts := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("-./ ", r) }), "-")
	for _, form := range [...]struct{ read, write string }{
		{"2006-1-2", time.DateOnly}, {hyphens.Replace(ownLayout), time.DateOnly}, {"2006-1", "2006-01"}, {"2006", "2006"},
	} {
		if day, err := time.Parse(form.read, parts); err == nil {
			return day.Format(form.write), true
		}
	}
	return "", false
}

// Occasion returns a game's event, and the date that it states or else its last change.
func Occasion(k *screen.Kit, game *store.Game) (event, date string) {
	d := game.Details()
	if day, err := time.Parse(time.DateOnly, d.Date); err == nil {
		return d.Event, day.Format(k.Say(i18n.DayLayout))
	}
	if d.Date == "" || strings.HasPrefix(d.Date, "?") { // as PGN has it for a date that is not known
		return d.Event, zone.In(game.Changed).Format(k.Say(i18n.DateLayout))
	}
	return d.Event, d.Date
}
