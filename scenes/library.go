package scenes

import (
	"slices"
	"strconv"

	"fiverow/internal/board"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

const libraryName = "games"

// library is My games. It opens just the games whose rows are in view.
type library struct {
	base
	entries []store.Entry
	opened  map[store.Entry]*store.Game
	deleted []*store.Game // the last can be brought back
	pane    widgets.Pane
}

func (*library) name() string { return libraryName }

func (l *library) enter() { l.entries = l.store.Games() }

func (g *Game) thumbnail(game *store.Game) func(*paint.Canvas, paint.Rect) {
	return func(c *paint.Canvas, r paint.Rect) {
		board.Picture(c, r, game.Position, board.Look{Squares: game.Squares, Unmarked: true, HideUnder: g.settings.HideUnderDot}, board.Marks{})
	}
}

func (l *library) describe(area paint.Rect) {
	const rowHeight = 88
	area = l.page(area, i18n.MyGames)
	l.describeImport(&area)
	if len(l.deleted) > 0 {
		undo := l.button("undelete", sprites.IconUndo, i18n.BringBack, l.undelete)
		l.ui.Button(area.CutBottom(48, widgets.Gap), primary(undo))
	}
	if len(l.entries) == 0 {
		l.ui.Text(area.Inset(widgets.Wide, 0), l.say(i18n.NoGamesYet), widgets.Body.Centred().In(widgets.Muted))
	}
	before := l.opened
	l.opened = map[store.Entry]*store.Game{}
	l.ui.Column(&l.pane, area, func(col *paint.Rect) {
		for i := 0; i < len(l.entries); i++ {
			entry, r := l.entries[i], paint.Rect{X: col.X, Y: col.Y, W: col.W, H: rowHeight}
			if l.pane.Near(r) {
				if l.opened[entry] = before[entry]; l.opened[entry] == nil {
					l.opened[entry] = l.store.Load(entry)
				}
				if l.opened[entry] == nil { // damaged, or another window has moved it
					l.entries, i = slices.Delete(l.entries, i, i+1), i-1
					continue
				}
				l.describeGame(r, input.ID("game-"+strconv.Itoa(i+1)), l.opened[entry])
			}
			col.CutTop(rowHeight, widgets.Gap)
		}
	})
}

func (l *library) describeImport(area *paint.Rect) {
	var buttons []widgets.Button
	if l.host.Abilities().PickFile {
		buttons = append(buttons, l.button("open-file", sprites.IconFolder, i18n.OpenFile, l.host.PickFile))
	}
	if l.host.Abilities().Paste {
		buttons = append(buttons, l.button("paste", sprites.IconClipboard, i18n.Paste, l.host.Paste))
	}
	if len(buttons) > 0 {
		l.ui.Buttons(area.CutTop(widgets.Finger, 12), buttons...)
	}
}

func (l *library) describeGame(r paint.Rect, id input.ID, game *store.Game) {
	resume := widgets.Button{ID: id, Label: l.gameTitle(game), Do: func() { l.resume(game) }}
	detail := l.stateWords(game.Position) + " · " + l.count(i18n.Moves, game.Position.Ply()) + "\n" + game.Changed.Format(l.say(i18n.DateLayout))
	l.ui.Row(r, widgets.Row{Button: resume, Detail: detail, Picture: l.thumbnail(game), Spare: widgets.Finger - widgets.Gap})
	l.ui.Button(r.CutRight(widgets.Finger, 0), bare(l.button(id+"-more", sprites.IconMore, i18n.More, func() {
		l.openActions(l.gameTitle(game), func() []widgets.Button {
			return slices.Concat([]widgets.Button{
				enabled(l.button("resume", sprites.IconPlay, i18n.Continue, resume.Do), !game.Position.Over()),
				l.button("review", sprites.IconChart, i18n.ReplayAndReview, func() { l.push(newReview(l.Game, game)) }),
				l.button("delete", sprites.IconDelete, i18n.Delete, func() { l.delete(game) }),
			}, l.shareButtons(game))
		})
	})))
}

func (l *library) delete(game *store.Game) {
	l.store.Delete(game)
	l.deleted = append(l.deleted, game)
	l.host.Announce(l.say(i18n.Deleted))
	l.enter()
}

func (l *library) undelete() {
	last := len(l.deleted) - 1
	l.store.Undelete(l.deleted[last])
	l.deleted = l.deleted[:last]
	l.enter()
}
