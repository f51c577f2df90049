package search

import "math"

// Score is how the side to move stands. An estimate of 200 is about a 73% chance, and one of 600 about 95%.
// Beyond the estimates lie the proved results, the nearer the more extreme.
type Score int

const (
	// OddsUnit is the estimate at which the odds are e to 1.
	OddsUnit Score = 200
	// MaxEval bounds a board's estimates.
	MaxEval Score = 6000
	// Win is the score of a game that is won already. A win in n plies scores Win-n, and a loss n-Win.
	Win Score = 30000

	// likelyWin is the score of a win against every defence that seemed worth trying: likely, but no proof.
	likelyWin = MaxEval + 1000
	proved    = Win - 1000
	infinity  = Win + 1
)

// Won reports whether the score is a proved win.
func (s Score) Won() bool { return s >= proved }

// Lost reports whether the score is a proved loss.
func (s Score) Lost() bool { return s <= -proved }

// Proved reports whether the score is a proved win or loss.
func (s Score) Proved() bool { return s.Won() || s.Lost() }

// Chance returns how likely the side to move is to win, with a draw counted as half. Only a proof is 0 or 1.
func (s Score) Chance() float64 {
	switch {
	case s.Won():
		return 1
	case s.Lost():
		return 0
	}
	return min(max(1/(1+math.Exp(-float64(s)/float64(OddsUnit))), 0.01), 0.99)
}

// Plies returns the most plies that a proved result is away. A skipped turn counts as one.
func (s Score) Plies() int { return int(Win - max(s, -s)) }

// Moves returns the N of a proved "wins in N": the most moves that the winner needs.
func (s Score) Moves() int {
	if s.Won() {
		return (s.Plies() + 1) / 2
	}
	return s.Plies() / 2
}

// later returns the score with a proved result put off by some plies.
func (s Score) later(plies int) Score {
	switch {
	case s.Won():
		return s - Score(plies)
	case s.Lost():
		return s + Score(plies)
	}
	return s
}
