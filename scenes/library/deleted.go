package library

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/sprites"
)

// deletedGames lists the games that were deleted. A tap brings one back.
type deletedGames struct {
	screen.NoHooks
	*screen.Kit
	games gameGrid
}

func (*deletedGames) Name() string { return "deleted" }

func (d *deletedGames) Enter() { d.Reload() }

func (d *deletedGames) Reload() { d.games.show(d.Store.Deleted()) }

func (d *deletedGames) Update() { d.games.loadInView() }

func (d *deletedGames) Describe(area paint.Rect) {
	var list paint.Rect
	erase := screen.Enabled(d.Button("empty", sprites.IconDelete, i18n.DeleteForGood, d.askToErase), !d.games.empty())
	d.Nav.Page(screen.GridWidth, i18n.DeletedGames, layout.Box{}, screen.Stack(layout.Into(&list), d.UI.Button(erase))).Place(area)
	d.games.box(i18n.NothingDeleted, d.row).Place(list) // last, so that Tab reaches the button before a long list
}

func (d *deletedGames) row(id input.ID, game *store.Game) layout.Box {
	row := gameRow(d.Kit, id, game, func() {
		undelete(d.Kit, game)
		d.Reload()
	})
	row.Mark, row.MarkLabel = sprites.IconUndo, d.Say(i18n.BringBack)
	return d.UI.Row(row).Height(gameRowHeight)
}

func (d *deletedGames) askToErase() {
	yes := d.Button("yes", sprites.IconDelete, i18n.Delete, func() {
		d.Store.EmptyDeleted()
		d.Nav.Back()
	})
	d.Nav.Warn(i18n.DeleteForGood, d.Say(i18n.CannotBeUndone), yes)
}

// undelete brings a game back to My games, and says so.
func undelete(k *screen.Kit, game *store.Game) {
	k.Store.Undelete(game)
	k.UI.Reset() // other games now stand in the same rows
	k.Announce(k.Say(i18n.BroughtBack))
}
