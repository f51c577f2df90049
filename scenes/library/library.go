package library

import (
	"slices"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/platform/zone"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/share"
	"fiverow/internal/ui/widgets"
	"fiverow/logic/record"
	"fiverow/sprites"
)

const (
	Name      = "games"
	rowHeight = 88
)

// Routes is where My games and an opened file lead.
type Routes interface {
	// OpenGame and reviewAlone open a game in place of any other, and review above the screen that asks.
	OpenGame(*store.Game)
	OpenReviewAlone(*store.Game)
	OpenReview(*store.Game)
	OpenLink(record.Record)
	OpenAnalysis()
	OpenEditor()
}

// List is My games, or the deleted ones. It opens just the games whose rows are described.
type List struct {
	screen.NoHooks
	*screen.Kit
	share *share.Sharing
	open  Routes

	bin     bool // it lists the deleted games
	inBin   int
	search  search
	Entries []store.Entry
	opened  map[store.Entry]*store.Game
	deleted *store.Game // the last, which one tap brings back
	pane    widgets.Pane
}

// New returns My games.
func New(k *screen.Kit, open Routes) screen.Scene {
	return &List{Kit: k, share: share.New(k), open: open, search: search{Kit: k}}
}

func (l *List) Name() string {
	if l.bin {
		return "deleted"
	}
	return Name
}

func (l *List) Enter() { l.Reload() }

func (l *List) Reload() {
	l.Entries = l.Store.Deleted()
	l.inBin = len(l.Entries)
	if !l.bin {
		l.Entries = l.search.narrow(l.Store.Games())
	}
	l.Update()
}

// grid returns how many games stand side by side, and how many rows that makes.
func (l *List) grid() (columns, rows int) {
	columns = screen.ColumnsFor(min(screen.GridWidth, l.Window.X/l.Zoom-4*widgets.Gap))
	return columns, (len(l.Entries) + columns - 1) / columns
}

// inView returns the places in the list of the games that are described.
func (l *List) inView() (places []int) {
	columns, rows := l.grid()
	for _, row := range l.pane.Rows(rowHeight, rows) {
		for i := row * columns; i < min(len(l.Entries), (row+1)*columns); i++ {
			places = append(places, i)
		}
	}
	return places
}

func (l *List) Update() {
	rows := l.inView()
	if !slices.ContainsFunc(rows, func(i int) bool { return l.opened[l.Entries[i]] == nil }) {
		return
	}
	before := l.opened
	l.opened = map[store.Entry]*store.Game{}
	l.Invalidate(screen.Everything)
	for _, i := range slices.Backward(rows) {
		entry := l.Entries[i]
		l.opened[entry] = before[entry]
		if l.opened[entry] == nil {
			l.opened[entry] = l.Store.Load(entry)
		}
		if l.opened[entry] == nil { // damaged, or another window has moved it
			l.Entries = slices.Delete(l.Entries, i, i+1)
		}
	}
}

func (l *List) Describe(area paint.Rect) {
	empty := i18n.NoGamesYet
	if l.bin {
		area, empty = l.describeBinHead(area), i18n.NothingDeleted
	} else if area = l.describeHead(area); l.search.active() {
		empty = i18n.NothingFound
	}
	if len(l.Entries) == 0 {
		l.UI.Text(l.Say(empty), widgets.Body.Centred().In(widgets.Muted)).At(area.Inset(widgets.Wide, 0))
	}
	columns, rows := l.grid()
	l.UI.CutList(&l.pane, area, rowHeight, rows, func(row int, r paint.Rect) {
		for column, cell := range r.Grid(columns, 1, widgets.Gap) {
			if i := row*columns + column; i < len(l.Entries) && l.opened[l.Entries[i]] != nil {
				l.describeGame(cell, input.ID("game-"+strconv.Itoa(i+1)), l.opened[l.Entries[i]])
			}
		}
	})
}

