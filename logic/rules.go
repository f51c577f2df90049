package logic

import (
	"errors"
	"fmt"
	"slices"
)

// Rules is all that the players agree before the first move. Start from [Game.Rules].
type Rules struct {
	Game   Game
	Size   int  // playable points on a side
	Stones int  // a side, in Gomoku and Gobang; otherwise 0
	Slide  bool // play goes on by sliding when the stones run out
	First  Colour

	// The position before the first move. What stands on the board or was taken comes out of the supplies.
	Setup       [2][]Point // plain pieces, by Colour
	SetupBrowns []Point
	SetupDots   [2][]Point // by Colour, one point at most; a dot covers the piece that is set up on its point
	SetupPairs  [2]int     // the pairs that each Colour has taken
}

// Contains reports whether p lies on the board.
func (r Rules) Contains(p Point) bool { return p.within(r.Size) }

// Limit returns how many moves in a row without progress draw the game.
func (r Rules) Limit() int { return r.Game.Variant().Limit }

// HasSetup reports whether the game begins with anything but an empty board and full supplies.
func (r Rules) HasSetup() bool { return len(r.setupPoints()) > 0 || r.SetupPairs != [2]int{} }

// Equal reports whether both describe the same game.
func (r Rules) Equal(o Rules) bool {
	same := r.Game == o.Game && r.Size == o.Size && r.Stones == o.Stones && r.Slide == o.Slide && r.First == o.First &&
		r.SetupPairs == o.SetupPairs && slices.Equal(r.SetupBrowns, o.SetupBrowns)
	for c := range r.Setup {
		same = same && slices.Equal(r.Setup[c], o.Setup[c]) && slices.Equal(r.SetupDots[c], o.SetupDots[c])
	}
	return same
}

func (r Rules) setupPoints() []Point {
	return slices.Concat(r.Setup[Black], r.Setup[White], r.SetupBrowns, r.SetupDots[Black], r.SetupDots[White])
}

// clone returns rules that share no memory with r.
func (r Rules) clone() Rules {
	r.SetupBrowns = slices.Clone(r.SetupBrowns)
	for c := range r.Setup {
		r.Setup[c], r.SetupDots[c] = slices.Clone(r.Setup[c]), slices.Clone(r.SetupDots[c])
	}
	return r
}

func (r Rules) validate() error {
	switch v := r.Game.Variant(); {
	case v.Name == "" || r.First > White:
		return errors.New("no such game")
	case v.Size.Min == v.Size.Max && r.Size != v.Size.Min:
		return fmt.Errorf("size %d: %s is played on size %d", r.Size, r.Game, v.Size.Min)
	case !v.Size.Contains(r.Size):
		return fmt.Errorf("size %d: %s is played on sizes %d to %d", r.Size, r.Game, v.Size.Min, v.Size.Max)
	case v.Stones.Max == 0 && r.Stones != 0:
		return fmt.Errorf("stones %d: %s has no choice of stones", r.Stones, r.Game)
	case !v.Stones.Contains(r.Stones):
		return fmt.Errorf("stones %d: a side has %d to %d stones", r.Stones, v.Stones.Min, v.Stones.Max)
	case r.Slide && !v.Slides:
		return fmt.Errorf("slide: %s has no sliding", r.Game)
	}
	return nil
}
