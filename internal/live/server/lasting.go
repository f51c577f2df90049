package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fiverow/internal/live/server/box"
	"fiverow/internal/match"
)

// This file is what goes on while nobody is connected: a time for each move runs out, games age, and what must last is stored again.

// deadlines is when the flag falls, on the shared clock, in each game whose time for a move is running.
// Every server knows them all, and the store decides which one lets a flag fall.
type deadlines struct {
	mu     sync.Mutex
	at     map[string]time.Time // by code
	search chan struct{}        // holds a request to read all games
	known  chan struct{}        // is closed when that has been done once

	hearing atomic.Bool // the first news has come
}

func newDeadlines() *deadlines {
	return &deadlines{at: map[string]time.Time{}, search: make(chan struct{}, 1), known: make(chan struct{})}
}

func (s *Server) startLasting() {
	s.chores.Go(s.searchDeadlines)
	s.chores.Go(func() { s.boxes.Deliver(s.ctx) })
	s.every(time.Second, s.dropFlags)
	s.every(time.Minute, s.boxes.Forget)
}

// missChanges makes up for news that was lost. The very first news shows a gap too, which is none.
func (s *Server) missChanges() {
	if !s.deadlines.hearing.Swap(true) {
		return
	}
	s.boxes.TellAll()
	select {
	case s.deadlines.search <- struct{}{}:
	default:
	}
}

func (d *deadlines) all() map[string]time.Time {
	d.mu.Lock()
	defer d.mu.Unlock()
	return maps.Clone(d.at)
}

// peek reads a stored game without replaying it, if it has friends or a time for each move.
func peek(key string, value []byte) (g savedGame, ok bool) {
	wanted := isCode(key) && (bytes.Contains(value, []byte(`"people"`)) || bytes.Contains(value, []byte(`"per_move"`)))
	return g, wanted && json.Unmarshal(value, &g) == nil
}

// noteDeadline takes up a game's deadline. A state that may be out of date only adds one: too early a deadline does no harm.
func (s *Server) noteDeadline(code string, g savedGame, latest bool) {
	d := s.deadlines
	d.mu.Lock()
	defer d.mu.Unlock()
	_, noted := d.at[code]
	switch {
	case noted && !latest:
	case g.PerMove && !g.Since.IsZero():
		d.at[code] = g.Since.Add(g.Seats[match.One].Time - g.Spent)
		s.pulse.expect(d.at[code])
	default:
		delete(d.at, code)
	}
}

// hearChange takes the news of a value that any server has stored.
func (s *Server) hearChange(key string, value []byte) {
	if g, ok := peek(key, value); ok {
		s.noteDeadline(key, g, true)
		s.boxes.Tell(slices.Concat(g.People[:]...), key)
	}
}

// searchDeadlines reads all games at the start, and again when news was lost.
func (s *Server) searchDeadlines() {
	found := sync.OnceFunc(func() { close(s.deadlines.known) })
	for {
		keys, err := s.store.keys(s.ctx)
		for _, code := range slices.DeleteFunc(keys, func(key string) bool { return !isCode(key) }) {
			value, _ := s.store.Value(s.ctx, code) // it tries until the server closes
			if g, ok := peek(code, value); ok {
				s.noteDeadline(code, g, false)
			} else if s.ctx.Err() != nil {
				return
			}
		}
		if err == nil {
			found()
		}
		select {
		case <-s.deadlines.search:
		case <-s.ctx.Done():
			return
		}
	}
}

// dropFlags ends the games whose deadline has passed.
func (s *Server) dropFlags() {
	all := s.deadlines.all()
	if len(all) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(s.ctx, requestTime)
	defer cancel()
	now, err := s.pulse.now(ctx)
	for code, deadline := range all {
		if err == nil && !now.Before(deadline) {
			s.dropFlag(ctx, code)
		}
	}
}

// dropFlag leaves the deadline as it is if the store does not answer, so that it is tried again.
func (s *Server) dropFlag(ctx context.Context, code string) {
	t := s.enter(code)
	defer s.release(t)
	if err := t.refresh(ctx); err == nil || errors.Is(err, errNoGame) {
		g, _ := peek(code, t.stored.value)
		s.noteDeadline(code, g, true)
	}
}

// isLasting reports whether a key is that of a box or of the keys for pushes.
func isLasting(key string) bool { return key == box.KeysKey || box.IsKey(key) }

