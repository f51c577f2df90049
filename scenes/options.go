package scenes

import (
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// The Sliding card's game is small and short, so that the sliding comes soon and the stones are near each other.
const (
	slidingSize   = 9
	slidingStones = 10
)

// rulesFor returns the game that a card starts with the options as they stand.
func (m *menu) rulesFor(t topic) logic.Rules {
	s := m.settings
	r := logic.Rules{Game: s.Form, Size: s.Size, Stones: s.Stones, Slide: s.Slide}
	switch {
	case t == gotokuTopic:
		return logic.Gotoku.Rules()
	case t == slidingTopic:
		return logic.Rules{Game: logic.Gomoku, Size: slidingSize, Stones: slidingStones, Slide: true}
	case t == gobangTopic:
		r.Game = logic.Gobang
	case r.Game.Tournament():
		r.Stones, r.Slide = 0, false
	}
	return r
}

func (m *menu) openOptions() {
	m.openDialog(m.say(i18n.Options), func(col *paint.Rect) {
		s := &m.settings
		field := func(title i18n.Text) paint.Rect {
			m.section(col, m.say(title))
			return col.CutTop(widgets.Finger, widgets.Tight)
		}
		widgets.Choice(&m.ui, field(i18n.BoardSize), &s.Size, m.saveSettings, numbers("size-", 9, 13, 15, 19)...)
		widgets.Choice(&m.ui, field(i18n.StonesGo), &s.Squares, m.saveSettings,
			widgets.Option[bool]{ID: "crossings", Label: m.say(i18n.OnCrossings)},
			widgets.Option[bool]{ID: "squares", Value: true, Label: m.say(i18n.InSquares)})
		widgets.Choice(&m.ui, field(i18n.StonesASide), &s.Stones, m.saveSettings, numbers("stones-", 10, 20, 40)...)
		col.CutTop(widgets.Gap, 0)
		m.ui.Switch(col.CutTop(52, widgets.Tight), "slide", m.say(i18n.Sliding), m.say(i18n.WhenStonesRunOut), &s.Slide, m.saveSettings)

		form := func(game logic.Game, label i18n.Text) widgets.Option[logic.Game] {
			return widgets.Option[logic.Game]{ID: input.ID("form-" + game.String()), Value: game, Label: m.say(label)}
		}
		widgets.Choice(&m.ui, field(i18n.GomokuForm), &s.Form, m.saveSettings,
			form(logic.Gomoku, i18n.Classic), form(logic.Freestyle, i18n.Freestyle), form(logic.Standard, i18n.Standard))
		about := [...]i18n.Text{logic.Freestyle: i18n.AboutFreestyle, logic.Standard: i18n.AboutStandard, logic.Gomoku: i18n.AboutClassic}
		m.ui.Text(col.CutTop(34, widgets.Tight).Inset(widgets.Tight, 0), m.say(about[s.Form]), widgets.Small)
		m.ui.Button(col.CutTop(48, 0), primary(m.button("done", sprites.IconCheck, i18n.Done, m.closeDialog)))
	})
}

func numbers(prefix string, values ...int) []widgets.Option[int] {
	options := make([]widgets.Option[int], len(values))
	for i, n := range values {
		options[i] = widgets.Option[int]{ID: input.ID(prefix + strconv.Itoa(n)), Value: n, Label: strconv.Itoa(n)}
	}
	return options
}
