package stones

import (
	"math/bits"
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// netInput is the board as the network sees it. It is brought up to date only when the network is asked,
// since many moves are taken back before that.
type netInput struct {
	net      *network.Network
	patterns [numPoints]network.Patterns // as of the last view; an occupied point's are 0
	links    *network.Links              // likewise
	views    []view                      // of the first position, and of each since then that the network has judged

	// What dropView needs: each change of a point's patterns, and the point.
	changes []network.Change
	where   []point

	// Room for Evaluate and Candidates to work in.
	spots          []network.Spot
	merits         []int32
	origins        []uint16
	moveOffsets    [][2]uint8
	runners        [2][]point
	outlookPoints  []network.Change
	sumWithOutlook network.Sum
}

// view is what the network needs of one position besides its patterns.
type view struct {
	sum                  network.Sum
	near                 set // close to where a stone is or was
	numFlips, numChanges int // the lengths of the lists, with this position in them

	thinker thinker // the head and side that thought was worked out for
	thought network.Thought
}

// thinker is a head and the side that it judges for, which can differ on the same stones after a pass.
type thinker struct {
	head  *network.Head
	mover logic.Colour
}

func (s *netInput) cloneNetInput() netInput {
	return netInput{
		net: s.net, patterns: s.patterns, links: new(*s.links),
		views: slices.Clone(s.views), changes: slices.Clone(s.changes), where: slices.Clone(s.where),
	}
}

// startViews makes the first view, from the stones that New has put on the empty board.
func (b *Board) startViews() {
	b.net = network.Trained()
	b.links = new(network.Links)
	b.views = []view{{}}
	b.views[0] = *b.view()
	b.views[0].numFlips, b.views[0].numChanges = 0, 0
	b.views, b.changes, b.where = b.views[:1], b.changes[:0], b.where[:0]
}

// view returns the present position's view, and makes it if there is none yet.
func (b *Board) view() *view {
	v := &b.views[len(b.views)-1]
	if v.numFlips == len(b.flips) {
		return v
	}
	b.views = append(b.views, view{sum: v.sum, near: v.near, numFlips: len(b.flips)})
	next := &b.views[len(b.views)-1]
	for _, s := range b.flips[v.numFlips:] {
		next.near.unite(&nearby[s.at])
		b.updatePatterns(s.at)
	}
	next.numChanges = len(b.changes)
	b.net.Update(&next.sum, b.links, b.changes[v.numChanges:])
	return next
}

// updatePatterns updates the patterns of a point and of those in line with it. Much of a search's time is spent here.
func (b *Board) updatePatterns(p point) {
	const most = 1 + 4*8
	start := len(b.changes)
	b.changes, b.where = slices.Grow(b.changes, most), slices.Grow(b.where, most)
	changes := (*[most]network.Change)(b.changes[start : start+most])
	where := (*[most]point)(b.where[start : start+most])

	var own network.Patterns
	if b.empty.has(p) {
		own = b.patternsAt(p)
	}
	changes[0] = network.Change{Before: b.patterns[p], After: own, Places: placesOf[p]}
	where[0] = p
	b.patterns[p] = own
	n := 1
	for axis, pl := range &places[p] {
		line := b.lines[pl.line]
		step := steps[axis]
		shift := 16 * uint(axis) & 63
		for rest := window(line>>(pl.shift&63)).vacancies() & innerPoints; rest != 0; rest &= rest - 1 {
			offset := bits.TrailingZeros64(uint64(rest)) - 2*centre
			q := p + point(offset>>1)*step
			w := window(line >> ((int(pl.shift) + offset) & 63))
			before := b.patterns[q]
			after := before&^(0xffff<<shift) | network.Patterns(patternOf[w.inner()])<<shift
			changes[n] = network.Change{Before: before, After: after, Places: placesOf[q]}
			where[n] = q
			b.patterns[q] = after
			n++
		}
	}
	b.changes, b.where = b.changes[:start+n], b.where[:start+n]
}

// patternsAt works out a point's patterns, as if it were empty.
func (b *Board) patternsAt(p point) (patterns network.Patterns) {
	for axis := range steps {
		patterns |= network.Patterns(patternOf[b.window(p, axis).inner()]) << (16 * axis)
	}
	return patterns
}

// dropView goes back to the view before the last.
func (s *netInput) dropView() {
	s.views = s.views[:len(s.views)-1]
	kept := s.views[len(s.views)-1].numChanges
	changes := s.changes[kept:]
	where := s.where[kept:][:len(changes)]
	for i := len(changes) - 1; i >= 0; i-- {
		s.patterns[where[i]] = changes[i].Before
	}
	s.net.Undo(s.links, changes)
	s.changes, s.where = s.changes[:kept], s.where[:kept]
}

// patternOf numbers the inner windows for the network. A window and its mirror image share a number,
// and swapping the colours flips its lowest bit.
var patternOf [1 << 16]uint16

// numberPatterns fills patternOf, and returns a window for each number.
func numberPatterns() (examples []window) {
	examples = make([]window, 2, network.NumLines)
	for _, w := range windows(4) {
		if w.stones() == 0 || patternOf[w.inner()] != 0 {
			continue
		}
		swapped := w ^ w.stones()*wall
		n := uint16(len(examples))
		patternOf[w.mirrored().inner()], patternOf[swapped.mirrored().inner()] = n, n+1
		patternOf[w.inner()], patternOf[swapped.inner()] = n, n+1
		examples = append(examples, w, swapped)
	}
	return examples
}

func (w window) mirrored() window {
	r := window(bits.Reverse32(uint32(w)) >> 10)
	return r>>1&0x155555 | r&0x155555<<1
}

// offsets numbers the ways in which a point can lie from an earlier move, up to turning and mirroring.
// All beyond farOffset points are alike, and a greater distance has a higher number. The first row is for noPoint.
var offsets [1 + numPoints][numPoints]uint8

const farOffset = 5

func buildOffsets() {
	for earlier := range offsets {
		for p := range offsets[earlier] {
			a, b := point(p).logic(), point(earlier-1).logic()
			rows := min(max(a.Row-b.Row, b.Row-a.Row), farOffset)
			cols := min(max(a.Col-b.Col, b.Col-a.Col), farOffset)
			if earlier == 0 {
				rows, cols = farOffset, farOffset
			}
			offsets[earlier][p] = uint8((farOffset+1)*max(rows, cols) + min(rows, cols))
		}
	}
}

// offsetsOf appends how each move lies from the mover's last stone, and from the opponent's. Slides have their approaches instead.
func (b *Board) offsetsOf(all [][2]uint8, list []search.Candidate) [][2]uint8 {
	if b.sliding() {
		return b.approaches(all, list)
	}
	own, other := &offsets[1+b.last[b.turn]], &offsets[1+b.last[b.turn.Other()]]
	all = slices.Grow(all[:0], len(list))[:len(list)]
	for i, c := range list {
		all[i][0] = own[c.Move-1]
		all[i][1] = other[c.Move-1]
	}
	return all
}
