package journey

import (
	"slices"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
)

// MaxStars is the most that a stop earns. One that is done has at least one, and keeps the most that it ever had.
//
//   - A lesson earns all three.
//   - Puzzles earn one for each that is solved with no hint and no wrong move.
//   - A game earns three if it is won all alone, two with a hint or an undo, and one with a head start.
const MaxStars = 3

// Progress is how far one player has come.
type Progress struct {
	stars  map[*Stop]int
	losses map[*Stop]int
	solved map[string]bool
	next   int // among the stops; their number once the journey is complete
}

// Of returns the current player's progress. It lists keys and opens no game: call it when a screen opens, not for every frame.
func Of(s *store.Store) Progress {
	own := progress.Of(s).Snapshot()
	p := Progress{stars: map[*Stop]int{}, losses: map[*Stop]int{}, solved: own.Done(progress.Puzzles)}
	for _, try := range own.Tries() {
		stop := ByID(try.Stop)
		if stop == nil || stop.Kind != Game {
			continue // it is from a newer version
		}
		p.stars[stop] = max(p.stars[stop], min(try.Stars, MaxStars))
		p.losses[stop]++
		if try.Stars > 0 {
			p.losses[stop] = 0
		}
	}
	for _, a := range s.Beaten() {
		p.stars[LandOf(a).Last()] = MaxStars
	}
	lessons, flawless := own.Done(progress.Lessons), own.Done(progress.Flawless)
	for _, stop := range stops {
		switch {
		case stop.Kind == Lesson && lessons[stop.ID]:
			p.stars[stop] = MaxStars
		case stop.Kind == Puzzles && stop.count(p.solved) == MaxStars:
			p.stars[stop] = max(1, stop.count(flawless))
		}
	}
	for i, stop := range stops {
		// Mouse can be beaten by luck, and is no reason to leave out the first lessons.
		skips := stop.EndsLand() && p.stars[stop] == MaxStars && stop.Land.Animal != animal.Mouse
		if skips || p.next == i && p.stars[stop] > 0 {
			p.next = i + 1
		}
	}
	return p
}

// count returns how many of the stop's puzzles are in a set.
func (s *Stop) count(set map[string]bool) (n int) {
	for _, id := range strings.Fields(s.puzzles) {
		if set[id] {
			n++
		}
	}
	return n
}

// Stars returns a stop's stars, and 0 if it is not done.
func (p Progress) Stars(s *Stop) int { return p.stars[s] }

// StarsIn returns the stars of some stops together, such as a land's or all.
func (p Progress) StarsIn(stops []*Stop) (sum int) {
	for _, s := range stops {
		sum += p.stars[s]
	}
	return sum
}

// Next returns the first stop that is not done, after the land of the strongest animal that the player has beaten
// all alone in an even game, on the journey or off it. Once the journey is complete, it is the game against Dragon.
func (p Progress) Next() *Stop { return stops[min(p.next, len(stops)-1)] }

// Passed reports whether a stop lies behind the player, done or skipped.
func (p Progress) Passed(s *Stop) bool { return slices.Index(stops, s) < p.next }

// Finished reports whether a land lies behind the player, who has beaten its animal.
// One that is passed but not finished was skipped.
func (p Progress) Finished(l *Land) bool { return p.Passed(l.Last()) && p.stars[l.Last()] > 0 }

// Resume returns the index of the puzzle with which a puzzle stop goes on: the first unsolved, or 0 if all are solved.
func (p Progress) Resume(s *Stop) int {
	return max(0, slices.IndexFunc(strings.Fields(s.puzzles), func(id string) bool { return !p.solved[id] }))
}

// Losses returns how many games in a row at a stop have ended without its goal.
func (p Progress) Losses(s *Stop) int { return p.losses[s] }

// Help is what a player who keeps losing at a stop is offered.
type Help struct {
	Lesson    *Stop // to see again: the last one about this kind of game
	HeadStart int   // for [Stop.NewGame]: the animal plays more gently, and the player may get stones
	Stones    int   // the handicap stones that the player then has, if they are more than without
}

const lossesBeforeHelp = 3

// Help returns the help at a game stop, and false before the third loss in a row. The head start grows with every further loss.
func (p Progress) Help(s *Stop) (Help, bool) {
	if p.losses[s] < lossesBeforeHelp {
		return Help{}, false
	}
	h := Help{HeadStart: min(len(animal.All), 1+p.losses[s]-lossesBeforeHelp)}
	if stones := s.stones(h.HeadStart); stones > s.stones(0) {
		h.Stones = stones
	}
	for _, before := range stops[:slices.Index(stops, s)] {
		if before.Kind != Lesson {
			continue
		}
		if taught := before.Lesson.Picture().Rules(); taught.Game == s.game.rules.Game && taught.Slide == s.game.rules.Slide {
			h.Lesson = before
		}
	}
	return h, true
}

// Earned returns the stars that a game as it stands earns at its stop. That is 0 unless player one has won.
func Earned(g *store.Game) int {
	switch outcome := g.Position.Outcome(); {
	case !outcome.Won() || outcome.Winner != g.Colour(match.One):
		return 0
	case g.HeadStart > 0:
		return 1
	case g.Helped:
		return 2
	}
	return MaxStars
}

// NoteGame stores how a saved game at a stop has ended, if it has. Undo cannot take that back.
func NoteGame(s *store.Store, g *store.Game) {
	if g.StopID != "" && g.Over() {
		progress.Of(s).AddTry(g.Entry(), g.StopID, Earned(g))
	}
}

// NoteFlawless stores that a puzzle was solved with no hint and no wrong move since it was opened.
func NoteFlawless(s *store.Store, p coach.Puzzle) { progress.Of(s).MarkDone(progress.Flawless, p.ID) }
