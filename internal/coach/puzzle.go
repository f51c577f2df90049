package coach

import (
	_ "embed"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"fiverow/internal/ai/prove"
	"fiverow/logic"
)

// Theme is the kind of game that a puzzle comes from.
type Theme uint8

// The themes.
const (
	GomokuTheme Theme = iota
	GobangTheme
	SlidingTheme
	GotokuTheme
)

// Themes lists every theme.
var Themes = [...]Theme{GomokuTheme, GobangTheme, SlidingTheme, GotokuTheme}

// String returns the theme's name in the puzzle file.
func (t Theme) String() string { return [...]string{"gomoku", "gobang", "sliding", "gotoku"}[t] }

// Rules returns the rules of the theme's puzzles. The boards are small enough to tap on a phone.
func (t Theme) Rules() logic.Rules {
	return [...]logic.Rules{
		GomokuTheme:  {Game: logic.Gomoku, Size: 9, Stones: 40},
		GobangTheme:  {Game: logic.Gobang, Size: 9, Stones: 40},
		SlidingTheme: {Game: logic.Gomoku, Size: 9, Stones: 14, Slide: true},
		GotokuTheme:  logic.Gotoku.Rules(),
	}[t]
}

// Puzzle is a position in which the side to move wins in exactly Moves moves of its own.
type Puzzle struct {
	ID    string // comes from the position alone, so saved progress outlives a new set of puzzles
	Theme Theme
	Moves int

	game string // the moves that lead to it
}

// NewPuzzle returns the puzzle of a position under the theme's rules.
func NewPuzzle(theme Theme, pos *logic.Position, moves int) Puzzle {
	sum := fnv.New32a()
	sum.Write([]byte(theme.String() + pos.Turn().String() + strings.Join(pos.Rows(), "")))
	for at := range pos.Points() {
		sum.Write([]byte(pos.Under(at).String()))
	}
	var game []string
	for _, m := range pos.Moves() {
		game = append(game, m.String())
	}
	return Puzzle{strconv.FormatUint(uint64(sum.Sum32()), 36), theme, moves, strings.Join(game, " ")}
}

// String returns the puzzle's line in the puzzle file.
func (p Puzzle) String() string {
	return p.ID + " " + p.Theme.String() + " " + strconv.Itoa(p.Moves) + " " + p.game
}

// Position returns where the puzzle begins.
func (p Puzzle) Position() *logic.Position { return replay(p.Theme.Rules(), p.game) }

func replay(rules logic.Rules, game string) *logic.Position {
	return must(logic.Replay(rules, parseMoves(game)))
}

func parseMoves(text string) []logic.Move {
	var moves []logic.Move
	for word := range strings.FieldsSeq(text) {
		moves = append(moves, must(logic.ParseMove(word)))
	}
	return moves
}

//go:generate go run fiverow/cmd/puzzles -out puzzles.txt
//go:embed puzzles.txt
var puzzleFile string

var puzzles = sync.OnceValue(func() []Puzzle {
	var all []Puzzle
	for line := range strings.Lines(puzzleFile) {
		field := strings.SplitN(strings.TrimSpace(line), " ", 4)
		theme := slices.IndexFunc(Themes[:], func(t Theme) bool { return t.String() == field[1] })
		all = append(all, Puzzle{field[0], Themes[theme], must(strconv.Atoi(field[2])), field[3]})
	}
	return all
})

// Puzzles returns every puzzle, theme by theme and the easiest first. The slice is shared, and must not be changed.
func Puzzles() []Puzzle { return puzzles() }

// Daily returns the puzzle of a calendar day, which is the same everywhere.
// It is no win in one, and none comes again before all have had their day.
func Daily(day time.Time) Puzzle {
	pool := slices.DeleteFunc(slices.Clone(Puzzles()), func(p Puzzle) bool { return p.Moves == 1 })
	slices.SortFunc(pool, func(a, b Puzzle) int { return strings.Compare(a.ID, b.ID) }) // mixes themes and grades
	year, month, date := day.Date()
	days := int(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
	return pool[(days%len(pool)+len(pool))%len(pool)]
}

// Judge answers the move that led to pos, after which its maker has movesLeft more to win in.
func Judge(pos *logic.Position, movesLeft int, stop func() bool) Reply {
	solver := pos.Prev().Turn()
	var reply Reply
	for {
		prover := prove.New(pos, stop)
		if pos.Over() || pos.Turn() == solver {
			// The defence was the best there is, so the move was right if it failed too.
			_, reply.Right = prover.Needs(solver, movesLeft)
			return reply
		}
		m := prover.Defence(movesLeft)
		reply.Moves, pos = append(reply.Moves, m), mustPlay(pos, m)
	}
}

// Solution returns the first move of the shortest win, and false if there is none within movesLeft.
func Solution(pos *logic.Position, movesLeft int, stop func() bool) (Hint, bool) {
	m, moves := prove.New(pos, stop).Win(movesLeft)
	if moves == 0 {
		return Hint{}, false
	}
	return explain(pos, m, moves, stop), true
}
