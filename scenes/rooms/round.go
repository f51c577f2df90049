package rooms

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// round is the standings and the boards. A projector shows all of both, as far as they can still be read.
func (s *scene) round(class layout.Class) layout.Box {
	if class == layout.Wide {
		return screen.Stack(layout.Choosing(s.overview), s.foot())
	}
	tabs := widgets.Choice(&s.UI, &s.boardsShown, func() { s.pane = widgets.Pane{} },
		widgets.Option[bool]{ID: "standings", Label: s.Say(i18n.Standings)},
		widgets.Option[bool]{ID: "boards", Value: true, Label: s.Say(i18n.RoomBoards)},
	)
	list := s.table(ranked(s.room.Room), tableShape{1, 48})
	if s.boardsShown {
		list = layout.Fitting(func(width float64) layout.Box {
			columns := layout.Columns(width, 130, widgets.Gap)
			return s.boards(min(columns, max(1, len(s.room.Games))), min(width, 420*float64(len(s.room.Games))))
		})
	}
	lists := screen.Stack(tabs, s.UI.Scrolling(&s.pane, list))
	if class == layout.Low {
		return layout.Row(widgets.Wide, s.sideFoot(), lists)
	}
	return screen.Stack(s.statusCard(19), lists, s.buttonRow())
}

// overview shares a wide room between the standings and the boards.
func (s *scene) overview(room paint.Rect) layout.Box {
	const columnsAtMost, crowd = 2, 52 // a third column of names is for a crowd alone, as it costs the boards much
	players := ranked(s.room.Room)
	shape := fitTable(len(players), room.H, columnsAtMost)
	if len(players) > crowd {
		shape = fitTable(len(players), room.H, columnsAtMost+1)
	}
	tableWidth := room.W * [...]float64{1: 0.32, 2: 0.39, 3: 0.48}[shape.columns]
	room.W -= tableWidth + widgets.Wide
	columns, width := fitBoards(len(s.room.Games), room)
	boards := layout.Row(0, layout.Space(), s.boards(columns, width), layout.Space())
	return s.UI.Scrolling(&s.pane, layout.Row(widgets.Wide, s.table(players, shape).Width(tableWidth).Top(), boards.Top()))
}

// foot is the status and the buttons in one row, for a wide window.
func (s *scene) foot() layout.Box {
	const height = 58
	buttons := s.mainButtons()
	if s.room.Hosting && s.stage == underWay {
		buttons = append([]widgets.Button{s.helpButton()}, buttons...)
	}
	n := float64(len(buttons))
	row := layout.If(n > 0, s.UI.Buttons(buttons...).Heights(0, layout.Unlimited).Widths(110*n, 200*n))
	size := 24.0
	if s.placeWords() != "" {
		size = 20
	}
	return layout.Row(widgets.Gap, s.statusCard(size).Widths(220, layout.Unlimited).Height(height), row).Height(height)
}

// smallFoot is the status above the buttons, for a phone.
func (s *scene) smallFoot() layout.Box {
	return screen.Stack(s.statusCard(19), s.buttonRow())
}

// sideFoot is the status and the buttons in a column, for a phone on its side.
func (s *scene) sideFoot() layout.Box {
	boxes := []layout.Box{s.statusCard(19).Heights(60, 100)}
	for _, b := range s.mainButtons() {
		boxes = append(boxes, s.UI.Button(b))
	}
	return screen.Stack(boxes...).Widths(0, 210).Top()
}

func (s *scene) buttonRow() layout.Box {
	buttons := s.mainButtons()
	return layout.If(len(buttons) > 0, s.UI.Buttons(buttons...).Height(52))
}
