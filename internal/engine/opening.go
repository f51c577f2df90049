package engine

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"fiverow/internal/engine/search"
	"fiverow/internal/match"
	"fiverow/logic"
)

const (
	// evenScore is the lead below which neither colour is worth taking.
	evenScore = 15
	// choiceNodes is what a choice of colour searches, and fifthNodes what each of the best fifth moves gets.
	choiceNodes, fifthNodes = 60_000, 12_000
	// stoneNodes is what a stone searches if the other player chooses after it. One with more to follow gets a share.
	stoneNodes = 140_000
	// topEffort is how many times as long the top level searches, if its time allows.
	topEffort     = 4
	openingMemory = 3 << 20
	// spread is how far an opening stone may lie from the nearest other, along each axis.
	spread = 4
	// drawnWays is how many ways to place several stones are tried.
	drawnWays = 96
	// offeredTen is how many fifths follow [match.OfferTen].
	offeredTen = 10
)

// band is the least and the most that Black should lead by.
type band struct{ least, most Score }

// renjuEven is the lead at which Black scores about half in Renju's openings. Black's lead needs exact play, and White's does not.
const renjuEven = 70

var (
	anyLead = band{-search.Win, search.Win}
	// renjuBands has the leads to aim at with each stone of Renju's openings. Where a later step can still even
	// the game out, any stone within the band will do, and so games differ.
	renjuBands = [...]band{anyLead, anyLead, {0, 280}, {renjuEven, renjuEven + 100}, {renjuEven, renjuEven}}
)

var errOpening = errors.New("this is no step of an opening")

// Decision is the answer to a step of an opening: a Choice if one is due, and else a Move.
type Decision struct {
	Move   logic.Move
	Choice match.Choice
}

// decider is the work on one step of an opening.
type decider struct {
	*Engine // a fresh one, so that nothing depends on earlier searches
	pos     *logic.Position
	due     match.Due
	options Options
	effort  int
	even    Score // the lead of Black's at which the chances are equal
	random  *rand.Rand
}

// Decide takes the step of an opening that is due. Every strength decides with care: a wrong choice loses the game
// before it has begun, which is no lesson to a beginner. However soon it is stopped, the answer is one that the step allows.
// The seed varies the openings. With no clock and no Time, the same seed gives the same answer.
func (e *Engine) Decide(pos *logic.Position, rule match.OpeningRule, due match.Due, o Options) (Decision, error) {
	if pos.Over() || !pos.Variant().Swap2 {
		return Decision{}, errOpening
	}
	if budget := o.Clock.Budget(pos); budget > 0 {
		o = o.Paced(budget, budget)
	}
	d := decider{
		Engine: &Engine{Memory: openingMemory}, pos: pos, due: due, options: Options{Time: o.Time, Stop: o.Stop}, effort: 1,
		random: rand.New(rand.NewPCG(o.Seed, uint64(pos.Ply()))),
	}
	blacksLead := func() Score { return d.leadAfterBest(1, choiceNodes) }
	if o.Strength.IsTop() && o.Time > 0 {
		d.effort = topEffort
		blacksLead = func() Score { return d.lead(e.think(pos, o, false)) }
	}
	var aim band
	if rule.ForRenju() {
		d.even = renjuEven
		aim = renjuBands[min(pos.Ply(), len(renjuBands)-1)]
	}
	switch due.Duty {
	case match.PlaceStone:
		return d.place(aim)
	case match.ChooseColour:
		return Decision{Choice: d.colour(blacksLead)}, nil
	case match.NameNumber:
		return Decision{Choice: d.number()}, nil
	case match.OfferFifths:
		return Decision{Choice: d.offer()}, nil
	case match.KeepFifth:
		return d.keep()
	default:
		return Decision{}, errOpening
	}
}

// colour takes the colour that stands better, or the third answer where that promises more.
func (d *decider) colour(blacksLead func() Score) match.Choice {
	if slices.Contains(d.due.Choices, match.OfferTen) {
		// Unless even the tenth fifth keeps Black ahead, it is best to let the other place the next stone, and to choose after it.
		if d.leadAfterBest(1, fifthNodes) > evenScore && d.leadAfterBest(offeredTen, fifthNodes) > evenScore {
			return match.OfferTen
		}
		return match.TakeWhite
	}
	var lead Score
	if d.due.Count > 0 { // White will keep the worst of that many fifths
		lead = d.leadAfterBest(d.due.Count, max(fifthNodes, choiceNodes/d.due.Count))
	} else {
		lead = blacksLead()
	}
	switch {
	case max(lead, -lead) < evenScore && slices.Contains(d.due.Choices, match.PlaceTwo):
		return match.PlaceTwo
	case lead > 0:
		return match.TakeBlack
	}
	return match.TakeWhite
}

// best returns the n best moves that do not mirror each other, best first. There are fewer only if it is stopped.
func (d *decider) best(n, nodesEach int) []Result {
	o := d.options
	o.Nodes = n * nodesEach * d.effort
	kept := d.shuffled(d.pos.Legal())
	o.Exclude = slices.DeleteFunc(d.pos.Legal(), func(m logic.Move) bool { return slices.Contains(kept, m) })
	lines, _ := d.Lines(d.pos, n, o) // the game is not over
	return lines
}

