package cli

import (
	"fmt"
	"io"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record"
)

// showJSON is what "show --json" prints.
type showJSON struct {
	Game      string   `json:"game"`
	Size      int      `json:"size"`
	Moves     []string `json:"moves"`
	ToMove    *string  `json:"to_move"`
	Result    *string  `json:"result"`
	Reason    *string  `json:"reason"`
	Board     []string `json:"board"`
	Legal     []string `json:"legal"`
	Forbidden []string `json:"forbidden"`

	OpeningName *string `json:"opening_name"`
}

func show(c *call) error {
	asJSON := c.flags.Bool("json", false, "print one JSON object")
	game, err := c.game()
	if err != nil {
		return err
	}
	if *asJSON {
		return c.printJSON(showJSONOf(game.Position))
	}
	_, err = io.WriteString(c.stdout, heading(game)+"\n"+boardText(game.Position)+"\n"+standing(game.Position)+notedResult(game))
	return err
}

func showJSONOf(p *logic.Position) showJSON {
	s := showJSON{
		Game: p.Rules().Game.String(), Size: p.Rules().Size,
		Moves: texts(p.Moves()), Board: p.Rows(), Legal: texts(p.Legal()), Forbidden: texts(p.Forbidden()),
	}
	if opening := p.NamedOpening(); opening != 0 {
		s.OpeningName = new(opening.String())
	}
	switch outcome := p.Outcome(); {
	case !p.Over():
		s.ToMove = new(p.Turn().String())
	case outcome.Won():
		s.Result, s.Reason = new(outcome.Winner.String()), new(outcome.Reason.String())
	default:
		s.Result, s.Reason = new("draw"), new(outcome.Reason.String())
	}
	return s
}

// texts returns each value's text. The slice is never nil, so that JSON shows an empty list.
func texts[T fmt.Stringer](values []T) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = v.String()
	}
	return all
}

func heading(game record.Record) string {
	rules := game.Position.Rules()
	text := fmt.Sprintf("%s, %dx%d", rules.Game, rules.Size, rules.Size)
	if rules.Stones > 0 {
		text += fmt.Sprintf(", %d stones a side", rules.Stones)
	}
	if rules.Slide {
		text += ", sliding"
	}
	if opening := game.Position.NamedOpening(); opening != 0 {
		text += ", " + opening.String()
	}
	for _, c := range logic.Colours {
		if name := game.Tag(c.String()); name != "" {
			text += fmt.Sprintf("\n%s: %s", c, printable(name))
		}
	}
	return text + "\n"
}

// boardText draws the board with its coordinates, and the last move in brackets.
func boardText(p *logic.Position) string {
	size := p.Rules().Size
	columns := "  "
	for col := range size {
		columns += " " + string(rune('a'+col))
	}
	last, moved := p.Last()
	var b strings.Builder
	b.WriteString(columns + "\n")
	for row := size - 1; row >= 0; row-- {
		var line []byte
		for col := range size {
			line = append(line, " "+p.At(logic.Point{Col: col, Row: row}).String()...)
		}
		line = append(line, ' ')
		if moved && last.OnBoard() && last.To.Row == row {
			line[2*last.To.Col], line[2*last.To.Col+2] = '(', ')'
		}
		fmt.Fprintf(&b, "%2d%s%d\n", row+1, line, row+1)
	}
	return b.String() + columns + "\n"
}

// standing says what the board does not show: the supplies, the last move, and who moves or how the game ended.
func standing(p *logic.Position) string {
	var b strings.Builder
	variant := p.Variant()
	if !variant.Unlimited() {
		fmt.Fprintf(&b, "in hand: black %d, white %d\n", p.Supply(logic.Black), p.Supply(logic.White))
	}
	if variant.Captures {
		fmt.Fprintf(&b, "pairs taken: black %d, white %d\n", p.Pairs(logic.Black), p.Pairs(logic.White))
	}
	if variant.Browns > 0 {
		fmt.Fprintf(&b, "browns (n) left: %d\n", p.Browns())
	}
	for _, c := range logic.Colours {
		if at, ok := p.DotAt(c); ok && p.Under(at) != logic.Empty {
			fmt.Fprintf(&b, "%s's dot (%s) on %s covers %s\n", c, c.Dot(), at, p.Under(at))
		}
	}
	if points := p.Forbidden(); len(points) > 0 {
		fmt.Fprintf(&b, "forbidden: %s\n", strings.Join(texts(points), " "))
	}
	if last, ok := p.Last(); ok {
		fmt.Fprintf(&b, "move %d: %s\n", p.Ply(), last)
	}
	return b.String() + verdictLine(p) + "\n"
}

func verdictLine(p *logic.Position) string {
	winner := p.Outcome().Winner
	return map[logic.Reason]string{
		logic.Unfinished:    p.Turn().String() + " to move",
		logic.ByFive:        winner.String() + " wins with five in a row",
		logic.ByResignation: winner.String() + " wins: " + winner.Other().String() + " resigned",
		logic.ByTime:        winner.String() + " wins: " + winner.Other().String() + " ran out of time",
		logic.ByFoul:        winner.String() + " wins: " + winner.Other().String() + " played a forbidden point",
		logic.ByStones:      "draw: all stones are placed",
		logic.ByFullBoard:   "draw: the board is full",
		logic.ByRepetition:  "draw by repetition",
		logic.ByLimit:       "draw: the limit of moves without progress is reached",
		logic.ByAgreement:   "draw, agreed by both players",
	}[p.Outcome().Reason]
}

// notedResult tells a result that the file states, and its moves do not reach.
func notedResult(game record.Record) string {
	if game.Position.Over() || game.Result() == record.NoResult {
		return ""
	}
	results := map[record.Result]string{record.BlackWon: "black won", record.WhiteWon: "white won", record.Drawn: "a draw"}
	return "the file's result: " + results[game.Result()] + "\n"
}
