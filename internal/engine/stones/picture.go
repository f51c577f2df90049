package stones

import (
	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// Traits returns, for each of the network's patterns, some traits that it shares with others: its classes,
// its arms, its middle and what each colour can use of it, a race's distances, or about what a count is.
// What a trainer learns of a trait carries over to patterns that it seldom sees.
func Traits() [][]uint32 {
	k := classifierFor(logic.Variant{Captures: true})
	traits := make([][]uint32, network.NumPatterns)
	for n, w := range tables()[2:] {
		part := func(mask window) uint32 { return uint32(min(w&mask, w.mirrored()&mask)) }
		traits[n+2] = []uint32{
			1<<24 | uint32(k.classify(w)),
			2<<24 | uint32(w&0x3fc), 2<<24 | uint32(w.mirrored()&0x3fc),
			3<<24 | uint32(w&0xf3f0), 3<<24 | uint32(w.mirrored()&0xf3f0),
			4<<24 | part(0xf3c0), 5<<24 | part(0x3f3f0),
			9<<24 | w.usableBy(logic.Black), 10<<24 | w.usableBy(logic.White),
		}
	}
	for r := range allRaces {
		for colour := range uint32(2) {
			kind := colour<<16 | uint32(r.rank)<<12 | uint32(r.threat)<<8
			traits[uint32(r.pattern())+colour] = []uint32{
				6<<24 | kind | uint32(r.own),
				7<<24 | kind | uint32(r.other),
				8<<24 | kind | uint32(farOther+r.own-r.other),
			}
		}
	}
	for kind, patterns := range [][2]int{{countdowns, firstRace}, {leads, forces}, {forces, network.NumPatterns}} {
		for pattern := patterns[0]; pattern < patterns[1]; pattern++ {
			n := uint32(pattern-patterns[0]) / 2
			side := uint32(kind<<17 | pattern%2<<16)
			traits[pattern] = []uint32{11<<24 | side | n%2, 12<<24 | side | n/2, 13<<24 | side | n/6}
		}
	}
	return traits
}

// usableBy numbers what lies between the nearest points that bar c's way. Mirror images have the same number.
func (w window) usableBy(c logic.Colour) uint32 {
	arm := func(side int) uint32 {
		stones := uint32(1)
		for n := 1; n <= 4 && w.at(centre+side*n)&^stoneBits(c) == vacant; n++ {
			stones = stones<<1 | uint32(min(w.at(centre+side*n), 1))
		}
		return stones
	}
	return min(arm(-1), arm(1))<<8 | max(arm(-1), arm(1))
}

// Picture is a position as the network sees it, with the side to move as black.
type Picture struct {
	Head    int
	Points  []network.Spot // each point in line with a stone, and those of the outlook
	Moves   []search.Candidate
	Offsets [][2]uint8 // which of the head's two rows of Offsets count for each move

	// Rated has a spot for each move. For slides more follow, and each gives up the merit of the one at its Origin.
	Rated   []network.Spot
	Origins []uint16
}

// Picture sets p to what a trainer needs of the position. It reuses p's memory.
func (b *Board) Picture(p *Picture) {
	b.view()
	p.Head = b.Head()
	p.Moves, _ = b.unratedMoves(p.Moves[:0])
	p.Rated = append(p.Rated[:0], b.spot(p.Moves)...)
	p.Origins = append(p.Origins[:0], b.origins...)
	p.Offsets = b.offsetsOf(p.Offsets[:0], p.Moves)
	p.Points = p.Points[:0]
	if p.Head >= network.SlidingHeads {
		for _, r := range b.outlook() {
			p.Points = append(p.Points, network.Spot{Patterns: r.After})
		}
	}
	for at, patterns := range b.patterns[:b.rules.Size*stride] {
		if patterns != 0 {
			p.Points = append(p.Points, network.Spot{Patterns: patterns, Places: placesOf[at]})
		}
	}
	if b.turn == logic.White {
		swap(p.Points)
		swap(p.Rated)
	}
}

func swap(spots []network.Spot) {
	for i, spot := range spots {
		spots[i].Patterns = spot.Patterns.Swapped()
	}
}
