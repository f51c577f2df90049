// Command puzzles makes the game's puzzle file from games that the computer plays against itself.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"fiverow/internal/coach"
)

func main() {
	out := flag.String("out", "", "write the puzzles to this `file`, not to standard output")
	only := flag.String("theme", "", "make only this theme's: gomoku, gobang, sliding or gotoku")
	seed := flag.Uint64("seed", 1, "the seed of the games")
	flag.Parse()
	if err := run(*out, *only, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "puzzles:", err)
		os.Exit(1)
	}
}

// grades is how many puzzles each theme gets that are won in 1, 2, 3 and 4 moves.
// Long wins are rare in sliding.
var grades = [len(coach.Themes)][]int{
	coach.GomokuTheme:  {10, 18, 20, 12},
	coach.GobangTheme:  {10, 18, 20, 12},
	coach.SlidingTheme: {12, 24, 20, 4},
	coach.GotokuTheme:  {12, 18, 18, 12},
}

func run(out, only string, seed uint64) error {
	var text strings.Builder
	for _, theme := range coach.Themes {
		if only != "" && only != theme.String() {
			continue
		}
		found, err := collect(theme, grades[theme], seed)
		if err != nil {
			return err
		}
		// A fuller board is harder to read.
		slices.SortStableFunc(found, func(a, b coach.Puzzle) int {
			return cmp.Or(a.Moves-b.Moves, a.Position().Ply()-b.Position().Ply())
		})
		for _, p := range found {
			fmt.Fprintln(&text, p)
		}
	}
	switch {
	case text.Len() == 0:
		return fmt.Errorf("there is no theme %q", only)
	case out == "":
		_, err := fmt.Print(text.String())
		return err
	}
	return os.WriteFile(out, []byte(text.String()), 0o644)
}
