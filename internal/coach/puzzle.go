package coach

// Theme is the kind of game that a puzzle comes from.
type Theme uint8

// The themes.
const (
	GomokuTheme Theme = iota
	GobangTheme
	SlidingTheme
	GotokuTheme
)

// Puzzle is a position in which the side to move wins in exactly Moves moves of its own.
type Puzzle struct {
	ID    string // comes from the position alone, so saved progress outlives a new set of puzzles
	Theme Theme
	Moves int
}