// leadAfterBest returns Black's lead after the worst of the n best moves.
func (d *decider) leadAfterBest(n, nodesEach int) Score {
	lines := d.best(n, nodesEach)
	return d.lead(lines[len(lines)-1])
}

// lead returns how much better than even Black stands after a move.
func (d *decider) lead(r Result) Score { return trial{from: d.pos, Result: r}.blacksLead() - d.even }

// shuffled returns the moves in a random order, and just one of those that mirror each other.
func (d *decider) shuffled(moves []logic.Move) []logic.Move {
	d.random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return distinct(d.pos, moves)
}

// number names so many fifths that the worst of them leaves an even game, as the other player chooses the colours next.
func (d *decider) number() match.Choice {
	lines := d.best(len(d.due.Choices), fifthNodes)
	away := func(r Result) Score { return max(d.lead(r), -d.lead(r)) }
	evenest := 0
	for i, l := range lines {
		if away(l) < away(lines[evenest]) {
			evenest = i
		}
	}
	return match.Number(evenest + 1)
}

// offer returns the best fifths. If it is stopped, points near the stones make up their number.
func (d *decider) offer() match.Choice {
	var moves []logic.Move
	for _, l := range d.best(d.due.Count, fifthNodes) {
		if l.Move.OnBoard() {
			moves = append(moves, l.Move)
		}
	}
	var points []logic.Point
	for _, m := range distinct(d.pos, append(moves, nearMoves(d.pos)...)) {
		if len(points) < d.due.Count && !slices.Contains(points, m.To) {
			points = append(points, m.To)
		}
	}
	return match.Fifths(points)
}

// keep returns the offered fifth that is worst for Black.
func (d *decider) keep() (Decision, error) {
	return d.pick(trialsOf(d.pos, d.allowed()), stoneNodes, trial.blacksLead)
}

// allowed returns the moves that the step may use.
func (d *decider) allowed() []logic.Move {
	return slices.DeleteFunc(d.pos.Legal(), func(m logic.Move) bool { return !d.due.Allows(d.pos, m.To) })
}

// place returns the next of the stones that one player places, so that they leave an even game: the other chooses after them.
func (d *decider) place(aim band) (Decision, error) {
	cost := func(t trial) Score { return max(aim.least-t.blacksLead(), t.blacksLead()-aim.most, 0) }
	moves := nearMoves(d.pos)
	if d.due.Square > 0 {
		moves = d.allowed()
	}
	moves = d.shuffled(moves)
	switch {
	case aim == anyLead:
		return d.pick(trialsOf(d.pos, moves[:min(len(moves), 1)]), 0, cost)
	case d.due.Count > 1: // the last stone can still even things out, so the earlier ones need less care
		return d.pick(d.drawWays(moves), stoneNodes/(d.due.Count*d.due.Count), cost)
	}
	return d.pick(trialsOf(d.pos, moves), stoneNodes, cost)
}

// pick sifts trials within the time, and returns the move that leads to the one with the least cost.
func (d *decider) pick(trials []trial, nodes int, cost func(trial) Score) (Decision, error) {
	if len(trials) == 0 {
		return Decision{}, errOpening
	}
	began := time.Now()
	o := d.options
	o.Stop = func() bool {
		return d.options.Stop != nil && d.options.Stop() || o.Time > 0 && time.Since(began) >= o.Time
	}
	o.Nodes = nodes * d.effort
	if len(trials) > 1 {
		trials = d.sift(trials, cost, o, nil)
	}
	way := append(trials[0].from.Moves(), trials[0].Move)
	return Decision{Move: way[d.pos.Ply()]}, nil
}

// drawWays returns random ways to place the stones, as trials of the last. Their first stones are taken in turn.
func (d *decider) drawWays(firsts []logic.Move) (trials []trial) {
	for i := 0; i < drawnWays && len(firsts) > 0; i++ {
		from, next := d.pos, firsts[i%len(firsts)]
		for range d.due.Count - 1 {
			after, err := from.Play(next)
			if err != nil || after.Over() {
				break
			}
			moves := nearMoves(after)
			if len(moves) == 0 {
				break
			}
			from, next = after, moves[d.random.IntN(len(moves))]
		}
		trials = append(trials, trial{from: from, Result: Result{Move: next}})
	}
	return trials
}

// nearMoves returns the placements near the other stones, or on an empty board those well inside its edges.
func nearMoves(pos *logic.Position) []logic.Move {
	stones := piecePoints(pos)
	size := pos.Rules().Size
	near := func(a, b logic.Point, distance int) bool {
		return max(a.Col-b.Col, b.Col-a.Col, a.Row-b.Row, b.Row-a.Row) <= distance
	}
	return slices.DeleteFunc(pos.Legal(), func(m logic.Move) bool {
		if len(stones) == 0 {
			return !near(m.To, logic.Point{Col: size / 2, Row: size / 2}, size/2-2)
		}
		return !slices.ContainsFunc(stones, func(at logic.Point) bool { return near(m.To, at, spread) })
	})
}

func piecePoints(pos *logic.Position) []logic.Point {
	return slices.DeleteFunc(slices.Collect(pos.Points()), func(at logic.Point) bool { return pos.At(at) == logic.Empty })
}
