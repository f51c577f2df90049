// Command pbrain-fiverow is Fiverow's top level as a Gomocup engine, for freestyle, exactly-five and Renju.
package main

import (
	"fmt"
	"os"

	"fiverow/internal/engine/gomocup"
)

// version is set in a release, with -ldflags "-X main.version=1.2.3".
var version = "0.0.0-dev"

func main() {
	if err := gomocup.Serve(os.Stdin, os.Stdout, version); err != nil {
		fmt.Fprintln(os.Stderr, "pbrain-fiverow:", err)
		os.Exit(1)
	}
}
