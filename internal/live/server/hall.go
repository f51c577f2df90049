package server

import (
	"context"
	"crypto/rand"
	"errors"
	"reflect"
	"sync"
	"sync/atomic"
	"time"

	"fiverow/internal/live/event"
)

const (
	// gatherTime lets changes that come together be stored and told together.
	gatherTime = 25 * time.Millisecond
	// pairInterval is how often an arena looks for players to pair.
	pairInterval = 250 * time.Millisecond
)

// hall is a room's clients on this server. Like a table, it owns nothing.
//
// Each step of a room has one write that decides it. Whatever is left to do then follows from the store, and any hall does it:
// a round's games are made before the room lists them, a result is counted from its game, and a ruling is carried to the board.
type hall struct {
	server *Server
	code   string // or the key of a quick match's arena
	quick  string // the record of that arena's game
	users  int    // guarded by the server's lock

	heard atomic.Uint64 // the room's latest revision that there was news of
	roll  atomic.Uint64 // counts who came and went
	round followed

	mu       sync.Mutex // held through a whole request, and taken before any table's
	event    *event.Event
	revision uint64
	stale    bool
	guests   []*guest

	toldStage               [2]int64 // when the round that was told began and stopped
	tellAfter, tellAllAfter time.Time

	alarmMu sync.Mutex
	alarm   *time.Timer
	due     time.Time
}

// enterHall returns a room's hall, locked, and keeps it until a matching call of releaseHall.
func (s *Server) enterHall(code string) *hall {
	s.mu.Lock()
	h := s.halls[code]
	if h == nil {
		h = &hall{server: s, code: code, quick: quickRecords[code], stale: true}
		h.round = followed{hall: h, boards: map[string]event.Board{}}
		s.halls[code] = h
	}
	h.users++
	s.mu.Unlock()
	h.mu.Lock()
	return h
}

// releaseHall unlocks a hall, and forgets it if nobody else uses it.
func (s *Server) releaseHall(h *hall) {
	defer h.mu.Unlock()
	s.mu.Lock()
	last := h.users == 1 && len(h.guests) == 0
	s.mu.Unlock()
	if last {
		h.round.keepOnly(nil)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	h.users--
	if h.users == 0 && last {
		delete(s.halls, h.code)
	}
}

// openHall returns a room's hall, not locked, if this server has one.
func (s *Server) openHall(code string) *hall {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.halls[code]
}

// hear notes that the store has a revision of the room.
func (h *hall) hear(revision uint64) {
	h.heard.Store(max(revision, h.heard.Load())) // all news comes on one goroutine
	h.wake(0)
}

// wake has the hall tended after a time at the latest.
func (h *hall) wake(after time.Duration) {
	h.alarmMu.Lock()
	defer h.alarmMu.Unlock()
	due := time.Now().Add(after)
	if h.alarm != nil && (!due.Before(h.due) || !h.alarm.Stop()) {
		return
	}
	h.due = due
	h.alarm = time.AfterFunc(after, func() { h.server.tend(h.code, h) })
}

// tend does what is left to do in a room, and tells its guests. Woken is the hall whose alarm has rung, if any.
func (s *Server) tend(code string, woken *hall) {
	if s.ctx.Err() != nil {
		return
	}
	h := s.enterHall(code)
	defer s.releaseHall(h)
	if woken != nil { // only now, so that the calls do not pile up before a busy hall
		woken.alarmMu.Lock()
		woken.alarm = nil
		woken.alarmMu.Unlock()
	}
	ctx, cancel := context.WithTimeout(s.ctx, requestTime)
	defer cancel()
	err := h.update(ctx, nil)
	switch {
	case len(h.guests) == 0 || errors.Is(err, errNoRoom):
		return // the next to enter finds what is left
	case err != nil:
		h.wake(time.Second)
	case h.event.Pairing():
		h.wake(pairInterval)
	}
	if h.event != nil {
		h.tell()
	}
}

// update brings the room and its games in line with each other, lets act change it, and stores it.
// It runs act again if another server was quicker. Without an act, it pairs an arena's free players.
func (h *hall) update(ctx context.Context, act func(*event.Event, time.Time) error) error {
	s := h.server
	for {
		h.stale = h.heard.Swap(0) > h.revision || h.stale
		fresh := h.stale
		if err := h.load(ctx); err != nil {
			return err
		}
		boards, err := h.round.follow(ctx, h.event)
		if err != nil {
			return err
		}
		now := s.cfg.now().UTC().Truncate(time.Millisecond)
		e := h.event.Clone()
		e.Count(boards, now)
		switch {
		case act != nil:
			err = act(e, now)
			e.Settle(now)
		case len(h.guests) > 0:
			e.PairFree(h.present, now)
		}
		if err != nil || reflect.DeepEqual(e, h.event) {
			// What we remember is good for a write, which the store checks, but not for a refusal or for saying that nothing changed.
			if fresh || act == nil {
				return err
			}
			h.stale = true
			continue
		}
		if err := h.store(ctx, e); !errors.Is(err, errConflict) {
			return err
		}
	}
}

// load reads the room, if what we remember is stale.
func (h *hall) load(ctx context.Context) error {
	if !h.stale {
		return nil
	}
	stored, err := h.server.store.get(ctx, h.code)
	switch {
	case err != nil:
		return err
	case stored.revision == 0 && h.quick != "":
		h.event = event.NewQuick(h.quick, rand.Text())
	case stored.revision == 0:
		return errNoRoom
	case stored.revision != h.revision:
		e, err := decodeEvent(stored.value)
		if err != nil {
			return err
		}
		h.event = e
	}
	h.revision, h.stale = stored.revision, false
	return nil
}

// store makes the games that have just been paired, and then replaces the room.
func (h *hall) store(ctx context.Context, e *event.Event) error {
	if err := h.makeGames(ctx, e); err != nil {
		return err
	}
	e.Version = formatVersion
	e.Changes++
	stored, err := h.server.store.put(ctx, h.code, marshal(e), h.revision)
	if err != nil {
		h.stale = true
		return err
	}
	h.event, h.revision = e, stored.revision
	h.wake(gatherTime)
	return nil
}

// decodeEvent gives errNoRoom for a game.
func decodeEvent(data []byte) (*event.Event, error) {
	var e event.Event
	err := unmarshalSaved(data, &e, &e.Version)
	if e.System == "" {
		return nil, errNoRoom
	}
	return &e, err
}
