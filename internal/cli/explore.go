package cli

import (
	"fmt"
	"io"
	"strings"

	"fiverow/internal/collection"
)

// exploreJSON is what "explore --json" prints.
type exploreJSON struct {
	Games int           `json:"games"`
	Moves []exploreMove `json:"moves"`
}

type exploreMove struct {
	Move  string `json:"move"`
	Games int    `json:"games"`
	Black int    `json:"black"`
	White int    `json:"white"`
	Draws int    `json:"draws"`
}

func explore(c *call) error {
	asJSON := c.flags.Bool("json", false, "print one JSON object")
	in := c.flags.String("in", "", "the `FILE` of games to look in")
	name, err := c.fileCalled("POSITION")
	switch {
	case err != nil:
		return err
	case *in == "":
		return usagef("give the FILE of games to look in, with --in")
	case *in == "-" && name == "-":
		return usagef("FILE and POSITION cannot both be standard input")
	}
	charset := c.charset // it is the FILE's, and --nth is the POSITION's
	c.charset = ""
	position, err := c.load(name)
	if err != nil {
		return fmt.Errorf("the position: %w", err)
	}
	c.charset = charset
	games, err := c.collection(*in)
	if err != nil {
		return err
	}
	answer, err := games.Explore(position.Position).Result()
	if err != nil {
		return err
	}
	if !*asJSON {
		_, err = io.WriteString(c.stdout, exploreTable(answer, games.Len()-games.Bad()))
		return err
	}
	printed := exploreJSON{Games: answer.Games, Moves: []exploreMove{}}
	for _, row := range answer.Moves {
		printed.Moves = append(printed.Moves, exploreMove{row.Move.String(), row.Games, row.Black, row.White, row.Draws})
	}
	return c.printJSON(printed)
}

// collection reads every game of a file, and notes how many are bad. It fails if all are.
func (c *call) collection(name string) (*collection.Collection, error) {
	file, err := c.open(name)
	if err != nil {
		return nil, err
	}
	games, err := collection.Read(file).Result()
	if err != nil || games.Bad() == 0 {
		return games, err
	}
	nth := 1
	for games.Summary(nth).Err == nil {
		nth++
	}
	fault := games.Summary(nth).Err
	switch {
	case games.Len() == 1:
		return nil, fault
	case games.Bad() == games.Len():
		return nil, fmt.Errorf("none of the %d games can be read; game 1: %w", games.Len(), fault)
	case games.Bad() == 1:
		c.note("1 of %d games cannot be read, and is left out; it is game %d: %v", games.Len(), nth, fault)
	default:
		c.note("%d of %d games cannot be read, and are left out; the first is game %d: %v", games.Bad(), games.Len(), nth, fault)
	}
	return games, nil
}

func exploreTable(answer collection.Answer, among int) string {
	var b strings.Builder
	fmt.Fprintf(&b, "games that reach this position: %d of %d\n", answer.Games, among)
	const columns = "%-8v %8v %8v %8v %8v\n"
	if len(answer.Moves) > 0 {
		fmt.Fprintf(&b, "\n"+columns, "move", "games", "black", "white", "draws")
	}
	for _, row := range answer.Moves {
		fmt.Fprintf(&b, columns, row.Move, row.Games, row.Black, row.White, row.Draws)
	}
	return b.String()
}
