// Package casual plays every game the way a person does at a glance: it judges rows by their looks, and overlooks some.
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

// Player is how well someone sees the board.
type Player struct {
	// Noise is how much worse a move may look and still be chosen. An open three is worth about 100.
	Noise int
	// MissThree and MissFour are the chance in percent of overlooking a row of the opponent's, and MissOwn one of its own.
	// A row is overlooked more often if it is diagonal, has a gap, or lies far from the last moves.
	MissThree, MissFour, MissOwn int
	// ForgetDot is the chance in percent of not thinking of the dots in Gotoku, while there is a piece to place.
	ForgetDot int
	// Nearness is how much worse a move looks for each step that it lies from the last two moves.
	Nearness int
	Style    animal.Style
}

// Pick is a move, what the player thinks of it, and the number of moves that it looked at.
type Pick struct {
	Move         logic.Move
	Score, Nodes int
}

const (
	// win is far above any sum of rows.
	win = 1 << 24
	// shortlist is how many of the best-looking moves the noise may choose from.
	shortlist = 8
)

// Choose picks a move in an unfinished game. The same player, position and seed give the same move.
func (p Player) Choose(pos *logic.Position, seed uint64) Pick {
	random := rand.New(rand.NewPCG(seed, uint64(pos.Ply())))
	t := turn{player: p, pos: pos, view: newView(pos), taste: NewTaste(pos, p.Style)}
	t.view.overlook(pos, p, random)

	moves := nearMoves(pos)
	forgetsDot := random.IntN(100) < p.ForgetDot
	if forgetsDot && slices.ContainsFunc(moves, func(m logic.Move) bool { return m.Kind == logic.Place }) {
		moves = slices.DeleteFunc(moves, func(m logic.Move) bool { return m.Kind == logic.Dot })
	}
	// The shuffle breaks ties.
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })

	pick := Pick{Nodes: len(moves)}
	best := -2 * win
	for _, o := range t.bestOptions(moves) {
		if noisy := o.looks + random.IntN(p.Noise+1); noisy > best {
			best = noisy
			pick.Move, pick.Score = o.move, o.looks
		}
	}
	return pick
}

// turn is a player's look at one position.
type turn struct {
	player Player
	pos    *logic.Position
	view   *view
	taste  *Taste
}

// option is a move, and how good it looks to the player.
type option struct {
	move  logic.Move
	looks int
}

// bestOptions returns the shortlist of some moves, best first. It is never empty.
func (t *turn) bestOptions(moves []logic.Move) []option {
	options := t.lookAt(moves)
	if len(options) == 0 { // every point near the stones is forbidden
		options = t.lookAt(t.pos.Legal())
	}
	if len(options) == 0 {
		options = t.lookAt([]logic.Move{{Kind: logic.Pass}})
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.looks, a.looks) })
	return options[:min(len(options), shortlist)]
}

// lookAt judges some moves. However much the player overlooks, it knows which points are forbidden, and leaves them out.
func (t *turn) lookAt(moves []logic.Move) []option {
	options := make([]option, 0, len(moves))
	for _, m := range moves {
		if next, err := t.pos.Play(m); err == nil && next.Outcome().Reason != logic.ByFoul {
			t.view.show(next, next)
			played, _ := next.Last()
			options = append(options, option{played, t.judge(next) + t.leaning(m)})
			t.view.show(t.pos, next)
		}
	}
	return options
}

// leaning is what draws the player to a move, apart from the move's worth.
func (t *turn) leaning(m logic.Move) int {
	const liked, farthest = 60, 5 // a move that is liked best gains about half an open three
	return liked*t.taste.Liking(m)/MaxLiking - t.player.Nearness*min(stepsFromPlay(t.pos, m.To), farthest)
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

// judge scores the position after a move, which the view must show, for the player.
// A five that the player overlooks does not count as the end of the game.
func (t *turn) judge(pos *logic.Position) int {
	const pair, trap = 60, 1000 // a trap is worth more than an open four, and less than the opponent's five
	me := t.pos.Turn()
	outcome := pos.Outcome()
	won := outcome.Won() && t.view.rows[outcome.Winner][free][5] > 0
	switch {
	case won && outcome.Winner == me:
		return win - pos.Ply()
	case won:
		return pos.Ply() - win
	case pos.Over() && !outcome.Won():
		return 0
	}
	foe := me.Other()
	score := t.view.worth(me, pos.Turn()) - t.view.worth(foe, pos.Turn()) + pair*(pos.Pairs(me)-pos.Pairs(foe))
	switch {
	case !t.view.trapsBlack(pos):
		return score
	case me == logic.White:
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
