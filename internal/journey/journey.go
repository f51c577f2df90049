// Package journey is the way through the game: twelve lands of stops, and how far a player has come. It has no screen.
//
// The lands are a table. Progress is derived from stored facts that never change, so windows and backups agree.
package journey

import (
	"slices"
	"strings"
	"sync"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
)

// Land is the stops at which one animal teaches. The last is an even game against it.
type Land struct {
	Animal animal.Animal
	Name   i18n.Text
	Stops  []*Stop
}

// Last returns the stop that ends the land.
func (l *Land) Last() *Stop { return l.Stops[len(l.Stops)-1] }

// Kind is what there is to do at a stop.
type Kind uint8

// The kinds.
const (
	Lesson Kind = iota
	Puzzles
	Game
)

// Stop is a lesson, three puzzles or a game.
type Stop struct {
	ID    string    // stored with players' progress and games, so it never changes
	Title i18n.Text // a lesson's is the lesson's own
	Say   i18n.Text // the animal's introduction
	Land  *Land
	Kind  Kind

	Lesson  coach.Lesson // of a lesson stop, which has the lesson's ID
	puzzles string       // the IDs, the easiest first
	Goal    Goal         // of a game stop
	game    game
}

// Lands returns the lands in order, one for each animal. They are shared, and must not be changed.
func Lands() []*Land { return lands }

// LandOf returns an animal's land.
func LandOf(a animal.Animal) *Land { return lands[a-animal.Mouse] }

// Stops returns the stops of all lands, in order. They are shared, and must not be changed.
func Stops() []*Stop { return stops }

var stops = func() (all []*Stop) {
	for _, land := range lands {
		for _, stop := range land.Stops {
			stop.Land = land
			all = append(all, stop)
		}
	}
	return all
}()

// ByID returns the stop with an ID, or nil. ByID(game.StopID) is the stop at which a game is played.
func ByID(id string) *Stop {
	if i := slices.IndexFunc(stops, func(s *Stop) bool { return s.ID == id }); i >= 0 {
		return stops[i]
	}
	return nil
}

// EndsLand reports whether this is the game that ends its land.
func (s *Stop) EndsLand() bool { return s == s.Land.Last() }

var puzzlesByID = sync.OnceValue(func() map[string]*coach.Puzzle {
	all := coach.Puzzles()
	byID := map[string]*coach.Puzzle{}
	for i := range all {
		byID[all[i].ID] = &all[i]
	}
	return byID
})

// Puzzles returns a puzzle stop's puzzles, the easiest first.
func (s *Stop) Puzzles() (all []coach.Puzzle) {
	for _, id := range strings.Fields(s.puzzles) {
		all = append(all, *puzzlesByID()[id])
	}
	return all
}

func lesson(id string, say i18n.Text) *Stop {
	all := coach.Lessons()
	l := all[slices.IndexFunc(all, func(l coach.Lesson) bool { return l.ID == id })]
	return &Stop{ID: id, Title: l.Title, Say: say, Kind: Lesson, Lesson: l}
}

func puzzles(id string, title, say i18n.Text, ids string) *Stop {
	return &Stop{ID: id, Title: title, Say: say, Kind: Puzzles, puzzles: ids}
}

func play(id string, title, say i18n.Text, goal Goal, g game) *Stop {
	return &Stop{ID: id, Title: title, Say: say, Kind: Game, Goal: goal, game: g}
}
