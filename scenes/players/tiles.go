package players

import (
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/sprites"
)

// picture paints something as large as there is room for.
type picture = func(*paint.Canvas, paint.Rect)

func emblemOf(p store.Player) looks.Emblem { return looks.Emblem(p.Picture).Known() }

func pictureOf(p store.Player) picture { return emblemPicture(emblemOf(p)) }

func emblemPicture(e looks.Emblem) picture {
	sprite := animals.EmblemSprite(e)
	return func(c *paint.Canvas, r paint.Rect) {
		c.Later(func() { c.Sprite(sprite, r.Centre(), min(r.W, r.H), paint.Plain) })
	}
}

func iconPicture(icon sprites.Icon) picture {
	return func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 30, widgets.Accent) }
}

// tile is a picture to choose.
type tile struct {
	id      input.ID
	label   string
	picture picture
	role    access.Role
	chosen  bool
	do      func()
}

// node returns the tile as a control with a face. It stands on a panel if it is raised, and else just under the pointer.
func (t tile) node(raised bool, face picture) widgets.Node {
	return widgets.Node{ID: t.id, Role: t.role, Label: t.label, On: t.chosen, Do: t.do,
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			if raised || state != widgets.Resting {
				widgets.Panel(c, r, state)
			}
			if t.chosen {
				c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
				c.Outline(r, widgets.Radius, 2.5, widgets.Accent)
			}
			face(c, r.Inset(5, 5))
		}}
}

// namedTiles is a grid of tiles with their labels below their pictures.
func namedTiles(k *screen.Kit, tiles []tile) layout.Box {
	const mostColumns, height, nameHeight = 3, 96, 28
	var cells []layout.Box
	for _, t := range tiles {
		cell := layout.Fitting(func(width float64) layout.Box {
			name := k.UI.Fit(words.Shortened(t.label, 12), widgets.Strong.Sized(14).Centred(), width-widgets.Tight, nameHeight)
			return k.UI.Box(t.node(true, func(c *paint.Canvas, r paint.Rect) {
				name.Draw(c, r.CutBottom(nameHeight, 0))
				r.CutTop(widgets.Tight, 0)
				t.picture(c, r)
			}))
		})
		cells = append(cells, cell.Height(height))
	}
	return layout.Grid(min(mostColumns, len(tiles)), widgets.Gap, cells...)
}

// squareTiles is a grid of tiles that show just their pictures.
func squareTiles(k *screen.Kit, tiles []tile) layout.Box {
	var cells []layout.Box
	for _, t := range tiles {
		cells = append(cells, k.UI.Box(t.node(false, t.picture)).HeightFor(layout.Exactly))
	}
	return layout.Grid(6, 0, cells...)
}
