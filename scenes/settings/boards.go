package settings

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

var boardNames = map[looks.Board]i18n.Text{looks.Wood: i18n.WoodBoard, looks.Slate: i18n.SlateBoard, looks.Paper: i18n.PaperBoard}

// boardSection is the choice of the board, each with its picture.
func boardSection(k *screen.Kit) layout.Box {
	var cards []layout.Box
	for _, which := range looks.Boards {
		cards = append(cards, boardCard(k, which))
	}
	return screen.Stack(
		k.Section(k.Say(i18n.BoardChoice)),
		layout.Row(widgets.Gap, cards...),
		layout.If(k.Prefs.Board == looks.Paper, k.Note(k.Say(i18n.AboutPaper))),
	)
}

func boardCard(k *screen.Kit, which looks.Board) layout.Box {
	const nameHeight, tallest = 18, 144
	name := k.Say(boardNames[which])
	chosen := k.Prefs.Board == which
	choose := func() {
		k.Prefs.Board = which
		k.Prefs.Save()
	}
	card := layout.Of(func(r paint.Rect) {
		label := k.UI.Fit(name, widgets.Strong.Sized(14).Centred(), r.W-widgets.Gap, 0)
		picture := sampleOn(which)
		k.UI.Add(widgets.Node{
			ID: input.ID("board-" + which.String()), Role: access.Radio, Label: k.Say(i18n.BoardChoice) + ": " + name,
			On: chosen, Rect: r, Do: choose,
			Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
				widgets.Panel(c, r, state)
				inner := r.Inset(widgets.Gap, widgets.Gap)
				label.Draw(c, inner.CutBottom(nameHeight, widgets.Gap))
				picture(c, inner)
				if chosen {
					drawTick(c, r)
				}
			},
		})
	})
	// The picture is square, and the name stands below it.
	return card.HeightFor(func(width float64) layout.Span { return layout.Exactly(min(tallest, width+widgets.Gap+nameHeight)) })
}

// sampleOn returns what paints a few stones on a board, whichever board is in use.
func sampleOn(which looks.Board) func(*paint.Canvas, paint.Rect) {
	picture := topics.Illustration("h8 h9 g9 g7 i7 g8 f10", board.Look{Unmarked: true}, board.Marks{})
	return func(c *paint.Canvas, r paint.Rect) {
		inUse := c.Theme.Board
		c.Theme.Board = which
		picture(c, r)
		c.Theme.Board = inUse
	}
}

// stonesSection is the choice among the plain stones and the sets that the player has won. It is nothing before the first is.
func (p *page) stonesSection() layout.Box {
	const columns = 4
	var cards []layout.Box
	for _, set := range append([]looks.Stones{""}, p.stones...) {
		chosen := p.Prefs.StoneSet == set
		cards = append(cards, p.UI.Box(widgets.Node{
			ID: input.ID("stone-set-" + set), Role: access.Radio, Label: p.Say(i18n.StonesNames[string(set)]), On: chosen,
			Do: func() {
				p.Prefs.StoneSet = set
				p.Prefs.Save()
			},
			Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
				widgets.Panel(c, r, state)
				board.DrawStones(c, set, r.Inset(widgets.Gap, widgets.Gap))
				if chosen {
					drawTick(c, r)
				}
			},
		}).Height(80))
	}
	return layout.If(len(p.stones) > 0 || p.Prefs.StoneSet != "",
		screen.Stack(p.Section(p.Say(i18n.StonesChoice)), layout.Grid(columns, widgets.Gap, cards...), p.Note(p.Say(i18n.AboutStones))))
}

// drawTick marks a card as the chosen one.
func drawTick(c *paint.Canvas, card paint.Rect) {
	at := paint.Vec{X: card.Right() - 14, Y: card.Y + 14}
	c.Outline(card, widgets.Radius, 2, widgets.Accent)
	c.Disc(at, 22, widgets.Accent)
	widgets.Icon(c, sprites.IconCheck, at, 15, widgets.OnAccent)
}
