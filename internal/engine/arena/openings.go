package arena

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"fiverow/internal/engine"
	"fiverow/logic"
)

// Openings gives the position that a match's k-th pair of games starts from.
type Openings func(k int) (*logic.Position, error)

// ParseOpenings reads one opening a line, as moves. A match that needs more starts again at the first.
func ParseOpenings(rules logic.Rules, text string) (Openings, error) {
	var all []*logic.Position
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		pos, err := replay(rules, line)
		if err == nil && pos.Over() {
			err = errors.New("the game is over")
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		all = append(all, pos)
	}
	if all == nil {
		return nil, errors.New("no opening in the file")
	}
	return func(k int) (*logic.Position, error) { return all[k%len(all)], nil }, nil
}

// SeededOpenings makes each opening by scattering a few pieces several times over,
// and keeping the position that a short search finds most even.
func SeededOpenings(rules logic.Rules, seed uint64) Openings {
	const tries, nodes, memory = 8, 2000, 1 << 20
	return func(k int) (*logic.Position, error) {
		random := rand.New(rand.NewPCG(seed, uint64(k)))
		searcher := engine.Engine{Memory: memory}
		var best *logic.Position
		bestLead := engine.Score(math.MaxInt16)
		for range tries {
			pos, err := scatter(rules, random)
			if err != nil {
				return nil, err
			}
			result, err := searcher.Move(pos, engine.Options{Nodes: nodes, Threads: 1})
			if err != nil {
				return nil, err
			}
			if lead := max(result.Score, -result.Score); best == nil || lead < bestLead {
				best, bestLead = pos, lead
			}
		}
		return best, nil
	}
}

// scatter places a few pieces in a square somewhere near the middle of the board.
func scatter(rules logic.Rules, random *rand.Rand) (*logic.Position, error) {
	const side = 6
	pieces := 3 + random.IntN(3)
	if rules.Size <= side {
		pieces = 2 + random.IntN(2)
	}
	margin := min(2, (rules.Size-side)/2)
	corner := func() int { return margin + random.IntN(rules.Size-side-2*margin+1) }
	left, bottom := corner(), corner()
	var moves []logic.Move
	for _, i := range random.Perm(side * side)[:pieces] {
		moves = append(moves, logic.Move{To: logic.Point{Col: left + i%side, Row: bottom + i/side}})
	}
	return logic.Replay(rules, moves)
}

func replay(rules logic.Rules, text string) (*logic.Position, error) {
	var moves []logic.Move
	for word := range strings.FieldsSeq(text) {
		move, err := logic.ParseMove(word)
		if err != nil {
			return nil, fmt.Errorf("%.20q: %w", word, err)
		}
		moves = append(moves, move)
	}
	return logic.Replay(rules, moves)
}

func formatMoves(pos *logic.Position) string {
	words := make([]string, pos.Ply())
	for i, m := range pos.Moves() {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}
