package scenes

import (
	"slices"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

const (
	libraryName = "games"
	rowHeight   = 88
)

// libraryRoutes is where My games and an opened file lead.
type libraryRoutes interface {
	// game and reviewAlone open a game in place of any other, and review above the screen that asks.
	game(*store.Game)
	reviewAlone(*store.Game)
	review(*store.Game)
	openLink(record.Record)
	analysis()
	editor()
}

// library is My games, or the deleted ones. It opens just the games whose rows are described.
type library struct {
	noHooks
	*kit
	share *sharing
	open  libraryRoutes

	bin     bool // it lists the deleted games
	inBin   int
	search  search
	entries []store.Entry
	opened  map[store.Entry]*store.Game
	deleted *store.Game // the last, which one tap brings back
	pane    widgets.Pane
}

// newLibrary returns My games.
func newLibrary(k *kit, open libraryRoutes) scene {
	return &library{kit: k, share: newSharing(k), open: open, search: search{kit: k}}
}

func (l *library) name() string {
	if l.bin {
		return "deleted"
	}
	return libraryName
}

func (l *library) enter() { l.reload() }

func (l *library) reload() {
	l.entries = l.store.Deleted()
	l.inBin = len(l.entries)
	if !l.bin {
		l.entries = l.search.narrow(l.store.Games())
	}
	l.update()
}

// grid returns how many games stand side by side, and how many rows that makes.
func (l *library) grid() (columns, rows int) {
	columns = columnsFor(min(gridWidth, l.window.X/l.zoom-4*widgets.Gap))
	return columns, (len(l.entries) + columns - 1) / columns
}

// inView returns the places in the list of the games that are described.
func (l *library) inView() (places []int) {
	columns, rows := l.grid()
	for _, row := range l.pane.Rows(rowHeight, rows) {
		for i := row * columns; i < min(len(l.entries), (row+1)*columns); i++ {
			places = append(places, i)
		}
	}
	return places
}

func (l *library) update() {
	rows := l.inView()
	if !slices.ContainsFunc(rows, func(i int) bool { return l.opened[l.entries[i]] == nil }) {
		return
	}
	before := l.opened
	l.opened = map[store.Entry]*store.Game{}
	l.invalidate(allParts)
	for _, i := range slices.Backward(rows) {
		entry := l.entries[i]
		l.opened[entry] = before[entry]
		if l.opened[entry] == nil {
			l.opened[entry] = l.store.Load(entry)
		}
		if l.opened[entry] == nil { // damaged, or another window has moved it
			l.entries = slices.Delete(l.entries, i, i+1)
		}
	}
}

func thumbnail(game *store.Game, p *prefs) func(*paint.Canvas, paint.Rect) {
	return func(c *paint.Canvas, r paint.Rect) {
		board.Picture(c, r, game.Position, board.Look{Squares: game.Squares, Unmarked: true, HideUnder: p.HideUnderDot}, board.Marks{})
	}
}

func (l *library) describe(area paint.Rect) {
	empty := i18n.NoGamesYet
	if l.bin {
		area, empty = l.describeBinHead(area), i18n.NothingDeleted
	} else if area = l.describeHead(area); l.search.active() {
		empty = i18n.NothingFound
	}
	if len(l.entries) == 0 {
		l.ui.Text(area.Inset(widgets.Wide, 0), l.say(empty), widgets.Body.Centred().In(widgets.Muted))
	}
	columns, rows := l.grid()
	l.ui.List(&l.pane, area, rowHeight, rows, func(row int, r paint.Rect) {
		for column, cell := range r.Grid(columns, 1, widgets.Gap) {
			if i := row*columns + column; i < len(l.entries) && l.opened[l.entries[i]] != nil {
				l.describeGame(cell, input.ID("game-"+strconv.Itoa(i+1)), l.opened[l.entries[i]])
			}
		}
	})
}

func (l *library) describeHead(area paint.Rect) paint.Rect {
	corner, area := l.nav.pageOf(gridWidth, area, i18n.MyGames)
	changed := func() {
		l.pane = widgets.Pane{}
		l.reload()
	}
	if len(l.entries) > 0 || l.search.shown {
		l.ui.Button(corner.CutRight(widgets.Finger, 0), l.search.toggleButton(changed))
	}
	if l.search.shown {
		l.search.describe(area.CutTop(widgets.FieldHeight(1), 12), l.nav, changed)
	}
	if l.inBin > 0 {
		l.ui.Button(corner.CutRight(widgets.Finger, 0), bare(l.button("deleted", sprites.IconDelete, i18n.DeletedGames, l.openBin)))
	}
	var buttons []widgets.Button
	if l.host.Abilities().PickFile {
		buttons = append(buttons, l.button("open-file", sprites.IconFolder, i18n.OpenFile, l.host.PickFile))
	}
	if l.host.Abilities().Paste {
		buttons = append(buttons, l.button("paste", sprites.IconClipboard, i18n.Paste, l.host.Paste))
	}
	buttons = append(buttons, studyButtons(l.kit, l.open)...)
	if !l.search.shown {
		l.ui.Toolbar(area.CutTop(64, 12), len(buttons), buttons...)
	}
	if game := l.deleted; game != nil {
		l.ui.Button(area.CutBottom(48, widgets.Gap), primary(l.button("undelete", sprites.IconUndo, i18n.BringBack, func() { l.undelete(game) })))
	}
	return area
}

func (l *library) openBin() {
	l.deleted = nil
	l.nav.push(&library{kit: l.kit, bin: true})
}

func (l *library) describeBinHead(area paint.Rect) paint.Rect {
	_, area = l.nav.pageOf(gridWidth, area, i18n.DeletedGames)
	yes := l.button("yes", sprites.IconDelete, i18n.Delete, func() {
		l.store.EmptyDeleted()
		l.nav.back()
	})
	ask := func() { l.nav.warn(i18n.DeleteForGood, l.say(i18n.CannotBeUndone), yes) }
	l.ui.Button(area.CutBottom(48, widgets.Gap), enabled(l.button("empty", sprites.IconDelete, i18n.DeleteForGood, ask), len(l.entries) > 0))
	return area
}

func (l *library) describeGame(r paint.Rect, id input.ID, game *store.Game) {
	title := l.gameTitle(game)
	row := widgets.Row{Button: widgets.Button{ID: id, Label: title, Picture: withOpponent(thumbnail(game, l.prefs), game)}}
	row.Detail = l.stateWords(game) + " · " + l.count(i18n.Moves, game.Position.MoveCount())
	row.Detail += "\n" + zone.In(game.Changed).Format(l.say(i18n.DateLayout))
	if game.HasNotes() {
		row.Detail += " · " + l.say(i18n.HasNotes)
	}
	if l.bin {
		row.Do, row.Mark, row.MarkLabel = func() { l.undelete(game) }, sprites.IconUndo, l.say(i18n.BringBack)
		l.ui.Row(r, row)
		return
	}
	row.Do, row.Spare = func() { l.open.game(game) }, widgets.Finger-widgets.Gap
	if waitsForUs(game) {
		row.Look = widgets.Primary
	}
	l.ui.Row(r, row)
	more := bare(l.button(id+"-more", sprites.IconMore, i18n.More, func() { l.openActions(game) }))
	more.Spoken = more.Label + ": " + title + ", " + zone.In(game.Changed).Format(l.say(i18n.DateLayout))
	l.ui.Button(r.CutRight(widgets.Finger, 0), more)
}

func (l *library) openActions(game *store.Game) {
	send := func() {
		l.store.Follow(game)
		l.share.sendStored(game, l.reload)
	}
	l.nav.openActions(l.gameTitle(game), func() []widgets.Button {
		return slices.Concat([]widgets.Button{
			enabled(l.button("resume", sprites.IconPlay, i18n.Continue, func() { l.open.game(game) }), !game.Over() && !game.Study),
			l.button("review", sprites.IconChart, i18n.ReplayAndReview, func() { l.open.review(game) }),
			l.button("delete", sprites.IconDelete, i18n.Delete, func() { l.delete(game) }),
		}, l.share.buttons(game, send))
	})
}

func (l *library) delete(game *store.Game) {
	l.store.Delete(game)
	l.deleted = game
	l.announce(l.say(i18n.Deleted))
	l.reload()
}

func (l *library) undelete(game *store.Game) {
	l.store.Undelete(game)
	l.deleted = nil
	l.ui.Reset() // other games now stand in the same rows
	l.announce(l.say(i18n.BroughtBack))
	l.reload()
}
