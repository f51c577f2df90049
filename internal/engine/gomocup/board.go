package gomocup

import (
	"fmt"
	"strings"

	"fiverow/logic"
)

// board is the stones that the manager has told of. Its size is 0 before START.
// The protocol knows no colours, so the first stone that it tells of is taken to be black.
type board struct {
	size     int
	stones   [logic.MaxSize][logic.MaxSize]logic.Piece
	count    int
	us, turn logic.Colour
}

func (b *board) find(text string) (logic.Point, error) {
	at, ok := ParsePoint(text, b.size)
	switch {
	case b.size == 0:
		return at, errNotStarted
	case !ok:
		return at, fmt.Errorf("%.20q is not a point such as 7,7", text)
	case !(logic.Rules{Size: b.size}).Contains(at):
		return at, fmt.Errorf("%.20q is off the board", text)
	}
	return at, nil
}

// place puts c's stone on an empty point, and gives the other side the turn.
func (b *board) place(at logic.Point, c logic.Colour) {
	b.stones[at.Row][at.Col] = c.Stone()
	b.turn = c.Other()
	b.count++
}

func (b *board) put(point string, c logic.Colour) error {
	at, err := b.find(point)
	if err != nil {
		return err
	}
	if b.stones[at.Row][at.Col] != logic.Empty {
		return fmt.Errorf("%.20q is occupied", point)
	}
	b.place(at, c)
	return nil
}

// colour returns the colour of our next stone, or of the opponent's. The first stone decides who is Black.
func (b *board) colour(ours bool) logic.Colour {
	if b.count == 0 {
		b.us = logic.White
		if ours {
			b.us = logic.Black
		}
	}
	if ours {
		return b.us
	}
	return b.us.Other()
}

// putOwned reads a line of BOARD, "x,y,1" for our stone or "x,y,2". A stone that is listed twice counts once.
func (b *board) putOwned(line string) error {
	comma := strings.LastIndexByte(line, ',')
	owner, _ := parseNumber(line[comma+1:])
	if comma < 0 || owner != 1 && owner != 2 {
		return fmt.Errorf("%.20q is not x,y,1 or x,y,2", line)
	}
	c := b.colour(owner == 1)
	defer func() { b.turn = b.us }()
	if at, err := b.find(line[:comma]); err == nil && b.stones[at.Row][at.Col] == c.Stone() {
		return nil
	}
	return b.put(line[:comma], c)
}

// putInTurn reads a line of SWAP2BOARD, whose stones alternate in colour.
func (b *board) putInTurn(line string) error { return b.put(line, b.turn) }

func (b *board) take(point string) error {
	at, err := b.find(point)
	if err != nil {
		return err
	}
	stone := &b.stones[at.Row][at.Col]
	if *stone == logic.Empty {
		return fmt.Errorf("%.20q is empty", point)
	}
	b.turn = logic.White
	if *stone == logic.BlackStone {
		b.turn = logic.Black
	}
	*stone = logic.Empty
	b.count = b.count - 1
	if b.count == 0 {
		b.turn = logic.Black
	}
	return nil
}

// position returns the board under a game's rules.
func (b *board) position(game logic.Game) (*logic.Position, error) {
	if b.size == 0 {
		return nil, errNotStarted
	}
	rules := logic.Rules{Game: game, Size: b.size, First: b.turn}
	for row := range b.size {
		for col, stone := range b.stones[row][:b.size] {
			for _, c := range logic.Colours {
				if stone == c.Stone() {
					rules.Setup[c] = append(rules.Setup[c], logic.Point{Col: col, Row: row})
				}
			}
		}
	}
	return logic.New(rules)
}
