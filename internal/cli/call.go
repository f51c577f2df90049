package cli

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"fiverow/logic/record"
)

// call is one run of a command. The command defines its flags, and then calls game, file or parse.
type call struct {
	flags          *flag.FlagSet
	args           []string
	stdin          io.Reader
	stdout, stderr io.Writer
	nth            int            // the game that --nth picks, or 0
	charset        record.Charset // that --charset names, or ""
	closers        []func() error // of the inputs
}

// usageError is a fault in the command line itself, and exits with 2. Any other error exits with 1.
type usageError string

func (e usageError) Error() string { return string(e) }

func usagef(format string, args ...any) error { return usageError(fmt.Sprintf(format, args...)) }

// parse reads the flags, wherever they stand, and returns the other arguments.
func (c *call) parse() ([]string, error) {
	c.flags.SetOutput(io.Discard)
	var others []string
	for args := c.args; ; args = c.flags.Args()[1:] {
		if err := c.flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError(strings.NewReplacer(": -", ": --", "flag -", "flag --").Replace(err.Error()))
		}
		rest := c.flags.Args()
		if used := len(args) - len(rest); len(rest) == 0 || used > 0 && args[used-1] == "--" {
			return append(others, rest...), nil
		}
		others = append(others, rest[0])
	}
}

// file parses a command line that names one FILE, and returns that name.
func (c *call) file() (string, error) { return c.fileCalled("FILE") }

// fileCalled is file for a command whose usage has another word for it.
func (c *call) fileCalled(word string) (string, error) {
	c.defineFileFlags(word)
	files, err := c.parse()
	switch {
	case err != nil:
		return "", err
	case len(files) == 0:
		return "", usagef("give a %s, a link, or - for standard input", word)
	case len(files) > 1:
		return "", usagef("give one %s, not %d", word, len(files))
	}
	return files[0], nil
}

// game parses a command line that names one FILE, and reads its game.
func (c *call) game() (record.Record, error) {
	name, err := c.file()
	if err != nil {
		return record.Record{}, err
	}
	return c.load(name)
}

// defineFileFlags adds the options of every command that reads a game file.
func (c *call) defineFileFlags(word string) {
	c.flags.Func("nth", "take game `N` of a "+word+" that holds several, counted from 1", func(value string) (err error) {
		c.nth, err = strconv.Atoi(value)
		if err != nil || c.nth < 1 {
			return errors.New("must be a number from 1 up")
		}
		return nil
	})
	c.flags.Func("charset", "read FILE in the character set `NAME`, such as windows-1251, gbk or shift_jis", func(name string) error {
		set, known := record.ParseCharset(name)
		if !known {
			return errors.New("must be a character set, such as windows-1251, gbk or shift_jis")
		}
		c.charset = set
		return nil
	})
}

// load reads one game from a FILE: the one that --nth picks, or else the first. It prints what was left out or changed.
func (c *call) load(name string) (record.Record, error) {
	file, err := c.open(name)
	if err != nil {
		return record.Record{}, err
	}
	game, warnings, err := c.pick(file)
	if err != nil {
		return record.Record{}, err
	}
	if games := file.Source().Games; games > 1 && c.nth == 0 {
		c.note("the input holds %d games; this is the first, and --nth picks another", games)
	}
	c.warn(warnings)
	return game, nil
}

func (c *call) pick(file *record.File) (record.Record, []record.Warning, error) {
	nth := max(1, c.nth)
	games := file.Source().Games
	game, warnings, err := file.Load(nth)
	if err != nil && games > 1 && nth <= games {
		err = fmt.Errorf("game %d of %d: %w", nth, games, err)
	}
	return game, warnings, err
}

func (c *call) warn(warnings []record.Warning) {
	for _, w := range warnings {
		c.note("%s", w)
	}
}

// isLink tells a link, whole or not, from the name of a missing file.
func isLink(name string) bool {
	name = strings.ToLower(name)
	return strings.Contains(name, "://") || strings.HasPrefix(name, "#") || strings.Contains(name, ".html#") ||
		strings.Contains(name, "#five") || strings.Contains(name, "23five") || strings.Contains(name, ".com/") && strings.ContainsAny(name, "#?")
}

// note prints one line on standard error.
func (c *call) note(format string, args ...any) {
	_, _ = fmt.Fprintln(c.stderr, "fiverow:", printable(fmt.Sprintf(format, args...))) // nowhere is left to report a failure
}

// printJSON prints a value as one line on standard output.
func (c *call) printJSON(value any) error { return json.NewEncoder(c.stdout).Encode(value) }

// printable keeps a user's text on its line, and from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, text)
}
