package arena

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Verdict is where a sequential test stands.
type Verdict string

// A test passes if the first player leads by the higher of two Elo figures rather than by the lower.
const (
	Undecided Verdict = "undecided"
	Passed    Verdict = "passed"
	Failed    Verdict = "failed"
)

// decisive is the log-likelihood ratio at which either verdict is wrong one time in twenty.
var decisive = math.Log(19)

// Sequential is a sequential probability ratio test. The two games of an opening are one sample.
type Sequential struct {
	low, high           float64         // in Elo
	halves              map[int]float64 // the openings of which one game is in
	pairs, sum, squares float64
}

// ParseSequential reads a test's two Elo figures, such as "0,10".
func ParseSequential(text string) (*Sequential, error) {
	const largest = 1000
	first, second, _ := strings.Cut(text, ",")
	low, lowErr := strconv.ParseFloat(strings.TrimSpace(first), 64)
	high, highErr := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if lowErr == nil && highErr == nil && -largest <= low && low < high && high <= largest {
		return &Sequential{low: low, high: high, halves: map[int]float64{}}, nil
	}
	return nil, errors.New("give two Elo figures within ±1000, the lower first, such as 0,10")
}

// Add counts a game, unless it has a fault or the test is decided.
func (s *Sequential) Add(g Game) {
	if g.Fault != "" || s.Verdict() != Undecided {
		return
	}
	other, ok := s.halves[g.Number/2]
	if !ok {
		s.halves[g.Number/2] = g.Score
		return
	}
	score := (g.Score + other) / 2
	s.pairs, s.sum, s.squares = s.pairs+1, s.sum+score, s.squares+score*score
}

// ratio is the log-likelihood ratio, with the mean score taken as normal.
// One added pair of each extreme result keeps a few equal results from looking certain.
func (s *Sequential) ratio() float64 {
	expected := func(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }
	low, high := expected(s.low), expected(s.high)
	mean := (s.sum + 1) / (s.pairs + 2)
	variance := (s.squares+1)/(s.pairs+2) - mean*mean
	return (high - low) * (2*s.sum - s.pairs*(low+high)) / (2 * variance)
}

// Verdict returns where the test stands.
func (s *Sequential) Verdict() Verdict {
	switch ratio := s.ratio(); {
	case ratio >= decisive:
		return Passed
	case ratio <= -decisive:
		return Failed
	}
	return Undecided
}

func (s *Sequential) String() string {
	return fmt.Sprintf("sequential test of %+g against %+g Elo: %s, ratio %+.2f of ±%.2f", s.high, s.low, s.Verdict(), s.ratio(), decisive)
}
