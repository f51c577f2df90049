package rooms

import (
	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	teaching "fiverow/internal/ui/stage"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// moment shows one of a player's misses on a full board, and leads to their others.
type moment struct {
	screen.NoHooks
	*Usher
	pupil pupil
	index int
	panel *panel.Panel
}

func newMoment(u *Usher, p pupil, index int) *moment {
	m := &moment{Usher: u, pupil: p, index: index, panel: panel.New(u.Kit)}
	m.panel.Squares = u.Prefs.Squares
	return m
}

// marks shows the five that was overlooked, and where to go.
func (m miss) marks() board.Marks {
	return board.Marks{Rows: panel.RowsOf(m.Rows), Rings: []logic.Point{m.Better.To}, Danger: m.Block}
}

// whenWords says in which game and at which move something was missed.
func whenWords(u *Usher, m miss) string {
	when := gameWords(u.Words, u.room.Room, m.game) + " · " + u.Say(i18n.AtMove, m.Ply+1)
	if u.room.System == live.Arena {
		return when
	}
	return u.Say(i18n.RoundNumber, m.game.Round) + " · " + when
}

func (*moment) Name() string { return "moment" }

// BoardPanel implements [panel.Holder].
func (m *moment) BoardPanel() *panel.Panel { return m.panel }

func (m *moment) Enter() { m.step(0) }

func (m *moment) canStep(by int) bool { return m.index+by >= 0 && m.index+by < len(m.pupil.misses) }

func (m *moment) step(by int) {
	m.index += by
	shown := m.pupil.misses[m.index]
	m.panel.Jump(shown.before)
	m.panel.Board.Lock(true)
	m.panel.Board.Marks = shown.marks()
	if shown.Better.Kind != logic.Place {
		m.panel.Board.Marks.Move = &shown.Better
	}
	if shown.played.OnBoard() && shown.played.To != shown.Better.To {
		m.panel.Board.Marks.Badges = []board.Badge{{At: shown.played.To, Sign: "?", Danger: true, Label: m.Say(i18n.Mistake)}}
	}
	m.Announce(m.explanation())
}

func (m *moment) explanation() string {
	shown, text := m.pupil.misses[m.index], i18n.WouldMakeFive
	if shown.Block {
		text = i18n.WouldStopFive
	}
	return m.Say(text, coach.MoveName(m.Lang, shown.played), coach.MoveName(m.Lang, shown.Better))
}

func (m *moment) Update() { m.panel.Update() }

func (m *moment) Key(key input.Key) bool { return m.panel.Key(key) }

func (m *moment) Describe(area paint.Rect) {
	shown := m.pupil.misses[m.index]
	l := panel.NewStageLayout(area)
	view := m.panel.In(l.Board)
	view.Look.HideUnder, view.Look.Coordinates = false, true
	panel.Title(m.panel, shown.before.Turn().Stone(), words.ShortName(m.pupil.Name), whenWords(m.Usher, shown)).Place(l.Row)
	teaching.Stage{Animal: animal.Owl, Words: m.explanation()}.Box(m.Kit).Place(l.Stage)
	previous := screen.Enabled(m.Button("previous", sprites.IconUndo, i18n.Previous, func() { m.step(-1) }), m.canStep(-1))
	next := screen.Enabled(m.Button("next", sprites.IconRedo, i18n.Next, func() { m.step(1) }), m.canStep(1))
	m.UI.Toolbar(3, m.Nav.BackButton(), previous, next).At(l.Bar)
	m.panel.DescribeBoard(view)
}
