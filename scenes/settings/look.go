package settings

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

var boardTexts = map[looks.Board]i18n.Text{looks.Wood: i18n.WoodBoard, looks.Slate: i18n.SlateBoard, looks.Paper: i18n.PaperBoard}

// describeLook adds the choice of the board, each with its picture, and of light or dark.
func (s *page) describeLook(col *paint.Rect) {
	s.CutSection(col, s.Say(i18n.BoardChoice))
	side := min(col.W/3-widgets.Gap, 116)
	for i, cell := range col.CutTop(side+28, widgets.Gap).Grid(len(looks.Boards), 1, widgets.Gap) {
		s.describeBoardCard(cell, looks.Boards[i])
	}
	if s.Prefs.Board == looks.Paper {
		s.CutNote(col, s.Say(i18n.AboutPaper))
	}
	option := func(id input.ID, c store.Tristate, label i18n.Text) widgets.Option[store.Tristate] {
		return widgets.Option[store.Tristate]{ID: id, Value: c, Label: s.Say(label), Spoken: s.Say(i18n.LightOrDark) + ": " + s.Say(label)}
	}
	s.CutSection(col, s.Say(i18n.LightOrDark))
	widgets.Choice(&s.UI, &s.Prefs.Dark, s.Prefs.Save,
		option("theme-auto", store.Auto, i18n.Auto), option("theme-light", store.Off, i18n.LightTheme), option("theme-dark", store.On, i18n.DarkTheme)).At(col.CutTop(widgets.Finger, widgets.Gap))
}

func (s *page) describeBoardCard(r paint.Rect, which looks.Board) {
	on, name := s.Prefs.Board == which, s.Say(boardTexts[which])
	picture := topics.Illustration("h8 h9 g9 g7 i7 g8 f10", board.Look{Unmarked: true}, board.Marks{})
	label := s.UI.Fit(name, widgets.Strong.Sized(14).Centred(), r.W-widgets.Gap, 0)
	s.UI.Add(widgets.Node{ID: input.ID("board-" + which.String()), Role: access.Radio, Label: s.Say(i18n.BoardChoice) + ": " + name, On: on, Rect: r,
		Do: func() {
			s.Prefs.Board = which
			s.Prefs.Save()
		},
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			inner, chosen := r.Inset(widgets.Gap, widgets.Gap), c.Theme.Board
			label.Draw(c, inner.CutBottom(18, widgets.Gap))
			c.Theme.Board = which
			picture(c, inner)
			c.Theme.Board = chosen
			if on {
				tick := paint.Vec{X: r.Right() - 14, Y: r.Y + 14}
				c.Outline(r, widgets.Radius, 2, widgets.Accent)
				c.Disc(tick, 22, widgets.Accent)
				widgets.Icon(c, sprites.IconCheck, tick, 15, widgets.OnAccent)
			}
		}})
}
