package scenes

import (
	"slices"
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/landscape"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// mostWordsBesideTitle is how long the button's label may be, for the card to name its game as well.
const mostWordsBesideTitle = 4

// next is what the menu's large card offers.
type next struct {
	land          animal.Animal                   // whose land it shows
	animalWaits   bool                            // that animal stands in it
	picture       func(*paint.Canvas, paint.Rect) // of a game or a room; may be nil
	stops         []bool                          // for the journey: which of the land's stops are done
	title, detail string
	button        widgets.Button
}

// findNext prefers the room that the player is in, then news of a game,
// then a game in which a friend waits, then the last unfinished one, and then the journey.
func (m *menu) findNext(waiting []*store.Game) next {
	way := journey.Of(m.Store)
	stop := way.Next()
	if room, ok := m.rooms.CurrentRoom(); ok {
		back := m.Button("continue", sprites.IconPlay, i18n.BackToRoom, room.Do)
		return next{land: stop.Land.Animal, picture: room.Picture, title: room.Label, button: back}
	}
	if len(waiting) > 0 {
		news := slices.IndexFunc(waiting, func(game *store.Game) bool { return game.Live.HasNews() })
		return m.gameIsNext(waiting[max(0, news)], stop.Land)
	}
	if game := m.Store.Continue(); game != nil && (game.Changed.UnixMilli() > m.Prefs.SetAside || game.StopID == stop.ID) {
		return m.gameIsNext(game, stop.Land)
	}
	return m.stopIsNext(stop, way)
}

func (m *menu) stopIsNext(stop *journey.Stop, way journey.Progress) next {
	n := next{
		land: stop.Land.Animal, animalWaits: true, title: m.Say(stop.Title), detail: m.Say(stop.Land.Name),
		button: m.Button("play", sprites.IconPlay, i18n.Play, func() { m.open.OpenStop(stop) }),
	}
	for _, s := range stop.Land.Stops {
		n.stops = append(n.stops, way.Stars(s) > 0)
	}
	return n
}

// gameIsNext shows a game in its animal's land, or else in the land where the player is.
func (m *menu) gameIsNext(game *store.Game, here *journey.Land) next {
	n := next{
		land: here.Animal, picture: panel.Thumbnail(game, m.Prefs), title: m.GameTitle(game),
		button: m.Button("continue", sprites.IconPlay, i18n.Continue, func() { m.open.OpenGame(game) }),
	}
	if game.Has(match.Computer) {
		n.land, n.animalWaits = game.Opponent().Animal, true
	}
	if game.IsLive() || game.Has(match.ByLink) {
		n.button.Label = m.StateWords(game)
	}
	if len(strings.Fields(n.button.Label)) > mostWordsBesideTitle {
		n.title = "" // the button has a whole sentence
	}
	return n
}

// card is the large card: a land, who waits in it, and on a plate what for, with the one button to press.
func (m *menu) card() layout.Box {
	const radius = widgets.Wide + widgets.Tight
	land := m.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		c.Shadow(r.Moved(0, widgets.Tight), radius, widgets.Tight, widgets.Shadow)
		landscape.Backdrop(c, r, radius, m.next.land)
	})
	return layout.Choosing(func(room paint.Rect) layout.Box {
		var scenery paint.Rect
		content := layout.Column(0, layout.Into(&scenery), m.plate(min(1.3, max(1, room.H/360))))
		if room.W > 1.5*room.H {
			content = layout.Row(0, layout.Into(&scenery), m.plate(1).Width(room.W*0.58).Bottom())
		}
		return layout.Of(func(r paint.Rect) {
			land.At(r)
			m.UI.Picture(func(c *paint.Canvas, _ paint.Rect) { c.Later(func() { m.drawWaiting(c, scenery) }) }).At(r)
			inside := r.Inset(widgets.Gap, widgets.Gap)
			content.At(inside)
			m.mapButton().Top().Right().Place(inside)
		})
	})
}

// drawWaiting paints the animal and the game's board, side by side if there are both and there is room.
func (m *menu) drawWaiting(c *paint.Canvas, r paint.Rect) {
	n := m.next
	const roomBesideMap, roomForBoth = 280, 190
	side := min(r.H, r.W*1.1)
	if r.W < roomBesideMap && r.H > r.W*0.9 {
		side = min(side, r.H-widgets.Wide*1.5)
	}
	figure := paint.Vec{X: r.Centre().X, Y: r.Bottom() - side/2}
	if n.picture != nil && (!n.animalWaits || r.W >= roomForBoth) {
		boardSide := min(r.H-widgets.Finger-widgets.Gap, r.W*0.85)
		board := paint.Vec{X: figure.X, Y: r.Bottom() - boardSide/2 - widgets.Gap}.Square(boardSide)
		if n.animalWaits {
			side = min(r.H*0.9, r.W*0.62)
			figure = paint.Vec{X: r.X + r.W*0.28, Y: r.Bottom() - side/2}
			board = paint.Vec{X: r.X + r.W*0.74, Y: r.Bottom() - side*0.4}.Square(side * 0.66)
		}
		n.picture(c, board)
	}
	if n.animalWaits {
		c.Sprite(animals.FigureSprite(n.land, portrait.Expression{}), figure, side, paint.Plain)
	}
}

// plate names what comes next, above its button. The button's label has the words, so that they are read once.
func (m *menu) plate(zoom float64) layout.Box {
	n := m.next
	n.button.Spoken = widgets.Spoken(n.button.Label, n.title, n.detail)
	if n.title != "" {
		n.button.Size = 20 * zoom
	}
	caption := layout.Choosing(func(room paint.Rect) layout.Box {
		const pitch = 11
		dots := float64(len(n.stops)) * pitch * zoom
		if room.W < 3*dots {
			dots = 0
		}
		text := m.UI.FitPair(n.title, n.detail, widgets.Title.Sized(19*zoom), room.W-dots, room.H)
		return m.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
			drawStops(c, r.CutRight(dots, 0), n.stops)
			text.Draw(c, r)
		})
	})
	sheet := m.UI.Picture(func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius+2, widgets.Sheet) })
	return layout.Column(6,
		layout.If(n.title != "", caption.Height(42*zoom).Pad(widgets.Tight, 0)),
		m.UI.Button(screen.Primary(n.button)).Height(50*zoom),
	).Pad(widgets.Gap, widgets.Gap).Over(sheet.At)
}

// drawStops paints a dot for each stop of a land, which is filled if the stop is done.
func drawStops(c *paint.Canvas, r paint.Rect, done []bool) {
	if r.W == 0 {
		return
	}
	for i, cell := range r.Grid(len(done), 1, 0) {
		if done[i] {
			c.Disc(cell.Centre(), cell.W*0.76, widgets.Accent)
		} else {
			c.Ring(cell.Centre(), cell.W*0.76, 1.2, widgets.Muted)
		}
	}
}

// mapButton floats in the land's sky.
func (m *menu) mapButton() layout.Box {
	const icon = 20
	label := m.Say(i18n.Map)
	style := widgets.Strong.Sized(14)
	return m.UI.Box(widgets.Node{ID: "map", Role: access.Button, Label: label, Do: m.open.OpenJourney,
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			c.Round(r, widgets.Radius, widgets.Sheet)
			widgets.Panel(c, r, state)
			r = r.Inset(10, 0)
			widgets.Icon(c, sprites.IconMap, r.CutLeft(icon, 6).Centre(), icon, widgets.Cream)
			c.Text(label, style.Font, paint.Vec{X: r.X, Y: r.Centre().Y}, paint.Left, style.Ink)
		}}).Size(style.Width(label)+icon+28, 40)
}
