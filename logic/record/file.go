package record

import (
	"strconv"
	"strings"

	"fiverow/logic"
)

// File is an input whose games are told apart, but not yet read. Each is read alone, so a bad one spoils no other.
type File struct {
	source Source
	read   func(index int) (game, error)
}

// game is what a reader makes of one game. With an error it still has the tags, where they could be read.
type game struct {
	Record
	study func(*builder) // adds the variations, comments and marks; nil if there are none
}

// fileOf returns the file that has one game for each part.
func fileOf[Part any](parts []Part, read func(Part) (game, error)) *File {
	return &File{Source{Games: len(parts)}, func(i int) (game, error) { return read(parts[i]) }}
}

// Read reads the first game in data, and tells the format by the content.
// Its error is an [*Error], or a [*logic.MoveError] for an illegal move.
func Read(data []byte) (Record, Source, error) {
	f, err := Open(data)
	if err != nil {
		return Record{}, Source{}, err
	}
	r, _, err := f.Read(1)
	if err != nil {
		return Record{}, Source{}, err
	}
	return r, f.source, nil
}

// Source says how many games the file holds, which is one or more, and whether they are links.
func (f *File) Source() Source { return f.source }

// Read reads the nth game, counted from 1. Its error is as for [Read].
// Cut says why variations had to be cut short; the study has the rest of each in a comment.
func (f *File) Read(nth int) (r Record, cut []error, err error) {
	g, err := f.game(nth)
	if err != nil {
		return Record{}, nil, err
	}
	if g.study == nil {
		return g.Record, nil, nil
	}
	b := newBuilder(g.Study())
	g.study(b)
	return b.finish().Record(), b.faults, nil
}

func (f *File) game(nth int) (game, error) {
	if nth < 1 || nth > f.source.Games {
		return game{}, &Error{Cause: NoSuchGame, Detail: strconv.Itoa(f.source.Games), Number: nth}
	}
	return f.read(nth - 1)
}

// Summary is a game as a list shows it.
type Summary struct {
	Game    logic.Game
	Players [2]string // by Colour, each on one line
	Result  Result
	Moves   int   // without a last word
	Err     error // why the game cannot be read; then only Players may be known
}

// Summary describes the nth game, counted from 1. It replays that game's main line and nothing else.
func (f *File) Summary(nth int) Summary {
	g, err := f.game(nth)
	s := Summary{Err: err}
	for _, c := range logic.Colours {
		s.Players[c] = oneLine(g.Tag(c.String()))
	}
	if err == nil {
		s.Game, s.Result, s.Moves = g.Position.Rules().Game, g.Result(), g.Position.Ply()
		if last, ok := g.Position.Last(); ok && last.LastWord() {
			s.Moves--
		}
	}
	return s
}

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

// Result returns how the game ended: by its moves, or else by its "result" tag. Other programs note a
// resignation only there, so a game can have a result while its Position is not over.
func (r Record) Result() Result {
	if p := r.position(); p.Outcome().Won() {
		return winOf(p.Outcome().Winner)
	} else if p.Over() {
		return Drawn
	}
	return parseResult(r.Tag(resultTag))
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
	text = strings.ToLower(strings.Join(strings.Fields(strings.Map(plainRune, text)), ""))
	for _, c := range logic.Colours {
		for _, name := range [...]string{c.String(), c.String()[:1]} {
			if rest, ok := strings.CutPrefix(text, name); ok && (rest == "" || rest[0] == '+' || strings.HasPrefix(rest, "win") || strings.HasPrefix(rest, "won")) {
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
