package library

import (
	"slices"
	"strconv"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/details"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
)

const gameRowHeight = 88

// gameGrid is a scrolling grid of stored games. It loads just those that are in view, so thousands cost no more than ten.
type gameGrid struct {
	*screen.Kit
	entries []store.Entry
	loaded  map[store.Entry]*store.Game
	pane    widgets.Pane
}

// show replaces the games in the grid.
func (g *gameGrid) show(entries []store.Entry) {
	g.entries = entries
	g.loadInView()
}

func (g *gameGrid) empty() bool { return len(g.entries) == 0 }

// shape returns how many games stand side by side, and how many rows that makes.
// It goes by the window, as the games are loaded before the grid is placed.
func (g *gameGrid) shape() (columns, rows int) {
	columns = screen.ColumnsFor(min(screen.GridWidth, g.Window.X/g.Zoom-4*widgets.Gap))
	return columns, (len(g.entries) + columns - 1) / columns
}

// inView returns the indexes of the entries that the grid describes.
func (g *gameGrid) inView() (indexes []int) {
	columns, rows := g.shape()
	for _, row := range g.pane.Rows(gameRowHeight, rows) {
		for i := row * columns; i < min(len(g.entries), (row+1)*columns); i++ {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// loadInView loads the games that have come into view, and forgets those that have left it.
func (g *gameGrid) loadInView() {
	inView := g.inView()
	if !slices.ContainsFunc(inView, func(i int) bool { return g.loaded[g.entries[i]] == nil }) {
		return
	}
	before := g.loaded
	g.loaded = map[store.Entry]*store.Game{}
	g.Invalidate(screen.Everything)
	for _, i := range slices.Backward(inView) {
		entry := g.entries[i]
		game := before[entry]
		if game == nil {
			game = g.Store.Load(entry)
		}
		if game == nil { // damaged, or another window has moved it
			g.entries = slices.Delete(g.entries, i, i+1)
		}
		g.loaded[entry] = game
	}
}

// box is the grid with a cell for each game, or Mouse with a line of text if there is no game.
func (g *gameGrid) box(ifEmpty i18n.Text, cell func(input.ID, *store.Game) layout.Box) layout.Box {
	if g.empty() {
		return mouseSays(g.Kit, ifEmpty)
	}
	columns, rows := g.shape()
	return g.UI.List(&g.pane, gameRowHeight, rows, func(row int) layout.Box {
		cells := slices.Repeat([]layout.Box{layout.Space()}, columns)
		for column := range cells {
			if i := row*columns + column; i < len(g.entries) && g.loaded[g.entries[i]] != nil {
				cells[column] = cell(input.ID("game-"+strconv.Itoa(i+1)), g.loaded[g.entries[i]])
			}
		}
		return layout.Grid(columns, widgets.Gap, cells...)
	})
}

// mouseSays is Mouse above a line of text, which stands in place of an empty list.
func mouseSays(k *screen.Kit, text i18n.Text) layout.Box {
	mouse := k.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		c.Sprite(animals.FigureSprite(animal.Mouse, portrait.Expression{}), r.Centre(), r.H, paint.Plain)
	})
	words := k.UI.Paragraph(k.Say(text), widgets.Body.Centred().In(widgets.Muted))
	return layout.Column(widgets.Wide, mouse.Heights(0, 180), words).Pad(widgets.Wide, widgets.Gap)
}

// gameRow shows a game's board, who plays, how it stands and when it was last played.
func gameRow(k *screen.Kit, id input.ID, game *store.Game, do func()) widgets.Row {
	detail := k.StateWords(game) + " · " + k.Count(i18n.Moves, game.Position.MoveCount()) + "\n" + dateOf(k, game)
	if game.HasNotes() {
		detail += " · " + k.Say(i18n.HasNotes)
	}
	picture := panel.WithOpponent(panel.Thumbnail(game, k.Prefs), game)
	return widgets.Row{Button: widgets.Button{ID: id, Label: k.GameTitle(game), Picture: picture, Do: do}, Detail: detail}
}

func dateOf(k *screen.Kit, game *store.Game) string {
	event, date := details.Occasion(k, game)
	if event == "" || game.HasNotes() { // the line has no room for both
		return words.Shortened(date, 24)
	}
	return words.Shortened(event, 16) + " · " + words.Shortened(date, 20)
}
