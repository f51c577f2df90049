package cli

import (
	"strings"

	"fiverow/logic/record"
)

func convert(c *call) error {
	to := c.flags.String("to", "", "the `format` to write: five, sgf, psq or link")
	base := c.linkBase()
	name, err := c.file()
	if err != nil {
		return err
	}
	format := strings.ToLower(*to)
	write, known := map[string]func(record.Record) ([]byte, error){
		"five": func(r record.Record) ([]byte, error) { return r.Five(), nil },
		"sgf":  record.Record.SGF,
		"psq":  record.Record.PSQ,
		"link": func(r record.Record) ([]byte, error) { return []byte(r.Link(*base) + "\n"), nil },
	}[format]
	if !known {
		return usagef("--to must be five, sgf, psq or link")
	}
	_, game, err := c.load(name)
	if err != nil {
		return err
	}
	data, err := write(game)
	if len(data) > record.MaxBytes {
		c.note("the output is over 8 MB, so Fiverow cannot read it back")
	}
	if err == nil {
		_, err = c.stdout.Write(data)
	}
	return err
}

func (c *call) linkBase() *string {
	return c.flags.String("base", "", "the `address` of the game's page, to stand before a link's #")
}
