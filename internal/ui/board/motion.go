package board

import (
	"math"
	"slices"

	"fiverow/internal/ui/paint"
	"fiverow/logic"
)

// Durations, in ticks of 1/60 s.
const (
	placeTicks  = 10
	slideTicks  = 13
	dotTicks    = 18
	flightTicks = 18
	lightTicks  = 6 // for each stone of a five
)

const (
	longestFive = 9
	longestPath = 4 // a jump of more moves than this is not animated
)

// step is one move's animation. It is derived from the position after the move, and undo runs it backwards.
type step struct {
	after     *logic.Position
	backwards bool
}

type motion struct {
	steps  []step
	tick   int
	unlit  int        // ticks until all of a five is lit
	launch *paint.Vec // where a dragged piece was let go
}

// path returns the steps between two positions of one game, if they are few.
func path(from, to *logic.Position) []step {
	var back, forth []step
	for from != to {
		if from == nil || to == nil || len(back)+len(forth) == longestPath {
			return nil
		}
		if from.Ply() >= to.Ply() {
			back = append(back, step{from, true})
			from = from.Prev()
		} else {
			forth = append(forth, step{to, false})
			to = to.Prev()
		}
	}
	slices.Reverse(forth)
	return slices.DeleteFunc(append(back, forth...), func(s step) bool {
		m, _ := s.after.Last()
		return !m.OnBoard()
	})
}

// ticks returns how long the moved piece travels, and how long taken pairs then fly.
func (s step) ticks() (travel, flight int) {
	m, _ := s.after.Last()
	if len(s.after.Taken()) > 0 {
		flight = flightTicks
	}
	return [...]int{logic.Place: placeTicks, logic.Slide: slideTicks, logic.Dot: dotTicks}[m.Kind], flight
}

func ease(t float64) float64 {
	t = max(0, min(1, t))
	return t * t * (3 - 2*t)
}

func (v *View) drawStep(c *paint.Canvas) {
	s := v.motion.steps[0]
	travel, flight := s.ticks()
	tick := v.motion.tick
	if s.backwards {
		tick = travel + flight - tick
	}
	after := s.after
	before := s.after.Prev()
	taken := s.after.Taken()
	m, _ := after.Last()
	origin, lifted := after.Origin()
	if lifted {
		v.drawPieces(c, before, append(taken, origin)...)
	} else {
		v.drawPieces(c, before, taken...)
	}

	t := ease(float64(tick) / float64(travel))
	home := v.Look.Homes[before.Turn()]
	mover := v.piece(after.At(m.To), m.To)
	from := home
	to := v.restingPlace(after, m.To)
	if lifted {
		from = v.restingPlace(before, origin)
	}
	switch {
	case v.motion.launch != nil:
		from = *v.motion.launch
		mover.Lift = 1 - t
	case m.Kind == logic.Place:
		from = to
		mover.Lift = 1.6 * (1 - t)
		mover.Fade = max(0, 1-2.5*t)
	case m.Kind == logic.Dot:
		mover.Lift = 1.8 * math.Sin(math.Pi*t)
	}
	mover.Draw(c, from.Toward(to, t))

	for _, p := range taken {
		t := ease(float64(tick-travel) / float64(flight))
		prey := v.piece(before.At(p), p)
		prey.Lift = 2 * math.Sin(math.Pi*t)
		prey.Fade = max(0, 4*t-3)
		prey.Draw(c, v.geo.centre(p).Toward(home, t))
	}
}
