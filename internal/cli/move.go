package cli

import (
	"flag"
	"fmt"
	"io"
	"runtime"
	"strings"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// moveJSON is what "move --json" prints.
type moveJSON struct {
	Move    string       `json:"move"`
	Score   engine.Score `json:"score"`
	Depth   int          `json:"depth"`
	Nodes   int64        `json:"nodes"`
	Line    []string     `json:"line"`
	WinsIn  int          `json:"wins_in,omitempty"`
	LosesIn int          `json:"loses_in,omitempty"`
	Lines   []moveJSON   `json:"lines,omitempty"`
}

func move(c *call) error {
	var o engine.Options
	asJSON := c.flags.Bool("json", false, "print one JSON object, with score, depth and nodes")
	level := c.flags.String("level", fmt.Sprint(animal.TopLevel), "the level `N`, from 1 to 6: the rating 400, 600, 1000, 1400, 2000 or 2600")
	rating := c.flags.String("rating", "",
		fmt.Sprintf("play at the rating `N`, from %d to %d, in place of a level", animal.Lowest, animal.Top))
	style := c.flags.String("style", animal.Balanced.String(),
		"the `STYLE` at a rating below the top: balanced, attacks, blocks or captures")
	seed := c.flags.Int64("seed", 0, "`N` varies the play; below the top level, the same seed gives the same move")
	lines := c.flags.Int("lines", 0, "also give the best `N` moves, each with its score and line")
	c.flags.DurationVar(&o.Time, "time", engine.DefaultTime, "the `TIME` that the top level thinks, such as 200ms")
	c.flags.IntVar(&o.Threads, "threads", 0, "the top level uses `N` threads (default all cores)")
	name, err := c.file()
	if err != nil {
		return err
	}
	if err := setStrength(&o, c.flags, *level, *rating, *style); err != nil {
		return err
	}
	if o.Time <= 0 {
		return usagef("--time must be above 0")
	}
	if *lines < 0 {
		return usagef("--lines must be 1 or more")
	}
	if o.Threads < 0 {
		return usagef("--threads must be 1 or more")
	}
	if o.Threads == 0 || o.Threads > runtime.NumCPU() {
		o.Threads = runtime.NumCPU()
	}
	o.Seed = uint64(*seed)
	game, err := c.load(name)
	if err != nil {
		return err
	}
	answer, err := findMove(game.Position, *lines, o)
	if err != nil {
		return err
	}
	if *asJSON {
		return c.printJSON(answer)
	}
	text := answer.Move + "\n"
	for _, l := range answer.Lines {
		text += fmt.Sprintf("%6d  %s\n", l.Score, strings.Join(l.Line, " "))
	}
	_, err = io.WriteString(c.stdout, text)
	return err
}

// setStrength reads the flags that say who plays.
func setStrength(o *engine.Options, flags *flag.FlagSet, levelText, ratingText, style string) error {
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	if given["level"] && given["rating"] {
		return usagef("give --level or --rating, not both")
	}
	level, err := animal.ParseLevel(levelText)
	if err != nil {
		return usagef("--level: %v", err)
	}
	rating := level.Rating()
	if given["rating"] {
		rating, err = animal.ParseRating(ratingText)
		if err != nil {
			return usagef("--rating: %v", err)
		}
	}
	o.Strength = engine.AtRating(rating)
	o.Style, err = animal.ParseStyle(style)
	if err != nil {
		return usagef("--style: %v", err)
	}
	if o.Style != animal.Balanced && o.Strength.IsTop() {
		return usagef("--style needs a --rating below %d, or a --level below 6", animal.Top)
	}
	return nil
}

// findMove returns the computer's move, with the best lines if any are asked for. At full strength the move is the first of them.
func findMove(pos *logic.Position, lines int, o engine.Options) (answer moveJSON, err error) {
	var searcher engine.Engine
	var results []engine.Result
	if lines > 0 {
		results, err = searcher.Lines(pos, lines, o)
		if err != nil {
			return answer, err
		}
		answer = moveJSONOf(results[0])
	}
	if lines == 0 || !o.Strength.IsTop() {
		result, err := searcher.Move(pos, o)
		if err != nil {
			return answer, err
		}
		answer = moveJSONOf(result)
	}
	for _, r := range results {
		answer.Lines = append(answer.Lines, moveJSONOf(r))
	}
	return answer, nil
}

func moveJSONOf(r engine.Result) moveJSON {
	m := moveJSON{Move: r.Move.String(), Score: r.Score, Depth: r.Depth, Nodes: r.Nodes, Line: texts(r.Line)}
	switch {
	case r.Score.Won():
		m.WinsIn = r.Score.Moves()
	case r.Score.Lost():
		m.LosesIn = r.Score.Moves()
	default:
		// The search ranks a win that is likely, but not proved, above its estimates. To a caller it is the highest of them.
		m.Score = min(max(r.Score, -search.MaxEval), search.MaxEval)
	}
	return m
}
