package server

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/logic"
)

// table is a game's clients on this server. It does not own the game: the store decides between servers.
// It keeps the game encoded, since a position with its history takes some fifty times the memory.
type table struct {
	server *Server
	code   string
	users  int // guarded by the server's lock

	mu       sync.Mutex // held through a whole request, so that every client gets the changes in order
	stored   entry
	host     logic.Colour
	members  []*member
	follower *followed     // the hall of the game's room, if it sits here
	told     live.Presence // as the members last heard it
	flag     *time.Timer   // nil unless the game can end by itself
}

// idle reports whether nobody needs to hear of the game.
func (t *table) idle() bool { return len(t.members) == 0 && t.follower == nil }

// member is a client's place in a table.
type member struct {
	client *client
	table  *table
	key    string // "" for a watcher
	player match.Player
}

func (m *member) role() int {
	if m.key == "" {
		return watchers
	}
	return int(m.player)
}

// snapshot is a game at a time on the shared clock.
type snapshot struct {
	*game
	now     time.Time
	changed bool // by the request at hand, and the members do not know yet
}

// update lets act change the latest game, and stores the result. It runs act again if another server was quicker.
func (t *table) update(ctx context.Context, act func(*game, time.Time) error) (snapshot, error) {
	// What we remember is good for a write, which the store checks, but not for a refusal or for saying that nothing changed.
	for fresh := t.stored.revision == 0; ; fresh = true {
		if fresh {
			if err := t.reload(ctx); err != nil {
				return snapshot{}, err
			}
		}
		s, err := t.snapshot(ctx)
		if err != nil {
			return snapshot{}, err
		}
		was := s.standing()
		flagFell := s.tick(s.now)
		if !flagFell {
			err = act(s.game, s.now)
		}
		value := s.encode()
		if err != nil || bytes.Equal(value, t.stored.value) {
			if fresh {
				return s, err
			}
			continue
		}
		began := time.Now()
		stored, err := t.server.store.put(ctx, t.code, value, t.stored.revision)
		if errors.Is(err, errConflict) {
			continue
		} else if err != nil {
			return snapshot{}, err
		}
		t.server.metrics.writes.Observe(time.Since(began).Seconds())
		t.stored = stored
		s.changed = true
		t.server.followUp(ctx, t.code, was, s.game)
		if !flagFell {
			return s, nil
		}
		t.announce(s, nil, 0)
	}
}

// reload reads the game from the store, and tells the members if it is news.
func (t *table) reload(ctx context.Context) error {
	stored, err := t.server.store.get(ctx, t.code)
	if err != nil {
		return err
	} else if stored.revision == 0 {
		return errNoGame
	}
	return t.takeNews(ctx, stored)
}

// takeNews sends the members a stored game, if it is later than the one that they know.
func (t *table) takeNews(ctx context.Context, stored entry) error {
	if stored.revision <= t.stored.revision {
		return nil
	}
	known := t.stored
	t.stored = stored
	if t.idle() {
		return nil
	}
	err := t.resend(ctx)
	if err != nil {
		t.stored = known // so that it is still news the next time
	}
	return err
}

// resend sends every member the game as we know it.
func (t *table) resend(ctx context.Context) error {
	s, err := t.snapshot(ctx)
	if err == nil {
		s.changed = true
		t.announce(s, nil, 0)
	}
	return err
}

func (t *table) snapshot(ctx context.Context) (snapshot, error) {
	now, err := t.server.pulse.now(ctx)
	if err != nil {
		return snapshot{}, err
	}
	g, err := decodeGame(t.stored.value)
	return snapshot{game: g, now: now}, err
}

// announce answers a member's request with the state, and sends it to the others too if it has changed.
func (t *table) announce(s snapshot, asker *member, id int) {
	t.host = s.Colour(match.One)
	state := s.state(t.code, s.now)
	present := t.presence()
	if t.follower != nil { // first, so that the room knows whatever a player does
		t.follower.see(s, &state)
	} else if s.bond != nil && s.changed && s.Over() {
		go t.server.tend(s.bond.Room, nil)
	}
	for _, m := range t.members {
		if m == asker {
			m.client.send(stateFor(m, s.withFriend(state, m), present, id))
		} else if s.changed {
			m.client.send(stateFor(m, s.withFriend(state, m), present, 0))
		}
	}
	if s.changed {
		t.told = present
	}
	t.tellPresence(asker)
	t.stopFlag()
	if left, limited := s.timeLeft(s.now); limited {
		t.server.pulse.expect(s.now.Add(left))
		t.flag = time.AfterFunc(left, func() { t.server.visit(t.code, (*table).refresh) })
	}
}

