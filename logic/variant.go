package logic

import (
	"errors"
	"strconv"
	"strings"
)

// Game is one of the sets of rules.
type Game uint8

// The games. Freestyle, Standard and Renju are the tournament forms of Gomoku.
const (
	Freestyle Game = iota
	Standard
	Gomoku
	Gobang
	Gotoku
	Renju
)

// The range of board sizes in every game but Gotoku.
const (
	MinSize = 9
	MaxSize = 20
)

// Range is what the players may choose from, and what they get if they do not choose.
type Range struct{ Min, Default, Max int }

// Contains reports whether n may be chosen.
func (r Range) Contains(n int) bool { return n >= r.Min && n <= r.Max }

// Variant says what a game allows. Code outside this package asks it, and not what the game is called.
type Variant struct {
	Name   string // as a record writes it
	Size   Range  // points on a side
	Stones Range  // the supply a side, where the players choose it
	Plain  int    // the supply a side, where it is fixed
	Browns int    // shared pieces, which count for both colours

	Dots      bool    // each player has a dot piece, which moves and covers
	Captures  bool    // an enclosed pair is taken
	Slides    bool    // the players may agree to slide when the stones run out
	Passes    bool    // a player may pass
	Swap2     bool    // the game may begin with the Swap2 opening
	ExactFive [2]bool // by Colour: six or more in a row win nothing
	Fouls     bool    // Black loses by six or more, two fours or two threes
	Limit     int     // moves in a row without progress that draw the game
}

var (
	boardSizes = Range{MinSize, 15, MaxSize}
	stoneBox   = Range{5, 40, 40}
)

var variants = [...]Variant{
	Freestyle: {Name: "freestyle", Size: boardSizes, Passes: true, Swap2: true, Limit: 100},
	Standard:  {Name: "standard", Size: boardSizes, Passes: true, Swap2: true, Limit: 100, ExactFive: [2]bool{true, true}},
	Renju:     {Name: "renju", Size: boardSizes, Passes: true, Swap2: true, Limit: 100, ExactFive: [2]bool{Black: true}, Fouls: true},
	Gomoku:    {Name: "gomoku", Size: boardSizes, Stones: stoneBox, Slides: true, Swap2: true, Limit: 100},
	Gobang:    {Name: "gobang", Size: boardSizes, Stones: stoneBox, Slides: true, Swap2: true, Limit: 100, Captures: true},
	Gotoku:    {Name: "gotoku", Size: Range{6, 6, 6}, Plain: 5, Browns: 10, Dots: true, Limit: 40},
}

// Unlimited reports whether the players never run out of stones.
func (v Variant) Unlimited() bool { return v.Stones.Max == 0 && v.Plain == 0 }

// Wins reports whether an unbroken row of this length wins for c.
func (v Variant) Wins(c Colour, length int) bool { return length == 5 || length > 5 && !v.ExactFive[c] }

// Games lists every game.
func Games() []Game {
	games := make([]Game, len(variants))
	for i := range games {
		games[i] = Game(i)
	}
	return games
}

// ParseGame reads a game's name, in any letter case.
func ParseGame(s string) (Game, error) {
	var names []string
	for _, g := range Games() {
		if strings.EqualFold(s, g.String()) {
			return g, nil
		}
		names = append(names, g.String())
	}
	return 0, errors.New("the game must be one of " + strings.Join(names, ", "))
}

// Variant returns what the game allows. It is the zero Variant for a number that is no game.
func (g Game) Variant() Variant {
	if int(g) >= len(variants) {
		return Variant{}
	}
	return variants[g]
}

// String returns the game's name as a record writes it.
func (g Game) String() string {
	if name := g.Variant().Name; name != "" {
		return name
	}
	return "game " + strconv.Itoa(int(g))
}

// Tournament reports whether the game has unlimited stones.
func (g Game) Tournament() bool { return g.Variant().Name != "" && g.Variant().Unlimited() }

// Rules returns the game's default rules.
func (g Game) Rules() Rules {
	v := g.Variant()
	return Rules{Game: g, Size: v.Size.Default, Stones: v.Stones.Default}
}
