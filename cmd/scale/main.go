// Scale measures the computer's ratings against each other, and fits the table that turns a rating into a skill.
// See docs/dev/engine.md.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

const usage = `usage: scale [OPTIONS] steps|animals|styles|fit|balance GAME...
  steps    plays each rung of the game's ladder against the one below
  animals  does the same with the animals' styles
  styles   plays each animal that has a style against itself without one, and counts what their moves do
  fit      rewrites the game's ladder from all the games in the folder
  balance  plays as styles does, and moves each animal's allowance towards an even score
A GAME is sliding, or one of gomoku, gobang, gotoku, freestyle, standard and renju.
`

// settings are the command's options.
type settings struct {
	folder, table   string
	games, parallel int
	from, to        int
	seed            uint64
}

func main() {
	var s settings
	flag.StringVar(&s.folder, "results", "scale-results", "keep the games in this `folder`, and play only those that it lacks")
	flag.StringVar(&s.table, "table", "internal/engine/scale.txt", "the `file` with the ladders")
	flag.IntVar(&s.games, "games", 200, "games a step")
	flag.IntVar(&s.from, "from", int(animal.Lowest), "the lowest `rating` to play")
	flag.IntVar(&s.to, "to", int(animal.Top), "the highest `rating` to play")
	flag.IntVar(&s.parallel, "parallel", runtime.NumCPU(), "games at a time")
	flag.Uint64Var(&s.seed, "seed", 1, "picks the openings and the players' random choices")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() < 2 || !slices.Contains([]string{"steps", "animals", "styles", "fit", "balance"}, flag.Arg(0)) {
		flag.Usage()
		os.Exit(2)
	}
	for _, game := range flag.Args()[1:] {
		if err := s.run(flag.Arg(0), game); err != nil {
			fmt.Fprintln(os.Stderr, "scale:", err)
			os.Exit(1)
		}
	}
}

func (s settings) run(task, game string) error {
	rules, err := rulesOf(game)
	if err != nil {
		return err
	}
	table, err := os.ReadFile(s.table)
	if err != nil {
		return err
	}
	name := engine.LadderName(rules)
	switch scale := engine.ReadScale(string(table), name); task {
	case "steps", "animals":
		return s.climb(game, rules, scale, task == "animals")
	case "styles":
		return s.compareStyles(game, rules, scale)
	case "balance":
		allowances, err := s.balance(game, rules, scale)
		if err != nil {
			return err
		}
		return os.WriteFile(s.table, []byte(withLadder(string(table), name+engine.AllowanceSuffix, allowances)), 0o644)
	}
	meetings, err := readMeetings(s.folder, name)
	if err != nil {
		return err
	}
	if len(meetings) == 0 {
		return errors.New("no games to fit to: play the steps first")
	}
	curve := fit(meetings)
	ladder, step := curve.ladder()
	fmt.Printf("%s: %v, expected to score %.1f%% a step\n", name, ladder, 100*expected(step))
	return os.WriteFile(s.table, []byte(withLadder(string(table), name, ladder)), 0o644)
}

// rulesOf returns a game's usual rules, and for sliding those of its card in the menu.
func rulesOf(name string) (logic.Rules, error) {
	if name == "sliding" {
		return logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 10, Slide: true}, nil
	}
	game, err := logic.ParseGame(name)
	if err != nil {
		return logic.Rules{}, err
	}
	return game.Rules(), nil
}
