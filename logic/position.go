package logic

import "iter"

// Position is a game after some moves. Make one with [New] and [Position.Play].
type Position struct {
	rules   *Rules
	variant *Variant
	top     [MaxSize][MaxSize]Piece
	under   [2]Piece // what each dot covers
	dots    [2]Point // where each dot stands, or inHand
	supply  [2]int
	pairs   [2]int
	browns  int
	turn    Colour
	quiet   int // moves since the last progress
	outcome Outcome

	prev  *Position
	ply   int
	last  Move
	taken []Point
}

var inHand = Point{-1, -1}

// New returns the position before the first move, or an error that names the impossible rule.
func New(r Rules) (*Position, error) {
	if err := r.validate(); err != nil {
		return nil, err
	}
	r = r.clone()
	v := &variants[r.Game]
	supply := r.Stones + v.Plain
	p := &Position{rules: &r, variant: v, turn: r.First, supply: [2]int{supply, supply}, browns: v.Browns, dots: [2]Point{inHand, inHand}}
	if err := p.setUp(); err != nil {
		return nil, err
	}
	return p, nil
}

// Rules returns a copy of the rules in play.
func (p *Position) Rules() Rules { return p.rules.clone() }

// Variant returns what the game allows.
func (p *Position) Variant() Variant { return *p.variant }

// At returns the top piece on a point, and Empty off the board.
func (p *Position) At(at Point) Piece {
	if !at.within(p.rules.Size) {
		return Empty
	}
	return p.top[at.Row][at.Col]
}

func (p *Position) set(at Point, piece Piece) { p.top[at.Row][at.Col] = piece }

// Under returns the piece that a dot covers on a point, or Empty.
func (p *Position) Under(at Point) Piece {
	if piece := p.At(at); piece.IsDot() {
		return p.under[piece-BlackDot]
	}
	return Empty
}

// DotAt returns where c's dot stands, and false if it is not on the board.
func (p *Position) DotAt(c Colour) (Point, bool) { return p.dots[c], p.dots[c] != inHand }

// Points yields every point of the board, row by row from a1.
func (p *Position) Points() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for row := range p.rules.Size {
			for col := range p.rules.Size {
				if !yield(Point{col, row}) {
					return
				}
			}
		}
	}
}

// Turn returns the side to move, after any skip. In a finished game it is who would have moved.
func (p *Position) Turn() Colour { return p.turn }

// Supply returns the plain pieces that c has in hand. It is 0 in the tournament forms, which have no limit.
func (p *Position) Supply(c Colour) int { return p.supply[c] }

// Browns returns how many of Gotoku's shared pieces are left.
func (p *Position) Browns() int { return p.browns }

// Pairs returns how many pairs c has taken.
func (p *Position) Pairs(c Colour) int { return p.pairs[c] }

// Due returns the piece that the side to move would place, or Empty if it has none.
func (p *Position) Due() Piece {
	switch {
	case p.variant.Unlimited() || p.supply[p.turn] > 0:
		return p.turn.Stone()
	case p.browns > 0:
		return Brown
	}
	return Empty
}

// Sliding reports whether the stones have run out and moves are slides.
func (p *Position) Sliding() bool { return p.rules.Slide && p.stonesGone() }

// SlidingBegins reports whether the last stone has just been placed, and the first slide is due.
func (p *Position) SlidingBegins() bool {
	return p.Sliding() && !p.Over() && p.Prev() != nil && !p.Prev().Sliding()
}

func (p *Position) stonesGone() bool { return p.rules.Stones > 0 && p.supply == [2]int{} }

// Quiet returns the number of moves since the last progress. At [Rules.Limit] the game is drawn.
func (p *Position) Quiet() int { return p.quiet }

// Outcome returns how the game ended, if it has.
func (p *Position) Outcome() Outcome { return p.outcome }

// Over reports whether the game has ended.
func (p *Position) Over() bool { return p.outcome.Reason != Unfinished }

// Rows returns the top pieces as one string a row, top row first, in the letters of [Piece.String].
func (p *Position) Rows() []string {
	rows := make([]string, p.rules.Size)
	for at := range p.Points() {
		rows[p.rules.Size-1-at.Row] += p.At(at).String()
	}
	return rows
}

// Ply returns the number of moves made, passes and a last word included.
func (p *Position) Ply() int { return p.ply }

// MoveCount is the number of moves as players count them. Unlike Ply it leaves out a resignation, a loss on time and an agreed draw.
func (p *Position) MoveCount() int {
	if p.last.LastWord() {
		return p.ply - 1
	}
	return p.ply
}

// Prev returns the position before the last move, and nil before the first.
func (p *Position) Prev() *Position { return p.prev }

// Last returns the move that made this position, and false before the first move.
func (p *Position) Last() (Move, bool) { return p.last, p.prev != nil }

// Mover returns who made the last move, and false before the first. Of a last word it is who resigned or ran out of time.
func (p *Position) Mover() (Colour, bool) {
	switch {
	case p.prev == nil:
		return Black, false
	case p.last.LastWord() && p.outcome.Won():
		return p.outcome.Winner.Other(), true
	}
	return p.prev.turn, true
}

// Origin returns the point that the last move left, and false if it left none.
func (p *Position) Origin() (Point, bool) {
	if p.last.Kind == Dot {
		return p.prev.DotAt(p.prev.turn)
	}
	return p.last.From, p.last.Kind == Slide
}

// Taken returns the points whose stones the last move captured, pair by pair.
func (p *Position) Taken() []Point { return append([]Point(nil), p.taken...) }

// History returns every position of the game, from the start to p.
func (p *Position) History() []*Position {
	all := make([]*Position, p.ply+1)
	for q := p; q != nil; q = q.prev {
		all[q.ply] = q
	}
	return all
}

// Moves returns the moves from the start to p.
func (p *Position) Moves() []Move {
	moves := make([]Move, p.ply)
	for q := p; q.prev != nil; q = q.prev {
		moves[q.ply-1] = q.last
	}
	return moves
}

// SlideOn returns the same game with sliding agreed, which reopens one that ended [ByStones].
func (p *Position) SlideOn() (*Position, error) {
	rules := p.Rules()
	rules.Slide = true
	return Replay(rules, p.Moves())
}

// Replay plays moves from the start. An illegal one gives a [*MoveError].
func Replay(r Rules, moves []Move) (*Position, error) {
	p, err := New(r)
	for i := 0; err == nil && i < len(moves); i++ {
		p, err = p.Play(moves[i])
	}
	return p, err
}

// Resignation returns the move by which c resigns. On c's own turn that is the plain [Resign].
func (p *Position) Resignation(c Colour) Move {
	switch c {
	case p.turn:
		return Move{Kind: Resign}
	case Black:
		return Move{Kind: ResignBlack}
	}
	return Move{Kind: ResignWhite}
}
