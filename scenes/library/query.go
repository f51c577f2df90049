package library

import (
	"strconv"
	"strings"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// query is what a collection is searched for, with the controls that say so.
type query struct {
	*screen.Kit
	changed func()

	text     string
	from, to string             // years, as they are typed
	opening  logic.NamedOpening // 0 for any
	result   record.Result      // NoResult for any
}

// yearOf returns a typed year, and 0 until it is one.
func yearOf(text string) int {
	year, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || year < 1000 {
		return 0
	}
	return year
}

func (q *query) active() bool { return q.filterWords() != "" || strings.TrimSpace(q.text) != "" }

// filterWords names the filters that are set.
func (q *query) filterWords() string {
	var result, years string
	if q.result != record.NoResult {
		result = q.Say(words.ResultTexts[q.result])
	}
	if from := yearOf(q.from); from > 0 {
		years = strconv.Itoa(from) + "–"
	}
	if to := yearOf(q.to); to > 0 {
		years = strings.TrimSuffix(years, "–") + "–" + strconv.Itoa(to)
	}
	return collections.Join(q.OpeningName(q.opening), result, years)
}

func (q *query) forCollection() collection.Query {
	wanted := collection.Query{FromYear: yearOf(q.from), ToYear: yearOf(q.to), Opening: q.opening}
	if q.result != record.NoResult {
		wanted.Results = []record.Result{q.result}
	}
	for word := range strings.FieldsSeq(q.text) {
		wanted.Words += q.inLatin(word) + " "
	}
	return wanted
}

// inLatin returns a word as it is, unless it is an opening's name in the player's language.
func (q *query) inLatin(word string) string {
	for o := logic.NamedOpening(1); o <= logic.NamedOpenings; o++ {
		if collection.Fold(word) == collection.Fold(q.OpeningName(o)) {
			return o.String()
		}
	}
	return word
}

// bar is the field for the words, and the button for the filters.
func (q *query) bar() layout.Box {
	field := widgets.Field{
		ID: "search-text", Label: q.Say(i18n.Search), Hint: q.Say(i18n.PlayerEventYear),
		Value: &q.text, Limit: longestSearch, Changed: q.changed,
	}
	filter := q.Button("filter", sprites.IconOptions, i18n.Filter, func() { q.Nav.OpenDialog(q.Say(i18n.Filter), q.filters) })
	if q.filterWords() != "" {
		filter = screen.Primary(filter)
	}
	return layout.Row(widgets.Gap, q.UI.Field(field), layout.If(!q.Prefs.Child, q.UI.Button(filter).Width(104)))
}

func (q *query) filters() layout.Box {
	result := func(id input.ID, value record.Result) widgets.Option[record.Result] {
		return widgets.Option[record.Result]{ID: "filter-" + id, Value: value, Label: q.Say(words.ResultTexts[value])}
	}
	anyResult := widgets.Option[record.Result]{ID: "filter-any-result", Label: q.Say(i18n.All)}
	year := func(id input.ID, label i18n.Text, value *string) layout.Box {
		return q.UI.Field(widgets.Field{
			ID: id, Label: q.Say(i18n.YearFilter) + ": " + q.Say(label), Hint: q.Say(label),
			Value: value, Limit: len("2026"), Literal: true, Changed: q.changed, Submit: q.Nav.CloseDialog,
		})
	}
	reset := q.Button("clear", sprites.IconEraser, i18n.Clear, func() {
		*q = query{Kit: q.Kit, changed: q.changed, text: q.text}
		q.changed()
	})
	return screen.Stack(
		q.openingRow(),
		q.Section(q.Say(i18n.ResultFilter)),
		widgets.ChoiceRows(&q.UI, 2, &q.result, q.changed,
			anyResult, result("drawn", record.Drawn), result("black", record.BlackWon), result("white", record.WhiteWon)),
		q.Section(q.Say(i18n.YearFilter)),
		layout.Row(widgets.Gap, year("from-year", i18n.FromYear, &q.from), year("to-year", i18n.ToYear, &q.to)),
		q.UI.Buttons(reset, screen.Primary(q.Button("done", sprites.IconCheck, i18n.Done, q.Nav.CloseDialog))).Pad(0, widgets.Tight),
	)
}

// openingRow shows the opening that is searched for, and leads to the others.
func (q *query) openingRow() layout.Box {
	pick := func(o logic.NamedOpening) {
		q.opening = o
		q.changed()
		q.Nav.OpenDialog(q.Say(i18n.Filter), q.filters)
	}
	row := widgets.Row{Detail: q.Say(i18n.All), Mark: sprites.IconRight}
	row.Button = q.Button("filter-opening", sprites.IconBook, i18n.OpeningFilter, func() {
		anyOpening := q.UI.Button(q.Button("any-opening", sprites.IconClose, i18n.AnyOpening, func() { pick(0) }))
		collections.AskForOpening(q.Kit, q.opening, layout.If(q.opening != 0, anyOpening), pick)
	})
	if opening := q.opening; opening != 0 {
		row.Detail = q.OpeningName(opening)
		row.Picture = func(c *paint.Canvas, r paint.Rect) { collections.DrawOpening(c, r, opening) }
	}
	return q.UI.Row(row)
}
