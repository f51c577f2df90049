// Package library has My games with its search and its deleted games and the collections, and opens game files.
package library

import (
	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/collections"
	"fiverow/internal/ui/details"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/logic/record"
	"fiverow/sprites"
)

// The names of the screens that stay beneath a game which is opened from them.
const (
	Name        = "games"      // My games
	BrowserName = "collection" // the games of a collection or a file
)

// Routes is where My games and an opened file lead.
type Routes interface {
	screen.StudyRoutes
	// OpenGame opens a game in place of any other.
	OpenGame(*store.Game)
	// OpenReviewAlone opens a game's review in place of any other game.
	OpenReviewAlone(*store.Game)
	// OpenReview opens a game's review above the screen that shows.
	OpenReview(*store.Game)
	// OpenLink takes a link's moves to the game that they belong to.
	OpenLink(record.Record)
	// OpenExplorer opens the explorer on a new board like one with some rules, at a named opening unless that is 0.
	OpenExplorer(like logic.Rules, at logic.NamedOpening)
	CollectionShelf() *collections.Shelf
}

// myGames lists the current player's stored games.
type myGames struct {
	screen.NoHooks
	*screen.Kit
	share *share.Sharing
	open  Routes

	search      search
	games       gameGrid
	anyDeleted  bool
	lastDeleted *store.Game // one tap brings it back
}

// New returns My games.
func New(k *screen.Kit, open Routes) screen.Scene {
	m := &myGames{Kit: k, share: share.New(k), open: open, games: gameGrid{Kit: k}}
	m.search = search{Kit: k, changed: m.reloadAtTop}
	return m
}

func (*myGames) Name() string { return Name }

func (m *myGames) Enter() { m.Reload() }

func (m *myGames) Reload() {
	m.anyDeleted = len(m.Store.Deleted()) > 0
	m.games.show(m.search.narrow(m.Store.Games()))
}

func (m *myGames) reloadAtTop() {
	m.games.pane = widgets.Pane{}
	m.Reload()
}

func (m *myGames) Update() { m.games.loadInView() }

// Describe adds the parts in the order in which Tab reaches them: all of the search, the other buttons, and last the long list.
func (m *myGames) Describe(area paint.Rect) {
	var bin, belowSearch, list paint.Rect
	corner := layout.Row(0,
		layout.If(!m.Prefs.Child && !m.search.shown, m.collectionsButton()),
		layout.If(m.anyDeleted, layout.Into(&bin).Width(widgets.Finger)),
		layout.If(!m.games.empty() || m.search.shown, m.search.toggle()),
	)
	m.Nav.Page(screen.GridWidth, i18n.MyGames, corner, layout.Column(12, m.search.bar(), layout.Into(&belowSearch))).Place(area)
	m.binButton().Place(bin)
	screen.Stack(layout.Into(&list), m.undeleteButton(), m.toolbar()).Place(belowSearch)

	ifEmpty := i18n.NoGamesYet
	if m.search.active() {
		ifEmpty = i18n.NothingFound
	}
	m.games.box(ifEmpty, m.row).Place(list)
	if !m.search.shown {
		m.UI.StartAt("game-1")
	}
}

// collectionsButton has its label where the title leaves room for that.
func (m *myGames) collectionsButton() layout.Box {
	open := m.Button("collections", sprites.IconBook, i18n.Collections, func() {
		m.Nav.Push(&shelfList{Kit: m.Kit, shelf: m.open.CollectionShelf(), open: m.open})
	})
	if m.Class() == layout.Upright {
		return m.UI.Button(screen.Bare(open))
	}
	return m.UI.Button(open).Size(156, widgets.Finger).Pad(widgets.Tight, 0)
}

func (m *myGames) binButton() layout.Box {
	open := func() {
		m.lastDeleted = nil
		m.Nav.Push(&deletedGames{Kit: m.Kit, games: gameGrid{Kit: m.Kit}})
	}
	return layout.If(m.anyDeleted, m.UI.Button(screen.Bare(m.Button("deleted", sprites.IconDelete, i18n.DeletedGames, open))))
}

// toolbar is the ways to bring in a game or a position. It stands below the games, and makes way for the search.
func (m *myGames) toolbar() layout.Box {
	var buttons []widgets.Button
	if m.Host.Abilities().PickFile {
		buttons = append(buttons, m.Button("open-file", sprites.IconFolder, i18n.OpenFile, m.Host.PickFile))
	}
	if m.Host.Abilities().Paste {
		buttons = append(buttons, m.Button("paste", sprites.IconClipboard, i18n.Paste, m.Host.Paste))
	}
	buttons = append(buttons, screen.StudyButtons(m.Kit, m.open)...)
	return layout.If(!m.search.shown, m.UI.Toolbar(len(buttons), buttons...).Height(58).Widths(0, screen.ListWidth))
}

func (m *myGames) undeleteButton() layout.Box {
	game := m.lastDeleted
	undo := func() {
		undelete(m.Kit, game)
		m.lastDeleted = nil
		m.Reload()
	}
	return layout.If(game != nil, m.UI.Button(screen.Primary(m.Button("undelete", sprites.IconUndo, i18n.BringBack, undo))))
}

// row opens a game. A button for all else that can be done with the game lies over its end.
func (m *myGames) row(id input.ID, game *store.Game) layout.Box {
	row := gameRow(m.Kit, id, game, func() { m.open.OpenGame(game) })
	row.Spare = widgets.Finger - widgets.Gap
	if session.WaitsForUs(game) {
		row.Look = widgets.Primary
	}
	more := screen.Bare(m.Button(id+"-more", sprites.IconMore, i18n.More, func() { m.openActions(game) }))
	more.Spoken = more.Label + ": " + row.Label + ", " + dateOf(m.Kit, game)
	return layout.Row(0, layout.Space(), m.UI.Button(more).Height(gameRowHeight)).Over(m.UI.Row(row).At)
}

func (m *myGames) openActions(game *store.Game) {
	m.Store.Refresh(game)
	m.Nav.OpenActions(m.GameTitle(game), func() []widgets.Button {
		resume := m.Button("resume", sprites.IconPlay, i18n.Continue, func() { m.open.OpenGame(game) })
		buttons := []widgets.Button{
			screen.Enabled(resume, !game.Over() && !game.Study),
			m.Button("review", sprites.IconChart, i18n.ReplayAndReview, func() { m.open.OpenReview(game) }),
			m.share.ShareButton(m.share.Stored(game, m.Reload)),
			m.Button("delete", sprites.IconDelete, i18n.Delete, func() { m.delete(game) }),
		}
		if !m.Prefs.Child {
			buttons = append(buttons, details.Button(m.Kit, game, m.Reload))
		}
		return buttons
	})
}

func (m *myGames) delete(game *store.Game) {
	m.Store.Delete(game)
	m.lastDeleted = game
	m.Announce(m.Say(i18n.Deleted))
	m.Reload()
}
