package collections

import (
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
)

// AskForOpening shows Renju's named openings with their stones, below a box that may be nothing. The current one is lit.
func AskForOpening(k *screen.Kit, current logic.NamedOpening, above layout.Box, pick func(logic.NamedOpening)) {
	const narrowest = 68
	k.Nav.OpenDialog(k.Say(i18n.Openings), func() layout.Box {
		tiles := map[bool][]layout.Box{}
		for o := logic.NamedOpening(1); o <= logic.NamedOpenings; o++ {
			tiles[o.Direct()] = append(tiles[o.Direct()], openingTile(k, o, o == current, func() {
				k.Nav.CloseDialog()
				pick(o)
			}))
		}
		return layout.Fitting(func(width float64) layout.Box {
			columns := layout.Columns(width, narrowest, widgets.Tight)
			return screen.Stack(above,
				k.Section(k.Say(i18n.DirectHeading)), layout.Grid(columns, widgets.Tight, tiles[true]...),
				k.Section(k.Say(i18n.IndirectHeading)), layout.Grid(columns, widgets.Tight, tiles[false]...),
			)
		})
	})
}

func openingTile(k *screen.Kit, o logic.NamedOpening, lit bool, do func()) layout.Box {
	const picture, nameHeight = 48, 20
	name := k.OpeningName(o)
	return layout.Of(func(r paint.Rect) {
		label := k.UI.Fit(name, widgets.Body.Sized(13).Centred(), r.W-widgets.Tight, nameHeight)
		k.UI.Add(widgets.Node{
			ID: input.ID("opening-" + strings.ToLower(o.String())), Role: access.Radio, Label: name, On: lit, Rect: r, Do: do,
			Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
				widgets.Tile(c, r, state, lit)
				r = r.Inset(0, widgets.Tight)
				DrawOpening(c, r.CutTop(picture, 0).Centre().Square(picture-2), o)
				label.Draw(c, r)
			},
		})
	}).Height(picture + nameHeight + 2*widgets.Tight)
}

// DrawOpening paints an opening's three stones on the five middle lines of a board.
func DrawOpening(c *paint.Canvas, r paint.Rect, o logic.NamedOpening) {
	const wood paint.Ink = 0xe2bb7cff
	cell, middle := c.Snap(r.W/5.4), paint.Vec{X: c.Snap(r.Centre().X), Y: c.Snap(r.Centre().Y)}
	c.Round(r, widgets.Tight, wood)
	for line := -2.0; line <= 2; line++ {
		c.Fill(paint.Rect{X: middle.X + line*cell - 0.5, Y: r.Y, W: 1, H: r.H}, widgets.Coal.Faded(0.3))
		c.Fill(paint.Rect{X: r.X, Y: middle.Y + line*cell - 0.5, W: r.W, H: 1}, widgets.Coal.Faded(0.3))
	}
	stones := o.Stones()
	for i, stone := range stones {
		at := middle.Plus(paint.Vec{X: float64(stone.Col - stones[0].Col), Y: float64(stones[0].Row - stone.Row)}.Times(cell))
		c.Disc(at, cell, widgets.Coal)
		if i == 1 {
			c.Disc(at, cell-c.Snap(2), widgets.Chalk)
		}
	}
}
