// Package cli is the command line. It needs no display, and leaves opening the window to its caller.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"

	"fiverow/internal/live"
	"fiverow/internal/store/backup"
	"fiverow/logic/record"
)

// Version is set in a release, with -ldflags "-X fiverow/internal/cli.Version=1.2.3".
var Version string

// The exit statuses.
const (
	failed     = 1
	wrongUsage = 2
)

// command is one subcommand.
type command struct {
	name    string
	args    string // as the usage line shows them
	summary string
	run     func(*call) error
}

// commands lists the subcommands in the order of the help.
func commands() []command {
	return []command{
		{"show", "[--json] FILE", "replay a game and print its board", show},
		{"convert", "--to five|sgf|psq|link|svg [OPTIONS] FILE", "write a game in another format, or as a diagram", convert},
		{"move", "[--json] [--level N | --rating N] [--time 200ms] [--seed N] FILE", "print the computer's move", move},
		{"review", "[--json] [--time 100ms] FILE", "judge each move of a game", review},
		{"explore", "[--json] --in FILE POSITION", "count the moves that FILE's games play from the last position of the game POSITION", explore},
		{"match", "[OPTIONS] PLAYER PLAYER", "play a match. A PLAYER is beginner, level=N, rating=N, gomocup=PATH or fiverow=PATH,\n" +
			"      with any of ,style=attacks ,time=200ms ,nodes=N ,threads=N", playMatch},
	}
}

// Launch asks for the game's window.
type Launch struct {
	// Game is the content of the FILE or link to open, which holds games or a backup. It is nil if there is none.
	Game []byte
	// Large takes Game's place for a FILE over [record.MaxBytes].
	Large record.Stream
	// Name is the FILE's name without its folder, if it holds many games.
	Name string
	// Charset and Nth are what --charset and --nth say of it.
	Charset record.Charset
	Nth     int
	// LinkBase stands before the "#" of the links that the window makes.
	LinkBase string
}

// Run runs the command line, given without the program's name. It returns either
// a request to open the window, or nil and the exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) (*Launch, int) {
	c := &call{flags: flag.NewFlagSet("fiverow", flag.ContinueOnError), args: args, stdin: stdin, stdout: stdout, stderr: stderr}
	if len(args) > 0 && args[0] == "help" {
		c.args = append(slices.Clone(args[1:]), "--help")
	}
	var launch *Launch
	var err error
	help := overview()
	helpCommand := "fiverow --help"
	if i := slices.IndexFunc(commands(), func(cmd command) bool { return len(c.args) > 0 && cmd.name == c.args[0] }); i >= 0 {
		cmd := commands()[i]
		help = fmt.Sprintf("Usage: fiverow %s %s\n\n%s%s.\n", cmd.name, cmd.args, strings.ToUpper(cmd.summary[:1]), cmd.summary[1:])
		helpCommand = "fiverow " + cmd.name + " --help"
		c.args = c.args[1:]
		err = cmd.run(c)
	} else {
		launch, err = window(c)
	}
	if launch == nil || launch.Large == nil || err != nil {
		c.close()
	}
	if errors.Is(err, flag.ErrHelp) {
		_, err = io.WriteString(stdout, help+flagHelp(c.flags))
	}
	switch {
	case errors.As(err, new(usageError)):
		c.note("%v (see %s)", err, helpCommand)
		return nil, wrongUsage
	case err != nil:
		c.note("%v", err)
		return nil, failed
	}
	return launch, 0
}

// window handles a command line with no subcommand.
func window(c *call) (*Launch, error) {
	showVersion := c.flags.Bool("version", false, "print the version")
	base := c.linkBase()
	c.defineFileFlags("FILE")
	files, err := c.parse()
	switch {
	case err != nil:
		return nil, err
	case *showVersion:
		_, err = fmt.Fprintln(c.stdout, "fiverow", version())
		return nil, err
	case len(files) == 0 && c.nth > 0:
		return nil, usagef("--nth needs a FILE")
	case len(files) == 0 && c.charset != "":
		return nil, usagef("--charset needs a FILE")
	case len(files) == 0:
		return &Launch{LinkBase: *base}, nil
	case isMistypedCommand(files[0]):
		return nil, usagef("%q is neither a command nor a file", files[0])
	case len(files) > 1:
		return nil, usagef("give one FILE, not %d", len(files))
	}
	if _, _, invited := live.ParseLink(files[0]); invited {
		return &Launch{Game: []byte(files[0]), LinkBase: *base}, nil
	}
	return c.launchWith(files[0], &Launch{LinkBase: *base})
}

// launchWith adds a FILE to a launch. It fails for what the window could only refuse.
func (c *call) launchWith(name string, launch *Launch) (*Launch, error) {
	content, err := c.stream(name)
	if err != nil {
		return nil, err
	}
	data, err := readSmall(content)
	if err != nil {
		return nil, err
	}
	launch.Game = data
	if backup.Is(data) {
		_, err = backup.Read(data)
		return launch, err
	}
	file, err := c.gamesIn(content)
	if err != nil {
		return nil, err
	}
	launch.Charset, launch.Nth = c.charset, c.nth
	if content.Size() > record.MaxBytes {
		launch.Game, launch.Large = nil, content
	}
	if file.Source().Games > 1 && name != "-" {
		launch.Name = filepath.Base(name)
	}
	if file.Garbled() || file.Source().Games > 1 && c.nth == 0 {
		return launch, nil // the window asks for the character set, or lists the games
	}
	_, _, err = c.pick(file)
	return launch, err
}

func isMistypedCommand(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil && arg != "-" && !strings.ContainsAny(arg, `./\#`)
}

func version() string {
	if Version != "" {
		return Version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "0.0.0-dev"
}

func overview() string {
	var b strings.Builder
	b.WriteString("Fiverow: five in a row, as Gomoku, Gobang and Gotoku.\n\nUsage:\n" +
		"  fiverow [--base URL] [--nth N] [--charset NAME] [FILE]\n      play, in a window; FILE may be an invitation\n")
	for _, cmd := range commands() {
		fmt.Fprintf(&b, "  fiverow %s %s\n      %s\n", cmd.name, cmd.args, cmd.summary)
	}
	b.WriteString("\nFILE is a .five, SGF, .psq, PGN, .rif, .rec, .pos, .lib or .sav file, a move list, a link, or - for standard input.\n" +
		"Where it holds several games, --nth N picks one. --charset NAME gives its character set, if that is not UTF-8.\n" +
		"Each command has a --help of its own.\n")
	return b.String()
}

func flagHelp(flags *flag.FlagSet) string {
	var b strings.Builder
	b.WriteString("\nOptions:\n")
	flags.VisitAll(func(f *flag.Flag) {
		kind, usage := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "0s", "false"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		fmt.Fprintf(&b, "  %-20s %s\n", "--"+f.Name+" "+kind, usage)
	})
	fmt.Fprintf(&b, "  %-20s %s\n", "--help", "print this help")
	return b.String()
}
