package trail

import (
	"math"

	"fiverow/audio"
	"fiverow/internal/journey"
	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
)

// Memory is how far the player was when they last saw the map, or else when they first began a stop.
// It is not stored, so that a past which is opened, restored or another player's is never celebrated.
type Memory struct{ seen *journey.Progress }

// BeginStop notes how far the player is, if the map has not.
func (m *Memory) BeginStop(s *store.Store) {
	if m.seen == nil {
		now := journey.Of(s)
		m.seen = &now
	}
}

// Durations, in ticks.
const (
	starTicks = 14 // from one star to the next
	popTicks  = 18
	starsTime = (journey.MaxStars + 1) * starTicks
	walkTime  = screen.Second * 5 / 4
)

// arrival is the return to the map: the new stars spring up, and then the player's picture walks on. The zero value is over.
type arrival struct {
	before journey.Progress
	stops  float64 // to walk
	left   int     // ticks
}

func newArrival(before, now journey.Progress) arrival {
	const farthest = 8 // a skip over many lands would be a blur
	return arrival{before, float64(min(farthest, max(0, indexOf(now.Next())-indexOf(before.Next())))), starsTime + walkTime}
}

func (a arrival) ticks() int { return starsTime + walkTime - a.left }

// behind returns how many stops the picture has yet to walk.
func (a arrival) behind() float64 {
	t := min(1, float64(a.left)/walkTime)
	return a.stops * t * t * (3 - 2*t)
}

// hop returns how high the walking picture is, from 0 to 1.
func (a arrival) hop() float64 {
	const hops = 4
	return min(1, a.stops) * math.Abs(math.Sin(hops*math.Pi*min(1, float64(a.left)/walkTime)))
}

// star returns the size of a stop's nth star, which springs up if it is new.
func (a arrival) star(stop *journey.Stop, n int) float64 {
	t := float64(a.ticks()-(n+1)*starTicks)/popTicks - 1
	if a.left == 0 || t >= 0 || n < a.before.Stars(stop) {
		return 1
	}
	return max(0, 1+t*t*(6*t+5))
}

// arrive lets a tick of the arrival pass. The view moves with the picture.
func (s *scene) arrive() {
	a := &s.arrival
	was := s.offsetFor(s.walked())
	a.left--
	if a.ticks() == starTicks || s.Prefs.Still() {
		s.Prefs.PlaySound(audio.Badge)
	}
	if s.Prefs.Still() {
		a.left = 0
	}
	if by := s.offsetFor(s.walked()) - was; by != 0 {
		s.pane.ScrollTo(s.pane.Offset() + by)
	}
	s.Invalidate(screen.Everything)
}
