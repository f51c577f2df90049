package arena

import (
	"fmt"
	"math"
	"strings"
	"time"
)

// Summary is what some games add up to, from the first player's side. Games with a fault count for nobody.
type Summary struct {
	Wins, Draws, Losses int
	Score               float64 // from 0 to 1
	Margin              float64 // half the width of Score's 95% interval
	Clocks              [2]Clock
	Faults              []Game
	Fouls               [2]int // the games that each player lost by a forbidden move
}

// Summarise adds up games.
func Summarise(games []Game) Summary {
	var s Summary
	pairs := map[int][]float64{}
	for _, g := range games {
		switch {
		case g.Fault != "":
			s.Faults = append(s.Faults, g)
			continue
		case g.Score == 1:
			s.Wins++
		case g.Score == 0:
			s.Losses++
		default:
			s.Draws++
		}
		if g.Foul {
			s.Fouls[g.Number%2]++
		}
		s.Clocks[0].add(g.Clocks[0])
		s.Clocks[1].add(g.Clocks[1])
		pairs[g.Number/2] = append(pairs[g.Number/2], g.Score)
	}
	n := float64(s.Wins + s.Draws + s.Losses)
	if n == 0 {
		return s
	}
	s.Score = (float64(s.Wins) + float64(s.Draws)/2) / n
	// The two games of an opening are not independent, so the pair is the sample.
	// The added pair of each extreme result, at half weight, keeps a short or one-sided match from looking certain.
	squares := 2*s.Score*s.Score + 2*(1-s.Score)*(1-s.Score)
	for _, scores := range pairs {
		off := 0.0
		for _, score := range scores {
			off += score - s.Score
		}
		squares += off * off
	}
	s.Margin = min(1, 1.96*math.Sqrt(squares)/n)
	return s
}

// Report returns the summary as a few lines of text.
func (s Summary) Report(players [2]Spec) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s against %s\n+%d =%d -%d", players[0], players[1], s.Wins, s.Draws, s.Losses)
	if s.Wins+s.Draws+s.Losses > 0 {
		fmt.Fprintf(&b, ", score %.1f%% ± %.1f, Elo %+.0f (%+.0f to %+.0f)",
			100*s.Score, 100*s.Margin, elo(s.Score), elo(s.Score-s.Margin), elo(s.Score+s.Margin))
	}
	b.WriteString("\n")
	for i, c := range s.Clocks {
		if c.Moves > 0 {
			fmt.Fprintf(&b, "%s: %.1f ms a move, longest %.1f ms\n", players[i], millis(c.Total)/float64(c.Moves), millis(c.Longest))
		}
	}
	// An engine that ignores the rule number plays on as if nothing were forbidden, and this shows it.
	for i, n := range s.Fouls {
		if n > 0 {
			fmt.Fprintf(&b, "%s: lost %d by a forbidden move\n", players[i], n)
		}
	}
	for _, g := range s.Faults {
		fmt.Fprintf(&b, "fault, not counted: game %d: %s\n", g.Number, g.Fault)
	}
	return b.String()
}

func millis(d time.Duration) float64 { return d.Seconds() * 1000 }

func elo(score float64) float64 {
	score = min(1, max(0, score))
	return 400 * math.Log10(score/(1-score))
}
