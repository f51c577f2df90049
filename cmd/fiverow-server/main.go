// Command fiverow-server serves Fiverow's site and live games. docs/reference/server.md is its manual.
package main

import (
	"os"

	"fiverow/internal/live/server/command"
)

// version is set by cmd/release.
var version = "dev"

func main() { os.Exit(command.Main(os.Args[1:], version)) }
