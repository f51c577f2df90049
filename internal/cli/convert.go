package cli

import (
	"strings"

	"fiverow/logic/record"
)

var fileFormats = map[string]record.Format{"five": record.OtherFormat, "sgf": record.SGFFormat, "psq": record.PSQFormat}

func convert(c *call) error {
	to := c.flags.String("to", "", "the `format` to write: five, sgf, psq, link or svg")
	base := c.linkBase()
	drawing := c.defineDiagramFlags()
	name, err := c.file()
	if err != nil {
		return err
	}
	target := strings.ToLower(*to)
	format, isFile := fileFormats[target]
	if !isFile && target != "link" && target != "svg" {
		return usagef("--to must be five, sgf, psq, link or svg")
	}
	if target != "svg" && *drawing != (diagramFlags{}) {
		return usagef("--from, --until, --renumber, --no-numbers and --caption need --to svg")
	}
	game, err := c.load(name)
	if err != nil {
		return err
	}
	if target == "svg" {
		return c.printDiagram(game, *drawing)
	}
	if !isFile {
		return c.printConverted([]byte(game.Link(*base) + "\n"))
	}
	data, warnings, err := game.Export(format)
	if err != nil {
		return err
	}
	c.warn(warnings)
	return c.printConverted(data)
}

func (c *call) printConverted(data []byte) error {
	if len(data) > record.MaxBytes {
		c.note("the output is over 8 MB, so Fiverow cannot read it back")
	}
	_, err := c.stdout.Write(data)
	return err
}

func (c *call) linkBase() *string {
	return c.flags.String("base", "", "the `address` of the game's page, to stand before a link's #")
}
