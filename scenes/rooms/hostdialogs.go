package rooms

import (
	"slices"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// hostDialogs is what a host can do to the players, the results and the event.
type hostDialogs struct{ *Usher }

// openPlayers lists everyone, with the latecomers first.
func (h hostDialogs) openPlayers() {
	h.Nav.OpenTallDialog(h.Say(i18n.RoomPlayers), func() layout.Box {
		rows := []layout.Box{layout.If(len(h.room.Players) == 0, h.UI.Paragraph(h.Say(i18n.NobodyYet), widgets.Body))}
		for _, p := range slices.Concat(h.room.Waiting, h.room.Players) {
			b := widgets.Button{ID: playerID(p.ID), Label: words.Shortened(p.Name, 18), Do: func() { h.openPlayer(p.ID) }}
			b.Picture = func(c *paint.Canvas, r paint.Rect) { drawBadge(c, p, r) }
			row := h.UI.Row(widgets.Row{Button: b, Detail: stateWords(h.Words, p)}).Height(52)
			admit := h.admitButton(p)
			admit.ID += "-" + input.ID(strconv.Itoa(int(p.ID)))
			late := p.Status == live.Waiting && !h.room.Over
			rows = append(rows, layout.Row(widgets.Tight, row, layout.If(late, h.UI.Button(admit).Size(96, 52))))
		}
		return layout.Column(widgets.Tight, rows...)
	})
}

func (h hostDialogs) admitButton(p live.Standing) widgets.Button {
	admit := func() { h.ask(live.Request{Type: live.AdmitPlayer, Player: p.ID}) }
	return screen.Primary(h.Button("admit", sprites.IconCheck, i18n.Admit, admit))
}

// openPlayer shows what can be done about one player, and their games.
func (h hostDialogs) openPlayer(id live.PlayerID) {
	name := standingOf(h.room.Room, id).Name
	h.Nav.OpenTallDialog(words.Shortened(name, 18), func() layout.Box {
		p := standingOf(h.room.Room, id)
		clean, _ := live.CleanName(name)
		rename := h.Nav.Closing(h.Button("rename", sprites.IconPencil, i18n.Rename, func() {
			if clean != "" {
				h.ask(live.Request{Type: live.RenamePlayer, Player: id, Name: clean})
			}
		}))
		field := widgets.Field{ID: "player-name", Label: h.Say(i18n.PlayerName), Value: &name, Limit: live.MaxName, Submit: rename.Do}
		buttons := []widgets.Button{screen.Enabled(rename, clean != "" && clean != p.Name)}
		if p.Status != live.Removed && !h.room.Over {
			buttons = append(buttons, h.Button("remove", sprites.IconDelete, i18n.RemovePlayer, func() { h.askToRemove(p) }))
		}
		outside := (p.Status == live.Waiting || p.Status == live.Removed) && !h.room.Over
		return screen.Stack(
			h.UI.Field(field), h.UI.Buttons(buttons...), layout.If(outside, h.UI.Button(h.Nav.Closing(h.admitButton(p)))), h.gamesOf(id),
		)
	})
}

// gamesOf lists a player's games of all rounds, the latest first. Each leads to its result.
func (h hostDialogs) gamesOf(id live.PlayerID) layout.Box {
	if h.room.History == nil {
		return layout.Box{}
	}
	var rows []layout.Box
	for i, game := range slices.Backward(h.room.History.Games) {
		if _, theirs := colourIn(game, id); theirs {
			b := widgets.Button{ID: input.ID("result-" + strconv.Itoa(i+1)), Icon: sprites.IconPencil, Do: func() { h.openResults(game) }}
			b.Label = gameWords(h.Words, h.room.Room, game)
			rows = append(rows, h.UI.Row(widgets.Row{Button: b, Detail: resultWords(h.Words, h.room.Room, game)}))
		}
	}
	return layout.If(len(rows) > 0, screen.Stack(h.Section(h.Say(i18n.SetResult)), layout.Column(widgets.Tight, rows...)))
}

func (h hostDialogs) askToRemove(p live.Standing) {
	remove := h.Button("yes", sprites.IconDelete, i18n.RemovePlayer, func() { h.ask(live.Request{Type: live.RemovePlayer, Player: p.ID}) })
	h.Nav.Warn(i18n.RemovePlayer, h.Say(i18n.ReallyExpel, p.Name), remove)
}

// openResults offers the ways in which a game can count.
func (h hostDialogs) openResults(game live.Pairing) {
	h.Nav.OpenDialog(h.Say(i18n.SetResult), func() layout.Box {
		boxes := []layout.Box{h.UI.Paragraph(gameWords(h.Words, h.room.Room, game), widgets.Body.In(widgets.Muted))}
		for _, result := range []live.Result{winOf(logic.Black), winOf(logic.White), live.Drawn, live.CalledOff} {
			ruled := game
			ruled.Result = result
			b := widgets.Button{ID: input.ID("result-" + result), Label: resultWords(h.Words, h.room.Room, ruled)}
			b.Do = func() { h.askToSet(ruled) }
			boxes = append(boxes, h.UI.Button(screen.Enabled(b, result != game.Result)))
		}
		return screen.Stack(boxes...)
	})
}

func (h hostDialogs) askToSet(ruled live.Pairing) {
	request := live.Request{Type: live.SetResult, Code: ruled.Code, Result: ruled.Result}
	question := h.Say(i18n.ReallySet, gameWords(h.Words, h.room.Room, ruled), resultWords(h.Words, h.room.Room, ruled))
	if now, _ := findPairing(h.room.Games, ruled.Code); now.Code != "" && now.Result == "" {
		question += " " + h.Say(i18n.EndsTheGame)
	}
	h.Nav.Warn(i18n.SetResult, question, h.Button("yes", sprites.IconCheck, i18n.SetResult, func() { h.ask(request) }))
}

func (h hostDialogs) askToEnd() {
	question := h.Say(i18n.ReallyEnd)
	if running := h.room.Running(); running > 0 {
		question += " " + h.Count(i18n.CallsOffGames, running)
	}
	h.Nav.Warn(i18n.EndEvent, question, h.Button("yes", sprites.IconFlag, i18n.EndEvent, func() { h.ask(live.Request{Type: live.EndRoom}) }))
}

// askToTakePart asks the host for a name to play under.
func (h hostDialogs) askToTakePart() {
	h.Nav.OpenDialog(h.Say(i18n.TakePart), func() layout.Box {
		name, _ := live.CleanName(h.Prefs.Name)
		enter := h.Button("enter", sprites.IconPlay, i18n.TakePart, func() {
			if name != "" {
				h.Nav.CloseDialog()
				h.tellIfUnsent(h.room.TakePart(name))
			}
		})
		field := h.NameField(h.Prefs, enter.Do)
		field.Hint = field.Label
		return screen.Stack(h.UI.Field(field), h.UI.Button(screen.Enabled(enter, name != "")))
	})
}
