//go:build !js && !android && !ios

package app

import (
	"fmt"
	"io"
	"os"

	"fiverow/internal/cli"
	"fiverow/internal/platform/desktop"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/input"
)

// Main runs a subcommand, or else the game in a window, and exits.
func Main() {
	stderr, showErrors := desktop.Console()
	status := run(stderr)
	showErrors()
	os.Exit(status)
}

func run(stderr io.Writer) int {
	launch, status := cli.Run(os.Args[1:], os.Stdin, os.Stdout, stderr)
	if launch == nil {
		return status
	}
	first := input.Open{Data: launch.Game, Stream: launch.Large, Name: launch.Name, Charset: launch.Charset, Nth: launch.Nth}
	host := desktop.New(kv.Home(), first, launch.LinkBase)
	if err := host.Run(New(host)); err != nil {
		fmt.Fprintln(stderr, "fiverow:", err)
		return 1
	}
	return 0
}
