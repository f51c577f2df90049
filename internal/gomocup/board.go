package gomocup

import (
	"fmt"
	"strings"

	"fiverow/logic"
)

// owner is whose stone a point holds. The protocol knows no colours.
type owner uint8

const (
	nobody owner = iota
	ours
	theirs
)

// board is the stones that the manager has told of. Its size is 0 before START.
type board struct {
	size   int
	stones [logic.MaxSize][logic.MaxSize]owner
}

func (b *board) find(text string) (*owner, error) {
	rules := logic.Rules{Size: b.size}
	at, ok := ParsePoint(text, b.size)
	switch {
	case b.size == 0:
		return nil, errNotStarted
	case !ok:
		return nil, fmt.Errorf("%.20q is not a point such as 7,7", text)
	case !rules.Contains(at):
		return nil, fmt.Errorf("%.20q is off the board", text)
	}
	return &b.stones[at.Row][at.Col], nil
}

func (b *board) put(point string, who owner) error {
	stone, err := b.find(point)
	if err != nil {
		return err
	}
	if *stone != nobody {
		return fmt.Errorf("%.20q is occupied", point)
	}
	*stone = who
	return nil
}

// putField reads "x,y,f". A stone that is listed twice counts once.
func (b *board) putField(line string) error {
	comma := strings.LastIndexByte(line, ',')
	field, _ := parseNumber(line[comma+1:])
	if comma < 0 || field != int64(ours) && field != int64(theirs) {
		return fmt.Errorf("%.20q is not x,y,1 or x,y,2", line)
	}
	if stone, err := b.find(line[:comma]); err == nil && *stone == owner(field) {
		return nil
	}
	return b.put(line[:comma], owner(field))
}

func (b *board) take(point string) error {
	stone, err := b.find(point)
	if err != nil {
		return err
	}
	if *stone == nobody {
		return fmt.Errorf("%.20q is empty", point)
	}
	*stone = nobody
	return nil
}

// position returns the board with us to move. We are white if we have fewer stones.
func (b *board) position(game logic.Game) (*logic.Position, error) {
	if b.size == 0 {
		return nil, errNotStarted
	}
	var points [theirs + 1][]logic.Point
	for row := range b.size {
		for col, who := range b.stones[row][:b.size] {
			points[who] = append(points[who], logic.Point{Col: col, Row: row})
		}
	}
	rules := logic.Rules{Game: game, Size: b.size}
	if len(points[ours]) < len(points[theirs]) {
		rules.First = logic.White
	}
	rules.Setup[rules.First], rules.Setup[rules.First.Other()] = points[ours], points[theirs]
	return logic.New(rules)
}
