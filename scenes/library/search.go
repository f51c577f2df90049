package library

import (
	"cmp"
	"slices"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// search narrows My games down by words, by how a game stands, and by which game it is.
type search struct {
	*screen.Kit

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

// Between two people at one device nobody is "I", so those games are neither won nor lost.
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

// isStudy tells a study from a file's game that is kept as one because it ends before its stated result.
func isStudy(e store.Entry, h store.Heading) bool { return e.State == store.Studied && !h.Result }

func (s *search) filtered() bool { return s.standing != nil || s.game != "" }
func (s *search) active() bool   { return s.filtered() || strings.TrimSpace(s.text) != "" }

// narrow returns the entries that the search finds. It reads each game's heading once.
func (s *search) narrow(entries []store.Entry) []store.Entry {
	if !s.active() {
		return entries
	}
	before, wanted := s.headings, strings.Fields(plainLetters(s.text))
	s.headings = make(map[store.Entry]store.Heading, len(entries))
	return slices.DeleteFunc(entries, func(e store.Entry) bool {
		h, known := before[e]
		if !known {
			h = s.Store.Heading(e)
		}
		s.headings[e] = h
		if s.standing != nil && !s.standing.holds(e, h) || s.game != "" && s.game != h.Game.String() {
			return true
		}
		text := plainLetters(h.Tags + " " + s.Say(topics.Games[h.Game].Name) + " " + s.Say(topics.GameName(logic.Rules{Game: h.Game, Slide: h.Slide})) + " " + s.Say(h.Opponent.Animal.Name()))
		if isStudy(e, h) {
			text += " " + plainLetters(s.Say(i18n.Study))
		}
		return slices.ContainsFunc(wanted, func(word string) bool { return !strings.Contains(text, word) })
	})
}

var accents = strings.NewReplacer("å", "a", "ä", "a", "á", "a", "à", "a", "é", "e", "è", "e", "í", "i", "ö", "o", "ó", "o", "ø", "o", "ü", "u", "ú", "u", "ß", "ss",
	"ñ", "n", "ą", "a", "ć", "c", "ę", "e", "ł", "l", "ń", "n", "ś", "s", "ź", "z", "ż", "z", "ё", "е")

// plainLetters lets "asa" find "Åsa".
func plainLetters(text string) string { return accents.Replace(strings.ToLower(text)) }

func (s *search) toggleButton(changed func()) widgets.Button {
	toggle := func() {
		*s = search{Kit: s.Kit, shown: !s.shown}
		changed()
	}
	if s.shown {
		return screen.Bare(s.Button("end-search", sprites.IconClose, i18n.EndSearch, toggle))
	}
	return screen.Bare(s.Button("search", sprites.IconSearch, i18n.Search, toggle))
}

func (s *search) describe(r paint.Rect, nav *screen.Navigator, changed func()) {
	filter := s.Button("filter", sprites.IconOptions, i18n.Filter, func() { s.openFilters(nav, changed) })
	if s.filtered() {
		filter = screen.Primary(filter)
	}
	button := r.CutRight(104, widgets.Gap)
	s.UI.Field(widgets.Field{ID: "search-text", Label: s.Say(i18n.Search), Hint: s.Say(i18n.SearchHint), Value: &s.text, Limit: 80, Changed: changed}).At(r)
	s.UI.Button(filter).At(button)
}

func (s *search) openFilters(nav *screen.Navigator, changed func()) {
	nav.OpenCutDialog(s.Say(i18n.Filter), func(col *paint.Rect) {
		states := []widgets.Option[*standing]{{ID: "filter-any-state", Label: s.Say(i18n.All)}}
		for _, st := range standings {
			states = append(states, widgets.Option[*standing]{ID: "filter-" + st.id, Value: st, Label: s.Say(st.label)})
		}
		games := []widgets.Option[string]{{ID: "filter-any-game", Label: s.Say(i18n.All)}}
		for _, game := range slices.SortedFunc(slices.Values(logic.Games()), func(a, b logic.Game) int {
			return cmp.Compare(s.Say(topics.Games[a].Name), s.Say(topics.Games[b].Name))
		}) {
			games = append(games, widgets.Option[string]{ID: input.ID("filter-" + game.String()), Value: game.String(), Label: s.Say(topics.Games[game].Name)})
		}
		for row := range slices.Chunk(states, 3) {
			widgets.Choice(&s.UI, &s.standing, changed, row...).At(col.CutTop(widgets.Finger, widgets.Tight))
		}
		col.CutTop(widgets.Wide, 0)
		for row := range slices.Chunk(games, 4) {
			widgets.Choice(&s.UI, &s.game, changed, row...).At(col.CutTop(widgets.Finger, widgets.Tight))
		}
		col.CutTop(widgets.Gap, 0)
		s.UI.Button(screen.Primary(s.Button("done", sprites.IconCheck, i18n.Done, nav.CloseDialog))).At(col.CutTop(48, 0))
	})
}
