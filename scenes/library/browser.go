package library

import (
	"slices"
	"strconv"

	"fiverow/internal/collection"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

const (
	shortList     = 8 // so many games need no search
	summaryHeight = 70
)

// browser lists and searches a collection's games. It describes just those in view. A game is known by its number, from 1.
// For a child it is a plain list of a file's games.
type browser struct {
	screen.NoHooks
	*screen.Kit
	open   Routes
	shelf  *collections.Shelf
	source *collections.Source
	take   func(nth int) // brings in a game of a file that is not kept

	query     query
	searching *collections.Task
	games     *collection.Collection // those that are listed, or about to be
	found     []int
	narrowed  bool // just the found ones are listed
	pane      widgets.Pane
}

func newBrowser(k *screen.Kit, open Routes, source *collections.Source) *browser {
	b := &browser{Kit: k, open: open, shelf: open.CollectionShelf(), source: source}
	b.query = query{Kit: k, changed: func() { b.search(true) }}
	return b
}

func (*browser) Name() string { return BrowserName }

func (b *browser) Enter() {
	b.Reload()
	b.Update()
}

func (b *browser) Reload() {
	if b.source.Own() {
		b.shelf.OwnGames()
	}
}

func (b *browser) Update() {
	if b.games != b.source.Games {
		b.games, b.found = b.source.Games, nil
		b.search(false)
	}
}

// Key goes to either end of the list, which no wheel would reach in a large collection.
func (b *browser) Key(key input.Key) bool {
	switch {
	case b.UI.Typing():
		return false
	case key == input.KeyFirst:
		b.pane.ScrollTo(0)
	case key == input.KeyLast:
		b.pane.ScrollTo(layout.Unlimited)
	default:
		return false
	}
	return true
}

// search starts the search anew. The last one's games stay in the list until it is done.
func (b *browser) search(toTop bool) {
	b.searching.Cancel()
	show := func(found []int, _ error) { // it fails only if it is cancelled
		b.found, b.narrowed = found, b.query.active()
		if toTop {
			b.pane = widgets.Pane{}
			b.Announce(b.about())
		}
		b.Invalidate(screen.Everything)
	}
	if b.query.active() {
		b.searching = collections.When(b.shelf, b.games.Search(b.query.forCollection()), show)
	} else {
		show(nil, nil)
	}
}

// Describe adds the long list last, so that Tab reaches the buttons before it.
func (b *browser) Describe(area paint.Rect) {
	var list paint.Rect
	var body layout.Box
	switch {
	case b.source.Err != nil:
		body = mouseSays(b.Kit, collections.Trouble(b.source.Err))
	case b.games == nil:
		body = layout.Column(0, layout.Space(), collections.Progress(b.Kit, b.Say(i18n.OpeningCollection), b.source.Opening.Percent()),
			layout.Space())
	default:
		about := b.UI.Text(b.about(), widgets.Small).Height(28).Pad(widgets.Tight, 0)
		body = layout.Column(widgets.Tight, layout.If(b.games.Len() > shortList || b.query.active(), b.query.bar()), about,
			screen.Stack(layout.Into(&list), layout.If(!b.Prefs.Child, b.buttons())))
	}
	title := b.shelf.Name(b.source)
	if b.Prefs.Child {
		title = b.Say(i18n.ChooseAGame)
	}
	b.Nav.NamedPage(screen.GridWidth, title, layout.Box{}, body).Place(area)
	if b.games != nil {
		b.list(list.W).Place(list)
	}
}

// about counts the games: those that were found, or else all and the bad ones.
func (b *browser) about() string {
	switch {
	case b.narrowed:
		return collections.Join(b.Say(i18n.FoundAmong, len(b.found), b.games.Len()), b.query.filterWords())
	case b.games.Bad() > 0:
		return collections.Join(b.Count(i18n.GamesKept, b.games.Len()), b.Count(i18n.BadGames, b.games.Bad()))
	}
	return b.Count(i18n.GamesKept, b.games.Len())
}

func (b *browser) buttons() layout.Box {
	if b.source.Keeping.Running() {
		return collections.Progress(b.Kit, b.Say(i18n.KeepingCollection), b.source.Keeping.Percent()).Height(widgets.ButtonHeight)
	}
	readable := b.games.Len() > b.games.Bad()
	explore := screen.Enabled(b.Button("explore", sprites.IconMap, i18n.TabExplorer, b.explore), readable)
	if !b.source.Passing() {
		return b.UI.Button(screen.Primary(explore)).Widths(0, screen.FormWidth)
	}
	keep := screen.Primary(b.Button("keep", sprites.IconSave, i18n.KeepCollection, func() { b.shelf.Keep(b.source) }))
	return b.UI.Buttons(screen.Enabled(keep, readable), explore).Widths(0, screen.ListWidth)
}

// explore opens the explorer on an empty board of the collection's game, or at the opening that is searched for.
func (b *browser) explore() {
	if sample, ok := b.source.Sample(); ok {
		b.shelf.Choose(b.source)
		b.open.OpenExplorer(sample.Position.Rules(), b.query.opening)
	}
}

func (b *browser) list(width float64) layout.Box {
	count, nth := b.games.Len(), func(i int) int { return i + 1 }
	if b.narrowed {
		count, nth = len(b.found), func(i int) int { return b.found[i] }
	}
	switch {
	case count == 0 && b.searching.Running():
		return layout.Box{}
	case count == 0 && b.narrowed:
		return mouseSays(b.Kit, i18n.NothingFound)
	case count == 0:
		return mouseSays(b.Kit, i18n.NoGamesYet)
	}
	columns := screen.ColumnsFor(width)
	return b.UI.List(&b.pane, summaryHeight, (count+columns-1)/columns, func(row int) layout.Box {
		cells := slices.Repeat([]layout.Box{layout.Space()}, columns)
		for column := range min(columns, count-row*columns) {
			cells[column] = b.row(nth(row*columns + column))
		}
		return layout.Grid(columns, widgets.Gap, cells...)
	})
}

// row names a game's players, how it went, and where. Its text is fitted only as it is drawn, so that scrolling costs little.
func (b *browser) row(nth int) layout.Box {
	game, number := b.games.Summary(nth), strconv.Itoa(nth)
	kind := b.Say(topics.Games[game.Game].Name)
	if game.Opening != 0 && !b.Prefs.Child {
		kind = b.OpeningName(game.Opening)
	}
	course, courseStyle := collections.Join(kind, b.Say(words.ResultTexts[game.Result]), b.Count(i18n.Moves, game.Moves)), widgets.Small
	if game.Err != nil {
		course, courseStyle.Ink = b.Say(i18n.CannotOpen), widgets.Warning
	}
	players := func(letters int) string { return collections.Players(b.Words, game, letters) }
	occasion := func(letters int) string { return collections.Occasion(game, letters) }
	node := widgets.Node{ID: input.ID("game-" + number), Role: access.Button, Do: func() { b.openNth(nth) }}
	node.Label = widgets.Spoken(players(collections.Longest), course, occasion(collections.Longest))
	if b.source.Own() {
		number = "" // it changes with each game that is played
	} else {
		node.Label = number + ". " + node.Label
	}
	node.Draw = func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		widgets.Panel(c, r, state)
		r = r.Inset(12, 7)
		line := func(at paint.Rect, style widgets.Style, text func(int) string) {
			collections.DrawLine(c, at, collections.Fitted(style, at.W, text), style)
		}
		line(r.CutTop(22, 0), widgets.Strong.Sized(15), players)
		line(r.CutTop(r.H/2, 0), courseStyle, func(letters int) string { return words.Shortened(course, 2*letters) })
		collections.DrawLine(c, r.CutRight(widgets.Small.Width(number), widgets.Gap), number, widgets.Small)
		line(r, widgets.Small, occasion)
	}
	return b.UI.Box(node).Height(summaryHeight)
}

func (b *browser) openNth(nth int) {
	if b.source.Passing() {
		b.take(nth)
		return
	}
	game, warnings, err := b.shelf.Game(b.source, nth)
	if err != nil {
		b.Nav.Explain(i18n.CannotOpen, b.ErrorWords(err))
		return
	}
	if !game.Over() && !game.Study { // one's own, which a review would turn into practice
		b.open.OpenGame(game)
		return
	}
	b.open.OpenReviewAlone(game)
	fileOpener{b.Kit, b.open}.showWarnings(warnings)
}
