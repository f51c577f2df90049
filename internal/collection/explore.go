package collection

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"fiverow/logic"
	"fiverow/logic/record"
)

// Tally counts games and their results. A game with no result is just among the Games.
type Tally struct {
	Games, Black, White, Draws int
	Won, Lost, Drawn           int // by the player, of the games in which they held a colour
}

// Answer is what a collection knows of a position. A game that reaches it again counts just the first time.
type Answer struct {
	Tally
	Moves   []Row   // the commonest first
	Reached []Reach // in the collection's order
}

// Row is a move from a position. It also counts the moves that mirror it there, and is the commonest of those.
type Row struct {
	Move logic.Move
	Tally
}

// Reach is where a game reaches a position.
type Reach struct {
	Nth, Ply int
	Symmetry logic.Symmetry // takes the game's board to the position's
}

// Explore finds the games that reach a position or one of its images, by any order of moves.
//
// They are of its size and its game, where the tournament forms count as one. The same pieces stand on the board,
// as many pairs are taken, and the same side is to move, with a piece to place in both or in neither.
func (c *Collection) Explore(p *logic.Position) *Job[Answer] {
	return start(c.isSmall(), func(progress progress) (Answer, error) {
		var a Answer
		type played struct {
			step
			logic.Symmetry
		}
		next := map[played]*Tally{}
		t := newTarget(p)
		err := c.visit(progress, func(nth int, on *page, i int) {
			g := &on.games[i]
			if g.size != t.size || !t.games[g.game] {
				return
			}
			reach, move, found := t.find(on.data[g.steps:g.end])
			if !found {
				return
			}
			reach.Nth = nth
			a.Reached = append(a.Reached, reach)
			a.count(g)
			if move.move().LastWord() {
				return
			}
			tally := next[played{move, reach.Symmetry}]
			if tally == nil {
				tally = &Tally{}
				next[played{move, reach.Symmetry}] = tally
			}
			tally.count(g)
		})
		moves := map[logic.Move]Tally{}
		for m, tally := range next {
			move := m.Move(m.move(), int(t.size))
			moves[move] = moves[move].plus(*tally)
		}
		a.Moves = rowsOf(p, moves)
		return a, err
	})
}

// rowsOf joins the moves that mirror each other in a position.
func rowsOf(p *logic.Position, moves map[logic.Move]Tally) []Row {
	var rows []Row
	commonestFirst := func(a, b logic.Move) int {
		return cmp.Or(moves[b].Games-moves[a].Games, cmp.Compare(moveStep(a, logic.Black), moveStep(b, logic.Black)))
	}
	for _, m := range slices.SortedFunc(maps.Keys(moves), commonestFirst) {
		row := Row{Move: m}
		for _, twin := range p.Twins(m) {
			row.Tally = row.plus(moves[twin])
			delete(moves, twin)
		}
		if row.Games > 0 {
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return b.Games - a.Games })
	return rows
}

func (t Tally) plus(o Tally) Tally {
	return Tally{t.Games + o.Games, t.Black + o.Black, t.White + o.White, t.Draws + o.Draws, t.Won + o.Won, t.Lost + o.Lost, t.Drawn + o.Drawn}
}

func (t *Tally) count(g *entry) {
	t.Games++
	switch g.result {
	case record.BlackWon:
		t.Black++
	case record.WhiteWon:
		t.White++
	case record.Drawn:
		t.Draws++
	}
	switch {
	case g.mine == nobody || g.result == record.NoResult:
	case g.result == record.Drawn:
		t.Drawn++
	case (g.result == record.BlackWon) == (g.mine == sideOf(logic.Black)):
		t.Won++
	default:
		t.Lost++
	}
}

// target is a position that is looked for.
type target struct {
	size   uint8
	games  [math.MaxUint8 + 1]bool  // by logic.Game
	images [logic.Symmetries]uint64 // the key of the board that each symmetry takes to the position's
	sieve  [1 << 12]bool            // by the lowest bits of those keys
	stones int                      // a game that has placed more is past the position for good
}

func newTarget(p *logic.Position) *target {
	rules := p.Rules()
	t := &target{size: uint8(rules.Size), stones: math.MaxInt}
	for _, game := range logic.Games() {
		t.games[game] = game == rules.Game || game.Tournament() && rules.Game.Tournament()
	}
	for s := range logic.Symmetries {
		image := factsOf(p, s.Inverse())
		t.images[s] = image.key()
		t.sieve[t.images[s]%uint64(len(t.sieve))] = true
		if rules.Game.Tournament() {
			t.stones = len(image)
		}
	}
	return t
}

// find returns where a game first reaches the position, and its move from there. That is a last word if it has none.
func (t *target) find(steps string) (reach Reach, next step, found bool) {
	keyOf := keys()
	var key uint64
	placed := 0
	for at := 0; at <= len(steps) && placed <= t.stones; at += 2 {
		next = wordSteps + step(logic.Resign)
		if at+1 < len(steps) {
			next = stepAt(steps, at)
		}
		if next.isMove() {
			if t.sieve[key%uint64(len(t.sieve))] {
				if s := slices.Index(t.images[:], key); s >= 0 {
					reach.Symmetry = logic.Symmetry(s)
					return reach, next, true
				}
			}
			reach.Ply++
		}
		if next < dotSteps {
			placed++
		}
		key ^= keyOf[next]
	}
	return Reach{}, 0, false
}
