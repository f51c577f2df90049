// Command madeup writes a large .rif file of made-up games to standard output, for trying collections.
package main

import (
	"flag"
	"log"
	"os"

	"fiverow/internal/testkit/gametest"
)

func main() {
	games := flag.Int("games", 170_000, "how many games, of 40 moves each")
	flag.Parse()
	err := gametest.WriteRIF(os.Stdout, *games, 40, 1)
	if err != nil {
		log.Fatal(err)
	}
}
