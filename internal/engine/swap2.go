package engine

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"fiverow/internal/engine/search"
	"fiverow/internal/match"
	"fiverow/logic"
)

const (
	firstStones = 3 // what the opener places
	// evenScore is the lead below which neither colour is worth taking.
	evenScore = 15
	// choiceNodes is what a choice searches below the top level.
	choiceNodes = 60_000
	swap2Table  = 1 << 20
	// spread is how far an opening stone may lie from the nearest other, along each axis.
	spread = 4
)

var errSwap2 = errors.New("this is no step of a Swap2 opening")

// rounds sift the openings: each keeps the most even of the last round's, and searches them longer.
var rounds = [...]struct {
	openings int
	nodes    int64
}{{96, 64}, {24, 1000}, {8, 5000}, {3, 20_000}}

// ChooseSide answers the opening stones on the board. Every strength chooses with care: a wrong choice loses the game
// before it has begun, which is no lesson to a beginner.
func (e *Engine) ChooseSide(pos *logic.Position, o Options) (match.Choice, error) {
	if pos.Over() || !pos.Variant().Swap2 {
		return "", errSwap2
	}
	o.Time = cmp.Or(o.Clock.Budget(pos), o.Time)
	if !o.Strength.IsTop() {
		o.Nodes = choiceNodes
		o.Threads = 1
	}
	score := e.think(pos, o, false).Score
	if pos.Turn() == logic.White {
		score = -score
	}
	switch {
	case max(score, -score) < evenScore && len(piecePoints(pos)) == firstStones:
		return match.PlaceTwo, nil
	case score > 0:
		return match.TakeBlack, nil
	}
	return match.TakeWhite, nil
}

// opening is one way to place the stones. Its lead is how far the position after them is from even.
type opening struct {
	first logic.Move
	end   *logic.Position
	lead  Score
}

// OpeningStone returns the next of some stones that one player places for both colours, so that they leave
// an even game. The seed varies the openings. With no clock and no Time, the same seed gives the same stone.
func OpeningStone(pos *logic.Position, placing int, o Options) (logic.Move, error) {
	if pos.Over() || !pos.Variant().Swap2 || placing < 1 || placing > firstStones {
		return logic.Move{}, errSwap2
	}
	began := time.Now()
	allowed := cmp.Or(o.Clock.Budget(pos)/2, o.Time)
	stop := func() bool { return o.Stop != nil && o.Stop() || allowed > 0 && time.Since(began) >= allowed }
	random := rand.New(rand.NewPCG(o.Seed, uint64(pos.Ply())))
	openings := drawOpenings(pos, placing, random)
	if len(openings) == 0 {
		return logic.Move{}, errSwap2
	}
	// The last stone can still even things out, so the earlier ones need less care.
	searcher := search.New(swap2Table)
	roundsFor := [firstStones + 1]int{1: len(rounds), 2: 2, 3: 1}
	for _, round := range rounds[:roundsFor[placing]] {
		openings = openings[:min(len(openings), round.openings)]
		for i := range openings {
			score := run(searcher, openings[i].end, search.Options{Limits: search.Limits{Nodes: round.nodes}}, stop).Score
			if stop() {
				return evenest(openings[:max(i, 1)]).first, nil
			}
			openings[i].lead = max(score, -score)
		}
		evenest(openings)
	}
	return openings[0].first, nil
}

// evenest sorts the openings, and returns the first.
func evenest(openings []opening) opening {
	slices.SortStableFunc(openings, func(a, b opening) int { return cmp.Compare(a.lead, b.lead) })
	return openings[0]
}

// drawOpenings returns random ways to place the stones, none of which ends the game. No two begin alike, unless
// there are too few points for that.
func drawOpenings(pos *logic.Position, placing int, random *rand.Rand) []opening {
	firsts := openingMoves(pos)
	random.Shuffle(len(firsts), func(i, j int) { firsts[i], firsts[j] = firsts[j], firsts[i] })
	var openings []opening
	for i := range rounds[0].openings {
		if len(firsts) == 0 || placing == 1 && i == len(firsts) {
			break
		}
		first := firsts[i%len(firsts)]
		end, err := pos.Play(first)
		for n := 1; n < placing && err == nil; n++ {
			if moves := openingMoves(end); len(moves) > 0 {
				end, err = end.Play(moves[random.IntN(len(moves))])
			}
		}
		if err == nil && !end.Over() {
			openings = append(openings, opening{first: first, end: end})
		}
	}
	return openings
}

// openingMoves returns the placements near the other stones, or on an empty board those well inside its edges.
func openingMoves(pos *logic.Position) []logic.Move {
	stones := piecePoints(pos)
	size := pos.Rules().Size
	near := func(a, b logic.Point, distance int) bool {
		return max(a.Col-b.Col, b.Col-a.Col, a.Row-b.Row, b.Row-a.Row) <= distance
	}
	return slices.DeleteFunc(pos.Legal(), func(m logic.Move) bool {
		if len(stones) == 0 {
			return !near(m.To, logic.Point{Col: size / 2, Row: size / 2}, size/2-2)
		}
		return !slices.ContainsFunc(stones, func(at logic.Point) bool { return near(m.To, at, spread) })
	})
}

func piecePoints(pos *logic.Position) []logic.Point {
	return slices.DeleteFunc(slices.Collect(pos.Points()), func(at logic.Point) bool { return pos.At(at) == logic.Empty })
}
