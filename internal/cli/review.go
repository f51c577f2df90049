package cli

import (
	"fmt"
	"io"
	"runtime"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
	"fiverow/logic"
)

// reviewJSON is what "review --json" prints.
type reviewJSON struct {
	Moves []reviewMoveJSON `json:"moves"`
}

type reviewMoveJSON struct {
	Move    string   `json:"move"`
	Colour  string   `json:"colour"`
	Verdict string   `json:"verdict"`
	Best    string   `json:"best"`
	Line    []string `json:"line"`
	Value   int      `json:"value"`
	WinsIn  int      `json:"wins_in,omitempty"`
	LosesIn int      `json:"loses_in,omitempty"`
}

func review(c *call) error {
	o := engine.Options{Threads: runtime.GOMAXPROCS(0)}
	asJSON := c.flags.Bool("json", false, "print one JSON object")
	c.flags.DurationVar(&o.Time, "time", coach.ReviewTime, "the `TIME` for each move, such as 1s")
	name, err := c.file()
	if err != nil {
		return err
	}
	if o.Time <= 0 {
		return usagef("--time must be above 0")
	}
	game, err := c.load(name)
	if err != nil {
		return err
	}
	notes := make([]coach.Note, game.Position.Ply())
	coach.Review(new(engine.Engine), game.Position, o, func(n coach.Note) { notes[n.Ply] = n })
	if *asJSON {
		return c.printJSON(reviewJSONOf(notes))
	}
	ending := verdictLine(game.Position) + "\n" + decidingLine(game.Position, notes)
	_, err = io.WriteString(c.stdout, heading(game)+"\n"+reviewTable(notes)+"\n"+ending)
	return err
}

func reviewJSONOf(notes []coach.Note) reviewJSON {
	r := reviewJSON{Moves: make([]reviewMoveJSON, len(notes))}
	for i, n := range notes {
		r.Moves[i] = reviewMoveJSON{
			Move: n.Move.String(), Colour: n.Colour.String(), Verdict: n.Verdict.String(),
			Best: n.Best.String(), Line: texts(n.Line), Value: n.Value, WinsIn: n.WinsIn, LosesIn: n.LosesIn,
		}
	}
	return r
}

func reviewTable(notes []coach.Note) string {
	const shownLine = 9
	var b strings.Builder
	b.WriteString("            move     value  verdict\n")
	for _, n := range notes {
		remarks := []string{strings.ReplaceAll(n.Verdict.String(), "_", " ")}
		if n.LosesIn > 0 {
			remarks = append(remarks, fmt.Sprintf("%s wins in %d", n.Colour.Other(), n.LosesIn))
		}
		if n.Verdict != coach.Good {
			better := "better: " + strings.Join(texts(n.Line[:min(len(n.Line), shownLine)]), " ")
			if n.WinsIn > 0 {
				better += fmt.Sprintf(" (wins in %d)", n.WinsIn)
			}
			remarks = append(remarks, better)
		}
		fmt.Fprintf(&b, "%3d. %s  %-7s  %+5d  %s\n", n.Ply+1, n.Colour, n.Move, n.Value, strings.Join(remarks, "; "))
	}
	return b.String()
}

func decidingLine(end *logic.Position, notes []coach.Note) string {
	n, ok := coach.Deciding(notes, end.Outcome().Winner.Other())
	if !ok || !end.Outcome().Won() {
		return ""
	}
	return fmt.Sprintf("%s lost the game with move %d, %s\n", n.Colour, n.Ply+1, n.Move)
}
