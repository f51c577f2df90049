package coach

import (
	_ "embed"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fiverow/logic"
)

// Theme is the kind of game that a puzzle comes from.
type Theme uint8

// The themes.
const (
	GomokuTheme Theme = iota
	FullBoardTheme
	GobangTheme
	SlidingTheme
	GotokuTheme
	RenjuTheme
)

// Themes lists every theme, beginning with the one that needs no rule but five in a row.
var Themes = [...]Theme{GomokuTheme, FullBoardTheme, GobangTheme, SlidingTheme, GotokuTheme, RenjuTheme}

var themes = [...]struct {
	name  string
	rules logic.Rules
}{
	GomokuTheme:    {"gomoku", logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 40}},
	FullBoardTheme: {"gomoku15", logic.Rules{Game: logic.Gomoku, Size: 15, Stones: 40}},
	GobangTheme:    {"gobang", logic.Rules{Game: logic.Gobang, Size: 9, Stones: 40}},
	SlidingTheme:   {"sliding", logic.Rules{Game: logic.Gomoku, Size: 9, Stones: 14, Slide: true}},
	GotokuTheme:    {"gotoku", logic.Gotoku.Rules()},
	RenjuTheme:     {"renju", logic.Rules{Game: logic.Renju, Size: 15}},
}

// String returns the theme's name in the puzzle file.
func (t Theme) String() string { return themes[t].name }

// Rules returns the rules of the theme's puzzles.
func (t Theme) Rules() logic.Rules { return themes[t].rules }

// ThemeOf returns the theme that is most like a game.
func ThemeOf(r logic.Rules) Theme {
	switch v := r.Game.Variant(); {
	case v.Dots:
		return GotokuTheme
	case v.Fouls:
		return RenjuTheme
	case v.Captures:
		return GobangTheme
	case r.Slide:
		return SlidingTheme
	case r.Size >= FullBoardTheme.Rules().Size:
		return FullBoardTheme
	}
	return GomokuTheme
}

// LongestWin is the most moves that a win in a puzzle takes, for either side.
const LongestWin = 4

// Puzzle is a position in which the side to move wins in exactly Moves moves of its own,
// or in a defence must stop the opponent from doing so.
type Puzzle struct {
	ID     string // comes from the position alone, so saved progress outlives a new set of puzzles
	Theme  Theme
	Moves  int
	Rating int          // how hard it is; 0 for a missed win
	Holds  []logic.Move // a defence's right moves

	game string          // the moves that lead to it under the theme's rules
	own  *logic.Position // or the position itself, for a missed win
}

// NewPuzzle returns the puzzle of a position under the theme's rules.
func NewPuzzle(theme Theme, pos *logic.Position, moves int) Puzzle {
	return Puzzle{ID: puzzleID(theme.String(), pos), Theme: theme, Moves: moves, game: joinMoves(pos.Moves())}
}

// MissedPuzzle returns the puzzle of a win that a player missed, under any rules.
func MissedPuzzle(pos *logic.Position, moves int) Puzzle {
	return Puzzle{ID: "m" + puzzleID(pos.Rules().Game.String(), pos), Theme: ThemeOf(pos.Rules()), Moves: moves, own: pos}
}

func puzzleID(game string, pos *logic.Position) string {
	sum := fnv.New32a()
	sum.Write([]byte(game + pos.Turn().String() + strings.Join(pos.Rows(), "")))
	for at := range pos.Points() {
		sum.Write([]byte(pos.Under(at).String()))
	}
	return strconv.FormatUint(uint64(sum.Sum32()), 36)
}

// Defence reports whether the task is to stop a win.
func (p Puzzle) Defence() bool { return len(p.Holds) > 0 }

// Missed reports whether the puzzle comes from the player's own game.
func (p Puzzle) Missed() bool { return p.own != nil }

// Plies returns how many moves lead to a puzzle of the file, which is about the number of its stones. It replays none.
func (p Puzzle) Plies() int { return strings.Count(p.game, " ") + 1 }

// Position returns where the puzzle begins.
func (p Puzzle) Position() *logic.Position {
	if p.Missed() {
		return p.own
	}
	return Replay(p.Theme.Rules(), p.game)
}

const holdsMark = " = "

// String returns the puzzle's line in the puzzle file.
func (p Puzzle) String() string {
	line := fmt.Sprintf("%s %s %d %d %s", p.ID, p.Theme, p.Moves, p.Rating, p.game)
	if p.Defence() {
		line += holdsMark + joinMoves(p.Holds)
	}
	return line
}

func joinMoves(moves []logic.Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}

// Replay returns the position after some moves that are written in our own source or data. It panics if they are not legal.
func Replay(rules logic.Rules, game string) *logic.Position {
	return must(logic.Replay(rules, parseMoves(game)))
}

func parseMoves(text string) []logic.Move {
	var moves []logic.Move
	for word := range strings.FieldsSeq(text) {
		moves = append(moves, must(logic.ParseMove(word)))
	}
	return moves
}

//go:generate go run fiverow/cmd/puzzles puzzles.txt
//go:embed puzzles.txt
var puzzleFile string

// MustParsePuzzles reads the lines that [Puzzle.String] wrote. It replays no game.
func MustParsePuzzles(text string) []Puzzle {
	var all []Puzzle
	for line := range strings.Lines(text) {
		line, holds, _ := strings.Cut(strings.TrimSpace(line), holdsMark)
		field := strings.SplitN(line, " ", 5)
		theme := slices.IndexFunc(Themes[:], func(t Theme) bool { return t.String() == field[1] })
		all = append(all, Puzzle{
			ID: field[0], Theme: Themes[theme], Moves: must(strconv.Atoi(field[2])), Rating: must(strconv.Atoi(field[3])),
			Holds: parseMoves(holds), game: field[4],
		})
	}
	return all
}

var puzzles = sync.OnceValue(func() []Puzzle { return MustParsePuzzles(puzzleFile) })

// Puzzles returns every puzzle, theme by theme: the wins, then the defences, each by length and then by rating.
// The slice is shared, and must not be changed.
func Puzzles() []Puzzle { return puzzles() }
