package journey

import (
	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
)

// game is how a game stop begins.
type game struct {
	rules  logic.Rules
	from   string        // the moves that lead to its set-up position, in which the player is to move
	side   logic.Colour  // the player's, if there is no such position
	stones int           // the player's handicap stones
	gentle animal.Rating // how far below its rating the animal plays
}

// Aim is a kind of goal.
type Aim uint8

// The aims.
const (
	Win        Aim = iota
	WinBySlide     // the stones have run out, so there is no other way to win
	TakePairs
	HoldOut
)

// Goal is what a game stop asks for. The animal gives up once it is reached, and five in a row always does as well.
type Goal struct {
	Aim   Aim
	Count int // the pairs to take, or the animal's moves to withstand
}

// Counted returns how much of the goal's Count player one has reached in a game.
func (g Goal) Counted(m *match.Match) (n int) {
	switch g.Aim {
	case TakePairs:
		n = m.Position.Pairs(m.Colour(match.One))
	case HoldOut:
		for _, pos := range m.Position.History() {
			if mover, moved := pos.Mover(); moved && mover == m.Colour(match.Two) && !pos.Over() {
				n++
			}
		}
	}
	return min(n, g.Count)
}

// GivesUp reports whether the animal gives a game up now, because the goal of its stop is reached.
func GivesUp(g *store.Game) bool {
	s := ByID(g.StopID)
	return s != nil && s.Goal.Count > 0 && !g.Over() && s.Goal.Counted(&g.Match) == s.Goal.Count
}

// NewGame returns a game at a game stop. The head start is 0, or one that [Progress.Help] offers.
// Only the game that ends a land is rated and scored, and only without a head start.
func (s *Stop) NewGame(headStart int) *store.Game {
	rules, side := s.game.rules, s.game.side
	if s.game.from != "" {
		rules = coach.Replay(rules, s.game.from).AsSetup()
		side = rules.First
	} else {
		rules = match.WithHandicap(rules, side, s.stones(headStart))
	}
	opponent := match.AnimalSeat(s.Land.Animal)
	opponent.Rating = max(animal.Lowest, opponent.Rating-s.game.gentle-gentlerBy*animal.Rating(headStart))
	return &store.Game{
		Match:  match.New(coach.Replay(rules, ""), match.Seats(side, opponent)),
		StopID: s.ID, HeadStart: headStart, Unscored: !s.EndsLand() || headStart > 0,
	}
}

// Each step of a head start makes the animal so much gentler, until it plays like Mouse. So no stop is a wall for anyone.
const gentlerBy animal.Rating = 200

// stones returns the player's handicap stones: two more with the first step of a head start, and one more with each further step.
// A set-up position has no room for them, and Gotoku too few pieces.
func (s *Stop) stones(headStart int) int {
	if headStart == 0 || s.game.from != "" || s.game.rules.Game.Variant().Dots {
		return s.game.stones
	}
	return min(match.MaxHandicap, s.game.stones+headStart+1)
}

// Again returns the game that follows one at this stop: the same again, with its head start until that has led to a win.
func (s *Stop) Again(after *store.Game) *store.Game {
	if Earned(after) > 0 {
		return s.NewGame(0)
	}
	return s.NewGame(after.HeadStart)
}
