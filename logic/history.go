package logic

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
