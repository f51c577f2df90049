package record

import (
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// Result is who won a game.
type Result uint8

// The results.
const (
	NoResult Result = iota
	BlackWon
	WhiteWon
	Drawn
)

const resultTag = "result"

// resultOf returns the result that the moves reach.
func resultOf(p *logic.Position) Result {
	switch {
	case p.Outcome().Won():
		return winOf(p.Outcome().Winner)
	case p.Over():
		return Drawn
	}
	return NoResult
}

// resultWarnings tells of a stated result that the moves contradict.
func resultWarnings(r Record) []Warning {
	stated := parseResult(r.Tag(resultTag))
	if stated == NoResult || stated == r.Result() {
		return nil
	}
	return []Warning{{Kind: ResultDiffers, Detail: plain.Excerpt(r.Tag(resultTag))}}
}

// tagValue returns the result as SGF writes it, and "" for none.
func (r Result) tagValue() string {
	return map[Result]string{BlackWon: "B+", WhiteWon: "W+", Drawn: "0"}[r]
}

func winOf(c logic.Colour) Result {
	if c == logic.Black {
		return BlackWon
	}
	return WhiteWon
}

// parseResult reads SGF's "B+R" and "0", a score such as "1-0" with black's points first, and "white wins".
func parseResult(text string) Result {
	text = strings.ToLower(strings.Join(strings.Fields(strings.Map(plain.Rune, text)), ""))
	for _, c := range logic.Colours {
		for _, name := range [...]string{c.String(), c.String()[:1]} {
			rest, ok := strings.CutPrefix(text, name)
			if ok && (rest == "" || rest[0] == '+' || strings.HasPrefix(rest, "win") || strings.HasPrefix(rest, "won")) {
				return winOf(c)
			}
		}
	}
	switch strings.ReplaceAll(text, ":", "-") {
	case "1-0", "黑胜", "黒勝":
		return BlackWon
	case "0-1", "白胜", "白勝":
		return WhiteWon
	case "0", "d", "draw", "jigo", "1/2-1/2", "½-½", "0.5-0.5", "和棋":
		return Drawn
	}
	return NoResult
}

// statedReason reads how a game was won from a result such as "B+R" or "white wins on time". It is Unfinished if that does not say.
func statedReason(text string) logic.Reason {
	switch {
	case mentions(text, []string{"r", "res", "resign", "resigns", "resigned", "resignation"}):
		return logic.ByResignation
	case mentions(text, []string{"t", "time", "timeout"}):
		return logic.ByTime
	case mentions(text, []string{"f", "forfeit", "forbidden", "foul"}):
		return logic.ByFoul
	}
	return logic.Unfinished
}
