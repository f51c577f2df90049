package gotoku

import (
	"math"
	"math/rand/v2"

	"fiverow/internal/engine/gotoku/guide"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Lesson is a position with better guesses for some of its moves than the guide gave.
type Lesson struct {
	Net     int // which of the [guide.Nets] it is for
	Input   guide.Input
	Count   int
	Answers [lessonMoves]Answer
}

// Answer is the binary logarithm of the work after a move.
type Answer struct {
	Hole, Kind uint8 // as in [guide.Guesses]
	Log        float32
}

const lessonMoves = 12

// Teacher makes lessons. It walks down the lines that a proof would spend its work on, and answers for a move with
// what the guide says of the position after it. Knowledge so spreads back from the ends of games, a move at a time.
type Teacher struct {
	guesser
	random   *rand.Rand
	now      state
	attacker logic.Colour
	left     int // the plies until a new game
}

// NewTeacher returns a teacher that asks the given networks, which may change between lessons.
func NewTeacher(nets *guide.Nets, seed uint64) *Teacher {
	return &Teacher{guesser: guesser{nets: nets}, random: rand.New(rand.NewPCG(seed, 0))}
}

func emptyBoard() state {
	return state{dot: [2]hole{inHand, inHand}, supply: [2]int8{5, 5}, browns: 10}
}

// Opening returns the binary logarithm of the work that the guide expects for Black's win from the empty board.
func (t *Teacher) Opening() float32 {
	s := emptyBoard()
	return t.lookAhead(&s, logic.Black).log()
}

// newGame mostly starts from the empty board. Else it plays some random moves, and either side attacks.
func (t *Teacher) newGame() {
	t.now = emptyBoard()
	t.attacker = logic.Black
	t.left = 30
	if t.random.IntN(8) > 0 {
		return
	}
	t.attacker = logic.Colour(t.random.IntN(2))
	var c weighedMoves
	for range t.random.IntN(24) {
		t.guess(&c, &t.now, t.attacker, t.now.safe())
		if c.n == 0 {
			return
		}
		t.now.play(c.at(t.random.IntN(c.n)))
	}
}

// Next writes a lesson.
func (t *Teacher) Next(l *Lesson) {
	for t.left == 0 || t.settled(&t.now, t.attacker) > 0 {
		t.newGame()
	}
	s := t.now
	attacks := t.now.turn == t.attacker
	var c weighedMoves
	t.guess(&c, &s, t.attacker, s.safe())
	l.Net = int(s.turn ^ t.attacker)
	l.Input = t.input
	l.Count = min(c.n, lessonMoves)
	// The first moves are quickly learned, and would else fill the lessons.
	if placed := 10 - int(s.supply[0]+s.supply[1]); t.random.IntN(5) > placed {
		l.Count = 0
	}
	// Sorting by a noisy logarithm draws moves at random, each as often as its work suggests.
	var ranks weighedMoves
	ranks.n = c.n
	for i, w := range c.work[:c.n] {
		noise := t.gumbel()
		ranks.move[i] = c.move[i]
		ranks.work[i] = work(-w.log() - 2*noise)
		if attacks {
			ranks.work[i] = work(w.log() - noise)
		}
	}
	first, _ := ranks.easiest()
	chosen := ranks.at(first)
	least := float32(math.MaxFloat32)
	for i := range l.Count {
		pick, _ := ranks.easiest()
		if i >= lessonMoves*2/3 {
			pick = t.random.IntN(ranks.n)
		}
		m := ranks.at(pick)
		ranks.remove(pick)
		next := s
		next.play(m)
		log := t.lookAhead(&next, t.attacker).log()
		l.Answers[i] = Answer{uint8(target(m)), uint8(m / dotMove), log}
		if rank := log - t.gumbel(); attacks && i%2 == 0 && rank < least {
			chosen, least = m, rank
		}
	}
	t.advance(chosen, attacks && l.Count > 0 && least > MaxGuess-4)
	if l.Count == 0 {
		t.Next(l)
	}
}

func (t *Teacher) advance(m search.Move, failing bool) {
	t.now.play(m)
	t.left--
	if failing {
		t.left = min(t.left, 3)
	}
}

// gumbel returns noise with the Gumbel distribution, which turns picking the best score into a weighted draw.
func (t *Teacher) gumbel() float32 { return -work(t.random.ExpFloat64()+1e-9).log() * math.Ln2 }

// settled returns the work of a position that needs no guide, and else 0.
func (*Teacher) settled(s *state, attacker logic.Colour) work {
	switch stuck := s.safe() == (moveSet{}); {
	case s.turn != attacker && stuck:
		return quickWork
	case stuck:
		return hopeless
	case s.turn == attacker:
		if _, plies := s.quickWin(search.NoMove); plies > 0 {
			return quickWork
		}
	}
	return 0
}

func (t *Teacher) lookAhead(s *state, attacker logic.Colour) work {
	if w := t.settled(s, attacker); w > 0 {
		return w
	}
	var c weighedMoves
	t.guess(&c, s, attacker, s.safe())
	if s.turn == attacker {
		best, _ := c.easiest()
		return guideWork + c.work[best]
	}
	_, total := c.hardest()
	return guideWork + total
}
