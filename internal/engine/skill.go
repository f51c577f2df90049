package engine

import (
	"math/rand/v2"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/casual"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Skill is the one dial of strength below the top level, from 1 to [MaxSkill]. As it rises, a player first overlooks less,
// then works out more of its moves, and then works them out further. The table in scale.txt turns a rating into a skill.
type Skill int

const (
	// SkillStage is the skill between two stages. A player between them is a blend of both.
	SkillStage Skill = 100
	// MaxSkill searches about a third of what the top level does in a second on one core.
	MaxSkill = 18 * SkillStage
)

// stage is how a player plays at a multiple of SkillStage.
type stage struct {
	noise, missThree, missFour, missOwn, forgetDot, nearness int // as in casual.Style, for a move that it plays by its looks
	works                                                    int // the chance in percent that it works a move out instead
	nodes                                                    int // about how many it then searches
}

// stages go on past the last one by doubling its nodes.
var stages = [...]stage{
	{noise: 260, missThree: 85, missFour: 65, missOwn: 80, forgetDot: 95, nearness: 16, nodes: 64},
	{noise: 120, missThree: 65, missFour: 42, missOwn: 45, forgetDot: 85, nearness: 10, nodes: 64},
	{noise: 60, missThree: 36, missFour: 16, missOwn: 22, forgetDot: 60, nearness: 6, nodes: 64},
	{noise: 32, missThree: 16, missFour: 4, missOwn: 8, forgetDot: 25, nearness: 3, nodes: 64},
	{noise: 18, missThree: 6, missOwn: 1, forgetDot: 4, nearness: 1, works: 10, nodes: 64},
	{noise: 12, missThree: 3, works: 35, nodes: 64},
	{noise: 8, missThree: 1, works: 60, nodes: 80},
	{noise: 8, works: 80, nodes: 120},
	{noise: 8, works: 93, nodes: 200},
	{noise: 8, works: 100, nodes: 400},
}

func stageAt(i int) stage {
	last := len(stages) - 1
	s := stages[min(i, last)]
	s.nodes <<= max(i-last, 0)
	return s
}

// stage blends the two stages that the skill lies between.
func (s Skill) stage() stage {
	a, b := stageAt(int(s/SkillStage)), stageAt(int(s/SkillStage)+1)
	part, whole := int(s%SkillStage), int(SkillStage)
	blend := func(from, to int) int { return (from*(whole-part) + to*part + whole/2) / whole }
	return stage{
		noise: blend(a.noise, b.noise), missThree: blend(a.missThree, b.missThree), missFour: blend(a.missFour, b.missFour),
		missOwn: blend(a.missOwn, b.missOwn), forgetDot: blend(a.forgetDot, b.forgetDot), nearness: blend(a.nearness, b.nearness),
		works: blend(a.works, b.works), nodes: blend(a.nodes, b.nodes),
	}
}

// skilledMove is the move of a player on the scale. It depends on nothing but its arguments, unless the clock runs low.
func (e *Engine) skilledMove(pos *logic.Position, skill Skill, o Options) Result {
	const width, stream = 8, 1 << 32 // the stream keeps these dice apart from the casual player's
	s, random := skill.stage(), rand.New(rand.NewPCG(o.Seed, stream+uint64(pos.Ply())))
	// The first two moves go by their looks, so that games differ from the start.
	if opens := len(piecePoints(pos)) < 2; opens || random.IntN(100) >= s.works {
		return casualMove(pos, casual.Style{
			Depth: 1, Width: width, Noise: s.noise, MissThree: s.missThree, MissFour: s.missFour, MissOwn: s.missOwn,
			ForgetDot: s.forgetDot, Nearness: s.nearness, Narrow: true, Likes: o.Style,
		}, o.Seed)
	}
	const bytesPerNode, largestTable = 64, 2 << 20
	if bytes := min(s.nodes*bytesPerNode, largestTable); bytes != e.shortBytes {
		e.short, e.shortBytes = search.New(bytes), bytes
	}
	e.short.Clear()
	nodes := s.nodes/2 + random.IntN(s.nodes)
	var board search.Board = NewBoard(pos)
	if o.Style != animal.Balanced {
		board = &biased{Board: board, me: pos.Turn(), taste: casual.NewTaste(pos, o.Style), likings: map[search.Move]int{}}
	}
	limits := search.Limits{Nodes: int64(nodes), Time: o.Clock.Budget(pos)}
	return runOn(e.short, board, search.Options{Limits: limits, Hurry: true}, o.Stop)
}

// biased is a board that thinks better of whatever follows a first move that suits a style.
// Only estimates change, so a style never gives up a win that it sees, nor walks into a loss that it sees.
type biased struct {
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
func (b *biased) liking(m search.Move) int {
	liking, known := b.likings[m]
	if !known {
		liking = b.taste.Liking(b.Decode(m))
		b.likings[m] = liking
	}
	return liking
}

func (b *biased) Make(m search.Move) {
	if b.made == 0 {
		b.bonus = likedScore * search.Score(b.liking(m)) / casual.MaxLiking
	}
	b.made++
	b.Board.Make(m)
}

func (b *biased) Unmake() {
	b.made--
	b.Board.Unmake()
}

func (b *biased) Evaluate() search.Score {
	bonus := b.bonus
	if b.Turn() != b.me {
		bonus = -bonus
	}
	return min(max(b.Board.Evaluate()+bonus, -search.MaxEval), search.MaxEval)
}

func (b *biased) Candidates(list []search.Candidate) ([]search.Candidate, bool) {
	list, complete := b.Board.Candidates(list)
	for i := 0; b.made == 0 && i < len(list); i++ {
		c := &list[i]
		gain := likedOrder * b.liking(c.Move) / casual.MaxLiking
		c.Order = int16(min(int(c.Order)+gain, search.MaxOrder))
	}
	return list, complete
}

func (b *biased) FacesOpenThree() bool {
	watcher, ok := b.Board.(search.ThreeWatcher)
	return ok && watcher.FacesOpenThree()
}
