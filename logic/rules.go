package logic

import (
	"errors"
	"fmt"
	"strings"
)

// Game is one of the five sets of rules.
type Game uint8

// The games. Freestyle and Standard are the tournament forms of Gomoku.
const (
	Freestyle Game = iota
	Standard
	Gomoku
	Gobang
	Gotoku
)

var gameNames = [...]string{"freestyle", "standard", "gomoku", "gobang", "gotoku"}

// The range of board sizes in every game but Gotoku.
const (
	MinSize = 9
	MaxSize = 20
)

const (
	defaultSize  = 15
	minStones    = 5
	maxStones    = 40
	gotokuSize   = 6
	gotokuPlain  = 5
	gotokuBrowns = 10
	slideLimit   = 100
	gotokuLimit  = 40
)

// ParseGame reads a game's name, in any letter case.
func ParseGame(s string) (Game, error) {
	for g, name := range gameNames {
		if strings.EqualFold(s, name) {
			return Game(g), nil
		}
	}
	return 0, errors.New("the game must be one of " + strings.Join(gameNames[:], ", "))
}

// String returns the game's name as a record writes it.
func (g Game) String() string { return gameNames[g] }

// Tournament reports whether the game has unlimited stones, and allows set-up stones.
func (g Game) Tournament() bool { return g == Freestyle || g == Standard }

// Rules returns the game's default rules.
func (g Game) Rules() Rules {
	switch g {
	case Gotoku:
		return Rules{Game: g, Size: gotokuSize}
	case Gomoku, Gobang:
		return Rules{Game: g, Size: defaultSize, Stones: maxStones}
	default:
		return Rules{Game: g, Size: defaultSize}
	}
}

// Rules is all that the players agree before the first move. Start from [Game.Rules].
type Rules struct {
	Game   Game
	Size   int        // playable points on a side
	Stones int        // a side, in Gomoku and Gobang; otherwise 0
	Slide  bool       // play goes on by sliding when the stones run out
	Setup  [2][]Point // stones that stand before the first move, by Colour
	First  Colour
}

// Contains reports whether p lies on the board.
func (r *Rules) Contains(p Point) bool {
	return p.Col >= 0 && p.Row >= 0 && p.Col < r.Size && p.Row < r.Size
}

// Limit returns how many moves in a row without progress draw the game.
func (r *Rules) Limit() int {
	if r.Game == Gotoku {
		return gotokuLimit
	}
	return slideLimit
}

func (r *Rules) validate() error {
	supplied := r.Game == Gomoku || r.Game == Gobang
	switch {
	case r.Game > Gotoku || r.First > White:
		return errors.New("no such game")
	case r.Game == Gotoku && r.Size != gotokuSize:
		return fmt.Errorf("size %d: gotoku is played on size %d", r.Size, gotokuSize)
	case r.Game != Gotoku && (r.Size < MinSize || r.Size > MaxSize):
		return fmt.Errorf("size %d: %s is played on sizes %d to %d", r.Size, r.Game, MinSize, MaxSize)
	case supplied && (r.Stones < minStones || r.Stones > maxStones):
		return fmt.Errorf("stones %d: a side has %d to %d stones", r.Stones, minStones, maxStones)
	case !supplied && r.Stones != 0:
		return fmt.Errorf("stones %d: %s has no choice of stones", r.Stones, r.Game)
	case !supplied && r.Slide:
		return fmt.Errorf("slide: %s has no sliding", r.Game)
	case !r.Game.Tournament() && r.First != Black:
		return fmt.Errorf("first: black begins in %s", r.Game)
	case !r.Game.Tournament() && len(r.Setup[Black])+len(r.Setup[White]) > 0:
		return fmt.Errorf("setup: %s has no set-up stones", r.Game)
	}
	return nil
}
