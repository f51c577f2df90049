package library

import (
	"cmp"
	"slices"
	"strings"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// longestSearch is how many letters a search field takes.
const longestSearch = 80

// search narrows My games down by words, by how a game stands, and by which game it is.
type search struct {
	*screen.Kit
	changed func()

	shown    bool
	text     string
	standing *standing // nil for all
	game     string    // its name in a record, or "" for all
	headings map[store.Entry]store.Heading
}

// standing is a filter by how a game stands for the player.
type standing struct {
	id    input.ID
	label i18n.Text
	holds func(store.Entry, store.Heading) bool
}

// standings has the filters in the order of their buttons. A game between two people at this device is neither won nor lost.
var standings = []*standing{
	{"unfinished", i18n.FilterUnfinished, func(e store.Entry, _ store.Heading) bool { return e.State == store.Unfinished }},
	{"finished", i18n.FilterFinished, func(e store.Entry, h store.Heading) bool {
		return e.State != store.Unfinished && !isStudy(e, h)
	}},
	{"won", i18n.FilterWon, func(e store.Entry, h store.Heading) bool {
		return e.State == store.Won && h.Opponent.Holder != match.Here
	}},
	{"lost", i18n.FilterLost, func(e store.Entry, h store.Heading) bool {
		return e.State == store.Lost && h.Opponent.Holder != match.Here
	}},
	{"studies", i18n.FilterStudies, func(e store.Entry, h store.Heading) bool { return isStudy(e, h) || h.Notes }},
}

// isStudy reports whether a game is a real study. A file's game that stops before its stated result is stored as one too, but is none.
func isStudy(e store.Entry, h store.Heading) bool { return e.State == store.Studied && !h.Result }

func (s *search) filtered() bool { return s.standing != nil || s.game != "" }
func (s *search) active() bool   { return s.filtered() || strings.TrimSpace(s.text) != "" }

// narrow returns the entries that the search finds. It reads each game's heading once.
func (s *search) narrow(entries []store.Entry) []store.Entry {
	if !s.active() {
		return entries
	}
	wanted := strings.Fields(collection.Fold(s.text))
	before := s.headings
	s.headings = make(map[store.Entry]store.Heading, len(entries))
	return slices.DeleteFunc(entries, func(e store.Entry) bool {
		h, known := before[e]
		if !known {
			h = s.Store.Heading(e)
		}
		s.headings[e] = h
		return !s.passesFilters(e, h) || !s.hasWords(e, h, wanted)
	})
}

func (s *search) passesFilters(e store.Entry, h store.Heading) bool {
	return (s.standing == nil || s.standing.holds(e, h)) && (s.game == "" || s.game == h.Game.String())
}

// hasWords reports whether each word is found in a game's tags, or in what the game and its animal are called.
func (s *search) hasWords(e store.Entry, h store.Heading, wanted []string) bool {
	parts := []string{
		h.Tags,
		s.Say(topics.Games[h.Game].Name),
		s.Say(topics.GameName(logic.Rules{Game: h.Game, Slide: h.Slide})),
		s.Say(h.Opponent.Animal.Name()),
	}
	if isStudy(e, h) {
		parts = append(parts, s.Say(i18n.Study))
	}
	text := collection.Fold(strings.Join(parts, " "))
	return !slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
}

// toggle is the button that shows the search, or ends it and forgets what was searched for.
func (s *search) toggle() layout.Box {
	flip := func() {
		*s = search{Kit: s.Kit, changed: s.changed, shown: !s.shown}
		s.changed()
	}
	if s.shown {
		return s.UI.Button(screen.Bare(s.Button("end-search", sprites.IconClose, i18n.EndSearch, flip)))
	}
	return s.UI.Button(screen.Bare(s.Button("search", sprites.IconSearch, i18n.Search, flip)))
}

// bar is the field for the words and the button for the filters, while the search is shown.
func (s *search) bar() layout.Box {
	field := widgets.Field{
		ID: "search-text", Label: s.Say(i18n.Search), Hint: s.Say(i18n.SearchHint), Value: &s.text, Limit: longestSearch, Changed: s.changed,
	}
	filter := s.Button("filter", sprites.IconOptions, i18n.Filter, func() { s.Nav.OpenDialog(s.Say(i18n.Filter), s.filters) })
	if s.filtered() {
		filter = screen.Primary(filter)
	}
	return layout.If(s.shown, layout.Row(widgets.Gap, s.UI.Field(field), s.UI.Button(filter).Width(104)))
}

func (s *search) filters() layout.Box {
	states := []widgets.Option[*standing]{{ID: "filter-any-state", Label: s.Say(i18n.All)}}
	for _, st := range standings {
		states = append(states, widgets.Option[*standing]{ID: "filter-" + st.id, Value: st, Label: s.Say(st.label)})
	}
	var games []widgets.Option[string]
	for _, game := range logic.Games() {
		id := input.ID("filter-" + game.String())
		games = append(games, widgets.Option[string]{ID: id, Value: game.String(), Label: s.Say(topics.Games[game].Name)})
	}
	slices.SortFunc(games, func(a, b widgets.Option[string]) int { return cmp.Compare(a.Label, b.Label) })
	games = slices.Insert(games, 0, widgets.Option[string]{ID: "filter-any-game", Label: s.Say(i18n.All)})
	return layout.Column(widgets.Wide,
		widgets.ChoiceRows(&s.UI, 3, &s.standing, s.changed, states...),
		widgets.ChoiceRows(&s.UI, 4, &s.game, s.changed, games...),
		s.UI.Button(screen.Primary(s.Button("done", sprites.IconCheck, i18n.Done, s.Nav.CloseDialog))),
	)
}
