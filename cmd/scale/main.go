// Scale measures the computer's ratings against each other, and fits the table that turns a rating into a skill.
// See docs/dev/engine.md.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"

	"fiverow/internal/engine"
	"fiverow/logic"
)

const usage = `usage: scale [OPTIONS] measure|top|styles [GAME...]
  measure  fits the ratings from 400 to 2400 and the styles' allowances, rewrites the table, and plays each step afresh
  top      plays 2600 against 2400, for which the cores must be idle
  styles   plays each animal that has a style against itself without one, and counts what their moves do
A GAME is gomoku, renju, gobang, sliding or gotoku. With none it takes all.
`

var tasks = map[string]func(*course) error{"measure": (*course).measure, "top": (*course).top, "styles": (*course).compareStyles}

// settings are the command's options.
type settings struct {
	folder, table   string
	games, parallel int
	ceiling         engine.Skill // no player gets more, which a test lowers
	out             io.Writer
}

func main() {
	s := settings{ceiling: engine.MaxSkill, out: os.Stdout}
	flag.StringVar(&s.folder, "results", "scale-results", "keep the games in this `folder`, and play only those that it lacks")
	flag.StringVar(&s.table, "table", "internal/engine/scale.txt", "the `file` with the ladders")
	flag.IntVar(&s.games, "games", 200, "games a step and round; quick steps get more, and slow ones fewer")
	flag.IntVar(&s.parallel, "parallel", runtime.NumCPU(), "games at a time")
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if tasks[flag.Arg(0)] == nil || s.games < 1 {
		flag.Usage()
		os.Exit(2)
	}
	games := flag.Args()[1:]
	if len(games) == 0 {
		games = []string{"gomoku", "renju", "gobang", "sliding", "gotoku"}
	}
	for _, game := range games {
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
	c := &course{settings: s, rules: rules, name: engine.LadderName(rules)}
	c.scale = engine.ReadScale(string(table), c.name)
	return tasks[task](c)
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
