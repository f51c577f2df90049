package engine

import (
	"math/rand/v2"
	"time"

	"fiverow/internal/engine/casual"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// opener plays a game's first move at full strength, so that games differ from the start.
var opener = casual.Player{Noise: 8}

// Move returns the move at the options' strength. There is one in any unfinished game, however soon it is stopped.
// It is never a forbidden point. It is a pass only where every point loses, or to draw a bad game after the opponent's pass.
func (e *Engine) Move(pos *logic.Position, o Options) (Result, error) {
	if stuck(pos) {
		return Result{}, ErrOver
	}
	if o.Strength.IsTop() {
		return e.topMove(pos, o), nil
	}
	skill, err := o.Strength.skillIn(pos.Rules(), o.Style)
	if err != nil {
		return Result{}, err
	}
	return e.skilledMove(pos, skill, o), nil
}

// topMove is the move at full strength: the book's if it has one, and otherwise the search's.
func (e *Engine) topMove(pos *logic.Position, o Options) Result {
	if usual, most := o.Clock.times(pos); usual > 0 {
		o = o.Paced(usual, most)
	}
	o.Only, o.Exclude = nil, nil

	began := time.Now()
	booked := e.fromBook(pos, o.forBook())
	if booked.Score.Proved() {
		return booked
	}
	o = o.minus(time.Since(began), booked.Nodes)

	vary := o.Seed != 0 && !pos.Rules().HasSetup()
	switch pieces := len(piecePoints(pos)); {
	case vary && pieces == 0:
		return casualMove(pos, opener, o.Seed)
	case vary && pieces == 1 && pos.Ply() == 1:
		// Many first replies are about as good, so the best of two thirds of them will do.
		moves := pos.Legal()
		random := rand.New(rand.NewPCG(o.Seed, uint64(pos.Ply())))
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		o.Exclude = moves[:len(moves)/3]
	}
	return e.think(pos, o, true)
}

// casualMove is a casual player's move. It proves nothing, so its score is always an estimate.
func casualMove(pos *logic.Position, player casual.Player, seed uint64) Result {
	pick := player.Choose(pos, seed)
	return Result{
		Move:  pick.Move,
		Score: min(max(Score(pick.Score), -search.MaxEval), search.MaxEval),
		Depth: 1,
		Nodes: int64(pick.Nodes),
		Line:  []logic.Move{pick.Move},
	}
}
