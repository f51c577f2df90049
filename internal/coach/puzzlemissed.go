package coach

import (
	"slices"

	"fiverow/internal/engine"
	"fiverow/logic"
)

// Miss is a win that a player had and gave up.
type Miss struct {
	Ply    int // it was there in History()[Ply]
	WinsIn int
}

// FindMiss returns the shortest win of at most longest moves that a colour gave up in a game, if one makes a puzzle.
// As in a review, a move that wins more slowly gives up nothing. It is bounded by nodes, and Stop may be nil.
func FindMiss(end *logic.Position, c logic.Colour, longest int, stop func() bool) (Miss, bool) {
	const quickNodes, sureNodes, lastPlies, maxPoints = 600, 20_000, 120, 4
	searcher := engine.Engine{Memory: 1 << 20}
	history := end.History()
	search := func(pos *logic.Position, nodes int) engine.Score {
		r, _ := searcher.Analyse(pos, engine.Options{Nodes: nodes, Stop: stop}) // a finished game scores as even
		return r.Score
	}
	stillWins := func(next *logic.Position) bool {
		if next.Over() {
			return next.Outcome().Won() && next.Outcome().Winner == c
		}
		score := search(next, sureNodes)
		return next.Turn() == c && score.Won() || next.Turn() != c && score.Lost()
	}
	var misses []Miss
	for ply := end.Ply() - 1; ply >= max(0, end.Ply()-lastPlies); ply-- {
		pos := history[ply]
		if pos.Turn() != c {
			continue
		}
		if score := search(pos, quickNodes); score.Won() && score.Moves() <= longest && !stillWins(history[ply+1]) {
			if n := QuickWin(pos, score.Moves(), stop); n > 0 {
				misses = append(misses, Miss{ply, n})
			}
		}
	}
	slices.SortStableFunc(misses, func(a, b Miss) int { return a.WinsIn - b.WinsIn })
	for _, miss := range misses {
		played, _ := history[miss.Ply+1].Last()
		if right := WinningMoves(history[miss.Ply], miss.WinsIn, maxPoints, stop); right != nil && !slices.Contains(right, played) {
			return miss, true
		}
	}
	return Miss{}, false
}
