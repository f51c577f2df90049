package learn

import (
	"slices"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// StopRoutes is where the screens of a stop lead.
type StopRoutes interface {
	OpenStop(*journey.Stop)
	OpenGame(*store.Game)
	OpenJourney()
	CelebrateLand(animal.Animal)
}

// visit is a stop that is being played.
type visit struct {
	*journey.Stop
	open StopRoutes
}

// NewStop returns the screen with which a stop begins.
func NewStop(k *screen.Kit, open StopRoutes, stop *journey.Stop) screen.Scene {
	v := &visit{stop, open}
	switch stop.Kind {
	case journey.Lesson:
		return newLesson(k, stop.Lesson, v)
	case journey.Puzzles:
		return newStopPuzzle(k, v, journey.Of(k.Store).Resume(stop))
	default:
		return newBriefing(k, v)
	}
}

// BegunAt returns the game at a stop that the player has lately left unfinished, or nil.
func BegunAt(s *store.Store, stop *journey.Stop) *store.Game {
	const latest = 20
	if stop.Kind != journey.Game {
		return nil
	}
	unfinished := slices.DeleteFunc(s.Games(), func(e store.Entry) bool { return e.State != store.Unfinished })
	for _, e := range unfinished[:min(len(unfinished), latest)] {
		if game := s.Load(e); game != nil && game.StopID == stop.ID && game.Position.Ply() > 0 {
			return game
		}
	}
	return nil
}

// OnwardButton leads on from a stop that is done: to its land's celebration, to the land's next open stop, or to the journey's.
func OnwardButton(k *screen.Kit, open StopRoutes, done *journey.Stop, p journey.Progress) widgets.Button {
	land := done.Land
	if done.EndsLand() && p.Finished(land) {
		return screen.Primary(k.Button("onward", sprites.IconStar, i18n.Celebrate, func() { open.CelebrateLand(land.Animal) }))
	}
	next := p.Next()
	later := land.Stops[slices.Index(land.Stops, done)+1:]
	if i := slices.IndexFunc(later, func(s *journey.Stop) bool { return p.Stars(s) == 0 }); i >= 0 {
		next = later[i]
	}
	label := k.Say(i18n.NextStop, next.Title)
	return screen.Primary(widgets.Button{ID: "onward", Icon: sprites.IconPlay, Label: label, Do: func() { open.OpenStop(next) }})
}

// MapButton leads to the journey's map.
func MapButton(k *screen.Kit, open StopRoutes) widgets.Button {
	return k.Button("map", sprites.IconMap, i18n.Map, open.OpenJourney)
}