func stateFor(m *member, state live.State, present live.Presence, id int) live.Message {
	if m.key != "" {
		state.You = new(colourOf(m.player, logic.Colour(state.Host)))
		state.Key = m.key
	}
	return live.Message{Type: live.IsState, ID: id, State: &state, Presence: &present}
}

func colourOf(p match.Player, host logic.Colour) live.Colour {
	if p == match.One {
		return live.Colour(host)
	}
	return live.Colour(host.Other())
}

// refresh catches up with the store, and lets a flag fall that is due.
func (t *table) refresh(ctx context.Context) error {
	s, err := t.update(ctx, func(*game, time.Time) error { return nil })
	if err == nil {
		t.announce(s, nil, 0)
	}
	return err
}

func (t *table) stopFlag() {
	if t.flag != nil {
		t.flag.Stop()
		t.flag = nil
	}
}

func (t *table) presence() live.Presence {
	count := t.server.presence.of(t.code)
	host, guest := count[match.One] > 0, count[match.Two] > 0
	if t.host == logic.White {
		host, guest = guest, host
	}
	return live.Presence{Black: host, White: guest, Watchers: count[watchers]}
}

// tellPresence says who is there, if that has changed, to all members but one who knows.
func (t *table) tellPresence(knows *member) {
	if present := t.presence(); present != t.told {
		t.told = present
		t.tell(live.Message{Type: live.IsPresence, Presence: &present}, knows)
	}
}

// tell sends news that is no state. Only a client that said hello expects any.
func (t *table) tell(news live.Message, except *member) {
	for _, m := range t.members {
		if m != except && m.client.greeted.Load() {
			m.client.send(news)
		}
	}
}

func (t *table) add(m *member) {
	t.members = append(t.members, m)
	t.server.presence.add(t.code, m.role(), 1)
}

func (t *table) remove(m *member) {
	if i := slices.Index(t.members, m); i >= 0 {
		t.members = slices.Delete(t.members, i, i+1)
		t.server.presence.add(t.code, m.role(), -1)
	}
}

// enter returns a game's table, locked, and keeps it until a matching call of release.
func (s *Server) enter(code string) *table {
	s.mu.Lock()
	t := s.tables[code]
	if t == nil {
		t = &table{server: s, code: code}
		s.tables[code] = t
	}
	t.users++
	s.mu.Unlock()
	t.mu.Lock()
	return t
}

// release unlocks a table, and forgets it if nobody else uses it.
func (s *Server) release(t *table) {
	defer t.mu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	t.users--
	if t.users == 0 && t.idle() {
		t.stopFlag()
		delete(s.tables, t.code)
	}
}

// visit does a job in a game's table, if it has members here. It does not wait, and tries until the store answers.
func (s *Server) visit(code string, job func(*table, context.Context) error) {
	s.mu.Lock()
	_, open := s.tables[code]
	s.mu.Unlock()
	if !open || s.ctx.Err() != nil {
		return
	}
	go func() {
		t := s.enter(code)
		defer s.release(t)
		if t.idle() {
			return
		}
		ctx, cancel := context.WithTimeout(s.ctx, requestTime)
		defer cancel()
		if err := job(t, ctx); err != nil && !errors.Is(err, errNoGame) {
			time.AfterFunc(time.Second, func() { s.visit(code, job) })
		}
	}()
}

// visitAll does a job in every table.
func (s *Server) visitAll(job func(*table, context.Context) error) {
	s.mu.Lock()
	codes := slices.Collect(maps.Keys(s.tables))
	s.mu.Unlock()
	for _, code := range codes {
		s.visit(code, job)
	}
}

func (s *Server) leave(m *member) {
	t := s.enter(m.table.code)
	defer s.release(t)
	t.remove(m)
	t.tellPresence(nil)
}
