package cli

import (
	"errors"
	"fmt"
	"strconv"

	"fiverow/internal/diagram"
	"fiverow/internal/i18n"
	"fiverow/logic/record"
)

// diagramFlags is what the command line says of a diagram. A nil field was not given.
type diagramFlags struct {
	from, until         *int
	caption             *string
	renumber, noNumbers bool
}

func (c *call) defineDiagramFlags() *diagramFlags {
	f := new(diagramFlags)
	number := func(into **int, least int) func(string) error {
		return func(value string) error {
			n, err := strconv.Atoi(value)
			if err != nil || n < least {
				return errors.New("must be a number from " + strconv.Itoa(least) + " up")
			}
			*into = &n
			return nil
		}
	}
	c.flags.Func("from", "svg: number the moves from move `N` on (default 1)", number(&f.from, 1))
	c.flags.Func("until", "svg: show the board after move `N` (default the last)", number(&f.until, 0))
	c.flags.BoolVar(&f.renumber, "renumber", false, "svg: call the first numbered move 1")
	c.flags.BoolVar(&f.noNumbers, "no-numbers", false, "svg: number no move")
	c.flags.Func("caption", "svg: the `text` below the board (default the players, the event and the date)", func(text string) error {
		f.caption = &text
		return nil
	})
	return f
}

// printDiagram writes a position of the game's main line, with its marks.
func (c *call) printDiagram(game record.Record, f diagramFlags) error {
	node := game.Study().End()
	if moves := game.Position.MoveCount(); f.until != nil && *f.until > moves {
		return fmt.Errorf("--until %d: the game ends with move %d", *f.until, moves)
	}
	for f.until != nil && node.Position().Ply() > *f.until {
		node = node.Parent()
	}
	d := diagram.Diagram{
		Position: node.Position(), From: 1, Renumber: f.renumber, Marks: node.Marks(), Caption: diagram.CaptionOf(game), Language: i18n.English,
	}
	switch moves := d.Position.MoveCount(); {
	case f.noNumbers:
		d.From = 0
	case f.from != nil && *f.from > max(1, moves):
		return fmt.Errorf("--from %d: the diagram ends with move %d", *f.from, moves)
	case f.from != nil:
		d.From = *f.from
	}
	if f.caption != nil {
		d.Caption = *f.caption
	}
	_, err := c.stdout.Write(d.Draw().SVG())
	return err
}
