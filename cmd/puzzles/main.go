// Command puzzles fills the game's puzzle file from games that the computer plays against itself.
// It keeps the puzzles that the file has, and can be stopped at any time.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
)

// quotas is what each theme gets. Long wins are rare in sliding, and slow to judge on a large board.
var quotas = map[coach.Theme]quota{
	coach.GomokuTheme:    {wins: [...]int{99, 90, 68, 27}, defences: [...]int{25, 29, 0, 0}},
	coach.FullBoardTheme: {wins: [...]int{40, 45, 68, 16}, defences: [...]int{14, 3, 0, 0}},
	coach.GobangTheme:    {wins: [...]int{26, 36, 50, 22}, defences: [...]int{5, 1, 0, 0}},
	coach.SlidingTheme:   {wins: [...]int{19, 40, 21, 4}, defences: [...]int{6, 2, 0, 0}},
	coach.GotokuTheme:    {wins: [...]int{30, 54, 68, 28}, defences: [...]int{6, 0, 0, 0}},
	coach.RenjuTheme:     {wins: [...]int{10, 31, 45, 12}, defences: [...]int{8, 3, 0, 0}},
}

func main() {
	seed := flag.Uint64("seed", 1, "the seed of the games")
	games := flag.Uint64("games", 5000, "the most games to play for a theme")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: puzzles [-seed N] [-games N] FILE")
		os.Exit(2)
	}
	if err := fill(flag.Arg(0), quotas, *seed, *games); err != nil {
		fmt.Fprintln(os.Stderr, "puzzles:", err)
		os.Exit(1)
	}
}

// fill adds puzzles to a file until it meets the quotas, at most one from a game, and rates those whose rating is 0.
func fill(file string, quotas map[coach.Theme]quota, seed, games uint64) error {
	text, err := os.ReadFile(file)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	engine := &engine.Engine{Memory: 3 << 20}
	all := coach.MustParsePuzzles(string(text))
	for game := range games {
		full := true
		for _, theme := range coach.Themes {
			want := lacking(quotas[theme], theme, all)
			if !wanted(want.wins) && !wanted(want.defences) {
				continue
			}
			full = false
			p, found, err := fromGame(engine, theme, want, rand.New(rand.NewPCG(seed, game<<8|uint64(theme))))
			if err != nil {
				return err
			}
			if found && !slices.ContainsFunc(all, func(other coach.Puzzle) bool { return other.ID == p.ID }) {
				all = append(all, p)
			}
		}
		if err := save(engine, file, all); err != nil || full {
			return err
		}
	}
	return fmt.Errorf("%d games for each theme gave %d puzzles, which do not meet the quotas", games, len(all))
}

// lacking returns what is left of a theme's quota.
func lacking(q quota, theme coach.Theme, all []coach.Puzzle) quota {
	for _, p := range all {
		if p.Theme == theme {
			*q.of(p)--
		}
	}
	return q
}

func save(engine *engine.Engine, file string, all []coach.Puzzle) (err error) {
	for i, p := range all {
		if p.Rating == 0 {
			all[i].ID = coach.NewPuzzle(p.Theme, p.Position(), p.Moves).ID // it may have been written by hand
			all[i].Rating, err = rate(engine, p)
			if err != nil {
				return err
			}
		}
	}
	slices.SortFunc(all, func(a, b coach.Puzzle) int {
		return cmp.Or(
			cmp.Compare(a.Theme, b.Theme),
			min(len(a.Holds), 1)-min(len(b.Holds), 1), // wins before defences
			a.Moves-b.Moves,
			a.Rating-b.Rating,
			cmp.Compare(a.ID, b.ID),
		)
	})
	var text strings.Builder
	for _, p := range all {
		fmt.Fprintln(&text, p)
	}
	if err := os.WriteFile(file+".new", []byte(text.String()), 0o644); err != nil {
		return err
	}
	return os.Rename(file+".new", file)
}
