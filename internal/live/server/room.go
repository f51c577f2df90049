package server

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/logic"
)

// room is a game's clients on this server. It does not own the game: the store decides between servers.
// It keeps the game encoded, since a position with its history takes some fifty times the memory.
type room struct {
	server *Server
	code   string
	users  int // guarded by the server's lock

	mu      sync.Mutex // held through a whole request, so that every client gets the changes in order
	stored  entry
	host    logic.Colour
	members []*member
	told    live.Presence // as the members last heard it
	flag    *time.Timer   // nil unless a clock runs
}

// member is a client's place in a room.
type member struct {
	client *client
	room   *room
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
func (r *room) update(ctx context.Context, act func(*game, time.Time) error) (snapshot, error) {
	// What we remember is good for a write, which the store checks, but not for a refusal or for saying that nothing changed.
	for fresh := r.stored.revision == 0; ; fresh = true {
		if fresh {
			if err := r.reload(ctx); err != nil {
				return snapshot{}, err
			}
		}
		s, err := r.snapshot(ctx)
		if err != nil {
			return snapshot{}, err
		}
		flagFell := s.Tick(s.now)
		if !flagFell {
			err = act(s.game, s.now)
		}
		value := s.encode()
		if err != nil || bytes.Equal(value, r.stored.value) {
			if fresh {
				return s, err
			}
			continue
		}
		began := time.Now()
		stored, err := r.server.store.put(ctx, r.code, value, r.stored.revision)
		if errors.Is(err, errConflict) {
			continue
		} else if err != nil {
			return snapshot{}, err
		}
		r.server.metrics.writes.Observe(time.Since(began).Seconds())
		r.stored = stored
		s.changed = true
		if !flagFell {
			return s, nil
		}
		r.announce(s, nil, 0)
	}
}

// reload reads the game from the store, and tells the members if it is news.
func (r *room) reload(ctx context.Context) error {
	stored, err := r.server.store.get(ctx, r.code)
	if err != nil {
		return err
	} else if stored.revision == 0 {
		return errNoGame
	}
	return r.takeNews(ctx, stored)
}

// takeNews sends the members a stored game, if it is later than the one that they know.
func (r *room) takeNews(ctx context.Context, stored entry) error {
	if stored.revision <= r.stored.revision {
		return nil
	}
	known := r.stored
	r.stored = stored
	if len(r.members) == 0 {
		return nil
	}
	err := r.resend(ctx)
	if err != nil {
		r.stored = known // so that it is still news the next time
	}
	return err
}

// resend sends every member the game as we know it.
func (r *room) resend(ctx context.Context) error {
	s, err := r.snapshot(ctx)
	if err == nil {
		s.changed = true
		r.announce(s, nil, 0)
	}
	return err
}

func (r *room) snapshot(ctx context.Context) (snapshot, error) {
	now, err := r.server.pulse.now(ctx)
	if err != nil {
		return snapshot{}, err
	}
	g, err := decodeGame(r.stored.value)
	return snapshot{game: g, now: now}, err
}

// announce answers a member's request with the state, and sends it to the others too if it has changed.
func (r *room) announce(s snapshot, asker *member, id int) {
	r.host = s.Colour(match.One)
	state := s.state(r.code, s.now)
	present := r.presence()
	for _, m := range r.members {
		if m == asker {
			m.client.send(stateFor(m, state, present, id))
		} else if s.changed {
			m.client.send(stateFor(m, state, present, 0))
		}
	}
	if s.changed {
		r.told = present
	}
	r.tellPresence(asker)
	r.stopFlag()
	if s.Running() {
		left := s.Left(s.Turn(), s.now)
		r.server.pulse.expect(s.now.Add(left))
		r.flag = time.AfterFunc(left, func() { r.server.visit(r.code, (*room).refresh) })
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
func (r *room) refresh(ctx context.Context) error {
	s, err := r.update(ctx, func(*game, time.Time) error { return nil })
	if err == nil {
		r.announce(s, nil, 0)
	}
	return err
}

func (r *room) stopFlag() {
	if r.flag != nil {
		r.flag.Stop()
		r.flag = nil
	}
}

func (r *room) presence() live.Presence {
	count := r.server.presence.of(r.code)
	host, guest := count[match.One] > 0, count[match.Two] > 0
	if r.host == logic.White {
		host, guest = guest, host
	}
	return live.Presence{Black: host, White: guest, Watchers: count[watchers]}
}

// tellPresence says who is there, if that has changed, to all members but one who knows.
func (r *room) tellPresence(knows *member) {
	if present := r.presence(); present != r.told {
		r.told = present
		r.tell(live.Message{Type: live.IsPresence, Presence: &present}, knows)
	}
}

// tell sends news that is no state. Only a client that said hello expects any.
func (r *room) tell(news live.Message, except *member) {
	for _, m := range r.members {
		if m != except && m.client.greeted.Load() {
			m.client.send(news)
		}
	}
}

func (r *room) add(m *member) {
	r.members = append(r.members, m)
	r.server.presence.add(r.code, m.role(), 1)
}

func (r *room) remove(m *member) {
	if i := slices.Index(r.members, m); i >= 0 {
		r.members = slices.Delete(r.members, i, i+1)
		r.server.presence.add(r.code, m.role(), -1)
	}
}
