package engine

import (
	"math/rand/v2"
	"time"

	"fiverow/internal/engine/animal"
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

// Skill is the one dial of strength below the top level, from 1 to [MaxSkill]. As it rises, a player first overlooks less,
// then works out more of its moves, and then works them out further. The table in scale.txt turns a rating into a skill.
type Skill int

const (
	// SkillStep is the skill between two rows of the table of abilities. A player between two rows is a blend of both.
	SkillStep Skill = 100
	// MaxSkill searches about a third of what the top level does in a second on one core.
	MaxSkill = 18 * SkillStep
)

// ability is how a player of some skill plays.
type ability struct {
	// These are as in casual.Player, for a move that is played by its looks.
	noise, missThree, missFour, missOwn, forgetDot, nearness int

	searches int // the chance in percent that a move is searched instead
	nodes    int // about how many nodes that search takes
}

// abilities has a row for each multiple of SkillStep. Past the last row, each step doubles the nodes.
var abilities = [...]ability{
	{noise: 260, missThree: 85, missFour: 65, missOwn: 80, forgetDot: 95, nearness: 16, nodes: 64},
	{noise: 120, missThree: 65, missFour: 42, missOwn: 45, forgetDot: 85, nearness: 10, nodes: 64},
	{noise: 60, missThree: 36, missFour: 16, missOwn: 22, forgetDot: 60, nearness: 6, nodes: 64},
	{noise: 32, missThree: 16, missFour: 4, missOwn: 8, forgetDot: 25, nearness: 3, nodes: 64},
	{noise: 18, missThree: 6, missOwn: 1, forgetDot: 4, nearness: 1, searches: 10, nodes: 64},
	{noise: 12, missThree: 3, searches: 35, nodes: 64},
	{noise: 8, missThree: 1, searches: 60, nodes: 80},
	{noise: 8, searches: 80, nodes: 120},
	{noise: 8, searches: 93, nodes: 200},
	{noise: 8, searches: 100, nodes: 400},
}

func abilityAtStep(step int) ability {
	last := len(abilities) - 1
	a := abilities[min(step, last)]
	a.nodes <<= max(step-last, 0)
	return a
}

// ability blends the two rows that the skill lies between.
func (s Skill) ability() ability {
	step := int(s / SkillStep)
	below, above := abilityAtStep(step), abilityAtStep(step+1)
	part, whole := int(s%SkillStep), int(SkillStep)
	blend := func(from, to int) int { return (from*(whole-part) + to*part + whole/2) / whole }
	return ability{
		noise:     blend(below.noise, above.noise),
		missThree: blend(below.missThree, above.missThree),
		missFour:  blend(below.missFour, above.missFour),
		missOwn:   blend(below.missOwn, above.missOwn),
		forgetDot: blend(below.forgetDot, above.forgetDot),
		nearness:  blend(below.nearness, above.nearness),
		searches:  blend(below.searches, above.searches),
		nodes:     blend(below.nodes, above.nodes),
	}
}

// skilledMove is the move at a strength below the top. It depends on nothing but its arguments, unless the clock runs low.
func (e *Engine) skilledMove(pos *logic.Position, skill Skill, o Options) Result {
	const stream = 1 << 32 // keeps these random numbers apart from the casual player's
	a := skill.ability()
	random := rand.New(rand.NewPCG(o.Seed, stream+uint64(pos.Ply())))
	// The first two moves go by their looks, so that games differ from the start.
	if opens := len(piecePoints(pos)) < 2; opens || random.IntN(100) >= a.searches {
		player := casual.Player{
			Noise: a.noise, MissThree: a.missThree, MissFour: a.missFour, MissOwn: a.missOwn,
			ForgetDot: a.forgetDot, Nearness: a.nearness, Style: o.Style,
		}
		return casualMove(pos, player, o.Seed)
	}
	const bytesPerNode, largestTable = 64, 2 << 20
	if bytes := min(a.nodes*bytesPerNode, largestTable); bytes != e.belowTopBytes {
		e.belowTop = search.New(bytes)
		e.belowTopBytes = bytes
	}
	e.belowTop.Clear()
	nodes := a.nodes/2 + random.IntN(a.nodes)
	var board search.Board = NewBoard(pos)
	if o.Style != animal.Balanced {
		board = &styledBoard{Board: board, me: pos.Turn(), taste: casual.NewTaste(pos, o.Style), likings: map[search.Move]int{}}
	}
	limits := search.Limits{Nodes: int64(nodes), Time: o.Clock.Budget(pos)}
	return runOn(e.belowTop, board, search.Options{Limits: limits, Hurry: true}, o.Stop)
}
