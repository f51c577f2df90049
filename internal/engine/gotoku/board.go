// Package gotoku is Gotoku for the computer: a fast board for the search, and a proof search of its own.
package gotoku

import (
	"slices"

	"fiverow/internal/engine/gotoku/guide"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// quietLimit is the number of moves without progress that draws.
const quietLimit = 40

// Board is a [search.Board] for Gotoku.
type Board struct {
	frames []frame // the positions since the last progress before the search, and then those of the search
	guesser
	opinion opinion
}

// frame is a position, with the parts of its history that can end the game.
type frame struct {
	state
	outcome logic.Outcome
	quiet   int
	key     uint64 // the state's hash
	twice   uint64 // the keys of the positions that a return to would draw, added up
}

// New returns the board of a Gotoku position.
func New(pos *logic.Position) *Board {
	b := &Board{frames: make([]frame, 0, quietLimit+search.MaxPly+2), guesser: guesser{nets: guide.Trained()}}
	for _, p := range pos.History()[pos.Ply()-pos.Quiet():] {
		s := stateOf(p)
		b.frames = append(b.frames, frame{state: s})
		if len(b.frames) > 1 {
			b.now().twice = b.frames[len(b.frames)-2].twice
		}
		b.now().quiet = len(b.frames) - 1
		b.countRepeats()
	}
	b.now().outcome = pos.Outcome()
	return b
}

func (b *Board) now() *frame { return &b.frames[len(b.frames)-1] }

// countRepeats completes the last frame, and returns how often its position has stood before.
func (b *Board) countRepeats() (repeats int) {
	f := b.now()
	f.key = f.hash()
	for back := 4; back <= f.quiet; back += 2 {
		if b.frames[len(b.frames)-1-back].key == f.key {
			repeats++
		}
	}
	if repeats == 1 {
		f.twice += mix(f.key)
	}
	return repeats
}

// Turn returns the side to move.
func (b *Board) Turn() logic.Colour { return b.now().turn }

// Outcome returns how the game ended, if it has.
func (b *Board) Outcome() logic.Outcome { return b.now().outcome }

// Hash covers the position, and what of its history can end the game.
func (b *Board) Hash() uint64 {
	f := b.now()
	return f.key + f.twice + mix(uint64(f.quiet))
}

// Legal appends every legal move.
func (b *Board) Legal(moves []search.Move) []search.Move {
	for m := range b.now().legal().all {
		moves = append(moves, m)
	}
	return moves
}

// WinningMove returns a move that makes five, or NoMove.
func (b *Board) WinningMove() search.Move { return b.now().winningMove() }

func (s *state) winningMove() search.Move {
	threats := s.threats(s.turn)
	if threats == 0 {
		return search.NoMove
	}
	window := threats & -threats
	gaps := window.shared() &^ s.pieces[s.turn]
	if place := s.legal().place; gaps&place != 0 {
		return placeAt((gaps & place).first())
	}
	return dotTo(gaps.first())
}

// Make plays a legal move.
func (b *Board) Make(m search.Move) {
	b.frames = append(b.frames, *b.now())
	f := b.now()
	mover := f.turn
	f.quiet++
	if m < dotMove || f.dot[mover] == inHand {
		f.quiet, f.twice = 0, 0
	}
	f.play(m)
	switch repeats := b.countRepeats(); {
	case f.hasFive(mover):
		f.outcome = logic.Outcome{Reason: logic.ByFive, Winner: mover}
	case f.hasFive(f.turn):
		f.outcome = logic.Outcome{Reason: logic.ByFive, Winner: f.turn}
	case repeats >= 2:
		f.outcome.Reason = logic.ByRepetition
	case f.quiet >= quietLimit:
		f.outcome.Reason = logic.ByLimit
	}
}

// Pass gives the turn away. No game has reached the position after it, so no draw is near.
func (b *Board) Pass() {
	f := frame{state: b.now().state}
	f.turn ^= 1
	f.key = f.hash()
	b.frames = append(b.frames, f)
}

// Unmake takes back the last move made.
func (b *Board) Unmake() { b.frames = b.frames[:len(b.frames)-1] }

// Encode returns a move's code.
func (*Board) Encode(m logic.Move) search.Move { return encode(m) }

func encode(m logic.Move) search.Move {
	if m.Kind == logic.Dot {
		return dotTo(holeAt(m.To))
	}
	return placeAt(holeAt(m.To))
}

// Decode is the reverse of Encode.
func (*Board) Decode(m search.Move) logic.Move { return decode(m) }

func decode(m search.Move) logic.Move {
	move := logic.Move{To: logic.Point{Col: int(target(m) % side), Row: int(target(m) / side)}}
	if m > dotMove {
		move.Kind = logic.Dot
	}
	return move
}

// Clone returns a copy for another thread.
func (b *Board) Clone() search.Board {
	return &Board{frames: slices.Grow(slices.Clone(b.frames), search.MaxPly+2), guesser: guesser{nets: b.nets}}
}

// Threatened reports whether the opponent could make five if it were to move.
func (b *Board) Threatened() bool { return b.now().threats(b.Turn().Other()) != 0 }

// mayDraw reports whether a draw could cut short a win that takes some plies.
func (f *frame) mayDraw(plies int) bool { return f.twice != 0 || f.quiet+plies > quietLimit }

// ForcedWin looks for a move that leaves the opponent no safe one.
func (b *Board) ForcedWin() (m search.Move, plies int) {
	f := b.now()
	if f.mayDraw(3) {
		return search.NoMove, 0
	}
	return f.winInTwo(), 3
}

func (s *state) winInTwo() search.Move {
	me := s.turn & 1
	// A move that comes near no full window leaves the opponent's dot free, and so a safe move.
	near := s.count[me].three() | s.count[me].two()
	pinned := s.fours(me) != 0
	for m := range s.safe().all {
		if !pinned && near&target(m).windows() == 0 {
			continue
		}
		next := *s
		next.play(m)
		if next.legal().dot&next.fours(me).shared() == 0 && next.safe() == (moveSet{}) {
			return m
		}
	}
	return search.NoMove
}
