package scenes

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// next is what the menu's large card offers.
type next struct {
	animal animal.Animal // who waits, if an animal does
	game   *store.Game   // nil for a stop of the journey
	lesson coach.Lesson
	button widgets.Button
}

// findNext prefers news of a game, then a game in which a friend waits, then the last unfinished one, and then the journey.
func (m *menu) findNext(waiting []*store.Game) next {
	game := m.Store.Continue()
	if len(waiting) > 0 {
		game = waiting[max(0, slices.IndexFunc(waiting, func(game *store.Game) bool { return game.Live.HasNews() }))]
	}
	if game != nil {
		n := next{game: game, button: m.Button("continue", sprites.IconPlay, i18n.Continue, func() { m.open.OpenGame(game) })}
		if game.Has(match.Computer) {
			n.animal = game.Opponent().Animal
		}
		if game.IsLive() || game.Has(match.ByLink) {
			n.button.Label = m.StateWords(game)
		}
		return n
	}
	taught, lessons := progress.Of(m.Store).Done(progress.Lessons), coach.Lessons()
	lesson := lessons[max(0, slices.IndexFunc(lessons, func(l coach.Lesson) bool { return !taught[l.ID] }))]
	return next{animal: animal.Mouse, lesson: lesson, button: m.Button("play", sprites.IconPlay, i18n.Play, func() { m.open.OpenLesson(lesson) })}
}

// card is the large card: who waits, what for, and the one button to press.
func (m *menu) card() layout.Box {
	n := m.next
	title := m.Say(n.lesson.Title)
	if n.game != nil {
		title = m.GameTitle(n.game)
	}
	n.button.Spoken = widgets.Spoken(n.button.Label, title)
	picture := m.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		if n.animal != 0 {
			animals.DrawPortrait(c, n.animal, r)
		} else {
			panel.Thumbnail(n.game, m.Prefs)(c, r)
		}
	})
	toMap := m.UI.Toolbar(1, m.Button("map", sprites.IconFlag, i18n.ToTheMap, m.open.OpenJourney)).Size(60, 52)
	return m.UI.Card(screen.Stack(
		picture,
		m.UI.Text(title, widgets.Title.Sized(19).Centred()).Height(30),
		layout.Row(widgets.Gap, m.UI.Button(screen.Primary(n.button)).Height(52), toMap),
	).Pad(12, 12))
}
