package event

import (
	"slices"
	"time"

	"fiverow/internal/live"
	"fiverow/logic"
)

// Game is two players who were paired.
type Game struct {
	Round   int           `json:"round"`
	Code    string        `json:"code"` // is empty until the server has made the game
	Black   live.PlayerID `json:"black"`
	White   live.PlayerID `json:"white"`
	Swapped bool          `json:"swapped,omitempty"` // in the opening, so that White is the one who opened
	Result  live.Result   `json:"result,omitempty"`
}

func (g Game) pending() bool { return g.Result == "" }

func (g Game) has(id live.PlayerID) bool { return g.Black == id || g.White == id }

// seated returns the game with the colours that it has on its board.
func (g Game) seated(b Board) Game {
	if g.Swapped == b.Swapped {
		return g
	}
	g.Black, g.White, g.Swapped = g.White, g.Black, b.Swapped
	switch g.Result {
	case live.BlackWon:
		g.Result = live.WhiteWon
	case live.WhiteWon:
		g.Result = live.BlackWon
	}
	return g
}

// Board is what an event needs to know of a game as it is played.
type Board struct {
	Swapped bool
	Names   [2]string // by colour
	Begun   bool      // both players have moved
	Result  live.Result
	NoShow  [2]bool // by colour: it was called off because that player made no first move
}

// Order is what an event wants done on a board.
type Order struct {
	Names  [2]string   // by colour
	Result live.Result // to end the game with, if any
	Ruling live.Ruling
}

// Current returns this round's games. In an arena, a game is among them until one of its players has the next.
func (e *Event) Current() (games []Game) {
	later := map[live.PlayerID]bool{}
	for _, g := range slices.Backward(e.Games) {
		if g.Round != e.Round && e.System != live.Arena {
			break
		}
		if !later[g.Black] && !later[g.White] {
			games = append(games, g)
		}
		later[g.Black], later[g.White] = true, true
	}
	slices.Reverse(games)
	return games
}

func (e *Event) pending() bool { return slices.ContainsFunc(e.Games, Game.pending) }

// Over reports whether the event has ended, and every game has its result.
func (e *Event) Over() bool { return e.Ended && !e.pending() }

// Order returns what a board must be brought in line with, and false if it is.
// An order follows from the stored event alone, so whoever finds one undone can carry it out.
func (e *Event) Order(g Game, b Board) (Order, bool) {
	g = g.seated(b)
	black, white := e.Player(g.Black), e.Player(g.White)
	o := Order{Names: [2]string{logic.Black: black.Name, logic.White: white.Name}}
	switch {
	case b.Result != "":
	case !g.pending():
		o.Result, o.Ruling = g.Result, live.ByHost
	case e.Ended:
		o.Result, o.Ruling = live.CalledOff, live.ByHost
	case !black.gone() && !white.gone(), e.Quick && b.Begun:
	case black.gone() && white.gone(), e.System == live.Arena && !b.Begun:
		o.Result, o.Ruling = live.CalledOff, live.ByLeaving
	case black.gone():
		o.Result, o.Ruling = live.WhiteWon, live.ByLeaving
	default:
		o.Result, o.Ruling = live.BlackWon, live.ByLeaving
	}
	return o, o.Result != "" || o.Names != b.Names
}

// Count takes the results from boards, by their codes. A game that has a result keeps it.
func (e *Event) Count(boards map[string]Board, now time.Time) {
	for i := range e.Games {
		g := &e.Games[i]
		b, seen := boards[g.Code]
		if !seen || !g.pending() {
			continue
		}
		*g = g.seated(b)
		if b.Result != "" {
			e.finish(g, b.Result, now)
		}
		for c, id := range [...]live.PlayerID{logic.Black: g.Black, logic.White: g.White} {
			if p := e.Player(id); b.NoShow[c] && !e.Quick { // or they would keep one opponent after another waiting
				e.Leave(p.Holder)
			}
		}
	}
	if e.Quick {
		e.Games = slices.DeleteFunc(e.Games, func(g Game) bool { return !g.pending() })
	}
	e.Settle(now)
}

func (e *Event) finish(g *Game, result live.Result, now time.Time) {
	if g.pending() && e.System == live.Arena {
		e.Player(g.Black).Free = now.Add(Rest)
		e.Player(g.White).Free = now.Add(Rest)
	}
	g.Result = result
}

func (e *Event) setResult(typed string, result live.Result, now time.Time) error {
	code, _ := live.ParseCode(typed)
	i := slices.IndexFunc(e.Games, func(g Game) bool { return g.Code == code })
	switch {
	case !slices.Contains([]live.Result{live.BlackWon, live.WhiteWon, live.Drawn, live.CalledOff}, result):
		return &Refusal{live.BadMessage, "the result must be black, white, draw or none"}
	case i < 0:
		return &Refusal{live.NoGame, "the room has no game with that code"}
	}
	e.finish(&e.Games[i], result, now)
	return nil
}
