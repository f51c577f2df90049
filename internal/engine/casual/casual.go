// Package casual plays every game the way a person does: it judges rows by their looks, overlooks some,
// and thinks a few likely moves ahead.
//
// It runs on the plain rules and whole numbers, and shares nothing with the real search,
// so it plays alike on every device and its strength stays put when that search changes.
package casual

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

// Style is how well a player sees and thinks. Depth and Width bound the positions that it visits.
type Style struct {
	Depth int // moves that it looks ahead, both sides counted
	Width int // moves that it considers in each position
	Noise int // how much worse a move may look and still be chosen; an open three is worth about 100

	// The chance in percent of overlooking a row of the opponent's, and one of its own.
	// A diagonal is overlooked twice as often.
	MissThree, MissFour, MissOwn int
	// ForgetDot is the chance in percent of not thinking of the dots in Gotoku, while there is a piece to place.
	ForgetDot int

	// Narrow players are also likelier to overlook a row with a gap in it, and one far from the last moves.
	Narrow bool
	// Nearness is how much worse a move looks for each step that it lies from the last two moves.
	Nearness int
	Likes    animal.Style
}

// Choice is a move, what the player thinks of it, and the positions that it visited.
type Choice struct {
	Move         logic.Move
	Score, Nodes int
}

// win is far above any sum of rows.
const win = 1 << 24

// Choose picks a move in an unfinished game. The same position, style and seed give the same move.
func Choose(pos *logic.Position, style Style, seed uint64) Choice {
	random := rand.New(rand.NewPCG(seed, uint64(pos.Ply())))
	p := player{style: style, sight: newSight(pos), me: pos.Turn(), root: pos, taste: NewTaste(pos, style.Likes)}
	p.sight.overlook(pos, style, random)
	p.forgetful = random.IntN(100) < style.ForgetDot
	var choice Choice
	best := -2 * win
	for _, o := range p.options(pos, random) {
		noise := random.IntN(style.Noise + 1)
		if score := p.follow(pos, o, style.Depth, best-noise, 2*win); score+noise > best {
			best, choice.Score = score+noise, score
			choice.Move, _ = o.next.Last()
		}
	}
	choice.Nodes = p.nodes
	return choice
}

type player struct {
	style Style
	sight *sight
	me    logic.Colour
	nodes int
	root  *logic.Position
	taste *Taste

	forgetful bool // of the dots
}

// option is the position after a move, and how it looks to the player before thinking ahead.
type option struct {
	next  *logic.Position
	looks int
}

// options returns the moves that look best for the side to move, best first. Random, if given, breaks ties.
func (p *player) options(pos *logic.Position, random *rand.Rand) []option {
	moves := nearMoves(pos)
	if p.forgetful && slices.ContainsFunc(moves, func(m logic.Move) bool { return m.Kind == logic.Place }) {
		moves = slices.DeleteFunc(moves, func(m logic.Move) bool { return m.Kind == logic.Dot })
	}
	if random != nil {
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	}
	options := p.lookAt(pos, moves)
	if len(options) == 0 { // every point near the stones is forbidden
		options = p.lookAt(pos, pos.Legal())
	}
	if len(options) == 0 {
		options = p.lookAt(pos, []logic.Move{{Kind: logic.Pass}})
	}
	p.nodes += len(moves)
	slices.SortStableFunc(options, func(a, b option) int {
		if pos.Turn() != p.me {
			a, b = b, a
		}
		return cmp.Compare(b.looks, a.looks)
	})
	return options[:min(len(options), p.style.Width)]
}

// lookAt judges some moves. However much the player overlooks, it knows which points are forbidden, and leaves them out.
func (p *player) lookAt(pos *logic.Position, moves []logic.Move) []option {
	options := make([]option, 0, len(moves))
	for _, m := range moves {
		if next, err := pos.Play(m); err == nil && next.Outcome().Reason != logic.ByFoul {
			p.sight.show(next, next)
			options = append(options, option{next, p.judge(next) + p.leaning(pos, m)})
			p.sight.show(pos, next)
		}
	}
	return options
}

// leaning is what draws the player to its own next move, apart from the move's worth.
func (p *player) leaning(pos *logic.Position, m logic.Move) int {
	const liked, farthest = 60, 5 // a move that is liked best gains about half an open three
	if pos != p.root {
		return 0
	}
	return liked*p.taste.Liking(m)/MaxLiking - p.style.Nearness*min(stepsFromPlay(pos, m.To), farthest)
}

// stepsFromPlay returns how far a point lies from the nearer of the last two moves, and 0 if there was no move.
func stepsFromPlay(pos *logic.Position, at logic.Point) int {
	steps := -1
	for i := 0; i < 2 && pos.Prev() != nil; i, pos = i+1, pos.Prev() {
		if last, _ := pos.Last(); last.Kind != logic.Pass {
			if d := max(at.Col-last.To.Col, last.To.Col-at.Col, at.Row-last.To.Row, last.To.Row-at.Row); steps < 0 || d < steps {
				steps = d
			}
		}
	}
	return max(steps, 0)
}

// follow returns an option's worth to the player by alpha-beta, looking depth moves ahead of pos.
func (p *player) follow(pos *logic.Position, o option, depth, alpha, beta int) int {
	if depth <= 1 || o.next.Over() {
		return o.looks
	}
	p.sight.show(o.next, o.next)
	defer p.sight.show(pos, o.next)
	mine := o.next.Turn() == p.me
	for _, reply := range p.options(o.next, nil) {
		if score := p.follow(o.next, reply, depth-1, alpha, beta); mine {
			alpha = max(alpha, score)
		} else {
			beta = min(beta, score)
		}
		if alpha >= beta {
			break
		}
	}
	if mine {
		return alpha
	}
	return beta
}

// judge scores the position in sight for the player. A five that it overlooks is not taken for the end.
func (p *player) judge(pos *logic.Position) int {
	const pair, trap = 60, 1000 // a trap is worth more than an open four, and less than the opponent's five
	outcome := pos.Outcome()
	won := outcome.Won() && p.sight.rows[outcome.Winner][free][5] > 0
	switch {
	case won && outcome.Winner == p.me:
		return win - pos.Ply()
	case won:
		return pos.Ply() - win
	case pos.Over() && !outcome.Won():
		return 0
	}
	foe := p.me.Other()
	score := p.sight.worth(p.me, pos.Turn()) - p.sight.worth(foe, pos.Turn()) + pair*(pos.Pairs(p.me)-pos.Pairs(foe))
	switch {
	case !p.sight.trapsBlack(pos):
		return score
	case p.me == logic.White:
		return score + trap
	}
	return score - trap
}

// nearMoves returns the legal moves that end near a piece, or on an empty board near the centre.
func nearMoves(pos *logic.Position) []logic.Move {
	const reach = 2
	var near [logic.MaxSize + 2*reach][logic.MaxSize + 2*reach]bool
	mark := func(at logic.Point, distance int) {
		for row := at.Row - distance; row <= at.Row+distance; row++ {
			for col := at.Col - distance; col <= at.Col+distance; col++ {
				near[row+reach][col+reach] = true
			}
		}
	}
	empty := true
	for at := range pos.Points() {
		if pos.At(at) != logic.Empty {
			mark(at, reach)
			empty = false
		}
	}
	if middle := pos.Rules().Size / 2; empty {
		mark(logic.Point{Col: middle, Row: middle}, 1)
	}
	return slices.DeleteFunc(pos.Legal(), func(m logic.Move) bool { return !near[m.To.Row+reach][m.To.Col+reach] })
}
