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
			back, from = append(back, step{from, true}), from.Prev()
		} else {
			forth, to = append(forth, step{to, false}), to.Prev()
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

// Delay holds the animation back for some ticks.
func (b *Board) Delay(ticks int) { b.motion.tick -= ticks }

// Moving reports whether an animation is under way.
func (b *Board) Moving() bool { return len(b.motion.steps) > 0 || b.motion.unlit > 0 }

// Landed reports whether every piece has come to rest. A five may still be lighting up.
func (b *Board) Landed() bool { return len(b.motion.steps) == 0 }

// Tick moves the animation on, or with still to its end, and reports whether the picture changed.
func (b *Board) Tick(still bool) bool {
	m := &b.motion
	switch {
	case !b.Moving():
		return false
	case still:
		*m = motion{}
	case len(m.steps) == 0:
		m.unlit--
	default:
		m.tick++
		if travel, flight := m.steps[0].ticks(); m.tick >= travel+flight {
			m.steps, m.tick, m.launch = m.steps[1:], 0, nil
		}
	}
	return true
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
	after, before, taken := s.after, s.after.Prev(), s.after.Taken()
	m, _ := after.Last()
	origin, lifted := after.Origin()
	if lifted {
		v.drawPieces(c, before, append(taken, origin)...)
	} else {
		v.drawPieces(c, before, taken...)
	}

	t, home := ease(float64(tick)/float64(travel)), v.Look.Homes[before.Turn()]
	mover, from, to := v.piece(after.At(m.To), m.To), home, v.seat(after, m.To)
	if lifted {
		from = v.seat(before, origin)
	}
	switch {
	case v.motion.launch != nil:
		from, mover.Lift = *v.motion.launch, 1-t
	case m.Kind == logic.Place:
		from, mover.Lift, mover.Fade = to, 1.6*(1-t), max(0, 1-2.5*t)
	case m.Kind == logic.Dot:
		mover.Lift = 1.8 * math.Sin(math.Pi*t)
	}
	mover.Draw(c, from.Toward(to, t))

	for _, p := range taken {
		t := ease(float64(tick-travel) / float64(flight))
		prey := v.piece(before.At(p), p)
		prey.Lift, prey.Fade = 2*math.Sin(math.Pi*t), max(0, 4*t-3)
		prey.Draw(c, v.geo.centre(p).Toward(home, t))
	}
}
