package ai

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"fiverow/internal/ai/casual"
	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// Level is a strength of play, from [Lowest] to [Top]. In [Options], 0 stands for Top.
type Level int

// The range of levels.
const (
	Lowest Level = 1
	Top    Level = 6
)

var errLevel = fmt.Errorf("the level must be %d to %d", Lowest, Top)

// ParseLevel reads a level's number.
func ParseLevel(s string) (Level, error) {
	n, err := strconv.Atoi(s)
	if err != nil || Level(n) < Lowest || Level(n) > Top {
		return 0, errLevel
	}
	return Level(n), nil
}

// styles are the levels that play as people do.
var styles = [...]casual.Style{
	1: {Depth: 1, Width: 10, Whim: 120, MissThree: 80, MissFour: 48, MissOwn: 48, ForgetDot: 85},
	2: {Depth: 1, Width: 8, Whim: 55, MissThree: 40, MissFour: 15, MissOwn: 22, ForgetDot: 55},
	3: {Depth: 1, Width: 8, Whim: 20, MissThree: 12, MissFour: 2, MissOwn: 6, ForgetDot: 4},
	4: {Depth: 3, Width: 4, Whim: 20, MissThree: 5, MissOwn: 3},
}

// opener plays a game's first move for the searching levels, so that their games differ from the start.
var opener = casual.Style{Depth: 1, Width: 8, Whim: 8}

const shortTable = 1 << 18

// shortNodes is about what the level below the top searches. The less a game's evaluation knows, the more it takes.
var shortNodes = [...]int64{logic.Freestyle: 200, logic.Standard: 200, logic.Gomoku: 200, logic.Gobang: 400, logic.Gotoku: 1500}

// Move returns the level's move. There is one in any unfinished game, however soon it is stopped.
func (e *Engine) Move(pos *logic.Position, o Options) (Result, error) {
	setup := pos.Rules().Setup
	vary := o.Seed != 0 && len(setup[logic.Black])+len(setup[logic.White]) == 0
	random := rand.New(rand.NewPCG(o.Seed, uint64(pos.Ply())))
	o.Only, o.Exclude = nil, nil
	switch {
	case pos.Over():
		return Result{}, ErrOver
	case o.Level < 0 || o.Level > Top:
		return Result{}, errLevel
	case o.Level >= Lowest && int(o.Level) < len(styles):
		return glance(pos, styles[o.Level], o.Seed), nil
	case vary && pos.Ply() == 0:
		return glance(pos, opener, o.Seed), nil
	case vary && pos.Ply() == 1:
		// Many first replies are about as good, so the best of two thirds of them will do.
		moves := pos.Legal()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		o.Exclude = moves[:len(moves)/3]
	}
	if o.Level == Top-1 {
		nodes := shortNodes[pos.Rules().Game]
		return shortSearch(pos, nodes/2+random.Int64N(nodes), o.Exclude, o.Stop), nil
	}
	return e.think(pos, o, true), nil
}

// glance is a casual player's move. It proves nothing, so its score is always an estimate.
func glance(pos *logic.Position, style casual.Style, seed uint64) Result {
	choice := casual.Choose(pos, style, seed)
	return Result{
		Move: choice.Move, Score: min(max(Score(choice.Score), -search.MaxEval), search.MaxEval),
		Depth: style.Depth, Nodes: int64(choice.Nodes), Line: []logic.Move{choice.Move},
	}
}

// shortSearch starts from an empty table, so that its answer depends on nothing but its arguments.
func shortSearch(pos *logic.Position, nodes int64, exclude []logic.Move, stop func() bool) Result {
	return run(search.New(shortTable), pos, search.Options{Limits: search.Limits{Nodes: nodes}, Exclude: exclude, Hurry: true}, stop)
}
