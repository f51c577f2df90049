package arena

import (
	"math/rand/v2"
	"time"

	"fiverow/logic"
)

// beginner is the yardstick for the lowest level: it extends its own longest row, and blocks only fours.
type beginner struct{ random *rand.Rand }

func (b *beginner) start(_ logic.Rules, seed uint64) error {
	b.random = rand.New(rand.NewPCG(seed, 0))
	return nil
}

func (b *beginner) move(pos *logic.Position) (logic.Move, time.Duration, error) {
	const wins, blocks = 200, 100
	began := time.Now()
	me := pos.Turn()
	moves := pos.Legal()
	b.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	var best logic.Move
	bestRank := -1
	for _, m := range moves {
		next, err := pos.Play(m)
		if err != nil {
			return m, 0, err
		}
		// It keeps its dot for when a plain piece does less.
		rank := 2 * rowThrough(next, m.To, me)
		if m.Kind != logic.Dot {
			rank++
		}
		switch outcome := next.Outcome(); {
		case outcome.Won() && outcome.Winner == me:
			rank = wins
		case outcome.Won():
			rank = 0
		case pos.At(m.To) == logic.Empty && next.At(m.To) != logic.Brown && rowThrough(pos, m.To, me.Other()) >= 5:
			rank += blocks
		}
		if rank > bestRank {
			best, bestRank = m, rank
		}
	}
	if next, _ := pos.Play(best); next.Outcome().Reason == logic.ByFoul { // every point is forbidden
		best = logic.Move{Kind: logic.Pass}
	}
	return best, time.Since(began), nil
}

func (b *beginner) close() {}

// rowThrough returns the length of c's longest unbroken row through a point, counting the point as c's.
func rowThrough(pos *logic.Position, at logic.Point, c logic.Colour) int {
	run := func(dCol, dRow int) (n int) {
		for pos.At(logic.Point{Col: at.Col + (n+1)*dCol, Row: at.Row + (n+1)*dRow}).CountsFor(c) {
			n++
		}
		return n
	}
	return 1 + max(run(1, 0)+run(-1, 0), run(0, 1)+run(0, -1), run(1, 1)+run(-1, -1), run(1, -1)+run(-1, 1))
}