func (l *List) describeHead(area paint.Rect) paint.Rect {
	corner, area := l.Nav.CutPageOf(screen.GridWidth, area, i18n.MyGames)
	changed := func() {
		l.pane = widgets.Pane{}
		l.Reload()
	}
	if len(l.Entries) > 0 || l.search.shown {
		l.UI.Button(l.search.toggleButton(changed)).At(corner.CutRight(widgets.Finger, 0))
	}
	if l.search.shown {
		l.search.describe(area.CutTop(widgets.FieldHeight(1), 12), l.Nav, changed)
	}
	if l.inBin > 0 {
		l.UI.Button(screen.Bare(l.Button("deleted", sprites.IconDelete, i18n.DeletedGames, l.openBin))).At(corner.CutRight(widgets.Finger, 0))
	}
	var buttons []widgets.Button
	if l.Host.Abilities().PickFile {
		buttons = append(buttons, l.Button("open-file", sprites.IconFolder, i18n.OpenFile, l.Host.PickFile))
	}
	if l.Host.Abilities().Paste {
		buttons = append(buttons, l.Button("paste", sprites.IconClipboard, i18n.Paste, l.Host.Paste))
	}
	buttons = append(buttons, screen.StudyButtons(l.Kit, l.open)...)
	if !l.search.shown {
		l.UI.Toolbar(len(buttons), buttons...).At(area.CutTop(64, 12))
	}
	if game := l.deleted; game != nil {
		l.UI.Button(screen.Primary(l.Button("undelete", sprites.IconUndo, i18n.BringBack, func() { l.undelete(game) }))).At(area.CutBottom(48, widgets.Gap))
	}
	return area
}

func (l *List) openBin() {
	l.deleted = nil
	l.Nav.Push(&List{Kit: l.Kit, bin: true})
}

func (l *List) describeBinHead(area paint.Rect) paint.Rect {
	_, area = l.Nav.CutPageOf(screen.GridWidth, area, i18n.DeletedGames)
	yes := l.Button("yes", sprites.IconDelete, i18n.Delete, func() {
		l.Store.EmptyDeleted()
		l.Nav.Back()
	})
	ask := func() { l.Nav.Warn(i18n.DeleteForGood, l.Say(i18n.CannotBeUndone), yes) }
	l.UI.Button(screen.Enabled(l.Button("empty", sprites.IconDelete, i18n.DeleteForGood, ask), len(l.Entries) > 0)).At(area.CutBottom(48, widgets.Gap))
	return area
}

func (l *List) describeGame(r paint.Rect, id input.ID, game *store.Game) {
	title := l.GameTitle(game)
	row := widgets.Row{Button: widgets.Button{ID: id, Label: title, Picture: panel.WithOpponent(panel.Thumbnail(game, l.Prefs), game)}}
	row.Detail = l.StateWords(game) + " · " + l.Count(i18n.Moves, game.Position.MoveCount())
	row.Detail += "\n" + zone.In(game.Changed).Format(l.Say(i18n.DateLayout))
	if game.HasNotes() {
		row.Detail += " · " + l.Say(i18n.HasNotes)
	}
	if l.bin {
		row.Do, row.Mark, row.MarkLabel = func() { l.undelete(game) }, sprites.IconUndo, l.Say(i18n.BringBack)
		l.UI.Row(row).At(r)
		return
	}
	row.Do, row.Spare = func() { l.open.OpenGame(game) }, widgets.Finger-widgets.Gap
	if session.WaitsForUs(game) {
		row.Look = widgets.Primary
	}
	l.UI.Row(row).At(r)
	more := screen.Bare(l.Button(id+"-more", sprites.IconMore, i18n.More, func() { l.openActions(game) }))
	more.Spoken = more.Label + ": " + title + ", " + zone.In(game.Changed).Format(l.Say(i18n.DateLayout))
	l.UI.Button(more).At(r.CutRight(widgets.Finger, 0))
}

func (l *List) openActions(game *store.Game) {
	send := func() {
		l.Store.Refresh(game)
		l.share.SendStored(game, l.Reload)
	}
	l.Nav.OpenActions(l.GameTitle(game), func() []widgets.Button {
		return slices.Concat([]widgets.Button{
			screen.Enabled(l.Button("resume", sprites.IconPlay, i18n.Continue, func() { l.open.OpenGame(game) }), !game.Over() && !game.Study),
			l.Button("review", sprites.IconChart, i18n.ReplayAndReview, func() { l.open.OpenReview(game) }),
			l.Button("delete", sprites.IconDelete, i18n.Delete, func() { l.delete(game) }),
		}, l.share.Buttons(game, send))
	})
}

func (l *List) delete(game *store.Game) {
	l.Store.Delete(game)
	l.deleted = game
	l.Announce(l.Say(i18n.Deleted))
	l.Reload()
}

func (l *List) undelete(game *store.Game) {
	l.Store.Undelete(game)
	l.deleted = nil
	l.UI.Reset() // other games now stand in the same rows
	l.Announce(l.Say(i18n.BroughtBack))
	l.Reload()
}
