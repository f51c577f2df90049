package engine

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/casual"
	"fiverow/internal/engine/search"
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
	1: {Depth: 1, Width: 10, Noise: 120, MissThree: 80, MissFour: 48, MissOwn: 48, ForgetDot: 85},
	2: {Depth: 1, Width: 8, Noise: 55, MissThree: 40, MissFour: 15, MissOwn: 22, ForgetDot: 55},
	3: {Depth: 1, Width: 8, Noise: 20, MissThree: 12, MissFour: 2, MissOwn: 6, ForgetDot: 4},
	4: {Depth: 3, Width: 4, Noise: 20, MissThree: 5, MissOwn: 3},
}

// opener plays a game's first move for the searching levels, so that their games differ from the start.
var opener = casual.Style{Depth: 1, Width: 8, Noise: 8}

const shortTable = 1 << 18

// shortNodes is about what the level below the top searches. The less a game's evaluation knows, the more it takes.
func shortNodes(v logic.Variant) int64 {
	switch {
	case v.Dots:
		return 1500
	case v.Captures:
		return 400
	}
	return 200
}

// lookAheadTime is what a casual level needs to look ahead on a slow device. With less on its clock, it does not.
const lookAheadTime = 100 * time.Millisecond

// Move returns the move at the options' level or rating. There is one in any unfinished game, however soon it is stopped.
// It is never a forbidden point. It is a pass only where every point loses, or to draw a bad game after the opponent's pass.
func (e *Engine) Move(pos *logic.Position, o Options) (Result, error) {
	vary, pieces := o.Seed != 0 && !pos.Rules().HasSetup(), len(piecePoints(pos))
	allowed, most := o.Clock.times(pos)
	if allowed > 0 {
		o = o.Paced(allowed, most)
	}
	random := rand.New(rand.NewPCG(o.Seed, uint64(pos.Ply())))
	o.Only, o.Exclude = nil, nil
	if o.IsTop() {
		o.Level = Top
	}
	switch {
	case stuck(pos):
		return Result{}, ErrOver
	case o.Level < 0 || o.Level > Top:
		return Result{}, errLevel
	case o.Rating != 0 && !o.Rating.Valid():
		return Result{}, animal.ErrRating
	case o.Skill != 0:
		return e.skilledMove(pos, min(max(o.Skill, 1), MaxSkill), o), nil
	case o.Rating != 0 && o.Rating != animal.Top:
		return e.skilledMove(pos, ScaleOf(pos.Rules()).Skill(o.Rating, o.Style), o), nil
	case o.Level >= Lowest && int(o.Level) < len(styles):
		style := styles[o.Level]
		if allowed > 0 && allowed < lookAheadTime {
			style.Depth = 1
		}
		return casualMove(pos, style, o.Seed), nil
	}
	if o.Level != Top-1 {
		began, booked := time.Now(), e.fromBook(pos, o.forBook())
		if booked.Score.Proved() {
			return booked, nil
		}
		o = o.less(time.Since(began), booked.Nodes)
	}
	switch {
	case vary && pieces == 0:
		return casualMove(pos, opener, o.Seed), nil
	case vary && pieces == 1 && pos.Ply() == 1:
		// Many first replies are about as good, so the best of two thirds of them will do.
		moves := pos.Legal()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		o.Exclude = moves[:len(moves)/3]
	}
	if o.Level == Top-1 {
		nodes := shortNodes(pos.Variant())
		return shortSearch(pos, search.Limits{Nodes: nodes/2 + random.Int64N(nodes), Time: allowed}, o.Exclude, o.Stop), nil
	}
	return e.think(pos, o, true), nil
}

// casualMove is a casual player's move. It proves nothing, so its score is always an estimate.
func casualMove(pos *logic.Position, style casual.Style, seed uint64) Result {
	choice := casual.Choose(pos, style, seed)
	return Result{
		Move: choice.Move, Score: min(max(Score(choice.Score), -search.MaxEval), search.MaxEval),
		Depth: style.Depth, Nodes: int64(choice.Nodes), Line: []logic.Move{choice.Move},
	}
}

// shortSearch starts from an empty table, so that its answer depends on nothing but its arguments.
func shortSearch(pos *logic.Position, limits search.Limits, exclude []logic.Move, stop func() bool) Result {
	return run(search.New(shortTable), pos, search.Options{Limits: limits, Exclude: exclude, Hurry: true}, stop)
}
