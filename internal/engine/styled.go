package engine

import (
	"fiverow/internal/engine/casual"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// styledBoard is a board that thinks better of whatever follows a first move that suits a style.
// Only estimates change, so a style never gives up a win that it sees, nor walks into a loss that it sees.
type styledBoard struct {
	search.Board
	me      logic.Colour
	taste   *casual.Taste
	likings map[search.Move]int // of the first moves
	made    int                 // moves since the search's root
	bonus   search.Score        // for the first of them
}

// What a move gains by the greatest liking: in its score, and in the order of the candidates.
const (
	likedScore = search.OddsUnit
	likedOrder = search.OrderUnit
)

// liking is how well a move at the root suits the style.
func (b *styledBoard) liking(m search.Move) int {
	liking, known := b.likings[m]
	if !known {
		liking = b.taste.Liking(b.Decode(m))
		b.likings[m] = liking
	}
	return liking
}

func (b *styledBoard) Make(m search.Move) {
	if b.made == 0 {
		b.bonus = likedScore * search.Score(b.liking(m)) / casual.MaxLiking
	}
	b.made++
	b.Board.Make(m)
}

func (b *styledBoard) Unmake() {
	b.made--
	b.Board.Unmake()
}

func (b *styledBoard) Evaluate() search.Score {
	bonus := b.bonus
	if b.Turn() != b.me {
		bonus = -bonus
	}
	return min(max(b.Board.Evaluate()+bonus, -search.MaxEval), search.MaxEval)
}

func (b *styledBoard) Candidates(list []search.Candidate) ([]search.Candidate, bool) {
	list, complete := b.Board.Candidates(list)
	for i := 0; b.made == 0 && i < len(list); i++ {
		c := &list[i]
		gain := likedOrder * b.liking(c.Move) / casual.MaxLiking
		c.Order = int16(min(int(c.Order)+gain, search.MaxOrder))
	}
	return list, complete
}

func (b *styledBoard) FacesOpenThree() bool {
	watcher, ok := b.Board.(search.ThreeWatcher)
	return ok && watcher.FacesOpenThree()
}