// renew stores again what must outlast the deletion of all below a revision: the keys for pushes, the boxes, and the games
// whose time for a move is running.
func (s *Server) renew(ctx context.Context, below uint64) error {
	select {
	case <-s.deadlines.known:
	case <-ctx.Done():
		return ctx.Err()
	}
	keys, err := s.store.keys(ctx)
	if err != nil {
		return err
	}
	running := s.deadlines.all()
	for _, key := range keys {
		if _, runs := running[key]; !runs && !isLasting(key) {
			continue
		}
		stored, err := s.store.get(ctx, key)
		if err != nil {
			return err
		} else if stored.revision == 0 || stored.revision >= below {
			continue
		}
		if box.IsKey(key) {
			stored.value = box.Renewed(stored.value, s.cfg.Limits.Expiry)
		}
		if stored.value == nil {
			continue
		}
		if _, err := s.store.put(ctx, key, stored.value, stored.revision); err != nil && !errors.Is(err, errConflict) {
			return err
		}
	}
	return nil
}

const agesKey = "ages"

// ages is how old the games are. It counts only time in which a server ran, and never looks at the date.
// Revisions count up through the whole store, so a few marks give the age of every game, whatever wrote it.
type ages struct {
	Version int    `json:"version"`
	Marks   []mark `json:"marks,omitempty"`   // the oldest first
	Expired uint64 `json:"expired,omitempty"` // all below this revision is deleted
}

// mark says that all below a revision has at least this age.
type mark struct {
	Revision uint64        `json:"revision"`
	Age      time.Duration `json:"age"`
}

// marksPerExpiry sets how exact the ages are. A game may outlive its time by about one such part.
const marksPerExpiry = 100

// ageTime is how long a step may take, in which all that outlasts the games is read.
const ageTime = 10 * time.Minute

// ageStep is how often the ages are written. A server that stops drops the step that it has begun.
func ageStep(expiry time.Duration) time.Duration {
	return min(max(expiry/marksPerExpiry, 100*time.Millisecond), 10*time.Minute)
}

func decodeAges(stored []byte) (a ages, err error) {
	if stored != nil {
		err = unmarshalSaved(stored, &a, &a.Version)
	}
	return a, err
}

// pass adds a step to the age of all below a revision, and moves Expired past what has reached the expiry.
func (a ages) pass(step time.Duration, revision uint64, expiry time.Duration) ages {
	marks := a.Marks
	if len(marks) == 0 || marks[len(marks)-1].Age >= expiry/marksPerExpiry {
		marks = append(marks, mark{Revision: revision})
	}
	a.Marks = nil
	for _, m := range marks {
		m.Age += step
		if m.Age >= expiry {
			a.Expired = m.Revision
		} else {
			a.Marks = append(a.Marks, m)
		}
	}
	return a
}

// ager lets the games age on one server's behalf.
type ager struct {
	store  *store
	pulse  *pulse
	expiry time.Duration
	renew  func(ctx context.Context, below uint64) error // stores again what must not be deleted
	seen   uint64                                        // the revision of the ages one step ago
}

// step is called once when the server starts, and then whenever an ageStep has passed.
// It counts that time unless another server has written the ages meanwhile, so that no time counts twice.
func (g *ager) step(ctx context.Context) error {
	seen := g.seen
	g.seen = 0 // time in which the store fails does not count
	stored, err := g.store.get(ctx, agesKey)
	if err != nil {
		return err
	}
	if stored.revision != seen {
		g.seen = stored.revision
		return nil
	}
	before, err := decodeAges(stored.value)
	if err != nil {
		return err
	}
	after := before
	if stored.revision > 0 {
		after = before.pass(ageStep(g.expiry), stored.revision, g.expiry)
	}
	if after.Expired != before.Expired {
		// The beat must not expire with the games.
		if err := g.pulse.beat(ctx, 0, outage); err != nil {
			return err
		}
		if err := g.renew(ctx, after.Expired); err != nil {
			return err
		}
		if err := g.store.deleteBefore(ctx, after.Expired); err != nil {
			return err
		}
	}
	after.Version = formatVersion
	stored, err = g.store.put(ctx, agesKey, marshal(after), stored.revision)
	if errors.Is(err, errConflict) {
		return nil
	}
	g.seen = stored.revision
	return err
}
