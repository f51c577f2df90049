package box

import (
	"log/slog"
	"slices"
	"sync"

	"golang.org/x/time/rate"

	"fiverow/internal/live"
	"fiverow/internal/live/server/push"
)

// Config says where the boxes lie, and how their owners get pushes.
type Config struct {
	Store   Store
	Sender  push.Sender
	Pushes  int // to one device in an hour; 0 for none at all
	Devices int // of one player
	Log     *slog.Logger
	Count   func(outcome string) // of each push
}

// Boxes is one server's way to all boxes, and to the clients that follow them there.
type Boxes struct {
	Config
	queue chan errand

	mu        sync.Mutex
	followers map[live.Person][]Follower
	following map[Follower][]live.Person
	allowed   map[string]*rate.Limiter // by endpoint
}

// Follower is a client that wants to hear when a game of its player's changes.
type Follower interface {
	// Changed must not block. The code is "" if any game may have changed.
	Changed(code string)
}

// New returns boxes that send no push until [Boxes.Deliver] runs.
func New(cfg Config) *Boxes {
	return &Boxes{
		Config: cfg, queue: make(chan errand, longestQueue),
		followers: map[live.Person][]Follower{}, following: map[Follower][]live.Person{}, allowed: map[string]*rate.Limiter{},
	}
}

// Follow has a client hear of these people's games, and no longer of any others.
func (b *Boxes) Follow(f Follower, people []live.Person) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, p := range b.following[f] {
		b.followers[p] = slices.DeleteFunc(b.followers[p], func(other Follower) bool { return other == f })
		if len(b.followers[p]) == 0 {
			delete(b.followers, p)
		}
	}
	delete(b.following, f)
	for _, p := range people {
		b.followers[p] = append(b.followers[p], f)
		b.following[f] = people
	}
}

// Tell lets the followers of some people know that a game has changed.
func (b *Boxes) Tell(people []live.Person, code string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	told := map[Follower]bool{}
	for _, p := range people {
		for _, f := range b.followers[p] {
			if !told[f] {
				told[f] = true
				f.Changed(code)
			}
		}
	}
}

// TellAll is for when news was lost.
func (b *Boxes) TellAll() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for f := range b.following {
		f.Changed("")
	}
}
