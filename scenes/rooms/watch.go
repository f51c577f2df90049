package rooms

import (
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// watch shows one of a room's games in full size. Nothing of it is stored.
type watch struct {
	screen.NoHooks
	hostDialogs
	game   live.Pairing
	panel  *panel.Panel
	second time.Duration // that the running clock shows
}

func newWatch(host hostDialogs, game live.Pairing) *watch {
	w := &watch{hostDialogs: host, game: game, panel: panel.New(host.Kit)}
	w.panel.Squares = w.Prefs.Squares
	w.panel.Jump(boardOf(w.room, game.Code).Position)
	w.panel.Board.Lock(true)
	return w
}

func (*watch) Name() string { return "watch" }

func (*watch) watchesBoards() bool { return true }

// BoardPanel implements [panel.Holder].
func (w *watch) BoardPanel() *panel.Panel { return w.panel }

func (w *watch) Key(key input.Key) bool { return w.panel.Key(key) }

func (w *watch) Update() {
	if game, listed := findPairing(w.room.Games, w.game.Code); listed {
		w.game = game
	} else if w.game.Result == "" {
		w.Nav.Back() // the event has moved on while there was no connection
		return
	}
	b := boardOf(w.room, w.game.Code)
	w.panel.GoTo(b.Position)
	w.panel.Board.Marks.Opening = panel.OpeningMarks(&b.Match)
	w.panel.Update()
	if second := clockOf(&b, b.Turn(), w.Now()).Left; second != w.second {
		w.second = second
		w.Invalidate(screen.Clocks)
	}
}

func (w *watch) Describe(area paint.Rect) {
	b := boardOf(w.room, w.game.Code)
	l := panel.NewLayout(area)
	view := w.panel.In(l.Board)
	names := namesOf(w.room.Room, w.game)
	for c, place := range [...]paint.Rect{logic.Black: l.Foot, logic.White: l.Head} {
		colour := logic.Colour(c)
		strip := panel.Strip{Colour: colour, Name: words.ShortName(names[c]), Active: !b.Over() && b.Turn() == colour}
		if b.Timed() {
			strip.Clock = &panel.ClockFace{Clock: clockOf(&b, colour, w.Now()), Colour: colour}
			strip.Clock.Guessed = w.room.Lost && strip.Clock.Running
		}
		strip.Box(w.panel, view).Place(place)
	}
	title, detail := w.Say(i18n.ToMove, words.ShortName(names[b.Turn()])), w.Say(i18n.YouWatch)
	switch {
	case w.room.Lost:
		title = w.Say(i18n.Reconnecting)
	case w.game.Result != "":
		title, detail = resultWords(w.Words, w.room.Room, w.game), ""
	}
	panel.WithBrowns(w.panel, w.UI.Caption(title, detail, widgets.Strong.Sized(18).Centred())).Place(l.Note)
	buttons := []widgets.Button{w.Nav.BackButton()}
	if w.room.Hosting {
		buttons = append(buttons, w.Button("set-result", sprites.IconPencil, i18n.SetResult, func() { w.openResults(w.game) }))
	}
	panel.ButtonBar(w.Kit, l, buttons...).Place(l.Bar)
	w.panel.DescribeBoard(view)
}
