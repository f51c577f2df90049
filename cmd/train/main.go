// Train makes the engine's network, and the values of its search, from its own games. See docs/dev/engine.md.
//
//	train play [flags] > games.txt
//	train fit [flags] games.txt...
//	train tune [flags]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	switch {
	case len(args) > 0 && args[0] == "play":
		return play(args[1:], out)
	case len(args) > 0 && args[0] == "fit":
		return fit(args[1:], out)
	case len(args) > 0 && args[0] == "tune":
		return tune(args[1:], out)
	}
	return errors.New("say play, fit or tune; each lists its flags with -h")
}
