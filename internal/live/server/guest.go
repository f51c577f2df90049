package server

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/event"
)

const (
	// tellInterval is the least time between two tellings of the standings. In a large room, tellRate makes it longer for most.
	tellInterval = 250 * time.Millisecond
	tellRate     = 4 << 20 // bytes a second
)

// guest is a client's place in a hall.
type guest struct {
	client  *client
	hall    *hall
	key     string
	holder  event.Holder
	present bool   // is false once a seeker has a game
	typed   string // the name with which this connection entered

	// As last told:
	revision, roll uint64
	viewer         live.Viewer
	queue          live.Queue
}

// seatKey returns the key to all of a player's games in a room.
func seatKey(key string) string { return keyFor(key, "seat") }

func holderOf(key string) event.Holder { return event.Holder(hashOf(seatKey(key))) }

// presenceOf names a guest among the games in [presence].
func (h *hall) presenceOf(who event.Holder) string { return fmt.Sprintf("%s/%.16s", h.code, who) }

func (h *hall) present(who event.Holder) bool {
	return h.server.presence.of(h.presenceOf(who)) != headcount{}
}

// hearPresence reports whether a name in [presence] is a guest's, and lets the hall know.
func (s *Server) hearPresence(name string) bool {
	code, _, isGuest := strings.Cut(name, "/")
	if h := s.openHall(code); h != nil && isGuest {
		h.roll.Add(1)
		h.wake(gatherTime)
	}
	return isGuest
}

func (g *guest) setPresent(present bool) {
	if g.present == present {
		return
	}
	g.present = present
	name := g.hall.presenceOf(g.holder)
	if present {
		g.hall.server.presence.add(name, 0, 1)
	} else {
		g.hall.server.presence.add(name, 0, -1)
	}
	g.hall.server.hearPresence(name)
}

// tell sends the room to the guests who do not know it as it is. The start and the end of a round go out at once.
// Other news waits for its turn, which in a large room comes less often for those whose own part is unchanged.
func (h *hall) tell() {
	e, now := h.event, time.Now()
	if stage := [2]int64{e.Began.UnixMilli(), e.Stopped.UnixMilli()}; stage != h.toldStage {
		h.toldStage, h.tellAfter, h.tellAllAfter = stage, now, now
	}
	if now.Before(h.tellAfter) {
		h.wake(h.tellAfter.Sub(now))
		return
	}
	roll := h.roll.Load()
	view := sync.OnceValue(func() []byte { return marshal(h.view()) })
	current := e.Current()
	all := !now.Before(h.tellAllAfter)
	sent := 0
	for _, g := range h.guests {
		switch {
		case g.revision == h.revision && (g.roll == roll || !e.Quick && !g.client.greeted.Load()):
			continue
		case e.Quick:
			if before := g.queue; g.present && !reflect.DeepEqual(before, g.updateQueue()) {
				g.client.send(live.Message{Type: live.IsQueue, Queue: new(g.queue)})
			}
		case all || g.viewer.Hosting || !reflect.DeepEqual(g.viewer, g.ownPart(current)):
			g.viewer = g.ownPart(current)
			g.client.post(letter{topic: string(live.IsRoom), head: head(live.IsRoom, 0, g.viewer), body: view()})
			sent += len(view())
		default:
			h.wake(h.tellAllAfter.Sub(now))
			continue
		}
		g.revision, g.roll = h.revision, roll
		h.tellAfter = now.Add(tellInterval)
	}
	if all {
		h.tellAllAfter = now.Add(time.Duration(sent) * time.Second / tellRate)
	}
}

func (h *hall) view() live.RoomView { return h.event.View(h.code, h.present, h.server.cfg.now()) }

// ownPart returns what just this guest is told, given the event's current games.
func (g *guest) ownPart(current []event.Game) live.Viewer {
	viewer := g.hall.event.Viewer(g.holder, current)
	viewer.Key = g.key
	if viewer.Game != nil {
		viewer.Game.Key = seatKey(g.key)
	}
	return viewer
}

// head returns the fields of a message about a room that differ from client to client.
func head(kind live.Type, id int, viewer live.Viewer) []byte {
	return marshal(struct {
		Type live.Type `json:"type"`
		ID   int       `json:"id,omitempty"`
		live.Viewer
	}{kind, id, viewer})
}

// updateQueue finds how a seeker's search stands. One who has a game is no longer there to be paired.
func (g *guest) updateQueue() live.Queue {
	g.queue = g.hall.event.Queue(g.holder, g.hall.present)
	if g.queue.Game != nil {
		g.queue.Game.Key = seatKey(g.key)
	}
	g.setPresent(g.present && g.queue.Seeking)
	return g.queue
}

// leave ends a client's stay in a hall, if it has one. The player stays in the room.
func (g *guest) leave() {
	if g == nil {
		return
	}
	h := g.hall.server.enterHall(g.hall.code)
	defer h.server.releaseHall(h)
	h.guests = slices.DeleteFunc(h.guests, func(other *guest) bool { return other == g })
	h.round.watch(g.client, false)
	g.setPresent(false)
}

// answer sends a guest the room as the hall knows it.
func (g *guest) answer(kind live.Type, id int) {
	h := g.hall
	view, viewer := h.view(), g.ownPart(h.event.Current())
	switch kind {
	case live.IsRoom:
		g.revision, g.roll, g.viewer = h.revision, h.roll.Load(), viewer
	case live.IsGames:
		view = h.event.History(view)
		if viewer.Me != 0 {
			viewer.SeatKey = seatKey(g.key)
		}
	}
	g.client.post(letter{head: head(kind, id, viewer), body: marshal(view)})
}
