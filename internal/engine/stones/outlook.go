package stones

import (
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

const (
	racesFrom = 4 // the number of stones left from which the races count

	// What the network tells apart of Gobang's forces: a lead in pairs, and the weaker side's stones.
	mostLead          = 4
	fewStones, plenty = 4, 11
)

// Where the outlook's patterns begin. They come in twos, and of all but the races the mover sees the even one.
const (
	countdowns = network.NumLines
	firstRace  = countdowns + 2*network.FewStones
	leads      = firstRace + 2*raceKinds*farOwn*farOther
	forces     = leads + 2*(2*mostLead+1)
)

// outlook returns what no line shows of a game with sliding: the stones left, the forces, and the races.
// The network takes each for one more point, so they are changes from nothing. The list lasts until the next call.
func (b *Board) outlook() []network.Change {
	points := b.outlookPoints[:0]
	add := func(first, second int) {
		first, second = first+int(b.turn), second+int(b.turn)
		points = append(points, network.Change{After: network.Patterns(uint32(first|second<<16)) * (1<<32 + 1)})
	}
	if b.left > 0 {
		add(countdowns+2*(b.left-1), countdowns+2*(b.left-1))
	}
	if b.variant.Captures {
		own, other := b.force(b.turn), b.force(b.turn.Other())
		lead := min(max((own-other)/2, -mostLead), mostLead)
		add(leads+2*(mostLead+lead), forces+2*(min(max(min(own, other), fewStones), plenty)-fewStones))
	}
	if b.left <= racesFrom {
		points = b.races(points)
	}
	b.outlookPoints = points
	return points
}

// force counts c's stones, on the board and still to be placed.
func (b *Board) force(c logic.Colour) int { return b.stones[c].count() + int(b.supply[c]) }
